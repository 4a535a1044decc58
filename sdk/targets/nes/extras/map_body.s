%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; The flags under a slot's box.
;   in      X  slot
;   out     A  every flag of the cells that it covers; 0 if it has no box
;   keeps   X
%cost(a + "_map_flags")
.export {a}_map_flags
{a}_map_flags:
    jsr {a}_fetch_a
    lda #0
    bcc @done
    stx hk_slot_a
    jsr hk_map_cover
    jsr hk_map_gather
    ldx hk_slot_a
@done:
    rts

; Moves a slot across and then down or up, until its box is flush against a wall or a floor.
;   in      X  slot; hk_dx, hk_dy  signed speeds
;   out     A  HK_TOUCH bits
;   keeps   X
%cost(a + "_map_move")
.export {a}_map_move
{a}_map_move:
    lda #0
    sta hk_touched
    %load_frame("y", "x", a, a_frame, a_empty, a_some_lack, "@done")
%for i = 0 .. 1
    %set n = axes[i]
    lda hk_d{n}
    beq @moved_{n}
    %if !small
    ; Most moves keep the leading edge in its cell and the position in its page, and need no look at the map.
    clc
    bmi @back_{n}
    lda {a}_from_{n},y
    adc {a}_span_{n},y
    clc
    adc {a_low[i]},x
    ora #{256 - cell:x}
    clc
    adc hk_d{n}
    bcs @look_{n}
    lda {a_low[i]},x
    adc hk_d{n}
    bcs @look_{n}
    sta {a_low[i]},x
    jmp @moved_{n}
@back_{n}:
    lda {a}_from_{n},y
    adc {a_low[i]},x
    and #{cell - 1}
    clc
    adc hk_d{n}
    bcc @look_{n}
    lda {a_low[i]},x
    clc
    adc hk_d{n}
    bcc @look_{n}
    sta {a_low[i]},x
    jmp @moved_{n}
@look_{n}:
    %end
    stx hk_slot_a
    jsr {a}_fetch_a
    jsr hk_map_step_{n}
    ldx hk_slot_a
    %store_position(i)
    %if i == 0
    ldy {a_frame},x
    %end
@moved_{n}:
%end
@done:
    lda hk_touched
    rts
%if wrappers

; Their C entry points.
_{a}_map_flags:
    tax
    jsr {a}_map_flags
    %return_byte()
_{a}_map_move:
    %take_speeds()
    jsr popa
    tax
    jsr {a}_map_move
    %return_byte()
%end
