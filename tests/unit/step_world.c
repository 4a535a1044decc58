#include "tests/unit/step_world.h"

#include "editor/proof/random.h"

int between(int least, int most)
{
    static uint32_t seed = HK_DEFAULT_SEED;
    return least + hk_random_below(&seed, most - least + 1);
}

void paint(World *world, HkBox box, uint8_t flags)
{
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.h, SIDE); y++)
        for (int x = MAX(box.x, 0); x < MIN(box.x + box.w, SIDE); x++)
            world->pixels[y][x] = flags;
}

static uint8_t cut_cell(const World *world, int left, int top, int cell, HkTileShape *shape)
{
    uint8_t flags = 0;
    int count = 0;
    for (int x = 0; x < cell; x++) {
        shape->top[x] = shape->bottom[x] = (uint8_t)cell;
        for (int y = cell - 1; y >= 0; y--) {
            if (!world->pixels[top + y][left + x])
                continue;
            shape->bottom[x] = shape->top[x] == cell ? (uint8_t)(y + 1) : shape->bottom[x];
            shape->top[x] = (uint8_t)y;
            flags = world->pixels[top + y][left + x];
            count++;
        }
    }
    if (count % (cell * cell) == 0)
        *shape = (HkTileShape){0};
    return flags;
}

void cut(World *world, int cell)
{
    int count = 0, across = SIDE / cell;
    for (int i = 0; i < across * across; i++) {
        HkTileShape shape = {0};
        uint8_t flags = cut_cell(world, i % across * cell, i / across * cell, cell, &shape);
        int tile = 0;
        while (tile < count && (world->flags[tile] != flags || memcmp(&world->shapes[tile], &shape, sizeof shape) != 0))
            tile++;
        count = MAX(count, tile + 1);
        world->flags[tile] = flags;
        world->shapes[tile] = shape;
        world->cells[i] = (uint8_t)tile;
    }
    world->tiles = (HkTiles){cell, across, across, world->cells, world->flags, SOLID, world->shapes, 0, 0};
    world->scenery = (HkScenery){&world->tiles, HK_TILE_FLOORS, .ladder = LADDER};
}

int count_solid(const World *world, HkBox box)
{
    int count = 0;
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            count += x < 0 || y < 0 || x >= SIDE || y >= SIDE || world->pixels[y][x] & SOLID;
    return count;
}

HkBox placed(HkBody body)
{
    return (HkBox){body.x + body.box.x, body.y + body.box.y, body.box.w, body.box.h};
}

HkMover mover_at(HkBox box, int x, int y)
{
    return (HkMover){{box, x, y, HK_SCREEN_LAST}, .gait = hk_gait(&box, 1)};
}

int below(HkBody body)
{
    return body.y + body.box.y + body.box.h;
}
