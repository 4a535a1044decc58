/* Turns templates into items, with only the work variables that they use. */
#include "sdk/routines/extras/lowering.h"

#include "sdk/routines/routines.h"

#include <string.h>

enum { PUBLIC = 0, PRIVATE = HK_ITEM_PRIVATE, FAST = HK_ITEM_ZERO_PAGE, PRIVATE_FAST = PRIVATE | FAST };

/* Not an item's flag: the variable is added with the one before it, which routines read past. */
enum { ADJOINS = 1 << 16 };

typedef struct {
    const char *name;
    int size;
    unsigned flags;
    const char *comment;
} WorkVariable;

static const WorkVariable variables[] = {
    {"hk_dx", 1, FAST | HK_ITEM_SIGNED, "a signed speed across"},
    {"hk_dy", 1, FAST | HK_ITEM_SIGNED | ADJOINS, "and down"},
    {"hk_x", 2, PUBLIC, "a pixel's column"},
    {"hk_y", 2, PUBLIC, "a pixel's row"},
    {"hk_map_cells", 2, PUBLIC, "where the chosen map's cells are: the game may point it at a copy in RAM"},
    {"hk_map_floors", 1, PUBLIC, "the flags that stop a falling box: solid alone lets it through one-way floors"},
    {"hk_map_rows", 2, PRIVATE_FAST, "where the chosen map's row offsets are"},
    {"hk_map_tiles", 2, PRIVATE_FAST, "where its tiles' flags are"},
    {"hk_map_size_lo", 2, PRIVATE, "its width and height"},
    {"hk_map_size_hi", 2, PRIVATE, NULL},
    {"hk_map_width", 2, PRIVATE, NULL},
    {"hk_map_height", 2, PRIVATE, NULL},
    {"hk_map_outside", 1, PRIVATE, NULL},
    {"hk_map_mask", 1, PRIVATE, "its cell size less one"},
    {"hk_a_lo", 2, PRIVATE_FAST, "the first work box: its position"},
    {"hk_a_hi", 2, PRIVATE_FAST, NULL},
    {"hk_a_from", 2, PRIVATE_FAST, "its offsets plus 128"},
    {"hk_a_span", 2, PRIVATE_FAST, "its sizes less one"},
    {"hk_b_lo", 2, PRIVATE, "the second work box"},
    {"hk_b_hi", 2, PRIVATE, NULL},
    {"hk_b_from", 2, PRIVATE, NULL},
    {"hk_b_span", 2, PRIVATE, NULL},
    {"hk_a_x", 2, PRIVATE, "the first work box: its position"},
    {"hk_a_y", 2, PRIVATE, NULL},
    {"hk_a_box", 4, PRIVATE, "by axis, its offset plus 128 and its size less one"},
    {"hk_b_x", 2, PRIVATE, "the second work box"},
    {"hk_b_y", 2, PRIVATE, NULL},
    {"hk_b_box", 4, PRIVATE, NULL},
    {"hk_whole_box", 4, PRIVATE, "the second work box before it is cut off"},
    {"hk_field_hi", 1, PRIVATE, "the high byte of the last position: 0 on the screen, 255 in the world"},
    {"hk_slot_a", 1, PRIVATE_FAST, NULL},
    {"hk_slot_b", 1, PRIVATE, NULL},
    {"hk_solids", 1, PRIVATE, "the slot to slide against, or all"},
    {"hk_touched", 1, PRIVATE_FAST, NULL},
    {"hk_goal", 1, PRIVATE_FAST, NULL},
    {"hk_want", 1, PRIVATE, NULL},
    {"hk_room", 1, PRIVATE, NULL},
    {"hk_lines", 1, PRIVATE, NULL},
    {"hk_axis", 1, PRIVATE, NULL},
    {"hk_found", 1, PRIVATE_FAST, NULL},
    {"hk_cell_lo", 2, PRIVATE_FAST, "a column and a row"},
    {"hk_cell_hi", 2, PRIVATE_FAST, NULL},
    {"hk_cell_span", 2, PRIVATE_FAST, NULL},
    {"hk_pointer", 2, PRIVATE_FAST, NULL},
    {"hk_pointer_b", 2, PRIVATE_FAST, NULL},
    {"hk_distance", 1, PRIVATE_FAST, NULL},
    {"hk_probe", 2, PRIVATE_FAST, NULL},
    {"hk_far", 2, PRIVATE, NULL},
    {"hk_length", 2, PRIVATE, NULL},
    {"hk_error", 2, PRIVATE, NULL},
    {"hk_enter", 2, PRIVATE, NULL},
    {"hk_leave", 2, PRIVATE, NULL},
    {"hk_reach_x", 2, PRIVATE, NULL},
    {"hk_reach_y", 2, PRIVATE, NULL},
    {"hk_skip_a", 2, PRIVATE, NULL},
    {"hk_skip_b", 2, PRIVATE, NULL},
    {"hk_strip", 2, PRIVATE, NULL},
};

static const char SHARED_ORIGIN[] = "hitkit's routines";

bool hk_extras_first_time(HkOldLowering *lowering, const char *key, ...)
{
    va_list arguments;
    va_start(arguments, key);
    char *whole = g_strdup_vprintf(key, arguments);
    va_end(arguments);
    return g_hash_table_add(lowering->done, whole);
}

void hk_extras_set_pair(HkOldLowering *lowering, const char *name, int x, int y)
{
    hk_template_set_list(lowering->template, name, (const int[]){x, y}, HK_AXIS_COUNT);
}

static bool is_name_character(char character)
{
    return g_ascii_isalnum(character) || character == '_';
}

static bool names(const char *text, const char *name)
{
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name))
        if ((at == text || !is_name_character(at[-1])) && !is_name_character(at[strlen(name)]))
            return true;
    return false;
}

static void add_variables(HkOldLowering *lowering, const char *text)
{
    bool added = false;
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const WorkVariable *variable = &variables[i];
        bool wanted = variable->flags & ADJOINS ? added : names(text, variable->name);
        added = wanted && hk_extras_first_time(lowering, "%s", variable->name);
        if (!added || hk_unit_find(lowering->unit, variable->name))
            continue;
        HkItem *item = hk_unit_variable(lowering->unit, SHARED_ORIGIN, variable->size, "%s", variable->name);
        item->flags = variable->flags & ~(unsigned)(ADJOINS | (lowering->unit->target->has_zero_page ? 0 : FAST));
        item->comment = g_strdup(variable->comment);
    }
}

static void add_touch_constants(HkUnit *unit)
{
    static const char *const sides[] = {"LEFT", "RIGHT", "TOP", "BOTTOM", "LIMIT"};
    static const int bits[] = {HK_TOUCH_LEFT, HK_TOUCH_RIGHT, HK_TOUCH_TOP, HK_TOUCH_BOTTOM, HK_TOUCH_LIMIT};
    HkItem *item = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        item = hk_unit_constant(unit, SHARED_ORIGIN, bits[i], "HK_TOUCH_%s", sides[i]);
    item->comment = g_strdup("the position is at 0 or its maximum, and went no further");
}

static void add_what_it_names(HkOldLowering *lowering, const char *text)
{
    static const char *const runtime[] = {"popa", "popax"};
    add_variables(lowering, text);
    for (size_t i = 0; i < G_N_ELEMENTS(runtime); i++)
        if (names(text, runtime[i]))
            hk_unit_external(lowering->unit, "cc65's runtime", runtime[i]);
    if (names(text, "HK_TOUCH_LIMIT") && hk_extras_first_time(lowering, "HK_TOUCH"))
        add_touch_constants(lowering->unit);
    if (names(text, "HK_ALL_SLOTS") && hk_extras_first_time(lowering, "HK_ALL_SLOTS"))
        hk_unit_constant(lowering->unit, SHARED_ORIGIN, UINT8_MAX, "HK_ALL_SLOTS");
}

bool hk_extras_emit(HkOldLowering *lowering, const char *file, GError **error)
{
    g_autofree char *path = g_strdup_printf("/org/hitkit/%s/extras/%s%s", lowering->unit->target->name, file,
                                            hk_routines_cpu(lowering->unit->target->cpu_id)->suffix);
    g_autofree char *text = hk_template_expand(lowering->template, hk_extras_get_resource(), path, error);
    if (!text)
        return false;
    add_what_it_names(lowering, text);

    /* An item for each routine, so that its header can count the bytes to the item's end. */
    g_auto(GStrv) routines = g_regex_split_simple("\\n\\n+(?=;)", text, 0, 0);
    for (size_t i = 0; routines[i]; i++) {
        g_autofree char *routine = g_strconcat(g_strstrip(routines[i]), "\n", NULL);
        if (*routines[i])
            hk_unit_code(lowering->unit, lowering->origin, routine);
    }
    return true;
}

bool hk_extras_share(HkOldLowering *lowering, const char *files, GError **error)
{
    const char *origin = lowering->origin;
    g_auto(GStrv) each = g_strsplit(files, " ", 0);
    bool good = true;
    lowering->origin = SHARED_ORIGIN;
    for (size_t i = 0; good && each[i]; i++)
        good = !hk_extras_first_time(lowering, "%s.s", each[i]) || hk_extras_emit(lowering, each[i], error);
    lowering->origin = origin;
    return good;
}
