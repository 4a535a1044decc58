%# SPDX-License-Identifier: 0BSD

; Adds a hit to the list.
;   in      D, E  its slots in a and b
;   changes AF, DE, HL
%entry("{C}_record", "BC, IX, IY", "cycles({C}_record)")
        ld hl,{C}_count
        ld a,(hl)
%if may_overflow
        cp {upper(C)}_CAPACITY
        jr z,@full
%end
        inc (hl)
%point("h", "l", "{C}_a")
        ld (hl),d
        ld a,e
        ld de,{upper(C)}_CAPACITY
        add hl,de
%if may_overflow && small
        dec hl
@full:
        inc hl                  ; from _count, this is _full
%end
        ld (hl),a
        ret
%if may_overflow && !small
@full:
        ld ({C}_full),a
        ld sp,({C}_stack)       ; nothing more can be listed, so return to the game
        ret
%end
