%# SPDX-License-Identifier: 0BSD
%# The only way to a slot's fields. `g` is a group (sdk/routines/slots.h), and `body` a body (body.h).
%# `cursor` is "bc" after %enter_slot, or "ix" where IX points at the slot's record. With "bc", each macro may change
%# HL and the carry. `none` is a label, or "" to return; either way the flags mean nothing.
%include "../slots.inc"

%# A routine on one slot has an entry for each cursor: NAME, and NAME_ix in a group that is by_address.
%define cursors(g) = g.by_address ? ["bc", "ix"] : ["bc"]
%define entry_suffix(cursor) = cursor == "ix" ? "_ix" : ""
%define slot_argument(cursor) = cursor == "ix" ? "IX  the slot's record" : "A  slot"

%# HL = BC * factor.
%macro multiply(factor)
    %if factor == 1
    ld h,b
    ld l,c
    %else
        %multiply(factor / 2)
    add hl,hl
        %if factor & 1
    add hl,bc
        %end
    %end
%end

%# Turns the slot's number in A into BC, the offset of its fields. HL is lost, unless g.stride is 1.
%macro enter_slot(g)
    %if g.slots > 1
    ld c,a                      ; BC: the offset of the slot's fields
    ld b,0
    %end
    %if g.stride > 1
        %multiply(g.stride)
    ld b,h
    ld c,l
    %end
%end

%# Makes field_operand() reach the field.
%define field_operand(field, cursor) = cursor == "ix" ? "(ix{field.offset})" : "(hl)"
%macro point_at(g, field, cursor)
    %if cursor == "ix"
    %elif field.stride != g.stride
        %multiply(field.stride)
    push de
    ld de,{field.at}
    add hl,de
    pop de
    %else
    ld hl,{field.at}
        %if g.slots > 1
    add hl,bc
        %end
    %end
%end

%macro load_field(register, g, field, cursor)
    %if register == "a" && g.slots == 1 && cursor != "ix"
    ld a,({field.at})
    %else
        %point_at(g, field, cursor)
    ld {register},{field_operand(field, cursor)}
    %end
%end

%# `register` is A, D, E or a number.
%macro store_field(register, g, field, cursor)
    %if "{register}" == "a" && g.slots == 1 && cursor != "ix"
    ld ({field.at}),a
    %else
        %point_at(g, field, cursor)
    ld {field_operand(field, cursor)},{register}
    %end
%end

%# HL = the whole pixels of the position on axis `i`. A is lost.
%macro load_position(g, i, cursor)
    %if !g.world
        %load_field("l", g, g.low[i], cursor)
    ld h,0
    %elif cursor == "ix" && g.fraction != 4
        %load_field("l", g, g.low[i], cursor)
        %load_field("h", g, g.high[i], cursor)
    %else
        %load_field("a", g, g.low[i], cursor)
        %load_field("h", g, g.high[i], cursor)
        %for bit = 1 .. g.fraction == 4 ? 4 : 0
    srl h{bit == 1 ? " ; drop its sixteenths" : ""}
    rra
        %end
    ld l,a
    %end
%end

%# Stores DE as the whole pixels of that position. A 12.4 position keeps its fraction, and A and DE are lost.
%macro store_position(g, i, cursor)
    %if g.fraction == 4
    ex de,hl
        %repeat("add hl,hl", 4)
    ex de,hl
        %load_field("a", g, g.low[i], cursor)
    and 15
    or e
    ld e,a
    %end
    %store_field("e", g, g.low[i], cursor)
    %if g.world
        %store_field("d", g, g.high[i], cursor)
    %end
%end

%# Clears the bits that do not count of the field that is in A.
%macro mask_field(field)
    %if field.mask < 255
        %name_mask(field)
    and HK_{field.upper}_MASK
    %end
%end

%# A = the bits of the field that count. Sets Z if they are 0.
%macro test_masked(g, field, cursor)
    %load_field("a", g, field, cursor)
    %mask_field(field)
    %repeat("or a", field.mask == 255)
%end

%# Goes to `none` if the byte that tells an empty slot says so. Otherwise A has the bits of it that count.
%macro leave_if_empty(g, cursor, none)
    %set field = liveness_field(g)
    %if g.empty & field.mask
        %load_field("a", g, field, cursor)
        %mask_field(field)
        %name_empty(g)
    cp HK_{g.upper}_EMPTY_BITS
    %else
        %test_masked(g, field, cursor)
    %end
    %leave("z", none)
%end

%# Goes to `none` if the group's live byte says that the slot is empty.
%macro check_live(g, cursor, none)
    %if g.live
        %leave_if_empty(g, cursor, none)
    %end
%end

%macro look_up_shape(body, cursor, none)
    %set g = body.group
    %set count = len(body.facing[0].shapes)
    %table("{g.name}_shapes", body.facing[0].shapes + (g.facing ? body.facing[1].shapes : []), "by frame byte: its row in the tables of boxes, or 255" + (g.facing ? "; then facing left" : ""))
    %name_shape_bytes(body)
    %if count <= g.frame_mask
    cp HK_{g.upper}_SHAPE_BYTES
        %leave("nc", none)
    %end
    %if g.facing
    push de
    ld e,a
    ld d,0
        %test_masked(g, g.facing, cursor)
    ld hl,{g.name}_shapes
    jr z,@right{id}
    ld hl,{g.name}_shapes+HK_{g.upper}_SHAPE_BYTES
@right{id}:
    add hl,de
    pop de
    %else
        %index("{g.name}_shapes")
    %end
    ld a,(hl)                   ; from its frame byte to its shape
    cp 255
    %leave("z", none)
%end

%# Points HL at the word of the masked frame byte A in an %address_table. Left-facing rows follow the others. A is lost.
%macro index_frames(g, table, cursor)
    %if !g.facing && g.frame_bytes <= 128
    add a,a
        %index(table)
    %else
    push de
    ld e,a
    ld d,0
        %if g.facing
            %test_masked(g, g.facing, cursor)
            %name_frame_bytes(g)
    ld hl,{table}+2*HK_{g.upper}_FRAME_BYTES
    jr nz,@left{id}
        %end
    ld hl,{table}
        %if g.facing
@left{id}:
        %end
        %repeat("add hl,de", 2)
    pop de
    %end
%end

%# A = the slot's shape, or it goes to `none` if the slot is empty. HL is lost.
%macro load_shape(body, cursor, none)
    %set g = body.group
    %check_live(g, cursor, none)
    %if body.shapes == 1 && !body.may_be_empty
    xor a
    %elif body.may_be_empty && !body.looked_up
        %leave_if_empty(g, cursor, none)
    %else
        %load_field("a", g, g.frame, cursor)
        %mask_field(g.frame)
    %end
    %if body.looked_up
        %look_up_shape(body, cursor, none)
    %end
%end

%# HL = table + 4 * A, for a table with a row for each of the body's shapes.
%macro index_rows(body, table)
    %if body.shapes <= 64
        %repeat("add a,a", 2)
        %index(table)
    %else
    push de
    ld l,a
    ld h,0
        %repeat("add hl,hl", 2)
    ld de,{table}
    add hl,de
    pop de
    %end
%end

%# Goes to `none` if the slot is empty or its frame lacks the box. Unless the body is uniform, it points HL at the box:
%# the offset plus 128 and the size less one on x, then the same on y. A is lost.
%macro find_box(body, cursor, none)
    %if body.uniform && !body.may_be_empty && !body.some_lack
        %check_live(body.group, cursor, none)
    %else
        %load_shape(body, cursor, none)
    %end
    %if !body.uniform || body.some_lack
        %set boxes = []
        %for shape = 0 .. body.shapes - 1
            %set boxes = boxes + [body.along[0].from[shape], body.along[0].span[shape], body.along[1].from[shape], body.along[1].span[shape]]
        %end
        %table("{body.name}_boxes", boxes, "by shape: left offset plus 128, width less one (255: no box), the same for y")
        %index_rows(body, "{body.name}_boxes")
    %end
    %if body.some_lack
    inc hl                      ; does its frame lack the box?
    bit 7,(hl)
    dec hl
        %leave("nz", none)
    %end
%end

%# A = a register times `factor`, modulo 256.
%macro multiply_byte(register, factor)
    %if factor > 1
        %multiply_byte(register, factor / 2)
    add a,a
        %if factor & 1
    add a,{register}
        %end
    %elif register != "a"
    ld a,{register}
    %end
%end

%# Points HL at a field of the slot whose number is in `register`, with no %enter_slot. Only A is lost.
%macro point_by_number(g, field, register)
    %if g.slots == 1
    ld hl,{field.at}
    %elif (g.slots - 1) * field.stride < 256
        %multiply_byte(register, field.stride)
        %index(field.at)
    %else
    push bc
    ld c,{register}
    ld b,0
        %multiply(field.stride)
    ld bc,{field.at}
    add hl,bc
    pop bc
    %end
%end

%# A = the 256ths of a pixel in the position on axis `i`. A 12.4 position has the last four bits of them in `sub`.
%macro load_fraction(g, i, cursor)
    %if g.fraction == 4
        %load_field("a", g, g.low[i], cursor)
        %repeat("add a,a", 4)
        %point_at(g, g.sub[i], cursor)
    xor {field_operand(g.sub[i], cursor)}
    and $F0
    xor {field_operand(g.sub[i], cursor)}
    %else
        %load_field("a", g, g.sub[i], cursor)
    %end
%end

%# The other way. A is lost.
%macro store_fraction(g, i, cursor)
    %store_field("a", g, g.sub[i], cursor)
    %if g.fraction == 4
        %repeat("rrca", 4)
        %point_at(g, g.low[i], cursor)
    xor {field_operand(g.low[i], cursor)}
    and $0F
    xor {field_operand(g.low[i], cursor)}
    ld {field_operand(g.low[i], cursor)},a
    %end
%end
