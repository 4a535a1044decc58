%# SPDX-License-Identifier: 0BSD
%# groups; ram, ram_size: the export's first variable, and the bytes from it on; calls: routines that have state to set.
%include "../init.inc"

%macro fill(g, field, value, purpose)
    lda #{value} ; {purpose}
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
    %number("HK_RAM_SIZE", ram_size, "the bytes from {ram} on")
    %number("HK_RAM_PART", each, "they are cleared in equal parts, of which the last may overlap")
    lda #0
    ldx #<HK_RAM_PART
@clear:
    dex
    %for page = 0 .. pages - 1
    sta {ram}{page == 0 ? "" : page == pages - 1 ? "+HK_RAM_SIZE-HK_RAM_PART" : "+{page}*HK_RAM_PART"},x
    %end
    jne @clear                  ; [[loop {each}]] bytes
%end
%start_slots(groups)
%for routine in calls
    jsr {routine}
%end
    rts
