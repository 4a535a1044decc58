%# SPDX-License-Identifier: 0BSD
%# One slot against one, from their positions. The two are near on an axis when (b - a + lead) mod 256 < window.
%# Slot a is in C, and slot b in B.
%set visible = a_visible + b_visible
%#
%# Points HL at a slot's byte. Changes A.
%macro point_at(array, by, s, slot)
%if slots[s] == 1
        ld hl,{array}
%elif (slots[s] - 1) * by <= 255
%times(slot, by)
%point("h", "l", array)
%else
        push de
        ld e,{slot}
%point_far(array, by)
        pop de
%end
%end
%#
%macro fetch(array, by, s, slot)
%if slots[s] == 1
        ld a,({array})
%else
%point_at(array, by, s, slot)
        ld a,(hl)
%end
%end
%#
%macro need_visible(s, axis)
%if visible[4 * s + 2 * axis] > 0
        cp {visible[4 * s + 2 * axis]}
        jrx c,@miss             ; it ends before 0
%end
%if visible[4 * s + 2 * axis + 1] < 255
        cp {visible[4 * s + 2 * axis + 1] + 1}
        ret nc                  ; it starts past 255
%end
%end
%#
%# Leaves a's position in E, and HL at b's.
%macro need_near(axis)
%fetch(position[axis], stride[axis], 0, "c")
        ld e,a
%point_at(position[2 + axis], stride[2 + axis], 1, "b")
        ld a,(hl)
        sub e
%if test_lead[axis] & 255
        add a,{test_lead[axis] & 255}
%end
        cp {test_window[axis]}
        ret nc
%end
%#
%macro need_same_side(axis)
%if visible[2 * axis] > 0 || visible[2 * axis + 1] < 255
        ld a,e
%need_visible(0, axis)
%end
        ld a,(hl)
%need_visible(1, axis)
        sub e
        rra                     ; half the true distance
        add a,64
        jp m,@miss              ; they are at opposite edges
%end
%#
%# From the slot in C to its box in E (right), D (left), C (bottom) and B (top).
%macro build_box(s)
%fetch(position[2 * s], stride[2 * s], s, "c")
        ld e,a
%fetch(position[2 * s + 1], stride[2 * s + 1], s, "c")
        ld b,a
%if tabled[s] || frame_test[s] != TEST_NONE
%fetch(frames[s], frame_stride[s], s, "c")
%end
%find_shape(s, "h", "l", "@miss")
        ld a,e
%span(s, 0, "d", "e", "_x" + sides[s])
%if tabled[s]
        inc hl
%end
        ld a,b
%span(s, 1, "b", "c", "_y" + sides[s])
%end
%#
%publish("{C}_test", 0)
; Do two slots' boxes share a pixel? It reads their positions and frames, so nothing needs placing.
;   in      A  a slot of a
;           L  a slot of b
;   out     carry set on a hit
;   changes AF, BC, DE, HL{test_builds ? ", BC', DE', HL'" : ""}
%entry("{C}_test", "IX, IY", "cycles({C}_test)")
%if same_group
        cp l
        ret z                   ; no slot meets itself
%end
%if slots[0] > 1
        ld c,a
%end
%if slots[1] > 1
        ld b,l
%end
%for axis = 0 .. 1
%if test_window[axis] < 256
%need_near(axis)
%end
%if !test_builds
%need_same_side(axis)
%end
%end
%if test_builds
        ld a,b
        exx
        ld c,a
%build_box(1)
        exx
%build_box(0)
%for i = 0 .. 3
        ld a,{i < 2 ? "e" : "c"}
        exx
        cp {i < 2 ? "d" : "b"}
        jrx c,@miss
%end
%else
%for s = 0 .. 1
%if frame_test[s] != TEST_NONE
%fetch(frames[s], frame_stride[s], s, s ? "b" : "c")
%find_shape(s, "h", "l", "@miss")
%end
%end
%end
        scf
        ret
@miss:
        or a
        ret
%for s = 0 .. (test_builds ? 1 : -1)
%span_cut(s, 0, "d", "e", "_x" + sides[s], "@miss")
%span_cut(s, 1, "b", "c", "_y" + sides[s], "@miss")
%end
