/* A game's own tables of boxes, put on art that came from elsewhere. */
#include "sdk/import/refresh/sprites.h"
#include "sdk/text/error.h"

static void take_boxes(const HkFrameView *view, const HkFrame *new, int shift_x, int shift_y, bool replace,
                       GPtrArray *warnings)
{
    HkFrame *frame = (HkFrame *)view->frame;
    for (guint i = frame->boxes->len; replace && i-- > 0;) {
        if (((const HkNamedBox *)frame->boxes->pdata[i])->imported)
            g_ptr_array_remove_index(frame->boxes, i);
    }
    for (guint i = 0; i < new->boxes->len; i++) {
        const HkNamedBox *named = new->boxes->pdata[i], *drawn = hk_frame_find_box(frame, named->name);
        HkBox box = {named->box.x + shift_x, named->box.y + shift_y, named->box.w, named->box.h};
        if (!drawn) {
            hk_frame_set_box(frame, named->name, box)->imported = replace;
        } else if (memcmp(&drawn->box, &box, sizeof box) != 0) {
            g_autofree char *place = hk_view_place(view);
            hk_warn(warnings, "%s: the box \"%s\" that it has was kept, and the file's left out", place, named->name);
        }
    }
}

bool hk_refresh_boxes(HkSprite *sprite, const HkSprite *new, unsigned gives, bool from_its_source, GPtrArray *warnings,
                      GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite), new_views = hk_sprite_frames(new);
    if (views->len != new_views->len)
        return hk_fail(error,
                       "it has no art and %u frames, so its boxes cannot be matched to the %u frames of \"%s\". "
                       "Give another --name to make a new sprite.",
                       new_views->len, views->len, sprite->name);
    bool from_origin = gives & HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!view->pose->mirrored)
            take_boxes(view, g_array_index(new_views, HkFrameView, i).frame,
                       from_origin ? sprite->origin_x - new->origin_x : 0,
                       from_origin ? sprite->origin_y - new->origin_y : 0, from_its_source, warnings);
    }
    return true;
}
