/* The routines' variables, and which of them get the zero page.
 *
 * A scratch variable means nothing between calls, so the families of routines lay theirs over each other. Those of the
 * family "" lie beside all others. Drawing is often done in an interrupt, so it too has bytes of its own, unless the
 * project limits the zero page. */
#include "sdk/routines/lowering.h"

#include "sdk/asm/source.h"
#include "sdk/routines/slots.h"
#include "sdk/text/error.h"

typedef enum { NEED_POINTER, NEED_FAST, NEED_RAM, NEED_COUNT } Need;
typedef enum { AREA_GAMES, AREA_ZERO_PAGE, AREA_RAM, AREA_COUNT } Area;

typedef struct {
    const char *family, *name, *comment;
    int size;
    Need need;
    Area area;
    int offset; /* HK_UNSET until it is placed */
} Scratch;

enum { ZERO_PAGE_BYTES = 256, COMMENT_COLUMN = 40 };

static bool run_scratch(void *data, const HkValue *arguments, GError **error)
{
    static const char *const needs[] = {"pointer", "fast", "ram"};
    HkLowering *lowering = data;
    Scratch new = {arguments[0].string, arguments[1].string, arguments[4].string, arguments[2].number,
                   .offset = HK_UNSET};
    while (new.need < NEED_COUNT && !g_str_equal(needs[new.need], arguments[3].string))
        new.need++;
    if (new.need == NEED_COUNT)
        return hk_fail(error, "a scratch variable is \"pointer\", \"fast\" or \"ram\"");
    for (guint i = 0; i < lowering->scratch->len; i++) {
        Scratch *old = &g_array_index(lowering->scratch, Scratch, i);
        if (!g_str_equal(old->name, new.name))
            continue;
        old->size = MAX(old->size, new.size);
        old->need = MIN(old->need, new.need);
        return g_str_equal(old->family, new.family) || hk_fail(error, "%s is in two families", new.name);
    }
    g_array_append_val(lowering->scratch, new);
    return true;
}

static bool run_variable(void *data, const HkValue *arguments, G_GNUC_UNUSED GError **error)
{
    HkLowering *lowering = data;
    if (!hk_first_time(lowering, "variable %s", arguments[0].string))
        return true;
    g_autofree char *words = g_strconcat(" ", arguments[2].string, " ", NULL);
    HkItem *item = hk_unit_variable(lowering->unit, lowering->origin, arguments[1].number, "%s", arguments[0].string);
    item->comment = *arguments[3].string ? g_strdup(arguments[3].string) : NULL;
    item->flags = (hk_word_is_in("public", words) ? 0u : HK_ITEM_PRIVATE) |
                  (hk_word_is_in("signed", words) ? HK_ITEM_SIGNED : 0u) |
                  (hk_word_is_in("word", words) ? HK_ITEM_WORD : 0u) |
                  (hk_word_is_in("array", words) ? HK_ITEM_INDEXED : 0u);
    if (!hk_word_is_in("kept", words))
        g_hash_table_add(lowering->spare, item);
    if (hk_word_is_in("fast", words))
        g_ptr_array_add(lowering->fast, item);
    return true;
}

void hk_memory_add_directives(HkLowering *lowering)
{
    lowering->scratch = g_array_new(FALSE, FALSE, sizeof(Scratch));
    hk_template_add_directive(lowering->template, "scratch", "ssiss", run_scratch, lowering);
    hk_template_add_directive(lowering->template, "variable", "siss", run_variable, lowering);
}

typedef struct {
    GArray *scratch;
    int room[AREA_COUNT], taken[AREA_COUNT];
    bool limited;
} Layout;

static bool stands_apart(const Layout *layout, const Scratch *variable)
{
    return *variable->family == '\0' || (!layout->limited && g_str_equal(variable->family, "drawing"));
}

/* Puts it after the last of those that it may not lie over, in the first area that has room. */
static void place(Layout *layout, Scratch *variable, bool zero_page)
{
    for (variable->area = zero_page ? AREA_GAMES : AREA_RAM;; variable->area++) {
        int offset = 0;
        for (guint i = 0; i < layout->scratch->len; i++) {
            const Scratch *other = &g_array_index(layout->scratch, Scratch, i);
            if (other->offset != HK_UNSET && other->area == variable->area &&
                (stands_apart(layout, variable) || stands_apart(layout, other) ||
                 g_str_equal(other->family, variable->family)))
                offset = MAX(offset, other->offset + other->size);
        }
        if (variable->area == AREA_RAM || offset + variable->size <= layout->room[variable->area]) {
            variable->offset = offset;
            layout->taken[variable->area] = MAX(layout->taken[variable->area], offset + variable->size);
            return;
        }
    }
}

/* Pointers first, and then in the order declared. Those that stand apart come last, so that they leave no holes. */
static bool lay_out(Layout *layout, bool has_zero_page)
{
    bool fits = true;
    for (int pass = 0; pass < 2 * 2 * NEED_COUNT; pass++) {
        bool pointers = pass < 2 * NEED_COUNT, apart = pass / NEED_COUNT % 2;
        for (guint i = 0; i < layout->scratch->len; i++) {
            Scratch *variable = &g_array_index(layout->scratch, Scratch, i);
            if ((int)variable->need != pass % NEED_COUNT || stands_apart(layout, variable) != apart ||
                (layout->limited && variable->need == NEED_POINTER) != pointers)
                continue;
            place(layout, variable, has_zero_page && variable->need != NEED_RAM);
            fits &= !has_zero_page || variable->need != NEED_POINTER || variable->area != AREA_RAM;
        }
    }
    return fits;
}

static int count_pointer_bytes(const GArray *scratch)
{
    int most = 0;
    for (guint i = 0; i < scratch->len; i++) {
        int bytes = 0;
        for (guint k = 0; k < scratch->len; k++) {
            const Scratch *other = &g_array_index(scratch, Scratch, k);
            if (other->need == NEED_POINTER && g_str_equal(other->family, g_array_index(scratch, Scratch, i).family))
                bytes += other->size;
        }
        most = MAX(most, bytes);
    }
    return most;
}

static void name_scratch(HkLowering *lowering, const Layout *layout)
{
    HkUnit *unit = lowering->unit;
    g_autofree char *games = layout->taken[AREA_GAMES] ? hk_add_external(unit, "export: scratch", unit->options.scratch,
                                                                         layout->taken[AREA_GAMES], true)
                                                       : NULL;
    const char *areas[AREA_COUNT] = {games, "hk_scratch", "hk_work"};
    for (Area area = AREA_ZERO_PAGE; area < AREA_COUNT; area++) {
        if (layout->taken[area] == 0)
            continue;
        HkItem *item = hk_unit_variable(unit, lowering->origin, layout->taken[area], "%s", areas[area]);
        item->flags = HK_ITEM_PRIVATE | (area == AREA_ZERO_PAGE ? HK_ITEM_ZERO_PAGE : 0);
        item->comment = g_strdup("scratch: it means nothing between calls");
    }
    g_autoptr(GString) text =
        g_string_new("; The scratch bytes, by name. Routines that never run together share them.\n");
    for (guint i = 0; i < layout->scratch->len; i++) {
        const Scratch *variable = &g_array_index(layout->scratch, Scratch, i);
        g_autofree char *line =
            g_strdup_printf("%s %s %s+%d", variable->name, unit->target->has_zero_page ? "=" : "equ",
                            areas[variable->area], variable->offset);
        if (*variable->comment)
            g_string_append_printf(text, "%-*s ; %s\n", COMMENT_COLUMN - 1, line, variable->comment);
        else
            g_string_append_printf(text, "%s\n", line);
    }
    /* Ahead of all code, so that every assembler knows which are in the zero page. */
    hk_unit_code(unit, lowering->origin, text->str);
    g_ptr_array_insert(unit->items, 0, g_ptr_array_steal_index(unit->items, unit->items->len - 1));
}

bool hk_memory_place(HkLowering *lowering, GHashTable *used, GError **error)
{
    const HkExportOptions *options = &lowering->unit->options;
    bool has_zero_page = lowering->unit->target->has_zero_page;
    for (guint i = lowering->scratch->len; i-- > 0;)
        if (!g_hash_table_contains(used, g_array_index(lowering->scratch, Scratch, i).name))
            g_array_remove_index(lowering->scratch, i);

    Layout layout = {lowering->scratch, .limited = has_zero_page && options->zero_page_bytes != HK_UNSET};
    layout.room[AREA_GAMES] = options->scratch ? options->scratch_bytes : 0;
    layout.room[AREA_ZERO_PAGE] = layout.limited ? options->zero_page_bytes : ZERO_PAGE_BYTES;
    if (!lay_out(&layout, has_zero_page))
        return hk_fail(
            error,
            "export: nes: the routines' pointers need %d bytes of zero page, in pairs, and \"zero_page_bytes\" "
            "with \"scratch_bytes\" give %d. Spare more.",
            count_pointer_bytes(layout.scratch), layout.room[AREA_GAMES] + layout.room[AREA_ZERO_PAGE]);
    if (layout.scratch->len > 0)
        name_scratch(lowering, &layout);

    /* All or none, so that neighbours stay together. */
    int bytes = layout.taken[AREA_ZERO_PAGE];
    for (guint i = 0; i < lowering->fast->len; i++)
        bytes += ((const HkItem *)lowering->fast->pdata[i])->value;
    for (guint i = 0; has_zero_page && bytes <= layout.room[AREA_ZERO_PAGE] && i < lowering->fast->len; i++)
        ((HkItem *)lowering->fast->pdata[i])->flags |= HK_ITEM_ZERO_PAGE;
    return true;
}
