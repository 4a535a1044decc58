%# SPDX-License-Identifier: 0BSD
%# A frame that builds no box until two positions are near enough for the largest boxes to touch.
%#
%# Two slots of one side, the probes, are held in registers, and each slot of the other, a row, is loaded once for both.
%# A row is near a probe on an axis when (row - probe + lead) mod 256 < window. Such a pair is a candidate, and
%# sieve_near.asm settles it. Rows run from the last to the first, so that in one group a pass can start part way.
%set rows = slots[row_side]
%set probes = slots[probe_side]
%set twin = probes > 1
%set passes = (probes + 1) / 2
%set y_window = window[1] == window[0] ? "l" : window[1]
%#
%# The code for a row that is near a probe in x. H keeps the distance.
%macro second_tests(first, last)
%for j = first .. last step -1
%for k = 0 .. (twin ? 1 : 0)
@x{k}_{j}:
        ld h,a
        ld a,({position[2 * row_side + 1]}+{j * stride[2 * row_side + 1]})
        sub {k ? "d" : "e"}
        cp {y_window}
%if twin && k == 0
        jr nc,@other{j}
%else
        jp nc,@passed{j}
%end
        ex af,af'
%if frame_stride[row_side] > 1
        ld a,{j}                ; read back on a hit
%end
        ld a,({frames[row_side]}+{j * frame_stride[row_side]})
        call {C}_near{k}
%if twin && k == 0
@other{j}:
        ld a,h
        sub b
        cp l
        jp nc,@passed{j}
%else
        jrx @passed{j}
%end
%end
%end
%end
%#
%# Rows come in blocks, between as many second tests as a relative jump can cross.
%macro all_rows()
%set reach = twin ? 3 : 7
%set first = rows - 1
%for block = 0 .. rows - 1
%if first >= 0
%set before = block == 0 ? 0 : min(reach, first + 1)
%set last = first - before - reach + 1
%set last = last <= 1 ? 0 : last
%if before
%second_tests(first, first - before + 1)
@block{block}:
%end
%for j = first .. last step -1
        ld a,({position[2 * row_side]}+{j * stride[2 * row_side]})
        sub c
        cp l
        jrx c,@x0_{j}
%if twin
%if same_box && j % 2 == 0
@second{j}:
%end
        sub b
        cp l
        jrx c,@x1_{j}
%end
@passed{j}:
%end
%if last == 0
        ret
%else
        jp @block{block + 1}
%end
%second_tests(first - before, last)
%set first = last - 1
%end
%end
%end
%#
%macro idle_probes()
%if twin && frame_test[probe_side] != TEST_NONE

; An empty slot may lie where other empty slots do, so it is moved half the field away from its twin.
{C}_idle:
%jump_if_idle(probe_side, "l", "@first_idle")
        ld a,c
        xor $80
        ld b,a
        ld d,e
        jp {C}_aim
@first_idle:
%jump_if_idle(probe_side, "h", "@both_idle")
        ld a,b
        xor $80
        ld c,a
        ld e,d
        jp {C}_aim
@both_idle:
%if same_box
        or a
%end
        ret
%end
%end
%#
%macro start_pass()

%if twin
; Slots A and A+1 are the probes: at C, E with frame L, and at B, D with frame H.
{C}_pass:
        ld ({C}_probe),a
        ld ({C}_frames),hl
%if frame_test[probe_side] == TEST_SIGN
        ld a,l
        or h
        jp m,{C}_idle
%elif frame_test[probe_side] == TEST_RANGE
%jump_if_idle(probe_side, "l", "{C}_idle")
%jump_if_idle(probe_side, "h", "{C}_idle")
%end
{C}_aim:
        ld a,b
        sub c
        ld b,a
%less_lead("d", 1)
%else
; The probe is at C, E.
{C}_pass:
%if frame_test[probe_side] != TEST_NONE
%return_if_idle(probe_side, "({frames[probe_side]})")
%end
%end
%less_lead("c", 0)
%less_lead("e", 1)
        ld l,{window[0]}
%end
%#
%# If four pairs are all close, so are most, and sieving would be wasted.
%macro sample_pairs()
%for axis = 0 .. 1
%for i = 3 .. 0 step -1
%if i == 3 || stride[axis] > 1
        ld hl,{position[axis]}+{i * stride[axis]}
%else
        dec hl
%end
        ld a,({position[2 + axis]}+{(same_group ? i + 4 : i) * stride[2 + axis]})
        sub (hl)
        add a,{bunch_radius}
        cp {2 * bunch_radius + 1}
        jr nc,@spread_out
%# Unused slots often share a place, and are the last of their group.
%for s = 0 .. (axis == 0 && i == 2 ? 1 : -1)
%if frame_test[s] != TEST_NONE
%jump_if_idle(s, "({frames[s]}+{(same_group && s ? 7 : 3) * frame_stride[s]})", "@spread_out")
%end
%end
%end
%end
        jp {C}_crowd            ; four pairs are all close, so most will be
@spread_out:
%end
%#
%# Loads probe i's byte and the next one's.
%macro load_twins(high_half, low_half, array, by)
        ld {high_half}{low_half},({array}+{i * by})
%if by > 1 && i < probes - 1
        ld a,({array}+{(i + 1) * by})
        ld {high_half},a
%end
%end
%#
%# The slowest frame. The crowd's routine is counted with every pair hitting, and spends at least 72 on recording each.
%# A pair that the sieve rejects is not a hit, so only what it costs beyond that is added. A candidate near an edge
%# takes less than twice the time of another, and counts twice against the ration. The numbers are T-states counted
%# from this file and the next, for the stretches that cycles() cannot isolate.
%if falls_back
%set rejecting = twin ? 76 : 80
%set entering = 100 + (bunch_radius ? 540 : 0)
%set loading = 125 + 2 * rows
%set calling = 66
%set naming_slots = 235
%set giving_up = 250
%set meeting_itself = same_group && !same_box ? 250 * probes : 0
%set sieved = (twin ? 2 : 1) * passes * (same_box ? passes : rows)
%set fixed = entering + giving_up + meeting_itself + rejecting * sieved - 72 * min(sieved, pairs)
%set aiming = same_box ? "cycles({C}_pass)" : "cycles({C}_pass, {C}_rows_start)"
%set settling = "cycles({C}_near{twin}, {C}_leave)"
%if ration
%set settling = "cycles({C}_near{twin}, {C}_overlap) + {naming_slots} + cycles({C}_hit, {C}_leave)"
%end
%set cycles = "{crowd_cycles} + {fixed} + {passes} * ({aiming} + {loading})"
%set cycles = cycles + " + {ration ? ration - 1 : sieved} * ({settling} + {calling + rejecting})"
%if in_records
%set cycles = cycles + " + {25 + 57 * passes} + {ration ? ration : sieved} * (50 + cycles({C}_at_edge, {C}_hit))"
%end
%else
%set cycles = "cycles({C}_frame)" + unrecorded
%end
%frame_entry("{C}_frame", falls_back ? crowd_keeps : "IX, IY", cycles)
%if bunch_radius
%sample_pairs()
%end
%clear_hits(frame_may_overflow)
%if ration
        ld b,{ration}           ; candidates, after which the crowd's routine starts afresh
        exx
%end
%for i = 0 .. probes - 1 step 2
%load_twins("b", "c", position[2 * probe_side], stride[2 * probe_side])
%load_twins("d", "e", position[2 * probe_side + 1], stride[2 * probe_side + 1])
%if twin
%load_twins("h", "l", frames[probe_side], frame_stride[probe_side])
%if i == probes - 1
        ld h,{idle_frame}       ; the last slot has no twin
%end
        {i ? "ld a," + i : "xor a"}
%end
%if same_box || i < probes - 2
        call {C}_pass
%end
%if same_box
        ld a,{lead[0] & 255}
        call c,@second{i}       ; the first probe's own row is only for the second
%end
%end
%if same_box
        ret
%all_rows()
%start_pass()
        scf
        ret
%else
%start_pass()
{C}_rows_start:
%all_rows()
%end
%idle_probes()
%include "sieve_near.asm"
