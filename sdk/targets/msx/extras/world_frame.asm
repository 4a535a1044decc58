%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# Boxes can only meet when (a's position + lead - b's position) is below `window`. C and D hold the low bytes of
%# the first two terms. While both windows fit a byte, the low bytes and then one high byte settle a pair.
%set quick = !small && window[0] < 256 && window[1] < 256

; Tests slot hk_slot_a against one slot of b, and lists a hit.
;   in      BC  slot b
{check}_test:
%if same_group && !same_box
    ld a,(hk_slot_a)
    cp c
    ret z
%end
%if quick
    %find_box(b, b_frame, b_frames, b_empty, b_some_lack, "")
    %for i = 0 .. 1
    ex de,hl
    ld hl,{b_low[i]}
    add hl,bc
    ld a,(hk_far{at[i]})               ; from b's first pixel to a's last, in the low byte
    sub (hl)
    ex de,hl
    sub (hl)
    ld e,a
    inc hl
    ld a,(hk_length{at[i]})
    add a,(hl)
    cp e
    ret c
        %if i == 0
    inc hl
        %end
    %end
    %for i = 0 .. 1
    push bc
    ld a,(hk_slot_a)
    ld c,a
        %load_position(a_low[i], a_high[i])
    pop bc
    ld a,h
    cp $FE
    jr nc,@at_edge
        %if margin[i] > 0
    ld de,{-margin[i] & 65535:x}
    ex de,hl
    add hl,de
    ex de,hl
    jr nc,@at_edge
        %end
    ld de,{lead[i] & 65535:x}
    add hl,de
    ex de,hl
        %load_position(b_low[i], b_high[i])
    ld a,e
    sub l
    ld a,d
    sbc a,h
    ret c
    ret nz
    %end
    jp {check}_record
@at_edge:                       ; near an end of the world, boxes may be cut off
%end
    call {b}_fetch_b
    ret nc
    push bc
    ld a,(hk_slot_a)
    ld c,a
    call {a}_fetch_a
    call hk_cut
    ccf
    call c,hk_overlap_x
    call c,hk_overlap_y
    pop bc
    jp c,{check}_record
    ret

; Goes on with a slot of b that is near slot hk_slot_a on the x axis.
;   in      HL  its place in {b_low[0]}
;   keeps   BC, DE, HL
{check}_near:
%if window[1] < 256
    push hl
    ld a,l
    sub low ({b_low[0]})
    %index(b_low[1])
    ld a,d
    sub (hl)
    pop hl
    cp {window[1]}
    ret nc
%end
    push bc
    push de
    push hl
    ld a,l
    sub low ({b_low[0]})
    ld c,a
    ld b,0
    call {check}_test
    pop hl
    pop de
    pop bc
    ret
%macro try_slot()
    %if window[0] < 256
    ld a,c
    sub (hl)
    cp e
    call c,{check}_near
    %else
    call {check}_near
    %end
%end

; Lists every hit, from the slots' positions and frames.
;   out     {check}_count hits, in {check}_a and {check}_b
;   keeps   IX, IY
%cost(check + "_frame")
    public {check}_frame
{check}_frame:
    %clear_hits()
%if !same_group || a_slots > 1
    ld bc,{a_slots - (same_box ? 2 : 1)}
@slot:
    %find_box(a, a_frame, a_frames, a_empty, a_some_lack, "@next")
    ld a,c
    ld (hk_slot_a),a
    push bc
    %for i = 0 .. 1
        %set position = i ? "d" : "e"
    push hl
    ld hl,{a_low[i]}
    add hl,bc
    ld {position},(hl)
    pop hl
        %if quick
    ld a,{position}
    add a,(hl)
    inc hl
    add a,(hl)
    ld (hk_far{at[i]}),a
    ld a,(hl)
    ld (hk_length{at[i]}),a
            %if i == 0
    inc hl
            %end
        %end
    %end
    %if same_box
    ld a,{b_slots - 1}
    sub c
    ld b,a
    %elif small
    ld b,{b_slots}
    %end
    ld a,d
    add a,{lead[1] & 255:x}
    ld d,a
    ld a,e
    add a,{lead[0] & 255:x}
    ld c,a
    ld e,{window[0] & 255}
    ld hl,{b_low[0]}+{b_slots - 1}
    %if small || same_box
@other:
        %try_slot()
    dec hl
    djnz @other                 ; [[loop {b_slots}]]
    %else
        %for slot = b_slots - 1 .. 0 step -1
            %try_slot()
            %if slot > 0
    dec hl
            %end
        %end
    %end
    pop bc
@next:
    dec c
    jp p,@slot                  ; [[loop {a_slots}]]
%end
    ret
%if wrappers

; Its C entry point.
_{check}_frame:
    jp {check}_frame
%end
