/* The drawing workload gives the reference's list, in our CPUs' cycles, on sim65 and libz80ex. */
#include "editor/proof/cpu.h"
#include "editor/proof/drawing_cost.h"
#include "editor/proof/stage.h"
#include "tests/target/moves/z80ex_run.h"
#include "tests/target/pairs/shapes.h"

#include <hitkit/hardware_sprite.h>

TestSuite(drawing_outside, .timeout = 120);

enum { SCENES = 8, LIST_BYTES = HK_PIECE_BYTES * HK_MAX_HARDWARE_SPRITES };

/* Puts the slots anywhere, so that some are at an edge. Returns the size of the reference's list. */
static size_t set_scene(HkStage *stage, uint32_t *random, uint8_t *list)
{
    const HkDrawnGroup *drawn = &g_array_index(stage->groups, HkDrawnGroup, 0);
    int count = 0;
    for (int i = 0; i < drawn->group->slots; i++) {
        HkSlot slot = {.frame = hk_random_below(random, (int)drawn->views->len)};
        slot.x = hk_random_below(random, 256);
        slot.y = hk_random_below(random, 256);
        hk_rig_set_slot(stage->rig, drawn->group, i, slot);
        count += hk_stage_expect(stage, drawn, i, list + HK_PIECE_BYTES * count, HK_MAX_HARDWARE_SPRITES - count);
    }
    *stage->count = 0;
    return (size_t)(HK_PIECE_BYTES * count);
}

Test(drawing_outside, libz80ex_agrees)
{
    enum { DRIVER = 0x100, HALT_CYCLES = 5 };
    g_autoptr(HkProject) project = hk_drawing_workload_project(HK_BUILD_FAST);
    g_autoptr(HkRig) rig = shapes_rig(project, HK_TARGET_MSX);
    g_autoptr(HkStage) stage = hk_stage_new(rig);
    int draw = hk_rig_symbol(rig, "actors_draw");
    uint32_t random = HK_DEFAULT_SEED;
    for (int scene = 0; scene < SCENES; scene++) {
        uint8_t list[LIST_BYTES];
        size_t size = set_scene(stage, &random, list);
        g_autofree uint8_t *memory = g_memdup2(hk_rig_bare(rig)->memory, UINT16_MAX + 1);
        const uint8_t call_and_halt[] = {0xCD, draw & 0xFF, draw >> 8, 0x76};
        memcpy(memory + DRIVER, call_and_halt, sizeof call_and_halt);
        cr_assert_eq(run_on_z80ex(memory, DRIVER).cycles - HALT_CYCLES, hk_rig_call(rig, draw));
        cr_assert_arr_eq(memory + hk_rig_symbol(rig, "hk_sprites"), list, size);
    }
}

/* sim65 2.19 charges wrongly for a branch in a page's last two bytes. */
static bool may_have_such_a_branch(HkRig *rig, int start)
{
    for (int address = start; address < start + hk_rig_footprint(rig).rom; address++)
        if ((address & 0xFE) == 0xFE && (hk_rig_bare(rig)->memory[address] & 0x1F) == 0x10)
            return true;
    return false;
}

Test(drawing_outside, sim65_agrees)
{
    enum { DRIVER = 0x7000, EXPECTED = 0x7100, IMAGE_BYTES = 0xF000, EXIT_BYTES = 3 };
    test_need_program("sim65");
    g_autoptr(HkProject) project = hk_drawing_workload_project(HK_BUILD_FAST);
    g_autoptr(HkRig) rig = shapes_rig(project, HK_TARGET_NES);
    g_autoptr(HkStage) stage = hk_stage_new(rig);
    const HkProofCpu *cpu = hk_proof_cpu(HK_CPU_6502);
    uint8_t *memory = hk_rig_bare(rig)->memory;
    int draw = hk_rig_symbol(rig, "actors_draw");
    uint32_t random = HK_DEFAULT_SEED;
    for (int scene = 0; scene < SCENES; scene++) {
        uint8_t size = (uint8_t)set_scene(stage, &random, memory + EXPECTED);
        /* jsr draw; ldx #size; compare: lda $01FF,x; eor EXPECTED-1,x; bne exit; dex; bne compare; exit: jmp $FFF9 */
        const uint8_t driver[] = {0x20, draw & 0xFF, draw >> 8, 0xA2, size, 0xBD, 0xFF, 0x01, 0x5D, 0xFF,
                                  0x70, 0xD0,        0x03,      0xCA, 0xD0, 0xF5, 0x4C, 0xF9, 0xFF};
        const uint8_t header[] = {'s', 'i', 'm', '6', '5', 2, 0, 0, 0, 0, DRIVER & 0xFF, DRIVER >> 8};
        memcpy(memory + DRIVER, driver, sizeof driver);
        test_write_bytes("header", header, sizeof header);
        test_write_bytes("image", memory, IMAGE_BYTES);
        g_autoptr(TestRun) run = test_run("cat header image > game.sim && sim65 -c -x 100000 game.sim");
        cr_assert_eq(run->status, 0, "the list differs. %s", run->err);
        long ours = cpu->run(hk_rig_bare(rig), DRIVER, DRIVER + sizeof driver - EXIT_BYTES, 100000);
        long difference = (long)g_ascii_strtoll(run->out, NULL, 10) - ours;
        cr_assert_leq(ABS(difference), may_have_such_a_branch(rig, cpu->code) ? size : 0, "%s against %ld", run->out,
                      ours);
    }
}
