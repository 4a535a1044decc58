%# SPDX-License-Identifier: 0BSD
%# A scan with code for each slot of b.
%macro near_in_x(first, last)
%for j = first .. last
@near{j}:
        ld a,({boxes[1]}+{4 * j + 2})
        sub e
        cp h
        jr nc,@passed{j}
        ld a,{4 * j}
        call @exact
        jr @passed{j}
%end
%end
%#
%if use_scan
%scan_entry()
%clear_hits(scan_may_overflow)
%else

%end
; A box can hit only if its right edge is less than L past the probe's left, which one subtraction tells, and its
; bottom less than H past the probe's top. The few that pass both get the exact test.
%if use_scan
{C}_meet:
%else
%entry("{C}_meet", "IX, IY", "cycles({C}_meet)")
%end
%load_probe()
%for axis = 0 .. 1
        ld a,{axis ? "d" : "b"}
        sub {axis ? "e" : "c"}
%if axis == 0
        ret c                   ; the probe has no box
%end
        add a,{most_size[2 + axis]}
        ld {axis ? "h" : "l"},a
%end
%# A relative jump reaches the second tests of eight boxes in each direction.
%set first = 0
%for block = 0 .. 7
%if first < slots[1]
%set before = block == 0 && slots[1] <= 8 ? 0 : min(8, slots[1] - first)
%set last = min(first + before + 7, slots[1] - 1)
%if before
%if block == 0
        jp @block0
%end
%near_in_x(first, first + before - 1)
@block{block}:
%end
%for j = first .. last
        ld a,({boxes[1]}+{4 * j})
        sub c
        cp l
        jr c,@near{j}
@passed{j}:
%end
%if last == slots[1] - 1
        ret
%else
        jp @block{block + 1}
%end
%near_in_x(first + before, last)
%set first = last + 1
%end
%end

@exact:
        push hl
%point("h", "l", boxes[1])
%test_box(["@missed", "@missed", "@missed", "@missed"], "")
%record_box()
@missed:
        pop hl
        ret
