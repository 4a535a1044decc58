#include "editor/gtk/sprites/sprite_list.h"

#include "editor/gtk/widgets/paint.h"

enum { PICTURE = 32 };

static int count(const HkEditor *editor)
{
    return (int)hk_editor_project(editor)->sprites->len;
}

static void describe(const HkEditor *editor, int index, GString *title, GString *detail)
{
    const HkSprite *sprite = hk_editor_project(editor)->sprites->pdata[index];
    int frames = 0;
    for (guint i = 0; i < sprite->poses->len; i++)
        frames += (int)hk_pose_source(sprite, sprite->poses->pdata[i])->frames->len;
    g_string_assign(title, sprite->name);
    g_string_printf(detail, "%d × %d, %d frame%s", sprite->width, sprite->height, frames, hk_plural(frames));
}

static int selected(const HkEditor *editor)
{
    return hk_editor_cursor(editor).sprite;
}

static void choose(HkEditor *editor, int index)
{
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.sprite = index;
    cursor.pose = cursor.frame = 0;
    hk_editor_move(editor, cursor);
}

static void draw(const HkEditor *editor, int index, cairo_t *cairo, int size)
{
    const HkSprite *sprite = hk_editor_project(editor)->sprites->pdata[index];
    /* From the front, if it has one. */
    const HkPose *first = sprite->poses->pdata[0];
    const HkPose *front = hk_sprite_find_pose(sprite, first->animation, HK_DIRECTION_DOWN);
    HkFrameView view = hk_pose_view(sprite, front && !front->mirrored ? front : first, 0);
    hk_paint_thumbnail(cairo, hk_editor_project(editor), &view, editor->target, (HkBox){0, 0, size, size});
}

const HkItemSource hk_sprite_source = {
    "Sprites", count, describe, selected, choose, "win.rename-sprite", draw, .picture_size = PICTURE};
