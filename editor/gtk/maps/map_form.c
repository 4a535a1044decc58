#include "editor/gtk/maps/map_form.h"

#include "editor/edit/tile_shapes.h"
#include "editor/gtk/maps/map_storage_form.h"
#include "sdk/project/binding.h"

enum { FIRST_OWN_FLAG = 2 };

/* NULL for one that has no name and is not in use. */
static char *flag_title(const HkMap *map, int bit, bool in_use)
{
    static const char *const usual[FIRST_OWN_FLAG] = {"Solid", "One-way floor"};
    if (bit < FIRST_OWN_FLAG || map->flag_names[bit])
        return g_strdup(bit < FIRST_OWN_FLAG ? usual[bit] : map->flag_names[bit]);
    return in_use ? g_strdup_printf("Bit %d", bit) : NULL;
}

static void describe_tiles(HkForm *form, HkEdit *edit, const HkMap *map)
{
    const HkEditor *editor = hk_panel_editor(form);
    int count = hk_picks_count(&editor->tiles);
    g_autofree char *heading =
        count > 1 ? g_strdup_printf("Flags of %d Tiles", count) : g_strdup_printf("Flags of Tile %d", editor->tile);
    hk_form_section(form, heading, NULL);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        int having = 0;
        for (int i = 0; i < count; i++)
            having += map->tile_flags[hk_picks_at(&editor->tiles, i)] >> bit & 1;
        g_autofree char *title = flag_title(map, bit, having > 0);
        g_autofree char *some = having > 0 && having < count ? g_strdup_printf("%d of them", having) : NULL;
        const char *hint = hk_map_known_flags(map) >> bit & 1 ? some : "No effect: it has no mask";
        if (title && hk_form_switch(form, title, hint, having == count) != (having == count))
            hk_edit_set_tile_flag(edit, editor->tiles.numbers, bit, having != count);
    }
}

static void describe_shape(HkForm *form, HkEdit *edit, const HkMap *map)
{
    const HkEditor *editor = hk_panel_editor(form);
    HkTileShape shape = hk_shape_of_tile(map, editor->tile);
    bool alike = true;
    for (int i = 0; i < hk_picks_count(&editor->tiles); i++) {
        HkTileShape other = hk_shape_of_tile(map, hk_picks_at(&editor->tiles, i));
        alike &= memcmp(&other, &shape, sizeof shape) == 0;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)hk_usual_shape_titles);
    g_strv_builder_add(builder, alike ? "Its own" : "Several");
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    int other = (int)g_strv_length(titles) - 1, usual = alike ? hk_shape_as_usual(&shape, map->cell) : -1;
    hk_form_section(form, NULL, NULL);
    int chosen = hk_form_choice(form, "Shape", NULL, (const char *const *)titles, usual < 0 ? other : usual);
    if (hk_form_changed(form) && chosen != other) {
        shape = hk_usual_shape(chosen, map->cell);
        hk_edit_set_tile_shape(edit, editor->tiles.numbers, &shape);
    }
    if (map->tileset && hk_form_button(form, "From the art", NULL, "Fit"))
        hk_edit_fit_tile_shapes(edit, editor->tiles.numbers);
}

static void describe_values(HkForm *form, const HkProject *project, HkMapObject *object)
{
    g_autoptr(GPtrArray) names = hk_project_object_values(project);
    for (guint i = 0; i < names->len; i++) {
        int value = hk_form_number(form, names->pdata[i], NULL, hk_object_value(object, names->pdata[i]));
        if (hk_form_changed(form))
            hk_object_set_value(object, names->pdata[i], value);
    }
    const char *name = hk_form_text(form, "New value", NULL, "Its name", NULL);
    if (hk_form_changed(form) && *name)
        hk_object_set_value(object, name, hk_object_value(object, name));
}

static void describe_object(HkForm *form, HkEdit *edit, HkMapObject *object)
{
    edit->label = "Change Object";
    hk_form_section(form, "Object", NULL);
    const char *kind = hk_form_text(form, "Kind", NULL, NULL, object->kind);
    if (hk_form_changed(form)) {
        g_free(object->kind);
        object->kind = g_strdup(kind);
    }
    object->x = hk_form_number(form, "X", NULL, object->x);
    object->y = hk_form_number(form, "Y", NULL, object->y);
    object->w = hk_form_number(form, "Width", "0 for a point", object->w);
    object->h = hk_form_number(form, "Height", NULL, object->h);
    hk_form_section(form, "Its Values", "Bytes for the game to read, such as a speed.");
    describe_values(form, edit->project, object);
}

static void shift_objects(const HkMap *map, int x, int y)
{
    for (guint i = 0; i < map->objects->len; i++) {
        HkMapObject *object = map->objects->pdata[i];
        object->x += x;
        object->y += y;
    }
}

static void describe_size_and_art(HkForm *form, HkEdit *edit, HkMap *map)
{
    hk_form_section(form, "Map", NULL);
    const char *name = hk_form_text(form, "Name", NULL, NULL, map->name);
    if (hk_form_changed(form))
        hk_edit_rename_map(edit, name);
    int width = hk_form_number(form, "Columns", NULL, map->width);
    int height = hk_form_number(form, "Rows", NULL, map->height);
    if (width != map->width || height != map->height)
        hk_edit_resize_map(edit, width, height);
    static const char *const cells[] = {"8 × 8", "16 × 16", NULL};
    int cell = 8 << hk_form_choice(form, "Cell size", NULL, cells, map->cell / 16);
    /* Objects keep to their cells, whatever those cells' size and place become. */
    shift_objects(map, -map->origin_x, -map->origin_y);
    if (cell != map->cell)
        hk_edit_set_cell_size(edit, cell);
    map->origin_x = hk_form_number(form, "Origin X", "Of its top left pixel", map->origin_x);
    map->origin_y = hk_form_number(form, "Origin Y", "Such as a status bar’s height", map->origin_y);
    shift_objects(map, map->origin_x, map->origin_y);
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (guint i = 0; i < edit->project->sprites->len; i++) {
        HkSprite *sprite = edit->project->sprites->pdata[i];
        if (sprite->width == map->cell && sprite->height == map->cell)
            g_ptr_array_add(fitting, sprite);
    }
    g_autofree char *tileset = g_strdup(map->tileset);
    hk_form_item(form, "Tile art", "Shared, with flags and shapes", fitting, "None", &tileset);
    if (hk_form_changed(form))
        hk_edit_set_tileset(edit, tileset);
}

static void describe_other_flags(HkForm *form, HkEdit *edit, HkMap *map)
{
    hk_form_section(form, "Beyond the Edges", NULL);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *title = flag_title(map, bit, map->outside >> bit & 1);
        if (title)
            map->outside = (uint8_t)hk_form_bit(form, title, NULL, map->outside, 1U << bit);
    }
    hk_form_section(form, "Your Own Flags", "Name a bit, such as “water”, to use it. Bodies climb one named “ladder”.");
    for (int bit = FIRST_OWN_FLAG; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *row = g_strdup_printf("Bit %d", bit);
        const char *name = hk_form_text(form, row, NULL, "Unused", map->flag_names[bit]);
        if (hk_form_changed(form))
            hk_edit_name_tile_flag(edit, bit, name);
    }
}

void hk_describe_chosen(HkForm *form, HkEdit *edit)
{
    const HkEditor *editor = hk_panel_editor(form);
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    if (hk_editor_object(editor)) {
        describe_object(form, edit, map->objects->pdata[editor->object]);
    } else if (map) {
        describe_tiles(form, edit, map);
        describe_shape(form, edit, map);
    }
}

void hk_describe_map(HkForm *form, HkEdit *edit)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    if (!map)
        return;
    describe_size_and_art(form, edit, map);
    describe_other_flags(form, edit, map);
    if (!edit->error)
        hk_describe_map_storage(form, edit, map);
}
