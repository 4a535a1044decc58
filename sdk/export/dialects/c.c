/* C for gcc, cc65 and SDCC: the arrays themselves, or a header for the ca65 or sdas export. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/formats.h"
#include "sdk/export/names.h"

enum { VALUES_PER_LINE = 16 };

/* cc65 keeps 64 characters of a name, and puts an underscore before it. */
const HkNameRules hk_c_name_rules = {
    "C",
    63,
    .reserved = " alignas alignof asm auto bool break case cdecl char const constexpr continue default do double else "
                "enum extern false far fastcall float for goto if inline int long near nullptr register restrict "
                "return short signed sizeof static static_assert struct switch thread_local true typedef typeof "
                "typeof_unqual union unsigned void volatile while int8_t int16_t int32_t uint8_t uint16_t uint32_t "
                "size_t wchar_t NULL HK_CALL HK_ABI SIZE_MAX INT8_MIN INT8_MAX UINT8_MAX INT16_MIN INT16_MAX "
                "UINT16_MAX ",
};

static const char calling_convention[] = "/* The convention is on every prototype, so either --sdcccall works. */\n"
                                         "#ifndef HK_CALL\n"
                                         "#if defined(__CC65__)\n"
                                         "#define HK_CALL __fastcall__\n"
                                         "#define HK_ABI\n"
                                         "#elif defined(__SDCC)\n"
                                         "#define HK_CALL\n"
                                         "#define HK_ABI __sdcccall(1)\n"
                                         "#else\n"
                                         "#define HK_CALL\n"
                                         "#define HK_ABI\n"
                                         "#endif\n"
                                         "#endif\n";

static const char *element_type(const HkItem *item)
{
    if (item->flags & HK_ITEM_WORD)
        return "uint16_t";
    bool is_signed = item->flags & HK_ITEM_SIGNED, high = false;
    for (guint i = 0; item->kind == HK_ITEM_ARRAY && i < item->values->len; i++) {
        is_signed |= g_array_index(item->values, int, i) < 0;
        high |= g_array_index(item->values, int, i) > INT8_MAX;
    }
    return is_signed && !high ? "int8_t" : "uint8_t";
}

static void define_array(GString *out, const HkItem *item, const char *name)
{
    if (item->comment)
        hk_print_blank_line(out);
    hk_print_comment(out, HK_COMMENT_C, item->comment);
    guint count = item->values->len;
    if (count == 0) {
        g_string_append_printf(out, "/* %s is empty, which no array in C can be. */\n", name);
        return;
    }
    guint per_line = item->per_line > 0 && item->per_line <= VALUES_PER_LINE ? (guint)item->per_line : VALUES_PER_LINE;
    bool one_line = count <= per_line && count <= VALUES_PER_LINE / 2;
    const char *type = element_type(item);
    g_string_append_printf(out, "const %s %s[%u] = {", type, name, count);
    for (guint i = 0; i < count; i++) {
        g_string_append(out, i ? "," : "");
        g_string_append(out, !one_line && i % per_line == 0 ? "\n    " : i ? " " : "");
        int value = g_array_index(item->values, int, i);
        g_string_append(out, value < 0 && type[0] == 'u' ? "(uint8_t)" : "");
        g_string_append_printf(out, item->flags & HK_ITEM_PATTERNS && value >= 0 ? "0x%02X" : "%d", value);
    }
    g_string_append(out, one_line ? "};\n" : "\n};\n");
}

static void declare(GString *out, const HkItem *item, const char *name)
{
    bool array = item->kind == HK_ITEM_ARRAY;
    int count = array ? (int)item->values->len : item->flags & HK_ITEM_WORD ? 1 : item->value;
    g_string_append_printf(out, "extern %s%s %s", array ? "const " : "", element_type(item), name);
    if (array || count != 1 || item->flags & HK_ITEM_INDEXED)
        g_string_append_printf(out, count ? "[%d]" : "[]", count);
    g_string_append_c(out, ';');
    hk_end_line_with_comment(out, HK_COMMENT_C, item->comment);
    if (item->flags & HK_ITEM_ZERO_PAGE)
        g_string_append_printf(out, "#ifdef __CC65__\n#pragma zpsym(\"%s\")\n#endif\n", name);
}

static void print_text(GString *out, const HkItem *item, const char *prefix)
{
    g_autoptr(GString) text = g_string_new(item->text);
    g_string_replace(text, "@", prefix, 0);
    hk_print_comment(out, HK_COMMENT_C, item->comment);
    g_string_append_printf(out, "%s%s", text->str, g_str_has_suffix(text->str, "\n") ? "" : "\n");
}

static bool is_shown(const HkItem *item, bool header)
{
    if (item->flags & HK_ITEM_PRIVATE)
        return false;
    return item->kind == HK_ITEM_CONSTANT || item->kind == HK_ITEM_ARRAY ||
           (header && (item->kind == HK_ITEM_VARIABLE || item->kind == HK_ITEM_C));
}

static void print_items(GString *out, const HkUnit *unit, GHashTable *spellings, bool header)
{
    const HkItem *heading = NULL;
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        heading = item->kind == HK_ITEM_HEADING ? item : heading;
        if (!is_shown(item, header))
            continue;
        if (heading)
            hk_print_heading(out, HK_COMMENT_C, heading->comment);
        heading = NULL;

        const char *name = item->name ? g_hash_table_lookup(spellings, item->name) : NULL;
        if (item->kind == HK_ITEM_C) {
            print_text(out, item, hk_unit_prefix(unit));
        } else if (item->kind == HK_ITEM_CONSTANT) {
            g_string_append_printf(out, item->value < 0 ? "#define %s (%d)" : "#define %s %d", name, item->value);
            hk_end_line_with_comment(out, HK_COMMENT_C, item->comment);
        } else if (header) {
            declare(out, item, name);
        } else {
            define_array(out, item, name);
        }
    }
}

static GString *print(const HkUnit *unit, bool header, GError **error)
{
    g_autoptr(GHashTable) spellings = hk_spell_names(unit, NULL, &hk_c_name_rules, error);
    if (!spellings)
        return NULL;
    g_autoptr(GString) body = g_string_new("#include <stdint.h>\n\n");
    if (header)
        g_string_append(body, calling_convention);
    print_items(body, unit, spellings, header);
    hk_print_blank_line(body);

    /* The guard comes from the contents, so that any two exports can be included together. */
    guint guard = g_str_hash(body->str);
    GString *out = g_string_new(NULL);
    hk_print_banner(out, HK_COMMENT_C, unit->target->title, "C");
    g_string_append_printf(out, "#ifndef HK_EXPORT_%08X\n#define HK_EXPORT_%08X\n\n%s#endif\n", guard, guard,
                           body->str);
    return out;
}

GString *hk_print_c(const HkUnit *unit, GError **error)
{
    return print(unit, false, error);
}

GString *hk_print_c_header(const HkUnit *unit, GError **error)
{
    return print(unit, true, error);
}
