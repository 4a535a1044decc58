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

/* What an index of a sprite's tables means: a frame, or a pose by its first frame. */
typedef struct {
    HkFrameView view; /* all NULL for a direction that the animation lacks */
    bool repeated;    /* an earlier entry has the same pose */
} Entry;

static int count_directions(const HkExportOptions *options)
{
    int count = 0;
    while (options->index == HK_INDEX_DIRECTION && count < 4 && options->directions[count] != HK_DIRECTION_NONE)
        count++;
    return count;
}

static HkBox entry_box(const Entry *entry, const char *name)
{
    return entry->view.frame ? hk_view_box(&entry->view, name) : (HkBox){0};
}

static Entry *find_direction(GArray *poses, HkDirection direction)
{
    for (guint i = 0; i < poses->len; i++) {
        if (g_array_index(poses, Entry, i).view.pose->direction == direction)
            return &g_array_index(poses, Entry, i);
    }
    return NULL;
}

/* An entry for each direction that the options list, then the animation's other poses. A pose without a direction
 * serves for any that has none of its own. */
static void add_animation(GArray *entries, GArray *poses, const HkExportOptions *options)
{
    for (int i = 0; i < count_directions(options); i++) {
        Entry *pose = find_direction(poses, options->directions[i]);
        pose = pose ? pose : find_direction(poses, HK_DIRECTION_NONE);
        g_array_append_vals(entries, pose ? pose : &(Entry){0}, 1);
        if (pose)
            pose->repeated = true;
    }
    for (guint i = 0; i < poses->len; i++) {
        if (!g_array_index(poses, Entry, i).repeated)
            g_array_append_val(entries, g_array_index(poses, Entry, i));
    }
}

static GArray *list_entries(const HkSprite *sprite, const HkExportOptions *options)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autoptr(GPtrArray) animations = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < views->len; i++) {
        Entry entry = {.view = g_array_index(views, HkFrameView, i)};
        if (options->index == HK_INDEX_DIRECTION && entry.view.index > 0)
            continue;
        /* With no order to follow, all stay as the file has them. */
        char *name = count_directions(options) && entry.view.pose->animation ? entry.view.pose->animation : "";
        if (!g_hash_table_contains(by_name, name)) {
            g_ptr_array_add(animations, g_array_new(FALSE, FALSE, sizeof(Entry)));
            g_hash_table_insert(by_name, name, animations->pdata[animations->len - 1]);
        }
        g_array_append_val(g_hash_table_lookup(by_name, name), entry);
    }
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < animations->len; i++)
        add_animation(entries, animations->pdata[i], options);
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
        HkBox box = entry_box(entry, name);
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
    records->flags = HK_ITEM_RECORDS;
    for (guint i = 0; i < entries->len * HK_FIELD_COUNT; i++) {
        HkBox box = entry_box(&g_array_index(entries, Entry, i / HK_FIELD_COUNT), name);
        int value = box.w ? hk_field_value(box, field_at(options, (int)(i % HK_FIELD_COUNT)), options->edges) : 0;
        hk_item_append(records, value);
    }
}

static void lower_arrays(HkUnit *unit, const GArray *entries, const char *name, const char *label, const char *origin)
{
    HkEdges edges = unit->options.edges;
    for (int place = 0; place < HK_FIELD_COUNT; place++) {
        HkField field = field_at(&unit->options, place);
        HkItem *array = hk_unit_array(unit, origin, "%s_%s", label, hk_field_name(field, edges));
        for (guint i = 0; i < entries->len; i++) {
            HkBox box = entry_box(&g_array_index(entries, Entry, i), name);
            hk_item_append(array, box.w ? hk_field_value(box, field, edges) : 0);
        }
    }
}

static void lower_presence(HkUnit *unit, const GArray *entries, const char *name, const char *label, const char *origin)
{
    bool some_lack = false;
    for (guint i = 0; i < entries->len; i++)
        some_lack = some_lack || entry_box(&g_array_index(entries, Entry, i), name).w == 0;
    if (!some_lack)
        return;
    HkItem *present = hk_unit_array(unit, origin, "%s_present", label);
    present->comment = g_strdup("0 where there is no box: skip the test");
    for (guint i = 0; i < entries->len; i++)
        hk_item_append(present, entry_box(&g_array_index(entries, Entry, i), name).w > 0);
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
    g_autoptr(GString) order = g_string_new(hk_index_words[options->index]);
    for (int i = 0, count = count_directions(options); i < count; i++)
        g_string_append_printf(order, "%s%s%s", i ? ", " : " (", hk_direction_words[options->directions[i]],
                               i + 1 == count ? ")" : "");
    hk_unit_heading(unit, "%s: offsets from the origin, by %s; %s", origin, order->str, edges_comments[options->edges]);
    (options->layout == HK_LAYOUT_RECORDS ? lower_records : lower_arrays)(unit, entries, name, label, origin);
    lower_presence(unit, entries, name, label, origin);
    return true;
}

static void lower_index_constants(HkUnit *unit, const HkSprite *sprite, const GArray *entries)
{
    hk_unit_heading(unit, "%s: each pose's entry in the tables", sprite->name);
    for (guint i = 0; i < entries->len; i++) {
        const HkPose *pose = g_array_index(entries, Entry, i).view.pose;
        if (!pose || g_array_index(entries, Entry, i).repeated)
            continue;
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
