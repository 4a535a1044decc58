%# SPDX-License-Identifier: 0BSD
; For cc65: the last argument is in A, the one before it is on the C stack, and a result is in A with X at 0.
%if has_frame
_{C}_frame:
        jmp {C}_frame
%end
%if has_place
_{C}_place:
        jmp {C}_place
%end
%for name in (has_pair ? ["pair"] : []) + (has_test ? ["test"] : [])
_{C}_{name}:
        pha
        jsr popa
        tax
        pla
        tay
        jsr {C}_{name}
        lda #0
        tax
        rol a
        rts
%end
%if has_scan
_{C}_scan:
        tax
        jsr {C}_scan
        txa
        ldx #0
        rts
%end
