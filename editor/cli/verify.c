#include "editor/proof/verify.h"

#include "editor/cli/command.h"
#include "editor/cli/seed.h"
#include "editor/proof/stage.h"

enum { MOST_SCENES = 10 * 1000 * 1000 };

static bool verify_target(const HkProject *project, HkTargetId id, uint32_t seed, int scenes, GError **error)
{
    g_autoptr(HkProject) copy = hk_project_copy(project);
    g_autoptr(GError) undrawn = NULL;
    g_autoptr(HkRig) rig = hk_rig_new_drawing_if_able(copy, id, &undrawn, error);
    HkVerification verification = {.rig = rig, .random = seed, .scenes = scenes};
    if (!rig || !hk_verify(&verification, error))
        return false;
    const HkTarget *target = hk_target(id);
    if (undrawn)
        g_print("%s (%s): drawing is left out, since it cannot be exported: %s\n", target->title, target->cpu,
                undrawn->message);
    if (verification.calls == 0)
        g_print("%s (%s): nothing to verify, since the project has no checks\n", target->title, target->cpu);
    else
        g_print("%s (%s): ok, %ld calls agree with the reference\n", target->title, target->cpu, verification.calls);
    return true;
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_autofree char *target_word = NULL;
    g_autofree char *seed_text = NULL;
    int scenes = HK_VERIFY_SCENES;
    const GOptionEntry entries[] = {
        {"target", 't', 0, G_OPTION_ARG_STRING, &target_word, "Only this machine: nes or msx", "T"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, "Draw other scenes", "N"},
        {"scenes", 0, 0, G_OPTION_ARG_INT, &scenes, "How many scenes each routine gets (2000)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    int only = HK_UNSET;
    uint32_t seed;
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    if (!arguments || !hk_command_choose("target", target_word, hk_target_words, &only, error) ||
        !hk_command_read_seed(seed_text, &seed, error))
        return false;
    if (scenes < 1 || scenes > MOST_SCENES)
        return hk_fail_usage(error, "--scenes: %d is not from 1 to %d", scenes, MOST_SCENES);
    g_autoptr(HkProject) project = hk_project_load(arguments[0], error);
    if (!project)
        return false;

    for (int target = 0; target < HK_TARGET_COUNT; target++) {
        if ((only == HK_UNSET || only == target) && !verify_target(project, (HkTargetId)target, seed, scenes, error))
            return hk_fail_in(error, "%s: ", arguments[0]);
    }
    return true;
}

const HkCommand hk_command_verify = {
    .name = "verify",
    .arguments = "PROJECT",
    .summary = "Test a project's routines on both CPUs against the reference",
    .details = "The scenes are packed at the edges of the screen, grazing, crowded and heaped.\n"
               "The first disagreement is printed, and the exit status is then 1.",
    .example = "hitkit verify game.hitkit",
    .run = run,
};
