#include "sdk/project/read.h"

#include "sdk/project/validate.h"
#include "sdk/text/text.h"

bool hk_fail_in_part(GError **error, const char *what, const json_t *json, size_t index)
{
    const char *name = json_string_value(json_object_get(json, "name"));
    if (hk_validate_name(name, NULL))
        return hk_fail_in(error, "%s %s: ", what, name);
    return hk_fail_in(error, "%s %zu: ", what, index);
}

static bool read_list(HkProject *project, const json_t *root, const char *key, size_t most, HkReadPart *read,
                      GError **error)
{
    json_t *list = NULL;
    if (!hk_json_child(root, key, JSON_ARRAY, &list, error))
        return false;
    if (json_array_size(list) > most)
        return hk_fail(error, "there are %zu %s; the limit is %zu", json_array_size(list), key, most);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read(project, json_array_get(list, i), i, error))
            return false;
    }
    return true;
}

static bool read_box_colours(HkProject *project, const json_t *root, GError **error)
{
    enum { MOST = 1024 };
    json_t *colours = NULL, *value;
    const char *name;
    if (!hk_json_child(root, "box_colours", JSON_OBJECT, &colours, error))
        return false;
    if (json_object_size(colours) > MOST)
        return hk_fail(error, "box_colours: there are more than the limit of %d", MOST);
    json_object_foreach (colours, name, value) {
        const char *text = json_string_value(value);
        guint64 rgb = 0;
        if (!text || text[0] != '#' || strlen(text) != 7 ||
            !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xFFFFFF, &rgb, NULL))
            return hk_fail(error, "box_colours: \"%s\" must be a colour such as \"#ff4050\"", name);
        g_autofree char *composed = hk_compose(name);
        hk_project_set_box_colour(project, composed, (uint32_t)rgb);
    }
    return true;
}

static bool read_play(HkPlayOptions *play, const json_t *json, GError **error)
{
    return hk_json_object(json, HK_WORDS("demo", "player", "shot", "map", "camera"), NULL, error) &&
           hk_json_string(json, "demo", &play->demo, error) && hk_json_string(json, "player", &play->player, error) &&
           hk_json_string(json, "shot", &play->shot, error) && hk_json_string(json, "map", &play->map, error) &&
           hk_read_labels(json, "camera", hk_camera_words, play->camera, error);
}

/* Before the keys are checked, since a newer file will have some that we do not know. */
static bool read_version(const json_t *root, GError **error)
{
    int version = 0;
    if (!hk_json_int(root, "hitkit", &version, error))
        return false;
    if (version > HK_PROJECT_VERSION)
        return hk_fail(error,
                       "this project is from a newer hitkit: its format is version %d, and this one reads up to %d. "
                       "Update hitkit.",
                       version, HK_PROJECT_VERSION);
    return version >= 1 || hk_fail(error, "this is not a hitkit project: it lacks \"hitkit\": 1");
}

static bool read_project(HkProject *project, const json_t *root, GError **error)
{
    json_t *export = NULL, *play = NULL;
    return read_version(root, error) &&
           hk_json_object(root,
                          HK_WORDS("hitkit", "sprites", "groups", "checks", "maps", "box_colours", "export", "play"),
                          NULL, error) &&
           read_list(project, root, "sprites", HK_MAX_FRAMES, hk_read_sprite, error) &&
           read_list(project, root, "groups", HK_MAX_GROUPS, hk_read_group, error) &&
           read_list(project, root, "checks", HK_MAX_CHECKS, hk_read_check, error) &&
           read_list(project, root, "maps", HK_MAX_MAPS, hk_read_map, error) &&
           read_box_colours(project, root, error) && hk_json_child(root, "export", JSON_OBJECT, &export, error) &&
           (!export || hk_read_export_options(&project->export_options, export, error) ||
            hk_fail_in(error, "export: ")) &&
           hk_json_child(root, "play", JSON_OBJECT, &play, error) &&
           (!play || read_play(&project->play, play, error) || hk_fail_in(error, "play: "));
}

HkProject *hk_project_parse(const void *data, size_t size, const char *name, GError **error)
{
    g_autofree char *text = hk_decode_text(data, size, name, error);
    g_autoptr(json_t) root = text ? hk_json_parse(text, name, JSON_REJECT_DUPLICATES, error) : NULL;
    if (!root)
        return NULL;
    g_autoptr(HkProject) project = hk_project_new();
    if (!read_project(project, root, error) || !hk_project_validate(project, error)) {
        hk_fail_in(error, "%s: ", name);
        return NULL;
    }
    return g_steal_pointer(&project);
}

HkProject *hk_project_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    return bytes ? hk_project_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error) : NULL;
}
