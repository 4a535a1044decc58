/* The keys at the top of the file, with those of "box_colours" and "play". */
#include "sdk/project/keys.h"

#include "sdk/project/equal.h"
#include "sdk/project/lookup.h"
#include "sdk/project/share.h"
#include "sdk/text/text.h"

static const HkKey colour_keys[] = {
    {HK_KEY(NULL, TEXT, HkBoxColour, name)},
    {HK_KEY(NULL, PLAIN, HkBoxColour, rgb)},
};
static const HkKeyTable colour_table = {HK_ROWS(colour_keys), .size = sizeof(HkBoxColour)};

void hk_project_set_box_colour(HkProject *project, const char *name, uint32_t rgb)
{
    HkBoxColour *colour = hk_find_named(project->box_colours, name);
    if (!colour) {
        colour = hk_keys_add(&colour_table, project->box_colours);
        colour->name = g_strdup(name);
    }
    colour->rgb = rgb;
}

static bool read_colours(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    enum { MOST = 1024 };
    json_t *colours = NULL, *value;
    const char *name;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &colours, error))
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
        hk_project_set_box_colour(scope->object, composed, (uint32_t)rgb);
    }
    return true;
}

static void write_colours(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const GPtrArray *colours = ((const HkProject *)scope->object)->box_colours;
    hk_json_open(out, key->name, '{', HK_JSON_LINES);
    for (guint i = 0; i < colours->len; i++) {
        const HkBoxColour *colour = colours->pdata[i];
        hk_json_put(out, colour->name, "\"#%06x\"", colour->rgb & 0xFFFFFF);
    }
    hk_json_close_or_drop(out, '}');
}

static const HkKey camera_keys[] = {
    {HK_KEY("x", TEXT, HkProject, play.camera[HK_CAMERA_X])},
    {HK_KEY("y", TEXT, HkProject, play.camera[HK_CAMERA_Y])},
    {HK_KEY("x_hi", TEXT, HkProject, play.camera[HK_CAMERA_X_HI])},
    {HK_KEY("y_hi", TEXT, HkProject, play.camera[HK_CAMERA_Y_HI])},
};

static const HkKey play_keys[] = {
    {HK_KEY("demo", TEXT, HkProject, play.demo)},
    {HK_KEY("player", TEXT, HkProject, play.player)},
    {HK_KEY("shot", TEXT, HkProject, play.shot)},
    {HK_KEY("map", TEXT, HkProject, play.map)},
    {HK_KEY("mode", WORD, HkProject, play.mode), .words = HK_WORDS("auto", "top_down", "platform")},
    {HK_SECTION("camera", camera_keys)},
};

static void write_version(G_GNUC_UNUSED const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    hk_json_put(out, key->name, "%d", HK_PROJECT_VERSION);
}

static const HkKey project_keys[] = {
    {.name = "hitkit", .kind = HK_KEY_PLAIN, .write = write_version},
    {HK_KEY("sprites", LIST, HkProject, sprites), .table = &hk_sprite_keys, .most = HK_MAX_FRAMES},
    {HK_KEY("groups", LIST, HkProject, groups), .table = &hk_group_keys, .most = HK_MAX_GROUPS},
    {HK_KEY("checks", LIST, HkProject, checks), .table = &hk_check_keys, .most = HK_MAX_CHECKS},
    {HK_KEY("maps", LIST, HkProject, maps), .table = &hk_map_keys, .most = HK_MAX_MAPS},
    {HK_KEY("box_colours", LIST, HkProject, box_colours), .table = &colour_table, .read = read_colours,
     .write = write_colours},
    {HK_KEY("export", OBJECT, HkProject, export_options), .table = &hk_export_keys},
    {HK_SECTION("play", play_keys)},
    {HK_KEY("imports", LIST, HkProject, imports), .table = &hk_import_keys, .most = HK_MAX_FRAMES},
};
const HkKeyTable hk_project_keys = {HK_ROWS(project_keys), .size = sizeof(HkProject)};

HkProject *hk_project_new(void)
{
    HkProject *project = g_new0(HkProject, 1);
    hk_keys_init(&hk_project_keys, project);
    return project;
}

void hk_project_free(HkProject *project)
{
    if (project)
        hk_keys_clear(&hk_project_keys, project);
    g_free(project);
}

HkProject *hk_project_copy_sharing(const HkProject *project, const HkFrame *own)
{
    HkProject *copy = g_new(HkProject, 1);
    hk_keys_copy(&hk_project_keys, copy, project, own);
    return copy;
}

HkProject *hk_project_copy(const HkProject *project)
{
    return hk_project_copy_sharing(project, NULL);
}

bool hk_project_equal(const HkProject *a, const HkProject *b)
{
    return hk_keys_equal(&hk_project_keys, a, b);
}
