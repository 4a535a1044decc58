/* The keys of a group. */
#include "sdk/project/keys.h"

#include "sdk/project/binding.h"
#include "sdk/project/validate.h"

static bool read_empty(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkGroup *group = scope->object;
    if (json_is_false(json_object_get(json, key->name))) {
        group->empty = HK_NEVER_EMPTY;
        return true;
    }
    return hk_key_read(scope, key, json, error) && hk_validate_range("\"empty\"", group->empty, 0, 255, error);
}

static void write_empty(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    if (((const HkGroup *)scope->object)->empty == HK_NEVER_EMPTY)
        hk_json_put(out, key->name, "false");
    else
        hk_key_write(scope, key, out);
}

static const HkKey values_keys[] = {
    {HK_KEY(NULL, PAIR, HkFrameValues, first)},
    {HK_KEY(NULL, TEXT, HkFrameValues, sprite)},
    {HK_KEY(NULL, PAIR, HkFrameValues, first_frame)},
};
static const HkKeyTable values_table = {HK_ROWS(values_keys), .size = sizeof(HkFrameValues)};

HkFrameValues *hk_group_add_values(HkGroup *group, int first, int last, const char *sprite)
{
    HkFrameValues *values = hk_keys_add(&values_table, group->values);
    *values = (HkFrameValues){first, last, g_strdup(sprite), 0, 0};
    return values;
}

bool hk_group_parse_values(HkGroup *group, const char *range, const char *frames, GError **error)
{
    int first, last;
    if (!hk_parse_byte_range(range, &first, &last, error))
        return false;
    g_auto(GStrv) parts = g_regex_split_simple(":([0-9]{1,5})(?:-([0-9]{1,5}))?\\z", frames ? frames : "", 0, 0);
    if (!parts[0])
        return hk_fail(error, "\"%s\" must name a sprite, and its frames if need be, such as \"bat\" or \"bat:0-3\"",
                       range);
    HkFrameValues *values = hk_group_add_values(group, first, last, parts[0]);
    if (parts[1]) {
        values->first_frame = (int)g_ascii_strtoll(parts[1], NULL, 10);
        values->last_frame = parts[2] && *parts[2] ? (int)g_ascii_strtoll(parts[2], NULL, 10) : values->first_frame;
    }
    return true;
}

char *hk_values_frames_text(const HkFrameValues *values)
{
    if (values->last_frame != values->first_frame)
        return g_strdup_printf("%s:%d-%d", values->sprite, values->first_frame, values->last_frame);
    bool bare = values->first_frame == 0 && !strchr(values->sprite, ':');
    return bare ? g_strdup(values->sprite) : g_strdup_printf("%s:%d", values->sprite, values->first_frame);
}

static bool read_values(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    json_t *values = NULL, *frames;
    const char *range;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &values, error))
        return false;
    json_object_foreach (values, range, frames) {
        g_autofree char *text =
            json_is_string(frames) ? g_utf8_normalize(json_string_value(frames), -1, G_NORMALIZE_NFC) : NULL;
        if (!hk_group_parse_values(scope->object, range, text, error))
            return hk_fail_in(error, "values: ");
    }
    return true;
}

static void write_values(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkGroup *group = scope->object;
    hk_json_open(out, key->name, '{', HK_JSON_INLINE);
    for (guint i = 0; i < group->values->len; i++) {
        const HkFrameValues *values = group->values->pdata[i];
        g_autofree char *range = hk_byte_range_text(values->first, values->last);
        g_autofree char *frames = hk_values_frames_text(values);
        hk_json_put_string(out, range, frames);
    }
    hk_json_close_or_drop(out, '}');
}

const char *const hk_map_use_words[] = {"flags", "move", "fits", "contacts", "find", "climb", NULL};

static const HkKey bind_keys[] = {
    {HK_KEY("x", TEXT, HkGroup, bind[HK_BIND_X]), .check = hk_validate_binding},
    {HK_KEY("y", TEXT, HkGroup, bind[HK_BIND_Y]), .check = hk_validate_binding},
    {HK_KEY("frame", TEXT, HkGroup, bind[HK_BIND_FRAME]), .check = hk_validate_binding},
    {HK_KEY("x_hi", TEXT, HkGroup, bind[HK_BIND_X_HI]), .check = hk_validate_binding},
    {HK_KEY("y_hi", TEXT, HkGroup, bind[HK_BIND_Y_HI]), .check = hk_validate_binding},
    {HK_KEY("x_sub", TEXT, HkGroup, bind[HK_BIND_X_SUB]), .check = hk_validate_binding},
    {HK_KEY("y_sub", TEXT, HkGroup, bind[HK_BIND_Y_SUB]), .check = hk_validate_binding},
    {HK_KEY("vx", TEXT, HkGroup, bind[HK_BIND_VX]), .check = hk_validate_binding},
    {HK_KEY("vy", TEXT, HkGroup, bind[HK_BIND_VY]), .check = hk_validate_binding},
    {HK_KEY("vx_sub", TEXT, HkGroup, bind[HK_BIND_VX_SUB]), .check = hk_validate_binding},
    {HK_KEY("vy_sub", TEXT, HkGroup, bind[HK_BIND_VY_SUB]), .check = hk_validate_binding},
    {HK_KEY("live", TEXT, HkGroup, bind[HK_BIND_LIVE]), .check = hk_validate_binding},
    {HK_KEY("facing", TEXT, HkGroup, bind[HK_BIND_FACING]), .check = hk_validate_binding},
    {HK_KEY("frame_mask", INT, HkGroup, frame_mask), .usual = 255, .least = 1, .most = 255},
    {HK_KEY("live_mask", INT, HkGroup, live_mask), .usual = 255, .least = 1, .most = 255},
    {HK_KEY("facing_mask", INT, HkGroup, facing_mask), .usual = 255, .least = 1, .most = 255},
    {HK_KEY("by_address", BOOL, HkGroup, by_address)},
    {HK_KEY("zero_page", BOOL, HkGroup, bound_in_zero_page)},
};

static const HkKey group_keys[] = {
    {HK_KEY("name", TEXT, HkGroup, name), .required = true},
    {HK_KEY("slots", INT, HkGroup, slots), .least = 1, .most = HK_MAX_SLOTS, .required = true},
    {HK_KEY("sprites", TEXTS, HkGroup, sprites), .required = true},
    {HK_KEY("empty", INT, HkGroup, empty), .usual = HK_DEFAULT_EMPTY, .read = read_empty, .write = write_empty},
    {HK_KEY("world", BOOL, HkGroup, world)},
    {HK_KEY("fraction", INT, HkGroup, fraction), .most = 8},
    {HK_KEY("speed", INT, HkGroup, speed), .most = 255},
    {HK_SECTION("bind", bind_keys)},
    {HK_KEY("values", LIST, HkGroup, values), .table = &values_table, .read = read_values, .write = write_values},
    {HK_KEY("draw", BOOL, HkGroup, draw)},
    {HK_KEY("flicker", BOOL, HkGroup, flicker)},
    {HK_KEY("point_boxes", TEXTS, HkGroup, point_boxes)},
    {HK_KEY("map_boxes", TEXTS, HkGroup, map_boxes)},
    {HK_KEY("step_boxes", TEXTS, HkGroup, step_boxes)},
    {HK_KEY("map_use", WORD_SET, HkGroup, map_use), .words = hk_map_use_words, .usual = HK_MAP_USE_DEFAULT},
    {HK_KEY("solids", TEXTS, HkGroup, solids)},
    {HK_KEY("platforms", TEXTS, HkGroup, platforms)},
    {HK_KEY("ease", INT, HkGroup, ease), .most = HK_MAX_EASE},
};
const HkKeyTable hk_group_keys = {HK_ROWS(group_keys), .size = sizeof(HkGroup), .what = "group", .one_line = true};

HkGroup *hk_project_add_group(HkProject *project, const char *name, int slots)
{
    HkGroup *group = hk_keys_add(&hk_group_keys, project->groups);
    group->name = g_strdup(name);
    group->slots = slots;
    return group;
}
