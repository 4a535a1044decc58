%# SPDX-License-Identifier: 0BSD
%# Routines on one pair of slots copy both into work boxes, a and b, and go on in code that all checks share. A work box
%# has a 16-bit position, so that code serves screen and world groups.
%for side in ["a", "b"]
    %scratch("pairs", "hk_pair_{side}_x", 2, "ram", "work box {side}: its position")
    %scratch("pairs", "hk_pair_{side}_y", 2, "ram", "")
    %scratch("pairs", "hk_pair_{side}_box", 4, "ram", "by axis, its offset plus 128 and its size less one")
%end
%scratch("pairs", "hk_pair_last", 1, "ram", "the high byte of the field's last pixel")
%scratch("pairs", "hk_pair_slot", 1, "ram", "a slot that waits its turn")

%define work_box(side, i) = "hk_pair_{side}_box" + (i ? "+2" : "")
%define pair_slots(cursor) = cursor == "ix" ? "IX  slot a's record; L  slot b" : "A, L  slots a and b"

%# Points at the mask of the slot that was just fetched. `masks` is described in mask_table.asm.
%macro point_at_mask(g, masks, cursor, pointer)
    %if masks.only
    ld hl,{masks.label}
    %else
        %load_field("a", g, g.frame, cursor)
        %mask_field(g.frame)
        %index_frames(g, "{masks.label}_at", cursor)
        %load_word()
    %end
    ld ({pointer}),hl
%end

%# Fetches slot A, or IX, and slot L, or returns with carry clear. `masks` has those of both bodies, or is empty.
%macro fetch_pair(bodies, masks, cursor)
    %set g = bodies[0].group
    %set same = g.name == bodies[1].group.name
    %if same && cursor == "ix"
    ld c,l                      ; no slot meets itself
    ld b,0
        %multiply(g.stride)
    ld de,{g.record}
    add hl,de
    push ix
    pop de
    sbc hl,de
    ret z
    ld l,c
    %elif same
    cp l                        ; no slot meets itself
    ret z
    %end
    %if cursor != "ix"
    ld (hk_pair_slot),a
    %end
    ld a,l
    call {bodies[1].name}_as_b
    ret nc
    %if masks
        %point_at_mask(bodies[1].group, masks[1], "bc", "hk_mask_b")
    %end
    %if cursor != "ix"
    ld a,(hk_pair_slot)
    %end
    call {bodies[0].name}_as_a{entry_suffix(cursor)}
    ret nc
    %if masks
        %point_at_mask(g, masks[0], cursor, "hk_mask_a")
    %end
%end
