%# SPDX-License-Identifier: 0BSD
%# g: the group. By frame byte, and then again for slots that face left: metasprites, the
%# addresses; pictures, those for hk_draw_whole; sizes, their pieces, or 0 for a frame that it cannot draw.
%# By axis: seen, the origins at which any piece may show; whole, those at which all do, or 0 if no frame is quick.
%include "../../drawing/group.inc"
%declare_drawing(g, seen, whole)
%set named = "HK_{g.upper}"
%set empty = g.live || g.empty < 0 ? -1 : g.empty & g.frame_mask
%# Loading a slot from its addresses is a third of the cost of indexing, in 14 bytes a slot.
%set unrolled = whole && !g.world && !g.live && !g.facing && g.slots <= 16

%# Points HL at the row of the frame byte in A, or returns if it has none.
%macro draw_find_row(g, empty, cursor)
    %mask_field(g.frame)
    %name_frame_bytes(g)
    %if g.frame_bytes <= g.frame_mask
    cp HK_{g.upper}_FRAME_BYTES ; leave if it has no frame
    ret nc
    %end
    %if empty >= 0 && empty < g.frame_bytes
        %name_empty(g)
    cp HK_{g.upper}_EMPTY_BITS
    ret z
    %end
    %index_frames(g, "{g.name}_draw_rows", cursor)
%end

%# Leaves the slot's place on axis `i` in HL and hk_draw_x or hk_draw_y. Returns if it is out of sight.
%macro draw_from_camera(g, i, cursor)
    %set n = axes[i]
    %load_position(g, i, cursor)
    push de                     ; take the camera from its {n}
    ld de,(hk_camera_{n})
    or a
    sbc hl,de
    pop de
    ld a,h
    jr nc,@ahead_{n}
    inc a                       ; it is before the picture: by less than a page?
    ret nz
    ld a,l
    cp 256-HK_{g.upper}_BEFORE_{upper(n)}
    ret c
    jr @seen_{n}                  ; before the picture, but it may reach in
@ahead_{n}:
    or a
    jr z,@seen_{n}
    dec a                       ; it is past the picture: by less than a page?
    ret nz
    ld a,l
    cp HK_{g.upper}_BEYOND_{upper(n)}
    ret nc
@seen_{n}:
    ld (hk_draw_{n}),hl
%end
%if whole
    %number("{named}_MOST_PIECES", max(sizes), "in a frame that hk_draw_whole draws")
%end
%for cursor in cursors(g)

; Draws one slot{g.world ? ", as seen from hk_camera_x and hk_camera_y" : ""}. A part that the VDP cannot show is left out: nothing wraps.
    %if whole
; A slot that is wholly on the screen goes to hk_draw_whole, and one at an edge to hk_draw_clipped.
    %end
;   in      {slot_argument(cursor)}
;   keeps   IX, IY
    %entry("{g.name}_draw_slot" + entry_suffix(cursor))
    %if cursor != "ix" && wrappers
_{g.name}_draw_slot:
    %end
    %if cursor != "ix"
        %enter_slot(g)
    %end
    call hk_draw_open
    ret nc                      ; the list is full
    call {g.name}_draw_add{entry_suffix(cursor)}
    jp hk_draw_close

; Adds the slot at {upper(cursor)} to the list at DE.
{g.name}_draw_add{entry_suffix(cursor)}:
    %check_live(g, cursor, "")
    %load_field("a", g, g.frame, cursor)
    %draw_find_row(g, empty, cursor)
    %if g.world
    ld (hk_draw_row),hl
        %draw_from_camera(g, 0, cursor)
        %draw_from_camera(g, 1, cursor)
        %if whole
    ld c,l                      ; is its origin on the screen?
    ld a,h
    ld hl,(hk_draw_x)
    ld b,l
    or h
        %end
    ld hl,(hk_draw_row)
        %if whole
    jp z,{g.name}_draw_at
        %end
    jp {g.name}_draw_edge
    %else
    push hl
        %load_field("a", g, g.x, cursor)
        %load_field("c", g, g.y, cursor)
    ld b,a
    pop hl
    jp {g.name}_draw_at
    %end
%end

; Draws every slot, slot 0 in front.
;   keeps   IX, IY
%entry(g.name + "_draw")
%if wrappers
_{g.name}_draw:
%end
    call hk_draw_open
    ret nc                      ; the list is full
%if unrolled
    %for slot = 0 .. g.slots - 1
    ld a,({slot_byte(g.x, slot)}) ; slot {slot}
    ld b,a
    ld a,({slot_byte(g.y, slot)})
    ld c,a
    ld a,({slot_byte(g.frame, slot)})
    call {g.name}_draw_frame
    %end
%elif g.slots == 1
    call {g.name}_draw_add
%else
    xor a
@each:
    push af
    %enter_slot(g)
    call {g.name}_draw_add
    pop af
    inc a
    cp {g.upper}_SLOTS
    jr c,@each                  ; [[loop {g.slots}]] slots
%end
    jp hk_draw_close
%if unrolled

; Finds the row of the frame byte in A, and goes on below.
{g.name}_draw_frame:
    %draw_find_row(g, empty, "bc")
%end

; Adds a frame whose origin is on the screen.{whole ? " If all of it is, and the list has room, it goes to hk_draw_whole." : ""}
;   in      HL  its row; B, C  the origin's x and y; DE  the list
{g.name}_draw_at:
%if whole
    %for i = 0 .. 1
        %set n = upper(axes[i])
    ld a,{i ? "c" : "b"}                      ; is it at an edge on {axes[i]}?
        %if whole[i].least > 0
    sub {named}_WHOLE_FROM_{n}
        %end
        %if whole[i].most - whole[i].least < 255
    cp {named}_WHOLE_TO_{n}-{named}_WHOLE_FROM_{n}+1
    jr nc,@edge
        %end
    %end
    ld a,e                      ; might the list fill up?
    sub low (hk_sprites)
    cp 129-4*{named}_MOST_PIECES
    jr nc,@edge
    %set some_slow = 0
    %for row = 0 .. len(sizes) - 1
        %set some_slow = some_slow || !sizes[row] && row % g.frame_bytes != empty
    %end
    %if some_slow
    ld a,(hl)                   ; has the frame no picture?
    inc hl
    or (hl)
    dec hl
    jr z,@edge
    %end
    %load_word()
    jp hk_draw_whole
@edge:
%end
    ld a,b                      ; widen the origin to words
    ld b,0
    ld (hk_draw_y),bc
    ld c,a
    ld (hk_draw_x),bc

; Adds the frame whose row is at HL piece by piece.
{g.name}_draw_edge:
%if whole
    ld bc,{g.facing ? 4 : 2}*{named}_FRAME_BYTES ; from its picture's row to its metasprite's
    add hl,bc
%end
%load_word()
    jp hk_draw_clipped

; By frame byte: its {whole ? "picture for hk_draw_whole, or 0. Then the same for its " : ""}metasprite.
%address_table("{g.name}_draw_rows", (whole ? pictures : []) + metasprites)
