%# SPDX-License-Identifier: 0BSD
%include "common.inc"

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
    ld a,$FF
    ld (hk_room),a
    ld a,(hk_solids)
    ld c,a
    or a
    jp p,@solid_{n}
    ld c,{b_slots - 1}
@solid_{n}:
    %if window[across] < 256
    ld hl,{b_low[across]}       ; most solids are too far to one side, as the low bytes show
    add hl,bc
    ld a,(hk_a_{axes[across]})
    sub (hl)
    add a,{lead[across] & 255}
    cp {window[across]}
    jr nc,@next_{n}
    %end
    %if same_group
    ld a,(hk_slot_a)
    cp c
    jr z,@next_{n}
    %end
    call {b}_fetch_b
    push bc
    call c,hk_block_{n}
    pop bc
@next_{n}:
    ld a,(hk_solids)
    rla
    jr nc,@advance_{n}
    dec c
    jp p,@solid_{n}               ; [[loop {b_slots}]]
@advance_{n}:
    ld a,(hk_d{n})
    ld b,a
    or a
    jp p,@aimed_{n}
    neg
@aimed_{n}:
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
