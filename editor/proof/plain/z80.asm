%# Every check as a good game would write it by hand: a loop that skips empty slots and leaves early on x. It is wrong
%# at the field's edges. plain_loop.c sets `checks`.
%#
%# Like such a game, it starts each array and table on a page. L is the slot, and H steps from its frame to its x and its
%# y. DE is at its box. C and B are the outer box's first pixel across and the one after its last, and their shadows the
%# same down.

%macro skip_unless_boxed(side, skip)
    %if side.may_be_empty || side.frames > 1
    ld a,(hl)
    add a,a
    %end
    %if side.may_be_empty
    jrx c,{skip}
    %end
    %if side.frames > 1
    ld e,a
    %end
    %if side.sometimes_lacks_box
    ld a,(de)
    cp {no_box}
    jrx z,{skip}
    %end
%end

%# A = the box's first pixel on an axis. H goes on to that position.
%macro load_first(side, axis)
    inc h
    %if side.frames == 1
    ld a,(hl)
    add a,{side.boxes[2 * axis] & 255}
    %else
        %if axis
    dec e
    set 7,e
        %end
        %if axis || !side.sometimes_lacks_box
    ld a,(de)
        %end
    add a,(hl)
    %end
%end

%# Then its last.
%macro load_last(side, axis)
    %if side.frames == 1
    add a,{side.boxes[2 * axis + 1]}
    %else
    inc e
    ld a,(de)
    add a,(hl)
    %end
%end

%macro start_side(side)
    %if side.frames > 1
    ld d,high {side.table}
    %end
%end

%# Those of a lone slot whose box never varies.
%macro note_edges(side, axis)
    ld a,(plain_slots+{(side.page + 1 + axis) * 256})
    add a,{side.boxes[2 * axis] & 255}
    ld c,a
    add a,{side.boxes[2 * axis + 1] + 1}
    ld b,a
%end

plain_frame:
    xor a
%for check in checks
    ld (plain_count+{check.index}),a
%end
%for check in checks
    %set outer = check.a.slots > 1
    %set late = !outer && check.a.frames == 1 && !check.a.may_be_empty
    %if late
        %note_edges(check.a, 0)
    %else
    ld hl,plain_slots+{check.a.page * 256 + check.a.slots - 1}
        %start_side(check.a)
@outer{id}:
        %skip_unless_boxed(check.a, "@next{id}")
        %load_first(check.a, 0)
    ld c,a
        %load_last(check.a, 0)
    ld b,a
    inc b
        %load_first(check.a, 1)
    exx
    ld c,a
    exx
        %load_last(check.a, 1)
    exx
    ld b,a
    inc b
    exx
    %end
    %if outer
    ld a,l
    ld (plain_slot),a
    %end
    %start_side(check.b)
    %if check.same_box
    jr @missed_down{id}
    %else
    ld hl,plain_slots+{check.b.page * 256 + check.b.slots - 1}
    %end
@inner{id}:
    %skip_unless_boxed(check.b, "@skip{id}")
    %load_first(check.b, 0)
    cp b
    jr nc,@missed{id}
    %load_last(check.b, 0)
    cp c
    jr c,@missed{id}
    %if late
    exx
        %note_edges(check.a, 1)
    exx
    %end
    %load_first(check.b, 1)
    exx
    cp b
    exx
    jr nc,@missed_down{id}
    %load_last(check.b, 1)
    exx
    cp c
    exx
    jr c,@missed_down{id}
    ld a,{outer ? "(plain_slot)" : 0}
    %if check.same_group && !check.same_box
    cp l
    jr z,@missed_down{id}
    %end
    push hl
    ld e,l
    ld hl,plain_count+{check.index}
    inc (hl)
    ld l,(hl)
    ld h,high (plain_a+255)
    ld (hl),a
    inc h
    ld (hl),e
    pop hl
@missed_down{id}:
    dec h
@missed{id}:
    dec h
@skip{id}:
    dec l
    jp p,@inner{id}
    %if outer
    ld a,(plain_slot)
    ld l,a
    ld h,high (plain_slots+{check.a.page * 256})
        %start_side(check.a)
    %end
@next{id}:
    %if outer
    dec l
    jp p,@outer{id}
    %end
%end
    ret
