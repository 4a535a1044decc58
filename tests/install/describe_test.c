/* The man page and the completions, against what each command's --help prints. */
#include "tests/support/support.h"

static char *output_of(const char *command)
{
    g_autoptr(TestRun) run = test_run("%s", command);
    cr_assert(run->status == 0 && !*run->err, "%s:\n%s%s", command, run->out, run->err);
    return g_strchomp(g_steal_pointer(&run->out));
}

static GStrv list_commands(void)
{
    g_autofree char *names = output_of("hitkit --help | sed -n '/^Commands/,/^$/s/^  \\([a-z-]*\\) .*/\\1/p'");
    GStrv commands = g_strsplit(names, "\n", -1);
    cr_assert(g_strv_contains((const char *const *)commands, "export"));
    return commands;
}

/* As --help lists them, one a line: "--help" first. */
static char *options_of(const char *command)
{
    g_autofree char *line = g_strdup_printf(
        "hitkit %s --help | sed -n '/^Help Options/,/^Example/s/^  \\(-., \\)\\?\\(--[a-z0-9-]*\\).*/\\2/p'", command);
    return output_of(line);
}

/* What bash offers for the last of these words, one a line. */
static char *complete(const char *words)
{
    g_autofree char *line = g_strdup_printf("bash -c 'source hitkit.bash; COMP_WORDS=(hitkit %s); "
                                            "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hitkit; "
                                            "printf \"%%s\\n\" \"${COMPREPLY[@]}\"'",
                                            words);
    return output_of(line);
}

static void assert_completes(const char *words, const char *expected)
{
    g_autofree char *offered = complete(words);
    cr_assert_str_eq(offered, expected, "hitkit %s offers:\n%s", words, offered);
}

static void write_descriptions(void)
{
    test_run_ok("for kind in man bash zsh fish; do hitkit describe $kind > hitkit.$kind || exit; done");
}

TestSuite(describe, .init = write_descriptions);

Test(describe, the_man_page_has_every_command_option_and_example)
{
    test_need_program("groff");
    g_autofree char *page = output_of("groff -ww -man -Tascii -P-cbou -rLL=200n hitkit.man");
    g_auto(GStrv) sections = g_strsplit(page, "\n   hitkit ", -1);
    g_auto(GStrv) commands = list_commands();
    cr_assert_eq(g_strv_length(sections), 1 + g_strv_length(commands));
    for (int i = 0; commands[i]; i++) {
        cr_assert(g_str_has_prefix(sections[i + 1], commands[i]));
        g_autofree char *options = options_of(commands[i]);
        g_auto(GStrv) names = g_strsplit(options, "\n", -1);
        for (char **name = names + 1; *name; name++)
            test_assert_contains(sections[i + 1], *name);

        g_autofree char *line = g_strdup_printf("hitkit %s --help | sed '1,/^Example/d'", commands[i]);
        g_autofree char *example = output_of(line);
        g_autofree char *call = g_strconcat("hitkit ", commands[i], NULL);
        test_assert_contains(example, call);
        g_auto(GStrv) lines = g_strsplit(example, "\n", -1);
        for (char **text = lines; *text; text++)
            test_assert_contains(sections[i + 1], g_strchug(*text));
    }
    test_run_ok("hitkit --help | grep -A1 '^Example' | grep '^  hitkit '");
}

Test(describe, every_shell_offers_each_commands_options_and_no_others)
{
    g_auto(GStrv) commands = list_commands();
    for (char **command = commands; *command; command++) {
        g_autofree char *options = options_of(*command);
        g_autofree char *words = g_strconcat(*command, " --", NULL);
        assert_completes(words, options);

        g_autofree char *zsh_line = g_strdup_printf(
            "sed -n '/^%s)/,/;;/s/^[^[]*\\(--[a-z][a-z0-9-]*\\)[=}'\"'\"']*\\[.*/\\1/p' hitkit.zsh", *command);
        g_autofree char *zsh = output_of(zsh_line);
        cr_assert_str_eq(zsh, options, "zsh has for %s:\n%s", *command, zsh);

        g_autofree char *fish_line =
            g_strdup_printf("echo --help; sed -n 's/.*_from %s. -l \\([a-z0-9-]*\\).*/--\\1/p' hitkit.fish", *command);
        g_autofree char *fish = output_of(fish_line);
        cr_assert_str_eq(fish, options, "fish has for %s:\n%s", *command, fish);
    }
}

Test(describe, bash_completes_commands_and_values)
{
    assert_completes("exp", "export\nexplain");
    assert_completes("help ne", "new");
    assert_completes("new game --template nes", "nes-asm\nnes-c\nnes-platformer");
    assert_completes("export -f s", "sjasmplus\nsdas");
    assert_completes("export --edges = s", "size\nsize-1");
    assert_completes("export --index =", "frame\ndirection");
    assert_completes("demo \"\"", "nes\nmsx");
    assert_completes("export -o \"\"", "");
}

/* The values come from the help's wording, so a stray "this or that" there would offer nonsense. */
Test(describe, every_value_that_is_offered_is_known_to_its_command)
{
    g_autofree char *refused = output_of(
        "hitkit new game -t msx-asm >/dev/null && cd game && touch game.rom s && "
        "sed -n \"s/.*_from \\([a-z-]*\\)' -l \\([a-z0-9-]*\\).* -a '\\([^']*\\)'.*/\\1 \\2 \\3/p\" ../hitkit.fish | "
        "while read command option words; do "
        "  case $command in bench | verify) file=none.hitkit ;; run) file='game.rom --script s' ;; "
        "    export) file='game.hitkit -f json' ;; explain) file='game.hitkit a b' ;; *) file=game.hitkit ;; esac; "
        "  [ $command = play ] && continue; "
        "  for word in $words; do "
        "    hitkit $command $file --$option $word 2>&1 | grep -a \"unknown.*\\\"$word\\\"\"; echo $word >> tried; "
        "  done; "
        "done; grep -q ca65 tried");
    cr_assert_str_empty(refused, "%s", refused);
}

Test(describe, the_bash_script_passes_shellcheck)
{
    test_need_program("shellcheck");
    test_run_ok("shellcheck hitkit.bash");
}
