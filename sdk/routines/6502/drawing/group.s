%# SPDX-License-Identifier: 0BSD
%# g: the group. By frame byte, and then again for slots that face left: metasprites, the
%# addresses; numbers, the pictures for hk_draw_whole; sizes, their pieces, or 0 for a frame that it cannot draw.
%# By axis: seen, the origins at which any piece may show; whole, those at which all do, or 0 if no frame is quick.
%include "../../drawing/group.inc"
%declare_drawing(g, seen, whole)
%set named = "HK_{g.upper}"

%# Leaves the slot's place on axis `i` in hk_draw_x or hk_draw_y, as seen from the camera. Returns if it is out of sight.
%macro draw_from_camera(g, i)
    %set n = axes[i]
    %if g.fraction == 4
        %load_position(g, i, "x", "hk_draw_{n}", "hk_draw_{n}_hi")
    %else
        %with_field("lda", g, g.low[i], "x")
    %end
    sec                         ; take the camera from its {n}
    sbc hk_camera_{n}
    sta hk_draw_{n}
    %if g.fraction == 4
    lda hk_draw_{n}_hi
    %else
        %with_field("lda", g, g.high[i], "x")
    %end
    sbc hk_camera_{n}+1
    bcs @ahead_{n}
    cmp #$FF                    ; it is before the picture: by less than a page?
    bne @unseen_{n}
    sta hk_draw_{n}_hi
    lda hk_draw_{n}
    cmp #256-HK_{g.upper}_BEFORE_{upper(n)}
    bcs @seen_{n}                 ; before the picture, but it may reach in
@unseen_{n}:
    rts
@ahead_{n}:
    sta hk_draw_{n}_hi
    beq @seen_{n}
    cmp #1                      ; it is past the picture: by less than a page?
    bne @unseen_{n}
    lda hk_draw_{n}
    cmp #HK_{g.upper}_BEYOND_{upper(n)}
    bcs @unseen_{n}
@seen_{n}:
%end
%if wrappers

; The C entry point of the routine below.
_{g.name}_draw_slot:
    tax
%end

; Draws one slot{g.world ? ", as seen from hk_camera_x and hk_camera_y" : ""}. A part that the PPU cannot show is left out: nothing wraps.
%if whole
; A slot that is wholly on the screen goes to hk_draw_whole, and one at an edge to hk_draw_clipped.
%end
;   in      X  the slot
;   keeps   nothing
%entry(g.name + "_draw_slot")
%set mixed = 0
%for field in g.low + g.high + [g.frame, g.live, g.facing]
    %set mixed = mixed || field && !is_direct(g, field)
%end
%if mixed
    lda hk_kept_index           ; this may have interrupted another routine
    pha
    jsr @draw
    pla
    sta hk_kept_index
    rts
@draw:
%end
%enter_slot(g, "x")
%check_live(g, "x", "@none")
%load_frame_byte(g, "x")
%name_frame_bytes(g)
%if g.frame_bytes <= g.frame_mask
    cpy #{named}_FRAME_BYTES    ; leave if it has no frame
    jcs @none
%end
%if !g.live && g.empty >= 0 && (g.empty & g.frame_mask) < g.frame_bytes
    %name_empty(g)
    cpy #{named}_EMPTY_BITS
    jeq @none
%end
%if g.world
    %draw_from_camera(g, 0)
    %draw_from_camera(g, 1)
%end
%if g.world && whole
    lda hk_draw_x_hi            ; is its origin off the screen?
    ora hk_draw_y_hi
    jne @edge
%end
%for i = 0 .. whole ? 1 : -1
    %if !g.world
        %load_position(g, i, "x", "hk_draw_{axes[i]}", "")
    %elif whole[i].least > 0 || whole[i].most < 255
    lda hk_draw_{axes[i]}
    %end
    %if whole[i].least > 0
    cmp #{named}_WHOLE_FROM_{upper(axes[i])} ; is it at the {i ? "top" : "left"} edge?
    jcc @edge
    %end
    %if whole[i].most < 255
    cmp #{named}_WHOLE_TO_{upper(axes[i])}+1 ; is it at the {i ? "bottom" : "right"} edge?
    jcs @edge
    %end
%end
%if whole
    %set needs = []
    %for size in sizes
        %set needs = needs + [size ? size : 64]
    %end
    %table("{g.name}_draw_sizes", needs, "by frame byte: its pieces; 64 sends it to hk_draw_clipped")
    %table("{g.name}_draw_pictures", numbers, "its picture for hk_draw_whole")
    %if g.facing
        %load_masked(g, g.facing, "x")
    bne @left
    %end
    %for row in g.facing ? ["", "+{named}_FRAME_BYTES"] : [""]
        %if row
@left:
        %end
    lda hk_sprite_count         ; has the list room for all of it? Carry is clear.
    adc {g.name}_draw_sizes{row},y
    cmp #64
    bcs @edge
    ldx {g.name}_draw_pictures{row},y
    jmp hk_draw_whole
    %end
@edge:
%end
%if !g.world
    %for i = whole ? 1 : 0 .. 1
        %load_position(g, i, "x", "hk_draw_{axes[i]}", "")
    %end
    lda #0                      ; its origin is on the screen
    sta hk_draw_x_hi
    sta hk_draw_y_hi
%end
%point_by_frame(g, "x", "{g.name}_draw", "hk_draw_pieces")
    jmp hk_draw_clipped
@none:
    rts

; Draws every slot, slot 0 in front.
;   keeps   nothing
%entry(g.name + "_draw")
%if wrappers
_{g.name}_draw:
%end
    ldx #0
%if g.slots == 1
    jmp {g.name}_draw_slot
%else
@slot:
    stx hk_draw_index
    jsr {g.name}_draw_slot
    ldx hk_draw_index
    inx
    cpx #{g.upper}_SLOTS
    bne @slot                   ; [[loop {g.slots}]] slots
    rts
%end

; By frame byte: its metasprite.
%address_table("{g.name}_draw", metasprites)
