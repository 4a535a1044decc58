/* The reference for maps, sliding, sweeping and masks, against oracles that look at one pixel at a time. */
#include "editor/proof/random.h"
#include "tests/support/support.h"

#include <hitkit/mask.h>
#include <hitkit/tiles.h>

#include <math.h>

TestSuite(motion, .timeout = 120);

/* A small field brings its edges into most cases. */
enum { CASES = 20000, LAST = 47, COLUMNS = 5, ROWS = 4, SOLIDS = 3, LARGEST = 18 };

static uint32_t seed = HK_DEFAULT_SEED;

static int between(int least, int most)
{
    return least + hk_random_below(&seed, most - least + 1);
}

static HkBody random_body(void)
{
    HkBody body = {.last = LAST};
    int *const members[] = {&body.box.x, &body.box.y, &body.box.w, &body.box.h, &body.x, &body.y};
    static const int ranges[][2] = {{-12, 12}, {-12, 12}, {0, LARGEST}, {1, LARGEST}, {0, LAST}, {0, LAST}};
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        *members[i] = between(ranges[i][0], ranges[i][1]);
    return body;
}

static HkStep random_step(void)
{
    int most = between(0, 1) ? 4 : 40;
    int dx = between(-most, most);
    return (HkStep){dx, between(-most, most)};
}

static bool has_pixel(HkBody body, int x, int y)
{
    x -= body.x + body.box.x;
    y -= body.y + body.box.y;
    return x >= 0 && x < body.box.w && y >= 0 && y < body.box.h;
}

#define FOR_EACH_PIXEL(body)                                                                                           \
    for (int y = (body).y + (body).box.y; y < (body).y + (body).box.y + (body).box.h; y++)                             \
        for (int x = (body).x + (body).box.x; x < (body).x + (body).box.x + (body).box.w; x++)

static bool exists(int x, int y)
{
    return x >= 0 && x <= LAST && y >= 0 && y <= LAST;
}

static bool share_a_pixel(HkBody a, HkBody b)
{
    FOR_EACH_PIXEL (a)
        if (exists(x, y) && has_pixel(b, x, y))
            return true;
    return false;
}

static HkRect rect_of(HkBody body)
{
    return hk_place(body.box, body.x, body.y, body.last);
}

typedef bool Blocks(const void *world, HkBody before, HkBody after);

/* Walks a pixel at a time, across and then down or up. */
static unsigned walk(HkBody *body, HkStep step, Blocks *blocks, const void *world)
{
    const struct {
        int count, dx, dy;
        unsigned side;
    } legs[] = {{-step.dx, -1, 0, HK_TOUCH_LEFT},
                {step.dx, 1, 0, HK_TOUCH_RIGHT},
                {-step.dy, 0, -1, HK_TOUCH_TOP},
                {step.dy, 0, 1, HK_TOUCH_BOTTOM}};
    unsigned touched = 0;
    for (size_t leg = 0; body->box.w > 0 && leg < G_N_ELEMENTS(legs); leg++) {
        for (int i = 0; i < legs[leg].count; i++) {
            HkBody after = {body->box, body->x + legs[leg].dx, body->y + legs[leg].dy, LAST};
            unsigned stop = blocks(world, *body, after) ? legs[leg].side
                            : exists(after.x, after.y)  ? 0
                                                        : HK_TOUCH_LIMIT;
            touched |= stop;
            if (stop)
                break;
            *body = after;
        }
    }
    return touched;
}

typedef struct {
    HkTiles tiles;
    uint8_t cells[COLUMNS * ROWS];
    HkTileShape shapes[HK_TILE_COUNT];
    uint8_t floors;
} Level;

static void random_level(Level *level)
{
    static const uint8_t flags[] = {
        0, 0, 0, 0, 0x10, 0x84, HK_TILE_SOLID, HK_TILE_ONE_WAY, HK_TILE_SOLID, HK_TILE_ONE_WAY | 8};
    enum { FIRST_SHAPED = 8 };
    for (size_t i = 0; i < sizeof level->cells; i++)
        level->cells[i] = (uint8_t)between(0, sizeof flags - 1);
    level->tiles = (HkTiles){8 << between(0, 1), COLUMNS, ROWS, level->cells, flags, .outside = 0};
    level->tiles.outside = flags[between(3, sizeof flags - 1)];
    level->tiles.origin_x = between(-3, 3);
    level->tiles.origin_y = between(0, 9);
    level->tiles.shapes = memset(level->shapes, 0, sizeof level->shapes);
    for (size_t tile = FIRST_SHAPED; tile < sizeof flags; tile++) {
        for (int x = 0; x < level->tiles.cell; x++) {
            int top = between(0, 2) ? level->tiles.cell : between(0, level->tiles.cell - 1);
            level->shapes[tile].top[x] = (uint8_t)top;
            level->shapes[tile].bottom[x] = (uint8_t)between(MIN(top + 1, level->tiles.cell), level->tiles.cell);
        }
    }
    level->floors = between(0, 3) ? HK_TILE_FLOORS : HK_TILE_SOLID;
}

static uint8_t flags_of_pixel(const HkTiles *tiles, int x, int y)
{
    x -= tiles->origin_x;
    y -= tiles->origin_y;
    if (x < 0 || y < 0 || x >= COLUMNS * tiles->cell || y >= ROWS * tiles->cell)
        return tiles->outside;
    int tile = tiles->cells[y / tiles->cell * COLUMNS + x / tiles->cell];
    const HkTileShape *shape = &tiles->shapes[tile];
    x %= tiles->cell;
    y %= tiles->cell;
    return !shape->bottom[0] || (y >= shape->top[x] && y < shape->bottom[x]) ? tiles->tile_flags[tile] : 0;
}

/* A one-way pixel stops a falling box if it is the top of its column of its cell. */
static bool map_blocks(const void *world, HkBody before, HkBody after)
{
    const Level *level = world;
    FOR_EACH_PIXEL (after) {
        uint8_t flags = flags_of_pixel(&level->tiles, x, y);
        bool top = (y - level->tiles.origin_y) % level->tiles.cell == 0 || !flags_of_pixel(&level->tiles, x, y - 1);
        if (flags & HK_TILE_SOLID || (flags & level->floors && top && after.y > before.y && !has_pixel(before, x, y)))
            return true;
    }
    return false;
}

static void assert_same_move(int number, HkBody got, unsigned got_touched, HkBody due, unsigned due_touched)
{
    if (got.x != due.x || got.y != due.y || got_touched != due_touched)
        cr_assert_fail("case %d: (%d, %d) touching %u, not (%d, %d) touching %u", number, got.x, got.y, got_touched,
                       due.x, due.y, due_touched);
}

Test(motion, a_move_on_a_map_ends_where_a_walk_by_pixels_does)
{
    unsigned seen = 0;
    for (int i = 0; i < CASES; i++) {
        Level level;
        random_level(&level);
        HkBody got = random_body(), due = got;
        HkStep step = random_step();
        if (map_blocks(&level, got, got))
            continue;
        unsigned touched = hk_tiles_move(&level.tiles, &got, step, level.floors);
        unsigned due_touched = walk(&due, step, map_blocks, &level);
        assert_same_move(i, got, touched, due, due_touched);
        seen |= touched;
    }
    cr_assert_eq(seen, 31, "the cases must end in every way");
}

Test(motion, the_flags_under_a_box_are_those_of_its_pixels)
{
    int wrong = 0;
    for (int i = 0; i < CASES; i++) {
        Level level;
        random_level(&level);
        HkBody body = random_body();
        uint8_t due = 0;
        FOR_EACH_PIXEL (body) {
            due |= flags_of_pixel(&level.tiles, x, y);
            wrong += hk_tiles_at(&level.tiles, x, y) != flags_of_pixel(&level.tiles, x, y);
        }
        wrong += hk_tiles_under(&level.tiles, body) != due;
    }
    cr_assert_eq(wrong, 0);
}

static bool solids_block(const void *world, G_GNUC_UNUSED HkBody before, HkBody after)
{
    const HkRect *solids = world;
    FOR_EACH_PIXEL (after)
        for (int i = 0; i < SOLIDS; i++)
            if (hk_rect_has_point(solids[i], x, y))
                return true;
    return false;
}

Test(motion, a_slide_ends_where_a_walk_by_pixels_does)
{
    unsigned seen = 0;
    for (int i = 0; i < CASES; i++) {
        HkRect rects[SOLIDS];
        for (int k = 0; k < SOLIDS; k++)
            rects[k] = rect_of(random_body());
        HkBody got = random_body(), due = got;
        HkStep step = random_step();
        if (solids_block(rects, got, got))
            continue;
        unsigned touched = hk_slide(&got, step, rects, SOLIDS);
        unsigned due_touched = walk(&due, step, solids_block, rects);
        assert_same_move(i, got, touched, due, due_touched);
        seen |= touched;
    }
    cr_assert_eq(seen, 31, "the cases must end in every way");
}

static bool sweep_by_pixels(HkBody body, HkStep step, HkBody target, HkStep *contact)
{
    int length = MAX(MAX(ABS(step.dx), ABS(step.dy)), 1);
    for (int i = 0; i <= length; i++) {
        HkStep part = {(int)lround((double)(step.dx * i) / length), (int)lround((double)(step.dy * i) / length)};
        if (share_a_pixel((HkBody){body.box, body.x + part.dx, body.y + part.dy, LAST}, target)) {
            *contact = part;
            return true;
        }
    }
    return false;
}

Test(motion, a_sweep_finds_the_first_shared_pixel_on_the_rounded_line)
{
    int hits = 0, wrong = 0;
    for (int i = 0; i < CASES; i++) {
        HkBody body = random_body(), target = random_body();
        HkStep step = random_step(), got = {0}, due = {0};
        bool hit = sweep_by_pixels(body, step, target, &due);
        wrong += hk_sweep(body, step, rect_of(target), &got) != hit || got.dx != due.dx || got.dy != due.dy;
        hits += hit;
    }
    cr_assert_eq(wrong, 0);
    cr_assert_gt(hits, CASES / 50);
}

Test(motion, a_point_is_in_a_box_when_it_is_one_of_its_pixels_in_the_field)
{
    int wrong = 0;
    for (int i = 0; i < CASES / 100; i++) {
        HkBody body = random_body();
        for (int y = -LARGEST; y <= LAST + LARGEST; y++)
            for (int x = -LARGEST; x <= LAST + LARGEST; x++)
                wrong += hk_rect_has_point(rect_of(body), x, y) != (exists(x, y) && has_pixel(body, x, y));
    }
    cr_assert_eq(wrong, 0);
}

Test(motion, masks_hit_when_both_paint_one_pixel_of_the_field)
{
    int hits = 0, wrong = 0;
    for (int i = 0; i < CASES; i++) {
        uint8_t painted[LAST + 1][LAST + 1] = {0}, masks[2][3 * LARGEST] = {0};
        HkBody bodies[] = {random_body(), random_body()};
        bool due = false;
        for (int k = 0; k < 2; k++) {
            HkBody body = bodies[k];
            FOR_EACH_PIXEL (body)
                if (between(0, 3) == 0) {
                    hk_mask_set(masks[k], body.box, x - body.x - body.box.x, y - body.y - body.box.y);
                    due |= exists(x, y) && ++painted[y][x] == 2;
                }
        }
        wrong += hk_masks_hit(bodies[0], masks[0], bodies[1], masks[1]) != due;
        hits += due;
    }
    cr_assert_eq(wrong, 0);
    cr_assert_gt(hits, CASES / 100);
}

Test(motion, a_mask_is_upright_strips_with_the_left_pixel_in_bit_7)
{
    HkBox box = {0, 0, 9, 2};
    uint8_t mask[4] = {0};
    cr_assert_eq(hk_mask_size(box), sizeof mask);
    hk_mask_set(mask, box, 1, 0);
    hk_mask_set(mask, box, 8, 1);
    cr_assert_arr_eq(mask, ((uint8_t[]){0x40, 0, 0, 0x80}), sizeof mask);
}
