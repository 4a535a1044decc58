%# SPDX-License-Identifier: 0BSD
%# A scan as a loop. With one box of one group, a frame enters it at the slot after the probe.
%set entered = use_scan && !scan_unrolled
%if same_box

; Loads the probe from slot A, and leaves HL at its last byte.
%set extent = entered ? "{C}_load, {C}_scan" : "{C}_load"
;   keeps   IX, IY
;   cost    [[bytes({extent})]] bytes, at most [[cycles({C}_load)]] T-states with the call
{C}_load:
%load_probe()
        ret
%end
%if entered
%scan_entry()
%start_looped_list(scan_may_overflow)
%elif !same_box

; Adds the hits of slot A to the list.
%end
%if same_box && entered
        call {C}_load
        ld hl,{boxes[1]}-4
%elif !same_box
%if entered
{C}_meet:
%else
%entry("{C}_meet", "IX, IY", "cycles({C}_meet)")
%end
%load_probe()
        ld a,b
        cp c
        ret c                   ; the probe has no box
        ld hl,{boxes[1]}-4
%end

; Tests the boxes that follow HL. One that covers the whole field ends the list, so that a miss need not count.
{C}_skip3:
        inc hl
{C}_skip2:
        inc hl
{C}_skip1:
        inc hl
{C}_rows:
        inc hl
%test_box(["{C}_skip3", "{C}_skip2", "{C}_skip1", "{C}_rows"], " ; skips [[loop 1]] box")
%if slots[1] < 64
        cp {4 * slots[1]}
        ret z
%else
        jr nz,@hit
        ld a,h
        cp high ({boxes[1]}+259)
        ret z
        xor a
@hit:
%end
        push hl
%record_box()
        pop hl
        jr {C}_rows             ; [[loop {slots[1] + 1}]] boxes, with the last
