%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# From the leading edge's offset in A: E = that, HL = the low byte's address, B = its new value, A = the edge's.
%macro set_goal(leaves_page)
    ld e,a
    ld hl,{a_low[i]}
    add hl,bc
    ld a,(hl)
    add a,d
    jr {leaves_page},@step_{n}
    ld b,a
    add a,e
%end
%# Adds an offset to the position in HL. A sum past the world's end stays beyond every map.
%macro add_offset(pair)
    add hl,{pair}
    %if world
    sbc a,a
    or h
    ld h,a
    %end
%end
%macro peek(along, across)
    push hl
    push bc
    ld a,b
    ld b,0
    ld d,b
    %if world
    ld hl,{a_high[along]}
    add hl,bc
    ld h,(hl)
    %else
    ld h,b
    %end
    ld l,a
    %add_offset("de")
    push hl
    %load_position(a_low[across], a_high[across])
    ex de,hl
    ld hl,(hk_pointer)
    %if across == 1
    inc hl
    inc hl
    %end
    ld c,(hl)
    inc hl
    ex de,hl
    %add_offset("bc")
    ld a,(de)
    ld b,a
    pop de
    call hk_map_peek_{axes[along]}
    pop bc
    pop hl
%end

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
    ld (hk_pointer),hl
    %for i = 0 .. 1
        %set n = axes[i]
        %if a_last_most[i] < 128
    ; Most moves keep the position in its page and the leading edge in its cell, and need no look at the map.
            %if i == 0
    ld d,e
            %else
    ld a,(hk_dy)
    ld d,a
    ld hl,(hk_pointer)
    inc hl
    inc hl
            %end
    ld a,(hl)
    bit 7,d
    jrx nz,@back_{n}
    inc hl
    add a,(hl)
            %set_goal("c")
    and {cell - 1}
    cp d
    jrx nc,@go_{n}
            %if peeks
@peek_{n}:
                %peek(i, 1 - i)
    jr c,@step_{n}
    cpl
    inc a
    add a,b
    ld b,a
    jr @go_{n}
            %end
@step_{n}:
        %end
    call {a}_fetch_a
    push bc
    call hk_map_step_{n}
    pop bc
        %store_position(i)
        %if a_last_most[i] < 128
    jr @moved_{n}
@back_{n}:
            %set_goal("nc")
    or {256 - cell:x}
    cp d
    jrx nc,@{peeks ? "peek" : "step"}_{n}
@go_{n}:
    ld (hl),b
    ld b,0
@moved_{n}:
        %end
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
