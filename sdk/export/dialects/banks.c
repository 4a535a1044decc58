/* Two kinds of bank. The game's are what its mapper switches: maps that are placed apart from the code must fit in one.
 * An assembler's own, as NESASM has, only cut up its output: a larger file goes on in the next. */
#include "sdk/export/dialects/dialect.h"

#include "sdk/text/error.h"

/* What a file puts in one segment, or outside any. */
typedef struct {
    const char *segment;
    int bytes;
    const HkMap *map; /* the last */
    bool several_maps, has_code;
} Load;

static void add_load(const HkPrinter *printer, GArray *loads, const HkItem *item, int bytes)
{
    if (bytes == 0 || !hk_pieces_choose(printer->pieces, item))
        return;
    const char *segment = printer->dialect->segment ? hk_pieces_segment(printer->pieces, item) : NULL;
    guint n = 0;
    while (n < loads->len && g_strcmp0(g_array_index(loads, Load, n).segment, segment) != 0)
        n++;
    if (n == loads->len)
        g_array_append_vals(loads, &(Load){.segment = segment}, 1);
    Load *load = &g_array_index(loads, Load, n);
    load->bytes += bytes;
    load->several_maps |= item->map && load->map && load->map != item->map;
    load->map = item->map ? item->map : load->map;
    load->has_code |= item->kind == HK_ITEM_CODE && !item->map;
}

static GArray *list_loads(const HkPrinter *printer)
{
    GArray *loads = g_array_new(FALSE, FALSE, sizeof(Load));
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        add_load(printer, loads, item, item->kind == HK_ITEM_ARRAY ? (int)item->values->len : 0);
    }
    for (guint i = 0; i < printer->listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(printer->listing, i);
        add_load(printer, loads, listed->item, listed->item->kind == HK_ITEM_CODE ? listed->size : 0);
    }
    return loads;
}

static bool is_for_a_bank(const HkPrinter *printer, const Load *load)
{
    return load->map && !load->has_code && (load->segment || printer->unit->options.only);
}

bool hk_file_is_for_a_bank(const HkPrinter *printer)
{
    g_autoptr(GArray) loads = list_loads(printer);
    return loads->len == 1 && is_for_a_bank(printer, &g_array_index(loads, Load, 0));
}

static bool check_load(const HkPrinter *printer, const Load *load, GError **error)
{
    int bank = hk_bank_bytes(printer->unit);
    if (!is_for_a_bank(printer, load) || load->bytes <= bank)
        return true;
    if (load->several_maps)
        return hk_fail(error,
                       "the maps in %s%s take %d bytes, and a bank holds %d. Share them out with map:NAME, or give a "
                       "larger --bank-size.",
                       load->segment ? "segment " : "this file", load->segment ? load->segment : "", load->bytes, bank);
    return hk_fail(error,
                   "map %s: it takes %d bytes, and a bank holds %d. Split it into several maps, or give a larger "
                   "--bank-size if the game can see that much at once.",
                   load->map->name, load->bytes, bank);
}

static bool check_runs(const HkPrinter *printer, GError **error)
{
    for (guint i = 0; i < printer->listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(printer->listing, i);
        if (listed->run > printer->dialect->bank_size && hk_pieces_choose(printer->pieces, listed->item))
            return hk_fail(
                error, "%s: %d bytes of its code must stay together, and a bank of %s holds %d. Use the small build.",
                listed->line.file, listed->run, printer->dialect->names.tool, printer->dialect->bank_size);
    }
    return true;
}

bool hk_plan_banks(HkPrinter *printer, GError **error)
{
    g_autoptr(GArray) loads = list_loads(printer);
    int bytes = 0;
    for (guint i = 0; i < loads->len; i++) {
        if (!check_load(printer, &g_array_index(loads, Load, i), error))
            return false;
        bytes += g_array_index(loads, Load, i).bytes;
    }
    printer->spans_banks = printer->dialect->bank_size && bytes > printer->dialect->bank_size;
    if (!printer->spans_banks)
        return true;
    int visible = 0x10000 - printer->unit->target->rom_start;
    if (bytes > visible)
        return hk_fail(error,
                       "the export has %d bytes, and the %s sees %d at once. Give the maps files of their own, with "
                       "--without maps and --only map:NAME.",
                       bytes, printer->unit->target->title, visible);
    return check_runs(printer, error);
}

void hk_keep_together(HkPrinter *printer, int bytes)
{
    if (!printer->spans_banks || bytes == 0)
        return;
    printer->dialect->make_room(printer, bytes);
    if (printer->banks == 0 || printer->bank_bytes + bytes > printer->dialect->bank_size) {
        printer->banks++;
        printer->bank_bytes = 0;
    }
    printer->bank_bytes += bytes;
}

void hk_warn_of_banks(const HkPrinter *printer)
{
    if (printer->spans_banks)
        hk_warn(printer->unit->warnings,
                "from the start of a bank, the export fills %d of %s's banks, and %d bytes of the last. Put nothing of "
                "your own there with .org.",
                printer->banks, printer->dialect->names.tool, printer->bank_bytes);
}
