%# SPDX-License-Identifier: 0BSD
%# Macros for every template.

%# An axis as the offset into a variable that holds x and then y.
%define at(i) = i ? "+1" : ""

%# The last lines of an entry point's header, and its label.
%macro entry(label)
;   cost    [[bytes({label})]] bytes, at most [[cycles({label})]] cycles with the call
    .export {label}
{label}:
%end

%macro repeat(instruction, times)
    %for pass = 1 .. times
    {instruction}
    %end
%end

%# Two tables, label_lo and label_hi.
%macro address_table(label, addresses)
    %for half in [["lo", "<"], ["hi", ">"]]
{label}_{half[0]}:
        %for address in addresses
    .byte {half[1]}({address})
        %end
    %end
%end

%# The public arguments, for the routines that take them.
%macro declare_speeds()
    %variable("hk_dx", 1, "public kept signed fast", "a signed speed across")
    %variable("hk_dy", 1, "public kept signed fast", "and down")
%end

%macro declare_point()
    %variable("hk_x", 2, "public kept", "a pixel's column")
    %variable("hk_y", 2, "public kept", "a pixel's row")
%end

%# For C entry points. cc65 passes the last argument in A and X, and the others on its own stack.

%macro take_speeds()
    sta hk_dy                   ; cc65 has the last argument in A, and the others on its stack
    jsr popa
    sta hk_dx
%end

%macro take_point()
    sta hk_y                    ; cc65 has the last argument in A and X, and the others on its stack
    stx hk_y+1
    jsr popax
    sta hk_x
    stx hk_x+1
%end

%# Takes slots a and b into X and Y. A holds b.
%macro take_slots()
    pha                         ; slot b is in A, and slot a on cc65's stack
    jsr popa
    tax
    pla
    tay
%end

%macro return_byte()
    ldx #0
    rts
%end

%macro return_carry()
    lda #0                      ; the carry as 1 or 0
    tax
    rol a
    rts
%end

%# The operands for a setting (sdk/routines/setting.h): a byte, or the halves of a word.
%define byte_of(setting) = setting.same ? "#{setting.value}" : setting.name
%define low_of(setting) = setting.same ? "#<({setting.value})" : setting.name
%define high_of(setting) = setting.same ? "#>({setting.value})" : "{setting.name}+1"

%macro copy(to, from)
    lda {from}
    sta {to}
%end
