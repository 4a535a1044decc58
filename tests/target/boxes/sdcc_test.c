/* The workload's export, linked by SDCC behind a module of odd size and called from C. */
#include "editor/proof/workload.h"
#include "tests/target/boxes/projects.h"
#include "tests/target/moves/z80ex_run.h"

TestSuite(box_sdcc, .timeout = 300);

enum { SHOTS = HK_WORKLOAD_SHOTS, ENEMIES = HK_WORKLOAD_ENEMIES, SCENES = 60 };
enum { WAY = 0x9FFF, INPUT = 0xA000, OUTPUT = 0xC000 };
enum { NOTHING, FRAME, SCANS, EACH_PAIR, TIMED };

typedef struct {
    uint8_t input[SCENES][3 * (SHOTS + ENEMIES)];
    uint8_t hits[SCENES][SHOTS][ENEMIES];
    long from_assembly; /* the T-states of all the frames */
} Scenes;

static uint8_t *copy_side(uint8_t *to, HkLineup *lineup, int side)
{
    int slots = lineup->side[side].group->slots;
    for (int i = 0; i < slots; i++, to++) {
        const HkSlot *slot = hk_lineup_slot(lineup, side, i);
        to[0] = (uint8_t)slot->x;
        to[slots] = (uint8_t)slot->y;
        to[slots + slots] = (uint8_t)slot->frame;
    }
    return to + slots + slots;
}

static Scenes *new_scenes(const HkProject *project)
{
    Scenes *scenes = g_new0(Scenes, 1);
    g_autoptr(HkRig) rig = test_box_rig(project, HK_TARGET_MSX);
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    hk_lineup_init(lineup, project, 0);
    uint32_t random = HK_DEFAULT_SEED;
    for (int scene = 0; scene < SCENES; scene++) {
        hk_lineup_arrange(lineup, (HkLineupKind)(scene % HK_LINEUP_KIND_COUNT), hk_target(HK_TARGET_MSX), &random);
        copy_side(copy_side(scenes->input[scene], lineup, 0), lineup, 1);
        for (int a = 0; a < SHOTS; a++) {
            for (int b = 0; b < ENEMIES; b++)
                scenes->hits[scene][a][b] = hk_hit(hk_lineup_rect(lineup, 0, a), hk_lineup_rect(lineup, 1, b));
        }
        HkHitList list;
        hk_lineup_load(lineup, rig);
        scenes->from_assembly += hk_rig_frame(rig, 0, &list);
    }
    return scenes;
}

static long run(const Scenes *scenes, int way)
{
    g_autofree uint8_t *memory = (uint8_t *)test_read("caller.bin", NULL);
    memory[WAY] = (uint8_t)way;
    memcpy(memory + INPUT, scenes->input, sizeof scenes->input);
    memset(memory + OUTPUT, 0, sizeof scenes->hits);
    long cycles = run_on_z80ex(memory, 0).cycles;
    if (way != NOTHING && way != TIMED)
        cr_assert_arr_eq(memory + OUTPUT, scenes->hits, sizeof scenes->hits, "way %d lists other hits", way);
    return cycles;
}

static void link_behind(int padding, int convention)
{
    g_autofree char *source = g_strdup_printf(" .area _CODE\n .ds %d\n .area _DATA\n .ds %d\n", padding, padding);
    test_write("padding.s", source);
    test_run_ok("sdasz80 -o padding.rel padding.s && sdcc -mz80 --sdcccall %d caller.rel padding.rel game.rel "
                "-o caller.ihx && makebin -s 65536 caller.ihx caller.bin",
                convention);
}

static void check_build(HkBuild build)
{
    test_need_program("sdcc");
    g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, build, HK_USE_DEFAULT);
    /* The other build keeps the placing that only it has. */
    HkCheck *check = project->checks->pdata[0];
    check->use |= build == HK_BUILD_FAST ? HK_USE_TEST : 0;
    project->export_options.prefix = g_strdup("my_");
    g_autofree char *path = test_scratch_path("game.hitkit");
    cr_assert(hk_project_save(project, path, NULL));
    g_autofree Scenes *scenes = new_scenes(project);
    g_autofree char *caller = test_source_path("tests/target/boxes/sdcc_caller.c.in");
    test_run_ok("cp '%s' caller.c && hitkit export game.hitkit --format sdas --parts routines,wrappers -o game.s && "
                "hitkit export game.hitkit --format header --target msx --parts routines,wrappers -o game.h && "
                "sdasz80 -o game.rel game.s",
                caller);

    for (int convention = 0; convention <= 1; convention++) {
        test_run_ok("sdcc -mz80 --sdcccall %d --max-allocs-per-node 100 -DWAY=%d -DINPUT=%d -DOUTPUT=%d -DSCENES=%d "
                    "-DTIMED=%d -DPAIR=my_shots_vs_enemies_%s -c caller.c",
                    convention, WAY, INPUT, OUTPUT, SCENES, TIMED,
                    convention && check->use & HK_USE_TEST ? "test" : "pair");
        /* Steps shorter than the shapes and the placed boxes make each of them cross a page at least once. */
        for (int padding = 1 + 32 * convention; padding < 256; padding += 64) {
            link_behind(padding, convention);
            for (int way = FRAME; way <= EACH_PAIR; way++)
                run(scenes, way);
        }
        long from_c = run(scenes, TIMED) - run(scenes, NOTHING);
        cr_assert(from_c > scenes->from_assembly * 99 / 100 && from_c <= scenes->from_assembly * 105 / 100,
                  "frames take %ld from C and %ld from assembly", from_c, scenes->from_assembly);
    }
}

Test(box_sdcc, the_fast_build_gives_the_references_answers_with_either_convention)
{
    check_build(HK_BUILD_FAST);
}

Test(box_sdcc, the_small_build_gives_the_references_answers_with_either_convention)
{
    check_build(HK_BUILD_SMALL);
}
