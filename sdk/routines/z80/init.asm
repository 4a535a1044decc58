%# SPDX-License-Identifier: 0BSD
%# groups; ram, ram_size: the export's first variable, and the bytes from it on; calls: routines that have state to set.
%include "../init.inc"

%macro fill(g, field, value, purpose)
    %if g.slots == 1
    ld a,{value} ; {purpose}
    ld ({field.at}),a
    %else
    ld hl,{field.at} ; {purpose}
        %if field.stride > 1
            %number("HK_{field.upper}_STRIDE", field.stride, "the bytes from one slot's to the next")
    ld de,HK_{field.upper}_STRIDE
        %end
    ld b,{g.upper}_SLOTS
@fill_{g.name}_{id}:
    ld (hl),{value}
    {field.stride > 1 ? "add hl,de" : "inc hl"}
    djnz @fill_{g.name}_{id} ; [[loop {g.slots}]] slots
    %end
%end

; Clears the export's RAM, empties every slot, and chooses the first map. Call it once before anything else.
;   keeps   IX, IY
%entry("hk_init")
%if wrappers
_hk_init:
%end
%if ram_size
    ld hl,{ram} ; clear the first byte, and copy it along
    ld (hl),0
%end
%if ram_size > 1
    %number("HK_RAM_SIZE", ram_size, "the bytes from {ram} on")
    ld de,{ram}+1
    ld bc,HK_RAM_SIZE-1
    ldir                        ; [[loop {ram_size - 1}]] bytes
%end
%start_slots(groups)
%for routine in calls
    call {routine}
%end
    ret
