#include "cores/machines/keyboard.h"
#include "tests/support/support.h"

Test(keyboard, keys_are_where_the_international_matrix_has_them)
{
    static const struct {
        const char *name;
        int row, bit;
    } places[] = {{"A", 2, 6},     {"d", 3, 1},    {"W", 5, 4},  {"S", 5, 0},    {"Enter", 7, 7}, {"F4", 7, 0},
                  {"space", 8, 0}, {"LEFT", 8, 4}, {"UP", 8, 5}, {"DOWN", 8, 6}, {"RIGHT", 8, 7}, {",", 2, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        HkKey key;
        cr_assert(hk_key_from_name(places[i].name, &key), "%s", places[i].name);
        cr_expect(key.row == places[i].row && key.bit == places[i].bit, "%s", places[i].name);
    }
}

Test(keyboard, every_key_has_a_name_of_its_own)
{
    for (int i = 0; i < HK_KEY_ROWS * HK_KEY_BITS; i++) {
        HkKey key = {i / HK_KEY_BITS, i % HK_KEY_BITS}, found;
        cr_assert(hk_key_from_name(hk_key_name(key), &found));
        cr_expect(found.row == key.row && found.bit == key.bit, "%s", hk_key_name(key));
    }
    cr_expect_null(hk_key_name((HkKey){HK_KEY_ROWS, 0}));
}

Test(keyboard, other_names_are_refused)
{
    HkKey key;
    cr_expect(!hk_key_from_name("", &key) && !hk_key_from_name("SPACES", &key) && !hk_key_from_name("F6", &key));
}
