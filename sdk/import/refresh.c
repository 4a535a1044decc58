#include "sdk/import/refresh.h"

#include "sdk/import/names.h"
#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

typedef struct {
    HkSprite *sprite;
    const HkSprite *old, *new;
    unsigned gives;
    GPtrArray *warnings;
    HkAlignment frames;
    int shift_x, shift_y;            /* of what stays, on the new canvas */
    GHashTable *old_poses;           /* by source, those that the file still has */
    GHashTable *carried;             /* the old frames that live on */
    GHashTable *taken;               /* the keys of the poses' names */
    const HkFrame **strays;          /* by new frame: its old self in a pose that the file no longer has */
    bool *moved;                     /* by new frame: it is in a pose made in hitkit */
    uint8_t digits[HK_PALETTE_SIZE]; /* the new digit for each old one's colour */
} Refresh;

/* A copy of an imported frame that was then painted on is the user's own. */
static bool is_own(const Refresh *refresh, const HkFrame *frame)
{
    const HkFrame *first = frame->source_frame < 0 ? NULL : refresh->frames.old[frame->source_frame];
    return !first || (first->pixels != frame->pixels &&
                      !(first->pixels && frame->pixels && g_bytes_equal(first->pixels, frame->pixels)));
}

/* Its number in the file now, or HK_UNSET. */
static int new_number(const Refresh *refresh, const HkFrame *frame)
{
    return is_own(refresh, frame) ? HK_UNSET : refresh->frames.new_of_old[frame->source_frame];
}

static void carry_boxes(Refresh *refresh, HkFrame *to, const HkFrame *from, bool imported_too)
{
    g_hash_table_add(refresh->carried, (void *)from);
    for (guint i = 0; i < from->boxes->len; i++) {
        const HkNamedBox *named = from->boxes->pdata[i], *clash = hk_frame_find_box(to, named->name);
        HkBox box = {named->box.x + refresh->shift_x, named->box.y + refresh->shift_y, named->box.w, named->box.h};
        if (named->imported && !imported_too)
            continue;
        if (clash && memcmp(&clash->box, &box, sizeof box) != 0)
            hk_warn(refresh->warnings,
                    "%s, the file's frame %d: the box \"%s\" drawn in hitkit was kept, and the file's left out",
                    refresh->sprite->name, to->source_frame, named->name);
        hk_frame_set_box(to, named->name, box)->imported = false;
    }
}

/* `was` may be NULL. */
static void add_file_frame(Refresh *refresh, HkPose *pose, int number, const HkFrame *was)
{
    HkFrame *frame = hk_pose_add_frame_copy(pose, refresh->frames.new[number]);
    if (!was)
        return;
    if (!(refresh->gives & HK_IMPORT_GIVES_DURATIONS))
        frame->duration = was->duration;
    carry_boxes(refresh, frame, was, false);
}

static void add_own_frame(Refresh *refresh, HkPose *pose, const HkFrame *was)
{
    const HkSprite *old = refresh->old, *sprite = refresh->sprite;
    HkFrame *frame = hk_pose_add_frame(pose);
    frame->duration = was->duration;
    carry_boxes(refresh, frame, was, true);
    if (!was->pixels)
        return;
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    uint8_t *pixels = g_malloc0(size);
    const uint8_t *from = g_bytes_get_data(was->pixels, NULL);
    bool cut = false;
    for (int i = 0; i < old->width * old->height; i++) {
        int x = i % old->width + refresh->shift_x, y = i / old->width + refresh->shift_y;
        if (x >= 0 && y >= 0 && x < sprite->width && y < sprite->height)
            pixels[y * sprite->width + x] = refresh->digits[from[i]];
        else
            cut = cut || from[i];
    }
    frame->pixels = g_bytes_new_take(pixels, size);
    if (cut)
        hk_warn(refresh->warnings, "%s: a frame drawn in hitkit was cut to the file's new size", sprite->name);
}

static void add_old_frame(Refresh *refresh, HkPose *pose, const HkFrame *was)
{
    if (is_own(refresh, was))
        add_own_frame(refresh, pose, was);
    else if (new_number(refresh, was) != HK_UNSET)
        add_file_frame(refresh, pose, new_number(refresh, was), was);
}

/* False if the sprite has a pose of that name already. */
static bool take_name(Refresh *refresh, const char *animation, HkDirection direction)
{
    g_autofree char *key = animation ? hk_name_key(animation) : g_strdup("");
    return g_hash_table_add(refresh->taken, g_strdup_printf("%d%s", direction, key));
}

static HkPose *add_pose(Refresh *refresh, const HkPose *like, const char *source)
{
    g_autofree char *animation = g_strdup(like->animation);
    for (guint number = 2; !take_name(refresh, animation, like->direction);
         number += 1 + refresh->sprite->poses->len / 16) {
        g_free(animation);
        animation = g_strdup_printf("%s %u", like->animation ? like->animation : "untagged", number);
    }
    HkPose *pose = hk_sprite_add_pose(refresh->sprite, animation, like->direction);
    pose->source = g_strdup(source);
    return pose;
}

/* Whether a pose still has each of the file's frames once and in order, forwards or backwards. */
static bool keeps_file_order(const Refresh *refresh, const HkPose *pose, const HkPose *new)
{
    int last = HK_UNSET, rises = 0, falls = 0;
    for (guint i = 0; i < pose->frames->len; i++) {
        const HkFrame *frame = pose->frames->pdata[i];
        if (is_own(refresh, frame))
            continue;
        rises += last != HK_UNSET && frame->source_frame >= last;
        falls += last != HK_UNSET && frame->source_frame <= last;
        last = frame->source_frame;
    }
    return falls == 0 || (rises == 0 && *new->source);
}

/* An old pose's frames that follow the one at `index`, up to the next that the file gives it. */
static void add_followers(Refresh *refresh, HkPose *pose, const HkPose *was, guint index, GHashTable *wanted)
{
    for (; index < was->frames->len; index++) {
        const HkFrame *frame = was->frames->pdata[index];
        if (is_own(refresh, frame))
            add_own_frame(refresh, pose, frame);
        else if (g_hash_table_contains(wanted, GINT_TO_POINTER(new_number(refresh, frame))))
            return;
    }
}

static int source_frame_at(const HkPose *pose, guint index)
{
    return ((const HkFrame *)pose->frames->pdata[index])->source_frame;
}

/* The pose's frames in the file's order, each followed by the frames that were drawn after it in hitkit. If they were
 * rearranged in hitkit that order stays instead, and the file's new frames go at the end. */
static void add_file_pose(Refresh *refresh, const HkPose *new)
{
    const HkPose *was = g_hash_table_lookup(refresh->old_poses, new->source);
    HkPose *pose = add_pose(refresh, was ? was : new, new->source);
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL); /* to its place in the old pose, plus 1 */
    for (guint i = 0; i < new->frames->len; i++)
        g_hash_table_insert(wanted, GINT_TO_POINTER(source_frame_at(new, i)), NULL);
    bool rearranged = was && !keeps_file_order(refresh, was, new);
    for (guint i = 0; was && i < was->frames->len; i++) {
        const HkFrame *frame = was->frames->pdata[i];
        void *number = GINT_TO_POINTER(new_number(refresh, frame));
        if (g_hash_table_contains(wanted, number))
            g_hash_table_insert(wanted, number, GUINT_TO_POINTER(i + 1));
        if (rearranged)
            add_old_frame(refresh, pose, frame);
    }
    if (was && !rearranged)
        add_followers(refresh, pose, was, 0, wanted);
    for (guint i = 0; i < new->frames->len; i++) {
        int number = source_frame_at(new, i), old = refresh->frames.old_of_new[number];
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(wanted, GINT_TO_POINTER(number)));
        const HkFrame *elsewhere =
            refresh->strays[number] || old == HK_UNSET ? refresh->strays[number] : refresh->frames.old[old];
        if (was && place && !rearranged) {
            add_file_frame(refresh, pose, number, was->frames->pdata[place - 1]);
            add_followers(refresh, pose, was, place, wanted);
        } else if (!place && !(refresh->moved[number] && (was || !*new->source))) {
            add_file_frame(refresh, pose, number, elsewhere);
        }
    }
}

/* A pose made in hitkit stays whole. Of one that the file no longer has, only the frames drawn in hitkit stay. */
static void add_kept_pose(Refresh *refresh, const HkPose *was)
{
    bool any_own = !was->source;
    for (guint i = 0; i < was->frames->len; i++)
        any_own = any_own || is_own(refresh, was->frames->pdata[i]);
    if (!any_own)
        return;
    HkPose *pose = add_pose(refresh, was, NULL);
    pose->mirrored = was->mirrored;
    for (guint i = 0; i < was->frames->len; i++) {
        if (!was->source || is_own(refresh, was->frames->pdata[i]))
            add_old_frame(refresh, pose, was->frames->pdata[i]);
    }
}

static bool is_file_pose(const Refresh *refresh, const HkPose *pose)
{
    return pose->source && g_hash_table_lookup(refresh->old_poses, pose->source) == pose;
}

static void add_kept_poses(Refresh *refresh, guint from)
{
    const GPtrArray *poses = refresh->old->poses;
    for (; from < poses->len && !is_file_pose(refresh, poses->pdata[from]); from++)
        add_kept_pose(refresh, poses->pdata[from]);
}

/* Notes which old poses the file still has, and returns each one's index plus 1. */
static GHashTable *index_poses(Refresh *refresh)
{
    g_autoptr(GHashTable) sources = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < refresh->new->poses->len; i++)
        g_hash_table_add(sources, ((HkPose *)refresh->new->poses->pdata[i])->source);
    for (guint i = 0; i < refresh->old->poses->len; i++) {
        HkPose *pose = refresh->old->poses->pdata[i];
        if (pose->source && !pose->mirrored && g_hash_table_remove(sources, pose->source)) {
            g_hash_table_insert(refresh->old_poses, pose->source, pose);
            g_hash_table_insert(places, pose->source, GUINT_TO_POINTER(i + 1));
            continue;
        }
        for (guint j = 0; j < pose->frames->len; j++) {
            int number = new_number(refresh, pose->frames->pdata[j]);
            if (number != HK_UNSET && pose->source)
                refresh->strays[number] = pose->frames->pdata[j];
            else if (number != HK_UNSET)
                refresh->moved[number] = true;
        }
    }
    return places;
}

/* Poses that lost all their frames go, and so do mirrors of what is no longer there. */
static void drop_empty_poses(Refresh *refresh)
{
    GPtrArray *poses = refresh->sprite->poses;
    g_autoptr(GHashTable) drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < poses->len; i++) {
        const HkPose *pose = poses->pdata[i];
        if (pose->frames->len > 0)
            g_hash_table_add(drawn, g_strdup_printf("%d%s", pose->direction, pose->animation ? pose->animation : ""));
    }
    guint kept = 0;
    for (guint i = 0; i < poses->len; i++) {
        HkPose *pose = poses->pdata[i];
        HkDirection shown = pose->mirrored ? hk_direction_opposite(pose->direction) : pose->direction;
        g_autofree char *key = g_strdup_printf("%d%s", shown, pose->animation ? pose->animation : "");
        if (g_hash_table_contains(drawn, key)) {
            poses->pdata[i] = poses->pdata[kept];
            poses->pdata[kept++] = pose;
        } else if (!pose->source) {
            g_autofree char *place = hk_pose_place(refresh->sprite, pose);
            hk_warn(refresh->warnings, "%s: this pose was removed, since the file no longer has what it showed", place);
        }
    }
    g_ptr_array_set_size(poses, (int)kept);
}

static void warn_of_lost_boxes(const Refresh *refresh)
{
    g_autoptr(GArray) views = hk_sprite_frames(refresh->old);
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        bool lost = !view->pose->mirrored && !g_hash_table_contains(refresh->carried, view->frame);
        for (guint j = 0; lost && j < view->frame->boxes->len; j++) {
            const HkNamedBox *named = view->frame->boxes->pdata[j];
            g_autofree char *place = hk_view_place(view);
            if (!named->imported)
                hk_warn(
                    refresh->warnings,
                    "%s: the box \"%s\" (x %d, y %d, w %d, h %d) lost its frame, which the file no longer has there",
                    place, named->name, named->box.x, named->box.y, named->box.w, named->box.h);
        }
    }
}

static void mark_digits(const HkFrame *frame, bool *used)
{
    size_t size = 0;
    const uint8_t *pixels = frame && frame->pixels ? g_bytes_get_data(frame->pixels, &size) : NULL;
    for (size_t i = 0; i < size; i++)
        used[pixels[i]] = true;
}

static int palette_distance(const HkSprite *a, int a_digit, const HkSprite *b, int b_digit)
{
    int sum = 0;
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        sum += hk_colour_distance(hk_target(id)->colours[a->palette[id][a_digit]],
                                  hk_target(id)->colours[b->palette[id][b_digit]]);
    return sum;
}

/* The file's colours replace the digits that it uses. Frames drawn in hitkit then take the digit nearest each colour.
 */
static void refresh_palette(Refresh *refresh)
{
    bool used[HK_PALETTE_SIZE] = {0};
    for (int i = 0; refresh->gives & HK_IMPORT_GIVES_COLOURS && i < refresh->frames.new_count; i++)
        mark_digits(refresh->frames.new[i], used);
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        for (HkTargetId id = 0; used[digit] && id < HK_TARGET_COUNT; id++)
            refresh->sprite->palette[id][digit] = refresh->new->palette[id][digit];
    }
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int best = digit;
        for (int other = 1; other < HK_PALETTE_SIZE; other++) {
            if (used[other] && palette_distance(refresh->old, digit, refresh->sprite, other) <
                                   palette_distance(refresh->old, digit, refresh->sprite, best))
                best = other;
        }
        refresh->digits[digit] = (uint8_t)best;
    }
}

void hk_refresh_sprite(HkSprite *sprite, const HkSprite *old, const HkSprite *new, unsigned gives, GPtrArray *warnings)
{
    g_auto(HkAlignment) frames = hk_align_frames(old, new);
    g_autoptr(GHashTable) old_poses = g_hash_table_new(g_str_hash, g_str_equal), carried = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree const HkFrame **strays = g_new0(const HkFrame *, (size_t)frames.new_count);
    g_autofree bool *moved = g_new0(bool, (size_t)frames.new_count);
    Refresh refresh = {sprite,
                       old,
                       new,
                       gives,
                       warnings,
                       frames,
                       .old_poses = old_poses,
                       .carried = carried,
                       .taken = taken,
                       .strays = strays,
                       .moved = moved};
    sprite->width = new->width;
    sprite->height = new->height;
    if (gives & HK_IMPORT_GIVES_ORIGIN) {
        sprite->origin_x = new->origin_x;
        sprite->origin_y = new->origin_y;
    }
    if (gives & HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN && (old->width != new->width || old->height != new->height)) {
        refresh.shift_x = new->origin_x - old->origin_x;
        refresh.shift_y = new->origin_y - old->origin_y;
    }
    refresh_palette(&refresh);

    g_autoptr(GHashTable) places = index_poses(&refresh);
    g_ptr_array_set_size(sprite->poses, 0);
    add_kept_poses(&refresh, 0);
    for (guint i = 0; i < new->poses->len; i++) {
        const HkPose *pose = new->poses->pdata[i];
        add_file_pose(&refresh, pose);
        if (g_hash_table_contains(places, pose->source))
            add_kept_poses(&refresh, GPOINTER_TO_UINT(g_hash_table_lookup(places, pose->source)));
    }
    drop_empty_poses(&refresh);
    warn_of_lost_boxes(&refresh);
}
