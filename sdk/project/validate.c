#include "sdk/project/validate.h"

#include "sdk/text/text.h"

bool hk_validate_range(const char *what, int value, int least, int most, GError **error)
{
    return (value >= least && value <= most) ||
           hk_fail(error, "%s is %d; it must be from %d to %d", what, value, least, most);
}

bool hk_validate_name(const char *name, GError **error)
{
    if (!name || !*name)
        return hk_fail(error, "a name cannot be empty");
    if (!g_utf8_validate(name, -1, NULL))
        return hk_fail(error, "a name must be UTF-8");
    if (strlen(name) > HK_MAX_NAME_BYTES) {
        g_autofree char *start = g_utf8_substring(name, 0, 40);
        return hk_fail(error, "the name \"%s...\" is too long; the limit is %d bytes", start, HK_MAX_NAME_BYTES);
    }
    return true;
}

bool hk_validate_names(const GPtrArray *parts, const char *what, GError **error)
{
    g_autoptr(GHashTable) by_label = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < parts->len; i++) {
        char *name = *(char **)parts->pdata[i];
        if (!hk_validate_name(name, error))
            return hk_fail_in(error, "%s %u: ", what, i);
        g_autofree char *label = hk_label(name);
        g_autofree char *key = g_ascii_strdown(label, -1);
        const char *other = g_hash_table_lookup(by_label, key);
        if (other && g_str_equal(other, name))
            return hk_fail(error, "%s %u: there is already a %s named \"%s\". Rename one.", what, i, what, name);
        if (other)
            return hk_fail(error, "%s \"%s\" and %s \"%s\" both become the label %s, ignoring case. Rename one.", what,
                           other, what, name, key);
        g_hash_table_insert(by_label, g_steal_pointer(&key), name);
    }
    return true;
}

static bool validate_play(const HkProject *project, GError **error)
{
    const HkPlayOptions *play = &project->play;
    return (!play->player || hk_require_named(project->sprites, "sprite", play->player, error)) &&
           (!play->shot || hk_require_named(project->sprites, "sprite", play->shot, error)) &&
           (!play->map || hk_require_named(project->maps, "map", play->map, error));
}

bool hk_project_validate(const HkProject *project, GError **error)
{
    return hk_validate_sprites(project, error) && hk_validate_groups(project, error) &&
           hk_validate_checks(project, error) && hk_validate_maps(project, error) &&
           hk_validate_objects(project, error) &&
           (hk_validate_export_options(&project->export_options, error) || hk_fail_in(error, "export: ")) &&
           (validate_play(project, error) || hk_fail_in(error, "play: "));
}
