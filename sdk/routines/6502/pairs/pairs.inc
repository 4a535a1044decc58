%# SPDX-License-Identifier: 0BSD
%# Routines on one pair of slots copy both into work boxes, a and b, and go on in code that all checks share. A work box
%# has a 16-bit position, so that code serves screen and world groups. Its variables hold x and then y.
%scratch("pairs", "hk_pair_distance", 1, "fast", "from a's first pixel to b's last")
%for side in ["a", "b"]
    %set need = side == "a" ? "fast" : "ram"
    %scratch("pairs", "hk_pair_{side}_lo", 2, need, "work box {side}: its position")
    %scratch("pairs", "hk_pair_{side}_hi", 2, need, "")
    %scratch("pairs", "hk_pair_{side}_from", 2, need, "its offsets plus 128")
    %scratch("pairs", "hk_pair_{side}_span", 2, need, "its sizes less one")
%end
%scratch("pairs", "hk_pair_last", 1, "ram", "the high byte of the field's last pixel")
%scratch("pairs", "hk_pair_slot", 1, "ram", "a slot that waits its turn")

%# Points at the mask of the slot that was just fetched. `masks` is described in mask_table.s.
%macro point_at_mask(g, masks, pointer)
    %if masks.only
    lda #<{masks.label}
    sta {pointer}
    lda #>{masks.label}
    sta {pointer}+1
    %else
        %load_frame_byte(g, "x")
        %point_by_frame(g, "x", masks.label, pointer)
    %end
%end

%# Fetches slots X and Y, or goes to `miss` with carry clear. `masks` has those of both bodies, or is empty.
%macro fetch_pair(bodies, masks, miss)
    sty hk_pair_slot
    %if bodies[0].group.name == bodies[1].group.name
    cpx hk_pair_slot            ; no slot meets itself
    clc
    jeq {miss}
    %end
    %for i = 0 .. 1
        %set side = i ? "b" : "a"
        %if i
    ldx hk_pair_slot
        %end
    jsr {bodies[i].name}_as_{side}
    jcc {miss}
        %if masks
            %point_at_mask(bodies[i].group, masks[i], "hk_mask_{side}")
        %end
    %end
%end
