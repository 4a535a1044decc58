%# SPDX-License-Identifier: 0BSD
%# A mover's routines that read its solid actors' slots.
%include "entry.inc"

%macro gather_routine(mover)
    %scratch("motion", "hk_solid_slots", 2, "fast", "the first solid slot to slide against, and the one after the last")

; Lists the solid actors that are near. The low bytes of their positions turn most away.
{mover.label}_gather:
    %for solid in mover.solids
        %set other = solid.body
        %set h = other.group
        %set n = solid.first
        %if n == mover.first_platform
    lda hk_map_floors           ; a body that drops through one-way floors drops through platforms
    cmp {byte_of(map.floors)}
    beq @platforms
    rts
@platforms:
        %end
        %declare_near(mover, solid)
    ; {other.name}: the low bytes that a near one can have.
        %for i = 0 .. 1
            %if is_sieved(mover, other, i)
                %set name = near_name(mover, solid, i)
    lda hk_place{at(i)}
    clc
    adc #{name}_FROM
    {i ? "sec" : "clc                         ; one less, since the loop subtracts with the carry clear"}
    sbc hk_slack
    sta hk_sieve{at(i)}
    lda hk_slack
    asl a
    adc #{name}_RANGE
    sta hk_sieve+{i + 2}
            %end
        %end
    ldx {mover.kind == "slide" ? "hk_solid_slots" : "#0"}
    clc
@slot{n}:
        %if h.stride > 1
    stx hk_other
        %end
        %enter_slot(h, "x")
        %for i = 0 .. 1
            %if is_sieved(mover, other, i)
                %with_field("lda", h, h.low[i], "x")
                %repeat("sec", i)
    sbc hk_sieve{at(i)}
    cmp hk_sieve+{i + 2}
    {i ? "jcs @next{n}" : "bcc @near{n}"}
            %elif i == 0
    jmp @near{n}
            %end
            %if i == 0
@next{n}:
                %if h.stride > 1
    ldx hk_other
                %end
    inx
    cpx {mover.kind == "slide" ? "hk_solid_slots+1" : "#{h.upper}_SLOTS"}
    bne @slot{n}                ; [[loop {h.slots}]]
    jmp @listed{n}
@near{n}:
            %end
        %end
        %if h.stride == 1
    stx hk_other
        %end
        %if solid.own
    lda hk_other
    cmp hk_slot
    jeq @next{n}
        %end
    ; It may be near, so its box and its position are needed.
        %find_box(other, "x", "@next{n}")
        %for i = 0 .. 1
            %copy("hk_obstacle" + at(i), box_from(other, i, "y"))
            %copy("hk_obstacle+{i + 2}", box_span(other, i, "y"))
            %load_position(h, i, "x", "hk_other_place" + at(i), "hk_other_place+{i + 2}")
        %end
    lda hk_other
        %if n
    clc
    adc #{mover.body.upper}_MET_{other.upper}
        %end
    jsr hk_list_actor
    ldx hk_other
    jmp @next{n}
@listed{n}:
    %end
    rts
%end

%macro track_routine(mover)
    %set g = mover.body.group

; Notes how far each solid actor has gone since this slot's last step.
{mover.label}_track:
    %set starts = []
    %for slot = 0 .. g.slots - 1
        %set starts = starts + [slot * mover.solid_count]
    %end
    %table("{mover.label}_seen_starts", starts, "by slot: where its bytes of _seen_x and _seen_y start")
    ldx hk_slot
    ldy {mover.label}_seen_starts,x
    %for solid in mover.solids
        %set h = solid.body.group
    ldx #0
@slot{solid.first}:
    stx hk_other
        %enter_slot(h, "x")
        %for i = 0 .. 1
            %load_position(h, i, "x", "hk_other_place" + at(i), h.fraction == 4 ? "hk_other_place+2" : "")
        %end
    ldx hk_other
        %for i = 0 .. 1
            %variable("{mover.label}_seen_{axes[i]}", g.slots * mover.solid_count, "", i ? "" : "by slot: where each solid actor was at its last step")
    lda hk_other_place{at(i)}
    sec
    sbc {mover.label}_seen_{axes[i]},y
    sta hk_moved_{axes[i]}+{solid.first},x
            %copy("{mover.label}_seen_{axes[i]},y", "hk_other_place" + at(i))
        %end
    iny
    inx
    cpx #{h.upper}_SLOTS
    jne @slot{solid.first}      ; [[loop {h.slots}]]
    %end
    rts
%end
