%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Works out every slot's first pixel (a word) and span on both axes, cut off at 0 and 65535.
{a}_place_all:
    push ix
    ld ix,{a}_placed+{6 * (a_slots - 1)}
    ld bc,{a_slots - 1}
    ld a,$FF
    ld (hk_field_hi),a
@slot:
    %find_box(a, a_frame, a_frames, a_empty, a_some_lack, "@none")
%for i = 0 .. 1
    %load_box(i)
    %if i == 0
    push hl
    %end
    %load_position(a_low[i], a_high[i])
    ld a,h
    %if a_first_least[i] < 0
    inc a
    cp 2
    %else
    add a,1
    %end
    call c,hk_cut_axis          ; only in the first or last 256 pixels
    ld (ix+{3 * i + 2}),d
    %if i == 0
    jr c,@gone
    %else
    jr c,@none
    %end
    ld d,b
    add hl,de
    ld de,$FF80
    add hl,de
    ld (ix+{3 * i}),l
    ld (ix+{3 * i + 1}),h
    %if i == 0
    pop hl
    %end
%end
@next:
    ld de,$FFFA
    add ix,de
    dec c
    jp p,@slot                  ; [[loop {a_slots}]]
    pop ix
    ret
@gone:
    pop hl
@none:
    ld (ix+5),$FF               ; no box has this span
    jr @next
