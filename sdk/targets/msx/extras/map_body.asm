%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; The flags under a slot's box.
;   in      A  slot
;   out     A  every flag of the cells that it covers; 0 if it has no box
;   keeps   IX, IY
%cost(a + "_map_flags")
    public {a}_map_flags
{a}_map_flags:
    ld c,a
    call {a}_fetch_a
    jp c,hk_map_under
    xor a
    ret

; Moves a slot across and then down or up, until its box is flush against a wall or a floor.
;   in      A  slot; E, D  signed speeds on x and y
;   out     A  HK_TOUCH bits
;   keeps   IX, IY
%cost(a + "_map_move")
    public {a}_map_move
{a}_map_move:
    ld (hk_dx),de
    ld c,a
    xor a
    ld b,a
    ld (hk_touched),a
%if small
    call {a}_fetch_a
    jr nc,@done
    %for i = 0 .. 1
    push bc
    call hk_map_step_{axes[i]}
    ld (hk_a_{axes[i]}),hl
    pop bc
        %store_position(i)
    %end
%else
    %find_box(a, a_frame, a_frames, a_empty, a_some_lack, "@done")
    %for i = 0 .. 1
        %set n = axes[i]
    ; Most moves keep the leading edge in its cell and the position in its page, and need no look at the map.
        %if i == 0
    ld d,e
        %else
    ld a,(hk_dy)
    ld d,a
    pop hl
    inc hl
        %end
    ld a,(hl)
    inc hl
        %if i == 0
    push hl
        %end
    bit 7,d
    jr nz,@back_{n}
    add a,(hl)
    ld hl,{a_low[i]}
    add hl,bc
    add a,(hl)
    or {256 - cell:x}
    add a,d
    jr c,@look_{n}
    ld a,(hl)
    add a,d
    jr nc,@store_{n}
@look_{n}:
    call {a}_fetch_a
    push bc
    call hk_map_step_{n}
    pop bc
        %store_position(i)
    jr @moved_{n}
@back_{n}:
    ld hl,{a_low[i]}
    add hl,bc
    add a,(hl)
    and {cell - 1}
    add a,d
    jr nc,@look_{n}
    ld a,(hl)
    add a,d
    jr nc,@look_{n}
@store_{n}:
    ld (hl),a
@moved_{n}:
    %end
%end
@done:
    ld a,(hk_touched)
    ret
%if wrappers

; Their C entry points.
_{a}_map_flags:
    jp {a}_map_flags
_{a}_map_move:
    pop bc
    dec sp                      ; dy is one byte on the stack
    pop de
    push bc
    ld e,l
    jp {a}_map_move
%end
