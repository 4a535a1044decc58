%# SPDX-License-Identifier: 0BSD
%# What the screen-box routines share. lower.c sets the variables. Those of a side are lists, by 0 for a and 1 for b;
%# those of a side's axis are by 2 * side + axis.
%#
%# A shape is four bytes of ROM: for x and then y, an edge's offset and the size less one. The edge is the last, or
%# the first on an axis that is `signed`. A placed box is four bytes of RAM: right, left, bottom, top. No box is wider
%# than 128, so none can hit the inverted box 255..0, which stands for "no box".
%#
%# An entry point. Its header goes between the two.
%macro publish(name, plain_wrapper)

        public {name}
%if wrappers && plain_wrapper
_{name}:
%end
%end
%macro entry(name, keeps, cycles)
;   keeps   {keeps}
;   cost    [[bytes({name})]] bytes, at most [[{cycles}]] T-states with the call
{name}:
%end
%#
%# The start of whichever routine is C_frame, or of the one that it falls back on.
%macro frame_entry(name, keeps, cycles)
%if name == "{C}_frame"
%publish(name, 1)
; Lists every hit, from the slots' positions and frames.
;   out     {C}_count, _a, _b, _full
;   changes AF, BC, DE, HL and their shadows{keeps == "IX" ? ", IY" : ""}
%else

; The same for a crowded frame.
%end
%entry(name, keeps, cycles)
%end
%#
%# With `may_fill`, the routine's own level of the stack is noted, so that _record can end it once the list is full.
%macro clear_hits(may_fill)
%if may_fill && !small
        ld ({C}_stack),sp
%end
        ld hl,0
        ld ({C}_count),hl       ; and _full
%end
%#
%# Takes from a figure that counts every pair as a hit the calls of _record that a full list prevents.
%set unrecorded = small || !frame_may_overflow ? "" : " - {pairs - capacity - 1} * (cycles({C}_record) - 8)"
%#
%# Points a register pair at A bytes past a label. No table is aligned, so the code links at any address.
%macro point(high_half, low_half, label)
        add a,low ({label})
        ld {low_half},a
        adc a,high ({label})
        sub {low_half}
        ld {high_half},a
%end
%#
%# A register times a constant, into A.
%macro times(register, by)
        ld a,{register}
%for bit = 6 .. 0 step -1
%if by >> bit > 1
        add a,a
%if by >> bit & 1
        add a,{register}
%end
%end
%end
%end
%#
%# Points HL at E times a constant past a label. Changes DE.
%macro point_far(label, by)
        ld d,0
        ld h,d
        ld l,e
%for bit = 6 .. 0 step -1
%if by >> bit > 1
        add hl,hl
%if by >> bit & 1
        add hl,de
%end
%end
%end
        ld de,{label}
        add hl,de
%end
%#
%# Jumps to `none` unless A is in the run of frames that have the box, and leaves its place in the run.
%macro check_frame(s, none)
%if frame_test[s] == TEST_RANGE
%if first_frame[s]
        sub {first_frame[s]}
%end
        cp {frame_run[s]}
        jrx nc,{none}
%end
%end
%#
%# From a frame in A to its shape at HL or DE. With DE, HL is kept.
%macro find_shape(s, high_half, low_half, none)
%check_frame(s, none)
%if frame_test[s] == TEST_SIGN
        add a,a
        jrx c,{none}            ; an empty slot
%elif tabled[s] && frame_run[s] <= 64
        add a,a
%end
%if tabled[s] && frame_run[s] <= 64
        add a,a
%point(high_half, low_half, shapes[s])
%elif tabled[s]
        rlca                    ; four bytes each, so the top two bits count pages
        rlca
        ld {high_half},a
        and $FC
        add a,low {shapes[s]}
        ld {low_half},a
        ld a,{high_half}
        push af
        and 3
        ld {high_half},a
        pop af
        ld a,{high_half}
        adc a,high {shapes[s]}
        ld {high_half},a
%end
%if gaps[s]
        inc {high_half}{low_half}
        ld a,({high_half}{low_half})
        dec {high_half}{low_half}
        inc a
        jrx z,{none}            ; this frame lacks the box
%end
%end
%#
%# Stores A in a register, or at DE for "out".
%macro put(where)
%if where == "out"
        ld (de),a
        inc de
%else
        ld {where},a
%end
%end
%#
%# From a position in A to the box's first and last pixel along one axis, cut off at the field's edges. HL moves from
%# the shape's edge to its size. With "out" for both, C is changed. `tag` joins this to its span_cut.
%macro span(s, axis, first, last, tag)
%set edge = tabled[s] ? "(hl)" : only_edge[2 * s + axis]
%set size = tabled[s] ? "(hl)" : only_size[2 * s + axis]
%if signed[axis]
        xor $80                 ; as signed bytes, a sum outside 0..255 overflows
%end
        add a,{edge}
%if tabled[s]
        inc hl
%end
%if signed[axis]
        jp pe,@outside{tag}
        xor $80
%put(first == "out" ? "c" : first)
        add a,{size}
        jrx c,@cut{tag}
@spanned{tag}:
%put(last)
%if first == "out"
        ld a,c
%put(first)
%end
%else
        jrx c,@cut{tag}
%put(last)
        sub {size}
@spanned{tag}:
%put(first)
%end
%end
%#
%# The rare part of a span, for a box that is not wholly in the field. In the small build, `none` follows it.
%macro span_cut(s, axis, first, last, tag, none)
%set size = tabled[s] ? "(hl)" : only_size[2 * s + axis]
@cut{tag}:
%if signed[axis]
        sbc a,a                 ; 255
        jrx @spanned{tag}
@outside{tag}:
        jp m,{none}             ; it starts past 255
        xor $80
        ld {first == "out" ? "c" : first},0
        add a,{size}
        jrx c,@spanned{tag}     ; unless it ends before 0
%if !small
        jrx {none}
%end
%else
        sub {size}
        jrx nc,{none}           ; it starts past 255
%if last == "out"
        ex de,hl
        ld (hl),255
        ex de,hl
        inc de
%else
        ld {last},255
%end
        jrx @spanned{tag}
%end
%end
%#
%# Writes the inverted span at DE.
%macro no_span()
        xor a
%put("out")
        dec a
%put("out")
%end
%#
%# A walk over a side's slots keeps its three pointers in the shadow registers.
%macro start_walk(s)
        ld hl,{frames[s]}
        ld de,{position[2 * s]}
        ld bc,{position[2 * s + 1]}
%end
%macro read_position(axis)
        exx
        ld a,({axis ? "bc" : "de"})
        exx
%end
%macro advance(high_half, low_half, by)
%if by <= 4
%for i = 1 .. by
        inc {high_half}{low_half}
%end
%else
        ld a,{low_half}
        add a,{by}
        ld {low_half},a
        jr nc,@advanced{id}
        inc {high_half}
@advanced{id}:
%end
%end
%macro walk_on(s, again)
        exx
%if slots[s] > 1
%set span = slots[s] * frame_stride[s]
%advance("b", "c", stride[2 * s + 1])
%advance("d", "e", stride[2 * s])
%advance("h", "l", frame_stride[s])
        ld a,l
        cp low ({frames[s]}+{span})
%if span > 256
        jr nz,@walked
        ld a,h
        cp high ({frames[s]}+{span})
@walked:
%end
        jp nz,{again}           ; [[loop {slots[s]}]] slots
%end
%end
%#
%# For the forms that compare bare positions.
%macro less_lead(register, axis)
%if lead[axis]
        ld a,{register}
        sub {lead[axis] & 255}
        ld {register},a
%end
%end
%#
%macro jump_if_idle(s, frame, label)
        ld a,{frame}
%if frame_test[s] == TEST_SIGN
        add a,a
        jrx c,{label}
%else
%check_frame(s, label)
%end
%end
%#
%macro return_if_idle(s, frame)
        ld a,{frame}
%if frame_test[s] == TEST_SIGN
        add a,a
        ret c                   ; an empty slot
%else
%if first_frame[s]
        sub {first_frame[s]}
%end
        cp {frame_run[s]}
        ret nc                  ; it has no box
%end
%end
