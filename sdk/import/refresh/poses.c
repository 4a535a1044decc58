/* Which poses a sprite has, their names and their order. */
#include "sdk/import/refresh/poses.h"

#include "sdk/import/names.h"
#include "sdk/import/refresh/order.h"
#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

/* A pose that is new in the file was renamed if it starts with a frame of one that the file no longer has. Frames
 * that are new, or were in a pose that is still there, are passed over. */
static void find_renamed(const HkRefresh *refresh, GArray *tags, bool *matched)
{
    const GPtrArray *poses = refresh->base->poses;
    g_autofree guint *owners = g_new0(guint, (size_t)refresh->frames.old_count + 1); /* a pose's index, plus 1 */
    for (guint i = 0; i < poses->len; i++) {
        const GArray *numbers = ((const HkFilePose *)poses->pdata[i])->numbers;
        for (guint j = 0; !matched[i] && j < numbers->len; j++)
            owners[g_array_index(numbers, int, j)] = i + 1;
    }
    for (guint i = 0; i < tags->len; i++) {
        HkTag *tag = &g_array_index(tags, HkTag, i);
        for (guint j = 0; !tag->base && j < tag->file->numbers->len; j++) {
            int old = refresh->frames.old_of_new[g_array_index(tag->file->numbers, int, j)];
            guint owner = old == HK_UNSET ? 0 : owners[old];
            if (owner && !matched[owner - 1]) {
                matched[owner - 1] = true;
                tag->base = poses->pdata[owner - 1];
                tag->base_rank = (int)owner - 1;
            }
        }
    }
}

/* Frames in no tag make poses that are only numbered, and one more tag can change all their numbers. */
static bool is_untagged(const HkFilePose *pose)
{
    return !*pose->source || *pose->source == ' ';
}

static GArray *match_tags(const HkRefresh *refresh)
{
    const GPtrArray *old = refresh->base->poses, *new = refresh->file->poses;
    g_autoptr(GHashTable) by_source = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = old->len; i-- > 0;)
        g_hash_table_insert(by_source, ((HkFilePose *)old->pdata[i])->source, GUINT_TO_POINTER(i + 1));
    g_autofree bool *matched = g_new0(bool, old->len + 1);
    GArray *tags = g_array_new(FALSE, FALSE, sizeof(HkTag));
    for (guint i = 0; i < new->len; i++)
        g_array_append_val(tags, ((HkTag){NULL, new->pdata[i], HK_UNSET, (int)i, NULL}));
    for (int untagged = 0; untagged < 2; untagged++) {
        for (guint i = 0; i < new->len; i++) {
            HkTag *tag = &g_array_index(tags, HkTag, i);
            int rank = GPOINTER_TO_INT(g_hash_table_lookup(by_source, tag->file->source)) - 1;
            if (tag->base || is_untagged(tag->file) != untagged || rank < 0 || matched[rank])
                continue;
            matched[rank] = true;
            tag->base = old->pdata[rank];
            tag->base_rank = rank;
        }
        if (!untagged)
            find_renamed(refresh, tags, matched);
    }
    for (guint i = 0; i < old->len; i++) {
        if (!matched[i])
            g_array_append_val(tags, ((HkTag){old->pdata[i], NULL, (int)i, HK_UNSET, NULL}));
    }
    return tags;
}

static GPtrArray *list_rows(const HkRefresh *refresh, GArray *tags)
{
    g_autoptr(GHashTable) by_source = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tags->len; i++) {
        HkTag *tag = &g_array_index(tags, HkTag, i);
        if (tag->base)
            g_hash_table_insert(by_source, tag->base->source, tag);
    }
    GPtrArray *rows = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < refresh->members->len; i++) {
        HkMember *member = &g_array_index(refresh->members, HkMember, i);
        for (guint j = 0; j < member->sprite->poses->len; j++) {
            HkPose *pose = member->sprite->poses->pdata[j];
            HkTag *tag = pose->source && !pose->mirrored ? g_hash_table_lookup(by_source, pose->source) : NULL;
            HkRow *row = g_new(HkRow, 1);
            *row = (HkRow){member, pose, tag && !tag->row ? tag : NULL, G_QUEUE_INIT};
            if (row->tag)
                tag->row = row;
            g_ptr_array_add(rows, row);
        }
    }
    return rows;
}

static char *pose_key(const char *animation, HkDirection direction)
{
    g_autofree char *key = animation ? hk_name_key(animation) : g_strdup("");
    return g_strdup_printf("%d%s", direction, key);
}

static void set_text(char **text, const char *value)
{
    char *copy = g_strdup(value);
    g_free(*text);
    *text = copy;
}

/* Returns whether the pose is new or has a new name. */
static bool merge_name(const HkRefresh *refresh, const HkRow *row)
{
    HkPose *pose = row->pose;
    const HkFilePose *base = row->tag ? row->tag->base : NULL, *file = row->tag ? row->tag->file : NULL;
    set_text(&pose->source, file ? file->source : NULL);
    if (!file || !base)
        return file != NULL;
    bool renames = g_strcmp0(file->animation, base->animation) != 0, turns = file->direction != base->direction;
    /* "untagged 2" is no name that anyone chose. */
    if (is_untagged(file) && g_strcmp0(pose->animation, base->animation) != 0)
        renames = false;
    if ((renames && g_strcmp0(pose->animation, base->animation) && g_strcmp0(pose->animation, file->animation)) ||
        (turns && pose->direction != base->direction && pose->direction != file->direction)) {
        g_autofree char *place = hk_pose_place(row->member->sprite, pose);
        hk_warn(refresh->warnings, "%s: this pose was renamed both in hitkit and in the file, whose \"%s\" was taken",
                place, file->source);
    }
    if (renames)
        set_text(&pose->animation, file->animation);
    if (turns)
        pose->direction = file->direction;
    return renames || turns;
}

static void take_free_name(GHashTable *taken, HkPose *pose)
{
    g_autofree char *stem = g_strdup(pose->animation ? pose->animation : "untagged");
    for (guint number = 2; !g_hash_table_add(taken, pose_key(pose->animation, pose->direction));
         number += 1 + g_hash_table_size(taken) / 16) {
        g_free(pose->animation);
        pose->animation = g_strdup_printf("%s %u", stem, number);
    }
}

/* Each mirrored pose, to the pose that it shows. */
static GHashTable *find_mirrors(const HkSprite *sprite)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTable *mirrors = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sprite->poses->len; i++) {
        HkPose *pose = sprite->poses->pdata[i];
        g_hash_table_insert(by_key, pose_key(pose->animation, pose->direction), pose);
    }
    for (guint i = 0; i < sprite->poses->len; i++) {
        HkPose *pose = sprite->poses->pdata[i];
        g_autofree char *key =
            pose->mirrored ? pose_key(pose->animation, hk_direction_opposite(pose->direction)) : NULL;
        if (key)
            g_hash_table_insert(mirrors, pose, g_hash_table_lookup(by_key, key));
    }
    return mirrors;
}

/* Names that did not change come first. A mirror follows its pose, and is no longer `mirrored` if it cannot. */
static void merge_names(const HkRefresh *refresh, const GPtrArray *rows, GHashTable *mirrors)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) renamed = g_ptr_array_new();
    for (guint i = 0; i < rows->len; i++) {
        const HkRow *row = rows->pdata[i];
        if (row->pose->frames->len > 0 && merge_name(refresh, row))
            g_ptr_array_add(renamed, row->pose);
        else if (row->pose->frames->len > 0)
            take_free_name(taken, row->pose);
    }
    for (guint i = 0; i < renamed->len; i++)
        take_free_name(taken, renamed->pdata[i]);
    for (guint i = 0; i < rows->len; i++) {
        const HkRow *row = rows->pdata[i];
        const HkPose *shown = g_hash_table_lookup(mirrors, row->pose);
        if (!shown)
            continue;
        HkDirection direction = hk_direction_opposite(shown->direction);
        if (shown->frames->len > 0 && g_hash_table_add(taken, pose_key(shown->animation, direction))) {
            set_text(&row->pose->animation, shown->animation);
            row->pose->direction = direction;
            continue;
        }
        g_autofree char *place = hk_pose_place(row->member->sprite, row->pose);
        hk_warn(refresh->warnings, "%s: this mirror was removed, since the file %s", place,
                shown->frames->len > 0 ? "now gives that direction, or none" : "no longer has what it showed");
        row->pose->mirrored = false;
    }
}

/* A new pose goes before the next of the file's that the sprite has, or else last. */
static void store_poses(const HkRefresh *refresh, const HkMember *member, const GPtrArray *rows)
{
    g_autoptr(GArray) old = g_array_new(FALSE, FALSE, sizeof(HkRanked));
    GQueue new = G_QUEUE_INIT;
    for (guint i = 0; i < rows->len; i++) {
        HkRow *row = rows->pdata[i];
        bool ranked = row->tag && row->tag->file;
        if (ranked && !row->tag->base)
            g_queue_push_tail(&new, row);
        else
            g_array_append_val(old, ((HkRanked){row, ranked ? row->tag->base_rank : HK_UNSET,
                                                ranked ? row->tag->file_rank : HK_UNSET}));
    }
    if (hk_merge_order(old, true))
        hk_warn(refresh->warnings, "%s: the order of poses changed both in hitkit and in the file, whose was taken",
                member->sprite->name);
    GPtrArray *poses = member->sprite->poses;
    for (guint i = 0, next = 0; i < poses->len; i++) {
        const HkRow *added = g_queue_peek_head(&new);
        const HkRanked *ranked = next < old->len ? &g_array_index(old, HkRanked, next) : NULL;
        bool adds = added && (!ranked || added->tag->file_rank < ranked->new);
        poses->pdata[i] =
            ((const HkRow *)(adds ? g_queue_pop_head(&new) : g_array_index(old, HkRanked, next++).item))->pose;
    }
    guint kept = 0;
    for (guint i = 0; i < poses->len; i++) {
        HkPose *pose = poses->pdata[i];
        if (pose->mirrored || pose->frames->len > 0) {
            poses->pdata[i] = poses->pdata[kept];
            poses->pdata[kept++] = pose;
        }
    }
    g_ptr_array_set_size(poses, (int)kept);
}

void hk_merge_poses(HkRefresh *refresh)
{
    g_autoptr(GArray) tags = match_tags(refresh);
    g_autoptr(GPtrArray) rows = list_rows(refresh, tags);
    g_autoptr(GPtrArray) mirrors = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < refresh->members->len; i++)
        g_ptr_array_add(mirrors, find_mirrors(g_array_index(refresh->members, HkMember, i).sprite));
    hk_merge_sequences(refresh, tags, rows);
    for (guint i = 0; i < refresh->members->len; i++) {
        const HkMember *member = &g_array_index(refresh->members, HkMember, i);
        g_autoptr(GPtrArray) own = g_ptr_array_new();
        for (guint j = 0; j < rows->len; j++) {
            if (((const HkRow *)rows->pdata[j])->member == member)
                g_ptr_array_add(own, rows->pdata[j]);
        }
        merge_names(refresh, own, mirrors->pdata[i]);
        store_poses(refresh, member, own);
    }
}
