#include "editor/debugger/watch/patch.h"

#include "editor/debugger/watch/slots.h"

HkPatch *hk_patch_ref(HkPatch *patch)
{
    return g_rc_box_acquire(patch);
}

void hk_patch_unref(HkPatch *patch)
{
    g_rc_box_release(patch);
}

HkTiles hk_patch_tiles(const HkPatch *patch)
{
    HkTiles tiles = hk_map_tiles(patch->map->map);
    tiles.width = patch->width;
    tiles.height = patch->height;
    tiles.cells = patch->tiles;
    tiles.tile_flags = patch->flags;
    tiles.outside = patch->map->outside;
    tiles.origin_x += patch->column * tiles.cell;
    tiles.origin_y += patch->row * tiles.cell;
    return tiles;
}

void hk_patch_reader_clear(HkPatchReader *reader)
{
    if (reader->copy)
        reader->copy->ops->destroy(reader->copy);
    reader->copy = NULL;
    g_clear_pointer(&reader->state, g_free);
}

static const HkProbeMap *chosen_map(const HkProbeTerrain *terrain, const HkMachine *machine)
{
    int number = terrain->count > 1 ? hk_peek(machine, terrain->number) : 0;
    return !terrain->problem && number < terrain->count ? &terrain->maps[number] : NULL;
}

static int first_cell(const HkProbeTerrain *terrain, const HkProbeMap *map, const HkMachine *machine)
{
    return terrain->cells == HK_UNSET ? map->cells : hk_peek_word(machine, terrain->cells);
}

static bool is_banked(const HkProbeTerrain *terrain, int address)
{
    return address >= terrain->banked_start && address < terrain->banked_end;
}

bool hk_map_may_be_hidden(const HkProbe *probe, const HkMachine *machine)
{
    const HkProbeTerrain *terrain = &probe->terrain;
    const HkProbeMap *map = chosen_map(terrain, machine);
    return map && (map->routine != HK_UNSET || is_banked(terrain, map->flags) ||
                   is_banked(terrain, first_cell(terrain, map, machine)));
}

static void read_cells(HkPatch *patch, const HkMachine *machine, int first)
{
    int across = hk_map_stride(patch->map->map, false), down = hk_map_stride(patch->map->map, true);
    uint8_t *tile = patch->tiles;
    for (int row = patch->row; row < patch->row + patch->height; row++)
        for (int column = patch->column; column < patch->column + patch->width; column++)
            *tile++ = (uint8_t)hk_peek(machine, first + column * across + row * down);
}

/* With the registers that the exported routines give it. */
static bool ask_for_cell(const HkPatchReader *reader, int routine, uint8_t column, uint8_t row, uint8_t *tile)
{
    HkMachine *copy = reader->copy;
    int push = reader->probe->terrain.push;
    HkCpuState cpu = {.pc = (uint16_t)routine, .a = column, .x = column, .y = row, .hl = row, .de = column};
    if (push != HK_UNSET) {
        cpu.a = row;
        if (!copy->ops->call(copy, &(HkCpuState){.pc = (uint16_t)push, .a = column}))
            return false;
    }
    bool back = copy->ops->call(copy, &cpu);
    *tile = cpu.a;
    return back;
}

static bool ask_for_cells(HkPatchReader *reader, HkPatch *patch, const HkMachine *machine)
{
    if (!reader->state) {
        reader->copy = hk_game_power_on(reader->probe->game, NULL);
        reader->state = g_malloc(machine->state_size);
    }
    HkMachine *copy = reader->copy;
    if (!copy)
        return false;
    machine->ops->save(machine, reader->state);
    copy->ops->load(copy, reader->state);
    uint8_t *tile = patch->tiles;
    for (int row = patch->row; row < patch->row + patch->height; row++)
        for (int column = patch->column; column < patch->column + patch->width; column++)
            if (!ask_for_cell(reader, patch->map->routine, (uint8_t)column, (uint8_t)row, tile++))
                return false;
    return true;
}

/* The cells along one axis that have any of the pixels from `first` to `last`. Returns how many. */
static int cells_over(int first, int last, int cell, int count, int *start)
{
    *start = CLAMP(first, 0, count * cell) / cell;
    return (CLAMP(last + 1, 0, count * cell) + cell - 1) / cell - *start;
}

HkPatch *hk_patch_read(HkPatchReader *reader, const HkMachine *machine, HkRect pixels)
{
    const HkProbeTerrain *terrain = &reader->probe->terrain;
    const HkProbeMap *found = chosen_map(terrain, machine);
    if (!found)
        return NULL;
    const HkMap *map = found->map;
    int column, row;
    int width = cells_over(pixels.left - map->origin_x, pixels.right - map->origin_x, map->cell, map->width, &column);
    int height = cells_over(pixels.top - map->origin_y, pixels.bottom - map->origin_y, map->cell, map->height, &row);
    g_autoptr(HkPatch) patch = g_rc_box_alloc(sizeof(HkPatch) + (size_t)(width * height));
    *patch = (HkPatch){.map = found, .column = column, .row = row, .width = width, .height = height};
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        patch->flags[tile] =
            found->flags == HK_UNSET ? found->tile_flags[tile] : found->flags_of[hk_peek(machine, found->flags + tile)];

    if (found->routine == HK_UNSET)
        read_cells(patch, machine, first_cell(terrain, found, machine));
    else if (!ask_for_cells(reader, patch, machine))
        return NULL;
    return g_steal_pointer(&patch);
}
