/* Whatever names a frame by its number follows it through an edit: maps' tiles, and groups' values.
 *
 * No edit has to say what it moved. The project as it was shares its frames with the edit's, so a frame is known by its
 * address. */
#include "editor/edit/edit_private.h"
#include "sdk/project/share.h"

void hk_edit_note_numbers(HkEdit *edit)
{
    static const HkFrame none;
    const HkProject *project = edit->project;
    bool any = false;
    for (guint i = 0; i < project->maps->len; i++)
        any |= ((const HkMap *)project->maps->pdata[i])->tileset != NULL;
    for (guint i = 0; i < project->groups->len; i++)
        any |= ((const HkGroup *)project->groups->pdata[i])->values->len > 0;
    if (!any)
        return;
    const HkProject *before = edit->before = hk_project_copy_sharing(project, &none);
    edit->was = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < project->maps->len; i++)
        if (hk_map_tileset(project, project->maps->pdata[i]))
            g_hash_table_insert(edit->was, hk_map_tileset(project, project->maps->pdata[i]),
                                hk_map_tileset(before, before->maps->pdata[i]));
    for (guint i = 0; i < project->groups->len; i++)
        g_hash_table_insert(edit->was, project->groups->pdata[i], before->groups->pdata[i]);
}

bool hk_same_flips(const HkFrameView *a, const HkFrameView *b)
{
    return a->flip_x == b->flip_x && a->flip_y == b->flip_y;
}

int hk_frame_number_now(const GArray *views, const HkFrameView *old, int was)
{
    for (int i = 0; i < (int)views->len; i++) {
        int number = (was + i) % (int)views->len;
        const HkFrameView *view = &g_array_index(views, HkFrameView, number);
        if (view->frame == old->frame && hk_same_flips(view, old))
            return number;
    }
    return HK_UNSET;
}

/* The values that stand for one frame. `sprite` is NULL if it is gone. */
typedef struct {
    int first, last;
    const char *sprite;
    int frame;
    bool starts_range;
} Place;

/* `views` has those of each of the group's sprites. A mirror that got frames of its own has left its numbers alone. */
static void find_now(Place *place, const HkGroup *group, const GPtrArray *views, const GArray *old)
{
    const char *was_in = g_steal_pointer(&place->sprite);
    for (guint s = 0; s < group->sprites->len; s++) {
        const GArray *now = views->pdata[s];
        int number = hk_frame_number_now(now, &g_array_index(old, HkFrameView, place->frame), place->frame);
        if (number != HK_UNSET || (g_str_equal(was_in, group->sprites->pdata[s]) && now->len == old->len))
            place->sprite = group->sprites->pdata[s];
        if (number != HK_UNSET) {
            place->frame = number;
            return;
        }
    }
}

/* False if every frame is where it was. */
static bool find_places(const HkEdit *edit, const HkGroup *old, const HkGroup *group, GArray *places)
{
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint s = 0; s < group->sprites->len; s++)
        g_ptr_array_add(views, hk_sprite_frames(hk_project_find_sprite(edit->project, group->sprites->pdata[s])));
    bool moved = false;
    for (guint i = 0; i < old->values->len; i++) {
        const HkFrameValues *values = old->values->pdata[i];
        g_autoptr(GArray) old_views = hk_sprite_frames(hk_project_find_sprite(edit->before, values->sprite));
        int each = (values->last - values->first + 1) / (values->last_frame - values->first_frame + 1);
        for (int frame = values->first_frame, first = values->first; frame <= values->last_frame;
             frame++, first += each) {
            Place place = {first, first + each - 1, values->sprite, frame, first == values->first};
            find_now(&place, group, views, old_views);
            moved |= place.frame != frame || g_strcmp0(place.sprite, values->sprite) != 0;
            g_array_append_val(places, place);
        }
    }
    return moved;
}

static void follow_values(HkEdit *edit, const HkGroup *old, HkGroup *group)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    if (old->values->len == 0 || !find_places(edit, old, group, places))
        return;
    g_ptr_array_set_size(group->values, 0);
    HkFrameValues *range = NULL;
    for (guint i = 0; i < places->len; i++) {
        const Place *place = &g_array_index(places, Place, i);
        if (!place->sprite) {
            range = NULL;
            continue;
        }
        if (!range || place->starts_range || place->frame != range->last_frame + 1 ||
            !g_str_equal(place->sprite, range->sprite)) {
            range = hk_group_add_values(group, place->first, place->last, place->sprite);
            range->first_frame = place->frame;
        }
        range->last = place->last;
        range->last_frame = place->frame;
    }
    if (group->values->len == 0)
        hk_fail(&edit->error, "group %s: its \"values\" would name no frame. Give another frame a value first.",
                group->name);
}

void hk_edit_finish(HkEdit *edit)
{
    g_autoptr(GHashTable) was = g_steal_pointer(&edit->was);
    const HkProject *project = edit->project;
    for (guint i = 0; was && !edit->error && i < project->sprites->len; i++)
        if (g_hash_table_contains(was, project->sprites->pdata[i]))
            hk_follow_tiles(edit, g_hash_table_lookup(was, project->sprites->pdata[i]), project->sprites->pdata[i]);
    for (guint i = 0; was && !edit->error && i < project->groups->len; i++)
        if (g_hash_table_contains(was, project->groups->pdata[i]))
            follow_values(edit, g_hash_table_lookup(was, project->groups->pdata[i]), project->groups->pdata[i]);
}
