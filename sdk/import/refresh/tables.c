/* A game's own tables of boxes, put on art that came from elsewhere. */
#include "sdk/import/refresh/record.h"
#include "sdk/import/refresh/refresh.h"
#include "sdk/text/error.h"

typedef struct {
    const HkSprite *sprite, *new;
    const HkFileSprite *base; /* NULL if there is no record */
    GPtrArray *names;         /* of the file's boxes */
    bool from_origin, from_its_source;
    GPtrArray *warnings;
} Tables;

/* A box of one of `owner`'s frames, on the canvas of `to`. All 0 if there is none. */
static HkBox box_for(const Tables *tables, const HkSprite *to, const HkSprite *owner, const HkFrame *frame,
                     const char *name)
{
    const HkNamedBox *named = frame ? hk_frame_find_box(frame, name) : NULL;
    HkBox box = named ? named->box : (HkBox){0};
    box.x += named && tables->from_origin ? to->origin_x - owner->origin_x : 0;
    box.y += named && tables->from_origin ? to->origin_y - owner->origin_y : 0;
    return box;
}

/* `new` is a copy that becomes the record, so a box that is left out leaves it too. */
static void merge_box(const Tables *tables, const HkFrameView *view, const HkFrame *base, HkFrame *new,
                      const char *name)
{
    HkFrame *frame = (HkFrame *)view->frame;
    HkNamedBox *own = hk_frame_find_box(frame, name);
    HkBox ours = own ? own->box : (HkBox){0}, theirs = box_for(tables, tables->sprite, tables->new, new, name);
    HkBox before = own && own->imported && tables->from_its_source ? ours
                   : base ? box_for(tables, tables->sprite, tables->base->sprite, base, name)
                          : (HkBox){0};
    if (hk_same_box(theirs, before) || hk_same_box(theirs, ours))
        return;
    g_autofree char *place = hk_view_place(view);
    if (own && !before.w) {
        hk_warn(tables->warnings, "%s: the box \"%s\" that it has was kept, and the file's left out", place, name);
        g_ptr_array_remove(new->boxes, hk_frame_find_box(new, name));
        return;
    }
    if (!own && before.w)
        hk_warn(tables->warnings, "%s: the box \"%s\" was removed in hitkit and changed in the file, whose was taken",
                place, name);
    else if (!hk_same_box(ours, before))
        hk_warn(tables->warnings,
                "%s: the box \"%s\" changed in hitkit, to x %d, y %d, w %d, h %d, and in the file, whose was taken",
                place, name, ours.x, ours.y, ours.w, ours.h);
    if (theirs.w)
        hk_frame_set_box(frame, name, theirs)->imported = tables->from_its_source;
    else
        g_ptr_array_remove(frame->boxes, own);
}

static bool file_has(const Tables *tables, const HkNamedBox *named)
{
    return g_ptr_array_find_with_equal_func(tables->names, named->name, g_str_equal, NULL);
}

static void merge_frame(const Tables *tables, const HkFrameView *view, HkFrame *new)
{
    const HkFrame *base = tables->base ? hk_file_frame(tables->base, new->source_frame) : NULL;
    GPtrArray *boxes = view->frame->boxes;
    for (guint i = boxes->len; tables->from_its_source && i-- > 0;) {
        if (((const HkNamedBox *)boxes->pdata[i])->imported && !file_has(tables, boxes->pdata[i]))
            g_ptr_array_remove_index(boxes, i);
    }
    for (guint i = 0; i < tables->names->len; i++)
        merge_box(tables, view, base, new, tables->names->pdata[i]);
    /* Other boxes came from other tables, and stay in the record. */
    for (guint i = 0; base && i < base->boxes->len && new->boxes->len < HK_MAX_BOX_NAMES; i++) {
        const HkNamedBox *old = base->boxes->pdata[i];
        if (!file_has(tables, old))
            hk_frame_set_box(new, old->name, box_for(tables, tables->new, tables->base->sprite, base, old->name))
                ->imported = true;
    }
}

bool hk_refresh_boxes(HkProject *project, HkSprite *sprite, const HkSprite *new, unsigned gives, bool from_its_source,
                      GPtrArray *warnings, GError **error)
{
    g_autoptr(HkProject) store = hk_project_new();
    HkSprite *copy = hk_project_add_sprite_copy(store, new);
    g_autoptr(GArray) views = hk_sprite_frames(sprite), new_views = hk_sprite_frames(copy);
    if (views->len != new_views->len)
        return hk_fail(error,
                       "it has no art and %u frames, so its boxes cannot be matched to the %u frames of \"%s\". "
                       "Give another --name to make a new sprite.",
                       new_views->len, views->len, sprite->name);
    GBytes *last =
        hk_record_find(project, sprite->last_boxes || !from_its_source ? sprite->last_boxes : sprite->last_import);
    g_autoptr(HkFileSprite) base = last ? hk_file_sprite_from_record(last, error) : NULL;
    if (last && !base)
        return hk_fail_in(error, "%s: ", sprite->name);
    g_autoptr(GPtrArray) names = hk_sprite_box_names(new);
    Tables tables = {sprite, new, base, names, gives &HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN, from_its_source, warnings};
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!view->pose->mirrored)
            merge_frame(&tables, view, (HkFrame *)g_array_index(new_views, HkFrameView, i).frame);
    }
    /* A copy of a sprite starts with its record. */
    for (guint i = 0; sprite->last_boxes && i < project->sprites->len; i++) {
        const HkSprite *other = project->sprites->pdata[i];
        if (other != sprite && g_strcmp0(other->last_boxes, sprite->last_boxes) == 0)
            g_clear_pointer(&sprite->last_boxes, g_free);
    }
    g_autoptr(GBytes) record = hk_sprite_record(copy);
    g_autofree char *owner = g_strconcat(sprite->name, " boxes", NULL);
    hk_record_store(project, &sprite->last_boxes, owner, record);
    return true;
}
