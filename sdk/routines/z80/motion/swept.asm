%# SPDX-License-Identifier: 0BSD
%# check: its label. bodies: a and b.
%include "../pairs/pairs.inc"
%share("motion/sweep")
%declare_speeds()
%prototype("uint8_t", "{check}_swept(uint8_t a, uint8_t b, int8_t dx, int8_t dy)", "1 if slot a meets slot b on its way, and then hk_dx and hk_dy lead to the first contact; or else 0.")
%for cursor in cursors(bodies[0].group)

; Does slot a's box meet slot b's anywhere on its way? Neither slot moves: hk_sweep follows the line.
;   in      {pair_slots(cursor)}; E, D  a's signed speeds on x and y, less b's if that moves too
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
;   keeps   IX, IY
    %entry("{check}_swept" + entry_suffix(cursor))
    ld (hk_dx),de
    %fetch_pair(bodies, [], cursor)
    jp hk_sweep
%end
%if wrappers

; Its C entry point.
_{check}_swept:
    %take_speeds()
    call {check}_swept
    %return_carry()
%end
