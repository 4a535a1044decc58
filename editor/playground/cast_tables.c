/* What the playground's program needs to know of its cast. */
#include "editor/playground/cast.h"

#include "sdk/text/text.h"

enum { DIRECTIONS = 4, MOST_ANIMATIONS = 63, EMPTY = HK_DEFAULT_EMPTY };

typedef struct {
    int x, y;
} Point;

/* The first frame of the sprite's best pose for a direction: in that animation if it can be. */
static int pose_frame(const GArray *views, const HkSprite *sprite, const char *animation, HkDirection direction)
{
    int best = 0, best_score = -1;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        int score = 2 * (g_strcmp0(view->pose->animation, animation) == 0) + (view->pose->direction == direction);
        if (view->sprite == sprite && score > best_score) {
            best = (int)i;
            best_score = score;
        }
    }
    return best;
}

static const char *first_animation(const HkSprite *sprite)
{
    return ((const HkPose *)sprite->poses->pdata[0])->animation;
}

static void set_poses(HkRecord *record, const char *name, const GArray *views, const HkSprite *sprite, guint most)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    int frames[DIRECTIONS * MOST_ANIMATIONS], count = 0;
    for (guint i = 0; i < sprite->poses->len && g_hash_table_size(seen) < most; i++) {
        char *animation = ((const HkPose *)sprite->poses->pdata[i])->animation;
        if (!g_hash_table_add(seen, animation ? animation : ""))
            continue;
        for (HkDirection direction = HK_DIRECTION_UP; direction <= HK_DIRECTION_LEFT; direction++)
            frames[count++] = pose_frame(views, sprite, animation, direction);
    }
    hk_set_ints(record, name, frames, count);
}

static void set_timing(HkRecord *record, const GArray *views)
{
    int after[EMPTY], durations[EMPTY];
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        bool last = i + 1 == views->len || view[1].index == 0;
        after[i] = last ? (int)i - view->index : (int)i + 1;
        durations[i] = view->frame->duration;
    }
    hk_set_ints(record, "frame_after", after, (int)views->len);
    hk_set_ints(record, "frame_duration", durations, (int)views->len);
}

/* From the origin to the middle of the frame's first box, or of its canvas. */
static Point middle(const HkFrameView *view)
{
    if (view->frame->boxes->len == 0)
        return (Point){view->sprite->width / 2 - view->origin_x, view->sprite->height / 2 - view->origin_y};
    HkBox box = hk_view_box(view, ((const HkNamedBox *)view->frame->boxes->pdata[0])->name);
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static bool is_open(const HkCast *cast, const HkFrameView *view, Point at)
{
    HkTiles tiles = hk_map_tiles(cast->project->maps->pdata[0]);
    tiles.outside = HK_TILE_SOLID;
    HkBox canvas = {-view->origin_x, -view->origin_y, view->sprite->width, view->sprite->height};
    HkBody body = {.box = canvas, .x = at.x, .y = at.y, .last = HK_WORLD_LAST};
    return !(hk_tiles_under(&tiles, body) & HK_TILE_SOLID);
}

/* The position that puts a frame's middle at `spot`, or the nearest on the first page that is clear of walls. */
static Point settle(const HkCast *cast, const HkFrameView *view, Point spot)
{
    enum { STEP = 4 };
    Point offset = middle(view);
    Point wanted = {CLAMP(spot.x - offset.x, 0, 255), CLAMP(spot.y - offset.y, 0, cast->target->height - 1)},
          best = wanted;
    int least = is_open(cast, view, wanted) ? 0 : G_MAXINT;
    for (int y = 0; y < cast->target->height; y += STEP) {
        for (int x = 0; x < cast->target->width; x += STEP) {
            int distance = ABS(x - wanted.x) + ABS(y - wanted.y);
            if (distance < least && is_open(cast, view, (Point){x, y})) {
                least = distance;
                best = (Point){x, y};
            }
        }
    }
    return best;
}

/* The first of the others is straight ahead of the player. The rest have lines of their own, as far as can be. */
static void set_start(const HkCast *cast, HkRecord *record, const GArray *views)
{
    static const Point spots[HK_CAST_OTHERS] = {{176, 96}, {128, 48}, {128, 144}, {208, 72}, {208, 120}, {40, 48}};
    int x[HK_CAST_SLOTS] = {0}, y[HK_CAST_SLOTS] = {0}, frames[HK_CAST_SLOTS];
    for (int slot = 0; slot < HK_CAST_SLOTS; slot++) {
        int other = slot - 1 - HK_CAST_SHOTS;
        frames[slot] = EMPTY;
        if (slot > 0 && (other < 0 || other >= (int)cast->others->len))
            continue;
        const HkSprite *sprite = slot == 0 ? cast->player : cast->others->pdata[other];
        frames[slot] =
            pose_frame(views, sprite, first_animation(sprite), slot == 0 ? HK_DIRECTION_RIGHT : HK_DIRECTION_LEFT);
        Point at =
            settle(cast, &g_array_index(views, HkFrameView, frames[slot]), slot == 0 ? (Point){80, 96} : spots[other]);
        x[slot] = at.x;
        y[slot] = at.y;
    }
    hk_set_ints(record, "start_x", x, HK_CAST_SLOTS);
    hk_set_ints(record, "start_y", y, HK_CAST_SLOTS);
    hk_set_ints(record, "start_frame", frames, HK_CAST_SLOTS);

    Point from = middle(&g_array_index(views, HkFrameView, frames[0]));
    Point shot = middle(&g_array_index(views, HkFrameView,
                                       pose_frame(views, cast->shot, first_animation(cast->shot), HK_DIRECTION_RIGHT)));
    hk_set_int(record, "muzzle_x", CLAMP(from.x - shot.x, G_MININT8, G_MAXINT8));
    hk_set_int(record, "muzzle_y", CLAMP(from.y - shot.y, G_MININT8, G_MAXINT8));
}

static void set_pages(const HkCast *cast, HkRecord *record)
{
    int left[HK_CAST_PAGES], top[HK_CAST_PAGES], top_hi[HK_CAST_PAGES], count = cast->pages_across * cast->pages_down;
    for (int page = 0; page < count; page++) {
        int row = page / cast->pages_across * cast->target->height;
        left[page] = page % cast->pages_across;
        top[page] = row & 0xFF;
        top_hi[page] = row >> 8;
    }
    hk_set_ints(record, "page_left_hi", left, count);
    hk_set_ints(record, "page_top", top, count);
    hk_set_ints(record, "page_top_hi", top_hi, count);
    hk_set_int(record, "world", count > 1);
}

/* Of a few dark colours, the first that hides the fewest of the sprites' pixels. */
static int calm_colour(const HkCast *cast, const GArray *views)
{
    static const uint8_t choices[][4] = {[HK_TARGET_NES] = {0x0C, 0x01, 0x0A, 0x04}, [HK_TARGET_MSX] = {4, 5, 12, 1}};
    G_STATIC_ASSERT(G_N_ELEMENTS(choices) == HK_TARGET_COUNT);
    int uses[UINT8_MAX + 1] = {0};
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        size_t size = 0;
        const uint8_t *pixels = view->frame->pixels ? g_bytes_get_data(view->frame->pixels, &size) : NULL;
        for (size_t j = 0; j < size; j++)
            uses[view->sprite->palette[cast->target->id][pixels[j]]] += pixels[j] != 0;
    }
    const uint8_t *colours = choices[cast->target->id];
    int best = colours[0];
    for (size_t i = 1; i < G_N_ELEMENTS(choices[0]); i++)
        if (uses[colours[i]] < uses[best])
            best = colours[i];
    return best;
}

static void set_map_routine(HkRecord *record, const char *name, const HkGroup *group, const char *routine)
{
    hk_set_string(record, name, "%s", "");
    if (group->map_boxes->len == 0)
        return;
    g_autofree char *box = hk_label(group->map_boxes->pdata[0]);
    hk_set_string(record, name, "%s_%s_%s", group->name, box, routine);
}

void hk_cast_describe(const HkCast *cast, HkRecord *record)
{
    const HkProject *project = cast->project;
    const HkGroup *player = hk_project_find_group(project, "player");
    g_autoptr(GArray) views = hk_group_frames(project, player);
    set_poses(record, "player_poses", views, cast->player, MOST_ANIMATIONS);
    set_poses(record, "shot_poses", views, cast->shot, 1);
    set_timing(record, views);
    set_start(cast, record, views);
    set_pages(cast, record);
    hk_set_int(record, "calm_colour", calm_colour(cast, views));
    set_map_routine(record, "walk", player, "map_move");
    set_map_routine(record, "shot_flags", hk_project_find_group(project, "shots"), "map_flags");

    hk_set_ints(record, "checks", NULL, 0);
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        g_autofree char *label = hk_check_label(project, check);
        hk_append_string(record, "checks", "%s", label);
        hk_append_string(record, "handlers", g_str_equal(check->a.group, "shots") ? "shot_hit" : "player_hit");
    }
}
