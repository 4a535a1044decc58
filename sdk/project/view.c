/* Frames as the game sees them. */
#include "sdk/project/binding.h"
#include "sdk/project/lookup.h"

/* Each animation's drawn poses, by direction. A table, so that thousands of mirrored poses cost no more than that. */
static GHashTable *index_drawn_poses(const HkSprite *sprite)
{
    GHashTable *animations = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        char *animation = pose->animation ? pose->animation : "";
        const HkPose **poses = g_hash_table_lookup(animations, animation);
        if (!poses) {
            poses = g_new0(const HkPose *, HK_DIRECTION_LEFT + 1);
            g_hash_table_insert(animations, animation, poses);
        }
        if (!pose->mirrored)
            poses[pose->direction] = pose;
    }
    return animations;
}

GArray *hk_sprite_frames(const HkSprite *sprite)
{
    GArray *views = g_array_new(FALSE, TRUE, sizeof(HkFrameView));
    g_autoptr(GHashTable) animations = index_drawn_poses(sprite);
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i], *drawn = pose;
        HkFrameView view = {.sprite = sprite, .pose = pose};
        if (pose->mirrored) {
            const HkPose **poses = g_hash_table_lookup(animations, pose->animation ? pose->animation : "");
            drawn = poses[hk_direction_opposite(pose->direction)];
            view.flip_x = pose->direction == HK_DIRECTION_LEFT || pose->direction == HK_DIRECTION_RIGHT;
            view.flip_y = !view.flip_x;
        }
        view.origin_x = view.flip_x && sprite->flip_origin ? sprite->width - sprite->origin_x : sprite->origin_x;
        view.origin_y = view.flip_y && sprite->flip_origin ? sprite->height - sprite->origin_y : sprite->origin_y;
        for (guint j = 0; drawn && j < drawn->frames->len; j++) {
            view.frame = drawn->frames->pdata[j];
            view.index = (int)j;
            g_array_append_val(views, view);
        }
    }
    return views;
}

/* The same frame of the pose that faces left, or the frame itself if there is none. */
static HkFrameView facing_left(const GArray *own, const HkFrameView *view)
{
    for (guint i = 0; view->pose->direction == HK_DIRECTION_RIGHT && i < own->len; i++) {
        const HkFrameView *other = &g_array_index(own, HkFrameView, i);
        if (other->index == view->index && other->pose->direction == HK_DIRECTION_LEFT &&
            g_strcmp0(other->pose->animation, view->pose->animation) == 0)
            return *other;
    }
    return *view;
}

static void put_view(GArray *views, int state, HkFrameView view)
{
    g_array_set_size(views, MAX(views->len, (guint)state + 1));
    g_array_index(views, HkFrameView, state) = view;
}

/* Where a facing byte chooses between them, the poses that face left have no numbers of their own. */
static bool is_numbered(const HkGroup *group, const HkFrameView *view)
{
    return !group->bind[HK_BIND_FACING] || view->pose->direction != HK_DIRECTION_LEFT;
}

static void number_in_order(const HkGroup *group, const GArray *own, GArray *sides[2])
{
    int count = 0, empty = hk_group_empty_state(group), next = (int)sides[0]->len;
    for (guint i = 0; i < own->len; i++)
        count += is_numbered(group, &g_array_index(own, HkFrameView, i));
    if (empty >= next && empty < MIN(next + count, HK_STATE_LEFT))
        next = empty + 1;
    for (guint i = 0; i < own->len; i++) {
        const HkFrameView *view = &g_array_index(own, HkFrameView, i);
        if (!is_numbered(group, view))
            continue;
        if (group->bind[HK_BIND_FACING] && next < HK_STATE_LEFT)
            put_view(sides[1], next, facing_left(own, view));
        put_view(sides[0], next++, *view);
    }
}

static void number_by_values(const HkGroup *group, const char *sprite, const GArray *own, GArray *sides[2])
{
    for (guint i = 0; i < group->values->len; i++) {
        const HkFrameValues *values = group->values->pdata[i];
        int each = (values->last - values->first + 1) / (values->last_frame - values->first_frame + 1);
        for (int value = values->first; g_str_equal(values->sprite, sprite) && value <= values->last; value++) {
            if (value & ~group->frame_mask)
                continue;
            const HkFrameView *view =
                &g_array_index(own, HkFrameView, values->first_frame + (value - values->first) / each);
            put_view(sides[0], value, *view);
            if (group->bind[HK_BIND_FACING])
                put_view(sides[1], value, facing_left(own, view));
        }
    }
}

GArray *hk_group_frames(const HkProject *project, const HkGroup *group)
{
    GArray *views = g_array_new(FALSE, TRUE, sizeof(HkFrameView));
    g_autoptr(GArray) left = g_array_new(FALSE, TRUE, sizeof(HkFrameView));
    for (guint i = 0; i < group->sprites->len; i++) {
        g_autoptr(GArray) own = hk_sprite_frames(hk_project_find_sprite(project, group->sprites->pdata[i]));
        if (group->values->len)
            number_by_values(group, group->sprites->pdata[i], own, (GArray *[]){views, left});
        else
            number_in_order(group, own, (GArray *[]){views, left});
    }
    /* With too many frames, which validation refuses, this makes the array longer than there are states. */
    if (left->len) {
        g_array_set_size(views, MAX(views->len, HK_STATE_LEFT));
        g_array_append_vals(views, left->data, left->len);
    }
    return views;
}

int hk_view_pixel(const HkFrameView *view, int x, int y)
{
    if (!view->frame || !view->frame->pixels)
        return 0;
    int width = view->sprite->width, height = view->sprite->height;
    if (x < 0 || y < 0 || x >= width || y >= height)
        return 0;
    const uint8_t *pixels = g_bytes_get_data(view->frame->pixels, NULL);
    return pixels[(view->flip_y ? height - 1 - y : y) * width + (view->flip_x ? width - 1 - x : x)];
}

HkBox hk_view_box(const HkFrameView *view, const char *name)
{
    const HkNamedBox *named = view->frame ? hk_frame_find_box(view->frame, name) : NULL;
    if (!named)
        return (HkBox){0};
    HkBox box = named->box;
    box.x = (view->flip_x ? view->sprite->width - box.x - box.w : box.x) - view->origin_x;
    box.y = (view->flip_y ? view->sprite->height - box.y - box.h : box.y) - view->origin_y;
    return box;
}

HkBox hk_view_art(const HkFrameView *view)
{
    if (!view->frame || !view->frame->pixels)
        return (HkBox){0};
    HkRect art = {view->sprite->width, view->sprite->height, -1, -1};
    for (int y = 0; y < view->sprite->height; y++) {
        for (int x = 0; x < view->sprite->width; x++) {
            if (hk_view_pixel(view, x, y))
                art = (HkRect){MIN(art.left, x), MIN(art.top, y), MAX(art.right, x), y};
        }
    }
    if (hk_rect_is_empty(art))
        return (HkBox){0};
    return (HkBox){art.left, art.top, art.right - art.left + 1, art.bottom - art.top + 1};
}

char *hk_view_place(const HkFrameView *view)
{
    g_autofree char *pose = hk_pose_place(view->sprite, view->pose);
    return g_strdup_printf("%s, frame %d", pose, view->index);
}

unsigned hk_frame_digits(const HkFrame *frame)
{
    size_t size = 0;
    const uint8_t *pixels = frame && frame->pixels ? g_bytes_get_data(frame->pixels, &size) : NULL;
    unsigned used = 0;
    for (size_t i = 0; i < size; i++)
        used |= 1u << pixels[i];
    return used & ~1u;
}

unsigned hk_part_digits(const HkSprite *sprite, const HkFrame *frame, HkBox part)
{
    const uint8_t *pixels = frame->pixels ? g_bytes_get_data(frame->pixels, NULL) : NULL;
    unsigned used = 0;
    for (int y = part.y; pixels && y < MIN(part.y + part.h, sprite->height); y++) {
        for (int x = part.x; x < MIN(part.x + part.w, sprite->width); x++)
            used |= 1u << pixels[y * sprite->width + x];
    }
    return used & ~1u;
}
