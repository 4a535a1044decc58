/* The order of an assembler's file: others' labels, RAM, constants and arrays, macros, then code. A one-pass assembler
 * must know which names are in the zero page before it meets them. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

enum { VALUES_PER_LINE = 16 };

const char *hk_spelling(const HkPrinter *printer, const char *name)
{
    return g_hash_table_lookup(printer->spellings, name);
}

static bool is_global(const HkPrinter *printer, const char *name)
{
    return !name || g_hash_table_contains(printer->global, name);
}

const char *hk_equals_for(const HkPrinter *printer, const char *name)
{
    const HkDialect *dialect = printer->dialect;
    return dialect->global_equals && is_global(printer, name) ? dialect->global_equals : dialect->equals;
}

const char *hk_colon_for(const HkPrinter *printer, const char *name)
{
    return printer->dialect->global_colon && is_global(printer, name) ? printer->dialect->global_colon : ":";
}

void hk_print_constant(HkPrinter *printer, const char *name, const char *value, bool settled)
{
    if (settled && printer->dialect->settled_constant)
        printer->dialect->settled_constant(printer, hk_spelling(printer, name), value);
    else
        hk_put(printer, "%s %s %s", hk_spelling(printer, name), hk_equals_for(printer, name), value);
}

const char *hk_segment_of(const HkPrinter *printer, const HkItem *item)
{
    const HkDialect *dialect = printer->dialect;
    const char *given = dialect->segment ? hk_pieces_segment(printer->pieces, item) : NULL;
    if (given)
        return given;
    if (item->kind == HK_ITEM_VARIABLE)
        return item->flags & HK_ITEM_ZERO_PAGE ? dialect->usual_segments.zero_page : dialect->usual_segments.ram;
    return item->kind == HK_ITEM_CODE ? dialect->usual_segments.code : dialect->usual_segments.arrays;
}

void hk_enter_segment(HkPrinter *printer, const char *name)
{
    if (g_strcmp0(name, printer->segment) != 0)
        printer->dialect->segment(printer, name);
    printer->segment = name;
}

static void print_values(HkPrinter *printer, const HkItem *item, guint first, guint count)
{
    const HkDialect *dialect = printer->dialect;
    guint per_line = item->per_line > 0 && item->per_line <= VALUES_PER_LINE ? (guint)item->per_line : VALUES_PER_LINE;
    for (guint i = 0; i < count; i++) {
        int value = g_array_index(item->values, int, first + i);
        if (i % per_line == 0)
            hk_put(printer, HK_INDENT "%s ", dialect->byte);
        if (item->flags & HK_ITEM_PATTERNS)
            hk_put(printer, "%s%02X", dialect->hex, value & 0xFF);
        else
            hk_put(printer, "%s%d", value < 0 && dialect->negative_byte ? dialect->negative_byte : "", value);
        g_string_append(printer->out, i % per_line == per_line - 1 || i + 1 == count ? "\n" : ", ");
    }
}

/* One that is larger than the assembler's bank starts at the start of one, so that it has no gap. */
static void print_array(HkPrinter *printer, const HkItem *item)
{
    guint count = item->values->len, most = printer->spans_banks ? (guint)printer->dialect->bank_size : count;
    hk_enter_segment(printer, hk_segment_of(printer, item));
    if (item->comment)
        hk_print_blank_line(printer->out);
    hk_print_comment(printer->out, HK_COMMENT_ASSEMBLY, item->comment);
    if (printer->dialect->before_array)
        printer->dialect->before_array(printer, item);
    hk_keep_together(printer, (int)MIN(count, most));
    hk_put(printer, "%s%s\n", hk_spelling(printer, item->name), hk_colon_for(printer, item->name));
    for (guint first = 0; first < count; first += most) {
        if (first > 0)
            hk_keep_together(printer, (int)MIN(count - first, most));
        print_values(printer, item, first, MIN(count - first, most));
    }
}

static bool has_lines(const HkPrinter *printer)
{
    for (guint i = 0; i < printer->listing->lines->len; i++) {
        if (hk_pieces_choose(printer->pieces, hk_listing_line(printer->listing, i)->item))
            return true;
    }
    return false;
}

static void print_externals(HkPrinter *printer)
{
    bool first = true;
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (item->kind != HK_ITEM_EXTERNAL || hk_item_is_number(item))
            continue;
        if (first)
            hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "Labels that the game defines");
        first = false;
        bool zero_page = item->flags & HK_ITEM_ZERO_PAGE;
        if (printer->dialect->linked && !item->text)
            printer->dialect->import(printer, hk_spelling(printer, item->name), zero_page);
        else
            hk_put(printer, ";   %s%s\n", hk_spelling(printer, item->name), zero_page ? ", in the zero page" : "");
    }
}

static void print_imports(HkPrinter *printer)
{
    for (guint i = 0; printer->dialect->linked && i < printer->imported->len; i++) {
        if (i == 0)
            hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "From the export's other files");
        const HkExpr name = {.kind = HK_EXPR_NAME, .name = printer->imported->pdata[i]};
        HkResult value = hk_evaluate(&printer->listing->symbols, &name, (HkPlace){0, 0});
        printer->dialect->import(printer, hk_spelling(printer, name.name), hk_result_is_zero_page(value));
    }
}

/* A heading is printed in each part of the file that has items from under it. */
static void flush_heading(HkPrinter *printer, const HkItem **heading)
{
    if (*heading)
        hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, (*heading)->comment);
    *heading = NULL;
}

static void print_data(HkPrinter *printer)
{
    const HkItem *heading = NULL;
    hk_print_blank_line(printer->out);
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        heading = item->kind == HK_ITEM_HEADING ? item : heading;
        if ((item->kind != HK_ITEM_CONSTANT && item->kind != HK_ITEM_ARRAY) || !hk_pieces_choose(printer->pieces, item))
            continue;
        flush_heading(printer, &heading);
        if (item->kind == HK_ITEM_ARRAY) {
            print_array(printer, item);
            continue;
        }
        char value[16];
        g_snprintf(value, sizeof value, "%d", item->value);
        hk_print_constant(printer, item->name, value, item->value >= 0);
        hk_end_line_with_comment(printer->out, HK_COMMENT_ASSEMBLY, item->comment);
    }
}

static bool print_item_lines(HkPrinter *printer, guint first, guint end, GError **error)
{
    const HkListed *listed = hk_listing_line(printer->listing, first);
    if (listed->item->kind == HK_ITEM_CODE) {
        hk_enter_segment(printer, hk_segment_of(printer, listed->item));
        hk_keep_together(printer, listed->run);
    }
    hk_print_comment(printer->out, HK_COMMENT_ASSEMBLY, listed->item->comment);
    return (listed->item->kind == HK_ITEM_CODE ? hk_print_code_lines : hk_print_macro)(printer, first, end, error);
}

/* The code or the macros. Each kind's lines are together in the listing, in the order of their items. */
static bool print_lines(HkPrinter *printer, HkItemKind kind, GError **error)
{
    const HkListing *listing = printer->listing;
    guint end = 0;
    while (end < listing->lines->len && hk_listing_line(listing, end)->item->kind != kind)
        end++;
    const HkItem *heading = NULL;
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        heading = item->kind == HK_ITEM_HEADING ? item : heading;
        guint first = end;
        while (item->kind == kind && end < listing->lines->len && hk_listing_line(listing, end)->item == item)
            end++;
        if (first == end || !hk_pieces_choose(printer->pieces, item))
            continue;
        hk_print_blank_line(printer->out);
        flush_heading(printer, &heading);
        if (!print_item_lines(printer, first, end, error))
            return false;
    }
    return true;
}

static void check_displacements(HkPrinter *printer)
{
    for (guint i = 0; printer->dialect->check_displacement && i < printer->displacements->len; i++) {
        if (i == 0)
            hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "The game's offsets must be within reach of IX");
        printer->dialect->check_displacement(printer, printer->displacements->pdata[i]);
    }
}

static bool print_file(HkPrinter *printer, GError **error)
{
    const HkDialect *dialect = printer->dialect;
    hk_find_links(printer);
    if (!hk_plan_banks(printer, error))
        return false;
    hk_print_banner(printer->out, HK_COMMENT_ASSEMBLY, printer->unit->target->title, dialect->names.tool);
    if (dialect->begin)
        dialect->begin(printer);
    if (has_lines(printer))
        print_externals(printer);
    print_imports(printer);
    if (!hk_print_ram(printer, true, error) || !hk_print_ram(printer, false, error))
        return false;
    print_data(printer);
    if (!print_lines(printer, HK_ITEM_MACRO, error) || !print_lines(printer, HK_ITEM_CODE, error))
        return false;
    check_displacements(printer);
    hk_print_blank_line(printer->out);
    if (dialect->end)
        dialect->end(printer);
    if (g_str_has_suffix(printer->out->str, "\n\n"))
        g_string_truncate(printer->out, printer->out->len - 1);
    hk_warn_of_banks(printer);
    return true;
}

GString *hk_print_assembly(const HkUnit *unit, const HkDialect *dialect, int *code_size, GError **error)
{
    if (dialect->cpu != unit->target->cpu_id) {
        hk_fail_usage(error, "%s is not an assembler for the %s", dialect->names.tool, unit->target->title);
        return NULL;
    }
    g_autoptr(HkPieces) pieces = hk_pieces_new(unit, error);
    g_autoptr(HkListing) listing = pieces ? hk_listing_new(unit, error) : NULL;
    g_autoptr(GHashTable) spellings = listing ? hk_spell_names(unit, listing, &dialect->names, error) : NULL;
    if (!spellings)
        return NULL;
    if (code_size)
        *code_size = listing->code_size;

    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GPtrArray) defined = g_ptr_array_new();
    g_autoptr(GPtrArray) imported = g_ptr_array_new();
    g_autoptr(GHashTable) global = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) displacements = g_ptr_array_new_with_free_func(g_free);
    const HkExportOptions *options = &unit->options;
    g_autofree char *choice = g_strjoin("/", hk_unit_prefix(unit), options->only ? options->only : "",
                                        options->without ? options->without : "", NULL);
    HkPrinter printer = {unit,
                         dialect,
                         pieces,
                         listing,
                         spellings,
                         out,
                         defined,
                         imported,
                         global,
                         displacements,
                         .tag = g_str_hash(choice)};
    return print_file(&printer, error) ? g_steal_pointer(&out) : NULL;
}
