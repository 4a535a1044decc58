#include "sdk/project/read.h"

#include "sdk/project/binding.h"
#include "sdk/project/validate.h"

const char *const hk_report_words[] = {"routine", "hits", "a", "b", "full", NULL};
const char *const hk_camera_words[] = {"x", "y", "x_hi", "y_hi", NULL};

bool hk_read_labels(const json_t *parent, const char *key, const char *const *words, char **labels, GError **error)
{
    json_t *json = NULL;
    if (!hk_json_child(parent, key, JSON_OBJECT, &json, error))
        return false;
    bool read = !json || hk_json_object(json, words, NULL, error);
    for (int i = 0; json && read && words[i]; i++)
        read = hk_json_string(json, words[i], &labels[i], error);
    return read || hk_fail_in(error, "%s: ", key);
}

static bool read_bindings(HkGroup *group, const json_t *json, GError **error)
{
    bool read = hk_json_object(json, hk_bind_words, NULL, error) &&
                hk_json_bool(json, "zero_page", &group->bound_in_zero_page, error);
    for (int i = 0; read && i < HK_BIND_COUNT; i++)
        read = hk_json_string(json, hk_bind_words[i], &group->bind[i], error);
    return read || hk_fail_in(error, "bind: ");
}

static bool read_empty(HkGroup *group, const json_t *json, GError **error)
{
    if (json_is_false(json_object_get(json, "empty"))) {
        group->empty = HK_NEVER_EMPTY;
        return true;
    }
    return hk_json_int(json, "empty", &group->empty, error) &&
           hk_validate_range("\"empty\"", group->empty, 0, 255, error);
}

bool hk_read_group(HkProject *project, const json_t *json, size_t index, GError **error)
{
    HkGroup *group = hk_project_add_group(project, NULL, 0);
    json_t *bind = NULL;
    return (hk_json_object(json,
                           HK_WORDS("name", "slots", "sprites", "empty", "world", "speed", "bind", "draw",
                                    "point_boxes", "map_boxes"),
                           HK_WORDS("name", "slots", "sprites"), error) &&
            hk_json_string(json, "name", &group->name, error) && hk_json_int(json, "slots", &group->slots, error) &&
            hk_json_strings(json, "sprites", group->sprites, error) && read_empty(group, json, error) &&
            hk_json_bool(json, "world", &group->world, error) && hk_json_int(json, "speed", &group->speed, error) &&
            hk_json_child(json, "bind", JSON_OBJECT, &bind, error) && (!bind || read_bindings(group, bind, error)) &&
            hk_json_bool(json, "draw", &group->draw, error) &&
            hk_json_strings(json, "point_boxes", group->point_boxes, error) &&
            hk_json_strings(json, "map_boxes", group->map_boxes, error)) ||
           hk_fail_in_part(error, "group", json, index);
}

/* "shots.hit". Names may hold dots, so the longest group name that fits decides where it parts. */
static bool read_side(const HkProject *project, const json_t *json, const char *key, HkCheckSide *side, GError **error)
{
    const json_t *value = json_object_get(json, key);
    if (json_is_object(value))
        return hk_json_object(value, HK_WORDS("group", "box"), HK_WORDS("group", "box"), error) &&
               hk_json_string(value, "group", &side->group, error) && hk_json_string(value, "box", &side->box, error);

    const char *text = json_string_value(value);
    const char *dot = text ? strchr(text, '.') : NULL;
    if (!dot)
        return hk_fail(error, "\"%s\" must name a group and a box, such as \"shots.hit\"", key);
    for (guint i = 0; i < project->groups->len; i++) {
        const char *name = ((const HkGroup *)project->groups->pdata[i])->name;
        if (g_str_has_prefix(text, name) && text[strlen(name)] == '.')
            dot = MAX(dot, text + strlen(name));
    }
    *side = (HkCheckSide){g_strndup(text, (size_t)(dot - text)), g_strdup(dot + 1)};
    return true;
}

bool hk_read_check(HkProject *project, const json_t *json, size_t index, GError **error)
{
    HkCheck *check = hk_project_add_check(project, NULL, NULL, NULL, NULL);
    return (hk_json_object(json, HK_WORDS("name", "a", "b", "max_hits", "use", "report"), HK_WORDS("a", "b"), error) &&
            hk_json_string(json, "name", &check->name, error) && read_side(project, json, "a", &check->a, error) &&
            read_side(project, json, "b", &check->b, error) && hk_json_int(json, "max_hits", &check->max_hits, error) &&
            hk_json_word_set(json, "use", hk_use_words, &check->use, error) &&
            hk_read_labels(json, "report", hk_report_words, check->report, error)) ||
           hk_fail_in_part(error, "check", json, index);
}
