/* Pad buttons and keyboard keys by their names in scripts: "up", "pad2:a", "key:SPACE". */
#pragma once

#include "cores/machines/machine.h"
#include "sdk/text/error.h"

/* Marks the named button or key as held. */
bool hk_input_add_named(HkInput *input, const char *name, GError **error);

/* Appends the name of each that is held, with a space before it. */
void hk_input_append_names(const HkInput *input, GString *text);

/* What either holds; and what the first holds and the second does not. */
HkInput hk_input_with(HkInput input, HkInput more);
HkInput hk_input_without(HkInput input, HkInput less);

bool hk_input_equal(HkInput a, HkInput b);
