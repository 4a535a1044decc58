/* Frames are paired by the surest evidence first:
 *
 *   1. art, or a shape in any colours, that each side has only once;
 *   2. two frames far more like each other than like any other;
 *   3. in the gaps between those pairs, the most alike in order. Only here can a frame that repeats be placed;
 *   4. equal art anywhere;
 *   5. place alone, where a gap is as long as it was. */
#include "sdk/import/refresh/align.h"

#include "sdk/import/level/sharing.h"

/* Likeness is judged on a grid of samples, and for only so many pairs at a time, which keeps the cost linear. */
enum { GRID = 32, MOST_COMPARED = 1 << 16, FULL = 1000, CLOSE = 750, ALIKE = 250, SAME_POSE = 300 };

typedef enum { EXACT, SHAPE, PRINT_COUNT } Print;

typedef struct Item {
    const HkSprite *sprite;
    const HkFrame *frame;
    const char *pose;
    guint64 prints[PRINT_COUNT];
    uint8_t *samples; /* made when first wanted */
    struct Item *mate;
} Item;

typedef struct {
    GArray *old, *new; /* Item */
    int across, down;  /* samples */
    bool guessed;      /* a frame was chosen by likeness among several */
} Aligner;

static guint64 mix(guint64 hash, int value)
{
    return (hash ^ (guint)value) * UINT64_C(0x100000001B3) + 1;
}

/* A shape is the drawn pixels with digits numbered as they are met, and placed from the first of them if the canvas was
 * `resized`. Without art, the boxes are all that there is to go by. */
static void take_prints(Item *item, bool resized)
{
    const HkFrame *frame = item->frame;
    int numbers[HK_PALETTE_SIZE] = {0}, met = 0, first = resized ? -1 : 0, width = item->sprite->width;
    const uint8_t *pixels = frame->pixels ? g_bytes_get_data(frame->pixels, NULL) : NULL;
    guint64 exact = 0, shape = 0;
    for (int i = 0; pixels && i < width * item->sprite->height; i++) {
        if (!pixels[i])
            continue;
        first = first < 0 ? i : first;
        numbers[pixels[i]] = numbers[pixels[i]] ? numbers[pixels[i]] : ++met;
        exact = mix(exact, i * HK_PALETTE_SIZE + pixels[i]);
        shape = mix(mix(mix(shape, i % width - first % width), i / width - first / width), numbers[pixels[i]]);
    }
    for (guint i = 0; !pixels && i < frame->boxes->len; i++) {
        HkBox box = ((const HkNamedBox *)frame->boxes->pdata[i])->box;
        shape = exact = mix(mix(mix(mix(exact, box.x), box.y), box.w), box.h);
    }
    item->prints[EXACT] = exact;
    item->prints[SHAPE] = shape;
}

static void clear_item(void *item)
{
    g_free(((Item *)item)->samples);
}

static GArray *list_items(const HkFileSprite *file, bool resized)
{
    g_autofree const char **poses = g_new0(const char *, file->frames->len + 1);
    for (guint i = file->poses->len; i-- > 0;) {
        const HkFilePose *pose = file->poses->pdata[i];
        for (guint j = 0; j < pose->numbers->len; j++)
            poses[g_array_index(pose->numbers, int, j)] = pose->source;
    }
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(items, clear_item);
    for (guint i = 0; i < file->frames->len; i++) {
        Item item = {file->sprite, file->frames->pdata[i], .pose = poses[i]};
        if (item.frame) {
            take_prints(&item, resized);
            g_array_append_val(items, item);
        }
    }
    return items;
}

static Item *item_at(const GArray *items, guint index)
{
    return &g_array_index(items, Item, index);
}

static void pair(Item *old, Item *new)
{
    old->mate = new;
    new->mate = old;
}

static GPtrArray *unpaired(const GArray *items, guint from, guint to)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = from; i < to; i++) {
        if (!item_at(items, i)->mate)
            g_ptr_array_add(found, item_at(items, i));
    }
    return found;
}

static void free_queue(void *queue)
{
    g_queue_free(queue);
}

/* A print to the GQueue of the unpaired items that have it. */
static GHashTable *group_by_print(const GArray *items, Print print)
{
    GHashTable *groups = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_queue);
    for (guint i = 0; i < items->len; i++) {
        Item *item = item_at(items, i);
        if (item->mate)
            continue;
        if (!g_hash_table_contains(groups, &item->prints[print]))
            g_hash_table_insert(groups, &item->prints[print], g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(groups, &item->prints[print]), item);
    }
    return groups;
}

/* A blank frame is like any other blank, so it is no evidence. */
static void pair_by_print(const Aligner *aligner, Print print, bool only_unique)
{
    g_autoptr(GHashTable) old = group_by_print(aligner->old, print), new = group_by_print(aligner->new, print);
    for (guint i = 0; i < aligner->old->len; i++) {
        Item *item = item_at(aligner->old, i);
        GQueue *twins = item->mate || !item->prints[print] ? NULL : g_hash_table_lookup(new, &item->prints[print]);
        const GQueue *rivals = g_hash_table_lookup(old, &item->prints[print]);
        if (twins && twins->length > 0 && (!only_unique || (twins->length == 1 && rivals->length == 1)))
            pair(item, g_queue_pop_head(twins));
    }
}

static const uint8_t *samples_of(const Aligner *aligner, Item *item)
{
    if (item->samples)
        return item->samples;
    const HkSprite *sprite = item->sprite;
    const uint8_t *pixels = item->frame->pixels ? g_bytes_get_data(item->frame->pixels, NULL) : NULL;
    item->samples = g_malloc0((size_t)aligner->across * (size_t)aligner->down);
    for (int at = 0; pixels && at < aligner->across * aligner->down; at++)
        item->samples[at] = pixels[at / aligner->across * sprite->height / aligner->down * sprite->width +
                                   at % aligner->across * sprite->width / aligner->across];
    return item->samples;
}

/* Up to FULL. A pixel that is drawn in both counts half, and fully if its digit or its colour is the same. */
static int likeness(const Aligner *aligner, Item *a, Item *b)
{
    if (a->prints[EXACT] == b->prints[EXACT])
        return FULL;
    const uint8_t *first = samples_of(aligner, a), *second = samples_of(aligner, b);
    const uint8_t *first_colours = a->sprite->palette[HK_TARGET_NES],
                  *second_colours = b->sprite->palette[HK_TARGET_NES];
    int either = 0, halves = 0;
    for (int i = 0; i < aligner->across * aligner->down; i++) {
        either += first[i] || second[i];
        if (first[i] && second[i])
            halves += 1 + (first[i] == second[i] || first_colours[first[i]] == second_colours[second[i]]);
    }
    int likeness = either ? halves * (FULL - 1) / (2 * either) : 0;
    return a->prints[SHAPE] == b->prints[SHAPE] ? MAX(likeness, CLOSE) : likeness;
}

/* The one of `others` that is close, and differs by under a third as much as the next. Otherwise NULL. */
static Item *clearly_nearest(const Aligner *aligner, Item *item, const GArray *others)
{
    Item *nearest = NULL;
    int least = FULL, next = FULL;
    for (guint i = 0; i < others->len; i++) {
        int distance = FULL - likeness(aligner, item, item_at(others, i));
        next = MIN(next, MAX(least, distance));
        nearest = distance < least ? item_at(others, i) : nearest;
        least = MIN(least, distance);
    }
    return least <= FULL - CLOSE && 3 * least < next ? nearest : NULL;
}

static void pair_clearly_alike(const Aligner *aligner)
{
    g_autoptr(GPtrArray) old = unpaired(aligner->old, 0, aligner->old->len);
    if ((gint64)old->len * MAX(aligner->old->len, aligner->new->len) > MOST_COMPARED)
        return;
    for (guint i = 0; i < old->len; i++) {
        Item *item = old->pdata[i],
             *nearest = item->prints[EXACT] ? clearly_nearest(aligner, item, aligner->new) : NULL;
        if (nearest && !nearest->mate && clearly_nearest(aligner, nearest, aligner->old) == item)
            pair(item, nearest);
    }
}

static bool same_pose(const Item *a, const Item *b)
{
    return a->pose && *a->pose && g_strcmp0(a->pose, b->pose) == 0;
}

/* Any pair is worth FULL, so a gap that is as long as it was keeps its order unless a shift is much more alike. */
static int worth(const Aligner *aligner, Item *old, Item *new)
{
    int alike = likeness(aligner, old, new);
    return FULL + alike + (alike == FULL ? FULL / 2 : 0) + (same_pose(old, new) ? SAME_POSE : 0);
}

static void pair_best_in_order(Aligner *aligner, Item **old, int old_count, Item **new, int new_count)
{
    int row = new_count + 1;
    g_autofree int *best = g_new0(int, (size_t)(old_count + 1) * (size_t)row);
    for (int i = old_count - 1; i >= 0; i--) {
        for (int j = new_count - 1; j >= 0; j--) {
            int *cell = &best[i * row + j], together = cell[row + 1] + worth(aligner, old[i], new[j]);
            *cell = MAX(together, MAX(cell[row], cell[1]));
        }
    }
    for (int i = 0, j = 0; i < old_count && j < new_count;) {
        const int *cell = &best[i * row + j];
        if (*cell != cell[row + 1] + worth(aligner, old[i], new[j])) {
            *(*cell == cell[row] ? &i : &j) += 1;
            continue;
        }
        int alike = likeness(aligner, old[i], new[j]);
        if (alike >= ALIKE) {
            pair(old[i], new[j]);
            aligner->guessed = aligner->guessed || (alike < FULL && old_count != new_count);
        }
        i++;
        j++;
    }
}

typedef void FillGap(Aligner *aligner, Item **old, int old_count, Item **new, int new_count);

static void fill_by_likeness(Aligner *aligner, Item **old, int old_count, Item **new, int new_count)
{
    for (; old_count && new_count && (*old)->prints[EXACT] == (*new)->prints[EXACT]; old_count--, new_count--)
        pair(*old++, *new ++);
    while (old_count && new_count && old[old_count - 1]->prints[EXACT] == new[new_count - 1]->prints[EXACT])
        pair(old[--old_count], new[--new_count]);
    if ((gint64)old_count * new_count <= MOST_COMPARED) {
        pair_best_in_order(aligner, old, old_count, new, new_count);
        return;
    }
    aligner->guessed = aligner->guessed || old_count != new_count;
    for (int i = 0; i < MIN(old_count, new_count); i++) {
        if (likeness(aligner, old[i], new[i]) >= (old_count == new_count ? ALIKE : CLOSE))
            pair(old[i], new[i]);
    }
}

static int pose_length(Item **items, int count)
{
    int length = 1;
    while (length < count && g_strcmp0(items[length]->pose, items[0]->pose) == 0)
        length++;
    return length;
}

/* The whole gap, or else each pose in it that is as long as it was. */
static void fill_by_place(Aligner *aligner, Item **old, int old_count, Item **new, int new_count)
{
    (void)aligner;
    for (int i = 0; old_count == new_count && i < old_count; i++)
        pair(old[i], new[i]);
    g_autoptr(GHashTable) starts = g_hash_table_new(g_str_hash, g_str_equal);
    for (int j = 0; old_count != new_count && j < new_count; j += pose_length(new + j, new_count - j)) {
        if (new[j]->pose)
            g_hash_table_insert(starts, (char *)new[j]->pose, new + j);
    }
    for (int i = 0, length; i < old_count; i += length) {
        length = pose_length(old + i, old_count - i);
        Item **start = old[i]->pose ? g_hash_table_lookup(starts, old[i]->pose) : NULL;
        if (!start || (*start)->mate || pose_length(start, new_count - (int)(start - new)) != length)
            continue;
        for (int k = 0; k < length; k++)
            pair(old[i + k], start[k]);
    }
}

/* Goes through the gaps between the longest chain of pairs that kept their order, from the last gap to the first. */
static void fill_gaps(Aligner *aligner, FillGap *fill)
{
    const GArray *old = aligner->old, *new = aligner->new;
    g_autofree Item **ends = g_new0(Item *, old->len + 1); /* of the best chain of each length */
    g_autofree Item **previous = g_new0(Item *, old->len + 1);
    guint longest = 0;
    for (guint i = 0; i < old->len; i++) {
        Item *item = item_at(old, i);
        if (!item->mate)
            continue;
        guint low = 0;
        for (guint high = longest; low < high;) {
            guint middle = (low + high + 1) / 2;
            if (ends[middle]->mate < item->mate)
                low = middle;
            else
                high = middle - 1;
        }
        previous[i] = ends[low];
        ends[low + 1] = item;
        longest = MAX(longest, low + 1);
    }
    guint old_end = old->len, new_end = new->len;
    for (const Item *link = ends[longest];; link = previous[old_end]) {
        guint old_start = link ? (guint)(link - item_at(old, 0)) + 1 : 0;
        guint new_start = link ? (guint)(link->mate - item_at(new, 0)) + 1 : 0;
        g_autoptr(GPtrArray) before = unpaired(old, old_start, old_end), after = unpaired(new, new_start, new_end);
        if (before->len > 0 && after->len > 0)
            fill(aligner, (Item **)before->pdata, (int)before->len, (Item **)after->pdata, (int)after->len);
        if (!link)
            return;
        old_end = old_start - 1;
        new_end = new_start - 1;
    }
}

static HkAlignment make_unpaired(guint old_count, guint new_count)
{
    HkAlignment result = {(int)old_count, (int)new_count, g_new(int, old_count + 1), g_new(int, new_count + 1),
                          .surely_gone = g_new0(bool, old_count + 1)};
    for (guint i = 0; i < old_count; i++)
        result.new_of_old[i] = HK_UNSET;
    for (guint i = 0; i < new_count; i++)
        result.old_of_new[i] = HK_UNSET;
    return result;
}

/* A frame surely went only if every frame of the file is accounted for, and none has its art. */
static void take_pairs(const Aligner *aligner, HkAlignment *result)
{
    g_autoptr(GHashTable) prints = g_hash_table_new(g_int64_hash, g_int64_equal);
    bool sure = !aligner->guessed;
    for (guint i = 0; i < aligner->new->len; i++) {
        Item *item = item_at(aligner->new, i);
        g_hash_table_add(prints, &item->prints[EXACT]);
        sure = sure && (item->mate || !item->prints[EXACT]);
    }
    for (guint i = 0; i < aligner->old->len; i++) {
        const Item *item = item_at(aligner->old, i);
        int old = item->frame->source_frame;
        if (item->mate)
            result->old_of_new[result->new_of_old[old] = item->mate->frame->source_frame] = old;
        else
            result->surely_gone[old] = sure && !g_hash_table_contains(prints, &item->prints[EXACT]);
    }
}

static Item *find_unpaired(const GArray *items, int number)
{
    for (guint i = 0; i < items->len; i++) {
        if (item_at(items, i)->frame->source_frame == number && !item_at(items, i)->mate)
            return item_at(items, i);
    }
    return NULL;
}

HkAlignment hk_align_frames(const HkFileSprite *old, const HkFileSprite *new, const GArray *known)
{
    bool resized = old->sprite->width != new->sprite->width || old->sprite->height != new->sprite->height;
    g_autoptr(GArray) old_items = list_items(old, resized), new_items = list_items(new, resized);
    Aligner aligner = {old_items, new_items, MIN(new->sprite->width, GRID), MIN(new->sprite->height, GRID), false};
    HkAlignment result = make_unpaired(old->frames->len, new->frames->len);
    for (guint i = 0; i < known->len; i++) {
        HkTileMove move = g_array_index(known, HkTileMove, i);
        Item *before = find_unpaired(old_items, move.old), *after = find_unpaired(new_items, move.new);
        if (before && after)
            pair(before, after);
    }
    pair_by_print(&aligner, EXACT, true);
    for (guint i = 0; i < old_items->len; i++) {
        const Item *item = item_at(old_items, i);
        if (item->mate && item->mate->frame->source_frame != item->frame->source_frame)
            result.renumbered = true;
    }
    pair_by_print(&aligner, SHAPE, true);
    pair_clearly_alike(&aligner);
    fill_gaps(&aligner, fill_by_likeness);
    pair_by_print(&aligner, EXACT, false);
    fill_gaps(&aligner, fill_by_place);
    /* Frames that were moved around it leave a repainted one in no gap. */
    for (guint i = 0; old_items->len == new_items->len && i < old_items->len; i++) {
        if (!item_at(old_items, i)->mate && !item_at(new_items, i)->mate)
            pair(item_at(old_items, i), item_at(new_items, i));
    }
    take_pairs(&aligner, &result);
    return result;
}

HkAlignment hk_align_in_place(const HkFileSprite *file)
{
    HkAlignment result = make_unpaired(file->frames->len, file->frames->len);
    for (int i = 0; i < result.new_count; i++) {
        if (file->frames->pdata[i])
            result.new_of_old[i] = result.old_of_new[i] = i;
    }
    return result;
}

void hk_alignment_clear(HkAlignment *alignment)
{
    g_free(alignment->new_of_old);
    g_free(alignment->old_of_new);
    g_free(alignment->surely_gone);
}

int hk_alignment_new(const HkAlignment *alignment, int old)
{
    return old >= 0 && old < alignment->old_count ? alignment->new_of_old[old] : HK_UNSET;
}
