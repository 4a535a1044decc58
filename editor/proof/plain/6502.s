%# Every check as a good game would write it by hand: a loop that skips empty slots and leaves early on x. It is wrong
%# at the field's edges. plain_loop.c sets `checks`.

%macro skip_unless_boxed(side, skip)
    ldy {side.group}_frame,x
    %if side.may_be_empty
    bmi {skip}
    %end
    %if side.sometimes_lacks_box
    lda {side.table}+{side.frames},y
    beq {skip}
    %end
%end

%# Number `n` of the frame's box: its x, w, y or h.
%define number(side, n) = side.frames == 1 ? "#" + (side.boxes[n] & 255) : "{side.table}+{n * side.frames},y"

plain_frame:
%for check in checks
    lda #0
    sta plain_count+{check.index}
    ldx #{check.a.slots - 1}
@outer{id}:
    %skip_unless_boxed(check.a, "@next{id}")
    stx plain_slot
    %set loop = id
    %for axis = 0 .. 1
    lda {check.a.group}_{axis ? "y" : "x"},x
    clc
    adc {number(check.a, 2 * axis)}
    sta plain_edges+{2 * axis}
    clc
    adc {number(check.a, 2 * axis + 1)}
    sta plain_edges+{2 * axis + 1}
    inc plain_edges+{2 * axis}
    %end
    %if check.same_box
    bcc @skip{id}
    %else
    ldx #{check.b.slots - 1}
    %end
@inner{id}:
    %skip_unless_boxed(check.b, "@skip{id}")
    %for axis = 0 .. 1
    lda {check.b.group}_{axis ? "y" : "x"},x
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
    lda plain_slot
    sta plain_a,y
    inc plain_count+{check.index}
@skip{id}:
    dex
    bpl @inner{id}
    ldx plain_slot
@next{id}:
    dex
    jpl @outer{id}
%end
    rts
