#include "sdk/export/print.h"

#include "sdk/export/dialects/dialect.h"
#include "sdk/export/dialects/formats.h"
#include "sdk/text/error.h"

/* Each format has a dialect, or else the rest. */
typedef struct {
    const HkDialect *dialect;
    GString *(*print)(const HkUnit *unit, GError **error);
    const HkNameRules *constants; /* NULL if it shows none */
    bool drops_code;
} Format;

static const Format formats[] = {
    [HK_FORMAT_CA65] = {.dialect = &hk_dialect_ca65},
    [HK_FORMAT_NESASM] = {.dialect = &hk_dialect_nesasm},
    [HK_FORMAT_ASM6] = {.dialect = &hk_dialect_asm6},
    [HK_FORMAT_PASMO] = {.dialect = &hk_dialect_pasmo},
    [HK_FORMAT_SJASMPLUS] = {.dialect = &hk_dialect_sjasmplus},
    [HK_FORMAT_SDAS] = {.dialect = &hk_dialect_sdas},
    [HK_FORMAT_GLASS] = {.dialect = &hk_dialect_glass},
    [HK_FORMAT_C] = {.print = hk_print_c, .constants = &hk_c_name_rules, .drops_code = true},
    [HK_FORMAT_BIN] = {.print = hk_print_binary},
    [HK_FORMAT_JSON] = {.print = hk_print_json, .drops_code = true},
    [HK_FORMAT_HEADER] = {.print = hk_print_c_header, .constants = &hk_c_name_rules},
};

/* All empty for a format that is not made from a unit. */
static Format describe(HkFormat format)
{
    return format < G_N_ELEMENTS(formats) ? formats[format] : (Format){0};
}

HkTargetId hk_format_target(HkFormat format, HkTargetId otherwise)
{
    const HkDialect *dialect = describe(format).dialect;
    if (!dialect)
        return format == HK_FORMAT_CHR ? HK_TARGET_NES : otherwise;
    HkTargetId target = otherwise;
    while (hk_target(target)->cpu_id != dialect->cpu)
        target = (target + 1) % HK_TARGET_COUNT;
    return target;
}

bool hk_format_holds_code(HkFormat format)
{
    return describe(format).dialect || format == HK_FORMAT_HEADER;
}

HkUnit *hk_unit_for_format(const HkProject *project, const HkExportOptions *options)
{
    HkExportOptions resolved = *options;
    resolved.target = hk_format_target(options->format, options->target);
    if (options->parts == 0)
        resolved.parts = HK_PART_TABLES | (hk_format_holds_code(options->format) ? HK_PART_ROUTINES : 0);
    if (options->parts & HK_PART_WRAPPERS)
        resolved.parts |= HK_PART_ROUTINES;
    return hk_unit_new(project, &resolved);
}

void hk_unit_fit_format(HkUnit *unit)
{
    Format format = describe(unit->options.format);
    const HkNameRules *rules = format.dialect ? &format.dialect->names : format.constants;
    hk_unit_drop_unfit_constants(unit, rules ? rules->max_length : 0, rules ? unit->warnings : NULL);
    if (format.drops_code && unit->options.parts & HK_PART_ROUTINES)
        hk_warn(unit->warnings,
                "the routines are left out, because %s holds only data. Export them for an assembler; to call them "
                "from C, add the wrappers and export a header too.",
                hk_format_words[unit->options.format]);
}

/* Z80 assemblers would silently turn 256 into 0. */
static bool check_values(const HkItem *item, GError **error)
{
    int least = 0, most = 0;
    for (guint i = 0; i < item->values->len; i++) {
        least = MIN(least, g_array_index(item->values, int, i));
        most = MAX(most, g_array_index(item->values, int, i));
    }
    return (least >= -128 && most <= (least < 0 && !(item->flags & HK_ITEM_RECORDS) ? 127 : 255)) ||
           hk_fail(error, "%s: %s would hold %d to %d; an array holds -128..127 or 0..255", item->origin, item->name,
                   least, most);
}

/* A header declares every piece, whichever file defines it. */
static GString *print_chosen(const HkUnit *unit, HkFormat format, GError **error)
{
    g_autoptr(HkPieces) pieces = hk_pieces_new(unit, error);
    if (!pieces)
        return NULL;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    bool has_code = false;
    for (guint i = 0; i < unit->items->len; i++) {
        HkItem *item = unit->items->pdata[i];
        if (format != HK_FORMAT_HEADER && item->kind != HK_ITEM_HEADING && !hk_pieces_choose(pieces, item))
            continue;
        g_ptr_array_add(items, item);
        has_code |= item->kind == HK_ITEM_CODE;
    }
    if (format == HK_FORMAT_BIN && has_code && items->len < unit->items->len) {
        hk_fail(error,
                "a binary file cannot refer to another, so its code needs every piece. Export for an assembler.");
        return NULL;
    }
    HkUnit chosen = *unit;
    chosen.items = items;
    return formats[format].print(&chosen, error);
}

bool hk_format_has_segments(HkFormat format)
{
    return describe(format).dialect && describe(format).dialect->segment;
}

GBytes *hk_unit_print(const HkUnit *unit, HkFormat format, GError **error)
{
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_ARRAY && !check_values(item, error))
            return NULL;
    }
    const HkDialect *dialect = formats[format].dialect;
    GString *text = dialect ? hk_print_assembly(unit, dialect, NULL, error) : print_chosen(unit, format, error);
    return text ? g_string_free_to_bytes(text) : NULL;
}
