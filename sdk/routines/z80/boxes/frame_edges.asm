%# SPDX-License-Identifier: 0BSD
%# A frame that places only the `inner` side. It suits a crowd, since a pair costs about the same wherever it is.
%set outer = 1 - inner
%# Where the list cannot fill, IY walks it and a hit needs no call.
%set direct = !frame_may_overflow && !same_group
%set reach = capacity > 127 ? 128 : 0
%set crowd_cycles = "cycles({routine})" + unrecorded
%set crowd_keeps = direct ? "IX" : "IX, IY"
%macro outer_slot()
        exx
        ld a,l
        exx
        sub low ({frames[outer]})
%end
%frame_entry(routine, crowd_keeps, crowd_cycles)
        call {C}_place_{sides[inner]}
%if direct
        ld iy,{C}_a+{reach}
%else
%clear_hits(frame_may_overflow)
%end
%start_walk(outer)
        jr @slot

%span_cut(outer, 0, "c", "b", "_x", "@no_box")
%span_cut(outer, 1, "e", "d", "_y", "@no_box")
@no_box:
        jp @passed{slots[inner] - 1}

; Each box of {sides[outer]} is built in B (right), C (left), D (bottom) and E (top), and meets the placed ones.
@slot:
        ld a,(hl)
        exx
%find_shape(outer, "h", "l", "@no_box")
%read_position(0)
%span(outer, 0, "c", "b", "_x")
%if tabled[outer]
        inc hl
%end
%read_position(1)
%span(outer, 1, "e", "d", "_y")
%for k = 0 .. slots[inner] - 1

%for axis = 0 .. 1
        ld hl,({boxes[inner]}+{4 * k + 2 * axis})
        ld a,l
        cp {axis ? "e" : "c"}
        jr c,@passed{k}
        ld a,{axis ? "d" : "b"}
        cp h
        jr c,@passed{k}
%end
%if direct
%outer_slot()
        ld (iy{outer * capacity >= reach ? "+" : ""}{outer * capacity - reach}),a
        ld (iy{inner * capacity >= reach ? "+" : ""}{inner * capacity - reach}),{k}
        inc iy
%else
        ld l,{k}
        call @hit
%end
@passed{k}:
%end

%walk_on(outer, "@slot")
%if direct
        push iy
        pop hl
        ld a,l
        sub low ({C}_a+{reach})
        ld l,a
        ld h,0
        ld ({C}_count),hl       ; and _full
%end
        ret
%if !direct

@hit:
%outer_slot()
%if same_group
        cp l
        ret z                   ; no slot meets itself
%end
        push de
        ld {outer ? "e" : "d"},a
        ld {outer ? "d" : "e"},l
        call {C}_record
        pop de
        ret
%end
