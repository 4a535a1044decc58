%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the bands. describe_method.c says how they are laid out.
%include "meeting.inc"

%define bands_of(i) = i ? "hk_band_lines" : "hk_band_columns"
%define last_band(m, shift) = min((255 + shift) / m.width, m.last_band)

%macro sample_for_crowd(m)
    %set probe = m.probe.group
    %set row = m.row.group
    %number("{m.upper}_CLOSE", max(m.window) * 13 / 8, "pixels between slots that are close")
; If the first three slots of one group are each close to their counterpart in the other, most pairs will be.
    ldx #2
    clc
@sample:
    %for i = 0 .. 1
        %with_slot("lda", probe, probe.low[i])
        %with_slot("sbc", row, row.low[i])
    adc #{m.upper}_CLOSE
    cmp #2*{m.upper}_CLOSE
    bcs @spread_out
    %end
    dex
    bpl @sample                 ; [[loop 3]] slots
    %if row.empty >= 0
    lda {slot_byte(liveness_field(row), 2)} ; slots that were never used all lie in one place
        %jump_on_liveness(m.row, 0, "@spread_out")
    %end
    %repeat("ldx #{probe.upper}_SLOTS-1", m.resumes)
    jmp {m.resumes ? m.checks[0].name + "_edges" : m.name + "_crowd"} ; [[loop 1]] time: it does not come back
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
; Sets the bit of row {slot} in its column, and in three lines.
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
; Looks probe {slot} up.
    %band_at(m, m.probe.group.low[0], slot, m.shift[0])
    %for band = 0 .. 2
    {band ? "ora" : "lda"} hk_band_columns+{m.three[0] + band},x
    %end
    %band_at(m, m.probe.group.low[1], slot, 0)
    and hk_band_lines+{m.one[1]},x ; the rows in its columns that reach its line
    beq @probed{slot}
    ldy #{slot}
    jsr {m.name}_candidates
@probed{slot}:
%end

%for i = 0 .. 1
    %scratch("checks", bands_of(i), max(m.three[i] + 2 + last_band(m, m.shift[i]), m.one[i] + last_band(m, 0)) + 1, "ram", "by band {axes[i]}: a bit for each row that is there")
%end
%name_filters(m, "probe", "row")
%frame_entries(m, "jmp")

; The bands. The screen is cut into columns and lines of {m.width} pixels. Each slot of {m.row.group.name} is a row,
; and sets its bit in its column, and in the lines that it can reach. Each slot of {m.probe.group.name} is a probe. The
; columns that it can reach, ANDed with its line, give a byte of candidates, and only those have their boxes looked at.
{m.name}:
%sample_for_crowd(m)
%start_ration(m)
    lda #0                      ; clears the bands that are read
%for band = m.three[0] .. m.three[0] + 2 + last_band(m, m.shift[0])
    sta hk_band_columns+{band}
%end
%for band = m.one[1] .. m.one[1] + last_band(m, 0)
    sta hk_band_lines+{band}
%end
%for slot = m.row.group.slots - 1 .. 0 step -1
    %mark_row(m, slot)
%end
%for slot = m.probe.group.slots - 1 .. 0 step -1
    %look_up_probe(m, slot)
%end
    rts

; Takes one of a probe's candidates to X, and leaves the bits of the rest in A.
%if m.row.group.slots > 6
{m.name}_high_bits:
    ldx #7                      ; the table has only six bits
    eor #$80
    bpl @taken                  ; bit 7 was set
    dex                         ; or else bit 6 was
    eor #$C0
@taken:
    clc
    beq {m.name}_near           ; it was the only one
    jmp {m.name}_peel
%end
{m.name}_several:
    and #$7F                    ; the table gave the rest, and what they lack is the lowest
    sta hk_key                  ; the bands have no keys, so those bytes keep the bits and the probe
    txa
    eor hk_key
    tax
    lda {m.lowest_bit},x
    tax
    lda hk_key
; Settles that one, and goes round again with the rest.
{m.name}_peel:
    dec hk_ration
    jeq {m.name}_give_up        ; [[loop 1]] time: it does not come back
    sta hk_key
    sty hk_key+1
    jsr {m.name}_near
    ldy hk_key+1
    lda hk_key
    jmp {m.name}_candidates     ; [[loop {m.row.group.slots}]] rows
; Probe Y has the candidates whose bits are set in A.
{m.name}_candidates:
    cmp #$40                    ; this also clears the carry
%if m.row.group.slots > 6
    bcs {m.name}_high_bits
%end
    tax
    lda {m.lowest_bit},x
    bmi {m.name}_several
    tax
%near_routine(m, 0)
