#include "tests/target/debugger/moving_games.h"

#include "editor/debugger/session/overlay.h"

#include <string.h>

enum { COLUMNS = 20, ROWS = 12, FIRST_DRAWN = 5 };

static uint8_t tile_at(int column, int row)
{
    static const char tiles[] = " #=/^%H";
    static const char *const drawn[] = {
        " H ==               ", " H          #       ", " H          #       ",
        " H    /#% ^ #       ", "####################",
    };
    bool blank = row < FIRST_DRAWN || row >= FIRST_DRAWN + (int)G_N_ELEMENTS(drawn);
    return blank ? 0 : (uint8_t)(strchr(tiles, drawn[row - FIRST_DRAWN][column]) - tiles);
}

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

void write_moving_project(MovingGame game, int side)
{
    g_autoptr(GString) map = g_string_new(game.map);
    for (int row = 0; !strstr(or_nothing(game.map), "'bind'") && row < ROWS; row++) {
        g_string_append(map, row == 0 ? ", 'cells': ['" : ", '");
        for (int column = 0; column < COLUMNS; column++)
            g_string_append_printf(map, "%s%02x", column ? " " : "", tile_at(column, row));
        g_string_append(map, row == ROWS - 1 ? "']" : "'");
    }
    g_autofree char *json = g_strdup_printf(
        "{'hitkit': 1, 'sprites': [{'name': 'block', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {"
        "'body': {'x': 0, 'y': 0, 'w': %d, 'h': %d}}}]}]}, {'name': 'ghost', 'size': [8, 8], 'poses': [{'frames': ["
        "{'boxes': {'body': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}, {'boxes': {'body': {'x': 12, 'y': 0, 'w': 8, 'h': "
        "8}}}]}]}],"
        "'groups': [{'name': 'hero', 'slots': 2%s%s}%s],"
        "'maps': [{'name': 'cave', 'cell': 16, 'size': [20, 12], 'flags': ['spikes', 'ladder'], 'tiles': {"
        "'01': ['solid'], '02': ['one_way'], '03': ['solid'], '04': ['spikes'], '05': ['solid'], '06': "
        "['ladder']}%s}]%s}",
        side, side, strstr(game.hero, "'sprites'") ? "" : ", 'sprites': ['block']", game.hero, or_nothing(game.groups),
        map->str, or_nothing(game.rest));
    test_write_json("game.hitkit", json);
}

static void write_setup(bool nes, const char *setup)
{
    g_autoptr(GString) code = g_string_new(NULL);
    g_auto(GStrv) bytes = g_strsplit(setup, " ", -1);
    for (char **byte = bytes; *byte; byte++) {
        g_auto(GStrv) sides = g_strsplit(*byte, "=", 2);
        g_string_append_printf(code, nes ? " lda #%s\n sta %s\n" : " ld a,%s\n ld (%s),a\n", sides[1], sides[0]);
    }
    test_write("setup.inc", code->str);
}

/* A record has 16 bytes, and a slide is against all slots. */
static void write_turn(bool nes, MovingGame game)
{
    g_autoptr(GString) code = g_string_new(NULL);
    if (game.counts)
        g_string_append_printf(code, nes ? " inc %s\n" : " ld hl,%s\n inc (hl)\n", game.counts);
    if (nes && (strstr(game.routine, "_map_move") || strstr(game.routine, "_slide")))
        g_string_append(code, " lda dx\n sta hk_dx\n lda dy\n sta hk_dy\n");
    if (nes)
        g_string_append_printf(code, " ldx #1\n ldy #255\n jsr %s\n", game.routine);
    else
        g_string_append_printf(code, " ld de,(dx)\n ld l,255\n %s\n call %s\n",
                               g_str_has_suffix(game.routine, "_ix") ? "xor a\n ld ix,actors+16" : "ld a,1",
                               game.routine);
    test_write("turn.inc", code->str);
}

const char *build_moving_game(HkMachineKind kind, MovingGame game)
{
    bool nes = kind == HK_MACHINE_NES;
    uint8_t room[COLUMNS][ROWS];
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < ROWS; row++)
            room[column][row] = tile_at(column, row);
    test_write_bytes("room.bin", room, sizeof room);
    write_moving_project(game, 8);
    write_setup(nes, game.setup);
    write_turn(nes, game);

    g_autofree char *from = test_source_path("tests/target/debugger");
    test_need_program(nes ? "ca65" : "pasmo");
    if (nes)
        test_run_ok("from='%s' && hitkit export game.hitkit --format ca65 -o boxes.inc && cp \"$from/moving.s\" . && "
                    "ca65 -g moving.s && ld65 -C \"$from/banked.cfg\" moving.o -o game.nes --dbgfile game.dbg",
                    from);
    else
        test_run_ok("hitkit export game.hitkit --format pasmo -o boxes.inc && cp '%s/moving.asm' . && "
                    "pasmo moving.asm game.rom game.sym",
                    from);
    return nes ? "game.nes" : "game.rom";
}

void assert_says(const HkSession *session, int x, int y, const char *expected)
{
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_MAP);
    const HkShape *shape = hk_overlay_pick(shapes, x, y);
    g_autofree char *text = shape ? hk_overlay_describe(shape) : g_strdup("");
    cr_assert_str_eq(text, expected, "%s at %d, %d: \"%s\"", session->game->name, x, y, text);
}
