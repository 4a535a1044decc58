/* Bodies of a hero's size on rolling ground with pits, walls and low roofs: where strolls and the slow way take turns.
 */
#include "editor/proof/random.h"
#include "sdk/routines/moves/mover.h"
#include "tests/target/moves/games.h"

TestSuite(moves_strolls, .timeout = 900);

enum { PROJECTS = 24, SCENES = 4000, COLUMNS = 40 };
enum { UP = SPIKES + 1, DOWN, UP_LOW, UP_HIGH, DOWN_HIGH, DOWN_LOW, UP_FROM_NONE, PEAK, SLAB, LINTEL, TILES };

static int height_of(int tile, int x, int cell)
{
    switch (tile) {
    case UP: return x + 1;
    case DOWN: return cell - x;
    case UP_LOW: return x / 2 + 1;
    case UP_HIGH: return (cell + x) / 2 + 1;
    case DOWN_HIGH: return cell - x / 2;
    case DOWN_LOW: return (cell - x + 1) / 2;
    case UP_FROM_NONE: return x;
    case PEAK: return cell - ABS(x - cell + 3);
    default: return cell / 2;
    }
}

/* A `plain` map has no slab overhead and no one-way slope, which leaves more to a stroll. */
static void add_shapes(HkMap *map, bool slopes, bool plain, uint32_t *random)
{
    for (int tile = UP; tile < TILES; tile++) {
        HkTileShape shape = {0};
        for (int x = 0; x < map->cell; x++) {
            shape.top[x] = (uint8_t)(tile == LINTEL ? 0 : map->cell - height_of(slopes ? tile : SLAB, x, map->cell));
            shape.bottom[x] = (uint8_t)(tile == LINTEL && !plain ? 3 : map->cell);
        }
        hk_map_set_shape(map, tile, &shape);
        map->tile_flags[tile] = hk_random_below(random, 6) || plain ? HK_TILE_SOLID : HK_TILE_ONE_WAY;
    }
}

static void add_landscape(HkMap *map, uint32_t *random)
{
    static const struct {
        int tiles[2], rise;
    } pieces[] = {{{AIR}, 0},
                  {{AIR, AIR}, 0},
                  {{UP}, 1},
                  {{DOWN}, -1},
                  {{UP_LOW, UP_HIGH}, 1},
                  {{UP}, 1},
                  {{DOWN_HIGH, DOWN_LOW}, -1},
                  {{DOWN}, -1},
                  {{UP_FROM_NONE}, 1},
                  {{PEAK}, 0},
                  {{SLAB}, 0},
                  {{WALL}, 0}};
    int ground = map->height - 3;
    for (int column = 0; column < map->width - 1;) {
        int choice = hk_random_below(random, G_N_ELEMENTS(pieces)), rise = pieces[choice].rise;
        if (ground - rise < map->height / 2 || ground - rise >= map->height)
            continue;
        ground += rise < 0;
        for (int i = 0; i < 2 && (i == 0 || pieces[choice].tiles[i] || choice == 1); i++, column++) {
            if (hk_random_below(random, 16) == 0)
                continue;
            game_paint(map, (HkRect){column, ground, column, map->height - 1}, WALL);
            game_paint(map, (HkRect){column, ground - 1, column, ground - 1}, pieces[choice].tiles[i]);
            int roof = ground - 2 - hk_random_below(random, 3);
            if (hk_random_below(random, 5) == 0)
                game_paint(map, (HkRect){column, roof, column, roof},
                           (int[]){WALL, LEDGE, LINTEL}[hk_random_below(random, 3)]);
        }
        ground -= rise > 0;
    }
}

static HkProject *hills(uint32_t seed)
{
    uint32_t random = seed * 2654435761U | 1;
    HkProject *project = hk_project_new();
    HkBox box = {-hk_random_below(&random, 9), -hk_random_below(&random, 17), 1 + hk_random_below(&random, 24),
                 8 + hk_random_below(&random, 14)};
    HkGroup *hero = game_add_group(project, "hero", 2, (HkBox){0, 0, box.w, box.h}, seed % 4 != 0);
    HkSprite *sprite = project->sprites->pdata[0];
    sprite->origin_x = MIN(-box.x, box.w);
    sprite->origin_y = MIN(-box.y, box.h);
    if (seed % 3 == 0 && box.h > 9)
        hk_frame_set_box(hk_pose_add_frame(sprite->poses->pdata[0]), "body",
                         (HkBox){box.w / 4, box.h - 8, box.w - box.w / 4, 8});
    hero->fraction = !hero->world ? 0 : seed % 5 == 0 ? 4 : 8;
    g_ptr_array_add(hero->step_boxes, g_strdup("body"));
    g_ptr_array_add(hero->map_boxes, g_strdup("body"));
    hero->map_use = HK_MAP_USE_MOVE;
    if (seed % 6 == 1) {
        game_add_group(project, "crates", 2, (HkBox){0, 0, 16, 8}, hero->world);
        g_ptr_array_add(hero->solids, g_strdup("crates.body"));
    }
    int cell = seed % 7 < 4 ? 16 : 8;
    HkMap *map = game_add_map(project, "hills", cell, hero->world ? COLUMNS : 256 / cell, cell == 16 ? 9 : 14);
    map->outside = (uint8_t)(HK_TILE_SOLID * hk_random_below(&random, 2));
    add_shapes(map, seed % 8 != 7, seed % 5 > 1, &random);
    add_landscape(map, &random);
    return project;
}

/* HITKIT_TEST_PROJECTS asks for a longer run. */
Test(moves_strolls, every_move_over_hills_agrees_with_the_reference)
{
    const char *asked = g_getenv("HITKIT_TEST_PROJECTS");
    uint32_t count = asked ? (uint32_t)g_ascii_strtoull(asked, NULL, 10) : PROJECTS;
    uint32_t strolling = 0;
    for (uint32_t seed = 1; seed <= count; seed++) {
        g_autoptr(HkProject) project = hills(seed);
        FOR_EACH_TARGET(target)
        {
            g_autoptr(GError) error = NULL;
            g_autoptr(HkRig) rig = game_rig(project, target);
            strolling += hk_rig_symbol(rig, "hero_body_step_stroll") >= 0;
            HkVerification verification = {.rig = rig, .random = seed, .scenes = SCENES};
            bool good = hk_verify_moves(&verification, &error);
            cr_expect(good, "project %u: %s", seed, good ? "" : error->message);
        }
    }
    cr_expect_gt(strolling, count / 4 * HK_TARGET_COUNT);
}

/* A hero's walk is mostly on the ground, which few of the random moves above are. */
Test(moves_strolls, a_walk_along_the_ground_agrees_with_the_reference_at_every_step)
{
    enum { WALKS = 40, FRAMES = 120, PIXEL = 256 };
    const char *asked = g_getenv("HITKIT_TEST_PROJECTS");
    int grounded = 0, steps = 0;
    for (uint32_t seed = 1; seed <= (asked ? (uint32_t)g_ascii_strtoull(asked, NULL, 10) : PROJECTS); seed++) {
        g_autoptr(HkProject) project = hills(seed);
        g_autoptr(GPtrArray) movers = hk_plan_movers(project);
        const HkMoverPlan *plan = movers->pdata[1];
        const HkGroup *hero = plan->body.group;
        HkTiles tiles = hk_map_tiles(project->maps->pdata[0]);
        HkScenery scenery = {.tiles = &tiles, .floors = HK_TILE_FLOORS};
        FOR_EACH_TARGET(target)
        {
            g_autoptr(HkRig) rig = game_rig(project, target);
            uint32_t random = seed;
            for (int walk = 0; walk < WALKS && hk_rig_symbol(rig, "hero_body_step_stroll") >= 0; walk++) {
                HkSlot slot = {hk_random_below(&random, tiles.width * tiles.cell), 24, .frame = 0};
                HkMover mover = {{plan->body.boxes[0], slot.x, slot.y, hk_group_last(hero)}, .gait = plan->gait};
                for (int frame = 0; frame < FRAMES; frame++, steps++) {
                    slot.vx = frame % 10 ? slot.vx : hk_random_below(&random, 8 * PIXEL + 1) - 4 * PIXEL;
                    slot.vy = hk_random_below(&random, 4) * PIXEL * (frame ? 1 : 20);
                    slot = hk_rig_set_slot(rig, hero, 1, slot);
                    unsigned touched = hk_step(&scenery, &mover, (HkStep){slot.vx, slot.vy});
                    int answer = hk_rig_ask(rig, "hero_body", "step", (HkArguments){.a = 1}).value;
                    slot = hk_rig_get_slot(rig, hero, 1);
                    if (slot.x != mover.body.x || slot.y != mover.body.y || answer != (int)touched)
                        cr_assert_fail("project %u on the %s, walk %d, frame %d", seed, hk_target(target)->title, walk,
                                       frame);
                    grounded += (touched & HK_TOUCH_BOTTOM) != 0;
                }
            }
        }
    }
    cr_expect_gt(grounded, steps / 3);
}
