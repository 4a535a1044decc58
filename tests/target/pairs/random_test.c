/* Both CPUs against the reference and against their own headers, over seeded random projects in every storage. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "editor/proof/stage.h"
#include "tests/support/kept.h"
#include "tests/target/pairs/shapes.h"

TestSuite(pairs_random, .timeout = 900);

enum { PROJECTS = 60, SCENES = 400, PICTURES = 80, CLAIM_PROJECTS = 12, CLAIM_CALLS = 40 };

/* HITKIT_TEST_PROJECTS asks for a longer run. */
static void verify_projects(HkVerifier *verifier, bool drawn, int scenes)
{
    const char *asked = g_getenv("HITKIT_TEST_PROJECTS");
    uint32_t count = asked ? (uint32_t)g_ascii_strtoull(asked, NULL, 10) : PROJECTS;
    for (uint32_t run = 0; run < count * HK_TARGET_COUNT; run++) {
        uint32_t seed = 1 + run / HK_TARGET_COUNT;
        g_autoptr(HkProject) project = shapes_random(seed, drawn);
        g_autoptr(HkRig) rig = shapes_rig(project, run % HK_TARGET_COUNT);
        g_autoptr(GError) error = NULL;
        HkVerification verification = {.rig = rig, .random = seed, .scenes = scenes};
        bool good = verifier(&verification, &error);
        cr_expect(good && verification.calls >= 3L * scenes, "project %u: %s", seed, good ? "" : error->message);
    }
}

Test(pairs_random, swept_pixel_and_point_agree_with_the_reference)
{
    verify_projects(hk_verify_pairs, false, SCENES);
}

Test(pairs_random, drawing_agrees_with_the_reference)
{
    verify_projects(hk_verify_drawing, true, PICTURES);
}

/* Those with _ix are there only on the Z80, for a group that is by_address. */
static const char *const routines[] = {
    "p_head_point", "p_vs_q_swept",  "p_vs_q_pixel",    "p_draw_slot",     "p_draw",          "hk_draw_begin",
    "hk_draw_end",  "hk_draw_turns", "p_head_point_ix", "p_vs_q_swept_ix", "p_vs_q_pixel_ix", "p_draw_slot_ix",
};

static bool is_exported(HkRig *rig, const char *routine)
{
    const HkUnit *unit = hk_rig_unit(rig);
    bool wanted = !g_str_has_suffix(routine, "_ix") ||
                  (unit->target->cpu_id == HK_CPU_Z80 && hk_project_find_group(unit->project, "p")->by_address);
    cr_assert_eq(hk_rig_symbol(rig, "%s", routine) >= 0, wanted, "%s", routine);
    return wanted;
}

/* Each routine is broken in turn by making its first instruction a return. */
Test(pairs_random, verify_names_a_broken_routine)
{
    static const uint8_t returns[] = {[HK_TARGET_NES] = 0x60, [HK_TARGET_MSX] = 0xC9};
    g_autoptr(HkProject) project = shapes_random(9, true);
    cr_assert(hk_project_find_group(project, "p")->by_address, "this seed must have the _ix entries");
    const HkSprite *sprite = hk_project_find_sprite(project, "p");
    HkFrame *frame = ((const HkPose *)sprite->poses->pdata[0])->frames->pdata[0];
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    g_clear_pointer(&frame->pixels, g_bytes_unref);
    frame->pixels = g_bytes_new_take(memset(g_malloc(size), 2, size), size); /* so that it is hit and drawn */
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkRig) rig = shapes_rig(project, target);
        for (size_t i = 0; i < G_N_ELEMENTS(routines); i++) {
            if (!is_exported(rig, routines[i]))
                continue;
            uint8_t *code = &hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "%s", routines[i])], sound = *code;
            *code = returns[target];
            HkVerification verification = {.rig = rig, .random = 1, .scenes = 600};
            g_autoptr(GError) error = NULL;
            cr_assert_not(hk_verify(&verification, &error), "%s", routines[i]);
            /* The 6502's other routines call G_draw_slot. */
            test_assert_contains(error->message, g_str_equal(routines[i], "p_draw_slot") ? "_draw" : routines[i]);
            *code = sound;
        }
    }
}

/* The bytes of a variable or of the game's scratch, or NULL. */
static uint8_t *find_bytes(HkRig *rig, const char *name, size_t *size)
{
    const HkItem *item = hk_unit_find(hk_rig_unit(rig), name);
    *size = item ? (size_t)item->value : 0;
    return item ? hk_rig_bare(rig)->memory + hk_rig_symbol(rig, "%s", name) : NULL;
}

static const char *const scratch[] = {"hk_scratch", "hk_work", "game_scratch"};

static void spoil_scratch(HkVerification *verification)
{
    for (size_t i = 0, size; i < G_N_ELEMENTS(scratch); i++)
        for (uint8_t *bytes = find_bytes(verification->rig, scratch[i], &size); size > 0; size--)
            *bytes++ = (uint8_t)hk_random_next(&verification->random);
}

static void excuse(HkRig *rig, uint8_t *before, const uint8_t *bytes, size_t size)
{
    if (size > 0)
        memcpy(before + (bytes - hk_rig_bare(rig)->memory), bytes, size);
}

/* Only the scratch bytes, the stack and the routine's own results may differ from `before`. */
static void expect_no_other_write(const HkStage *stage, const char *routine, uint8_t *before)
{
    static const char *const results[][2] = {
        {"swept", "hk_dx"},         {"swept", "hk_dy"},          {"turns", "hk_turn_first"},
        {"turns", "hk_turn_clock"}, {"draw", "hk_sprite_count"},
    };
    enum { STACK_BYTES = 24, STUB_BYTES = 64 };
    HkRig *rig = stage->rig;
    const HkTarget *target = hk_rig_unit(rig)->target;
    const HkProofCpu *cpu = hk_proof_cpu(target->cpu_id);
    uint8_t *memory = hk_rig_bare(rig)->memory;
    for (size_t i = 0, size; i < G_N_ELEMENTS(scratch) + G_N_ELEMENTS(results); i++) {
        const char *const *result = i < G_N_ELEMENTS(results) ? results[i] : NULL;
        const uint8_t *bytes = find_bytes(rig, result ? result[1] : scratch[i - G_N_ELEMENTS(results)], &size);
        excuse(rig, before, bytes, !result || strstr(routine, result[0]) ? size : 0);
    }
    int stack = cpu->stack(hk_rig_bare(rig)) + (target->has_zero_page ? 0x101 : 0);
    excuse(rig, before, memory + stack - STACK_BYTES, STACK_BYTES);
    excuse(rig, before, memory + cpu->stub, STUB_BYTES);
    excuse(rig, before, stage->list, strstr(routine, "draw") ? (size_t)HK_PIECE_BYTES * target->hardware_sprites : 0);
    cr_assert(memcmp(before, memory, UINT16_MAX + 1) == 0, "%s writes what is not its own", routine);
}

/* Sets every slot near one place in the picture, and the registers for the routine. */
static void prepare_call(HkVerification *verification, HkStage *stage, const HkActor *p, const HkActor *q,
                         const char *routine)
{
    int x = hk_verify_between(verification, 0, 255), y = hk_verify_between(verification, 0, 255);
    int spread = hk_verify_between(verification, 0, 2) * q->reach;
    for (int side = 0; side < 2; side++) {
        const HkActor *actor = side ? q : p;
        for (int slot = 0; slot < actor->plan.group->slots; slot++)
            hk_rig_set_slot(stage->rig, actor->plan.group, slot, hk_actor_slot_near(actor, x, y, spread));
    }
    int most = hk_rig_unit(stage->rig)->target->hardware_sprites;
    *stage->count = (uint8_t)(hk_random_below(&verification->random, 2) ? 0 : hk_verify_between(verification, 0, most));
    HkArguments arguments = {.step = hk_verify_step(verification), .has_point = strstr(routine, "point"), x, y};
    arguments.a = hk_random_below(&verification->random, p->plan.group->slots);
    arguments.b = hk_random_below(&verification->random, q->plan.group->slots);
    arguments.record = g_str_has_suffix(routine, "_ix") ? hk_rig_record(stage->rig, p->plan.group, arguments.a) : 0;
    hk_proof_cpu(hk_rig_unit(stage->rig)->target->cpu_id)->scramble(hk_rig_bare(stage->rig), verification->random);
    hk_rig_pass(stage->rig, arguments);
    spoil_scratch(verification);
}

static void hold_to_header(HkVerification *verification, HkStage *stage, const char *routine, const HkClaim *claim)
{
    g_autoptr(HkActor) p = hk_actor_new(verification, "p", "body");
    g_autoptr(HkActor) q = hk_actor_new(verification, "q", "head");
    g_auto(GStrv) kept = g_strsplit(claim->keeps, ", ", 0);
    test_watch_registers(stage->rig);
    for (int call = 0; call < CLAIM_CALLS; call++) {
        prepare_call(verification, stage, p, q, routine);
        g_autofree uint8_t *before = g_memdup2(hk_rig_bare(stage->rig)->memory, UINT16_MAX + 1);
        long cycles = hk_rig_call(stage->rig, hk_rig_symbol(stage->rig, "%s", routine));
        cr_assert(cycles > 0 && cycles <= claim->worst, "%s: %s took %ld, and claims %ld",
                  hk_rig_unit(stage->rig)->target->title, routine, cycles, claim->worst);
        for (size_t i = 0; kept[i]; i++)
            cr_assert(test_register_kept(kept[i]), "%s does not keep %s", routine, kept[i]);
        expect_no_other_write(stage, routine, before);
    }
}

Test(pairs_random, routines_keep_to_their_headers_and_spoil_no_other_result)
{
    for (uint32_t run = 0; run < CLAIM_PROJECTS * HK_TARGET_COUNT; run++) {
        g_autoptr(HkProject) project = shapes_random(1 + run / HK_TARGET_COUNT, true);
        g_autoptr(HkRig) rig = shapes_rig(project, run % HK_TARGET_COUNT);
        g_autoptr(HkStage) stage = hk_stage_new(rig);
        g_autofree char *source = hk_claim_source(hk_rig_unit(rig), NULL);
        HkVerification verification = {.rig = rig, .random = 1 + run};
        for (size_t i = 0; i < G_N_ELEMENTS(routines); i++) {
            HkClaim claim;
            if (!is_exported(rig, routines[i]))
                continue;
            cr_assert(hk_claim_parse(source, routines[i], &claim), "%s", routines[i]);
            hold_to_header(&verification, stage, routines[i], &claim);
        }
    }
}
