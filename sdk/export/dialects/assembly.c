/* The order of an assembler's file: the game's labels, RAM, constants and arrays, then code. A one-pass assembler
 * must know which names are in the zero page before it meets them. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

enum { VALUES_PER_LINE = 16 };

const char *hk_spelling(const HkPrinter *printer, const char *name)
{
    return g_hash_table_lookup(printer->spellings, name);
}

bool hk_item_is_public(const HkItem *item)
{
    return !(item->flags & HK_ITEM_PRIVATE);
}

const char *hk_equals_for(const HkPrinter *printer, bool global)
{
    return global && printer->dialect->global_equals ? printer->dialect->global_equals : printer->dialect->equals;
}

const char *hk_colon_for(const HkPrinter *printer, bool global)
{
    return global && printer->dialect->global_colon ? printer->dialect->global_colon : ":";
}

static void finish_item(HkPrinter *printer, const HkItem *item)
{
    if (printer->dialect->after_item)
        printer->dialect->after_item(printer, item);
}

void hk_end_item_line(HkPrinter *printer, const HkItem *item)
{
    hk_end_line_with_comment(printer->out, HK_COMMENT_ASSEMBLY, item->comment);
    finish_item(printer, item);
}

static void print_array(HkPrinter *printer, const HkItem *item)
{
    const HkDialect *dialect = printer->dialect;
    if (item->comment)
        hk_print_blank_line(printer->out);
    hk_print_comment(printer->out, HK_COMMENT_ASSEMBLY, item->comment);
    if (dialect->before_array)
        dialect->before_array(printer, item);
    hk_put(printer, "%s%s\n", hk_spelling(printer, item->name), hk_colon_for(printer, hk_item_is_public(item)));

    guint per_line = item->per_line > 0 && item->per_line <= VALUES_PER_LINE ? (guint)item->per_line : VALUES_PER_LINE;
    for (guint i = 0; i < item->values->len; i++) {
        int value = g_array_index(item->values, int, i);
        if (i % per_line == 0)
            hk_put(printer, HK_INDENT "%s ", dialect->byte);
        /* Not every assembler takes a negative byte. */
        if (value < 0 || item->flags & HK_ITEM_PATTERNS)
            hk_put(printer, "%s%02X", dialect->hex, value & 0xFF);
        else
            hk_put(printer, "%d", value);
        g_string_append(printer->out, i % per_line == per_line - 1 || i + 1 == item->values->len ? "\n" : ", ");
    }
    finish_item(printer, item);
}

static void print_externals(HkPrinter *printer)
{
    bool first = true;
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (item->kind != HK_ITEM_EXTERNAL)
            continue;
        if (first)
            hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "Labels that the game defines");
        first = false;
        if (printer->dialect->external)
            printer->dialect->external(printer, item);
        else
            hk_put(printer, ";   %s%s\n", hk_spelling(printer, item->name),
                   item->flags & HK_ITEM_ZERO_PAGE ? ", in the zero page" : "");
    }
}

static void print_ram(HkPrinter *printer, const HkRamBlock *block)
{
    if (block->size == 0)
        return;
    g_autofree char *heading = g_strdup_printf("%s: %d byte%s", block->zero_page ? "Zero page" : "RAM", block->size,
                                               block->size == 1 ? "" : "s");
    hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, heading);
    printer->dialect->ram(printer, block);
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
    bool first_array = true;
    hk_print_blank_line(printer->out);
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (item->kind == HK_ITEM_HEADING) {
            heading = item;
        } else if (item->kind == HK_ITEM_CONSTANT) {
            flush_heading(printer, &heading);
            hk_put(printer, "%s %s %d", hk_spelling(printer, item->name),
                   hk_equals_for(printer, hk_item_is_public(item)), item->value);
            hk_end_item_line(printer, item);
        } else if (item->kind == HK_ITEM_ARRAY) {
            flush_heading(printer, &heading);
            if (first_array && printer->dialect->begin_arrays)
                printer->dialect->begin_arrays(printer);
            first_array = false;
            print_array(printer, item);
        }
    }
}

static bool print_code(HkPrinter *printer, GError **error)
{
    const HkListing *listing = printer->listing;
    const HkItem *heading = NULL;
    for (guint i = 0, line = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        heading = item->kind == HK_ITEM_HEADING ? item : heading;
        if (line == listing->lines->len || hk_listing_line(listing, line)->item != item)
            continue;
        hk_print_blank_line(printer->out);
        if (line == 0 && printer->dialect->begin_code)
            printer->dialect->begin_code(printer);
        flush_heading(printer, &heading);
        hk_print_comment(printer->out, HK_COMMENT_ASSEMBLY, item->comment);
        for (; line < listing->lines->len && hk_listing_line(listing, line)->item == item; line++) {
            if (!hk_print_code_line(printer, hk_listing_line(listing, line), error))
                return hk_listing_locate(hk_listing_line(listing, line), error);
        }
    }
    return true;
}

static void warn_of_bank(const HkPrinter *printer)
{
    int size = printer->listing->size, most = printer->dialect->bank_size;
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        size += item->kind == HK_ITEM_ARRAY ? (int)item->values->len : 0;
    }
    if (most && size > most)
        hk_warn(printer->unit->warnings,
                "the export has %d bytes, and a bank of %s holds %d. Export each part to its own file, or use the "
                "small build.",
                size, printer->dialect->names.tool, most);
}

static bool print_file(HkPrinter *printer, GError **error)
{
    const HkDialect *dialect = printer->dialect;
    if (!hk_ram_block_fits(&printer->zero_page, error) || !hk_ram_block_fits(&printer->ram, error))
        return false;
    warn_of_bank(printer);
    hk_print_banner(printer->out, HK_COMMENT_ASSEMBLY, printer->unit->target->title, dialect->names.tool);
    if (dialect->begin)
        dialect->begin(printer);
    print_externals(printer);
    print_ram(printer, &printer->zero_page);
    print_ram(printer, &printer->ram);
    print_data(printer);
    if (!print_code(printer, error))
        return false;
    hk_print_blank_line(printer->out);
    if (dialect->end)
        dialect->end(printer);
    else
        g_string_truncate(printer->out, printer->out->len - 1);
    return true;
}

GString *hk_print_assembly(const HkUnit *unit, const HkDialect *dialect, int *code_size, GError **error)
{
    if (dialect->cpu != unit->target->cpu_id) {
        hk_fail_usage(error, "%s is not an assembler for the %s", dialect->names.tool, unit->target->title);
        return NULL;
    }
    g_autoptr(HkListing) listing = hk_listing_new(unit, error);
    g_autoptr(GHashTable) spellings = listing ? hk_spell_names(unit, listing, &dialect->names, error) : NULL;
    if (!spellings)
        return NULL;
    if (code_size)
        *code_size = listing->size;

    g_autoptr(GString) out = g_string_new(NULL);
    HkPrinter printer = {unit, dialect, listing, spellings, hk_ram_block(unit, true), hk_ram_block(unit, false), out};
    return print_file(&printer, error) ? g_steal_pointer(&out) : NULL;
}
