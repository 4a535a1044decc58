#include "editor/gtk/maps/map_storage_form.h"

#include "editor/edit/addresses.h"
#include "sdk/import/refresh/record.h"
#include "sdk/project/validate.h"

/* NULL unless the cells are bound. */
static char *describe_addresses(const HkMap *map)
{
    g_auto(HkSlotArray) bound = {0};
    if (!map->bound_cells || !hk_binding_parse(map->bound_cells, &bound, NULL))
        return NULL;
    int column = map->width - 1, row = map->height - 1;
    g_autofree char *last =
        hk_address_text(&bound, column * hk_map_stride(map, false) + row * hk_map_stride(map, true));
    return g_strdup_printf("Cell %d, %d is at %s", column, row, last);
}

/* The file has both strides or neither. */
static void describe_strides(HkForm *form, HkMap *map)
{
    static const char *const orders[] = {"By rows", "By columns", NULL};
    int across = hk_map_stride(map, false), down = hk_map_stride(map, true);
    bool by_columns = hk_form_choice(form, "Order", NULL, orders, across > down);
    if (hk_form_changed(form)) {
        map->across = by_columns ? map->height : 0;
        map->down = by_columns;
    }
    int new_across = hk_form_number(form, "Bytes across", "To the next column", across);
    int new_down = hk_form_number(form, "Bytes down", "To the next row", down);
    if (new_across != across || new_down != down) {
        map->across = new_across;
        map->down = new_down;
    }
}

static void describe_bindings(HkForm *form, HkMap *map)
{
    hk_form_section(form, "Your Game’s Data", "With cells or a routine of the game’s, the painted cells take no ROM.");
    g_autofree char *addresses = describe_addresses(map);
    hk_form_string(form, "Cells", addresses, "In ROM", &map->bound_cells);
    if (hk_form_changed(form) && map->bound_cells)
        hk_set_text(&map->bound_routine, NULL);
    if (map->bound_cells)
        describe_strides(form, map);
    hk_form_string(form, "Routine", NULL, "None", &map->bound_routine);
    if (hk_form_changed(form) && map->bound_routine)
        hk_set_text(&map->bound_cells, NULL);
    if (!map->bound_cells)
        map->across = map->down = 0;
    hk_form_string(form, "Flag table", NULL, "Made by export", &map->bound_flags);
}

static void describe_masks(HkForm *form, HkEdit *edit, HkMap *map)
{
    hk_form_section(form, "Your Game’s Bits",
                    "Leave all at 0 for the usual bits. Once one is set, a flag at 0 has none.");
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (!map->flag_names[bit] && !map->flag_bits[bit])
            continue;
        g_autofree char *title = map->flag_names[bit] ? g_strconcat("Mask of ", map->flag_names[bit], NULL)
                                                      : g_strdup_printf("Mask of bit %d", bit);
        int mask = hk_form_number(form, title, NULL, map->flag_bits[bit]);
        if (hk_validate_range("the mask", mask, 0, UINT8_MAX, &edit->error))
            map->flag_bits[bit] = (uint8_t)mask;
    }
}

static void describe_source(HkForm *form, HkEdit *edit, HkMap *map)
{
    hk_form_section(form, "Imported From", "Clear the file, and importing it again leaves this map alone.");
    hk_form_string(form, "File", NULL, NULL, &map->source);
    hk_form_string(form, "Options", NULL, "None", &map->source_options);
    if (map->source)
        return;
    hk_set_text(&map->source_options, NULL);
    hk_set_text(&map->last_import, NULL);
    hk_record_drop_unused(edit->project);
}

void hk_describe_map_storage(HkForm *form, HkEdit *edit, HkMap *map)
{
    describe_bindings(form, map);
    describe_masks(form, edit, map);
    if (map->source)
        describe_source(form, edit, map);
}
