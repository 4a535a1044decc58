/* Edits of tile maps. */
#include "editor/edit/edit_private.h"
#include "sdk/export/pieces.h"

static bool size_fits(HkEdit *edit, const char *name, int width, int height)
{
    if (width < 1 || height < 1 || width > HK_MAX_MAP_SIDE || height > HK_MAX_MAP_SIDE ||
        width * height > HK_MAX_MAP_CELLS)
        return hk_fail(&edit->error, "map %s: a side must be 1 to %d cells, and the whole at most %d", name,
                       HK_MAX_MAP_SIDE, HK_MAX_MAP_CELLS);
    return true;
}

void hk_edit_add_map(HkEdit *edit, const char *name, int cell, int width, int height)
{
    if (!size_fits(edit, name, width, height))
        return;
    g_autofree char *unused = hk_unused_name(edit->project->maps, name);
    HkMap *map = hk_project_add_map(edit->project, unused, cell, width, height);
    map->tile_flags[1] = HK_TILE_SOLID;
    map->tile_flags[2] = HK_TILE_ONE_WAY;
    edit->cursor.map = (int)edit->project->maps->len - 1;
}

void hk_edit_rename_map(HkEdit *edit, const char *name)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    g_autofree char *old = map->name;
    map->name = g_strdup(name);
    hk_follow_rename(&edit->project->play.map, old, name);
    hk_segments_follow_map(&edit->project->export_options, old, name);
}

void hk_edit_remove_map(HkEdit *edit)
{
    hk_segments_follow_map(&edit->project->export_options, hk_cursor_map(edit->project, edit->cursor)->name, NULL);
    g_ptr_array_remove_index(edit->project->maps, (guint)edit->cursor.map);
    hk_edit_drop_dangling(edit);
}

void hk_edit_set_cells(HkEdit *edit, const HkRaster *cells)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    g_bytes_unref(map->cells);
    map->cells = hk_raster_bytes(cells);
}

void hk_edit_resize_map(HkEdit *edit, int width, int height)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    if (!size_fits(edit, map->name, width, height))
        return;
    g_autoptr(HkRaster) old = hk_map_raster(map);
    g_autoptr(HkRaster) cells = hk_raster_crop(old, (HkBox){0, 0, width, height});
    map->width = width;
    map->height = height;
    hk_edit_set_cells(edit, cells);
}

int hk_edit_add_object(HkEdit *edit, const HkMapObject *model, HkPoint at)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    HkMapObject *object = hk_map_add_object(map, model ? model->kind : "start", at.x, at.y);
    object->w = model ? model->w : 0;
    object->h = model ? model->h : 0;
    for (guint i = 0; model && i < model->values->len; i++) {
        const HkObjectValue *value = model->values->pdata[i];
        hk_object_set_value(object, value->name, value->value);
    }
    return (int)map->objects->len - 1;
}

void hk_edit_move_object(HkEdit *edit, int object, HkPoint to)
{
    HkMapObject *moved = hk_cursor_map(edit->project, edit->cursor)->objects->pdata[object];
    moved->x = to.x;
    moved->y = to.y;
}

void hk_edit_remove_object(HkEdit *edit, int object)
{
    g_ptr_array_remove_index(hk_cursor_map(edit->project, edit->cursor)->objects, (guint)object);
}
