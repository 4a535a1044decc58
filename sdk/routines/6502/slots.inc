%# SPDX-License-Identifier: 0BSD
%# The only way to a slot's fields. `g` is a group (sdk/routines/slots.h), and `body` a body (body.h).
%# `index` is the register, "x" or "y", that %enter_slot has prepared.
%include "../slots.inc"
%scratch("", "hk_kept_index", 1, "fast", "an index register, while it reaches a record")

%define other(index) = index == "x" ? "y" : "x"

%# Whether one instruction reaches the field, and its operand if so. Those that are not lie in records, while others
%# of the group's fields do not.
%define is_direct(g, field) = field.stride == g.stride
%define field_operand(g, field, index) = g.slots == 1 ? field.at : "{field.at},{index}"

%define strides_label(g, stride) = "hk_{g.slots}_times_{stride}"

%macro declare_strides(g, stride)
    %set offsets = []
    %for slot = 0 .. g.slots - 1
        %set offsets = offsets + [slot * stride]
    %end
    %table(strides_label(g, stride), offsets, "where each slot's record starts")
%end

%# Turns the slot's number in `index` into the index of its fields. A is lost, unless g.stride is 1.
%macro enter_slot(g, index)
    %if g.stride > 1
        %declare_strides(g, g.stride)
    lda {strides_label(g, g.stride)},{index} ; from the slot's number to its record
    ta{index}
    %end
%end

%# Any instruction that takes A and an indexed address. Of the flags, only carry is sure to be the instruction's.
%macro with_field(instruction, g, field, index)
    %if is_direct(g, field)
    {instruction} {field_operand(g, field, index)}
    %else
        %declare_strides(g, field.stride)
    st{other(index)} hk_kept_index
    ld{other(index)} {strides_label(g, field.stride)},{index}
    {instruction} {field.at},{other(index)}
    ld{other(index)} hk_kept_index
    %end
%end

%# A = the field, with N and Z set from it.
%macro load_field(g, field, index)
    %with_field("lda", g, field, index)
    %if !is_direct(g, field)
    ora #0
    %end
%end

%# Copies the whole pixels of the position on axis `i` to two addresses. `high` is "" for a screen group.
%macro load_position(g, i, index, low, high)
    %if g.fraction == 4
        %with_field("lda", g, g.high[i], index)
    sta {high}
        %with_field("lda", g, g.low[i], index)
        %for bit = 1 .. 4
    lsr {high}{bit == 1 ? " ; drop its sixteenths" : ""}
    ror a
        %end
    sta {low}
    %else
        %with_field("lda", g, g.low[i], index)
    sta {low}
        %if high != "" && g.world
            %with_field("lda", g, g.high[i], index)
    sta {high}
        %elif high != ""
    lda #0
    sta {high}
        %end
    %end
%end

%# The other way. A 12.4 position keeps its fraction, and `low` and `high` are lost.
%macro store_position(g, i, index, low, high)
    %if g.fraction == 4
        %with_field("lda", g, g.low[i], index)
        %repeat("asl a", 4)
        %for bit = 1 .. 4
    asl a
    rol {low}
    rol {high}
        %end
    %end
    lda {low}
    %with_field("sta", g, g.low[i], index)
    %if g.world
    lda {high}
        %with_field("sta", g, g.high[i], index)
    %end
%end

%# A = the bits of the field that count, with N and Z set from them.
%macro load_masked(g, field, index)
    %if field.mask == 255
        %load_field(g, field, index)
    %else
        %with_field("lda", g, field, index)
        %name_mask(field)
    and #HK_{field.upper}_MASK
    %end
%end

%# Goes to `none` if the group's live byte says that the slot is empty.
%macro check_live(g, index, none)
    %if g.live
        %load_masked(g, g.live, index)
        %if g.empty & g.live_mask
            %name_empty(g)
    cmp #HK_{g.upper}_EMPTY_BITS
        %end
    jeq {none} ; an empty slot
    %end
%end

%macro look_up_shape(body, index, none)
    %set g = body.group
    %set shape = other(index)
    %set count = len(body.facing[0].shapes)
    %table("{g.name}_shapes", body.facing[0].shapes, "by frame byte: its row in the tables of boxes, or 255")
    %if count <= g.frame_mask
        %name_shape_bytes(body)
    cp{shape} #HK_{g.upper}_SHAPE_BYTES
    jcs {none}
    %end
    %if g.facing
        %table("{g.name}_shapes_left", body.facing[1].shapes, "the same when it faces left")
        %load_masked(g, g.facing, index)
    beq @right{id}
    lda {g.name}_shapes_left,{shape}
    jmp @found{id}
@right{id}:
    %end
    lda {g.name}_shapes,{shape} ; from its frame byte to its shape
    %if g.facing
@found{id}:
    %end
    ta{shape}
    %if body.shapes <= 128
    jmi {none}
    %else
    cmp #255
    jeq {none}
    %end
%end

%# Loads the frame byte, without the bits that are masked off, into the other index register. A is lost.
%macro load_frame_byte(g, index)
    %if g.frame_mask == 255 && is_direct(g, g.frame)
    ld{other(index)} {field_operand(g, g.frame, index)}
    %else
        %with_field("lda", g, g.frame, index)
        %if g.frame_mask < 255
            %name_mask(g.frame)
    and #HK_{g.frame.upper}_MASK
        %end
    ta{other(index)}
    %end
%end

%# After that, copies the frame's address in an %address_table to `pointer`. Left-facing rows follow the others.
%macro point_by_frame(g, index, table, pointer)
    %if g.facing
        %name_frame_bytes(g)
        %load_masked(g, g.facing, index)
    beq @right{id}
    lda {table}_lo+HK_{g.upper}_FRAME_BYTES,{other(index)}
    sta {pointer}
    lda {table}_hi+HK_{g.upper}_FRAME_BYTES,{other(index)}
    jmp @found{id}
@right{id}:
    %end
    lda {table}_lo,{other(index)}
    sta {pointer}
    lda {table}_hi,{other(index)}
    %if g.facing
@found{id}:
    %end
    sta {pointer}+1
%end

%# Loads the slot's shape into the other index register, or goes to `none` if the slot is empty. A is lost.
%macro load_shape(body, index, none)
    %set g = body.group
    %set shape = other(index)
    %check_live(g, index, none)
    %if body.shapes == 1 && !body.may_be_empty
    ld{shape} #0
    %else
        %load_frame_byte(g, index)
    %end
    %if body.looked_up
        %look_up_shape(body, index, none)
    %elif body.may_be_empty && g.empty & g.frame_mask & 128 && body.shapes <= 128
    jmi {none} ; an empty slot
    %elif body.may_be_empty
        %name_empty(g)
    cp{shape} #HK_{g.upper}_EMPTY_BITS
    jeq {none}
    %end
%end

%# The same, but it also goes to `none` if the frame lacks the box. For a uniform body, the shape may not be loaded.
%macro find_box(body, index, none)
    %for i = 0 .. 1
        %name_box(body, i)
        %table("{body.name}_from_{axes[i]}", body.along[i].from, "by shape: the offset plus 128")
        %table("{body.name}_span_{axes[i]}", body.along[i].span, "the size less one; 255 for no box")
    %end
    %if body.uniform && !body.may_be_empty && !body.some_lack
        %check_live(body.group, index, none)
    %else
        %load_shape(body, index, none)
    %end
    %if body.some_lack
    lda {body.name}_span_x,{other(index)}
    jmi {none} ; its frame lacks the box
    %end
%end

%# After %find_box, the operands for the box's offset plus 128, and for its size less one. `shape` is the register.
%define box_from(body, i, shape) = has_one_first(body, i) ? "#" + offset_name(body, i) : "{body.name}_from_{axes[i]},{shape}"
%define box_span(body, i, shape) = has_one_size(body, i) ? "#" + span_name(body, i) : "{body.name}_span_{axes[i]},{shape}"

%# As %with_field, with the slot's number in X and no %enter_slot. Y is lost if the field is in a record.
%macro with_slot(instruction, g, field)
    %if field.stride == 1
    {instruction} {field_operand(g, field, "x")}
    %else
        %declare_strides(g, field.stride)
    ldy {strides_label(g, field.stride)},x
    {instruction} {field.at},y
    %end
%end

%# A = the 256ths of a pixel in the position on axis `i`. A 12.4 position has the last four bits of them in `sub`.
%macro load_fraction(g, i, index)
    %if g.fraction == 4
        %with_field("lda", g, g.low[i], index)
        %repeat("asl a", 4)
        %with_field("eor", g, g.sub[i], index)
    and #$F0
        %with_field("eor", g, g.sub[i], index)
    %else
        %with_field("lda", g, g.sub[i], index)
    %end
%end

%# The other way. It keeps the carry.
%macro store_fraction(g, i, index)
    %with_field("sta", g, g.sub[i], index)
    %if g.fraction == 4
    php
        %repeat("lsr a", 4)
        %with_field("eor", g, g.low[i], index)
    and #$0F
        %with_field("eor", g, g.low[i], index)
        %with_field("sta", g, g.low[i], index)
    plp
    %end
%end
