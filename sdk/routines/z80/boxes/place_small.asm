%# SPDX-License-Identifier: 0BSD
%# One loop serves both sides. A side's shapes start at frame 0, and every later frame shares the last of them.
%if use_place
%publish("{C}_place", 1)
%else

%end
; Places the boxes of both groups, from the slots' positions and frames.
;   changes AF, BC, DE, HL, BC', DE', HL'
%set spare = same_box ? 0 : abs(slots[0] - slots[1])
%entry("{C}_place", "IX, IY", "cycles({C}_place) - {spare} * cycles({C}_place_slots, {C}_place_slots)")
        ld de,{C}_boxes
%for s = 0 .. (same_box ? 0 : 1)
        exx
%start_walk(s)
        exx
        ld hl,{shapes[s]}+1
        ld bc,{slots[s]}*256+{frame_run[s] - 1}
%if s == 0 && !same_box
        call {C}_place_slots
%end
%end

; B slots, whose shapes start one before HL and end with number C, go to DE.
{C}_place_slots:
        push bc
        push hl
        exx
        ld a,(hl)
        inc hl
        exx
        cp c
        jr nc,@shape
        ld c,a
@shape:
        ld b,0
%for i = 1 .. 4
        add hl,bc
%end
%for axis = 0 .. 1
        exx
        ld a,({axis ? "bc" : "de"})
        inc {axis ? "bc" : "de"}
        exx
        call {axis ? "@span" : "@span_or_none"}
%end
        pop hl
        pop bc
        djnz {C}_place_slots    ; [[loop {max(slots)}]] slots at most
        ret

@span_or_none:
        bit 7,(hl)              ; set for no box
        jr nz,@none
        dec hl
@span:
%span(0, 0, "out", "out", "")
        inc hl
        ret
%span_cut(0, 0, "out", "out", "", "@none")
@none:
%no_span()
        inc hl
        ret
