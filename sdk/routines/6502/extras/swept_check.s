%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Does slot a's box meet slot b's anywhere on its way? Neither slot moves.
;   in      X, Y  slots a and b; hk_dx, hk_dy  a's signed speeds, less b's if that moves too
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
;   keeps   nothing
%cost(check + "_swept")
.export {check}_swept
{check}_swept:
    %fetch_both("@miss")
    jmp hk_sweep
@miss:
    clc
    rts
%if wrappers

; Its C entry point.
_{check}_swept:
    %take_speeds()
    jsr popa
    %take_slots()
    jsr {check}_swept
    %return_carry()
%end
