%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%for i = 0 .. 1

; Goes on with a solid that may be level with hk_a as it moves on the {axes[i]} axis.
;   in      HL  its place in {b_low[1 - i]}
;   keeps   B, DE, HL
{check}_solid_{axes[i]}:
    ld a,l
    sub low ({b_low[1 - i]})
    ld c,a
    %if window[i] < 256
    push hl
        %index(b_low[i])
    ld a,d
    sub (hl)
    ld hl,hk_want
    sub (hl)
    pop hl
    jr c,@near
    cp {window[i]}
    ret nc
@near:
    %end
    %if same_group
    ld a,(hk_slot_a)
    cp c
    ret z
    %end
    push bc
    push de
    push hl
    call {b}_fetch_b
    call c,hk_block_{axes[i]}
    pop hl
    pop de
    pop bc
    ret
%end

; Moves slot a across and then down or up, until its box is flush against slot b's.
;   in      A  slot a; L  slot b, or HK_ALL_SLOTS; E, D  signed speeds on x and y
;   out     A  HK_TOUCH bits
;   keeps   IX, IY
%cost(check + "_slide")
    public {check}_slide
{check}_slide:
    ld (hk_dx),de
    ld (hk_slot_a),a
    ld c,a
    ld a,l
    ld (hk_solids),a
    call {a}_fetch_a
    ld a,0
    ret nc
    ld (hk_touched),a
%for i = 0 .. 1
    %set n = axes[i]
    %set across = 1 - i
    ld a,(hk_d{n})
    or a
    jrx z,@moved_{n}
    ld b,a
    jp p,@aimed_{n}
    neg
    ld b,0
@aimed_{n}:
    ld (hk_want),a
    ld (hk_room),a
    ld a,(hk_a_{n})
    add a,b
    add a,{lead[i] & 255}
    ld d,a                      ; D and E: what the low bytes of a solid in the way are near
    ld a,(hk_a_{axes[across]})
    add a,{lead[across] & 255}
    ld e,a
    ld a,(hk_solids)
    ld b,1
    or a
    jp p,@first_{n}
    ld b,{b_slots}
    ld a,{b_slots - 1}
@first_{n}:
    %index(b_low[across])
@solid_{n}:
    %if window[across] < 256
    ld a,e
    sub (hl)
    cp {window[across]}
    call c,{check}_solid_{n}
    %else
    call {check}_solid_{n}
    %end
    dec hl
    djnz @solid_{n}               ; [[loop {b_slots}]]
    ld a,(hk_d{n})
    ld b,a
    ld a,(hk_want)
    ld c,a
    ld a,(hk_room)
    ld hl,(hk_a_{n})
    ld e,HK_TOUCH_{i ? "BOTTOM" : "RIGHT"}
    call hk_advance
    ld (hk_a_{n}),hl
    ld a,(hk_slot_a)
    ld c,a
    ld b,0
    %store_position(i)
@moved_{n}:
%end
    ld a,(hk_touched)
    ret
%if wrappers

; Its C entry point.
_{check}_slide:
    %take_speeds()
    jp {check}_slide
%end
