/* What the playground's program needs to know of its cast. */
#include "editor/playground/cast.h"

#include "sdk/routines/maps/maps.h"
#include "sdk/targets/video.h"
#include "sdk/text/json.h"
#include "sdk/text/text.h"

enum { DIRECTIONS = 4, MOST_ANIMATIONS = 63, EMPTY = HK_DEFAULT_EMPTY, TMS_BLACK = 1 };

/* How far the player goes up or down before the camera does, and how far beyond the map before starting again. */
enum { CAMERA_SLACK = 32, LOST_MARGIN = 32, BLOCK = 16, STRIP = 128 };

/* What is being described. The tables are emitted in the order in which they are added. */
typedef struct {
    const HkCast *cast;
    GArray *views; /* HkFrameView, by frame number */
    HkTemplate *template;
    HkRecord *record;
} Description;

static HkRecord *add_entry(const Description *out, const char *list, const char *name)
{
    HkRecord *entry = hk_record_new(out->template);
    hk_set_string(entry, "name", "%s", name);
    hk_append_record(out->record, list, entry);
    return entry;
}

/* A negative one becomes a word. */
static void add_constant(const Description *out, const char *name, int value)
{
    hk_set_int(add_entry(out, "constants", name), "value", value & UINT16_MAX);
}

typedef enum { LOW_BYTES, HIGH_BYTES, WORDS } Part;

static void add_table(const Description *out, const char *name, Part part, const int *values, int count)
{
    g_autofree int *parts = g_new(int, (size_t)count);
    for (int i = 0; i < count; i++)
        parts[i] = part == HIGH_BYTES ? values[i] >> 8 : values[i] & (part == WORDS ? UINT16_MAX : UINT8_MAX);
    HkRecord *entry = add_entry(out, "tables", name);
    hk_set_int(entry, "words", part == WORDS);
    hk_set_ints(entry, "value", parts, count);
}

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

/* The first animation whose name starts with one of these, or else `otherwise`. */
static const char *find_animation(const HkSprite *sprite, const char *const *starts, const char *otherwise)
{
    for (; *starts; starts++) {
        for (guint i = 0; i < sprite->poses->len; i++) {
            const char *name = ((const HkPose *)sprite->poses->pdata[i])->animation;
            if (name && g_ascii_strncasecmp(name, *starts, strlen(*starts)) == 0)
                return name;
        }
    }
    return otherwise;
}

/* Under gravity: standing, running, jumping and climbing. Otherwise all that the player has. */
static int list_animations(const HkCast *cast, const char *names[MOST_ANIMATIONS])
{
    const HkSprite *player = cast->player;
    int count = 0;
    if (cast->platform) {
        names[0] = find_animation(player, HK_WORDS("stand", "idle"), first_animation(player));
        names[1] = find_animation(player, HK_WORDS("walk", "run"), names[0]);
        names[2] = find_animation(player, HK_WORDS("jump", "fall"), names[0]);
        names[3] = find_animation(player, HK_WORDS("climb", "ladder"), names[1]);
        return 4;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < player->poses->len && count < MOST_ANIMATIONS; i++) {
        char *animation = ((const HkPose *)player->poses->pdata[i])->animation;
        if (g_hash_table_add(seen, animation ? animation : ""))
            names[count++] = animation;
    }
    return count;
}

static void add_poses(const Description *out, const char *name, const HkSprite *sprite, const char *const *animations,
                      int count)
{
    int frames[DIRECTIONS * MOST_ANIMATIONS];
    for (int i = 0; i < DIRECTIONS * count; i++)
        frames[i] =
            pose_frame(out->views, sprite, animations[i / DIRECTIONS], (HkDirection)(HK_DIRECTION_UP + i % DIRECTIONS));
    add_table(out, name, LOW_BYTES, frames, DIRECTIONS * count);
}

static void add_timing(const Description *out)
{
    const GArray *views = out->views;
    int after[EMPTY], durations[EMPTY];
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        bool last = i + 1 == views->len || view[1].index == 0;
        after[i] = last ? (int)i - view->index : (int)i + 1;
        durations[i] = view->frame->duration;
    }
    add_table(out, "frame_after", LOW_BYTES, after, (int)views->len);
    add_table(out, "frame_duration", LOW_BYTES, durations, (int)views->len);
}

/* The MSX copies these tables as one. Returns the player's frame. */
static const HkFrameView *add_start(const Description *out, const char *standing)
{
    const HkCast *cast = out->cast;
    int x[HK_CAST_SLOTS] = {0}, y[HK_CAST_SLOTS] = {0}, frames[HK_CAST_SLOTS];
    HkFrameView views[1 + HK_CAST_OTHERS];
    HkStep places[1 + HK_CAST_OTHERS];
    for (int slot = 0; slot < HK_CAST_SLOTS; slot++)
        frames[slot] = EMPTY;
    frames[0] = pose_frame(out->views, cast->player, standing, HK_DIRECTION_RIGHT);
    views[0] = g_array_index(out->views, HkFrameView, frames[0]);
    for (guint i = 0; i < cast->others->len; i++) {
        const HkSprite *sprite = cast->others->pdata[i];
        int frame = frames[1 + HK_CAST_SHOTS + i] =
            pose_frame(out->views, sprite, first_animation(sprite), HK_DIRECTION_LEFT);
        views[1 + i] = g_array_index(out->views, HkFrameView, frame);
    }
    hk_cast_place(cast, views, places);
    for (guint i = 0; i <= cast->others->len; i++) {
        x[i ? HK_CAST_SHOTS + i : 0] = places[i].dx;
        y[i ? HK_CAST_SHOTS + i : 0] = places[i].dy;
    }
    add_table(out, "start_x", LOW_BYTES, x, HK_CAST_SLOTS);
    add_table(out, "start_x_hi", HIGH_BYTES, x, HK_CAST_SLOTS);
    add_table(out, "start_y", LOW_BYTES, y, HK_CAST_SLOTS);
    add_table(out, "start_y_hi", HIGH_BYTES, y, HK_CAST_SLOTS);
    add_table(out, "start_frame", LOW_BYTES, frames, HK_CAST_SLOTS);
    return &g_array_index(out->views, HkFrameView, frames[0]);
}

static void add_shots(const Description *out, HkStep player)
{
    const char *animation = first_animation(out->cast->shot);
    add_poses(out, "shot_poses", out->cast->shot, &animation, 1);
    HkStep shot = hk_cast_middle(&g_array_index(
        out->views, HkFrameView, pose_frame(out->views, out->cast->shot, animation, HK_DIRECTION_RIGHT)));
    add_constant(out, "MUZZLE_X", CLAMP(player.dx - shot.dx, G_MININT8, G_MAXINT8) & UINT8_MAX);
    add_constant(out, "MUZZLE_Y", CLAMP(player.dy - shot.dy, G_MININT8, G_MAXINT8) & UINT8_MAX);
    add_constant(out, "SHOT_MIDDLE_X", shot.dx);
    add_constant(out, "SHOT_MIDDLE_Y", shot.dy);
}

/* `player` is its middle, which the camera keeps in the middle of the picture. The camera counts from the map's top
 * left pixel. The MSX reads the four tables as one. */
static void add_camera(const Description *out, HkStep player)
{
    const HkMap *map = out->cast->map;
    const HkTarget *target = out->cast->target;
    int width = out->cast->extent.dx, height = out->cast->extent.dy, left = -map->origin_x, top = -map->origin_y;
    int x = left + player.dx - target->width / 2, y = top + player.dy - target->height / 2;
    add_table(out, "camera_least", WORDS, (int[]){x, y - CAMERA_SLACK}, 2);
    add_table(out, "camera_most", WORDS, (int[]){x, y + CAMERA_SLACK}, 2);
    add_table(out, "camera_last", WORDS, (int[]){left + width - target->width, top + height - target->height}, 2);
    add_table(out, "camera_first", WORDS, (int[]){left, top}, 2);
    add_constant(out, "LOST_X", width + LOST_MARGIN + ABS(player.dx));
    add_constant(out, "LOST_Y", height + LOST_MARGIN + ABS(player.dy));
}

static void add_map(const Description *out)
{
    const HkCast *cast = out->cast;
    const HkMap *map = cast->map;
    int rows = (map->height * map->cell + BLOCK - 1) / BLOCK, starts[UINT8_MAX];
    add_constant(out, "CELL_STEP", BLOCK / map->cell - 1); /* from the left cell of 16 pixels to the right one */
    add_constant(out, "MAP_COLUMNS", map->width);
    /* A game carries on through an edit only in the same part of the same map. */
    add_constant(out, "MAP_CHOICE",
                 cast->source ? (int)(g_str_hash(cast->source->name) & UINT16_MAX) + 257 * cast->part.x + cast->part.y
                              : 0);
    /* The 6502 finds a row's cells by a table, where the Z80 multiplies. */
    if (cast->target->cpu_id != HK_CPU_6502)
        return;
    add_constant(out, "MAP_ROWS", rows);
    add_constant(out, "MAP_STRIPS", (map->width * map->cell + STRIP - 1) / STRIP);
    for (int row = 0; row < rows; row++)
        starts[row] = row * BLOCK / map->cell * map->width;
    add_table(out, "row_cells_lo", LOW_BYTES, starts, rows);
    add_table(out, "row_cells_hi", HIGH_BYTES, starts, rows);
}

/* Of a few dark colours, the first that hides the fewest of the sprites' pixels and of the map's art.
 * Art that leaves the MSX's backdrop open is most likely drawn for black. */
static int calm_colour(const HkCast *cast, const HkCastScenery *scenery, const GArray *views)
{
    const HkVideo *video = cast->target->video;
    bool colour_table = cast->art && !video->sub_palettes;
    int uses[UINT8_MAX + 1] = {0};
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        size_t size = 0;
        const uint8_t *pixels = view->frame->pixels ? g_bytes_get_data(view->frame->pixels, &size) : NULL;
        for (size_t j = 0; j < size; j++)
            uses[view->sprite->palette[cast->target->id][pixels[j]]] += pixels[j] != 0;
    }
    /* The MSX's colour table has two colours for each row of a pattern. */
    for (guint i = 0; colour_table && i < 2 * scenery->colours->len; i++)
        uses[scenery->colours->data[i / 2] >> i % 2 * 4 & 15] += 4;
    const uint8_t *colours = video->dark_colours;
    int best = colour_table ? TMS_BLACK : colours[0];
    for (size_t i = 0; i < G_N_ELEMENTS(video->dark_colours); i++)
        if (uses[colours[i]] < uses[best])
            best = colours[i];
    return best;
}

static void set_routines(const HkCast *cast, const HkGroup *player, HkRecord *record)
{
    const HkProject *project = cast->project;
    g_autofree char *box = hk_label((cast->platform ? player->step_boxes : player->map_boxes)->pdata[0]);
    hk_set_string(record, "body", "player_%s", box);
    hk_set_int(record, "world", player->world);
    hk_set_int(record, "platform", cast->platform);
    hk_set_int(record, "ladders", hk_map_ladder(cast->map) != 0);
    hk_set_ints(record, "checks", NULL, 0);
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        g_autofree char *label = hk_check_label(project, check);
        hk_append_string(record, "checks", "%s", label);
        hk_append_string(record, "handlers", g_str_equal(check->a.group, "shots") ? "shot_hit" : "player_hit");
    }
}

HkRecord *hk_cast_describe(const HkCast *cast, const HkCastScenery *scenery, HkTemplate *template)
{
    const HkGroup *player = hk_project_find_group(cast->project, "player");
    g_autoptr(GArray) views = hk_group_frames(cast->project, hk_project_find_group(cast->project, "others"));
    Description out = {cast, views, template, hk_record_new(template)};
    const char *animations[MOST_ANIMATIONS] = {NULL};
    int count = list_animations(cast, animations);
    add_constant(&out, "ANIMATIONS", count);
    add_poses(&out, "player_poses", cast->player, animations, count);
    add_timing(&out);
    HkStep middle = hk_cast_middle(add_start(&out, animations[0]));
    add_shots(&out, middle);
    add_camera(&out, middle);
    add_map(&out);
    add_constant(&out, "PLATFORM", cast->platform);
    add_constant(&out, "OFF_THE_FIELD", player->world ? 0x80 : 0xFF); /* bits of a position's high byte */
    add_constant(&out, "SCENERY_SIZE", (int)scenery->patterns->len);
    add_constant(&out, "CALM_COLOUR",
                 scenery->backdrop == HK_UNSET ? calm_colour(cast, scenery, views) : scenery->backdrop);
    set_routines(cast, player, out.record);
    return out.record;
}
