%# Every check as a good game would write it by hand: a loop that skips empty slots and leaves early on x. It is wrong
%# at the field's edges. plain_loop.c sets `checks`.
%#
%# Like such a game, it keeps its arrays in one page and its tables in another, and so steps only low bytes. DE is at
%# a slot's frame, BC at its x, and HL at its box. The outer slot's edges are in the shadow BC and DE.

%macro skip_unless_boxed(side, skip)
    %if side.may_be_empty || side.frames > 1
        ld a,(de)
        add a,a
        jrx c,{skip}
    %end
    %if side.frames > 1
        add a,a
        add a,low {side.table}
        ld l,a
    %end
    %if side.sometimes_lacks_box
        ld a,(hl)
        cp {no_box}
        jrx z,{skip}
    %end
%end

%macro load_position(side, axis)
    %if axis
        push bc
        ld a,c
        add a,low ({side.group}_y-{side.group}_x)
        ld c,a
    %end
        ld a,(bc)
    %if axis
        pop bc
    %end
%end

%# Adds number `n` of the frame's box to A: its x, w, y or h, in that order.
%macro add_number(side, n)
    %if side.frames > 1 && n > 0
        inc l
    %end
        add a,{side.frames > 1 ? "(hl)" : side.boxes[n] & 255}
%end

%macro with_shadows(instruction)
        exx
        {instruction}
        exx
%end

%macro next_slot(side, again)
        dec c
        dec e
        ld a,e
        cp low ({side.group}_frame-1)
        jp nz,{again}
%end

plain_frame:
        ld h,high {checks[0].a.table}
%for check in checks
    %set loop = id
        xor a
        ld (plain_count+{check.index}),a
        ld de,{check.a.group}_frame+{check.a.slots - 1}
        ld bc,{check.a.group}_x+{check.a.slots - 1}
@outer{id}:
    %skip_unless_boxed(check.a, "@next{id}")
        ld a,e
        ld (plain_slot),a
    %for axis = 0 .. 1
        %load_position(check.a, axis)
        %add_number(check.a, 2 * axis)
        inc a
        %with_shadows(axis ? "ld e,a" : "ld c,a")
        dec a
        %add_number(check.a, 2 * axis + 1)
        %with_shadows(axis ? "ld d,a" : "ld b,a")
    %end
        push bc
        push de
    %if check.same_box
        jp @skip{id}
    %else
        ld de,{check.b.group}_frame+{check.b.slots - 1}
        ld bc,{check.b.group}_x+{check.b.slots - 1}
    %end
@inner{id}:
    %skip_unless_boxed(check.b, "@skip{id}")
    %for axis = 0 .. 1
        %load_position(check.b, axis)
        %add_number(check.b, 2 * axis)
        %with_shadows(axis ? "cp d" : "cp b")
        jr nc,@skip{loop}
        %add_number(check.b, 2 * axis + 1)
        %with_shadows(axis ? "cp e" : "cp c")
        jr c,@skip{loop}
    %end
        ld a,(plain_slot)
    %if check.same_group && !check.same_box
        cp e
        jr z,@skip{id}
    %end
        push hl
        ld hl,plain_count+{check.index}
        inc (hl)
        ld l,(hl)
        ld h,high (plain_a+255)
        sub low {check.a.group}_frame
        ld (hl),a
        inc h
        ld a,e
        sub low {check.b.group}_frame
        ld (hl),a
        pop hl
@skip{id}:
    %next_slot(check.b, "@inner{id}")
        pop de
        pop bc
@next{id}:
    %next_slot(check.a, "@outer{id}")
%end
        ret
