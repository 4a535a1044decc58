%# SPDX-License-Identifier: 0BSD
%# The parts that a mover's entry points are made of.
%include "stroll.inc"
%define cursor_of(g) = g.by_address ? "ix" : "bc"

%# The end of an entry point's header, and its start: `prologue` lists instructions that keep its other arguments. A
%# group that is by_address also gets NAME_ix.
%macro start(mover, name, prologue, kind)
    %set g = mover.body.group
    %set numbered = mover.remembers || mover.solid_count
    %moving_entry(mover, name, kind)
    %if numbered
    ld (hk_slot),a
    %end
    %for instruction in prologue
    {instruction}
    %end
    %enter_slot(g)
    %if g.by_address
    push ix
    ld ix,{g.record}
        %if g.slots > 1
    add ix,bc
        %end
    call {name}_record
    pop ix
    ret

; The same for the slot whose record is at IX.
        %moving_entry(mover, "{name}_ix", kind)
        %for instruction in prologue
    {instruction}
        %end
        %if numbered
    call {mover.label}_number
        %end
{name}_record:
    %end
%end

%# Goes to `none` if the slot has no box. Otherwise it sets the edges of a box that varies.
%macro enter(mover, none)
    %set body = mover.body
    %set cursor = cursor_of(body.group)
    %if body.uniform
        %find_box(body, cursor, none)
    %else
        %set edges = []
        %for shape = 0 .. body.shapes - 1
            %for edge in [0, 2, 1, 3]
                %set edges = edges + [body.along[0].size[shape] ? mover.edges[edge].values[shape] : 255]
            %end
        %end
        %table("{body.name}_edges", edges, "by shape: its left, right, top and bottom in the hull; 255 for no box")
    ; Its frame's box, in the hull.
        %load_shape(body, cursor, none)
        %index_rows(body, "{body.name}_edges")
        %for i = 0 .. 1
    ld e,(hl)
    inc hl
    ld d,(hl)
    ld ({of(i, "FIRST")}),de
            %if i == 0
    inc hl
            %end
        %end
        %if body.some_lack
    inc e
            %leave("z", none)
        %end
    %end
%end

%macro call_shared(mover, routine)
    %repeat("push bc", needs_cursor(mover.body.group, cursor_of(mover.body.group)))
    call {routine}
    %repeat("pop bc", needs_cursor(mover.body.group, cursor_of(mover.body.group)))
%end

%# The rest of an entry point that only asks. `none` is the instruction that answers for a slot without the box.
%macro query(mover, routine, none)
    %enter(mover, "@none")
    call {mover.label}_load
    call {routine}
    ret
    %if may_lack_box(mover.body)
@none:
    {none}
    ret
    %end
%end

%# Sets HK_WANTED and HK_HEADING from the slot's speed on axis `i`, and adds the fractions.
%macro take_speed(g, i)
    %set cursor = cursor_of(g)
    ; The whole pixels to go {i ? "down" : "across"}{g.fraction ? ", once the fractions are added" : ""}, and the speed's sign.
    %load_field("d", g, g.speed_whole[i], cursor)
    %if g.fraction
        %load_field("e", g, g.speed_sub[i], cursor)
        %if g.fraction == 4
            %load_fraction(g, i, cursor)
    add a,e
    push af
            %store_fraction(g, i, cursor)
    pop af
        %else
            %point_at(g, g.sub[i], cursor)
    ld a,e
    add a,{field_operand(g.sub[i], cursor)}
    ld {field_operand(g.sub[i], cursor)},a
        %end
    ld a,d
    adc a,0
    ld l,a
    xor a                       ; the heading is not 0 if either part of the speed is not
    cp e
    rla
    or d
    ld h,a
    %else
    ld l,d
    ld h,d
    %end
    ld ({of(i, "WANTED")}),hl
%end

%macro start_step(mover)
    xor a
    ld (hk_sides),a
    %if motion.riders
    dec a                       ; HK_NO_SOLID
    ld (hk_solid),a
    %end
    %enter(mover, "@done")
    %take_speed(mover.body.group, 0)
    %take_speed(mover.body.group, 1)
%end

%macro finish(mover)
    %set g = mover.body.group
@done:
    ld a,(hk_sides)
    %if mover.kind == "step" && g.fraction
    ld e,a                      ; a step that met something is flush, with no fraction left on that axis
        %for i = 0 .. 1
    and {i ? "HK_TOUCH_TOP | HK_TOUCH_BOTTOM" : "HK_TOUCH_LEFT | HK_TOUCH_RIGHT"}
    jr z,@loose_{axes[i]}
    xor a
            %store_fraction(g, i, cursor_of(g))
@loose_{axes[i]}:
    ld a,e
        %end
    %end
    ret
%end

%macro run_engine(mover, engine)
    call {mover.label}_load     ; the slow way, which serves every case
    %if mover.kind == "step" && mover.solid_count
        %call_shared(mover, "{mover.label}_track")
    %end
    %call_shared(mover, engine)
    call {mover.label}_store
%end

%# Points HL at this slot's byte of a table with `each` bytes for a slot.
%macro own_bytes(g, table, each)
    %if g.slots == 1
    ld hl,{table}
    %elif each > 1
    ld a,(hk_slot)
    ld c,a
    ld b,0
        %multiply(each)
    ld bc,{table}
    add hl,bc
    %else
    ld a,(hk_slot)
        %index(table)
    %end
%end
