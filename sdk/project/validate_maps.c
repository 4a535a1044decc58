#include "sdk/project/validate.h"

#include "sdk/project/keys.h"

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

static bool validate_storage(const HkMap *map, GError **error)
{
    if (map->bound_cells && map->bound_routine)
        return hk_fail(error, "bind: it has both \"cells\" and a \"routine\". Keep one.");
    if (!map->across != !map->down || (map->across && !map->bound_cells))
        return hk_fail(error, "bind: \"across\" and \"down\" go together, and with \"cells\"");
    int across = hk_map_stride(map, false), down = hk_map_stride(map, true);
    if (down < across * map->width && across < down * map->height && map->width > 1 && map->height > 1)
        return hk_fail(
            error,
            "bind: with \"across\": %d and \"down\": %d, its %dx%d cells lie on each other. By rows they are 1 "
            "and %d; by columns, %d and 1.",
            across, down, map->width, map->height, map->width, map->height);
    uint8_t taken = 0;
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; taken |= map->flag_bits[flag++])
        if (taken & map->flag_bits[flag])
            return hk_fail(error, "masks: two flags share a bit");
    return true;
}

static bool validate_map(const HkProject *project, const HkMap *map, GError **error)
{
    if (map->cell != 8 && map->cell != 16)
        return hk_fail(error, "\"cell\" is %d; it must be 8 or 16", map->cell);
    if (!hk_keys_validate(&hk_map_keys, map, error) ||
        !hk_validate_range("the number of cells", map->width * map->height, 1, HK_MAX_MAP_CELLS, error) ||
        !validate_flag_names(map, error))
        return false;
    if (g_bytes_get_size(map->cells) != (size_t)map->width * (size_t)map->height)
        return hk_fail(error, "its cells do not fill its size");
    if (!hk_validate_range("the width", map->width, 1, HK_MAX_MAP_SIDE, error) ||
        !hk_validate_range("the height", map->height, 1, HK_MAX_MAP_SIDE, error) || !validate_storage(map, error))
        return false;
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

bool hk_validate_maps(const HkProject *project, GError **error)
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
