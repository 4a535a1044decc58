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

static bool validate_flag_names(const HkMap *map, GError **error)
{
    if (g_strcmp0(map->flag_names[0], "solid") != 0 || g_strcmp0(map->flag_names[1], "one_way") != 0)
        return hk_fail(error, "the first two flags are always \"solid\" and \"one_way\"");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        const char *name = map->flag_names[bit];
        if (name && g_regex_match_simple("^bit[0-7]$", name, G_REGEX_CASELESS, 0))
            return hk_fail(error, "\"%s\" stands for a flag without a name. Choose another.", name);
        if (name)
            g_ptr_array_add(names, (void *)&map->flag_names[bit]);
    }
    return hk_validate_names(names, "flag", error);
}

static bool validate_map(const HkProject *project, const HkMap *map, GError **error)
{
    if (map->cell != 8 && map->cell != 16)
        return hk_fail(error, "\"cell\" is %d; it must be 8 or 16", map->cell);
    if (!hk_validate_range("the width", map->width, 1, HK_MAX_MAP_SIDE, error) ||
        !hk_validate_range("the height", map->height, 1, HK_MAX_MAP_SIDE, error) ||
        !hk_validate_range("the number of cells", map->width * map->height, 1, HK_MAX_MAP_CELLS, error) ||
        !validate_flag_names(map, error))
        return false;
    if (g_bytes_get_size(map->cells) != (size_t)map->width * (size_t)map->height)
        return hk_fail(error, "its cells do not fill its size");
    if (!map->tileset)
        return true;
    if (!hk_require_named(project->sprites, "sprite", map->tileset, error))
        return hk_fail_in(error, "tileset: ");
    const HkSprite *tiles = hk_project_find_sprite(project, map->tileset);
    if (tiles->width != map->cell || tiles->height != map->cell)
        return hk_fail(error, "its cells are %dx%d, but its tileset \"%s\" is %dx%d. Resize one.", map->cell, map->cell,
                       tiles->name, tiles->width, tiles->height);
    return true;
}

static bool validate_maps(const HkProject *project, GError **error)
{
    if (!hk_validate_range("the number of maps", (int)project->maps->len, 0, HK_MAX_MAPS, error) ||
        !hk_validate_names(project->maps, "map", error))
        return false;
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        if (!validate_map(project, map, error))
            return hk_fail_in(error, "map %s: ", map->name);
    }
    return true;
}

static bool validate_orders(const HkExportOptions *options, GError **error)
{
    unsigned fields = 0, directions = 0;
    for (int i = 0; i < HK_FIELD_COUNT; i++) {
        fields |= options->fields[i] == HK_UNSET ? 1u << HK_FIELD_COUNT : 1u << options->fields[i];
        if (options->directions[i] != HK_DIRECTION_NONE && directions >> options->directions[i] & 1)
            return hk_fail(error, "\"directions\" has %s twice", hk_direction_words[options->directions[i]]);
        directions |= 1u << options->directions[i];
    }
    if (fields != 1u << HK_FIELD_COUNT && fields != (1u << HK_FIELD_COUNT) - 1)
        return hk_fail(error, "\"fields\" must have each of top, bottom, left and right, or of x, y, w and h, once");
    return true;
}

bool hk_validate_export_options(const HkExportOptions *options, GError **error)
{
    if (options->prefix && !g_regex_match_simple("^([A-Za-z][A-Za-z0-9_]*)?\\z", options->prefix, 0, 0))
        return hk_fail(error, "the prefix \"%s\" must be a letter, then letters, digits or underscores",
                       options->prefix);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        if (options->ram[target] != HK_UNSET && !hk_validate_range("\"ram\"", options->ram[target], 0, 0xFFFF, error))
            return false;
    }
    if (options->oam < 0x100 || options->oam > 0x7F00 || options->oam % 0x100 != 0)
        return hk_fail(error, "\"oam\" is %d; it must be the start of a page of RAM, such as $0200", options->oam);
    return (options->zero_page == HK_UNSET || hk_validate_range("\"zero_page\"", options->zero_page, 0, 0xFF, error)) &&
           validate_orders(options, error);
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
           hk_validate_checks(project, error) && validate_maps(project, error) &&
           (hk_validate_export_options(&project->export_options, error) || hk_fail_in(error, "export: ")) &&
           (validate_play(project, error) || hk_fail_in(error, "play: "));
}
