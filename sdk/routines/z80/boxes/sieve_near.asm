%# SPDX-License-Identifier: 0BSD
%# The sieve's candidates. All this runs in the shadow registers, whose B counts down the ration.
%set tables = tabled[0] + tabled[1]
%set visible = a_visible + b_visible
%#
%# A candidate's return address follows `ld a,(row's frame)` and `call near0 or near1`, which tell who it is.
%# Where frames are in records their address does not, so `ld a,row` comes before those two.
%macro find_call()
        pop hl
        push hl
        dec hl
        dec hl
%end
%macro find_row()
        dec hl
        dec hl
        dec hl
%if frame_stride[row_side] > 1
        dec hl
        dec hl
        ld a,(hl)
%else
        ld a,(hl)
        sub low ({frames[row_side]})
%end
%end
%#
%# Adds one side's part of (the row's last pixel - the probe's first) to A, and moves HL on to the size.
%macro add_term(s, axis)
        {s == row_side ? "add a," : "sub "}(hl)
        inc hl
%if (s == row_side) == signed[axis]
        add a,(hl)
%end
%end
%#
%# With the distance in A: the boxes overlap if the row's last pixel is at most both sizes past the probe's first.
%macro test_shapes(axis)
%set constant = -lead[axis]
%if !tabled[row_side]
%set constant = constant + only_first[2 * row_side + axis] + only_size[2 * row_side + axis]
%elif !tabled[probe_side]
%set constant = constant - only_first[2 * probe_side + axis]
%end
%if constant
        add a,{constant & 255}
%end
%if tables == 2
%add_term(axis ? row_side : probe_side, axis)
        ex de,hl
%add_term(axis ? probe_side : row_side, axis)
        ld c,a
        ld a,(de)
%else
%add_term(tabled[0] ? 0 : 1, axis)
        ld c,a
        ld a,{only_size[(tabled[0] ? 2 : 0) + axis]}
%end
        add a,(hl)
        cp c
        jrx c,{C}_leave
%end
%#
%macro jump_unless_within(least, most, label)
%if most < least
        jrx {label}
%elif most - least < 255
%if least
        sub {least & 255}
%end
        cp {most - least + 1}
        jrx nc,{label}
%end
%end
%#
%macro jump_unless_inland(y, label)
%for axis = 0 .. 1
%if axis || y == "e"
        ld a,{axis ? y : "c"}
%else
        ld a,c
        add a,b
%end
%jump_unless_within(inland[2 * axis] - lead[axis], inland[2 * axis + 1] - lead[axis], label)
%end
%end
%#
%# The register that holds a side's slot, as _record wants it. In one group the row is the lower slot.
%set probe_slot = probe_side == 0 && !same_box ? "d" : "e"
%set row_slot = probe_slot == "d" ? "e" : "d"
%#
%macro read_position_of(s, axis)
%if s == probe_side && !twin
        ld a,({position[2 * s + axis]})
%elif stride[2 * s + axis] > 1
        push de
%if (s == probe_side ? probe_slot : row_slot) == "d"
        ld e,d
%end
%point_far(position[2 * s + axis], stride[2 * s + axis])
        pop de
        ld a,(hl)
%else
        ld a,{s == probe_side ? probe_slot : row_slot}
%point("h", "l", position[2 * s + axis])
        ld a,(hl)
%end
%end

; A candidate. The row's frame is in A, and its distances are in H and A'.
%for k = (twin ? 1 : 0) .. 0 step -1
{C}_near{k}:
        exx
%if same_group && !same_box
        ld c,a
%find_call()
%find_row()
%if k
        dec a
%end
        ld hl,{C}_probe
        cp (hl)
        jrx z,{C}_leave         ; no slot meets itself
        ld a,c
%end
%if ration
        dec b
        jrx z,{C}_give_up
%end
%find_shape(row_side, tables == 2 ? "d" : "h", tables == 2 ? "e" : "l", "{C}_leave")
%if tabled[probe_side] || twin && frame_test[probe_side] != TEST_NONE
        ld a,({twin ? C + "_frames+" + k : frames[probe_side]})
%end
%if k
        jp {C}_near
%end
%end
{C}_near:
%if tabled[probe_side] || twin
%find_shape(probe_side, "h", "l", "{C}_leave")
%end
%if tables
; On each axis, the row's last pixel must be 0 to both sizes past the probe's first.
        exx
        ld a,h
        exx
%test_shapes(0)
        inc hl
%if tables == 2
        inc de
%end
        ex af,af'
%test_shapes(1)
%end

; The boxes would hit in a field that wraps. The code before the return address tells which slots they are.
{C}_overlap:
%find_call()
%if twin
        ld c,(hl)
%end
%find_row()
        ld {row_slot},a
%if twin
        ld a,({C}_probe)
        ld {probe_slot},a
        ld a,c
        cp low {C}_near0
        jr nz,{C}_second
%else
        ld {probe_slot},0
%end
        exx
%jump_unless_inland("e", "{C}_at_edge")
{C}_inland:
        exx
{C}_hit:
        call {C}_record
{C}_leave:
        exx
        ret
%if falls_back

{C}_give_up:
        pop hl                  ; the candidate's return address
%if !same_box && passes > 1
        ld a,({C}_probe)
        cp {2 * passes - 2}
        jp z,{C}_crowd          ; the last pass is not called
%end
%if same_box || passes > 1
        pop hl                  ; the pass's return address
%end
        jp {C}_crowd
%end
%if twin

{C}_second:
        inc {probe_slot}
        exx
%jump_unless_inland("d", "{C}_at_edge")
        jp {C}_inland
%end

; Near an edge, the two may be at opposite ends of the field, or one may have no pixel in it.
{C}_at_edge:
        exx
%if ration
        dec b
        jrx z,{C}_give_up
%end
%for axis = 0 .. 1
%for s in [probe_side, row_side]
%set at = 4 * s + 2 * axis
%read_position_of(s, axis)
%if s == probe_side
        ld c,a
%end
%jump_unless_within(visible[at], visible[at + 1], tabled[s] ? "{C}_give_up" : "{C}_leave")
%if s == row_side && visible[at]
        ld a,(hl)
%end
%end
        sub c
        rra                     ; half the true distance
        add a,64
        jp m,{C}_leave
%end
        jp {C}_hit
