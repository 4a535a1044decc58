%# SPDX-License-Identifier: 0BSD
%# body.
%prototype("uint8_t", "{body.name}_point(uint8_t slot, uint16_t x, uint16_t y)", "1 if the pixel is in the slot's box, or else 0.")
%set g = body.group
%for cursor in cursors(g)

; Is a pixel in a slot's box? It fetches the box, and asks hk_pair_has about each axis.
;   in      {slot_argument(cursor)}; HL, DE  the pixel's x and y
;   out     carry set if so
;   keeps   IX, IY
    %entry("{body.name}_point" + entry_suffix(cursor))
    %if g.last < 65535
    ld c,a                      ; the box is cut off where the field ends
    ld a,h
    or d
        %if g.world
            %name_last_page(g)
    and 255-HK_{g.upper}_LAST_PAGE
        %end
    ret nz
    ld a,c
    %end
    push de
    push hl
    call {body.name}_as_a{entry_suffix(cursor)}
    pop hl
    ld de,(hk_pair_a_x)
    ld bc,(hk_pair_a_box)
    call c,hk_pair_has
    pop hl
    ret nc
    ld de,(hk_pair_a_y)
    ld bc,(hk_pair_a_box+2)
    jp hk_pair_has
%end
%if wrappers

; Its C entry point.
_{body.name}_point:
    pop hl                      ; SDCC has x in DE, and y under the return address
    ex (sp),hl
    ex de,hl
    call {body.name}_point
    %return_carry()
%end
