%# SPDX-License-Identifier: 0BSD
%# groups; ram, ram_size: the export's first variable, and the bytes from it on; calls: routines that have state to set.
%macro fill(g, field, value)
    %if g.slots == 1
    ld a,{value}
    ld ({field.at}),a
    %else
    ld hl,{field.at}
        %if field.stride > 1
    ld de,{field.stride}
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
    ld hl,{ram}
    ld (hl),0
%end
%if ram_size > 1
    ld de,{ram}+1
    ld bc,{ram_size - 1}
    ldir                        ; [[loop {ram_size - 1}]]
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
    call {routine}
%end
    ret
