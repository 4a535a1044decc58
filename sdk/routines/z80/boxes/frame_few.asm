%# SPDX-License-Identifier: 0BSD
%# A frame for a few slots whose boxes never vary, where the sieve's bytes would buy little.
%#
%# Each slot of the smaller side in turn is the probe, and those of the other are the rows. A row is near the probe on
%# an axis when (row - probe + lead) mod 256 < window. Away from the edges of the field, near on both axes is a hit.
%set rows = slots[row_side]
%set probes = slots[probe_side]
%set visible = a_visible + b_visible
%#
%macro need_visible(s, axis)
%if visible[4 * s + 2 * axis] > 0
        cp {visible[4 * s + 2 * axis]}
        ret c                   ; it ends before 0
%end
%if visible[4 * s + 2 * axis + 1] < 255
        cp {visible[4 * s + 2 * axis + 1] + 1}
        ret nc                  ; it starts past 255
%end
%end
%#
%# From the distance in A, and the probe's position less the lead in `base`.
%macro need_same_side(axis, base)
        add a,{base}
%need_visible(row_side, axis)
        ld l,a
        ld a,{base}
%if lead[axis]
        add a,{lead[axis] & 255}
%end
%need_visible(probe_side, axis)
        sub l
        rra                     ; half the true distance
        add a,64
        ret m                   ; they are at opposite edges
%end
%#
%macro need_row_box()
%if rows > 1
%times("b", frame_stride[row_side])
%point("h", "l", frames[row_side])
%end
%return_if_idle(row_side, rows > 1 ? "(hl)" : "({frames[row_side]})")
%end
%#
%macro slot_of(s)
        ld (hl),{slots[s] == 1 ? "0" : s == row_side ? "b" : "d"}
%end
%#
%frame_entry("{C}_frame", "IX, IY", "cycles({C}_frame)")
%clear_hits(0)
%for i = 0 .. probes - 1
%set frame = "({frames[probe_side]}+{i * frame_stride[probe_side]})"
%if frame_test[probe_side] != TEST_NONE && i < probes - 1
%jump_if_idle(probe_side, frame, "@idle{i}")
%elif frame_test[probe_side] != TEST_NONE
%return_if_idle(probe_side, frame)
%end
        ld bc,({position[2 * probe_side]}+{i * stride[2 * probe_side]})
        ld de,({position[2 * probe_side + 1]}+{i * stride[2 * probe_side + 1]})
%if probes > 1
        ld d,{i}
%end
%if i < probes - 1
        call {C}_pass
@idle{i}:
%end
%end

; The probe is at C, E{probes > 1 ? ", in slot D" : ""}.
{C}_pass:
%less_lead("c", 0)
%less_lead("e", 1)
        ld l,{window[0]}
%for j = 0 .. rows - 1
        ld a,({position[2 * row_side]}+{j * stride[2 * row_side]})
        sub c
        cp l
        {j < rows - 1 ? "jr nc,@passed" + j : "ret nc"}
        ld h,a
        ld a,({position[2 * row_side + 1]}+{j * stride[2 * row_side + 1]})
%if rows > 1
        ld b,{j}
%end
%if j < rows - 1
        call {C}_near
@passed{j}:
%end
%end

; A row that is near along x, by the distance in H. Its y is in A{rows > 1 ? ", and its slot in B" : ""}.
{C}_near:
        sub e
        cp {window[1]}
        ret nc
%if rows > 1
        push hl
        call @settle
        pop hl
        ret
@settle:
%end
%need_same_side(1, "e")
        ld a,h
%need_same_side(0, "c")
%if frame_test[row_side] != TEST_NONE
%need_row_box()
%end
        ld hl,{C}_count
        ld a,(hl)
%if frame_may_overflow
        cp {upper(C)}_CAPACITY
        jr c,@room
        ld ({C}_full),a
        ret
@room:
%end
        inc (hl)
%point("h", "l", "{C}_a")
%slot_of(0)
%advance("h", "l", capacity)
%slot_of(1)
        ret
