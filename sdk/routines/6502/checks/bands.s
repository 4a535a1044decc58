%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the bands. describe_method.c says how they are laid out.
%include "meeting.inc"

%define bands_of(i) = i ? "hk_band_lines" : "hk_band_columns"
%define last_band(m, shift) = min((255 + shift) / m.width, m.last_band)

%macro sample_for_crowd(m)
; If the first slots of one group are each close to their counterpart in the other, most pairs will be.
    clc
    %for slot = 0 .. 2
        %for i = 0 .. 1
    lda {slot_byte(m.probe.group.low[i], slot)}
    sbc {slot_byte(m.row.group.low[i], slot)}
    adc #{m.upper}_CLOSE
    cmp #2*{m.upper}_CLOSE
    bcs @spread_out
        %end
    %end
    %if m.row.group.empty >= 0
    lda {slot_byte(liveness_field(m.row.group), 2)} ; slots that were never used all lie in one place
        %jump_on_liveness(m.row, 0, "@spread_out")
    %end
    jmp {m.name}_crowd          ; [[loop 1]] time: it does not come back
@spread_out:
%end

%macro band_at(m, field, slot, shift)
    ldy {slot_byte(field, slot)}
    ldx {m.band_of}{shift ? "+{shift}" : ""},y
%end

%# The first row to be marked finds the bands clear, and bit 0 can be set by counting.
%macro mark_row(m, slot)
    %set g = m.row.group
    %set is_first = slot == g.slots - 1
    %if g.empty >= 0
    lda {slot_byte(liveness_field(g), slot)}
        %jump_on_liveness(m.row, 0, "@marked{slot}")
    %end
    %if is_first
    lda #{1 << slot:x}
    %end
    %for i = 0 .. 1
        %band_at(m, g.low[i], slot, i ? m.shift[1] : 0)
        %for band = i ? m.three[1] : m.one[0] .. i ? m.three[1] + 2 : m.one[0]
            %if is_first
    sta {bands_of(i)}+{band},x
            %elif slot == 0
    inc {bands_of(i)}+{band},x
            %else
    lda {bands_of(i)}+{band},x
    ora #{1 << slot:x}
    sta {bands_of(i)}+{band},x
            %end
        %end
    %end
@marked{slot}:
%end

%macro look_up_probe(m, slot)
    %band_at(m, m.probe.group.low[0], slot, m.shift[0])
    %for band = 0 .. 2
    {band ? "ora" : "lda"} hk_band_columns+{m.three[0] + band},x
    %end
    %band_at(m, m.probe.group.low[1], slot, 0)
    and hk_band_lines+{m.one[1]},x
    beq @probed{slot}
    ldy #{slot}
    jsr {m.name}_candidates
@probed{slot}:
%end

%for i = 0 .. 1
    %scratch("checks", bands_of(i), max(m.three[i] + 2 + last_band(m, m.shift[i]), m.one[i] + last_band(m, 0)) + 1, "ram", "by band {axes[i]}: a bit for each row that is there")
%end
%name_filters(m)
{m.upper}_CLOSE = {max(m.window) * 13 / 8}    ; pixels between slots that are close
%frame_entries(m)

; The bands. The screen is cut into columns and lines of {m.width} pixels. Each slot of {m.row.group.name} is a row,
; and sets its bit in its column, and in the lines that it can reach. Each slot of {m.probe.group.name} is a probe. The
; columns that it can reach, ANDed with its line, give a byte of candidates, and only those have their boxes looked at.
{m.name}:
%start_ration(m)
%sample_for_crowd(m)
    lda #0                      ; clears the bands that are read
%for band = m.three[0] .. m.three[0] + 2 + last_band(m, m.shift[0])
    sta hk_band_columns+{band}
%end
%for band = m.one[1] .. m.one[1] + last_band(m, 0)
    sta hk_band_lines+{band}
%end
; Marks each row.
%for slot = m.row.group.slots - 1 .. 0 step -1
    %mark_row(m, slot)
%end
; Looks each probe up.
%for slot = m.probe.group.slots - 1 .. 0 step -1
    %look_up_probe(m, slot)
%end
    rts

; Settles the lowest of several candidates, and goes round again with the rest.
{m.name}_several:
    dec hk_ration
    jeq {m.name}_give_up        ; [[loop 1]] time: it does not come back
    stx hk_key                  ; the bands have no keys, so those bytes keep the bits and the probe
    and #7
    tax
    sty hk_key+1
    jsr {m.name}_near
    ldy hk_key+1
    ldx hk_key
    dex
    txa
    and hk_key
    tax
    lda {m.lowest_bit},x
    bmi {m.name}_several        ; [[loop {m.row.group.slots - 1}]] rows
    jmp {m.name}_lowest
; Probe Y has the candidates whose bits are set in A.
{m.name}_candidates:
    tax
    lda {m.lowest_bit},x
    bmi {m.name}_several
{m.name}_lowest:
    tax
%near_routine(m, 0)
