%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the columns.
%include "meeting.inc"
%scratch("checks", "hk_heads", m.columns + m.reads - 1, "ram", "by column: its first row, or 255")
%scratch("checks", "hk_links", m.row.group.slots, "ram", "by row: the next in its column, or 255")

%macro column_to_y(m)
    %repeat("lsr a", m.shift)
    %if m.columns << m.shift < 256
        %with_number("and #", m.upper + "_LAST_COLUMN", m.columns - 1, "columns repeat after this one")
    %end
    tay
%end

%macro walk_column(m, n)
    %set down = filter_field(m.row.group, 1)
    ldx hk_heads+{n},y
    bmi @walked{n}
@walk{n}:
    lda hk_key+1                ; is this row near down?
    %with_slot("sbc", m.row.group, down)
    cmp #{window_of(m, 1)}
    bcs @far{n}
    jsr {m.name}_near
@far{n}:
    lda hk_links,x
    tax
    bpl @walk{n}                ; a probe's columns have [[loop {m.share}]] rows each, on average
    %if down.stride > 1 && n < m.reads - 1
    ldy hk_key
    %end
@walked{n}:
%end

%set rows = m.row.group
%name_filters(m, "probe", "row")
%frame_entries(m, "jmp")

%explain_columns(m)
{m.name}:
%start_ration(m)
    lda #255                    ; empties the columns
%for column = 0 .. m.columns - 1
    sta hk_heads+{column}
%end
    ldx #{rows.upper}_SLOTS-1
@insert:
%if rows.empty >= 0
    %with_slot("lda", rows, liveness_field(rows))
    %jump_on_liveness(m.row, 0, "@inserted")
%end
%if rows.empty >= 0 && rows.stride > 1
    lda {filter_field(rows, 0).at},y
%else
    %with_slot("lda", rows, filter_field(rows, 0))
%end
%column_to_y(m)
    lda hk_heads,y              ; puts the row at the head of its column
    sta hk_links,x
    txa
    sta hk_heads,y
@inserted:
    dex
    bpl @insert                 ; [[loop {rows.slots}]] rows
; The first columns come again after the last, since positions wrap.
%for column = 0 .. m.reads - 2
    lda hk_heads+{column}
    sta hk_heads+{m.columns + column}
%end
; Takes each probe that has a box, and walks its columns.
    ldx #{m.probe.group.upper}_SLOTS-1
@probe:
%take_probe(m, "@skipped")
%load_key(m, 1, lead_of(m, 1))
    sta hk_key+1
%load_key(m, 0, "<({lead_of(m, 0)}+257-{window_of(m, 0)})")
%column_to_y(m)
    sty hk_key                  ; the first column that it can reach
    sec
%for n = 0 .. m.reads - 1
    %walk_column(m, n)
%end
%next_probe(m, "@probe")
    rts
%near_routine(m, 0)
