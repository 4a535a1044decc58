#include "sdk/export/print.h"

#include "sdk/export/dialects/dialect.h"
#include "sdk/export/dialects/formats.h"

/* Each format has one or the other. */
static const struct {
    const HkDialect *dialect;
    GString *(*print)(const HkUnit *unit, GError **error);
} formats[] = {
    [HK_FORMAT_CA65] = {.dialect = &hk_dialect_ca65},
    [HK_FORMAT_NESASM] = {.dialect = &hk_dialect_nesasm},
    [HK_FORMAT_ASM6] = {.dialect = &hk_dialect_asm6},
    [HK_FORMAT_PASMO] = {.dialect = &hk_dialect_pasmo},
    [HK_FORMAT_SJASMPLUS] = {.dialect = &hk_dialect_sjasmplus},
    [HK_FORMAT_SDAS] = {.dialect = &hk_dialect_sdas},
    [HK_FORMAT_C] = {.print = hk_print_c},
    [HK_FORMAT_BIN] = {.print = hk_print_binary},
    [HK_FORMAT_JSON] = {.print = hk_print_json},
    [HK_FORMAT_HEADER] = {.print = hk_print_c_header},
};

/* Z80 assemblers would silently turn 256 into 0. */
static bool check_values(const HkItem *item, GError **error)
{
    int least = 0, most = 0;
    for (guint i = 0; i < item->values->len; i++) {
        least = MIN(least, g_array_index(item->values, int, i));
        most = MAX(most, g_array_index(item->values, int, i));
    }
    return (least >= -128 && most <= (least < 0 ? 127 : 255)) ||
           hk_fail(error, "%s: %s would hold %d to %d; an array holds -128..127 or 0..255", item->origin, item->name,
                   least, most);
}

GBytes *hk_unit_print(const HkUnit *unit, HkFormat format, GError **error)
{
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_ARRAY && !check_values(item, error))
            return NULL;
    }
    const HkDialect *dialect = formats[format].dialect;
    GString *text = dialect ? hk_print_assembly(unit, dialect, NULL, error) : formats[format].print(unit, error);
    return text ? g_string_free_to_bytes(text) : NULL;
}
