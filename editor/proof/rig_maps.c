#include "editor/proof/rig_maps.h"

#include "sdk/routines/slots.h"
#include "sdk/text/text.h"

enum { MOST_IN_ROM = 8192, ROWS = 256 };

static char shared_cells[] = "hk_rig_cells";

char *hk_rig_shared_cells(const HkProject *project)
{
    size_t total = 0;
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        total += hk_map_is_bound(map) ? 0 : g_bytes_get_size(map->cells);
    }
    return total > MOST_IN_ROM && project->maps->len > 1 ? shared_cells : NULL;
}

/* Each reads hk_rig_room, through the low and then the high bytes of its rows' addresses, and spoils the registers. */
static const char *const routines[] = {
    [HK_CPU_6502] =
        "hk_rig_rows = %d\nhk_rig_room = %d\nhk_rig_tile:\n lda hk_rig_rows,y\n sta 0\n lda hk_rig_rows+256,y\n"
        " sta 1\n txa\n tay\n lda (0),y\n ldx #$A5\n ldy #$5A\n sec\n rts\n",
    [HK_CPU_Z80] =
        "hk_rig_rows equ %d\nhk_rig_room equ %d\nhk_rig_tile:\n ld h,0\n ld bc,hk_rig_rows\n add hl,bc\n ld e,(hl)\n"
        " inc h\n ld d,(hl)\n ld l,a\n ld h,0\n add hl,de\n ld a,(hl)\n ld ix,0\n ld iy,0\n scf\n ret\n",
};
G_STATIC_ASSERT(G_N_ELEMENTS(routines) == HK_CPU_COUNT);

char *hk_rig_map_routine(const HkUnit *unit, HkPlacement *placement)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GString *source = g_string_new("");
    int most = 0;
    for (guint i = 0; i < unit->project->maps->len; i++) {
        const HkMap *map = unit->project->maps->pdata[i];
        g_auto(HkSlotArray) address = {0};
        if (!map->bound_routine || !hk_binding_parse(map->bound_routine, &address, NULL))
            continue;
        most = MAX(most, map->width * map->height);
        char *label = hk_external_name(address.label);
        if (g_hash_table_add(labels, label))
            g_string_append_printf(source, "%s %s hk_rig_tile%+d\n", label, unit->target->has_zero_page ? "=" : "equ",
                                   -address.offset);
    }
    if (most > 0) {
        g_autofree char *routine =
            g_strdup_printf(routines[unit->target->cpu_id], placement->ram, placement->ram + 2 * ROWS);
        g_string_prepend(source, routine);
        placement->ram += 2 * ROWS + most;
    }
    return g_string_free(source, FALSE);
}

static int find_cells(HkRig *rig, const HkMap *map)
{
    if (map->bound_cells)
        return hk_rig_address(rig, map->bound_cells);
    if (map->bound_routine) {
        int room = hk_rig_symbol(rig, "hk_rig_room");
        uint8_t *rows = &hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "hk_rig_rows")];
        for (int row = 0; row < map->height; row++) {
            rows[row] = (uint8_t)(room + row * map->width);
            rows[ROWS + row] = (uint8_t)((room + row * map->width) >> 8);
        }
        return room;
    }
    g_autofree char *label = hk_label(map->name);
    const char *shared = hk_rig_unit(rig)->options.cells;
    return shared ? hk_rig_symbol(rig, "%s", shared) : hk_rig_symbol(rig, "%s_cells", label);
}

void hk_rig_load_map(HkRig *rig, const HkMap *map, const uint8_t *cells)
{
    uint8_t *memory = hk_rig_bare(rig)->memory;
    int start = find_cells(rig, map), across = hk_map_stride(map, false), down = hk_map_stride(map, true);
    cells = cells ? cells : g_bytes_get_data(map->cells, NULL);
    for (int row = 0; start >= 0 && row < map->height; row++)
        for (int column = 0; column < map->width; column++)
            memory[(uint16_t)(start + across * column + down * row)] = *cells++;
    int flags = map->bound_flags ? hk_rig_address(rig, map->bound_flags) : -1;
    for (int tile = 0; flags >= 0 && tile < HK_TILE_COUNT; tile++)
        memory[(uint16_t)(flags + tile)] = hk_map_game_flags(map, map->tile_flags[tile]);
}
