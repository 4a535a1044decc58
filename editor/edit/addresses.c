#include "editor/edit/addresses.h"

char *hk_address_text(const HkSlotArray *bound, int offset)
{
    GString *text = g_string_new(bound->label);
    offset += bound->offset;
    if (bound->label[0] == '$') {
        g_string_printf(text, "$%04X", (unsigned)(g_ascii_strtoll(bound->label + 1, NULL, 16) + offset) & UINT16_MAX);
        offset = 0;
    }
    for (char **name = bound->names; *name; name++)
        g_string_append_printf(text, "+%s", *name);
    if (offset)
        g_string_append_printf(text, "%+d", offset);
    return g_string_free(text, FALSE);
}
