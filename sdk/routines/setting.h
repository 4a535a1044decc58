/* A figure that shared code needs, and that each map or each mover has its own of. Where all of them have the same it
 * is a constant in the code, and costs nothing; otherwise it is a variable, which is set when one is chosen.
 *
 * A setting's record has `same`; `value`, the constant's name or the address, if so; `values`; `name`, the variable's;
 * `size`, 1 or 2 bytes; `meaning`; and for numbers `least` and `most`. */
#pragma once

#include "sdk/routines/lowering.h"

/* Each makes the record, and appends it to `owner`'s list "settings" unless all are the same. */
HkRecord *hk_add_setting(HkLowering *lowering, HkRecord *owner, const char *name, const char *meaning, int size,
                         const int *values, int count);
HkRecord *hk_add_address_setting(HkLowering *lowering, HkRecord *owner, const char *name, const GPtrArray *labels);
