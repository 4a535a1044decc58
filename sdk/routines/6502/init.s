%# SPDX-License-Identifier: 0BSD
%# groups; ram, ram_size: the export's first variable, and the bytes from it on; calls: routines that have state to set.
%macro fill(g, field, value)
    lda #{value}
    %if g.slots == 1 || field.stride > 1
        %for slot = 0 .. g.slots - 1
    sta {slot_byte(field, slot)}
        %end
    %else
    ldx #{g.upper}_SLOTS - 1
@fill_{g.name}_{id}:
    sta {field.at},x
    dex
    bpl @fill_{g.name}_{id} ; [[loop {g.slots}]] slots
    %end
%end

; Clears the export's RAM, empties every slot, and chooses the first map. Call it once before anything else.
;   keeps   nothing
%entry("hk_init")
%if wrappers
_hk_init:
%end
%if ram_size
    %set pages = (ram_size + 255) / 256
    %set each = (ram_size + pages - 1) / pages
    lda #0
    ldx #{each & 255}
@clear:
    dex
    %for page = 0 .. pages - 1
    sta {ram}+{min(page * each, ram_size - each)},x
    %end
    jne @clear                  ; [[loop {each}]]
%end
%for g in groups
    %if g.empty >= 0
        %fill(g, g.live ? g.live : g.frame, "{g.upper}_EMPTY")
    %end
    %if g.first_frame && !g.frame.bound && (g.empty < 0 || g.live)
        %fill(g, g.frame, g.first_frame)
    %end
%end
%for routine in calls
    jsr {routine}
%end
    rts
