%# SPDX-License-Identifier: 0BSD
%# strips, rows: the most that any mask has.
%include "pairs.inc"
%scratch("pairs", "hk_mask_a", 2, "ram", "a's mask")
%scratch("pairs", "hk_mask_b", 2, "ram", "b's")
%scratch("pairs", "hk_mask_columns", 1, "ram", "those of b's strip that are being compared")
%scratch("pairs", "hk_mask_rows", 1, "ram", "how many the boxes share")
%table("hk_bits_from", [255, 127, 63, 31, 15, 7, 3, 1, 0], "a strip's pixels from each column on")
%# Each side, and the register that says how much of it to skip.
%set sides = [["a", "e"], ["b", "d"]]

; Is a pixel set in the masks of both work boxes? It finds the rectangle that the boxes share, and cuts that into
; upright pieces that lie in one strip of each mask. Each row of a piece then takes one AND.
;   in      hk_mask_a, hk_mask_b
;   out     carry set if so
hk_masks:
%for i in [1, 0]
    %set n = axes[i]
    call hk_pair_measure_{n}      ; find the shared {i ? "rows" : "columns"}: E and D to skip of a and b, and a span of C
    ret nc
    ld e,a
    ld a,h
    or a
    ret nz
    ld a,e
    cp l
    ccf
    ret nc
    ld a,({work_box("b", i)}) ; skip what was cut off b
    cpl
    adc a,c
    ld d,a
    ld a,l                      ; and what the box that starts first has before the other
    sub b
    ld e,a
    jr nc,@span_{n}
    ld a,d
    sub e
    ld d,a
    ld e,0
@span_{n}:
    ld a,(hk_pair_a_box+{2 * i + 1})      ; the rectangle ends where the first of them does
    cp l
    jr c,@shared_{n}
    ld a,l
@shared_{n}:
    sub e
    ld c,a
    %if i == 1
    inc a
    ld (hk_mask_rows),a
    ld b,0
        %for side in sides
    ld hl,(hk_mask_{side[0]})           ; go down to {side[0]}'s first shared row
    ld c,{side[1]}
    add hl,bc
    ld (hk_mask_{side[0]}),hl
        %end
    %end
%end
@piece:
%for side in sides
@strip_{side[0]}:
    ld a,{side[1]}                      ; go right to the strip of {side[0]} that has the next column
    sub 8
    jr c,@in_strip_{side[0]}
    ld {side[1]},a
    ld hl,(hk_mask_{side[0]})
    ld a,(hk_pair_{side[0]}_box+3)
    scf
    adc a,l
    ld l,a
    adc a,h
    sub l
    ld h,a
    ld (hk_mask_{side[0]}),hl
    jr @strip_{side[0]}                 ; [[loop {strips}]] strips
@in_strip_{side[0]}:
%end
    ld a,e                      ; the piece ends with either strip, or with the rectangle
    cp d
    jr nc,@width
    ld a,d
@width:
    xor 7
    cp c
    jr c,@columns
    ld a,c
@columns:
    inc a
    ld b,a                      ; B: its width
    push bc
    push de
    ld a,d                      ; find its columns in b's strip
%index("hk_bits_from")
    ld a,(hl)
    ld c,b
    ld b,0
    add hl,bc
    xor (hl)
    ld (hk_mask_columns),a
    ld a,d                      ; C: the turns to the left that line them up with a's
    sub e
    and 7
    ld c,a
    ld a,(hk_mask_rows)
    ld b,a
    ld de,(hk_mask_a)
    ld hl,(hk_mask_b)
@row:
    ld a,(hk_mask_columns)      ; has b any pixel in this row of the piece?
    and (hl)
    jr z,@next_row
%for bit = 0 .. 2
    bit {bit},c{bit ? "" : " ; turn them by 1, 2 and 4"}
    jr z,@turned_{bit}
    %repeat("rlca", 1 << bit)
@turned_{bit}:
%end
    ex de,hl
    and (hl)                    ; and has a one of those?
    ex de,hl
    jr nz,@hit
@next_row:
    inc hl
    inc de
    djnz @row                   ; [[loop {rows}]] rows
    pop de
    pop bc
%for side in sides
    ld a,{side[1]}                      ; step over the piece in {side[0]}
    add a,b
    ld {side[1]},a
%end
    ld a,c
    sub b
    ld c,a
    jrx nc,@piece               ; [[loop {2 * strips}]] pieces: one for each strip of either mask
    or a
    ret
@hit:
    pop de
    pop bc
    scf
    ret
