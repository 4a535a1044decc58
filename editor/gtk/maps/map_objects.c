#include "editor/gtk/maps/map_objects.h"

#include "editor/gtk/widgets/paint.h"

#include <math.h>

enum { CAPTION_HEIGHT = 13, LETTER_WIDTH = 7, MOST_LETTERS = 20, LEAST_NAMED_CELL = 12, CORNER = 5 };

/* A point is shown, and can be held, as the cell's worth of pixels that starts there. */
static HkBox area_of(const HkMap *map, const HkMapObject *object)
{
    return (HkBox){object->x, object->y, object->w ? object->w : map->cell, object->h ? object->h : map->cell};
}

static HkBox scaled(const HkMap *map, HkBox box, HkBox whole)
{
    double scale = (double)whole.w / (map->width * map->cell);
    return (HkBox){whole.x + (int)floor((box.x - map->origin_x) * scale),
                   whole.y + (int)floor((box.y - map->origin_y) * scale), MAX(CORNER, (int)ceil(box.w * scale)),
                   MAX(CORNER, (int)ceil(box.h * scale))};
}

static void paint_name(cairo_t *cairo, const char *kind, HkBox box, uint32_t rgb)
{
    int letters = MIN((int)g_utf8_strlen(kind, -1), MOST_LETTERS);
    HkBox tag = {box.x - 1, box.y - CAPTION_HEIGHT, (letters + 1) * LETTER_WIDTH, CAPTION_HEIGHT};
    hk_paint_box(cairo, tag, rgb, 1);
    hk_paint_colour(cairo, hk_contrast(rgb), 1);
    hk_paint_caption(cairo, kind, (HkBox){tag.x + 3, tag.y, tag.w - 3, tag.h}, false);
}

void hk_objects_paint(cairo_t *cairo, const HkEditor *editor, HkBox whole, HkBox visible)
{
    const HkProject *project = hk_editor_project(editor);
    const HkMap *map = hk_editor_map(editor);
    for (guint i = 0; i < map->objects->len; i++) {
        const HkMapObject *object = map->objects->pdata[i];
        HkBox box = scaled(map, area_of(map, object), whole);
        if (hk_box_shared(hk_box_grown(box, CAPTION_HEIGHT), visible).w == 0)
            continue;
        const HkSprite *sprite = hk_project_find_sprite(project, object->kind);
        if (sprite) {
            HkFrameView view = hk_pose_view(sprite, sprite->poses->pdata[0], 0);
            hk_paint_frame(cairo, &view, editor->target,
                           scaled(map, (HkBox){object->x, object->y, sprite->width, sprite->height}, whole), 1);
        }
        uint32_t rgb = hk_project_box_colour(project, object->kind);
        bool chosen = object == hk_editor_object(editor);
        hk_paint_cased_border(cairo, box, chosen ? 2 : 1, rgb);
        if (object->w == 0)
            hk_paint_box(cairo, (HkBox){box.x, box.y, CORNER, CORNER}, rgb, 1);
        if (chosen)
            hk_paint_marquee(cairo, hk_box_grown(box, 3));
        if (chosen || (editor->map_tool == HK_TOOL_OBJECT && whole.w / map->width >= LEAST_NAMED_CELL))
            paint_name(cairo, object->kind, box, rgb);
    }
}

/* The smallest, so that one inside a zone can be reached. */
static int object_at(const HkMap *map, HkPoint at)
{
    int found = -1;
    int64_t least = INT64_MAX;
    for (guint i = 0; i < map->objects->len; i++) {
        HkBox area = area_of(map, map->objects->pdata[i]);
        if (hk_box_holds(area, at) && (int64_t)area.w * area.h <= least) {
            least = (int64_t)area.w * area.h;
            found = (int)i;
        }
    }
    return found;
}

static int add_at(HkEditor *editor, const HkMap *map, HkPoint at)
{
    if (!hk_box_holds((HkBox){map->origin_x, map->origin_y, map->width * map->cell, map->height * map->cell}, at))
        return -1;
    const HkMapObject *model = hk_editor_object(editor);
    model = model || map->objects->len == 0 ? model : map->objects->pdata[map->objects->len - 1];
    HkEdit *edit = hk_editor_edit(editor, "Add Object");
    int object = hk_edit_add_object(
        edit, model, (HkPoint){at.x - (at.x - map->origin_x) % map->cell, at.y - (at.y - map->origin_y) % map->cell});
    return hk_editor_commit(editor, edit) ? object : -1;
}

bool hk_objects_press(HkEditor *editor, HkPoint at, bool secondary)
{
    int object = object_at(hk_editor_map(editor), at);
    hk_editor_pick_object(editor, object < 0 && !secondary ? add_at(editor, hk_editor_map(editor), at) : object);
    if (secondary && object >= 0)
        hk_objects_remove(editor);
    return hk_editor_object(editor) != NULL;
}

void hk_objects_move(HkEditor *editor, HkPoint to)
{
    const HkMapObject *object = hk_editor_object(editor);
    if (!object || (object->x == to.x && object->y == to.y))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Move Object");
    hk_edit_move_object(edit, editor->object, to);
    hk_editor_commit(editor, edit);
}

void hk_objects_remove(HkEditor *editor)
{
    HkEdit *edit = hk_editor_edit(editor, "Remove Object");
    hk_edit_remove_object(edit, editor->object);
    editor->object = -1;
    hk_editor_commit(editor, edit);
}
