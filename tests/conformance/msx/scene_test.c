/* Sprites and screen modes, shown by scene_probe.asm, against the rules and against openMSX. */
#include "tests/support/openmsx.h"
#include "tests/support/z80_rig.h"

TestSuite(msx_scenes, .timeout = 1000);

enum { RESULTS = 0xC000, ROM_SIZE = 0x8000, VRAM_SIZE = 0x4000, MOST_SCENES = 110, BACKDROP = 4 };
enum { MAGNIFY = 0x01, LARGE = 0x02, TEXT = 0x10, BLANKED = 0x40 };
enum { F = 0x80, FIFTH = 0x40, C = 0x20, EARLY = 0x80, END = 208 };

/* Pattern numbers. The dots are the top left pixel of each quarter of a 16x16 sprite. */
enum { SOLID = 0, DOT = 4, BLANK = 5, DOT_SECOND = 8, DOT_THIRD = 12, DOT_FOURTH = 16, EVEN = 20, ODD = 21 };

typedef struct {
    uint8_t registers[8], address[2], sprites[32][4];
} Scene;

typedef struct {
    const char *name;
    uint8_t mode; /* toggles bits of register 1 */
    uint8_t count;
    uint8_t sprites[7][4]; /* Y, X, pattern, colour; a terminator follows them */
    uint8_t status;
    struct {
        int count, x, y, colour; /* how many pixels show, and the first of them in reading order */
    } drawn;
} Case;

/* clang-format off */
#define AT(y, x) {y, x, SOLID, 15}
#define FOUR_BLANK(y) {y, 0, BLANK, 15}, {y, 20, SOLID, 0}, {y, 0, SOLID, EARLY | 15}, {y, 60, BLANK, 15}

static const Case cases[] = {
    {"the top row is on line Y+1", 0, 1, {AT(50, 70)}, F | 1, {64, 70, 51, 15}},
    {"Y=255 starts on line 0", 0, 1, {AT(255, 70)}, F | 1, {64, 70, 0, 15}},
    {"Y=190 shows one row", 0, 1, {AT(190, 70)}, F | 1, {8, 70, 191, 15}},
    {"Y=191 is out of sight", 0, 1, {AT(191, 70)}, F | 1, {0}},
    {"Y=250 enters from the top", 0, 1, {AT(250, 70)}, F | 1, {24, 70, 0, 15}},
    {"Y=225 enters when 32 high", LARGE | MAGNIFY, 1, {AT(225, 70)}, F | 1, {64, 70, 0, 15}},
    {"Y=208 ends the list", 0, 3, {AT(10, 10), AT(END, 0), AT(50, 50)}, F | 1, {64, 10, 11, 15}},
    {"Y=209 and 223 hide at any size", LARGE | MAGNIFY, 2, {AT(209, 70), AT(223, 70)}, F | 2, {0}},
    {"Y=224 hides up to 16 high", LARGE, 1, {AT(224, 70)}, F | 1, {0}},
    {"X has no offset", 0, 1, {AT(50, 0)}, F | 1, {64, 0, 51, 15}},
    {"columns past 255 are cut off", 0, 1, {AT(50, 253)}, F | 1, {24, 253, 51, 15}},
    {"the early clock takes 32 off", 0, 1, {{50, 100, SOLID, EARLY | 15}}, F | 1, {64, 68, 51, 15}},
    {"the early clock leaves by the left", 0, 1, {{50, 26, SOLID, EARLY | 15}}, F | 1, {16, 0, 51, 15}},
    {"16x16", LARGE, 1, {AT(50, 70)}, F | 1, {256, 70, 51, 15}},
    {"16x16 ignores the low pattern bits", LARGE, 1, {{50, 70, DOT + 3, 15}}, F | 1, {1, 70, 51, 15}},
    {"bytes 8-15 are bottom left", LARGE, 1, {{50, 70, DOT_SECOND, 15}}, F | 1, {1, 70, 59, 15}},
    {"bytes 16-23 are top right", LARGE, 1, {{50, 70, DOT_THIRD, 15}}, F | 1, {1, 78, 51, 15}},
    {"bytes 24-31 are bottom right", LARGE, 1, {{50, 70, DOT_FOURTH, 15}}, F | 1, {1, 78, 59, 15}},
    {"magnified, on an odd position", MAGNIFY, 1, {{50, 71, DOT, 15}}, F | 1, {4, 71, 51, 15}},
    {"magnified 16x16", LARGE | MAGNIFY, 1, {{50, 70, DOT_FOURTH, 15}}, F | 1, {4, 86, 67, 15}},
    {"the lower number is in front", 0, 2, {{50, 70, SOLID, 8}, AT(50, 70)}, F | C | 2, {64, 70, 51, 8}},
    {"colour 0 hides nothing", 0, 2, {{50, 70, SOLID, 0}, AT(50, 70)}, F | C | 2, {64, 70, 51, 15}},
    {"two of colour 0 coincide", 0, 2, {{50, 70, SOLID, 0}, {50, 70, SOLID, 0}}, F | C | 2, {0}},
    /* Nothing is examined in these two, so the last scene's number stays. */
    {"text mode has no sprites", TEXT, 2, {AT(50, 70), AT(50, 70)}, F | 2, {0}},
    {"a blanked screen has no sprites", BLANKED, 2, {AT(50, 70), AT(50, 70)}, F | 2, {0}},
    {"four on a line all show", 0, 4, {AT(50, 0), AT(50, 10), AT(50, 20), AT(50, 30)}, F | 4, {256, 0, 51, 15}},
    {"unseen sprites use a place", 0, 5, {FOUR_BLANK(50), AT(50, 100)}, F | FIFTH | 4, {0}},
    {"a fifth shows on other lines", 0, 5, {FOUR_BLANK(50), AT(53, 100)}, F | FIFTH | 4, {24, 100, 59, 15}},
    {"the first fifth is reported", 0, 6, {FOUR_BLANK(50), AT(55, 9), AT(44, 99)}, F | FIFTH | 5, {88, 99, 45, 15}},
    {"an empty list", 0, 0, {{0}}, F, {0}},
    {"one shared pixel", 0, 2, {AT(50, 70), AT(57, 77)}, F | C | 2, {127, 70, 51, 15}},
    {"edge to edge", 0, 2, {AT(50, 70), AT(50, 78)}, F | 2, {128, 70, 51, 15}},
    {"boxes overlap and bits do not", 0, 2, {{50, 70, EVEN, 15}, {50, 70, ODD, 15}}, F | 2, {64, 70, 51, 15}},
    {"a fifth does not coincide", 0, 5, {FOUR_BLANK(50), AT(50, 20)}, F | FIFTH | 4, {0}},
    {"both fit on other lines", 0, 6, {FOUR_BLANK(50), AT(53, 99), AT(53, 99)}, F | FIFTH | C | 4, {24, 99, 59, 15}},
    {"past the terminator", 0, 3, {AT(50, 70), AT(END, 0), AT(50, 70)}, F | 1, {64, 70, 51, 15}},
    {"overlap in column 0", 0, 2, {AT(50, 0), {50, 25, SOLID, EARLY | 15}}, F | C | 2, {64, 0, 51, 15}},
    {"overlap in column 255", 0, 2, {AT(50, 248), AT(50, 255)}, F | C | 2, {64, 248, 51, 15}},
    {"overlap left of column 0", 0, 2, {{50, 24, SOLID, EARLY | 15}, {50, 28, SOLID, EARLY | 15}}, F | 2,
     {32, 0, 51, 15}},
    {"overlap right of column 255", LARGE, 2, {AT(50, 250), {50, 250, DOT_THIRD, 15}}, F | 2, {96, 250, 51, 15}},
    {"overlap on line 192", 0, 2, {AT(191, 70), AT(191, 70)}, F | C | 2, {0}},
    {"a fifth on line 192", 0, 5, {FOUR_BLANK(191), AT(191, 100)}, F | FIFTH | 4, {0}},
    {"pairs at Y=192, 193 and 200", 0, 6, {AT(192, 9), AT(192, 9), AT(193, 9), AT(193, 9), AT(200, 9), AT(200, 9)},
     F | 6, {0}},
    {"pairs at Y=209, 224 and 240", 0, 6, {AT(209, 9), AT(209, 9), AT(224, 9), AT(224, 9), AT(240, 9), AT(240, 9)},
     F | 6, {0}},
    {"pairs at Y=246 and 247", 0, 4, {AT(246, 9), AT(246, 9), AT(247, 9), AT(247, 9)}, F | 4, {0}},
    {"a 32-high pair at Y=224", LARGE | MAGNIFY, 2, {AT(224, 70), AT(224, 70)}, F | C | 2, {32, 70, 0, 15}},
    {"with no terminator the number is 31", 0, 32, {AT(50, 70), AT(209, 0), AT(209, 0), AT(209, 0), AT(209, 0),
     AT(209, 0), AT(209, 0)}, F | 31, {64, 70, 51, 15}},
};
/* clang-format on */

enum { CASE_COUNT = G_N_ELEMENTS(cases) };

static Scene scene_of(const Case *source)
{
    Scene scene = {{0x00, 0xE0 ^ source->mode, 0x06, 0x80, 0x00, 0x36, 0x07, BACKDROP}, {0x00, 0x5B}, {{0}}};
    memset(scene.sprites, 209, sizeof scene.sprites);
    memcpy(scene.sprites, source->sprites, sizeof source->sprites);
    if (source->count < 32)
        scene.sprites[source->count][0] = END;
    return scene;
}

static GBytes *probe_rom(const Scene *scenes, int count, const uint8_t *vram)
{
    g_autofree char *path = test_source_path("tests/conformance/msx/scene_probe.asm");
    g_autoptr(GBytes) code = test_pasmo_file(path);
    uint8_t *rom = g_malloc0(ROM_SIZE);
    memcpy(rom, g_bytes_get_data(code, NULL), g_bytes_get_size(code));
    /* The last scene is repeated, so that the frame after it is a sane one too. */
    for (int i = 0; i <= count; i++)
        memcpy(rom + g_bytes_get_size(code) + i * sizeof(Scene), &scenes[MIN(i, count - 1)], sizeof(Scene));
    memcpy(rom + ROM_SIZE - VRAM_SIZE, vram, VRAM_SIZE);
    test_write_bytes("probe.rom", rom, ROM_SIZE);
    return g_bytes_new_take(rom, ROM_SIZE);
}

static GBytes *cases_rom(void)
{
    uint8_t vram[VRAM_SIZE] = {0};
    uint8_t *patterns = vram + 0x3800;
    memset(patterns, 0xFF, 32);
    for (int quarter = 0; quarter < 4; quarter++)
        patterns[(DOT + quarter * 4 + quarter) * 8] = 0x80;
    memset(patterns + EVEN * 8, 0xAA, 8);
    memset(patterns + ODD * 8, 0x55, 8);
    Scene scenes[CASE_COUNT];
    for (int i = 0; i < CASE_COUNT; i++)
        scenes[i] = scene_of(&cases[i]);
    return probe_rom(scenes, CASE_COUNT, vram);
}

/* Runs to the end of the frame that shows this scene. */
static HkMachineFrame show(HkMachine *msx, int scene)
{
    for (int frame = 0; msx->ops->peek(msx, RESULTS) != scene + 1; frame++) {
        cr_assert_lt(frame, 20, "the probe never reached scene %d", scene);
        test_run_frames(msx, 1, "");
    }
    return msx->ops->frame(msx);
}

static void check_drawn(const Case *source, HkMachineFrame frame)
{
    int count = 0, first = 0;
    for (int i = 0; i < HK_PICTURE_WIDTH * frame.height; i++) {
        if (frame.pixels[i] != BACKDROP && count++ == 0)
            first = i;
    }
    cr_expect(count == source->drawn.count && first == source->drawn.y * HK_PICTURE_WIDTH + source->drawn.x &&
                  (!count || frame.pixels[first] == source->drawn.colour),
              "%s: %d pixels, the first at (%d,%d) in colour %d", source->name, count, first % HK_PICTURE_WIDTH,
              first / HK_PICTURE_WIDTH, frame.pixels[first]);
    cr_expect_eq(frame.hardware_hit, (source->status & C) != 0, "%s", source->name);
    cr_expect_eq(frame.sprite_overflow, (source->status & FIFTH) != 0, "%s", source->name);
}

Test(msx_scenes, sprites_follow_the_rules_at_both_rates)
{
    g_autoptr(GBytes) rom = cases_rom();
    for (int hertz = 50; hertz <= 60; hertz += 10) {
        g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_NO_BIOS, hertz);
        for (int i = 0; i < CASE_COUNT; i++)
            check_drawn(&cases[i], show(msx, i));
        test_run_frames(msx, 1, "");
        for (int i = 0; i < CASE_COUNT; i++) {
            uint8_t status = msx->ops->peek(msx, RESULTS + 1 + i);
            cr_expect_eq(status, cases[i].status, "%s: status $%02X, not $%02X", cases[i].name, status,
                         cases[i].status);
        }
    }
}

static void compare_with_openmsx(GBytes *rom, int count, int hertz)
{
    g_autofree char *script = g_strdup_printf("for {set i 0} {$i < %d} {incr i} {\n"
                                              "    while {[peek %d] != $i + 1} {wait 1}\n"
                                              "    shot scene$i\n"
                                              "}\n"
                                              "wait 1; print %d %d",
                                              count, RESULTS, RESULTS + 1, count);
    g_autofree char *theirs = openmsx_run((OpenMsx){.rom = "probe.rom", .hertz = hertz, .pictures = true}, script);
    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_CBIOS, hertz);
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("scene%d", i);
        openmsx_assert_picture(name, show(msx, i).pixels);
    }
    test_run_frames(msx, 1, "");
    test_assert_memory(msx, RESULTS + 1, g_strchomp(theirs));
}

Test(msx_scenes, openmsx_draws_and_flags_every_sprite_case_alike)
{
    g_autoptr(GBytes) rom = cases_rom();
    compare_with_openmsx(rom, CASE_COUNT, 60);
    compare_with_openmsx(rom, CASE_COUNT, 50);
}

Test(msx_scenes, openmsx_draws_random_memory_alike_in_every_mode)
{
    /* Registers 0 and 1: Graphics I and II, multicolour and text, and then the undocumented mixtures. */
    static const uint8_t modes[][2] = {{0, 0x00}, {2, 0x00}, {0, 0x08}, {0, 0x10}, {2, 0x00}, {2, 0x08}, {2, 0x10}};
    g_autoptr(GRand) random = g_rand_new_with_seed(9918);
    uint8_t vram[VRAM_SIZE];
    Scene scenes[MOST_SCENES];
    for (size_t i = 0; i < sizeof vram; i++)
        vram[i] = g_rand_int(random);
    for (size_t i = 0; i < sizeof scenes; i++)
        ((uint8_t *)scenes)[i] = g_rand_int(random);
    for (int i = 0; i < MOST_SCENES; i++) {
        uint8_t *registers = scenes[i].registers;
        const uint8_t *mode = modes[i % G_N_ELEMENTS(modes)];
        registers[0] = mode[0];
        registers[1] = 0xE0 | mode[1] | (registers[1] & (LARGE | MAGNIFY));
        unsigned table = (registers[5] & 0x7F) * 0x80;
        scenes[i].address[0] = table;
        scenes[i].address[1] = 0x40 | table >> 8;
    }
    g_autoptr(GBytes) rom = probe_rom(scenes, MOST_SCENES, vram);
    compare_with_openmsx(rom, MOST_SCENES, 60);
}
