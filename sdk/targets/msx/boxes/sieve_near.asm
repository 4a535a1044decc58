%# SPDX-License-Identifier: 0BSD
%# The sieve's candidates. All this runs in the shadow registers, whose B counts down to the next look at the crowd.
%set tables = tabled[0] + tabled[1]
%set visible = a_visible + b_visible
%#
%# Leaves the row's slot in A, and HL at the operand that loaded its frame.
%macro find_row()
        pop hl
        push hl
%for i = 1 .. 5
        dec hl
%end
        ld a,(hl)
        sub low {frames[row_side]}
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
        sub {least}
%end
        cp {most - least + 1}
        jrx nc,{label}
%end
%end
%#
%# Loads a position of slot DE.
%macro read_slot(s, axis)
%if s == probe_side && !twin
        ld a,({position[2 * s + axis]})
%else
        ld hl,{position[2 * s + axis]}
        add hl,de
        ld a,(hl)
%end
%end

; A candidate. The row's frame is in A, and its distances are in H and A'.
%for k = (twin ? 1 : 0) .. 0 step -1
{C}_near{k}:
        exx
        ld c,a
%if same_group && !same_box
%find_row()
%if k
        dec a
%end
        ld hl,{C}_probe
        cp (hl)
        jrx z,{C}_leave         ; no slot meets itself
%end
        ld a,({twin ? C + "_frames+" + k : frames[probe_side]})
%if k
        jr {C}_near
%end
%end
{C}_near:
%if ration
        dec b
        jrx z,{C}_weigh
{C}_weighed:
%end
%find_shape(probe_side, "h", "l", "{C}_leave")
%if tabled[row_side] || frame_test[row_side] != TEST_NONE
        ld a,c
%end
%find_shape(row_side, tables == 2 ? "d" : "h", tables == 2 ? "e" : "l", "{C}_leave")
%if tables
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

; The boxes overlap in a field that wraps. The code before the return address tells which slots they are.
%find_row()
        ld c,a
%if twin
        inc hl
        inc hl
        inc hl
        ld a,low {C}_near0
        sub (hl)
        add a,255               ; carry for the second probe
        ld a,({C}_probe)
        adc a,0
        ld e,a
        ld d,0
%else
        ld de,0
%end
%for axis = 0 .. 1
%read_slot(probe_side, axis)
%jump_unless_within(inland[2 * axis], inland[2 * axis + 1], "{C}_at_edge")
%end
{C}_hit:
%# In one group the row is the lower slot.
        ld {probe_side == 0 && !same_box ? "h" : "l"},e
        ld {probe_side == 0 && !same_box ? "l" : "h"},c
        call {C}_record
{C}_leave:
        exx
        ret

; Near an edge, the two may be at opposite ends of the field, or one may have no pixel in it.
{C}_at_edge:
        push de
        push bc
%for axis = 0 .. 1
%for s in [probe_side, row_side]
%if s == row_side
        ld e,c
%elif axis
        pop bc
        pop de
        push de
        push bc
%end
%read_slot(s, axis)
%if s == probe_side
        ld b,a
%end
%set at = 4 * s + 2 * axis
%jump_unless_within(visible[at], visible[at + 1], tabled[s] ? "@unsure" : "@apart")
%end
%if visible[4 * row_side + 2 * axis]
        ld a,(hl)
%end
        sub b
        rra                     ; half the true distance
        add a,64
        jp m,@apart
%end
        pop bc
        pop de
        jrx {C}_hit
@apart:
        pop bc
        pop de
        jrx {C}_leave
%if falls_back
%if unsure
@unsure:
        pop bc
        pop de
%end
{C}_give_up:
        pop hl                  ; the candidate's return address
        pop hl                  ; and the pass's
        jp {C}_crowd
%end
%if ration

; Candidates cost more than the crowd's routine spends on a pair. If they have come too early, it starts afresh.
{C}_weigh:
        ld d,a
%find_row()
        ld e,a
        ld a,({C}_probe)
%for i = 1 .. progress_shift
        add a,a
%end
        add a,{rows - 1}
        sub e
        ld hl,{C}_due
        cp (hl)
        jr c,{C}_give_up
        ld a,(hl)
        add a,{due_step}
        ld (hl),a
        ld b,{ration}
        ld a,d
        jrx {C}_weighed
%end
