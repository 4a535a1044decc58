%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# Boxes can only meet when (a's position + lead - b's position) is below `window`. hk_probe holds the low bytes of
%# the first two terms. While both windows fit a byte, the low bytes and then one high byte settle a pair.
%set quick = !small && window[0] < 256 && window[1] < 256

; Tests one slot of b, which is near slot hk_slot_a on the x axis, and lists a hit.
;   in      Y  slot b
;   out     X  hk_probe; carry set
;   keeps   Y
{check}_near:
%if window[1] < 256
    lda hk_probe+1
    sec
    sbc {b_low[1]},y
    cmp #{window[1]}
    bcc @close
    rts
@close:
%end
%if same_group && !same_box
    cpy hk_slot_a
    jeq @done
%end
%if quick
    %load_frame("x", "y", b, b_frame, b_empty, b_some_lack, "@done")
    %for i = 0 .. 1
    lda hk_far{at[i]}                  ; from b's first pixel to a's last, in the low byte
    sec
    sbc {b_low[i]},y
    sec
    sbc {b}_from_{axes[i]},x
    sta hk_distance
    lda hk_length{at[i]}
    clc
    adc {b}_span_{axes[i]},x
    cmp hk_distance
    jcc @done
    %end
    ldx hk_slot_a
    %for i = 0 .. 1
        %if margin[i] > 0
    lda {a_low[i]},x
    cmp #<{margin[i]}
    lda {a_high[i]},x
    sbc #>{margin[i]}
    bcc @at_edge
        %end
    lda {a_low[i]},x
    clc
    adc #{lead[i] & 255:x}
    lda {a_high[i]},x
    adc #{lead[i] >> 8 & 255:x}
    sta hk_distance
    lda {a_high[i]},x
    cmp #$FE
    bcs @at_edge
    lda hk_probe{at[i]}
    cmp {b_low[i]},y
    lda hk_distance
    sbc {b_high[i]},y
    jcc @done
    jne @done
    %end
    jmp @hit
@at_edge:                       ; near an end of the world, boxes may be cut off
%end
    sty hk_slot_b
    ldx hk_slot_a
    jsr {a}_fetch_a
    ldx hk_slot_b
    jsr {b}_fetch_b
    bcc @judged
    jsr hk_cut
    bcc @judged
    ldx #0
    jsr hk_overlap
    bcc @judged
    inx
    jsr hk_overlap
@judged:
    ldy hk_slot_b
    bcc @done
@hit:
    jsr {check}_record
@done:
    ldx hk_probe
    sec
    rts

; Lists every hit, from the slots' positions and frames.
;   out     {check}_count hits, in {check}_a and {check}_b
;   keeps   nothing
%cost(check + "_frame")
.export {check}_frame
{check}_frame:
    %clear_hits()
%if !same_group || a_slots > 1
    ldx #{a_slots - (same_box ? 2 : 1)}
@slot:
    %load_frame("y", "x", a, a_frame, a_empty, a_some_lack, "@next")
    stx hk_slot_a
    %for i = 1 .. 0 step -1
        %if quick
    lda {a}_span_{axes[i]},y
    sta hk_length{at[i]}
    clc
    adc {a}_from_{axes[i]},y
    clc
    adc {a_low[i]},x
    sta hk_far{at[i]}
        %end
    lda {a_low[i]},x
    clc
    adc #{lead[i] & 255:x}
    sta hk_probe{at[i]}
    %end
    tax
    sec
    %if small || same_box || window[0] > 255
    ldy #{b_slots - 1}
@other:
        %if window[0] < 256
    txa
    sbc {b_low[0]},y
    cmp #{window[0]}
    bcs @far
        %end
    jsr {check}_near
@far:
    dey
        %if same_box
    cpy hk_slot_a
    bne @other                  ; [[loop {b_slots - 1}]]
        %else
    bpl @other                  ; [[loop {b_slots}]]
        %end
    %else
        %for slot = b_slots - 1 .. 0 step -1
    txa
    sbc {b_low[0]}+{slot}
    cmp #{window[0]}
    bcs @far{slot}
    ldy #{slot}
    jsr {check}_near
@far{slot}:
        %end
    %end
    ldx hk_slot_a
@next:
    dex
    jpl @slot                   ; [[loop {a_slots}]]
%end
    rts
%if wrappers

; Its C entry point.
_{check}_frame:
    jmp {check}_frame
%end
