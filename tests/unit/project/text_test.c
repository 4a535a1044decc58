#include "sdk/text/text.h"
#include "tests/support/support.h"

#define CASE(bytes)                                                                                                    \
    {                                                                                                                  \
        bytes, sizeof(bytes) - 1                                                                                       \
    }

Test(text, every_usual_encoding_and_line_end_gives_the_same_text)
{
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        CASE("a\xC3\xA9\nz"),
        CASE("\xEF\xBB\xBF"
             "a\xC3\xA9\r\nz"),
        CASE("a\xC3\xA9\rz\x1A"),
        CASE("\xFF\xFE"
             "a\0\xE9\0\r\0\n\0z\0"),
        CASE("\xFE\xFF\0a\0\xE9\0\n\0z"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = hk_decode_text(files[i].bytes, files[i].size, "f", NULL);
        cr_assert_str_eq(text, "aé\nz", "file %zu", i);
    }
}

Test(text, a_binary_file_is_refused_with_its_place)
{
    g_autoptr(GError) error = NULL;
    cr_assert_null(hk_decode_text("ab\ncd\0e", 7, "f", &error));
    test_assert_contains(error->message, "f:2:3: byte $00");
}

Test(text, any_name_becomes_a_legal_label)
{
    static const char *const cases[][2] = {{"Épée du roi", "Epee_du_roi"},
                                           {"E\xCC\x81pe\xCC\x81"
                                            "e",
                                            "Epee"},
                                           {"1-up!", "n1_up"},
                                           {"_a__b", "a__b"},
                                           {"剣", "u5263"},
                                           {"*/;\n", "unnamed"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *label = hk_label(cases[i][0]);
        cr_assert_str_eq(label, cases[i][1]);
    }
}

Test(text, writing_keeps_a_link_and_the_files_mode)
{
    test_run_ok("echo old > real && chmod 600 real && ln -s real link");
    g_autofree char *link = test_scratch_path("link");
    cr_assert(hk_write_file(link, "new", 3, NULL));
    test_run_ok("test -L link && test $(cat real) = new && test $(stat -c %%a real) = 600");
}

Test(text, a_file_beyond_the_limit_is_refused)
{
    test_run_ok("truncate -s 65M big");
    g_autofree char *big = test_scratch_path("big");
    const char *paths[] = {big, "/dev/zero"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(hk_read_file(paths[i], &error));
        test_assert_contains(error->message, "larger than the limit of 64 MB");
    }
}

Test(text, a_path_is_named_from_the_folder_of_the_file_that_names_it)
{
    static const char *const cases[][3] = {
        {"/game/a.hitkit", "/game/art/hero.png", "art/hero.png"},
        {"/game/src/a.hitkit", "/game/./art/../hero.png", "../hero.png"},
        {"/game/a.hitkit", "/games/hero.png", "../games/hero.png"},
        {"/a.hitkit", "/hero.png", "hero.png"},
        {"/one/two/a.hitkit", "/one", "../../one"},
        {"a.hitkit", "art/hero.png", "art/hero.png"},
        {NULL, "/game//hero.png", "/game/hero.png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *named = hk_path_named_in(cases[i][0], cases[i][1]);
        cr_expect_str_eq(named, cases[i][2]);
    }
}
