/* The top, bottom, left and right tables. */
#include "sdk/export/lower.h"

#include "sdk/project/fields.h"
#include "sdk/project/lookup.h"
#include "sdk/text/text.h"

static const char *const edges_comments[] = {
    [HK_EDGES_INCLUSIVE] = "bottom and right are the last row and column",
    [HK_EDGES_EXCLUSIVE] = "bottom and right are one past the last row and column",
    [HK_EDGES_SIZE] = "w and h are the size",
    [HK_EDGES_SIZE_MINUS_1] = "w and h are the size less one",
};

typedef struct {
    HkFrameView view; /* the entry's first frame */
    int animation;    /* the place of its animation among the sprite's */
    int rank;         /* of its direction in the chosen order */
} Entry;

static int direction_rank(const HkExportOptions *options, HkDirection direction)
{
    int rank = 0;
    while (rank < 4 && (options->directions[rank] != direction || direction == HK_DIRECTION_NONE))
        rank++;
    return rank;
}

static int compare_entries(const void *a, const void *b)
{
    const Entry *first = a, *second = b;
    return first->animation != second->animation ? first->animation - second->animation : first->rank - second->rank;
}

/* What each index of a sprite's tables means: a frame, or a pose. */
static GArray *list_entries(const HkSprite *sprite, const HkExportOptions *options)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autoptr(GHashTable) animations = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (options->index == HK_INDEX_DIRECTION && view->index > 0)
            continue;
        char *animation = view->pose->animation ? view->pose->animation : "";
        if (!g_hash_table_contains(animations, animation))
            g_hash_table_insert(animations, animation, GUINT_TO_POINTER(i));
        Entry entry = {*view, GPOINTER_TO_INT(g_hash_table_lookup(animations, animation)),
                       direction_rank(options, view->pose->direction)};
        g_array_append_val(entries, entry);
    }
    if (options->index == HK_INDEX_DIRECTION && options->directions[0] != HK_DIRECTION_NONE)
        g_array_sort(entries, compare_entries);
    return entries;
}

static bool poses_have_one_box(const HkSprite *sprite, const char *name, GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 1; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        HkBox box = hk_view_box(view, name), before = hk_view_box(view - 1, name);
        if (view->index == 0 || memcmp(&box, &before, sizeof box) == 0)
            continue;
        g_autofree char *place = hk_view_place(view);
        return hk_fail(error,
                       "%s: box \"%s\" differs from frame %d's, and a table by direction has one entry for the pose. "
                       "Copy the box to all frames, or use --index frame.",
                       place, name, view->index - 1);
    }
    return true;
}

/* A byte holds -128..127 or 0..255, but one array cannot mean both. */
static bool fits_a_byte(const HkUnit *unit, const GArray *entries, const char *name, HkField field, GError **error)
{
    HkEdges edges = unit->options.edges;
    const Entry *highest = NULL;
    int least = 0, most = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        HkBox box = hk_view_box(&entry->view, name);
        int value = box.w ? hk_field_value(box, field, edges) : 0;
        least = MIN(least, value);
        if (value > most) {
            most = value;
            highest = entry;
        }
    }
    if (most <= (least < 0 ? 127 : 255))
        return true;
    g_autofree char *place = hk_view_place(&highest->view);
    if (most > 255)
        return hk_fail(error, "%s: box \"%s\" has %s %d with %s edges, and a byte holds at most 255. Use other edges.",
                       place, name, hk_field_name(field, edges), most, hk_edges_words[edges]);
    return hk_fail(error,
                   "%s: box \"%s\" has %s %d, and another frame has %d; an array holds -128..127 or 0..255. "
                   "Move the origin.",
                   place, name, hk_field_name(field, edges), most, least);
}

static HkField field_at(const HkExportOptions *options, int place)
{
    static const HkField by_size[] = {HK_FIELD_LEFT, HK_FIELD_TOP, HK_FIELD_RIGHT, HK_FIELD_BOTTOM};
    if (options->fields[0] != HK_UNSET)
        return (HkField)options->fields[place];
    return options->edges == HK_EDGES_SIZE || options->edges == HK_EDGES_SIZE_MINUS_1 ? by_size[place] : (HkField)place;
}

static void lower_records(HkUnit *unit, const GArray *entries, const char *name, const char *label, const char *origin)
{
    const HkExportOptions *options = &unit->options;
    HkItem *records = hk_unit_array(unit, origin, "%s_records", label);
    GString *comment = g_string_new("Records of");
    for (int place = 0; place < HK_FIELD_COUNT; place++)
        g_string_append_printf(comment, "%s %s", place ? "," : "",
                               hk_field_name(field_at(options, place), options->edges));
    records->comment = g_string_free(comment, FALSE);
    records->per_line = HK_FIELD_COUNT;

    bool high = false;
    for (guint i = 0; i < entries->len * HK_FIELD_COUNT; i++) {
        HkBox box = hk_view_box(&g_array_index(entries, Entry, i / HK_FIELD_COUNT).view, name);
        int value = box.w ? hk_field_value(box, field_at(options, (int)(i % HK_FIELD_COUNT)), options->edges) : 0;
        hk_item_append(records, value);
        high = high || value > 127;
    }
    /* One field may be signed and another above 127, and then only the bytes are common to both. */
    for (guint i = 0; high && i < records->values->len; i++)
        g_array_index(records->values, int, i) &= 0xFF;
}

static void lower_arrays(HkUnit *unit, const GArray *entries, const char *name, const char *label, const char *origin)
{
    HkEdges edges = unit->options.edges;
    for (int place = 0; place < HK_FIELD_COUNT; place++) {
        HkField field = field_at(&unit->options, place);
        HkItem *array = hk_unit_array(unit, origin, "%s_%s", label, hk_field_name(field, edges));
        for (guint i = 0; i < entries->len; i++) {
            HkBox box = hk_view_box(&g_array_index(entries, Entry, i).view, name);
            hk_item_append(array, box.w ? hk_field_value(box, field, edges) : 0);
        }
    }
}

static void lower_presence(HkUnit *unit, const GArray *entries, const char *name, const char *label, const char *origin)
{
    bool some_lack = false;
    for (guint i = 0; i < entries->len; i++)
        some_lack = some_lack || !hk_frame_find_box(g_array_index(entries, Entry, i).view.frame, name);
    if (!some_lack)
        return;
    HkItem *present = hk_unit_array(unit, origin, "%s_present", label);
    present->comment = g_strdup("0 where there is no box: skip the test");
    for (guint i = 0; i < entries->len; i++)
        hk_item_append(present, hk_frame_find_box(g_array_index(entries, Entry, i).view.frame, name) != NULL);
}

static bool lower_box(HkUnit *unit, const HkSprite *sprite, const GArray *entries, const char *name, GError **error)
{
    const HkExportOptions *options = &unit->options;
    if (options->index == HK_INDEX_DIRECTION && !poses_have_one_box(sprite, name, error))
        return false;
    for (HkField field = 0; field < HK_FIELD_COUNT; field++) {
        if (!fits_a_byte(unit, entries, name, field, error))
            return false;
    }
    g_autofree char *words = g_strjoin(" ", sprite->name, name, NULL);
    g_autofree char *label = hk_label(words);
    g_autofree char *origin = g_strdup_printf("%s, box \"%s\"", sprite->name, name);
    hk_unit_heading(unit, "%s: offsets from the origin, by %s; %s", origin, hk_index_words[options->index],
                    edges_comments[options->edges]);
    (options->layout == HK_LAYOUT_RECORDS ? lower_records : lower_arrays)(unit, entries, name, label, origin);
    lower_presence(unit, entries, name, label, origin);
    return true;
}

static void lower_index_constants(HkUnit *unit, const HkSprite *sprite, const GArray *entries)
{
    hk_unit_heading(unit, "%s: each pose's entry in the tables", sprite->name);
    for (guint i = 0; i < entries->len; i++) {
        const HkPose *pose = g_array_index(entries, Entry, i).view.pose;
        g_autofree char *origin = hk_pose_place(sprite, pose);
        g_autofree char *label = hk_pose_label(sprite, pose);
        hk_unit_constant(unit, origin, (int)i, "%s_index", label)->flags = HK_ITEM_OPTIONAL;
    }
}

bool hk_lower_tables(HkUnit *unit, GError **error)
{
    for (guint i = 0; i < unit->project->sprites->len; i++) {
        const HkSprite *sprite = unit->project->sprites->pdata[i];
        g_autoptr(GPtrArray) names = hk_sprite_box_names(sprite);
        g_autoptr(GArray) entries = list_entries(sprite, &unit->options);
        if (unit->options.index == HK_INDEX_DIRECTION && names->len > 0)
            lower_index_constants(unit, sprite, entries);
        for (guint j = 0; j < names->len; j++) {
            if (!lower_box(unit, sprite, entries, names->pdata[j], error))
                return false;
        }
    }
    return true;
}
