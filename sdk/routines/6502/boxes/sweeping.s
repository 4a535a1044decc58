%# SPDX-License-Identifier: 0BSD
%#
%# Macros for a sweep: one box, the probe, against every placed box of the second group.
%#
%# The second group's right edges and the probe's left edge are kept inverted. Both tests along x are then a compare
%# that leaves the register alone and a branch on carry clear, and those two turn away most boxes.

%# Makes placed slot X of the first group the probe. Leaves its right edge in Y, and its inverted left edge in A.
%macro load_probe()
        stx hk_box_slot
        lda {placed[0]}_top,x
        sta hk_box_top
        lda {placed[0]}_bottom,x
        sta hk_box_bottom
    %if same_box
        lda {placed[1]}_inv_right,x
        eor #$FF
        {unrolled ? "tay" : "sta hk_box_right"}
        lda {placed[1]}_left,x
        eor #$FF
    %else
        {unrolled ? "ldy" : "lda"} {placed[0]}_right,x
        %if !unrolled
        sta hk_box_right
        %end
        lda {placed[0]}_inv_left,x
    %end
        sta hk_box_left
%end

%# Goes to `lost`, having marked the list as full, if it has no room for hit number X.
%macro need_room(lost)
        cpx #{CAPACITY}
        bcc @room
        stx {C}_full
        bcs {lost}
@room:
%end

%# The loop, from slot Y down. With `swapped` the probe goes in the list as the second of each pair.
%macro sweep_loop(passes, swapped)
        lda hk_box_right
@other:
        cmp {placed[1]}_left,y
        bcc @skip
        lda hk_box_left
        cmp {placed[1]}_inv_right,y
        bcc @reload
        lda hk_box_bottom
        cmp {placed[1]}_top,y
        bcc @reload
        lda {placed[1]}_bottom,y
        cmp hk_box_top
        bcc @reload
    %if same_group && !swapped
        cpy hk_box_slot
        beq @reload    ; no slot meets itself
    %end
    %if swapped ? frame_may_overflow : sweep_may_overflow
        %need_room("@reload")
    %end
        tya
        sta {C}_{swapped ? "a" : "b"},x
        lda hk_box_slot
        sta {C}_{swapped ? "b" : "a"},x
        inx
@reload:
        lda hk_box_right
@skip:
        dey
        bpl @other    ; [[loop {passes}]]
        stx {C}_count
%end

%macro sweep_unrolled()
    %set guarded = same_group || sweep_may_overflow
    %for slot = 0 .. slots[1] - 1
        cpy {placed[1]}_left+{slot}
        bcc @after{slot}
        cmp {placed[1]}_inv_right+{slot}
        bcc @after{slot}
        lda hk_box_bottom
        cmp {placed[1]}_top+{slot}
        bcc @reload{slot}
        lda {placed[1]}_bottom+{slot}
        cmp hk_box_top
        bcc @reload{slot}
        lda #{slot}
        %if guarded
        jsr @record
        %else
        sta {C}_b,x
        lda hk_box_slot
        sta {C}_a,x
        inx
        %end
@reload{slot}:
        %if slot < slots[1] - 1
        lda hk_box_left
        %end
@after{slot}:
    %end
        stx {C}_count
    %if guarded
@done:
        rts
@record:
        %if same_group
        cmp hk_box_slot
        beq @done    ; no slot meets itself
        %end
        %if sweep_may_overflow
        cpx #{CAPACITY}
        bcs @lost
        %end
        sta {C}_b,x
        lda hk_box_slot
        sta {C}_a,x
        inx
        %if sweep_may_overflow
        rts
@lost:
        stx {C}_full
        %end
    %end
        rts
%end

%macro sweep()
; Adds the probe's hits to the list, which holds X so far.
    %if unrolled
; Y is the probe's right edge, and A its inverted left edge.
{C}_sweep:
        %sweep_unrolled()
    %else
{C}_sweep:
        ldy #{slots[1] - 1}
        %sweep_loop(slots[1], 0)
        rts
    %end
%end

%macro empty_list()
        lda #0
        sta {C}_count
        sta {C}_full
%end
