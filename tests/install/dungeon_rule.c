#include "tests/install/dungeon_rule.h"

#include "tests/support/support.h"

#include <hitkit/tiles.h>

enum { COLUMNS = 16, ROWS = 12, CELL = 16, BAR = 32, ACTORS = 4, LONGEST = 9 };

typedef struct {
    int at[2]; /* in sixteenths */
    int type, health;
} Actor;

/* Left, top, right and bottom. */
typedef struct {
    int edges[4];
} Box;

static Box box_of(const Actor *actor)
{
    int x = actor->at[0] / 16, y = actor->at[1] / 16;
    return actor->type % 128 == 1 ? (Box){{x + 1, y + 1, x + 6, y + 6}} : (Box){{x + 3, y + 1, x + 12, y + 14}};
}

static bool is_in_wall(const uint8_t *room, Box box)
{
    for (int y = box.edges[1] - BAR; y <= box.edges[3] - BAR; y++) {
        for (int x = box.edges[0]; x <= box.edges[2]; x++) {
            if (x < 0 || y < 0 || x >= COLUMNS * CELL || y >= ROWS * CELL)
                return true;
            int tile = room[y / CELL * COLUMNS + x / CELL];
            if (tile >= 0x30 && tile <= 0xAF)
                return true;
        }
    }
    return false;
}

static int walk(const uint8_t *room, Actor *hero, int axis, int pixels)
{
    static const int sides[2][2] = {{HK_TOUCH_LEFT, HK_TOUCH_RIGHT}, {HK_TOUCH_TOP, HK_TOUCH_BOTTOM}};
    for (int i = 0; i < abs(pixels); i++) {
        Actor moved = *hero;
        moved.at[axis] += pixels < 0 ? -16 : 16;
        if (is_in_wall(room, box_of(&moved)))
            return sides[axis][pixels > 0];
        *hero = moved;
    }
    return 0;
}

static bool touches(const Actor *hero, const Actor *actor)
{
    Box a = box_of(hero), b = box_of(actor);
    int type = actor->type % 128;
    return (type == 1 || type / 16 == 1) && a.edges[0] <= b.edges[2] && b.edges[0] <= a.edges[2] &&
           a.edges[1] <= b.edges[3] && b.edges[1] <= a.edges[3];
}

static void append_actor(GString *text, const Actor *actor)
{
    g_string_append_printf(text, "%d,%d,%d,%d,%d,%d,", actor->at[0] & 255, actor->at[0] >> 8, actor->at[1] & 255,
                           actor->at[1] >> 8, actor->type, actor->health);
}

/* A chamber of 4 by 3 cells against the room's top, in which the tiles are those at each end of the solid range. */
static void build_room(uint8_t *room, GString *text)
{
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        bool inside = i % COLUMNS >= 6 && i % COLUMNS < 10 && i / COLUMNS < 3;
        room[i] = (uint8_t)(inside ? (i % 2 ? 0x2F : 0xB0) : (i % 3 ? 0x30 : 0xAF));
        g_string_append_printf(text, "%d,", room[i]);
    }
}

char *dungeon_write_play(const char *header)
{
    uint8_t room[COLUMNS * ROWS];
    Actor hero = {{120 * 16 + 5, 48 * 16 + 15}, 0x10, 0};
    /* A blinking coin, a guard, smoke that has no box, and an empty slot that blinks. */
    Actor actors[ACTORS] = {{{110 * 16 + 15, 50 * 16}, 0x81, 0},
                            {{135 * 16, 56 * 16 + 9}, 0x1F, 0},
                            {{120 * 16, 48 * 16}, 0x02, 0},
                            {{120 * 16, 48 * 16}, 0x80, 0}};
    g_autoptr(GString) text = g_string_new("static const unsigned char first_room[] = {");
    build_room(room, text);
    g_string_append(text, "};\nstatic const unsigned char first_hero[] = {");
    append_actor(text, &hero);
    g_string_append(text, "};\nstatic const unsigned char first_actors[] = {");
    for (int i = 0; i < ACTORS; i++)
        append_actor(text, &actors[i]);
    g_string_append(text, "};\nstatic const signed char moves[] = {\n");

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *answers = g_string_new(NULL);
    int all_sides = 0, hits[ACTORS] = {0};
    for (int move = 0; move < DUNGEON_MOVES; move++) {
        int sides = 0;
        for (int axis = 0; axis < 2; axis++) {
            int pixels = g_rand_int_range(random, -LONGEST, LONGEST + 1);
            g_string_append_printf(text, "%d,\n", pixels);
            sides |= walk(room, &hero, axis, pixels);
        }
        all_sides |= sides;
        g_string_append_printf(answers, "%02X %02X %02X %02X %02X ", sides, hero.at[0] & 255, hero.at[0] >> 8,
                               hero.at[1] & 255, hero.at[1] >> 8);
        for (int i = 0; i < ACTORS; i++) {
            hits[i] += touches(&hero, &actors[i]);
            g_string_append_printf(answers, "%02X ", -hits[i] & 255);
        }
    }
    g_string_append(text, "};\n");
    test_write(header, text->str);
    cr_assert_eq(all_sides, HK_TOUCH_LEFT | HK_TOUCH_RIGHT | HK_TOUCH_TOP | HK_TOUCH_BOTTOM);
    cr_assert(hits[0] > 0 && hits[1] > 0);
    return g_strchomp(g_string_free(answers, FALSE));
}
