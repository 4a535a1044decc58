/* hitkit verify, bench and explain, as a user calls them. */
#include "tests/support/support.h"

#include <jansson.h>

TestSuite(proof_commands, .timeout = 300);

static const char project[] =
    "{\"hitkit\": 1, \"sprites\": ["
    " {\"name\": \"dart\", \"size\": [8, 8], \"poses\": [{\"frames\": ["
    "  {\"boxes\": {\"hit\": {\"x\": 1, \"y\": 0, \"w\": 5, \"h\": 3}}},"
    "  {\"boxes\": {\"hit\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}}, {}]}]},"
    " {\"name\": \"big.bat\", \"size\": [200, 16], \"origin\": [8, 8], \"poses\": [{\"frames\": ["
    "  {\"boxes\": {\"body\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 16},"
    "             \"beam\": {\"x\": 0, \"y\": 0, \"w\": 200, \"h\": 2}}}]}]}]%s}";

static const char checks[] = ", \"groups\": [{\"name\": \"shots\", \"slots\": 4, \"sprites\": [\"dart\"]},"
                             " {\"name\": \"bats\", \"slots\": 9, \"sprites\": [\"big.bat\"]}],"
                             " \"checks\": [{\"a\": \"shots.hit\", \"b\": \"bats.body\"},"
                             " {\"a\": \"bats.body\", \"b\": \"bats.body\"}]";

static void write_project(const char *more)
{
    g_autofree char *text = g_strdup_printf(project, more);
    test_write("game.hitkit", text);
}

/* The same answer and reason must come from the reference and from each CPU. */
static void expect_explained(const char *boxes, const char *start, const char *detail)
{
    static const char *const targets[][2] = {{"", ""}, {"--target nes", "6502: "}, {"--target msx", "Z80: "}};
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        g_autoptr(TestRun) run = test_run("hitkit explain game.hitkit %s %s", boxes, targets[i][0]);
        cr_assert_eq(run->status, 0, "%s", run->err);
        cr_assert(g_str_has_prefix(run->out, start), "%s", run->out);
        test_assert_contains(run->out, detail);
        test_assert_contains(run->out, targets[i][1]);
    }
}

static void expect_refused(const char *command, int status, const char *message)
{
    g_autoptr(TestRun) run = test_run("hitkit %s", command);
    cr_assert_eq(run->status, status, "%s: %s", command, run->err);
    cr_assert_str_empty(run->out);
    test_assert_contains(run->err, message);
}

static json_t *run_json(const char *arguments)
{
    g_autoptr(TestRun) run = test_run("hitkit bench --json %s", arguments);
    cr_assert_eq(run->status, 0, "%s", run->err);
    json_t *root = json_loads(run->out, JSON_REJECT_DUPLICATES, NULL);
    cr_assert_not_null(root, "%s", run->out);
    return root;
}

/* The number at a path such as "nes pair hits". */
static double number_at(json_t *value, const char *target, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, " ", -1);
    value = json_object_get(value, target);
    for (char **key = keys; *key; key++)
        value = json_object_get(value, *key);
    cr_assert(json_is_number(value), "no number at %s %s", target, path);
    return json_number_value(value);
}

Test(proof_commands, explain_gives_the_shared_rectangle_or_the_separating_edge_with_no_groups)
{
    write_project("");
    expect_explained("dart.hit@10,20 dart:1.hit@14,22", "hit\nshared: columns 14..15, rows 22..22 (2x1)\n",
                     "dart.hit@10,20: columns 11..15, rows 20..22");
    expect_explained("dart:1.hit@148,88 dart:1.hit@156,88",
                     "miss\nseparated by A's right edge (column 155) and B's left edge (column 156)", "they touch");
    expect_explained("dart:1.hit@40,60 dart:1.hit@40,49", "miss\nseparated by A's top edge (row 60)", "3 free rows");
    expect_explained("big.bat.body@2,50 dart:1.hit@252,50", "miss\n",
                     "columns 0..9, rows 42..57 (cut off at the edge)");
    expect_explained("dart:2.hit@9,9 dart.hit@9,9", "miss\n", "this frame does not have the box");
    expect_explained("dart.hit@255,9 dart.hit@255,9", "miss\n", "wholly outside");
    expect_explained("--world dart:1.hit@252,9 dart:1.hit@259,9", "hit\nshared: columns 259..259", "columns 252..259");
}

Test(proof_commands, explain_says_what_is_wrong_with_its_arguments)
{
    write_project("");
    expect_refused("explain game.hitkit dart.hit dart.hit@1,1", 2, "is not sprite.box@x,y");
    expect_refused("explain game.hitkit dart@1,1 dart.hit@1,1", 2, "names no box");
    expect_refused("explain game.hitkit dart.hit@1,1 dart.hit@1,1 --target c64", 2, "--target");
    expect_refused("explain game.hitkit drat.hit@1,1 dart.hit@1,1", 1, "game.hitkit: unknown sprite \"drat\"");
    expect_refused("explain game.hitkit dart.hot@1,1 dart.hit@1,1", 1, "did you mean \"hit\"");
    expect_refused("explain game.hitkit dart:3.hit@1,1 dart.hit@1,1", 1, "its frames are 0..2");
    expect_refused("explain game.hitkit dart.hit@256,1 dart.hit@1,1", 1, "0..255");
    expect_refused("explain game.hitkit big.bat.beam@9,9 dart.hit@1,1 --target nes", 1, "at most 128 pixels");
}

Test(proof_commands, verify_runs_both_cpus)
{
    write_project(checks);
    g_autoptr(TestRun) run = test_run("hitkit verify game.hitkit --scenes 200");
    cr_assert_eq(run->status, 0, "%s", run->err);
    test_assert_contains(run->out, "NES (6502): ok");
    test_assert_contains(run->out, "MSX (Z80): ok");
    expect_refused("verify game.hitkit --seed 0", 2, "--seed");
    expect_refused("verify missing.hitkit", 1, "missing.hitkit");

    write_project("");
    g_autoptr(TestRun) bare = test_run("hitkit verify game.hitkit");
    cr_assert_eq(bare->status, 0, "%s", bare->err);
    test_assert_contains(bare->out, "nothing to verify");
}

Test(proof_commands, bench_reports_the_workloads_known_hits_and_another_seed_gives_others)
{
    json_t *usual = run_json("");
    json_t *other = run_json("--seed 7");
    for (const char *const *target = (const char *const[]){"nes", "msx", NULL}; *target; target++) {
        cr_assert_eq(number_at(usual, *target, "pair hits"), 6);
        cr_assert_eq(number_at(usual, *target, "scan hits"), 101);
        cr_assert_eq(number_at(usual, *target, "frame hits"), 882);
        cr_assert_eq(number_at(usual, *target, "crowd hits"), 11642);
        cr_assert_eq(number_at(usual, *target, "drawing actors_draw sprites"), **target == 'n' ? 36 : 18);
        cr_assert_lt(number_at(usual, *target, "frame mean"), number_at(usual, *target, "frame worst"));
        cr_assert_gt(number_at(usual, *target, "frame bytes"), number_at(usual, *target, "pair bytes"));
    }
    cr_assert_neq(number_at(other, "nes", "crowd hits"), 11642);
    cr_assert_eq(number_at(other, "nes", "crowd hits"), number_at(other, "msx", "crowd hits"));
    json_decref(usual);
    json_decref(other);
}

Test(proof_commands, bench_adds_up_a_projects_checks_as_shares_of_a_frame)
{
    write_project(checks);
    json_t *root = run_json("game.hitkit");
    static const struct {
        const char *name;
        int frame;
    } targets[] = {{"nes", 29780}, {"msx", 59736}};
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        const char *target = targets[i].name;
        double total = number_at(root, target, "total mean");
        double each = number_at(root, target, "checks shots_vs_bats frame mean") +
                      number_at(root, target, "checks bats_vs_bats frame mean");
        cr_assert_float_eq(total, each, each / 10, "hk_frame is measured on other scenes than the checks");
        cr_assert_float_eq(number_at(root, target, "total mean_percent"), 100 * total / targets[i].frame, 0.006);
        cr_assert_gt(number_at(root, target, "total worst"), total);
        cr_assert_gt(number_at(root, target, "total rom"), number_at(root, target, "checks shots_vs_bats rom"));
    }
    cr_assert_gt(number_at(root, "nes", "total zero_page"), 0);
    json_decref(root);

    g_autoptr(TestRun) run = test_run("hitkit bench game.hitkit");
    cr_assert_eq(run->status, 0, "%s", run->err);
    test_assert_contains(run->out, "shots_vs_bats: ROM ");
    test_assert_contains(run->out, "as a share of a frame of 59736");
}

Test(proof_commands, art_that_only_the_msx_can_draw_stops_neither_verify_nor_bench)
{
    test_write("white.hitkit",
               "{\"hitkit\": 1, \"sprites\": [{\"name\": \"dot\", \"size\": [1, 1], \"poses\": [{\"frames\": "
               "[{\"pixels\": [\"f\"], \"boxes\": {\"hit\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}]}]}], "
               "\"groups\": [{\"name\": \"dots\", \"slots\": 2, \"sprites\": [\"dot\"], \"draw\": true}], "
               "\"checks\": [{\"a\": \"dots.hit\", \"b\": \"dots.hit\"}]}");
    test_run_ok("hitkit verify white.hitkit --scenes 20 | grep 'NES (6502): ok' && "
                "hitkit bench white.hitkit --target nes | grep 'dots_vs_dots: ROM'");
    test_run_ok("hitkit verify white.hitkit --scenes 20 | grep 'drawing is left out' | cut -c1-3 | grep -x NES");
    json_t *root = run_json("white.hitkit");
    cr_expect_null(json_object_get(json_object_get(root, "nes"), "drawing"));
    cr_expect_eq(number_at(root, "msx", "drawing dots_draw sprites"), 2);
    json_decref(root);
}

Test(proof_commands, bench_sets_a_game_beside_a_plain_loop_and_names_its_method)
{
    json_t *root = run_json("--workload swarm --target nes");
    cr_assert_eq(number_at(root, "nes", "swarm hitkit hits"), 858);
    cr_assert_eq(number_at(root, "nes", "swarm plain hits"), 858);
    cr_assert_gt(number_at(root, "nes", "swarm plain mean"), 3 * number_at(root, "nes", "swarm hitkit mean"));
    json_t *method = json_object_get(json_object_get(json_object_get(root, "nes"), "swarm"), "method");
    cr_assert_str_eq(json_string_value(method), "columns");
    json_decref(root);

    g_autoptr(TestRun) run =
        test_run("hitkit bench --workload brawler --print-project > game.hitkit && hitkit bench game.hitkit -t msx");
    test_assert_contains(run->out, "its list of 66 hits takes 134 bytes");
    expect_refused("bench game.hitkit --workload swarm", 2, "--workload takes no PROJECT");
    expect_refused("bench game.hitkit --rom game.nes", 2, "a run needs a PROJECT, its --rom and a --script");
}

Test(proof_commands, bench_costs_the_frames_of_a_scripted_run)
{
    test_write("play.script", "wait 60\nhold right a\nwait 200\n");
    test_run_ok("hitkit new game -t msx-asm && hitkit build game");
    json_t *root = run_json("game/game.hitkit --rom game/game.rom --script play.script");
    cr_assert_null(json_object_get(root, "nes"));
    double frames = number_at(root, "msx", "run frames"), mean = number_at(root, "msx", "run mean");
    cr_assert(frames > 100 && frames <= 260, "%.0f frames", frames);
    cr_assert(mean > 0 && mean <= number_at(root, "msx", "run worst"));
    cr_assert_lt(mean, number_at(root, "msx", "total mean"), "its pools are not full");
    json_decref(root);

    test_write("play.script", "wait 1\n");
    expect_refused("bench game/game.hitkit --rom game/game.rom --script play.script", 1, "no slots were seen");
}
