/* Finds the base, runs the steps of refresh.h, and notes where each tile went. */
#include "sdk/import/level/sharing.h"
#include "sdk/import/refresh/poses.h"
#include "sdk/project/placed.h"

static int compare_ints(const void *a, const void *b, void *falling)
{
    return (*(const int *)a - *(const int *)b) * (falling ? -1 : 1);
}

/* Without a record the project itself is the base, so the file's art replaces it. All that the file does not give, and
 * the names and order of what it does, are made to count as the user's changes. */
static HkFileSprite *assume_base(const HkRefreshJob *job, const HkFileSprite *file)
{
    HkFileSprite *base = hk_file_sprite_new((const HkSprite *const *)job->sprites->pdata, job->sprites->len);
    unsigned coloured = 0;
    for (guint i = 0; job->gives & HK_IMPORT_GIVES_COLOURS && i < file->frames->len; i++)
        coloured |= hk_frame_digits(file->frames->pdata[i]);
    for (guint i = 0; i < base->frames->len; i++) {
        HkFrame *frame = base->frames->pdata[i];
        coloured |= job->gives & HK_IMPORT_GIVES_COLOURS ? hk_frame_digits(frame) : 0;
        if (frame && !(job->gives & HK_IMPORT_GIVES_DURATIONS))
            frame->duration = HK_DEFAULT_DURATION;
    }
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        for (HkTargetId id = 0; !(coloured >> digit & 1) && id < HK_TARGET_COUNT; id++)
            base->sprite->palette[id][digit] = job->new->palette[id][digit];
    }
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        base->sprite->palette[id][0] = hk_target(id)->default_palette[0];
    if (!(job->gives & HK_IMPORT_GIVES_ORIGIN))
        base->sprite->origin_x = base->sprite->origin_y = 0;
    base->sprite->flip_origin = job->new->flip_origin;

    g_autoptr(GHashTable) by_source = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < file->poses->len; i++)
        g_hash_table_insert(by_source, ((HkFilePose *)file->poses->pdata[i])->source, file->poses->pdata[i]);
    for (guint i = 0; i < base->poses->len; i++) {
        HkFilePose *pose = base->poses->pdata[i], *same = g_hash_table_lookup(by_source, pose->source);
        const GArray *numbers = same ? same->numbers : NULL;
        bool falls = numbers && numbers->len > 1 && g_array_index(numbers, int, 0) > g_array_index(numbers, int, 1);
        g_array_sort_with_data(pose->numbers, compare_ints, falls ? pose : NULL);
        if (same) {
            g_free(pose->animation);
            pose->animation = g_strdup(same->animation);
            pose->direction = same->direction;
        }
    }
    return base;
}

/* Without a record, a file that is older than the project is taken to be as it was, unless its frames show otherwise.
 */
static bool find_base(HkRefresh *refresh, const HkRefreshJob *job, GError **error)
{
    g_autoptr(GBytes) record = job->record ? hk_file_sprite_to_record(refresh->file) : NULL;
    refresh->recorded = job->record != NULL;
    refresh->changes = !record || !g_bytes_equal(record, job->record);
    if (!refresh->changes)
        refresh->base = hk_file_sprite_new(&job->new, 1);
    else if (!(refresh->base =
                   record ? hk_file_sprite_from_record(job->record, error) : assume_base(job, refresh->file)))
        return false;
    g_autoptr(GArray) moves = hk_shared_tile_moves(job->sprites->pdata[0], job->new);
    if (refresh->changes)
        refresh->frames = hk_align_frames(refresh->base, refresh->file, moves);
    if (!record && job->file_is_older && !refresh->frames.renumbered &&
        refresh->frames.old_count <= refresh->frames.new_count) {
        hk_alignment_clear(&refresh->frames);
        refresh->changes = false;
    }
    if (!refresh->changes)
        refresh->frames = hk_align_in_place(refresh->file);
    return true;
}

static void add_to_side(HkVersion *side, const HkFrame *base, const HkFrame *frame)
{
    side->digits |= hk_frame_digits(frame);
    if (base && frame)
        g_array_append_val(side->pairs, ((HkFramePair){base, frame}));
}

static void compare_file(HkRefresh *refresh)
{
    HkVersion *side = &refresh->file_side;
    *side = (HkVersion){refresh->file->sprite, .pairs = g_array_new(FALSE, FALSE, sizeof(HkFramePair))};
    for (guint i = 0; i < refresh->base->frames->len; i++)
        refresh->base_digits |= hk_frame_digits(refresh->base->frames->pdata[i]);
    for (int i = 0; i < refresh->frames.new_count; i++)
        add_to_side(side, hk_file_frame(refresh->base, refresh->frames.old_of_new[i]), hk_file_frame(refresh->file, i));
    hk_find_canvas(refresh, side);
    hk_find_file_digits(refresh);
}

typedef uint8_t Palette[HK_TARGET_COUNT][HK_PALETTE_SIZE];

static void compare_member(const HkRefresh *refresh, HkMember *member, const GArray *views, const bool *in_use)
{
    HkVersion *side = &member->side;
    *side = (HkVersion){member->sprite, .pairs = g_array_new(FALSE, FALSE, sizeof(HkFramePair))};
    member->box_names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    member->tiles_in_use = in_use ? g_hash_table_new(NULL, NULL) : NULL;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!view->pose->mirrored)
            add_to_side(side, hk_file_frame(refresh->base, view->frame->source_frame), view->frame);
        if (in_use && i < HK_TILE_COUNT && in_use[i])
            g_hash_table_add(member->tiles_in_use, (void *)view->frame);
    }
    hk_find_canvas(refresh, side);
    hk_find_project_digits(refresh, side);
    hk_find_box_names(refresh, member);
    hk_choose_canvas(refresh, member);
}

/* The frames of `before` may have been freed, so only their addresses are used. */
static void number_tiles(const HkRefresh *refresh, HkMember *member, const GArray *before)
{
    g_autoptr(GArray) after = hk_sprite_frames(member->sprite);
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL), mirrored = g_hash_table_new(NULL, NULL);
    member->tile_of_file = g_new0(int, (size_t)refresh->frames.new_count + 1);
    for (int i = 0; i < refresh->frames.new_count; i++)
        member->tile_of_file[i] = HK_UNSET;
    for (guint i = after->len; i-- > 0;) {
        const HkFrameView *view = &g_array_index(after, HkFrameView, i);
        g_hash_table_insert(view->pose->mirrored ? mirrored : drawn, (void *)view->frame, GUINT_TO_POINTER(i + 1));
        if (!view->pose->mirrored && hk_file_frame(refresh->file, view->frame->source_frame))
            member->tile_of_file[view->frame->source_frame] = (int)i;
    }
    member->old_count = (int)before->len;
    member->tile_of_project = g_new(int, before->len + 1);
    for (guint i = 0; i < before->len; i++) {
        const HkFrameView *view = &g_array_index(before, HkFrameView, i);
        member->tile_of_project[i] =
            GPOINTER_TO_INT(g_hash_table_lookup(view->flip_x || view->flip_y ? mirrored : drawn, view->frame)) - 1;
    }
}

/* An author's tiles are never edited in hitkit, so even a project that is kept as it is takes them. */
static void take_tiles(const HkRefresh *refresh, const GArray *views)
{
    for (guint i = 0; i < views->len; i++) {
        HkFrame *frame = (HkFrame *)g_array_index(views, HkFrameView, i).frame;
        hk_frame_take_tiles(frame, hk_file_frame(refresh->file, frame->source_frame), 0, 0);
    }
}

static void clear_member(void *data)
{
    HkMember *member = data;
    g_array_unref(member->side.pairs);
    g_hash_table_unref(member->box_names);
    g_clear_pointer(&member->tiles_in_use, g_hash_table_unref);
    g_free(member->tile_of_project);
    g_free(member->tile_of_file);
}

HkRefresh *hk_refresh_sprites(const HkRefreshJob *job, GError **error)
{
    HkRefresh *refresh = g_new(HkRefresh, 1);
    *refresh = (HkRefresh){.file = hk_file_sprite_new(&job->new, 1), .gives = job->gives, .warnings = job->warnings};
    refresh->members = g_array_new(FALSE, TRUE, sizeof(HkMember));
    g_array_set_clear_func(refresh->members, clear_member);
    if (!find_base(refresh, job, error)) {
        hk_refresh_free(refresh);
        return NULL;
    }
    refresh->warnings = refresh->changes ? job->warnings : NULL;
    compare_file(refresh);
    g_array_set_size(refresh->members, job->sprites->len);
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < job->sprites->len; i++) {
        HkMember *member = &g_array_index(refresh->members, HkMember, i);
        member->sprite = job->sprites->pdata[i];
        g_ptr_array_add(views, hk_sprite_frames(member->sprite));
        compare_member(refresh, member, views->pdata[i], job->in_use->pdata[i]);
        Palette palette;
        hk_merge_colours(refresh, member, palette);
        if (refresh->changes) {
            memcpy(member->sprite->palette, palette, sizeof palette);
            hk_apply_canvas(refresh, member);
        } else if (!refresh->recorded) {
            take_tiles(refresh, views->pdata[i]);
        }
    }
    if (refresh->changes)
        hk_merge_poses(refresh);
    for (guint i = 0; i < job->sprites->len; i++)
        number_tiles(refresh, &g_array_index(refresh->members, HkMember, i), views->pdata[i]);
    return refresh;
}

void hk_refresh_free(HkRefresh *refresh)
{
    if (!refresh)
        return;
    g_array_unref(refresh->members);
    g_clear_pointer(&refresh->file_side.pairs, g_array_unref);
    hk_alignment_clear(&refresh->frames);
    hk_file_sprite_free(refresh->base);
    hk_file_sprite_free(refresh->file);
    g_free(refresh);
}

GBytes *hk_sprite_record(const HkSprite *sprite)
{
    g_autoptr(HkFileSprite) file = hk_file_sprite_new(&sprite, 1);
    return hk_file_sprite_to_record(file);
}

bool hk_refresh_is_idle(const HkRefresh *refresh)
{
    return !refresh->changes;
}

bool hk_refresh_art_differs(const HkRefresh *refresh)
{
    for (int i = 0; i < refresh->frames.new_count; i++) {
        const HkFrame *ours = hk_file_frame(refresh->base, i), *theirs = hk_file_frame(refresh->file, i);
        if (!ours != !theirs || (ours && (ours->pixels && theirs->pixels ? !g_bytes_equal(ours->pixels, theirs->pixels)
                                                                         : ours->pixels != theirs->pixels)))
            return true;
    }
    bool differs = false;
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        differs = differs || memcmp(refresh->base->sprite->palette[id] + 1, refresh->file->sprite->palette[id] + 1,
                                    HK_PALETTE_SIZE - 1) != 0;
    return differs;
}

static HkMember *member_of(const HkRefresh *refresh, const HkSprite *sprite)
{
    for (guint i = 0; refresh && i < refresh->members->len; i++) {
        if (g_array_index(refresh->members, HkMember, i).sprite == sprite)
            return &g_array_index(refresh->members, HkMember, i);
    }
    return NULL;
}

/* A number past the last frame is a tile without art, which only the game knows. */
int hk_refresh_file_tile(const HkRefresh *refresh, int old_number)
{
    return refresh && hk_file_frame(refresh->base, old_number) ? hk_alignment_new(&refresh->frames, old_number)
                                                               : old_number;
}

int hk_refresh_project_tile(const HkRefresh *refresh, const HkSprite *tileset, int old_number)
{
    const HkMember *member = member_of(refresh, tileset);
    return member && old_number < member->old_count ? member->tile_of_project[old_number] : old_number;
}

int hk_refresh_tile_of_file(HkRefresh *refresh, const HkSprite *tileset, int number, bool restore)
{
    HkMember *member = member_of(refresh, tileset);
    if (!member || !hk_file_frame(refresh->file, number))
        return number;
    GPtrArray *poses = member->sprite->poses;
    if (member->tile_of_file[number] == HK_UNSET && restore) {
        g_autoptr(GArray) views = hk_sprite_frames(member->sprite);
        HkPose *last = poses->pdata[poses->len - 1];
        if (last->direction != HK_DIRECTION_NONE) {
            g_autofree char *name = g_strdup_printf("tile %u", views->len);
            last = hk_sprite_add_pose(member->sprite, name, HK_DIRECTION_NONE);
        }
        hk_add_file_frame(refresh, member, last, number);
        member->tile_of_file[number] = (int)views->len;
    }
    return member->tile_of_file[number];
}
