%# Every check as a good game would write it by hand: a loop that skips empty slots and leaves early on x. It is wrong
%# at the field's edges. plain_loop.c sets `checks`.

%define slot_field(side, name) = "{side.group}_{name}{side.slots > 1 ? ",x" : ""}"

%# Number `n` of the frame's box: its offset and its size less one across, and then down.
%define number(side, n) = side.frames == 1 ? "#" + (side.boxes[n] & 255) : "{side.table}+{n * side.frames},y"

%macro skip_unless_boxed(side, skip)
    %if side.may_be_empty || side.frames > 1
    ldy {slot_field(side, "frame")}
    %end
    %if side.may_be_empty
    bmi {skip}
    %end
    %if side.sometimes_lacks_box
    lda {number(side, 1)}
    bmi {skip}
    %end
%end

%# The outer box's first pixel, and the one after its last.
%macro note_edges(side, axis)
    lda {slot_field(side, axis ? "y" : "x")}
    clc
    adc {number(side, 2 * axis)}
    sta plain_edges+{2 * axis}
    %if side.frames == 1 && side.boxes[2 * axis] >= 0
    adc #{side.boxes[2 * axis + 1] + 1}
    %else
    sec
    adc {number(side, 2 * axis + 1)}
    %end
    sta plain_edges+{2 * axis + 1}
%end

plain_frame:
    lda #0
%for check in checks
    sta plain_count+{check.index}
%end
%for check in checks
    %set loop = id
    %set outer = check.a.slots > 1
    %if outer
    ldx #{check.a.slots - 1}
    %end
@outer{id}:
    %skip_unless_boxed(check.a, "@next{id}")
    %if outer
    stx plain_slot
    %end
    %set late = !outer && check.a.frames == 1
    %for axis = 0 .. !late
        %note_edges(check.a, axis)
    %end
    %if check.same_box
    bcc @skip{id}
    %else
    ldx #{check.b.slots - 1}
    %end
@inner{id}:
    %skip_unless_boxed(check.b, "@skip{id}")
    %for axis = 0 .. 1
        %if axis && late
            %note_edges(check.a, axis)
        %end
    lda {slot_field(check.b, axis ? "y" : "x")}
    clc
    adc {number(check.b, 2 * axis)}
    cmp plain_edges+{2 * axis + 1}
    bcs @skip{loop}
    adc {number(check.b, 2 * axis + 1)}
    cmp plain_edges+{2 * axis}
    bcc @skip{loop}
    %end
    %if check.same_group && !check.same_box
    cpx plain_slot
    beq @skip{id}
    %end
    ldy plain_count+{check.index}
    txa
    sta plain_b,y
    lda {outer ? "plain_slot" : "#0"}
    sta plain_a,y
    inc plain_count+{check.index}
@skip{id}:
    dex
    bpl @inner{id}
    %if outer
    ldx plain_slot
    %end
@next{id}:
    %if outer
    dex
    jpl @outer{id}
    %end
%end
    rts
