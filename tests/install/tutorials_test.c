#include "tests/install/page.h"
#include "tests/install/template_game.h"

TestSuite(tutorials, .init = template_need_tools);

Test(tutorials, the_nes_one_works_as_written)
{
    page_follow("tutorial-nes.md", "empty", "");
    page_assert_quotes("tutorial-nes.md", "asm", "empty/diver/main.s");
    page_assert_quotes("tutorial-nes.md", "json", "empty/diver/game.hitkit");
}

Test(tutorials, the_msx_one_works_as_written)
{
    page_follow("tutorial-msx.md", "empty", "");
    page_assert_quotes("tutorial-msx.md", "asm", "empty/diver/main.asm");
    page_assert_quotes("tutorial-msx.md", "json", "empty/diver/game.hitkit");
}

Test(tutorials, both_work_with_the_c_templates_too)
{
    const char *in_c = "hitkit() { if [ $1 = new ]; then set -- $1 $2 $3 ${4%asm}c; fi; command hitkit \"$@\"; }";
    page_follow("tutorial-nes.md", "nes", in_c);
    page_follow("tutorial-msx.md", "msx", in_c);
    test_run_ok("test -f nes/diver/main.c && test -f msx/diver/main.c");
}

Test(tutorials, their_scripts_fail_until_the_box_is_changed)
{
    page_follow("tutorial-nes.md", "nes", "");
    page_follow("tutorial-msx.md", "msx", "");
    test_run_ok("for t in nes msx; do cp $t/diver/game.hitkit.old $t/diver/game.hitkit; make -C $t/diver; done");
    g_autoptr(TestRun) nes = test_run("hitkit run nes/diver/game.nes --script nes/diver/shorter.script");
    test_assert_contains(nes->err, "expected score == 0");
    g_autoptr(TestRun) msx = test_run("hitkit run msx/diver/game.rom --script msx/diver/deeper.script");
    test_assert_contains(msx->err, "deeper.script:4:");
}
