/* What art costs in hardware sprites and patterns. Each cut is drawn again here from the chip's bytes. */
#include "sdk/export/graphics.h"
#include "tests/unit/import/again.h"

IMPORT_SUITE(cost);

/* The chip's colour that the first piece with a pixel there shows, or -1. */
static int shown(const HkGraphics *graphics, const GArray *pieces, int x, int y)
{
    bool nes = graphics->target->id == HK_TARGET_NES;
    for (guint i = 0; i < pieces->len; i++) {
        HkPiece piece = g_array_index(pieces, HkPiece, i);
        int u = x - piece.x, v = y - piece.y;
        if (u < 0 || v < 0 || u >= graphics->width || v >= graphics->height)
            continue;
        u = nes && piece.attributes & 0x40 ? 7 - u : u;
        v = nes && piece.attributes & 0x80 ? graphics->height - 1 - v : v;
        const uint8_t *row = graphics->patterns->data +
                             (nes ? (piece.pattern + v / 8) * 16 + v % 8 : piece.pattern * 8 + u / 8 * 16 + v);
        int value = (row[0] >> (7 - u % 8) & 1) | (nes ? (row[8] >> (7 - u) & 1) << 1 : 0);
        if (value)
            return nes ? graphics->plan.palettes.colours[piece.attributes & 3][value - 1] : piece.attributes;
    }
    return -1;
}

static GArray *cut_exactly(HkGraphics *graphics, const HkSprite *sprite, guint number)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    const HkFrameView *view = &g_array_index(views, HkFrameView, number);
    GArray *pieces = fixture_keep(hk_graphics_cut(graphics, view, NULL), (GDestroyNotify)g_array_unref);
    int wrong = 0;
    for (int y = -16; y < sprite->height + 16; y++) {
        for (int x = -16; x < sprite->width + 16; x++) {
            int digit = hk_view_pixel(view, x, y);
            wrong += shown(graphics, pieces, x - view->origin_x, y - view->origin_y) !=
                     (digit ? sprite->palette[graphics->target->id][digit] : -1);
        }
    }
    cr_assert_eq(wrong, 0, "%s, frame %u: %d pixels are wrong", sprite->name, number, wrong);
    return pieces;
}

static HkGraphics *cut_all(const HkProject *project, HkTargetId target)
{
    HkGraphics *graphics = hk_graphics_new(project, &project->export_options, target);
    hk_graphics_cut_all(graphics, project);
    return fixture_keep(graphics, (GDestroyNotify)hk_graphics_free);
}

static HkProject *new_project(int width, int height)
{
    HkProject *project = fixture_keep(hk_project_new(), (GDestroyNotify)hk_project_free);
    hk_sprite_add_pose(hk_project_add_sprite(project, "s", width, height), NULL, HK_DIRECTION_RIGHT);
    return project;
}

static void fill(const HkSprite *sprite, HkFrame *frame, HkBox box, int digit)
{
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    uint8_t *pixels = frame->pixels ? g_memdup2(g_bytes_get_data(frame->pixels, NULL), size) : g_malloc0(size);
    for (int y = box.y; y < MIN(box.y + box.h, sprite->height); y++)
        memset(pixels + y * sprite->width + box.x, digit, (size_t)MIN(box.w, sprite->width - box.x));
    g_bytes_unref(frame->pixels);
    frame->pixels = g_bytes_new_take(pixels, size);
}

/* A sprite for each cell of the grid and each set of three digits, or each digit, that is in it. */
static int grid_cost(const HkGraphics *graphics, const HkSprite *sprite, const HkFrame *frame)
{
    const uint8_t *pixels = g_bytes_get_data(frame->pixels, NULL);
    bool used[8][8][HK_PALETTE_SIZE] = {0};
    int count = 0;
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        bool *cell = used[i / sprite->width / graphics->height][i % sprite->width / graphics->width];
        int layer = graphics->target->id == HK_TARGET_NES ? (pixels[i] + 2) / 3 : pixels[i];
        count += layer && !cell[layer];
        cell[layer] = true;
    }
    return count;
}

Test(cost, any_art_is_drawn_exactly_and_by_no_more_sprites_than_a_grid_takes)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 400; round++) {
        HkProject *project = new_project(g_rand_int_range(random, 1, 41), g_rand_int_range(random, 1, 41));
        HkSprite *sprite = fixture_sprite(project, 0);
        HkTargetId target = round % 2 ? HK_TARGET_NES : HK_TARGET_MSX;
        project->export_options.sprite_size[target] = round % 4 < 2 ? HK_SPRITE_SIZE_SMALL : HK_SPRITE_SIZE_LARGE;
        sprite->origin_x = g_rand_int_range(random, 0, 9);
        sprite->flip_origin = round % 3;
        HkPose *pose = sprite->poses->pdata[0];
        pose->direction = round % 5 ? HK_DIRECTION_RIGHT : HK_DIRECTION_UP;
        hk_sprite_add_pose(sprite, NULL, hk_direction_opposite(pose->direction))->mirrored = true;
        for (int i = 0; i < 2; i++) {
            HkFrame *frame = hk_pose_add_frame(pose);
            for (int blobs = g_rand_int_range(random, 1, 7); blobs > 0; blobs--)
                fill(sprite, frame,
                     (HkBox){g_rand_int_range(random, 0, sprite->width), g_rand_int_range(random, 0, sprite->height),
                             g_rand_int_range(random, 1, 14), g_rand_int_range(random, 1, 14)},
                     g_rand_int_range(random, 1, 2 + round % 12));
        }
        HkGraphics *graphics = cut_all(project, target);
        for (guint i = 0; i < 4; i++) {
            int count = (int)cut_exactly(graphics, sprite, i)->len;
            cr_assert(i >= 2 || count <= grid_cost(graphics, sprite, pose->frames->pdata[i]), "round %d", round);
        }
        fixture_clear();
    }
}

Test(cost, art_off_the_grid_takes_the_sprites_that_its_size_needs)
{
    HkProject *project = new_project(32, 32);
    HkSprite *sprite = fixture_sprite(project, 0);
    HkPose *pose = sprite->poses->pdata[0];
    fill(sprite, hk_pose_add_frame(pose), (HkBox){5, 3, 16, 16}, 1);
    HkFrame *leaning = hk_pose_add_frame(pose), *stepped = hk_pose_add_frame(pose);
    for (int i = 0; i < 3; i++) {
        fill(sprite, leaning, (HkBox){1 + 3 * i, 2 + 8 * i, 8, 8}, 1);
        fill(sprite, stepped, (HkBox){2 + 8 * i, 1 + 3 * i, 8, 8}, 1);
    }
    HkGraphics *graphics = cut_all(project, HK_TARGET_NES);
    for (guint i = 0; i < 3; i++)
        cr_assert_eq(cut_exactly(graphics, sprite, i)->len, i ? 3 : 4);
    cr_assert_eq(graphics->patterns->len, 16, "one full tile");
    cr_assert_eq(cut_exactly(cut_all(project, HK_TARGET_MSX), sprite, 0)->len, 1);
}

Test(cost, art_that_fits_only_because_its_tiles_repeat_is_still_cut_on_the_grid)
{
    /* Any of 20 left halves beside any of 20 right halves: 40 tiles on the grid, and 400 as one sprite each. */
    HkProject *project = new_project(16, 8);
    HkSprite *sprite = fixture_sprite(project, 0);
    for (int i = 0; i < 400; i++) {
        HkFrame *frame = hk_pose_add_frame(sprite->poses->pdata[0]);
        fill(sprite, frame, (HkBox){4, 0, 4, 8}, 1);
        fill(sprite, frame, (HkBox){8, 0, 4, 8}, 2);
        fill(sprite, frame, (HkBox){4 + i % 20 / 4 % 4, i % 20 % 4, 1, 1 + i % 20 / 16}, 3);
        fill(sprite, frame, (HkBox){8 + i / 20 / 4 % 4, i / 20 % 4, 1, 1 + i / 20 / 16}, 3);
    }
    HkGraphics *graphics = cut_all(project, HK_TARGET_NES);
    cr_assert_eq(graphics->patterns->len, 40 * 16);
    cr_assert_eq(cut_exactly(graphics, sprite, 399)->len, 2);
}

Test(cost, tiles_that_come_again_at_other_places_are_found_when_patterns_are_scarce)
{
    enum { TILES = 20 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    HkProject *project = new_project(23, 23);
    HkSprite *sprite = fixture_sprite(project, 0);
    uint8_t tiles[TILES][64];
    for (int i = 0; i < TILES * 64; i++)
        tiles[i / 64][i % 64] = (uint8_t)g_rand_int_range(random, 1, 4);
    for (int i = 0; i < TILES + 100; i++) {
        uint8_t pixels[23][23] = {0};
        int hole = 1 + i % 7, pinwheel[][2] = {{0, hole}, {8, 0}, {8 + hole, 8}, {hole, 8 + hole}};
        for (int part = 0; part < (i < TILES ? 1 : 4); part++) {
            const uint8_t *tile = tiles[i < TILES ? i : g_rand_int_range(random, 0, TILES)];
            for (int y = 0; y < 8; y++)
                memcpy(&pixels[pinwheel[part][1] + y][pinwheel[part][0]], tile + 8 * y, 8);
        }
        hk_pose_add_frame(sprite->poses->pdata[0])->pixels = g_bytes_new(pixels, sizeof pixels);
    }
    HkGraphics *graphics = cut_all(project, HK_TARGET_NES);
    cr_assert_eq(graphics->patterns->len, TILES * 16, "%u", graphics->patterns->len);
    for (guint i = TILES; i < TILES + 100; i++)
        cr_assert_eq(cut_exactly(graphics, sprite, i)->len, 4);
}

Test(cost, three_colours_take_one_palette_and_a_colour_can_be_in_all_four)
{
    HkProject *project = new_project(8, 8);
    HkSprite *sprite = fixture_sprite(project, 0);
    memcpy(sprite->palette[HK_TARGET_NES] + 1, (uint8_t[]){0x0F, 1, 2, 3, 4, 5, 6, 7, 8}, 9);
    for (int i = 0; i < 4; i++) {
        HkFrame *frame = hk_pose_add_frame(sprite->poses->pdata[0]);
        fill(sprite, frame, (HkBox){0, 0, 8, 8}, 1);
        fill(sprite, frame, (HkBox){1, 1, 3, 3}, 9 - i);
        fill(sprite, frame, (HkBox){4, 4, 3, 3}, 5 - i);
        HkGraphics *graphics = cut_all(project, HK_TARGET_NES);
        for (guint j = 0; j <= (guint)i; j++)
            cr_assert_eq(cut_exactly(graphics, sprite, j)->len, 1);
        cr_assert(i == 3 || graphics->plan.palettes.colours[i + 1][0] == HK_UNSET);
    }
}

Test(cost, sprites_with_the_same_colours_in_other_places_share_a_palette_when_they_must)
{
    static const uint8_t colours[][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {3, 1, 2}, {10, 11, 12}};
    g_autoptr(HkProject) project = hk_project_new();
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        HkSprite *sprite = hk_project_add_sprite(project, (char[]){(char)('a' + i), 0}, 3, 1);
        hk_pose_add_frame(hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE))->pixels = g_bytes_new("\1\2\3", 3);
        memcpy(sprite->palette[HK_TARGET_NES] + 1, colours[i], 3);
    }
    HkGraphics *graphics = cut_all(project, HK_TARGET_NES);
    for (guint i = 0; i < project->sprites->len; i++)
        cut_exactly(graphics, fixture_sprite(project, i), 0);
    cr_assert_eq(graphics->warnings->len, 0);

    HkSprite *fifth = hk_project_add_sprite(project, "fifth", 3, 1);
    hk_pose_add_frame(hk_sprite_add_pose(fifth, NULL, HK_DIRECTION_NONE))->pixels = g_bytes_new("\1\5\11", 3);
    graphics = cut_all(project, HK_TARGET_NES);
    cr_assert_eq(
        hk_graphics_advise(graphics, &(HkFrameView){fifth, fifth->poses->pdata[0], .frame = fixture_frame(fifth, 0)})
            .hardware_sprites,
        1);
    test_assert_contains(fixture_warnings(graphics->warnings),
                         "fifth: the NES has 4 sprite palettes and all are taken");
}

/* Tile 0 is a wedge of value 1 and tile 1 a block of value 2. Entries are y, tile, attributes, x. */
static HkImport *session(const char *entries, int tall)
{
    g_autofree char *text = g_strdup_printf(
        "NSTssTXT\nBtnSprite8x16=%d\nVarSpriteGridX=64\nVarSpriteGridY=64\nPalette=21010203210405062107080921111213\n"
        "CHRMain=80c0e0f0f8fcfeff00[10]ff[8]00[fe0]\nMetaSprites=%sff[%zx]\n",
        tall, entries, 0x10000 - strlen(entries) / 2);
    return fixture_import("s.nss", fixture_text(text), "--bank 0");
}

#define OVERLAPPING                                                                                                    \
    "43004245"                                                                                                         \
    "40010140"                                                                                                         \
    "4901013d"

static void assert_pieces(const GArray *pieces, const HkPiece *expected, guint count)
{
    cr_assert_eq(pieces->len, count);
    cr_assert_arr_eq(pieces->data, expected, count * sizeof *expected);
}

Test(cost, metasprites_keep_their_authors_tiles_places_order_and_palettes)
{
    const HkProject *project = again_merge(NULL, session(OVERLAPPING, 0));
    HkGraphics *graphics = cut_all(project, HK_TARGET_NES);
    assert_pieces(cut_exactly(graphics, fixture_sprite(project, 0), 0),
                  (HkPiece[]){{5, 3, 0, 0x42}, {0, 0, 1, 1}, {-3, 9, 1, 1}}, 3);
    cr_assert_eq(graphics->patterns->len, 32, "the block is whole where the wedge hides it");
    cr_assert_arr_eq(graphics->patterns->data, "\x80\xc0\xe0\xf0\xf8\xfc\xfe\xff", 8);
    cr_assert_eq(fixture_sprite(project, 0)->palette[HK_TARGET_NES][0], 0x21);
    cut_exactly(cut_all(project, HK_TARGET_MSX), fixture_sprite(project, 0), 0);
}

Test(cost, metasprites_of_8x16_are_exported_so_or_in_halves)
{
    HkProject *project = again_merge(NULL, session("41008042", 1));
    assert_pieces(cut_exactly(cut_all(project, HK_TARGET_NES), fixture_sprite(project, 0), 0),
                  &(HkPiece){2, 1, 0, 0x80}, 1);
    project->export_options.sprite_size[HK_TARGET_NES] = HK_SPRITE_SIZE_SMALL;
    assert_pieces(cut_exactly(cut_all(project, HK_TARGET_NES), fixture_sprite(project, 0), 0),
                  (HkPiece[]){{2, 9, 0, 0x80}, {2, 1, 1, 0x80}}, 2);
}

Test(cost, a_metasprite_that_was_painted_on_is_still_drawn_exactly)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    HkProject *project = again_merge(NULL, session(OVERLAPPING, 0));
    HkSprite *sprite = fixture_sprite(project, 0);
    fill(sprite, fixture_frame(sprite, 0), (HkBox){3, 0, 1, 1}, 4);
    project = again_merge(project, session(OVERLAPPING "30000030", 0));
    sprite = fixture_sprite(project, 0);
    cr_assert_eq(hk_view_pixel(&(HkFrameView){sprite, .frame = fixture_frame(sprite, 0)}, 16, 16), 4);
    cr_assert_eq(cut_exactly(cut_all(project, HK_TARGET_NES), sprite, 0)->len, 4);
    for (int i = 0; i < 100; i++) {
        fill(sprite, fixture_frame(sprite, 0),
             (HkBox){g_rand_int_range(random, 0, sprite->width), g_rand_int_range(random, 0, sprite->height), 3, 2},
             g_rand_int_range(random, 0, 2) * g_rand_int_range(random, 1, 13));
        cut_exactly(cut_all(project, HK_TARGET_NES), sprite, 0);
    }
}

Test(cost, ping_pong_plays_both_ways)
{
    static const char *const cases[][2] = {{"pingpong", "1 | 2 | 3 | 4 | 3 | 2"},
                                           {"pingpong_reverse", "4 | 3 | 2 | 1 | 2 | 3"}};
    fixture_add_file("a.png", fixture_sheet("1234"));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new("{\"frames\": [");
        for (int x = 0; x < 4; x++)
            g_string_append_printf(text, "%s{\"frame\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}}", x ? "," : "", x);
        g_string_append_printf(
            text, "], \"meta\": {\"frameTags\": [{\"name\": \"t\", \"from\": 0, \"to\": 3, \"direction\": \"%s\"}]}}",
            cases[i][0]);
        const HkImport *import = fixture_import("a.json", fixture_text(text->str), NULL);
        cr_assert_str_eq(fixture_pixels(fixture_sprite(again_merge(NULL, import), 0)), cases[i][1]);
    }
}
