/* Both CPUs against the reference and against their own headers, over seeded random projects. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "tests/support/kept.h"
#include "tests/target/moves/games.h"

TestSuite(moves_random, .timeout = 900);

enum { PROJECTS = 54, SCENES = 400, CLAIM_PROJECTS = 12, CLAIM_SPEED = 7, CLAIM_CALLS = 150 };

static HkVerifier *const verifiers[] = {hk_verify_maps, hk_verify_boxes, hk_verify_moves, hk_verify_pairs};

static bool verify_all(HkRig *rig, uint32_t seed, int scenes, GError **error)
{
    HkVerification verification = {.rig = rig, .random = seed, .scenes = scenes};
    for (size_t i = 0; i < G_N_ELEMENTS(verifiers); i++)
        if (!verifiers[i](&verification, error))
            return false;
    cr_assert_gt(verification.calls, scenes);
    return true;
}

/* HITKIT_TEST_PROJECTS asks for a longer run. */
Test(moves_random, every_routine_agrees_with_the_reference)
{
    const char *asked = g_getenv("HITKIT_TEST_PROJECTS");
    uint32_t count = asked ? (uint32_t)g_ascii_strtoull(asked, NULL, 10) : PROJECTS;
    for (uint32_t seed = 1; seed <= count; seed++) {
        g_autoptr(HkProject) project = game_random(seed);
        FOR_EACH_TARGET(target)
        {
            g_autoptr(HkRig) rig = game_rig(project, target);
            g_autoptr(GError) error = NULL;
            bool good = verify_all(rig, seed, SCENES, &error);
            cr_expect(good, "project %u on the %s: %s", seed, hk_target(target)->title, good ? "" : error->message);
        }
    }
}

/* Each routine is broken in turn by making its first instruction a return. */
Test(moves_random, verify_names_a_broken_routine)
{
    static const char *const routines[] = {"hk_map_at",    "p_body_map_flags", "q_body_map_move", "p_head_point",
                                           "p_vs_q_frame", "p_vs_q_pair",      "p_vs_q_scan",     "p_vs_q_swept",
                                           "p_vs_q_slide", "p_vs_q_pixel"};
    static const uint8_t returns[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 0x60, [HK_TARGET_MSX] = 0xC9};
    g_autoptr(HkProject) project = game_random(2);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        for (size_t i = 0; i < G_N_ELEMENTS(routines); i++) {
            uint8_t *code = &hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "%s", routines[i])];
            uint8_t sound = *code;
            *code = returns[target];
            HkVerification verification = {.rig = rig, .random = 1, .scenes = 100};
            g_autoptr(GError) error = NULL;
            cr_assert_not(hk_verify(&verification, &error), "%s", routines[i]);
            test_assert_contains(error->message, g_str_has_suffix(routines[i], "pair") ? "p_vs_q_" : routines[i]);
            *code = sound;
        }
    }
}

static HkArguments random_call(HkVerification *verification, const HkActor *p, const HkActor *q, const char *routine)
{
    int x = hk_actor_spot(p) & (hk_random_below(&verification->random, 2) ? UINT8_MAX : HK_WORLD_LAST);
    int y = hk_actor_spot(p) & (hk_random_below(&verification->random, 2) ? UINT8_MAX : HK_WORLD_LAST);
    int spread = hk_verify_between(verification, 0, 3) * q->reach;
    const HkActor *const actors[] = {p, q};
    for (size_t i = 0; i < G_N_ELEMENTS(actors); i++)
        for (int slot = 0; slot < actors[i]->plan.group->slots; slot++)
            hk_rig_set_slot(verification->rig, actors[i]->plan.group, slot,
                            hk_actor_slot_near(actors[i], x, y, spread));
    HkArguments arguments = {.step = hk_verify_step(verification), .x = x, .y = y};
    arguments.has_point = g_str_has_suffix(routine, "_at") || g_str_has_suffix(routine, "_point");
    arguments.a =
        g_str_has_suffix(routine, "_select") ? 0 : hk_random_below(&verification->random, p->plan.group->slots);
    arguments.b =
        g_str_has_suffix(routine, "_slide") ? UINT8_MAX : hk_random_below(&verification->random, q->plan.group->slots);
    return arguments;
}

/* Whether the call, which is ready to be made, pushes a box out of solid. It is tried with a halt in that routine. */
static bool pushes(HkRig *rig, const char *routine)
{
    int push = hk_rig_symbol(rig, "hk_push_out");
    if (push < 0)
        return false;
    HkBare *bare = hk_rig_bare(rig);
    g_autofree HkBare *before = g_memdup2(bare, sizeof *bare);
    bare->memory[push] = hk_rig_unit(rig)->target->cpu_id == HK_CPU_Z80 ? 0x76 : 0x02;
    bool halts = hk_rig_call(rig, hk_rig_symbol(rig, "%s", routine)) < 0;
    *bare = *before;
    return halts;
}

static void hold_to_claim(HkVerification *verification, const char *routine, const HkClaim *claim)
{
    HkRig *rig = verification->rig;
    HkBare *bare = hk_rig_bare(rig);
    const HkProofCpu *cpu = hk_proof_cpu(hk_rig_unit(rig)->target->cpu_id);
    g_autoptr(HkActor) p = hk_actor_new(verification, "p", "body");
    g_autoptr(HkActor) q = hk_actor_new(verification, "q", "head");
    g_auto(GStrv) kept = g_strsplit(claim->keeps, ", ", 0);
    test_watch_registers(rig);
    for (int call = 0; call < CLAIM_CALLS; call++) {
        HkArguments arguments = random_call(verification, p, q, routine);
        if (g_str_has_suffix(routine, "_pair") || g_str_has_suffix(routine, "_scan"))
            hk_rig_place(rig, 0);
        /* A move's bound is for its header's speed, and leaves out a push. */
        bool moves = g_str_has_suffix(routine, "_move") || g_str_has_suffix(routine, "_slide");
        if (moves && call % 4)
            arguments.step = (HkStep){arguments.step.dx % (CLAIM_SPEED + 1), arguments.step.dy % (CLAIM_SPEED + 1)};
        cpu->scramble(bare, hk_random_next(&verification->random));
        bare->z80.interrupts_enabled = true;
        hk_rig_pass(rig, arguments);
        bool bounded = !moves || (call % 4 && !pushes(rig, routine));
        long cycles = hk_rig_call(rig, hk_rig_symbol(rig, "%s", routine));
        if (cycles <= 0 || (bounded && cycles > claim->worst) || !bare->z80.interrupts_enabled)
            cr_assert_fail("%s took %ld cycles, and claims at most %ld", routine, cycles, claim->worst);
        for (size_t i = 0; kept[i]; i++)
            if (!test_register_kept(kept[i]))
                cr_assert_fail("%s does not keep %s", routine, kept[i]);
    }
}

Test(moves_random, routines_keep_the_registers_and_the_cost_that_their_headers_claim)
{
    static const char *const routines[] = {"hk_map_select", "hk_map_at",    "p_body_map_flags", "p_body_map_move",
                                           "p_head_point",  "p_vs_q_swept", "p_vs_q_slide",     "p_vs_q_pixel",
                                           "p_vs_q_frame",  "p_vs_q_place", "p_vs_q_pair",      "p_vs_q_scan"};
    enum { FOR_SCREEN_GROUPS = 8 };
    for (uint32_t seed = 1; seed <= CLAIM_PROJECTS; seed++) {
        g_autoptr(HkProject) project = game_random(seed);
        bool world = hk_project_find_group(project, "p")->world;
        FOR_EACH_TARGET(target)
        {
            g_autoptr(HkRig) rig = game_rig(project, target);
            g_autofree char *source = hk_claim_source(hk_rig_unit(rig), NULL);
            HkVerification verification = {.rig = rig, .random = seed};
            for (size_t i = 0; i < (world ? G_N_ELEMENTS(routines) : FOR_SCREEN_GROUPS); i++) {
                HkClaim claim;
                cr_assert(hk_claim_parse(source, routines[i], &claim), "%s", routines[i]);
                hold_to_claim(&verification, routines[i], &claim);
            }
            HkClaim flags;
            cr_assert(hk_claim_parse(source, "p_body_map_flags", &flags));
            cr_assert_eq(flags.bytes, hk_rig_symbol(rig, "p_body_contacts") - hk_rig_symbol(rig, "p_body_map_flags"));
        }
    }
}
