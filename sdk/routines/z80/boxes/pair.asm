%# SPDX-License-Identifier: 0BSD
%macro move_both(instruction)
%for i = 0 .. 3
        {instruction} {i < 2 ? "de" : "hl"}
%end
%end
%# With DE at one box's last edge and HL at the other's first, tests both ways round. The two pointers swap boxes.
%macro test_axis(is_last)
        ld a,(de)
        cp (hl)
        jr c,@answer
        inc de
        dec hl
        ex de,hl
        ld a,(de)
        cp (hl)
%if !is_last
        jr c,@answer
%end
%end

        public {C}_pair, {C}_pair_at
; Do two placed boxes share a pixel?
;   in      A, L  slots of a and b
;   out     carry set on a hit
;   changes AF, DE, HL
;   keeps   BC, IX, IY
;   cost    [[bytes({C}_pair, {C}_pair_at)]] bytes, at most [[cycles({C}_pair)]] T-states with the call
{C}_pair:
%if same_group
        cp l
        ret z                   ; no slot meets itself
%end
        ld h,0
        add hl,hl
        add hl,hl
        ld de,{boxes[1]}
        add hl,de
        ex de,hl
        add a,a
        add a,a
%point("h", "l", boxes[0] + "+1")

; The same from addresses, which a game can step by 4 or have the assembler work out.
;   in      HL  {C}_boxes + {upper(C)}_AT_A + 4 * slot of a
;           DE  {C}_boxes + {upper(C)}_AT_B + 4 * slot of b
;   out     carry set on a hit
;   changes AF, DE, HL
%entry("{C}_pair_at", "BC, IX, IY", "cycles({C}_pair_at)")
%if !small
%for axis = 0 .. 1
%if axis
%move_both("inc")
%end
        ld a,(de)
        sub (hl)
        cp {most_size[axis] + most_size[2 + axis] - 1}
        ret nc                  ; too far for even the largest boxes
%end
%end
%test_axis(0)
%move_both(small ? "inc" : "dec")
%test_axis(1)
@answer:
        ccf
        ret
