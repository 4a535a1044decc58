%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# Boxes can only meet when (a's position + lead - b's position) is below `window`. While both windows fit a
%# byte, the low bytes and then one high byte settle a pair.
%set quick = !small && window[0] < 256 && window[1] < 256
%set unrolled = quick && !same_box && b_slots <= 32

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
%if unrolled

; Goes on with a slot of b that is near slot hk_slot_a.
;   in      L  slot b
;   keeps   BC, DE
{check}_near:
    push bc
    push de
    ld c,l
    ld b,0
    call {check}_test
    pop de
    pop bc
    ret
%else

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
    ex de,hl
    ld hl,{a_low[0]}
    add hl,bc
    ld a,(hl)
    ld hl,{a_low[1]}
    add hl,bc
    ld l,(hl)
    ex de,hl
    %if unrolled
    ld c,a                      ; b can only be hit from C and E on, for B and D pixels
        %set positions = ["c", "e"]
        %set widths = ["b", "d"]
    %else
    ld d,a
        %set positions = ["d", "e"]
    %end
    %for i = 0 .. (quick ? 1 : -1)
    ld a,{positions[i]}
    add a,(hl)
    inc hl
        %if unrolled
    ld {positions[i]},a
        %end
    add a,(hl)
    ld (hk_far{at[i]}),a
    ld a,(hl)
    ld (hk_length{at[i]}),a
        %if unrolled
    add a,{b_last_most[i] - b_first_least[i] + 1}
    ld {widths[i]},a
    ld a,{positions[i]}
    sub {128 + b_last_most[i] & 255}
    ld {positions[i]},a
        %end
        %if i == 0
    inc hl
        %end
    %end
    %if unrolled
        %for slot = b_slots - 1 .. 0 step -1
    ld a,({b_low[0]}+{slot})
    sub c
    cp b
    jr nc,@far{slot}
    ld a,({b_low[1]}+{slot})
    sub e
    cp d
    ld l,{slot}
    call c,{check}_near
@far{slot}:
        %end
    %else
        %if same_box
    ld a,{b_slots - 1}
    sub c
    ld b,a
        %else
    ld b,{b_slots}
        %end
    ld a,d
    add a,{lead[0] & 255:x}
    ld c,a
    ld a,e
    add a,{lead[1] & 255:x}
    ld d,a
    ld hl,{b_low[0]}+{b_slots - 1}
@other:
        %if window[0] < 256
    ld a,c
    sub (hl)
    cp {window[0]}
    call c,{check}_near
        %else
    call {check}_near
        %end
    dec hl
    djnz @other                 ; [[loop {b_slots}]]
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
