/* hk_frame gives the reference's lists, in our CPUs' cycles, on sim65 and libz80ex: for the game-like workloads, and
 * for random projects with every method and way of storing slots. */
#include "editor/proof/cpu.h"
#include "editor/proof/game_workload.h"
#include "tests/target/boxes/projects.h"
#include "tests/target/moves/z80ex_run.h"

TestSuite(box_whole_frame, .timeout = 300);

enum { RANDOM_PROJECTS = 20, GAME_FRAMES = 6, DRIVER = 0x6000, MEMORY_BYTES = 65536 };

typedef struct {
    HkRig *rig;
    uint8_t *before; /* the memory as hk_frame found it; the rig's has its lists */
    long cycles;
    int timed, scenes;
} Frame;

typedef void Confirm(Frame *frame);

static void confirm_on_z80ex(Frame *frame)
{
    enum { HALT_CYCLES = 5 };
    int routine = hk_rig_symbol(frame->rig, "hk_frame"), ram = hk_proof_z80.ram;
    memcpy(frame->before, (const uint8_t[]){0xCD, (uint8_t)routine, (uint8_t)(routine >> 8), 0x76}, 4);
    cr_assert_eq(run_on_z80ex(frame->before, 0).cycles - HALT_CYCLES, frame->cycles);
    frame->timed++;

    const HkProject *project = hk_rig_unit(frame->rig)->project;
    for (guint check = 0; check < project->checks->len; check++) {
        g_autofree char *label = hk_check_label(project, project->checks->pdata[check]);
        int list = hk_rig_symbol(frame->rig, "%s_count", label);
        size_t size = 2 + 2 * (size_t)hk_check_capacity(project, project->checks->pdata[check]);
        cr_assert(list < ram || memcmp(frame->before + list, hk_rig_bare(frame->rig)->memory + list, size) == 0);
    }
}

/* lda address; eor #value; ora $00; sta $00 */
static void compare_bytes(GByteArray *driver, HkRig *rig, int address, int count)
{
    for (int at = address; at < address + count; at++) {
        const uint8_t code[] = {
            0xAD, (uint8_t)at, (uint8_t)(at >> 8), 0x49, hk_rig_bare(rig)->memory[at], 0x05, 0, 0x85, 0};
        g_byte_array_append(driver, code, sizeof code);
    }
}

/* sim65 2.19 charges wrongly for a branch in a page's last two bytes. */
static bool takes_such_a_branch(const Frame *frame)
{
    g_autofree HkBare *bare = g_memdup2(hk_rig_bare(frame->rig), sizeof *bare);
    int end = hk_proof_6502.code + hk_rig_footprint(frame->rig).rom;
    for (int address = hk_proof_6502.code; address < end; address++) {
        if ((address & 0xFE) != 0xFE || (frame->before[address] & 0x1F) != 0x10)
            continue;
        memcpy(bare->memory, frame->before, MEMORY_BYTES);
        hk_proof_6502.reset(bare, hk_target(HK_TARGET_NES));
        if (hk_proof_6502.run(bare, DRIVER, (uint16_t)address, frame->cycles) >= 0)
            return true;
    }
    return false;
}

static void confirm_on_sim65(Frame *frame)
{
    enum { MOST_HITS = 100, COMPARE_CYCLES = 12, COMPARE_BYTES = 9, IMAGE_BYTES = 0xFF00 };
    int routine = hk_rig_symbol(frame->rig, "hk_frame");
    g_autoptr(GByteArray) driver = g_byte_array_new();
    g_byte_array_append(driver, (const uint8_t[]){0x20, (uint8_t)routine, (uint8_t)(routine >> 8)}, 3);
    const HkProject *project = hk_rig_unit(frame->rig)->project;
    for (guint check = 0; check < project->checks->len; check++) {
        g_autofree char *label = hk_check_label(project, project->checks->pdata[check]);
        HkHitList list;
        hk_rig_read_hits(frame->rig, (int)check, &list);
        int count = hk_rig_symbol(frame->rig, "%s_count", label);
        compare_bytes(driver, frame->rig, count < 0 ? routine : count, 2);
        compare_bytes(driver, frame->rig, hk_rig_symbol(frame->rig, "%s_a", label), MIN(list.count, MOST_HITS));
        compare_bytes(driver, frame->rig, hk_rig_symbol(frame->rig, "%s_b", label), MIN(list.count, MOST_HITS));
    }
    long cycles = frame->cycles + (long)(driver->len / COMPARE_BYTES) * COMPARE_CYCLES;
    g_byte_array_append(driver, (const uint8_t[]){0x4C, 0xF9, 0xFF}, 3); /* exits with A */
    memcpy(frame->before + DRIVER, driver->data, driver->len);
    frame->before[0] = 0;

    test_write_bytes("header", (const uint8_t[]){'s', 'i', 'm', '6', '5', 2, 0, 0, 0, 0, 0, DRIVER >> 8}, 12);
    test_write_bytes("image", frame->before, IMAGE_BYTES);
    g_autoptr(TestRun) run = test_run("cat header image > game.sim && sim65 -c -x 10000000 game.sim");
    cr_assert_eq(run->status, 0, "the lists differ. %s", run->err);
    if (takes_such_a_branch(frame))
        return;
    cr_assert_eq(g_ascii_strtoll(run->out, NULL, 10), cycles, "%s against our %ld", run->out, cycles);
    frame->timed++;
}

static void run_frame(Frame *frame, HkLineup *lineups, Confirm *confirm)
{
    g_autofree uint8_t *before = frame->before = g_memdup2(hk_rig_bare(frame->rig)->memory, MEMORY_BYTES);
    g_autoptr(GError) error = NULL;
    long hits = 0;
    bool agrees = hk_verify_whole_frame(frame->rig, lineups, &frame->cycles, &hits, &error);
    test_assert_verified(agrees, hk_rig_unit(frame->rig)->project, error);
    confirm(frame);
    frame->scenes++;
}

static void confirm_project(Frame *frame, const HkProject *project, HkTargetId target, const HkReplay *replay,
                            Confirm *confirm)
{
    g_autoptr(HkRig) rig = frame->rig = test_box_rig(project, target);
    g_autofree HkLineup *lineups = hk_lineups_new(project);
    for (guint i = 0; replay && i < GAME_FRAMES; i++) {
        hk_replay_load(rig, &g_array_index(replay, HkSlot, i * (replay->len / 10)));
        run_frame(frame, lineups, confirm);
    }
    uint32_t random = HK_DEFAULT_SEED;
    for (HkLineupKind kind = HK_LINEUP_CROWD; kind < HK_LINEUP_KIND_COUNT; kind += 2) {
        for (guint check = 0; check < project->checks->len; check++) {
            hk_lineup_arrange(&lineups[check], kind, hk_target(target), &random);
            hk_lineup_load(&lineups[check], rig);
        }
        run_frame(frame, lineups, confirm);
    }
}

static void confirm_all(HkTargetId target, Confirm *confirm)
{
    Frame frame = {0};
    for (HkGameWorkload game = 0; game < HK_GAME_COUNT; game++) {
        g_autoptr(HkReplay) replay = hk_replay_new();
        g_autoptr(HkProject) project = hk_game_workload(game, HK_DEFAULT_SEED, HK_FILL_LOWEST, replay);
        for (HkBuild build = HK_BUILD_FAST; build <= HK_BUILD_SMALL; build++) {
            project->export_options.build = build;
            confirm_project(&frame, project, target, replay, confirm);
        }
    }
    uint32_t random = HK_DEFAULT_SEED + 2;
    for (int i = 0; i < RANDOM_PROJECTS; i++) {
        g_autoptr(HkProject) project = test_random_box_project(&random);
        confirm_project(&frame, project, target, NULL, confirm);
    }
    cr_assert_gt(2 * frame.timed, frame.scenes, "only %d of %d frames could be timed", frame.timed, frame.scenes);
}

Test(box_whole_frame, sim65_agrees)
{
    test_need_program("sim65");
    confirm_all(HK_TARGET_NES, confirm_on_sim65);
}

Test(box_whole_frame, libz80ex_agrees)
{
    confirm_all(HK_TARGET_MSX, confirm_on_z80ex);
}
