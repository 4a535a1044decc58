#include "sdk/import/align.h"

/* Likeness is judged on a grid of samples, and only in gaps of so many frames, which keeps the cost linear. */
enum { GRID = 16, LONGEST_GAP = 64, LEAST_LIKENESS = 400, FULL_LIKENESS = 1000 };

typedef guint64 Fingerprint(const HkSprite *sprite, const HkFrame *frame);

typedef struct {
    HkAlignment *result;
    const HkSprite *old, *new;
} Aligner;

static const HkFrame **list_frames(const HkSprite *sprite, int *count)
{
    GPtrArray *frames = g_ptr_array_new();
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        for (guint j = 0; j < pose->frames->len; j++) {
            HkFrame *frame = pose->frames->pdata[j];
            if (frame->source_frame >= (int)frames->len)
                g_ptr_array_set_size(frames, frame->source_frame + 1);
            if (frame->source_frame >= 0 && !frames->pdata[frame->source_frame])
                frames->pdata[frame->source_frame] = frame;
        }
    }
    *count = (int)frames->len;
    return (const HkFrame **)g_ptr_array_free(frames, FALSE);
}

static guint64 mix(guint64 hash, int value)
{
    return (hash ^ (guint)value) * UINT64_C(0x100000001B3) + 1;
}

static guint64 exact_print(const HkSprite *sprite, const HkFrame *frame)
{
    guint64 hash = 0;
    const uint8_t *pixels = frame->pixels ? g_bytes_get_data(frame->pixels, NULL) : NULL;
    for (int i = 0; pixels && i < sprite->width * sprite->height; i++)
        hash = mix(hash, pixels[i]);
    for (guint i = 0; !pixels && i < frame->boxes->len; i++) {
        const HkNamedBox *named = frame->boxes->pdata[i];
        if (named->imported)
            hash = mix(mix(mix(mix(hash, named->box.x), named->box.y), named->box.w), named->box.h);
    }
    return hash;
}

/* The drawn pixels from the first of them, with digits numbered as they are met. */
static guint64 shape_print(const HkSprite *sprite, const HkFrame *frame)
{
    guint64 hash = 0;
    int numbers[HK_PALETTE_SIZE] = {0}, met = 0, first = -1, width = sprite->width;
    const uint8_t *pixels = frame->pixels ? g_bytes_get_data(frame->pixels, NULL) : NULL;
    for (int i = 0; pixels && i < width * sprite->height; i++) {
        if (!pixels[i])
            continue;
        first = first < 0 ? i : first;
        numbers[pixels[i]] = numbers[pixels[i]] ? numbers[pixels[i]] : ++met;
        hash = mix(mix(mix(hash, i % width - first % width), i / width - first / width), numbers[pixels[i]]);
    }
    return pixels ? hash : (guint64)(guintptr)frame;
}

static void pair(HkAlignment *result, int old, int new)
{
    result->new_of_old[old] = new;
    result->old_of_new[new] = old;
}

static bool old_is_free(const HkAlignment *result, int old)
{
    return old >= 0 && old < result->old_count && result->old[old] && result->new_of_old[old] == HK_UNSET;
}

static bool new_is_free(const HkAlignment *result, int new)
{
    return new >= 0 && new < result->new_count && result->new[new] && result->old_of_new[new] == HK_UNSET;
}

/* Pairs alike frames from (old, new) onwards in steps of 1 or -1. */
static void pair_run(HkAlignment *result, const guint64 *old_prints, const guint64 *new_prints, int old, int new,
                     int step)
{
    for (; old_is_free(result, old) && new_is_free(result, new) && old_prints[old] == new_prints[new];
         old += step, new += step)
        pair(result, old, new);
}

/* Both ends first, so that frames that repeat keep their places. Then each takes the first one like it that is free. */
static void pair_by_print(const Aligner *aligner, Fingerprint *print)
{
    HkAlignment *result = aligner->result;
    g_autofree guint64 *old_prints = g_new0(guint64, (size_t)result->old_count + 1);
    g_autofree guint64 *new_prints = g_new0(guint64, (size_t)result->new_count + 1);
    for (int i = 0; i < result->old_count; i++)
        old_prints[i] = old_is_free(result, i) ? print(aligner->old, result->old[i]) : 0;
    for (int i = 0; i < result->new_count; i++)
        new_prints[i] = new_is_free(result, i) ? print(aligner->new, result->new[i]) : 0;
    pair_run(result, old_prints, new_prints, 0, 0, 1);
    pair_run(result, old_prints, new_prints, result->old_count - 1, result->new_count - 1, -1);

    g_autoptr(GHashTable) first_alike = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree const guint64 **next_alike = g_new0(const guint64 *, (size_t)result->new_count + 1);
    for (int i = result->new_count - 1; i >= 0; i--) {
        if (new_is_free(result, i)) {
            next_alike[i] = g_hash_table_lookup(first_alike, &new_prints[i]);
            g_hash_table_replace(first_alike, &new_prints[i], &new_prints[i]);
        }
    }
    for (int old = 0; old < result->old_count; old++) {
        int beside = old > 0 && result->new_of_old[old - 1] != HK_UNSET ? result->new_of_old[old - 1] + 1 : HK_UNSET;
        pair_run(result, old_prints, new_prints, old, beside, 1);
        if (!old_is_free(result, old))
            continue;
        const guint64 *alike = g_hash_table_lookup(first_alike, &old_prints[old]);
        while (alike && !new_is_free(result, (int)(alike - new_prints)))
            alike = next_alike[alike - new_prints];
        g_hash_table_insert(first_alike, &old_prints[old], (void *)alike);
        if (alike)
            pair(result, old, (int)(alike - new_prints));
    }
}

typedef struct {
    uint8_t samples[GRID * GRID];
} Thumbnail;

static Thumbnail *make_thumbnails(const HkSprite *sprite, const HkFrame **frames, int count)
{
    Thumbnail *thumbnails = g_new0(Thumbnail, (size_t)count);
    for (int i = 0; i < count; i++) {
        const uint8_t *pixels = frames[i]->pixels ? g_bytes_get_data(frames[i]->pixels, NULL) : NULL;
        for (int at = 0; pixels && at < GRID * GRID; at++)
            thumbnails[i].samples[at] =
                pixels[at / GRID * sprite->height / GRID * sprite->width + at % GRID * sprite->width / GRID];
    }
    return thumbnails;
}

/* A pixel that is drawn in both counts half, and fully if its digit is the same. */
static int likeness(const Thumbnail *a, const Thumbnail *b)
{
    int either = 0, halves = 0;
    for (int i = 0; i < GRID * GRID; i++) {
        either += a->samples[i] || b->samples[i];
        halves += a->samples[i] && b->samples[i] ? 1 + (a->samples[i] == b->samples[i]) : 0;
    }
    return either ? halves * FULL_LIKENESS / (2 * either) : 0;
}

/* The pairs, in order, that are most alike in all. */
static void pair_by_likeness(const Aligner *aligner, int old, int old_count, int new, int new_count)
{
    g_autofree Thumbnail *before = make_thumbnails(aligner->old, aligner->result->old + old, old_count);
    g_autofree Thumbnail *after = make_thumbnails(aligner->new, aligner->result->new + new, new_count);
    int best[LONGEST_GAP + 1][LONGEST_GAP + 1] = {0};
    for (int i = old_count - 1; i >= 0; i--) {
        for (int j = new_count - 1; j >= 0; j--) {
            int score = likeness(&before[i], &after[j]), apart = MAX(best[i + 1][j], best[i][j + 1]);
            best[i][j] = score >= LEAST_LIKENESS ? MAX(apart, best[i + 1][j + 1] + score) : apart;
        }
    }
    for (int i = 0, j = 0; i < old_count && j < new_count;) {
        if (best[i][j] == best[i + 1][j])
            i++;
        else if (best[i][j] == best[i][j + 1])
            j++;
        else
            pair(aligner->result, old + i++, new + j++);
    }
}

/* A gap is a run of old frames with no match, and the run of new ones after the same neighbour. */
static void pair_gaps(const Aligner *aligner)
{
    HkAlignment *result = aligner->result;
    for (int old = 0, new = 0; old < result->old_count;) {
        int old_count = 0, new_count = 0;
        while (old_is_free(result, old + old_count))
            old_count++;
        if (old_count == 0) {
            new = result->old[old] ? result->new_of_old[old] + 1 : new + new_is_free(result, new);
            old++;
            continue;
        }
        while (new_is_free(result, new + new_count) && new_count <= MAX(old_count, LONGEST_GAP))
            new_count++;
        /* A frame that was deleted in hitkit leaves a hole, and its place in the file is not part of this gap. */
        bool before_hole = old + old_count < result->old_count && !result->old[old + old_count];
        if (old_count == new_count || (before_hole && old_count < new_count)) {
            for (int i = 0; i < old_count; i++)
                pair(result, old + i, new + i);
        } else if (new_count > 0 && MAX(old_count, new_count) <= LONGEST_GAP) {
            pair_by_likeness(aligner, old, old_count, new, new_count);
        }
        old += old_count;
        new += MIN(old_count, new_count);
    }
}

static int *all_unset(int count)
{
    int *numbers = g_new(int, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        numbers[i] = HK_UNSET;
    return numbers;
}

HkAlignment hk_align_frames(const HkSprite *old, const HkSprite *new)
{
    HkAlignment result;
    result.old = list_frames(old, &result.old_count);
    result.new = list_frames(new, &result.new_count);
    result.new_of_old = all_unset(result.old_count);
    result.old_of_new = all_unset(result.new_count);
    Aligner aligner = {&result, old, new};
    pair_by_print(&aligner, exact_print);
    pair_by_print(&aligner, shape_print);
    pair_gaps(&aligner);
    return result;
}

void hk_alignment_clear(HkAlignment *alignment)
{
    g_free(alignment->old);
    g_free(alignment->new);
    g_free(alignment->new_of_old);
    g_free(alignment->old_of_new);
}
