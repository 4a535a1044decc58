/* Steps, moves and slides on both CPUs against the reference, in every kind of map and storage. */
#include "tests/target/moves/games.h"
#include "tests/target/moves/worlds.h"

TestSuite(moves_worlds, .timeout = 900);

enum { PROJECTS = 70, SCENES = 1200 };

/* HITKIT_TEST_PROJECTS asks for a longer run. */
Test(moves_worlds, every_mover_agrees_with_the_reference)
{
    const char *asked = g_getenv("HITKIT_TEST_PROJECTS");
    uint32_t count = asked ? (uint32_t)g_ascii_strtoull(asked, NULL, 10) : PROJECTS;
    for (uint32_t seed = 1; seed <= count; seed++) {
        g_autoptr(HkProject) project = world_random(seed, false);
        FOR_EACH_TARGET(target)
        {
            g_autoptr(GError) error = NULL;
            g_autoptr(HkRig) rig = hk_project_validate(project, &error) ? hk_rig_new(project, target, &error) : NULL;
            HkVerification verification = {.rig = rig, .random = seed, .scenes = SCENES};
            bool good = rig && hk_verify_maps(&verification, &error) && hk_verify_moves(&verification, &error);
            cr_expect(good, "project %u on the %s: %s", seed, hk_target(target)->title, good ? "" : error->message);
            cr_expect(!good || verification.calls > 2 * SCENES);
            g_autofree char *name = g_strdup_printf("tests/world-%u.hitkit", seed);
            g_autofree char *path = test_build_path(name);
            if (!good)
                hk_project_save(project, path, NULL);
        }
    }
}

/* Takes away all that rules the quick way out, which few of those projects would allow. */
static void make_simple_in_sixteenths(HkProject *project)
{
    project->export_options.build = HK_BUILD_FAST;
    for (guint i = 0; i < project->maps->len; i++)
        g_clear_pointer(&((HkMap *)project->maps->pdata[i])->shapes, g_bytes_unref);
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        group->world = true;
        group->fraction = 4;
        group->ease = 0;
        g_ptr_array_set_size(group->solids, 0);
        g_ptr_array_set_size(group->platforms, 0);
    }
    HkGroup *hero = hk_project_find_group(project, "hero");
    if (hero->slots == 1)
        return;
    static const HkBinding fields[] = {HK_BIND_X, HK_BIND_X_HI, HK_BIND_Y, HK_BIND_Y_HI};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        hero->bind[fields[i]] = g_strdup_printf("actors+%zu+16*slot", i);
}

Test(moves_worlds, the_quick_way_in_sixteenths_agrees_with_the_reference)
{
    for (uint32_t seed = 1; seed <= PROJECTS / 2; seed++) {
        g_autoptr(HkProject) project = world_random(seed, true);
        make_simple_in_sixteenths(project);
        g_autoptr(HkRig) rig = game_rig(project, HK_TARGET_NES);
        g_autoptr(GError) error = NULL;
        HkVerification verification = {.rig = rig, .random = seed, .scenes = SCENES};
        cr_expect(hk_verify_moves(&verification, &error), "project %u: %s", seed, error ? error->message : "");
    }
}
