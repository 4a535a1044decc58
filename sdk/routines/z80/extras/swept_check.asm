%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Does slot a's box meet slot b's anywhere on its way? Neither slot moves.
;   in      A, L  slots a and b; E, D  a's signed speeds on x and y, less b's if that moves too
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
;   keeps   IX, IY
%cost(check + "_swept")
    public {check}_swept
{check}_swept:
    ld (hk_dx),de
    %fetch_both()
    jp hk_sweep
%if wrappers

; Its C entry point.
_{check}_swept:
    %take_speeds()
    call {check}_swept
    %return_carry()
%end
