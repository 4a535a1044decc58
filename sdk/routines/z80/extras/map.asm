%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Chooses the map for all the map routines. Call it before any of them.
;   in      A  a map's _MAP constant
;   out     hk_map_cells points at its cells; one-way floors hold (hk_map_floors)
;   keeps   IX, IY
%cost("hk_map_select")
    public hk_map_select
hk_map_select:
    ld l,a
    ld h,0
    add hl,hl
    add hl,hl
    ld e,l
    ld d,h
    add hl,hl
    add hl,de
    ld de,@maps
    add hl,de
%for variable in ["cells", "rows", "tiles", "width", "height"]
    ld de,hk_map_{variable}
    ldi
    ldi
%end
    ld a,(hl)
    ld (hk_map_outside),a
%if mixed_cells
    inc hl
    ld a,(hl)
    ld (hk_map_mask),a
%end
    ld a,{floors}
    ld (hk_map_floors),a
    ret
@maps:
%for map in maps
    dw {map}_cells,{map}_rows,{map}_flags,{upper(map)}_WIDTH,{upper(map)}_HEIGHT
    db {upper(map)}_OUTSIDE,{upper(map)}_CELL-1
%end

; The flags at a pixel of the map.
;   in      HL, DE  its x and y
;   out     A  its flags
;   keeps   IX, IY
%cost("hk_map_at")
    public hk_map_at
hk_map_at:
%for size in ["width", "height"]
    %if size == "height"
    ex de,hl
    %end
    %if mixed_cells
    ld a,(hk_map_mask)
    cp 7
    jr z,@small_{size}
    srl h
    rr l
@small_{size}:
    %end
    ld a,l
    %for bit = 1 .. cell_shift
    srl h
    rra
    %end
    ld l,a
    ld bc,(hk_map_{size})
    sub c
    ld a,h
    sbc a,b
    jr nc,@outside
%end
    %find_cell()
    ld e,(hl)
    ld d,0
    ld hl,(hk_map_tiles)
    add hl,de
    ld a,(hl)
    ret
@outside:
    ld a,(hk_map_outside)
    ret
%if wrappers

; The C entry points of the maps.
_hk_map_select:
    jp hk_map_select
_hk_map_use_cells:
    ld (hk_map_cells),hl
    ret
_hk_map_at:
    jp hk_map_at
%end
