#include "sdk/import/refresh/maps.h"

#include "sdk/import/names.h"
#include "sdk/import/refresh/objects.h"
#include "sdk/project/keys.h"

enum { MOST_CELLS_COMPARED = 1 << 25 };

typedef struct {
    int count, x, y; /* and the first of them */
} Tally;

static void count_cell(Tally *tally, int x, int y)
{
    *tally = tally->count ? (Tally){tally->count + 1, tally->x, tally->y} : (Tally){1, x, y};
}

static int cell_at(const HkMap *map, int x, int y)
{
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    return x >= 0 && y >= 0 && x < map->width && y < map->height ? cells[y * map->width + x] : HK_UNSET;
}

static int count_agreeing(const HkMapRecord *base, const HkMap *file, int dx, int dy)
{
    const uint8_t *cells = g_bytes_get_data(file->cells, NULL);
    int count = 0;
    for (int y = MAX(dy, 0); y < MIN(file->height, base->map->height + dy); y++) {
        for (int x = MAX(dx, 0); x < MIN(file->width, base->map->width + dx); x++)
            count += cells[y * file->width + x] == base->cells[(y - dy) * base->map->width + x - dx];
    }
    return count;
}

/* A map can be resized at any edge. This finds where the base's corner went, in a large map only among the corners. */
static void find_shift(const HkMapRecord *base, const HkMap *file, int *shift_x, int *shift_y)
{
    int wider = file->width - base->map->width, higher = file->height - base->map->height, most = -1;
    bool corners = (gint64)(ABS(wider) + 1) * (ABS(higher) + 1) * file->width * file->height > MOST_CELLS_COMPARED;
    for (int down = 0; down <= ABS(higher); down += corners ? MAX(ABS(higher), 1) : 1) {
        for (int across = 0; across <= ABS(wider); across += corners ? MAX(ABS(wider), 1) : 1) {
            int dx = wider < 0 ? -across : across, dy = higher < 0 ? -down : down;
            int count = count_agreeing(base, file, dx, dy);
            if (count > most) {
                most = count;
                *shift_x = dx;
                *shift_y = dy;
            }
        }
    }
}

typedef struct {
    const HkMapJob *job;
    int shift_x, shift_y;
    int of_project[HK_TILE_COUNT], of_file[HK_TILE_COUNT + 1]; /* the merged numbers */
    Tally conflicts;
} Merge;

/* Whether the project's cell, which may be outside it, was painted in hitkit. */
static bool is_painted(const Merge *merge, int x, int y)
{
    int own = cell_at(merge->job->map, x, y), old = hk_map_record_cell(merge->job->base, x, y);
    return own != HK_UNSET && (old == HK_UNSET ? own != 0 : merge->of_project[own] != merge->of_file[old]);
}

static int take_file_tile(Merge *merge, int tile)
{
    const HkMapJob *job = merge->job;
    if (merge->of_file[tile] != HK_UNSET)
        return merge->of_file[tile];
    if (job->base) {
        job->base->map->tile_flags[tile] = 0;
        hk_map_set_shape(job->base->map, tile, NULL);
    }
    hk_warn(job->warnings, "map %s: the file's tile %d was not in the tileset, and is now its last", job->map->name,
            tile);
    return merge->of_file[tile] = hk_refresh_tile_of_file(job->tiles, job->tileset, tile, true);
}

static int merge_cell(Merge *merge, int x, int y)
{
    const HkMapJob *job = merge->job;
    int own = cell_at(job->map, x - merge->shift_x, y - merge->shift_y);
    int new = job->file ? cell_at(job->file, x, y) : HK_UNSET;
    int old = job->base ? hk_map_record_cell(job->base, x - merge->shift_x, y - merge->shift_y) : HK_UNSET;
    if (new == HK_UNSET || (new == old &&own != HK_UNSET))
        return own == HK_UNSET ? 0 : MAX(merge->of_project[own], 0);
    int tile = take_file_tile(merge, new);
    if (job->base && is_painted(merge, x - merge->shift_x, y - merge->shift_y) && merge->of_project[own] != tile)
        count_cell(&merge->conflicts, x, y);
    return tile;
}

static void warn_of_cut_cells(const Merge *merge, int width, int height)
{
    const HkMap *map = merge->job->map;
    Tally cut = {0};
    for (int i = 0; i < map->width * map->height; i++) {
        int x = i % map->width + merge->shift_x, y = i / map->width + merge->shift_y;
        if ((x < 0 || y < 0 || x >= width || y >= height) && is_painted(merge, i % map->width, i / map->width))
            count_cell(&cut, i % map->width, i / map->width);
    }
    if (cut.count)
        hk_warn(merge->job->warnings,
                "map %s: %d of the cells painted in hitkit, from %d,%d on, went with the part that the file cut off",
                map->name, cut.count, cut.x, cut.y);
}

static bool merge_cells(Merge *merge, GError **error)
{
    const HkMapJob *job = merge->job;
    HkMap *map = job->map;
    const HkMap *base = job->base ? job->base->map : NULL, *file = job->file;
    int width = file && (!base || file->width != base->width) ? file->width : map->width;
    int height = file && (!base || file->height != base->height) ? file->height : map->height;
    if (file && base && (file->width != base->width || file->height != base->height)) {
        find_shift(job->base, file, &merge->shift_x, &merge->shift_y);
        warn_of_cut_cells(merge, width, height);
        if ((map->width != base->width && map->width != width) ||
            (map->height != base->height && map->height != height))
            hk_warn(job->warnings,
                    "map %s: the size changed both in hitkit, to %dx%d, and in the file, whose was taken", map->name,
                    map->width, map->height);
    }
    size_t count = (size_t)width * (size_t)height;
    g_autofree uint8_t *cells = g_malloc(count);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int tile = merge_cell(merge, x, y);
            if (tile >= HK_TILE_COUNT)
                return hk_fail(error,
                               "map %s: cell %d,%d would show tile %d, and a map has %d. Remove tiles from \"%s\".",
                               map->name, x, y, tile, HK_TILE_COUNT, map->tileset);
            cells[y * width + x] = (uint8_t)tile;
        }
    }
    if (merge->conflicts.count)
        hk_warn(job->warnings,
                "map %s: %d of its cells, from %d,%d on, changed both in hitkit and in the file, whose were taken",
                map->name, merge->conflicts.count, merge->conflicts.x, merge->conflicts.y);
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(g_steal_pointer(&cells), count);
    map->width = width;
    map->height = height;
    return true;
}

static bool can_number(int tile)
{
    return tile >= 0 && tile < HK_TILE_COUNT;
}

/* `recorded` has the flags of all the base's tiles that are gone, which went with the file's consent. */
static void move_flags(const Merge *merge, uint8_t recorded)
{
    HkMap *map = merge->job->map;
    uint8_t flags[HK_TILE_COUNT] = {0};
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (can_number(merge->of_project[tile]))
            flags[merge->of_project[tile]] |= map->tile_flags[tile];
        else if (map->tile_flags[tile] & ~recorded)
            hk_warn(merge->job->warnings, "map %s: the flags of tile %d lost their tile, which the file no longer has",
                    map->name, tile);
    }
    memcpy(map->tile_flags, flags, sizeof flags);
}

/* HK_UNSET if the map, which may be NULL, has no flag of that name. */
static int find_bit(const HkMap *map, const char *name)
{
    g_autofree char *key = hk_name_key(name);
    for (int bit = 0; map && bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *known = map->flag_names[bit] ? hk_name_key(map->flag_names[bit]) : NULL;
        if (g_strcmp0(known, key) == 0)
            return bit;
    }
    return HK_UNSET;
}

static bool bit_is_used(const HkMap *map, int bit)
{
    uint8_t used = map->outside;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        used |= map->tile_flags[tile];
    return used >> bit & 1;
}

/* The project's bit for a flag: by its name, or where it was if it was renamed, or else a free one from `wanted` on. */
static int claim_bit(HkMap *map, const HkMap *base, const char *name, int wanted)
{
    int bit = find_bit(map, name), old = find_bit(base, name);
    if (bit == HK_UNSET && old != HK_UNSET && map->flag_names[old] && find_bit(base, map->flag_names[old]) == HK_UNSET)
        return old;
    for (int i = 0; bit == HK_UNSET && wanted != HK_UNSET && i < HK_TILE_FLAG_COUNT; i++) {
        int spare = (wanted + i) % HK_TILE_FLAG_COUNT;
        if (!map->flag_names[spare] && !bit_is_used(map, spare))
            map->flag_names[bit = spare] = g_strdup(name);
    }
    return bit;
}

/* Of a tile, or of all outside the map for HK_TILE_COUNT. */
static bool has_flag(const HkMap *map, int tile, int bit)
{
    return bit != HK_UNSET && (tile < HK_TILE_COUNT ? map->tile_flags[tile] : map->outside) >> bit & 1;
}

/* A flag is on or off, so the two sides cannot conflict. */
static void merge_flag(const Merge *merge, const char *name)
{
    const HkMapJob *job = merge->job;
    HkMap *map = job->map;
    const HkMap *base = job->base ? job->base->map : NULL;
    int old = find_bit(base, name), new = find_bit(job->file, name);
    bool changed = old == HK_UNSET || new == HK_UNSET;
    for (int tile = 0; tile <= HK_TILE_COUNT; tile++)
        changed = changed || has_flag(base, tile, old) != has_flag(job->file, tile, new);
    int bit = changed ? claim_bit(map, base, name, new) : HK_UNSET;
    if (changed && bit == HK_UNSET && new != HK_UNSET)
        hk_warn(job->warnings, "map %s: the flag \"%s\" was left out, since all are in use", map->name, name);
    for (int tile = 0; bit != HK_UNSET && tile <= HK_TILE_COUNT; tile++) {
        bool on = has_flag(job->file, tile, new), outside = tile == HK_TILE_COUNT;
        if (on == has_flag(base, tile, old) || !(outside || can_number(merge->of_file[tile])))
            continue;
        uint8_t *flags = outside ? &map->outside : &map->tile_flags[merge->of_file[tile]];
        *flags = (uint8_t)((*flags & ~(1 << bit)) | on << bit);
    }
    if (new == HK_UNSET && bit != HK_UNSET && !(1 << bit & (HK_TILE_SOLID | HK_TILE_ONE_WAY)) && !bit_is_used(map, bit))
        g_clear_pointer(&map->flag_names[bit], g_free);
}

static bool same_shape(const HkTileShape *a, const HkTileShape *b)
{
    return a && b ? memcmp(a, b, sizeof *a) == 0 : a == b;
}

static void merge_shapes(const Merge *merge)
{
    const HkMapJob *job = merge->job;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        const HkTileShape *old = job->base ? hk_map_shape(job->base->map, tile) : NULL;
        const HkTileShape *new = hk_map_shape(job->file, tile);
        if (same_shape(new, old) || !can_number(merge->of_file[tile]))
            continue;
        const HkTileShape *own = hk_map_shape(job->map, merge->of_file[tile]);
        if (!same_shape(own, old) && !same_shape(own, new))
            hk_warn(job->warnings,
                    "map %s: the shape of tile %d changed both in hitkit and in the file, whose was taken",
                    job->map->name, merge->of_file[tile]);
        hk_map_set_shape(job->map, merge->of_file[tile], new);
    }
}

static void merge_origin(const HkMapJob *job)
{
    HkMap *map = job->map;
    int x = job->base ? job->base->map->origin_x : 0, y = job->base ? job->base->map->origin_y : 0;
    if (job->file->origin_x == x && job->file->origin_y == y)
        return;
    if ((map->origin_x != x || map->origin_y != y) &&
        (map->origin_x != job->file->origin_x || map->origin_y != job->file->origin_y))
        hk_warn(job->warnings, "map %s: the origin changed both in hitkit, to %d,%d, and in the file, whose was taken",
                map->name, map->origin_x, map->origin_y);
    map->origin_x = job->file->origin_x;
    map->origin_y = job->file->origin_y;
}

bool hk_refresh_map(const HkMapJob *job, GError **error)
{
    Merge merge = {job, .of_file = {[HK_GONE_TILE] = HK_UNSET}};
    const HkMap *base = job->base ? job->base->map : NULL;
    uint8_t recorded = 0;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        merge.of_project[tile] = hk_refresh_project_tile(job->tiles, job->tileset, tile);
        merge.of_file[tile] = hk_refresh_tile_of_file(job->tiles, job->tileset, tile, false);
        recorded |= base && hk_refresh_file_tile(job->tiles, tile) == HK_UNSET ? base->tile_flags[tile] : 0;
    }
    if (job->base)
        hk_map_record_follow(job->base, job->tiles);
    if (!job->keeps_cells && !merge_cells(&merge, error))
        return false;
    move_flags(&merge, recorded);
    hk_move_shapes(job->map, merge.of_project);
    if (!job->file)
        return true;
    if (base ? job->file->cell != base->cell : !job->keeps_cells)
        job->map->cell = job->file->cell;
    merge_origin(job);
    merge_shapes(&merge);
    hk_merge_objects(job->map, base, job->file, merge.shift_x * job->map->cell, merge.shift_y * job->map->cell,
                     job->warnings);
    for (int bit = 0; base && bit < HK_TILE_FLAG_COUNT; bit++) {
        if (base->flag_names[bit] && find_bit(job->file, base->flag_names[bit]) == HK_UNSET)
            merge_flag(&merge, base->flag_names[bit]);
    }
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (job->file->flag_names[bit])
            merge_flag(&merge, job->file->flag_names[bit]);
    }
    return true;
}

void hk_map_mark_tiles(const HkMap *map, const HkMapRecord *base, const HkSprite *tileset, bool *in_use)
{
    g_autoptr(GArray) views = hk_sprite_frames(tileset);
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    for (int i = 0; i < map->width * map->height; i++) {
        if (!in_use[cells[i]] && cells[i] < views->len)
            in_use[cells[i]] = !base || g_array_index(views, HkFrameView, cells[i]).frame->source_frame !=
                                            hk_map_record_cell(base, i % map->width, i / map->width);
    }
}

bool hk_map_is_as_recorded(const HkMap *map, const HkMapRecord *base)
{
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (!same_shape(hk_map_shape(map, tile), hk_map_shape(base->map, tile)))
            return false;
    }
    const GPtrArray *objects = base->map->objects;
    for (guint i = 0; i < map->objects->len; i++) {
        if (i >= objects->len || !hk_keys_equal(&hk_object_keys, map->objects->pdata[i], objects->pdata[i]))
            return false;
    }
    return map->width == base->map->width && map->height == base->map->height && map->outside == base->map->outside &&
           count_agreeing(base, map, 0, 0) == map->width * map->height &&
           memcmp(map->tile_flags, base->map->tile_flags, sizeof map->tile_flags) == 0;
}
