/* A map that is one screen: a name table in RAM, or in video memory behind the game's routine. */
#include "editor/proof/rig_maps.h"
#include "tests/target/moves/games.h"

TestSuite(moves_screens, .timeout = 300);

enum { SCENES = 1500 };

/* A 16x16 hero among scattered walls, ledges and spikes. */
static HkProject *screen(int cell, int rows, bool world)
{
    HkProject *project = hk_project_new();
    g_ptr_array_add(game_add_group(project, "hero", 1, (HkBox){0, 0, 16, 16}, world)->map_boxes, g_strdup("body"));
    HkMap *map = game_add_map(project, "room", cell, 256 / cell, rows);
    map->outside = 0x80;
    uint32_t random = (uint32_t)rows;
    for (int i = 0; i < map->width * rows / 8; i++) {
        int column = hk_random_below(&random, map->width), row = hk_random_below(&random, rows);
        game_paint(map, (HkRect){column, row, column, row}, WALL + i % 3);
    }
    return project;
}

static void expect_agreement(const HkProject *project)
{
    g_autoptr(HkRig) rig = game_rig(project, HK_TARGET_MSX);
    g_autoptr(GError) error = NULL;
    HkVerification verification = {.rig = rig, .random = 1, .scenes = SCENES};
    bool good = hk_verify_maps(&verification, &error) && hk_verify_moves(&verification, &error);
    cr_expect(good, "%s", good ? "" : error->message);
    cr_expect_gt(verification.calls, SCENES);
}

Test(moves_screens, every_height_and_origin_agrees_with_the_reference)
{
    for (int cell = 8; cell <= 16; cell *= 2) {
        for (int height = 192; height <= 320; height += 64) {
            g_autoptr(HkProject) project = screen(cell, height / cell, height > 192);
            expect_agreement(project);
            HkMap *map = project->maps->pdata[0];
            map->origin_x = -5;
            map->origin_y = 24;
            expect_agreement(project);
        }
    }
}

Test(moves_screens, a_routine_agrees_with_the_reference_for_a_box_that_varies_and_beside_cells)
{
    for (int cell = 8; cell <= 16; cell *= 2) {
        g_autoptr(HkProject) project = screen(cell, 192 / cell, false);
        ((HkMap *)project->maps->pdata[0])->bound_routine = g_strdup("tile_at");
        expect_agreement(project);
        const HkSprite *sprite = project->sprites->pdata[0];
        hk_frame_set_box(hk_pose_add_frame(sprite->poses->pdata[0]), "body", (HkBox){2, 4, 20, 12});
        expect_agreement(project);
        game_paint(game_add_map(project, "wide", cell, 300, 6), (HkRect){3, 4, 280, 4}, WALL);
        expect_agreement(project);
    }
}

/* The limits are what a C game pays for its own code: one cell's tile, and two probes through its routine. */
Test(moves_screens, a_probe_and_a_landing_are_cheap)
{
    g_autoptr(HkProject) project = screen(8, 24, false);
    HkMap *map = project->maps->pdata[0];
    game_paint(map, (HkRect){0, 0, 31, 19}, AIR);
    game_paint(map, (HkRect){0, 20, 31, 20}, WALL);
    g_autoptr(HkRig) in_memory = game_rig(project, HK_TARGET_MSX);
    HkAnswer probe = hk_rig_ask(in_memory, "hk_map", "at", (HkArguments){.has_point = true, .x = 255, .y = 160});
    cr_expect_eq(probe.value, HK_TILE_SOLID);
    cr_expect_lt(probe.cycles, 300);

    map->bound_routine = g_strdup("tile_at");
    g_autoptr(HkRig) rig = game_rig(project, HK_TARGET_MSX);
    hk_rig_load_map(rig, map, NULL);
    hk_rig_set_slot(rig, project->groups->pdata[0], 0, (HkSlot){41, 144, .frame = 0});
    HkAnswer landing = hk_rig_ask(rig, "hero_body", "map_move", (HkArguments){.step = {1, 1}});
    cr_expect_eq(landing.value, HK_TOUCH_BOTTOM);
    cr_expect_lt(landing.cycles, 2000);
}
