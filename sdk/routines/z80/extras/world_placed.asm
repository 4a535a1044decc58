%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# Points a register pair at the placed box of the slot in A and `slot`.
%macro find_placed(body, slots, slot, high, low)
    add a,a
    add a,{slot}
    %if slots <= 42
    add a,a
    add a,low ({body}_placed)
    ld {low},a
    adc a,high ({body}_placed)
    sub {low}
    ld {high},a
    %else
    add a,a
    ld {low},a
    ld a,0
    adc a,high ({body}_placed)
    ld {high},a
    ld a,{low}
    add a,low ({body}_placed)
    ld {low},a
    adc a,{high}
    sub {low}
    ld {high},a
    %end
%end
%set near = a_size_most[0] + b_size_most[0] - 1

; Places the boxes of both groups, for the routines that follow.
;   keeps   IX, IY
%cost(check + "_place")
    public {check}_place
{check}_place:
%if a != b
    call {b}_place_all
%end
    jp {a}_place_all

; Do two placed boxes share a pixel?
;   in      A, L  slots a and b
;   out     carry set on a hit
;   keeps   B, IX, IY
%cost(check + "_pair")
    public {check}_pair
{check}_pair:
%if same_group
    cp l                        ; no slot meets itself
    ret z
%end
    ld e,a
    %find_placed(a, a_slots, "e", "d", "e")
    ld a,l
    %find_placed(b, b_slots, "l", "h", "l")
    ld a,(de)                   ; the low bytes rule out most pairs
    sub (hl)
    add a,{a_size_most[0] - 1}
    cp {near}
    ret nc
%for n in axes
    ld a,(de)
    sub (hl)
    ld c,a
    inc de
    inc hl
    ld a,(de)
    sbc a,(hl)
    inc de
    inc hl
    jr c,@before_{n}
    ret nz
    ld a,(hl)
    cp c
    jr nc,@overlap_{n}
    or a
    ret
@before_{n}:
    xor $FF
    ret nz
    ld a,(de)
    add a,c
    ret nc
@overlap_{n}:
    %if n == "x"
    inc de
    inc hl
    %end
%end
    ld a,(de)
    or (hl)
    cp $80                      ; both slots have a box
    ret
%if use_scan

; Lists the hits of one placed slot of a.
;   in      A  its slot
;   out     A, {check}_count  how many
;   keeps   IX, IY
    %cost(check + "_scan")
    public {check}_scan
{check}_scan:
    %clear_hits()
    ld (hk_slot_a),a
    ld l,a
    %find_placed(a, a_slots, "l", "h", "l")
    ld a,(hl)
    add a,{a_size_most[0] - 1}
    ld c,a
    ld b,{b_slots}
    ld hl,{b}_placed+{6 * (b_slots - 1)}
    ld de,$FFFA
@slot:
    ld a,c
    sub (hl)
    cp {near}
    jr c,@near
@next:
    add hl,de
    djnz @slot                  ; [[loop {b_slots}]]
    ld a,({check}_count)
    ret
@near:
    push hl
    push bc
    dec b
    ld l,b
    ld a,(hk_slot_a)
    call {check}_pair
    ld c,b
    call c,{check}_record
    pop bc
    pop hl
    ld de,$FFFA
    jr @next
%end
%if wrappers

; Their C entry points.
_{check}_place:
    jp {check}_place
_{check}_pair:
    call {check}_pair
    %return_carry()
    %if use_scan
_{check}_scan:
    jp {check}_scan
    %end
%end
