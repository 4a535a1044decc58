%# SPDX-License-Identifier: 0BSD
%# What both CPUs' slots.inc share. `g` is a group (slots.h), and `body` a body (body.h).

%# The address of a field of a slot that is known at export.
%define slot_byte(field, slot) = slot ? "{field.at}+{slot * field.stride}" : field.at

%# Whether a slot can be without the box, so that %find_box may go to its `none`.
%define may_lack_box(body) = body.may_be_empty || body.some_lack || body.group.live

%# The byte by which slots are first compared: that of whole pixels, or in 12.4 the high one.
%define filter_field(g, i) = g.fraction == 4 ? g.high[i] : g.low[i]

%# The byte that tells an empty slot, and the bits of it that count.
%define liveness_field(g) = g.live ? g.live : g.frame
%define liveness_mask(g) = g.live ? g.live_mask : g.frame_mask

%# Each of these names a number for the line that follows it.

%macro name_mask(field)
    %number("HK_{field.upper}_MASK", field.mask, "the bits of that byte that count")
%end

%macro name_empty(g)
    %number("HK_{g.upper}_EMPTY_BITS", g.empty & liveness_mask(g), "those of an empty slot's {g.live ? "live" : "frame"} byte that count")
%end

%macro name_frame_bytes(g)
    %number("HK_{g.upper}_FRAME_BYTES", g.frame_bytes, "the frame bytes from this on are no frames")
%end

%macro name_shape_bytes(body)
    %number("HK_{body.group.upper}_SHAPE_BYTES", len(body.facing[0].shapes), "the frame bytes from this on have no boxes")
%end

%macro name_last_page(g)
    %number("HK_{g.upper}_LAST_PAGE", g.last >> 8, "the high byte of its field's last pixel")
%end

%# Where all the frames that have the box agree on axis `i`.
%define has_one_first(body, i) = body.along[i].first_least == body.along[i].first_most
%define has_one_size(body, i) = body.along[i].size_least == body.along[i].size_most
%define offset_name(body, i) = "HK_{body.upper}_OFFSET_{upper(axes[i])}"
%define span_name(body, i) = "HK_{body.upper}_SPAN_{upper(axes[i])}"
%macro name_box(body, i)
    %if has_one_first(body, i)
        %number(offset_name(body, i), body.along[i].first_least + 128, "its {i ? "top" : "left"} edge from the origin, plus 128")
    %end
    %if has_one_size(body, i)
        %number(span_name(body, i), body.along[i].size_least - 1, "its {i ? "height" : "width"} less one")
    %end
%end
