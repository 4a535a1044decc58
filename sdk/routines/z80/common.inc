%# SPDX-License-Identifier: 0BSD
%# Macros for every template.

%# An axis as the offset into a variable that holds x and then y.
%define at(i) = i ? "+1" : ""

%# The last lines of an entry point's header, and its label.
%macro entry(label)
;   cost    [[bytes({label})]] bytes, at most [[cycles({label})]] T-states with the call
    public {label}
{label}:
%end

%macro repeat(instruction, times)
    %for pass = 1 .. times
    {instruction}
    %end
%end

%# Goes to `label`, or returns if that is "". `condition` may be "" too.
%macro leave(condition, label)
    %if label == ""
    ret{condition == "" ? "" : " " + condition}
    %else
    jrx {condition == "" ? "" : condition + ","}{label}
    %end
%end

%# HL = table + A.
%macro index(table)
    add a,low ({table})
    ld l,a
    adc a,high ({table})
    sub l
    ld h,a
%end

%macro address_table(label, addresses)
{label}:
    %for address in addresses
    dw {address}
    %end
%end

%# HL = the word at HL. A is lost.
%macro load_word()
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
%end

%# The public speeds. They are neighbours, so that one load or store reaches both.
%macro declare_speeds()
    %variable("hk_dx", 1, "public kept signed", "a signed speed across")
    %variable("hk_dy", 1, "public kept signed", "and down")
%end

%# For C entry points. SDCC passes two bytes in A and L, and the rest on the stack.

%# Takes the third and fourth arguments, two bytes, into E and D.
%macro take_speeds()
    pop bc                      ; the speeds are under the return address
    pop de
    push bc
%end

%macro return_carry()
    sbc a,a                     ; the carry as 1 or 0
    and 1
    ret
%end

%# The operand that loads a setting (sdk/routines/setting.h) into A, or into a pair if it is a word.
%define value_of(setting) = setting.same ? setting.value : "({setting.name})"

%# An instruction such as "and" or "add a," with a setting that is a byte. Only A and the flags change.
%macro with_setting(instruction, setting)
    %set gap = instruction == "add a," || instruction == "sbc a," ? "" : " "
    %if setting.same
    {instruction}{gap}{setting.value}
    %else
    push hl
    ld hl,{setting.name}
    {instruction}{gap}(hl)
    pop hl
    %end
%end

%# Stores a byte through A. `from` is an operand.
%macro copy(to, from)
    ld a,{from}
    ld ({to}),a
%end

%macro copy_word(to, from)
    ld hl,({from})
    ld ({to}),hl
%end
