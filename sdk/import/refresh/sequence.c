/* Which frames each pose has.
 *
 * A pose can show one frame twice, so its entries are told apart by a token: the frame's number in the file now, and
 * how often that number came before. A frame that the user moved out of its pose, even to another sprite, is a guest
 * where it is. It stays there, and a frame that the file adds after it joins it. */
#include "sdk/import/refresh/order.h"
#include "sdk/import/refresh/poses.h"
#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

/* A frame of a pose of the project. */
typedef struct {
    HkFrame *frame;
    HkRow *row;
    GList link;
    int index;              /* in its pose, before the merge */
    int old, new;           /* its numbers in the file; HK_UNSET if that side lacks it */
    int old_rank, new_rank; /* its places in its tag */
    bool native;            /* it is where the base has it */
    bool worked;            /* it has pixels or boxes that were drawn in hitkit */
    bool leaves;
    bool copied; /* into another pose */
} Slot;

/* A frame of the file. */
typedef struct {
    Slot *slot;  /* that has it; one that leaves, if any does */
    Slot *guest; /* likewise */
    int gained;  /* how many more times the file's poses show it than the base's did */
    int seen;    /* in the list that is being given tokens */
    bool placed; /* in a pose that did not have it */
} Number;

typedef struct {
    HkRefresh *refresh;
    GPtrArray *rows, *slots;
    Number *numbers;
    bool blanks_left_out; /* the base has blank frames, and the project none of them */
} Sequencer;

static void *token(int number, int seen)
{
    return GSIZE_TO_POINTER((gsize)seen * (HK_MAX_FRAMES + 1) + (gsize)number + 1);
}

/* The token of each number in a list, or NULL where it is HK_UNSET. */
static void **make_tokens(const Sequencer *sequencer, const int *list, guint count)
{
    void **tokens = g_new0(void *, count + 1);
    for (guint i = 0; i < count; i++) {
        if (list[i] != HK_UNSET)
            tokens[i] = token(list[i], sequencer->numbers[list[i]].seen++);
    }
    for (guint i = 0; i < count; i++) {
        if (list[i] != HK_UNSET)
            sequencer->numbers[list[i]].seen = 0;
    }
    return tokens;
}

/* Each token of a list, to its place plus 1. */
static GHashTable *rank_tokens(const Sequencer *sequencer, const int *list, guint count)
{
    g_autofree void **tokens = make_tokens(sequencer, list, count);
    GHashTable *ranks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++) {
        if (tokens[i])
            g_hash_table_insert(ranks, tokens[i], GUINT_TO_POINTER(i + 1));
    }
    return ranks;
}

static GHashTable *rank_base(const Sequencer *sequencer, const HkTag *tag)
{
    guint count = tag->base ? tag->base->numbers->len : 0;
    g_autofree int *list = g_new0(int, count + 1);
    for (guint i = 0; i < count; i++)
        list[i] = hk_alignment_new(&sequencer->refresh->frames, g_array_index(tag->base->numbers, int, i));
    return rank_tokens(sequencer, list, count);
}

static void **row_tokens(const Sequencer *sequencer, const HkRow *row)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    for (const GList *link = row->slots.head; link; link = link->next)
        g_array_append_val(list, ((Slot *)link->data)->new);
    return make_tokens(sequencer, (const int *)list->data, list->len);
}

static bool is_blank(const HkFrame *frame)
{
    return frame && frame->pixels && !hk_frame_digits(frame) && frame->boxes->len == 0;
}

static Slot *make_slot(Sequencer *sequencer, HkRow *row, HkFrame *frame, int old, int new)
{
    Slot *slot = g_new(Slot, 1);
    *slot = (Slot){frame, row, {.data = slot}, (int)row->slots.length, old, new, HK_UNSET, .new_rank = HK_UNSET};
    g_ptr_array_add(sequencer->slots, slot);
    return slot;
}

static void merge_frames(Sequencer *sequencer)
{
    const HkRefresh *refresh = sequencer->refresh;
    for (guint i = 0; i < refresh->base->frames->len; i++)
        sequencer->blanks_left_out = sequencer->blanks_left_out || is_blank(refresh->base->frames->pdata[i]);
    for (guint i = 0; i < sequencer->rows->len; i++) {
        HkRow *row = sequencer->rows->pdata[i];
        for (guint j = 0; j < row->pose->frames->len; j++) {
            HkFrame *frame = row->pose->frames->pdata[j];
            const HkFrame *base = hk_file_frame(refresh->base, frame->source_frame);
            int old = base ? frame->source_frame : HK_UNSET;
            Slot *slot = make_slot(sequencer, row, frame, old, hk_alignment_new(&refresh->frames, old));
            g_queue_push_tail_link(&row->slots, &slot->link);
            slot->worked = hk_merge_frame(refresh, row->member,
                                          &(HkFrameView){row->member->sprite, row->pose, frame, .index = (int)j});
            slot->leaves = base && slot->new == HK_UNSET;
            sequencer->blanks_left_out = sequencer->blanks_left_out && (!is_blank(base) || slot->worked);
        }
    }
}

static void find_natives(const Sequencer *sequencer, const HkTag *tag)
{
    const GArray *list = tag->file ? tag->file->numbers : NULL;
    for (guint i = 0; list && i < list->len; i++)
        sequencer->numbers[g_array_index(list, int, i)].gained++;
    for (guint i = 0; tag->base && i < tag->base->numbers->len; i++) {
        int number = hk_alignment_new(&sequencer->refresh->frames, g_array_index(tag->base->numbers, int, i));
        if (number != HK_UNSET)
            sequencer->numbers[number].gained--;
    }
    if (!tag->row)
        return;
    g_autoptr(GHashTable) old = rank_base(sequencer, tag);
    g_autoptr(GHashTable) new = rank_tokens(sequencer, list ? (const int *)list->data : NULL, list ? list->len : 0);
    g_autofree void **tokens = row_tokens(sequencer, tag->row);
    void **next = tokens;
    for (const GList *link = tag->row->slots.head; link; link = link->next, next++) {
        Slot *slot = link->data;
        slot->native = g_hash_table_contains(old, *next);
        if (slot->native && g_hash_table_contains(new, *next)) {
            slot->old_rank = GPOINTER_TO_INT(g_hash_table_lookup(old, *next));
            slot->new_rank = GPOINTER_TO_INT(g_hash_table_lookup(new, *next));
        } else if (slot->native) {
            slot->leaves = true;
        }
    }
}

static void index_slots(const Sequencer *sequencer)
{
    for (guint i = 0; i < sequencer->slots->len; i++) {
        Slot *slot = sequencer->slots->pdata[i];
        if (slot->new == HK_UNSET)
            continue;
        Number *number = &sequencer->numbers[slot->new];
        if (!number->slot || (slot->leaves && !number->slot->leaves))
            number->slot = slot;
        if (!slot->native && !number->guest)
            number->guest = slot;
    }
}

/* A pose made in hitkit follows the order of the file's frames, unless the user gave it another. */
static void merge_order(const Sequencer *sequencer, HkRow *row)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(HkRanked));
    for (GList *link; (link = g_queue_pop_head_link(&row->slots));) {
        Slot *slot = link->data;
        HkRanked ranked = {slot, slot->old_rank, slot->new_rank};
        if (!row->tag && slot->new != HK_UNSET)
            ranked = (HkRanked){slot, slot->old, slot->new};
        g_array_append_val(items, ranked);
    }
    if (hk_merge_order(items, row->tag != NULL) && row->tag) {
        g_autofree char *place = hk_pose_place(row->member->sprite, row->pose);
        hk_warn(sequencer->refresh->warnings,
                "%s: the order of frames changed both in hitkit and in the file, whose was taken", place);
    }
    for (guint i = 0; i < items->len; i++)
        g_queue_push_tail_link(&row->slots, &((Slot *)g_array_index(items, HkRanked, i).item)->link);
}

/* Whether a frame that the project lacks should come in: it is new, or is drawn where there was a blank. */
static bool is_welcome(const Sequencer *sequencer, int number)
{
    const HkRefresh *refresh = sequencer->refresh;
    const HkFrame *base = hk_file_frame(refresh->base, refresh->frames.old_of_new[number]);
    if (is_blank(hk_file_frame(refresh->file, number)))
        return !base && !sequencer->blanks_left_out;
    return !base || is_blank(base);
}

/* After a slot and the frames that were drawn after it in hitkit; or else before `next`; or else at the end. */
static Slot *insert(Sequencer *sequencer, HkRow *row, const Slot *previous, Slot *next, int number)
{
    Slot *model = sequencer->numbers[number].slot;
    bool copies = model && model->row->member == row->member;
    HkFrame *frame = copies ? hk_pose_add_frame_copy(row->pose, model->frame)
                            : hk_add_file_frame(sequencer->refresh, row->member, row->pose, number);
    if (copies)
        model->copied = true;
    sequencer->numbers[number].placed = true;
    Slot *slot = make_slot(sequencer, row, frame, HK_UNSET, number);
    GList *before = previous ? previous->link.next : next ? &next->link : NULL;
    while (previous && before && ((Slot *)before->data)->old == HK_UNSET && ((Slot *)before->data)->new == HK_UNSET)
        before = before->next;
    g_queue_insert_before_link(&row->slots, before, &slot->link);
    return slot;
}

/* In the sprite that has the pose's frames, or else in the one that has the pose before it. */
static HkRow *add_row(const Sequencer *sequencer, HkTag *tag)
{
    HkMember *member = tag->file_rank > 0 && tag[-1].row ? tag[-1].row->member
                                                         : &g_array_index(sequencer->refresh->members, HkMember, 0);
    for (guint i = tag->file->numbers->len; i-- > 0;) {
        const Slot *slot = sequencer->numbers[g_array_index(tag->file->numbers, int, i)].slot;
        member = slot ? slot->row->member : member;
    }
    HkRow *row = tag->row = g_new(HkRow, 1);
    *row = (HkRow){member, hk_sprite_add_pose(member->sprite, tag->file->animation, tag->file->direction), tag,
                   G_QUEUE_INIT};
    g_ptr_array_add(sequencer->rows, row);
    return row;
}

/* For each entry of the file's pose: the slot that has it, or else whether one is `wanted`. */
static Slot **find_entries(const Sequencer *sequencer, const HkTag *tag, bool *wanted)
{
    const GArray *list = tag->file->numbers;
    g_autoptr(GHashTable) in_base = rank_base(sequencer, tag), in_row = g_hash_table_new(NULL, NULL);
    g_autofree void **own = tag->row ? row_tokens(sequencer, tag->row) : NULL;
    void **next = own;
    for (const GList *link = tag->row ? tag->row->slots.head : NULL; link; link = link->next)
        g_hash_table_insert(in_row, *next++, link->data);
    g_autofree void **tokens = make_tokens(sequencer, (const int *)list->data, list->len);
    Slot **found = g_new0(Slot *, list->len + 1);
    for (guint i = 0; i < list->len; i++) {
        const Number *number = &sequencer->numbers[g_array_index(list, int, i)];
        bool known = g_hash_table_contains(in_base, tokens[i]);
        found[i] = g_hash_table_lookup(in_row, tokens[i]);
        if (!found[i] && (known || number->gained <= 0 || !sequencer->refresh->recorded))
            found[i] = number->guest;
        if (!found[i])
            wanted[i] = number->slot ? !known : is_welcome(sequencer, g_array_index(list, int, i));
    }
    return found;
}

static void add_entries(Sequencer *sequencer, HkTag *tag)
{
    const GArray *list = tag->file->numbers;
    g_autofree bool *wanted = g_new0(bool, list->len + 1);
    g_autofree Slot **found = find_entries(sequencer, tag, wanted);
    Slot *first = NULL, *previous = NULL;
    for (guint i = 0; i < list->len && !first; i++)
        first = found[i];
    for (guint i = 0; i < list->len; i++) {
        previous = found[i] ? found[i] : previous;
        if (!wanted[i])
            continue;
        HkRow *row = previous ? previous->row : first ? first->row : tag->row;
        if (!row && tag->base) {
            hk_warn(sequencer->refresh->warnings,
                    "%s: the file's new frame %d was left out, since its pose was removed in hitkit",
                    g_array_index(sequencer->refresh->members, HkMember, 0).sprite->name, g_array_index(list, int, i));
            continue;
        }
        previous = insert(sequencer, row ? row : add_row(sequencer, tag), previous, first, g_array_index(list, int, i));
    }
}

static void warn_of_loss(const Sequencer *sequencer, const Slot *slot, const char *place)
{
    GPtrArray *warnings = sequencer->refresh->warnings;
    guint said = warnings ? warnings->len : 0;
    for (guint i = 0; i < slot->frame->boxes->len; i++) {
        const HkNamedBox *named = slot->frame->boxes->pdata[i];
        if (!named->imported)
            hk_warn(warnings,
                    "%s: the box \"%s\" (x %d, y %d, w %d, h %d) lost its frame, which the file no longer has there",
                    place, named->name, named->box.x, named->box.y, named->box.w, named->box.h);
    }
    if (warnings && warnings->len == said)
        hk_warn(warnings, "%s: this frame was changed in hitkit, and went with the file's", place);
}

/* A frame that leaves is kept as the user's own if a map needs it, or if its work would otherwise go on a guess. */
static bool is_kept(const Sequencer *sequencer, const Slot *slot)
{
    const HkMember *member = slot->row->member;
    bool needed = member->tiles_in_use && g_hash_table_contains(member->tiles_in_use, slot->frame);
    if (slot->copied || (!needed && !slot->worked))
        return false;
    g_autofree char *place =
        hk_view_place(&(HkFrameView){member->sprite, slot->row->pose, slot->frame, .index = slot->index});
    bool sure = slot->new == HK_UNSET ? sequencer->refresh->frames.surely_gone[slot->old]
                                      : !sequencer->numbers[slot->new].placed;
    if (sure && !needed)
        warn_of_loss(sequencer, slot, place);
    else
        hk_warn(sequencer->refresh->warnings, "%s: this frame was not found in the file. It was put last, %s.", place,
                needed ? "since a map shows it" : "with what was drawn on it in hitkit");
    return needed || !sure;
}

static void store_row(const Sequencer *sequencer, const HkRow *row)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new(), gone = g_ptr_array_new();
    void **frames = row->pose->frames->pdata;
    int count = 0;
    for (const GList *link = row->slots.head; link; link = link->next) {
        const Slot *slot = link->data;
        bool leaves = slot->leaves || (sequencer->blanks_left_out && slot->new != HK_UNSET && !slot->worked &&
                                       !row->member->tiles_in_use &&is_blank(slot->frame));
        slot->frame->source_frame = leaves ? HK_UNSET : slot->new;
        if (leaves)
            g_ptr_array_add(is_kept(sequencer, slot) ? kept : gone, slot->frame);
        else
            frames[count++] = slot->frame;
    }
    for (guint i = 0; i < kept->len; i++)
        frames[count++] = kept->pdata[i];
    for (guint i = 0; i < gone->len; i++)
        frames[(guint)count + i] = gone->pdata[i];
    g_ptr_array_set_size(row->pose->frames, count);
}

/* A sprite cannot be empty, and groups may name it. */
static void keep_last_frames(const Sequencer *sequencer, const HkMember *member)
{
    for (guint i = 0; i < sequencer->slots->len; i++) {
        const Slot *slot = sequencer->slots->pdata[i];
        if (slot->row->member == member && !slot->leaves && !(sequencer->blanks_left_out && is_blank(slot->frame)))
            return;
    }
    for (guint i = 0; i < sequencer->slots->len; i++) {
        Slot *slot = sequencer->slots->pdata[i];
        if (slot->row->member == member) {
            slot->leaves = false;
            slot->new = HK_UNSET;
        }
    }
    hk_warn(sequencer->refresh->warnings, "%s: the file has none of its frames now, so they were all kept",
            member->sprite->name);
}

void hk_merge_sequences(HkRefresh *refresh, GArray *tags, GPtrArray *rows)
{
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(g_free);
    g_autofree Number *numbers = g_new0(Number, (size_t)refresh->frames.new_count + 1);
    Sequencer sequencer = {refresh, rows, slots, numbers, false};
    merge_frames(&sequencer);
    for (guint i = 0; i < tags->len; i++)
        find_natives(&sequencer, &g_array_index(tags, HkTag, i));
    index_slots(&sequencer);
    for (guint i = 0; i < rows->len; i++)
        merge_order(&sequencer, rows->pdata[i]);
    for (guint i = 0; i < refresh->file->poses->len; i++)
        add_entries(&sequencer, &g_array_index(tags, HkTag, i));
    for (guint i = 0; i < refresh->members->len; i++)
        keep_last_frames(&sequencer, &g_array_index(refresh->members, HkMember, i));
    for (guint i = 0; i < rows->len; i++)
        store_row(&sequencer, rows->pdata[i]);
}
