/* Whole pictures, against a pixel-by-pixel statement of the rules and against Nestopia. */
#include "tests/support/nes_cartridge.h"
#include "tests/support/nestopia.h"

#include <string.h>

TestSuite(nes_picture, .timeout = 120);

enum { WIDTH = 256, HEIGHT = 240, SETTLED = 6, SCENES = 24, TALL = 0x20 };

typedef struct {
    uint8_t y, tile, attributes, x;
} Sprite;

/* The cartridge's data, from $8000. The two name tables are side by side. */
typedef struct {
    uint8_t tables[2][1024];
    Sprite sprites[64];
    uint8_t palette[32];
    uint8_t control, mask, scroll_x, scroll_y;
    uint8_t rest_of_prg[0x8000 - 0x924];
    uint8_t patterns[8192];
} Scene;

static const char show_scene[] = "jsr wait_vblank\n jsr wait_vblank\n"
                                 "lda #$20\n sta $2006\n ldx #0\n stx $2006\n"
                                 ".repeat 8, page\n: lda $8000 + page * 256,x\n sta $2007\n inx\n bne :-\n.endrepeat\n"
                                 "lda #$3F\n sta $2006\n stx $2006\n"
                                 ": lda $8900,x\n sta $2007\n inx\n cpx #32\n bne :-\n"
                                 "jsr wait_vblank\n lda #$88\n sta $4014\n"
                                 "lda $8920\n sta $2000\n lda $8922\n sta $2005\n lda $8923\n sta $2005\n"
                                 "lda $8921\n sta $2001\n";

static GByteArray *scene_rom(const char *then)
{
    g_autofree char *code = g_strconcat(show_scene, then, NULL);
    return test_nes_rom((TestCartridge){.chr_kb = 8, .flags = 1, .code = code});
}

static Scene *scene_of(GByteArray *rom)
{
    return (Scene *)(rom->data + TEST_NES_HEADER);
}

static void randomise(Scene *scene, unsigned seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (size_t i = 0; i < offsetof(Scene, rest_of_prg); i++)
        ((uint8_t *)scene)[i] = g_rand_int(random);
    for (size_t i = 0; i < sizeof scene->patterns; i++) {
        uint32_t bits = g_rand_int(random);
        scene->patterns[i] = bits & bits >> 8;
    }
    for (int i = 0; i < 32; i++)
        scene->palette[i] = i >= 16 && i % 4 == 0 ? scene->palette[i - 16] : scene->palette[i] % 64;
    for (int i = 40; i < 64 && seed % 2; i++)
        scene->sprites[i].y = 100 + scene->sprites[i].y % 16;
    scene->control &= 0x3B;
    scene->mask = (scene->mask & (seed % 8 == 7 ? 0x07 : 0x06)) | (seed % 6 == 4 ? 0x08 : seed % 6 == 5 ? 0x10 : 0x18);
    scene->scroll_y %= HEIGHT;
}

static int tile_pixel(const Scene *scene, int table, int tile, int x, int y)
{
    const uint8_t *row = &scene->patterns[table * 4096 + tile * 16 + y];
    return (row[0] >> (7 - x) & 1) | (row[8] >> (7 - x) & 1) << 1;
}

/* A palette index, or 0 where it is clear. */
static int background_at(const Scene *scene, int x, int y)
{
    if (!(scene->mask & 0x08) || (x < 8 && !(scene->mask & 0x02)))
        return 0;
    x += scene->scroll_x + (scene->control & 1) * WIDTH;
    y = (y + scene->scroll_y) % HEIGHT;
    const uint8_t *table = scene->tables[x / WIDTH % 2];
    x %= WIDTH;
    int colour = tile_pixel(scene, scene->control >> 4 & 1, table[y / 8 * 32 + x / 8], x % 8, y % 8);
    int palette = table[960 + y / 32 * 8 + x / 32] >> (y / 16 % 2 * 4 + x / 16 % 2 * 2) & 3;
    return colour ? palette * 4 + colour : 0;
}

static int height_of(const Scene *scene)
{
    return scene->control & TALL ? 16 : 8;
}

static int sprite_pixel(const Scene *scene, const Sprite *sprite, int x, int y)
{
    x = sprite->attributes & 0x40 ? 7 - x : x;
    y = sprite->attributes & 0x80 ? height_of(scene) - 1 - y : y;
    if (scene->control & TALL)
        return tile_pixel(scene, sprite->tile & 1, (sprite->tile & 0xFE) + y / 8, x, y % 8);
    return tile_pixel(scene, scene->control >> 3 & 1, sprite->tile, x, y);
}

typedef struct {
    uint8_t pixels[HEIGHT][WIDTH];
    bool hit;
    int hit_x, hit_y;
    bool listed[64];
    uint32_t dropped[64];
} Expected;

static void expect_line(const Scene *scene, int y, Expected *expected)
{
    int shown[8], count = 0;
    for (int n = 0; n < 64 && (scene->mask & 0x10); n++) {
        int row = y - scene->sprites[n].y - 1;
        if (row < 0 || row >= height_of(scene))
            continue;
        expected->listed[n] = true;
        if (count < 8)
            shown[count++] = n;
        else
            expected->dropped[n] |= 1U << row;
    }
    for (int x = 0; x < WIDTH; x++) {
        int index = background_at(scene, x, y);
        for (int i = 0; i < count && (x >= 8 || (scene->mask & 0x04)); i++) {
            const Sprite *sprite = &scene->sprites[shown[i]];
            int column = x - sprite->x;
            int colour = column >= 0 && column < 8 ? sprite_pixel(scene, sprite, column, y - sprite->y - 1) : 0;
            if (!colour)
                continue;
            if (shown[i] == 0 && index && x != 255 && !expected->hit) {
                expected->hit = true;
                expected->hit_x = x;
                expected->hit_y = y;
            }
            if (!index || !(sprite->attributes & 0x20))
                index = 16 + sprite->attributes % 4 * 4 + colour;
            break;
        }
        expected->pixels[y][x] = scene->palette[index] & (scene->mask & 1 ? 0x30 : 0x3F);
    }
}

static Expected *expect(const Scene *scene)
{
    Expected *expected = g_new0(Expected, 1);
    for (int y = 0; y < HEIGHT; y++)
        expect_line(scene, y, expected);
    return expected;
}

static HkMachine *show(GByteArray *rom)
{
    HkMachine *nes = test_nes_new(rom->data, rom->len, 0);
    test_nes_run(nes, SETTLED, 0);
    return nes;
}

static void check_scenes(const char *then)
{
    g_autoptr(GByteArray) rom = scene_rom(then);
    int hits = 0;
    for (unsigned seed = 0; seed < SCENES; seed++) {
        randomise(scene_of(rom), seed);
        g_autofree Expected *expected = expect(scene_of(rom));
        g_autoptr(TestNes) nes = show(rom);
        HkMachineFrame frame = nes->ops->frame(nes);
        cr_assert(memcmp(frame.pixels, expected->pixels, sizeof expected->pixels) == 0, "scene %u", seed);
        cr_assert(frame.hardware_hit == expected->hit && frame.hit_x == expected->hit_x &&
                      frame.hit_y == expected->hit_y,
                  "scene %u", seed);
        hits += expected->hit;
    }
    cr_assert(hits > 0 && hits < SCENES);
}

Test(nes_picture, random_scenes_follow_the_rules)
{
    check_scenes("");
}

Test(nes_picture, a_program_that_keeps_the_ppu_up_to_date_sees_the_same)
{
    check_scenes(": lda $2004\n jmp :-");
}

Test(nes_picture, random_scenes_match_nestopia)
{
    test_need_nestopia();
    g_autoptr(GByteArray) rom = scene_rom("");
    g_autofree char *path = test_scratch_path("scene.nes");
    for (unsigned seed = 0; seed < 8; seed++) {
        randomise(scene_of(rom), seed);
        test_write_bytes("scene.nes", rom->data, rom->len);
        g_autoptr(Nestopia) nestopia = nestopia_open(path);
        cr_assert_not_null(nestopia);
        nestopia_run(nestopia, SETTLED);
        g_autoptr(TestNes) nes = show(rom);
        cr_assert(memcmp(nes->ops->frame(nes).pixels, nestopia_picture(nestopia), WIDTH * HEIGHT) == 0, "scene %u",
                  seed);
    }
}

static void check_listed(const Scene *scene, const HkHardwareSprite *listed, uint32_t dropped)
{
    const Sprite *sprite = &scene->sprites[listed->number];
    bool same = listed->x == sprite->x && listed->y == sprite->y + 1 && listed->w == 8 &&
                listed->h == height_of(scene) && listed->pattern == sprite->tile &&
                listed->colour == sprite->attributes % 4 && listed->flip_x == (sprite->attributes >> 6 & 1) &&
                listed->flip_y == sprite->attributes >> 7 && listed->dropped_rows == dropped;
    for (int y = 0; y < listed->h; y++)
        for (int x = 0; x < 32; x++)
            same &= (listed->opaque[y] >> (31 - x) & 1) == (x < 8 && sprite_pixel(scene, sprite, x, y));
    cr_assert(same, "sprite %d", listed->number);
}

Test(nes_picture, the_sprite_list_has_what_reached_a_line_and_the_rows_that_were_dropped)
{
    g_autoptr(GByteArray) rom = scene_rom("");
    uint32_t any_dropped = 0;
    for (unsigned seed = 0; seed < 8; seed++) {
        randomise(scene_of(rom), seed);
        g_autofree Expected *expected = expect(scene_of(rom));
        g_autoptr(TestNes) nes = show(rom);
        HkHardwareSprite list[HK_MAX_HARDWARE_SPRITES];
        int count = nes->ops->sprites(nes, list), next = 0;
        for (int n = 0; n < 64; n++) {
            if (!expected->listed[n])
                continue;
            cr_assert(next < count && list[next].number == n);
            check_listed(scene_of(rom), &list[next++], expected->dropped[n]);
            any_dropped |= expected->dropped[n];
        }
        cr_assert_eq(next, count);
    }
    cr_assert(any_dropped);
}

/* A solid background, and solid sprites that are all hidden. */
static Scene *plain_scene(GByteArray *rom)
{
    Scene *scene = scene_of(rom);
    memset(scene, 0, offsetof(Scene, rest_of_prg));
    memset(scene->sprites, 0xFF, sizeof scene->sprites);
    memset(scene->patterns, 0xFF, sizeof scene->patterns);
    scene->mask = 0x1E;
    return scene;
}

Test(nes_picture, sprite_0_never_hits_in_the_last_column_or_in_clipped_ones)
{
    static const struct {
        int x, y, mask, hit_x; /* -1 for no hit */
    } cases[] = {
        {254, 10, 0x1E, 254}, {255, 10, 0x1E, -1}, {0, 10, 0x1E, 0},  {0, 10, 0x1C, -1},
        {0, 10, 0x1A, -1},    {1, 10, 0x18, 8},    {9, 238, 0x1E, 9}, {9, 239, 0x1E, -1},
    };
    g_autoptr(GByteArray) rom = scene_rom("");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Scene *scene = plain_scene(rom);
        scene->sprites[0] = (Sprite){.x = cases[i].x, .y = cases[i].y};
        scene->mask = cases[i].mask;
        g_autoptr(TestNes) nes = show(rom);
        HkMachineFrame frame = nes->ops->frame(nes);
        cr_assert_eq(frame.hardware_hit ? frame.hit_x : -1, cases[i].hit_x, "case %zu", i);
        cr_assert_eq(test_nes_peek(nes, 0x2002) >> 6 & 1, cases[i].hit_x >= 0, "case %zu", i);
    }
}

Test(nes_picture, overflow_tests_the_wrong_byte_after_the_first_miss)
{
    static const struct {
        Sprite ninth, tenth;
        bool overflow;
    } cases[] = {
        {{255, 255, 255, 255}, {255, 255, 255, 255}, false},
        {{50, 255, 255, 255}, {255, 255, 255, 255}, true},
        {{255, 255, 255, 255}, {50, 255, 255, 255}, false}, /* a real ninth sprite is missed */
        {{255, 255, 255, 255}, {255, 50, 255, 255}, true},  /* a tile number is taken for a Y */
    };
    g_autoptr(GByteArray) rom = scene_rom("");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Scene *scene = plain_scene(rom);
        for (int n = 0; n < 8; n++)
            scene->sprites[n].y = 50;
        scene->sprites[8] = cases[i].ninth;
        scene->sprites[9] = cases[i].tenth;
        g_autoptr(TestNes) nes = show(rom);
        cr_assert_eq(nes->ops->frame(nes).sprite_overflow, cases[i].overflow, "case %zu", i);
        cr_assert_eq(test_nes_peek(nes, 0x2002) >> 5 & 1, cases[i].overflow, "case %zu", i);
    }
}

Test(nes_picture, a_scroll_written_at_the_sprite_0_hit_moves_the_lines_below_it)
{
    /* It counts 147 lines from the hit into vertical blank, since a loop that polls for the flag can miss it. */
    g_autoptr(GByteArray) rom = scene_rom("top: bit $2002\n lda #0\n sta $2005\n sta $2005\n"
                                          ": bit $2002\n bvs :-\n: bit $2002\n bvc :-\n"
                                          "lda #40\n sta $2005\n ldx #0\n ldy #13\n: dex\n bne :-\n dey\n bne :-\n"
                                          "jmp top");
    Scene *scene = scene_of(rom);
    randomise(scene, 0);
    scene->control = scene->scroll_x = scene->scroll_y = 0;
    scene->sprites[0] = (Sprite){.x = 100, .y = 99};
    g_autofree Expected *above = expect(scene);
    cr_assert(above->hit);
    g_autoptr(TestNes) nes = show(rom);
    scene->scroll_x = 40;
    g_autofree Expected *below = expect(scene);

    const uint8_t *pixels = nes->ops->frame(nes).pixels;
    for (int y = 0; y < HEIGHT; y++)
        cr_assert(memcmp(pixels + y * WIDTH, (y <= above->hit_y ? above : below)->pixels[y], WIDTH) == 0, "line %d", y);
}
