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

static const HkKey bind_keys[] = {
    {HK_KEY("x", TEXT, HkGroup, bind[HK_BIND_X]), .check = hk_validate_binding},
    {HK_KEY("y", TEXT, HkGroup, bind[HK_BIND_Y]), .check = hk_validate_binding},
    {HK_KEY("frame", TEXT, HkGroup, bind[HK_BIND_FRAME]), .check = hk_validate_binding},
    {HK_KEY("x_hi", TEXT, HkGroup, bind[HK_BIND_X_HI]), .check = hk_validate_binding},
    {HK_KEY("y_hi", TEXT, HkGroup, bind[HK_BIND_Y_HI]), .check = hk_validate_binding},
    {HK_KEY("zero_page", BOOL, HkGroup, bound_in_zero_page)},
};

static const HkKey group_keys[] = {
    {HK_KEY("name", TEXT, HkGroup, name), .required = true},
    {HK_KEY("slots", INT, HkGroup, slots), .least = 1, .most = HK_MAX_SLOTS, .required = true},
    {HK_KEY("sprites", TEXTS, HkGroup, sprites), .required = true},
    {HK_KEY("empty", INT, HkGroup, empty), .usual = HK_DEFAULT_EMPTY, .read = read_empty, .write = write_empty},
    {HK_KEY("world", BOOL, HkGroup, world)},
    {HK_KEY("speed", INT, HkGroup, speed), .most = 255},
    {HK_SECTION("bind", bind_keys)},
    {HK_KEY("draw", BOOL, HkGroup, draw)},
    {HK_KEY("point_boxes", TEXTS, HkGroup, point_boxes)},
    {HK_KEY("map_boxes", TEXTS, HkGroup, map_boxes)},
};
const HkKeyTable hk_group_keys = {HK_ROWS(group_keys), .size = sizeof(HkGroup), .what = "group", .one_line = true};

HkGroup *hk_project_add_group(HkProject *project, const char *name, int slots)
{
    HkGroup *group = hk_keys_add(&hk_group_keys, project->groups);
    group->name = g_strdup(name);
    group->slots = slots;
    return group;
}
