#include "sdk/asm/template.h"
#include "tests/support/support.h"

static char *expand(const char *text, GError **error)
{
    g_autoptr(HkTemplate) template = hk_template_new();
    HkRecord *globals = hk_template_globals(template), *arguments = hk_record_new(template);
    hk_set_int(globals, "n", 3);
    hk_set_string(globals, "group", "%s", "shots");
    hk_set_ints(globals, "widths", (const int[]){8, 16, 4}, 3);
    hk_append_string(globals, "names", "%s", "a");
    hk_append_string(globals, "names", "%s", "b");
    hk_set_int(arguments, "given", 7);
    hk_append_record(arguments, "records", globals);
    return hk_template_run_text(template, "t.s", text, arguments, error);
}

static void assert_expands(const char *text, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *out = expand(text, &error);
    cr_assert_not_null(out, "%s", error->message);
    cr_assert_str_eq(out, expected);
}

static void assert_fails(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *out = expand(text, &error);
    cr_assert_null(out, "%s", text);
    test_assert_contains(error->message, message);
}

Test(templates, expressions_follow_c)
{
    assert_expands("{1 + 2 * n} {1 << 2 + 1} {7 & 3 == 3} {-7 / 2} {7 % n} {n > 2 ? 97 : 0} {!n}", "7 8 1 -3 1 97 0\n");
}

Test(templates, the_side_that_does_not_count_is_not_looked_at)
{
    assert_expands("{!n && nothing[9] / 0} {n || nothing} {n ? 1 : widths[9]}", "0 1 1\n");
}

Test(templates, strings_and_lists_can_be_joined_indexed_and_measured)
{
    assert_expands(
        "{upper(group + \"_{n}\")} {widths + [1]} {names[1]} {len(widths)} {max(widths)} {min(n, 9)} {abs(-n)}",
        "SHOTS_3 8, 16, 4, 1 b 3 16 3 3\n");
    assert_expands("{widths:x} {n ? 256 : 0:x} {group == \"shots\"}", "$08, $10, $04 $0100 1\n");
}

Test(templates, only_the_first_true_branch_is_taken)
{
    assert_expands("%if n < 3\na\n%elif n == 3\n %if 0\nb\n %else\nc\n %end\n%elif 1\nd\n%else\ne\n%end\n", "c\n");
}

Test(templates, a_range_includes_both_ends_and_may_be_empty)
{
    assert_expands("%for i = n .. 1 step -2\n{i}\n%end\n%for i = 1 .. 0\nnever\n%end\n", "3\n1\n");
}

Test(templates, set_reaches_out_of_a_loop_but_not_out_of_a_macro)
{
    assert_expands("%macro add(w)\n%set sum = w\n%set n = w\n%end\n"
                   "%set sum = 0\n%for w in widths\n%add(w)\n%set sum = sum + w\n%end\n{sum} {n}",
                   "28 3\n");
}

Test(templates, macros_and_functions_see_their_parameters_and_the_globals_alone)
{
    assert_expands("%define twice(v) = 2 * v + n\n{twice(given)} {records[0].widths[1]}", "17 16\n");
    assert_fails("%macro m()\n{given}\n%end\n%m()", "t.s:2: given is not set");
    assert_fails("%define f() = flag\n%set flag = 1\n{f()}", "t.s:3: in f: flag is not set");
    assert_fails("{records[0].nothing}", "no member nothing");
    assert_fails("%define f() = f()\n{f()}", "nested more than");
}

Test(templates, each_pass_and_call_has_its_own_id)
{
    g_autofree char *out = expand("%macro note\n{id}\n%end\n%for i = 1 .. 2\n%note\n{id}\n%end\n", NULL);
    g_auto(GStrv) ids = g_strsplit(g_strstrip(out), "\n", -1);
    cr_assert_eq(g_strv_length(ids), 4);
    for (int i = 0; i < 3; i++)
        cr_assert_not(g_strv_contains((const char **)ids + i + 1, ids[i]), "%s", out);
}

Test(templates, an_error_names_the_file_and_line)
{
    assert_fails("a\n%if 1\n{nothing}\n%end", "t.s:3: nothing is not set");
    assert_fails("\n%for i = 0 .. 1\n", "t.s:2: this block has no %end");
    assert_fails("%end", "t.s:1: %end is not");
    assert_fails("{widths[3]}", "t.s:1: index 3 is outside");
    assert_fails("{1 / 0}", "division by zero");
    assert_fails("%macro m(a)\n%end\n%m(1, 2)", "t.s:3: %m takes 1");
    assert_fails("%macro m\n%m\n%end\n%m", "nested more than");
}

static char *manual_block(const char *language)
{
    g_autofree char *page = test_source_path("docs/macro-language.md");
    g_autoptr(TestRun) run = test_run("sed -n '/^```%s/,/^```$/p' '%s' | grep '^[^`]'", language, page);
    cr_assert_eq(run->status, 0);
    return g_steal_pointer(&run->out);
}

Test(templates, the_manuals_example_gives_what_it_shows)
{
    g_autofree char *text = manual_block("asm"), *shown = manual_block("text");
    g_autoptr(HkTemplate) template = hk_template_new();
    HkRecord *group = hk_record_new(template), *arguments = hk_record_new(template);
    hk_set_string(group, "name", "%s", "shots");
    hk_set_int(group, "slots", 8);
    hk_set_record(arguments, "g", group);
    g_autofree char *out = hk_template_run_text(template, "page", text, arguments, NULL);
    cr_assert_str_eq(out, shown);
}
