%# Every check as a good game would write it by hand: a loop that skips empty slots and leaves early on x. It is wrong
%# at the field's edges. plain_loop.c sets `checks`.
%#
%# Like such a game, it keeps its arrays in one page and its tables in another, and so steps only low bytes. HL is at a
%# slot's frame and DE at its x. The shadow HL is at its box, and the shadow BC and DE have the outer slot's edges.

%macro start_walk(side)
    ld hl,{side.group}_frame+{side.slots - 1}
    ld de,{side.group}_x+{side.slots - 1}
    ld b,{side.slots}
%end

%macro walk_on(again)
    dec l
    dec e
    djnzx {again}
%end

%# Goes on in the shadow registers, with the slot's x in A.
%macro skip_unless_boxed(side, skip, shadow_skip)
    %if side.may_be_empty || side.frames > 1
    ld a,(hl)
    add a,a
    jrx c,{skip}
    %end
    %if side.frames > 1
    exx
    add a,a
    add a,low {side.table}
    ld l,a
        %if side.sometimes_lacks_box
    ld a,(hl)
    cp {no_box}
    jrx z,{shadow_skip}
        %end
    exx
    %end
    ld a,(de)
    exx
%end

%macro load_y(side)
    exx
    ld c,e
    ld a,e
    add a,low ({side.group}_y-{side.group}_x)
    ld e,a
    ld a,(de)
    ld e,c
    exx
%end

%# Adds number `n` of the frame's box to A: its x, w, y or h, in that order.
%macro add_number(side, n)
    %if n == 2
        %load_y(side)
    %end
    %if side.frames > 1 && n > 0
    inc l
    %end
    add a,{side.frames > 1 ? "(hl)" : side.boxes[n] & 255}
%end

plain_frame:
    ld h,high {checks[0].a.table}
    exx
%for check in checks
    %set loop = id
    xor a
    ld (plain_count+{check.index}),a
    %start_walk(check.a)
@outer{id}:
    %skip_unless_boxed(check.a, "@next{id}", "@lacks{id}")
    %for axis = 0 .. 1
        %add_number(check.a, 2 * axis)
    ld {axis ? "e" : "c"},a
    inc {axis ? "e" : "c"}
        %add_number(check.a, 2 * axis + 1)
    ld {axis ? "d" : "b"},a
    %end
    exx
    ld a,b
    ld (plain_slot),a
    push bc
    push de
    push hl
    %if check.same_box
    jp @skip{id}
    %else
        %start_walk(check.b)
    %end
@inner{id}:
    %skip_unless_boxed(check.b, "@skip{id}", "@miss{id}")
    %for axis = 0 .. 1
        %add_number(check.b, 2 * axis)
    cp {axis ? "d" : "b"}
    jr nc,@miss{loop}
        %add_number(check.b, 2 * axis + 1)
    cp {axis ? "e" : "c"}
    jr c,@miss{loop}
    %end
    exx
    ld a,(plain_slot)
    %if check.same_group && !check.same_box
    cp b
    jr z,@skip{id}
    %end
    push hl
    ld hl,plain_count+{check.index}
    inc (hl)
    ld l,(hl)
    ld h,high (plain_a+255)
    ld (hl),a
    inc h
    ld (hl),b
    pop hl
    exx
@miss{id}:
    exx
@skip{id}:
    %walk_on("@inner{id}")
    pop hl
    pop de
    pop bc
    %if check.a.sometimes_lacks_box
    exx
@lacks{id}:
    exx
    %end
@next{id}:
    %walk_on("@outer{id}")
%end
    ret
