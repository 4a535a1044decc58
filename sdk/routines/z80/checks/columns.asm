%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the columns. A link is twice the row's slot, plus 2; or 0 for none.
%include "meeting.inc"
%scratch("checks", "hk_heads", m.columns + m.reads - 1, "ram", "by column: a link to its first row")
%scratch("checks", "hk_links", 2 * m.row.group.slots, "ram", "by row: its position down, and a link to the next in its column")

%macro point_at_column(m)
    %repeat("rrca", m.shift)
    %with_number("and ", m.upper + "_LAST_COLUMN", m.columns - 1, "columns repeat after this one")
    %index("hk_heads")
%end

%macro insert_row(m, slot)
    %set g = m.row.group
    %if g.empty >= 0
    ld a,({slot_byte(liveness_field(g), slot)})
        %jump_on_liveness(m.row, 0, "@inserted{slot}")
    %end
    ld a,({slot_byte(filter_field(g, 0), slot)})
    ld b,{2 * slot + 2}
    call @link
    ld a,({slot_byte(filter_field(g, 1), slot)})
    ld l,a
    ld (hk_links+{2 * slot}),hl
@inserted{slot}:
%end

%macro insert_in_a_loop(m)
    %open_slot(m.row, -1, "live", "@inserted", "_row")
    ld a,(hk_probe_slot)
    inc a
    add a,a
    ld b,a
    ld a,c
    call @link
    ld d,h
    ld a,b
    %index("hk_links-2")
    ld (hl),e
    inc hl
    ld (hl),d
@inserted:
    %close_slot(m.row, -1, 0, "_row")
%end

%name_filters(m, "row", "probe")
%frame_entries(m, "jp")

%explain_columns(m)
{m.name}:
%start_ration(m)
    ld hl,0                     ; empties the columns
%for column = 0 .. m.columns - 1 step 2
    ld (hk_heads+{column}),hl
%end
; Puts each row that is in use at the head of its column.
%for slot in slots_of(m.row, 0, 32)
    %if slot < 0
        %insert_in_a_loop(m)
    %else
        %insert_row(m, slot)
    %end
%end
; The first columns come again after the last, since positions wrap.
%for column = 0 .. m.reads - 2
    ld a,(hk_heads+{column})
    ld (hk_heads+{m.columns + column}),a
%end
; Takes each probe that has a box.
%for slot in slots_of(m.probe, 0, m.probe.plain ? 32 : 16)
    %open_slot(m.probe, slot, probe_state(m), "@probed{id}", id)
    %load_number(slot)
    call @probe
@probed{id}:
    %close_slot(m.probe, slot, 0, id)
%end
    ret
; Makes link B the head of the column of position A, and gives the old head in H.
@link:
%point_at_column(m)
    ld a,(hl)
    ld (hl),b
    ld h,a
    ret
; Slot L is the probe: at C, E with shape A.
@probe:
%note_probe(m)
    ld d,{window_of(m, 1)}
%make_key(m, 1, "e")
%make_key(m, 0, "c")
%point_at_column(m)
    xor a
%for n = 1 .. m.reads
    or (hl)
    %if n < m.reads
    inc hl
    call nz,@column
    %end
%end
    ret z
; Walks the rows from link A on, and leaves A at 0.
@column:
    push hl
@walk:
%index("hk_links-2")
    ld a,(hl)                   ; is this row near down?
    sub e
    cp d
    call c,@close
    inc hl
    ld a,(hl)
    or a
    jp nz,@walk                 ; a probe's columns have [[loop {m.share}]] rows each, on average
    pop hl
    ret
@close:
    ld a,l                      ; its address tells its slot
    sub low (hk_links)
    rrca
    ld b,a
%candidate_routine(m, "sub c", "e", [], [])
%near_routine(m)
