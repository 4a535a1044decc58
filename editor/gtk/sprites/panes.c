#include "editor/gtk/sprites/panes.h"

#include <math.h>

enum { ABOVE = HK_PANE_TITLE + HK_RULER_HEIGHT };

static HkBox united(HkBox a, HkBox b)
{
    int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (HkBox){x, y, MAX(a.x + a.w, b.x + b.w) - x, MAX(a.y + a.h, b.y + b.h) - y};
}

/* Over all the pose's frames, so that the picture keeps still from frame to frame. */
static HkBox with_pose(HkBox extent, const HkSprite *sprite, const HkPose *pose)
{
    for (int i = 0; i < (int)hk_pose_source(sprite, pose)->frames->len; i++) {
        HkFrameView view = hk_pose_view(sprite, pose, i);
        extent = united(extent, (HkBox){view.origin_x, view.origin_y, 0, 0});
        for (guint b = 0; b < view.frame->boxes->len; b++)
            extent = united(extent, hk_view_canvas_box(&view, ((const HkNamedBox *)view.frame->boxes->pdata[b])->name));
    }
    return extent;
}

void hk_panes_gather(HkPanes *panes, const HkEditor *editor)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    panes->count = 0;
    if (!sprite)
        return;
    if (editor->all_directions)
        panes->count = hk_animation_poses(sprite, hk_editor_pose(editor)->animation, panes->poses);
    else
        panes->poses[panes->count++] = hk_editor_cursor(editor).pose;
    panes->extent = (HkBox){0, 0, sprite->width, sprite->height};
    for (int i = 0; i < panes->count; i++)
        panes->extent = with_pose(panes->extent, sprite, sprite->poses->pdata[panes->poses[i]]);
}

static HkPoint pane_size(const HkPanes *panes)
{
    return (HkPoint){HK_RULER_WIDTH + panes->extent.w * panes->zoom + HK_PANE_GAP,
                     ABOVE + panes->extent.h * panes->zoom + HK_PANE_GAP};
}

static HkPoint whole_size(const HkPanes *panes, int columns)
{
    HkPoint pane = pane_size(panes);
    return (HkPoint){columns * pane.x, (panes->count + columns - 1) / columns * pane.y};
}

HkPoint hk_panes_arrange(HkPanes *panes, int zoom, HkPoint room)
{
    panes->zoom = zoom;
    panes->columns = 1;
    double least = INFINITY;
    for (int columns = 1; columns <= panes->count; columns++) {
        HkPoint size = whole_size(panes, columns);
        double crowding = fmax((double)size.x / MAX(room.x, 1), (double)size.y / MAX(room.y, 1));
        if (crowding < least) {
            least = crowding;
            panes->columns = columns;
        }
    }
    return whole_size(panes, panes->columns);
}

HkBox hk_pane_area(const HkPanes *panes, int pane)
{
    HkPoint size = pane_size(panes);
    return (HkBox){pane % panes->columns * size.x, pane / panes->columns * size.y, size.x, size.y};
}

HkBox hk_pane_place(const HkPanes *panes, int pane, HkBox pixels)
{
    HkBox area = hk_pane_area(panes, pane);
    return (HkBox){area.x + HK_RULER_WIDTH + (pixels.x - panes->extent.x) * panes->zoom,
                   area.y + ABOVE + (pixels.y - panes->extent.y) * panes->zoom, pixels.w * panes->zoom,
                   pixels.h * panes->zoom};
}

int hk_panes_at(const HkPanes *panes, double x, double y)
{
    for (int i = 0; i < panes->count; i++)
        if (hk_box_holds(hk_pane_area(panes, i), (HkPoint){(int)floor(x), (int)floor(y)}))
            return i;
    return -1;
}

const char *hk_direction_title(HkDirection direction)
{
    static const char *const titles[] = {"Any direction", "Up", "Down", "Right", "Left"};
    return titles[direction];
}
