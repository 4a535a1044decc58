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
