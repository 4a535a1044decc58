/* RAM, banks and `hitkit check`, as the command shows them. */
#include "tests/support/support.h"

TestSuite(room, .timeout = 120);

#define DOT                                                                                                            \
    "{'name': 's', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {'hit': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}]}]}"

/* Each group has three arrays of 64 bytes, and nothing else takes RAM. */
static void write_groups(int count, const char *export)
{
    g_autoptr(GString) text = g_string_new("{'hitkit': 1, 'sprites': [" DOT "], 'groups': [");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s{'name': 'g%d', 'slots': 64, 'sprites': ['s']}", i ? "," : "", i);
    g_string_append_printf(text, "], 'export': {%s}}", export);
    test_write_json("game.hitkit", text->str);
}

/* Maps `a` and `b`, 128 cells wide. Each cell of a is 1, and each of b is 2. */
static void write_maps(int rows_a, int rows_b)
{
    g_autoptr(GString) text = g_string_new("{'hitkit': 1, 'sprites': [" DOT "], 'maps': [");
    for (int map = 0; map < 2; map++) {
        g_string_append_printf(text, "%s{'name': '%c', 'cell': 8, 'size': [128, %d], 'cells': [", map ? "," : "",
                               'a' + map, map ? rows_b : rows_a);
        for (int i = 0; i < 128 * (map ? rows_b : rows_a); i++)
            g_string_append_printf(text, "%s0%d%s",
                                   i == 0    ? "'"
                                   : i % 128 ? " "
                                             : ",'",
                                   map + 1, i % 128 == 127 ? "'" : "");
        g_string_append(text, "]}");
    }
    test_write_json("game.hitkit", g_string_append(text, "]}")->str);
}

static void assert_fails(const char *arguments, const char *message)
{
    g_autoptr(TestRun) run = test_run("hitkit %s", arguments);
    cr_assert(run->status != 0 && !*run->out, "%s succeeded", arguments);
    test_assert_contains(run->err, message);
}

static void assert_default_ram(const char *format, const char *address)
{
    g_autoptr(TestRun) run = test_run("hitkit export game.hitkit -f %s | grep '^HK_RAM_START .* [$]'", format);
    test_assert_contains(run->out, address);
}

Test(room, default_ram_ends_at_0800_and_never_covers_the_sprite_page)
{
    write_groups(1, "");
    assert_default_ram("asm6", "$0700");
    write_groups(6, "");
    assert_default_ram("nesasm", "$0300");
    write_groups(6, "'nes': {'oam': '$0700'}");
    assert_default_ram("asm6", "$0200");
    write_groups(1, "'nes': {'oam': '$0700'}");
    assert_default_ram("asm6", "$0600");
}

Test(room, variables_that_do_not_fit_are_refused_with_what_takes_the_room)
{
    write_groups(7, "");
    assert_fails("export game.hitkit -f asm6", "1344 bytes of RAM, and $0300 to $07FF has 1280: 192 for group g0; ");
    assert_fails("export game.hitkit -f bin --parts routines", "1344 bytes of RAM");
    assert_fails("export game.hitkit -f nesasm --ram 0x300", "from $300 would pass $7FF");
    assert_fails("export game.hitkit -f pasmo --ram 0xF000", "from $F000 would pass $F37F");
    test_run_ok("hitkit export game.hitkit -f asm6 --ram 0x6000 && hitkit export game.hitkit -f asm6 --parts tables && "
                "hitkit export game.hitkit -f ca65");
}

Test(room, check_fails_what_the_saved_export_would)
{
    write_groups(7, "'format': 'asm6'");
    assert_fails("check game.hitkit", "game.hitkit: the routines need 1344 bytes of RAM");
    test_run_ok("hitkit check game.hitkit -f pasmo");
    write_groups(1, "'format': 'nesasm', 'prefix': 'a_prefix_of_thirty_characters_'");
    assert_fails("check game.hitkit", "NESASM takes at most 30");
}

Test(room, check_without_a_format_names_the_assemblers_that_would_refuse_and_fails_if_all_would)
{
    write_groups(7, "");
    g_autoptr(TestRun) run = test_run("hitkit check --strict game.hitkit 2>&1 | cut -d: -f2,3");
    cr_assert_str_eq(run->out,
                     " note: not for nesasm\n note: not for asm6\n ok for ca65, pasmo, sjasmplus, sdas, glass\n");
    assert_fails("check game.hitkit -f asm6", "1344 bytes of RAM");
    write_groups(7, "'target': 'msx', 'msx': {'ram': '$F000'}");
    assert_fails("check game.hitkit", "$F37F");
    test_write_json("game.hitkit", "{'hitkit': 1, 'sprites': [" DOT "], 'groups': [{'name': 's_hit', 'slots': 1, "
                                   "'sprites': ['s']}], 'export': {'edges': 'size'}}");
    assert_fails("check game.hitkit", "\"s_hit_x\" is also made by");
}

Test(room, maps_apart_from_the_code_must_fit_a_bank)
{
    write_maps(130, 70);
    assert_fails("export game.hitkit -f pasmo --only map:a", "and a bank holds 16384. Split it");
    assert_fails("export game.hitkit -f ca65 --segments map:a=BANK0", "map a: it takes");
    assert_fails("export game.hitkit -f sdas --segments map:b=_BANK1 --bank-size 8", "map b: it takes");
    assert_fails("export game.hitkit -f glass --segments maps=LEVELS", "the maps in segment LEVELS take");
    test_run_ok("hitkit export game.hitkit -f pasmo --only map:b && hitkit export game.hitkit -f pasmo && "
                "hitkit export game.hitkit -f ca65 --only maps --bank-size 32");
    write_maps(130, 130);
    assert_fails("export game.hitkit -f nesasm --parts tables", "sees 32768 at once");
    assert_fails("check game.hitkit -f nesasm", "sees 32768 at once");
    test_run_ok("hitkit check game.hitkit -f nesasm --without maps");
}

Test(room, cells_can_be_written_alone_and_read_from_the_games_buffer)
{
    test_need_program("pasmo");
    write_maps(20, 10);
    test_run_ok("hitkit export game.hitkit -f bin --only cells:b --cells buffer -o b.bin && "
                "head -c 1280 /dev/zero | tr '\\0' '\\2' | cmp - b.bin");
    test_write("game.asm", "buffer equ $C123\n org $4000\n include \"boxes.asm\"\n");
    test_run_ok("hitkit export game.hitkit -f pasmo -o boxes.asm && pasmo game.asm whole && "
                "hitkit export game.hitkit -f pasmo --cells buffer -o boxes.asm && pasmo game.asm less");
    size_t whole_size, size;
    g_autofree char *whole = test_read("whole", &whole_size);
    g_autofree char *less = test_read("less", &size);
    cr_assert_eq(whole_size - size, 128 * 30);
    test_run_ok("grep -v '^;' boxes.asm | grep -w buffer && ! grep -w a_cells boxes.asm");
}

Test(room, a_wrong_piece_is_named)
{
    static const char *const cases[][2] = {
        {"--only tabels", "only: unknown piece \"tabels\"; did you mean \"tables\"?"},
        {"--without map", "without: write map:NAME"},
        {"--only map:cave", "unknown map \"cave\""},
        {"--only ram", "ram goes in the file that has the code"},
        {"--segments maps", "maps needs = and a segment's name"},
        {"--segments 'code=A\"B'", "code needs = and a segment's name"},
        {"--cells 'a b'", "is not a label"},
        {"--bank-size 12", "must be 8, 16 or 32"},
        {"-f asm6 --segments maps=A", "asm6 has no segments"},
        {"-f bin --parts routines --without maps", "its code needs every piece"},
    };
    write_maps(1, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("export game.hitkit -f ca65 --parts routines ", cases[i][0], NULL);
        assert_fails(arguments, cases[i][1]);
    }
}
