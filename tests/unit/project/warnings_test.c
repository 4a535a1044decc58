#include "tests/support/playing.h"

#define BOX(x, w) "'boxes': {'hit': {'x': " #x ", 'y': 0, 'w': " #w ", 'h': 4}}"
#define ART "'pixels': ['11..', '11..', '11..', '11..'], "
#define PROJECT(frames, more)                                                                                          \
    "{'hitkit': 1, 'sprites': [{'name': 's', 'size': [4, 4], 'poses': [{'frames': [" frames "]}]}]" more "}"
#define SPEED(speed)                                                                                                   \
    ", 'groups': [{'name': 'g', 'slots': 2, 'sprites': ['s'], 'speed': " #speed                                        \
    "}], 'checks': [{'a': 'g.hit', 'b': 'g.hit'}]"

Test(warnings, each_likely_mistake_is_named_and_nothing_else)
{
    static const char *const cases[][2] = {
        {PROJECT("{" ART BOX(1, 3) "}", ""), NULL},
        {PROJECT("{" ART BOX(2, 2) "}", ""), "s, frame 0: box \"hit\" is outside the art"},
        {PROJECT("{" ART BOX(1, 4) "}", ""), "past the edge of the canvas"},
        {PROJECT("{}, {" BOX(0, 2) "}, {}", ""), NULL},
        {PROJECT("{" BOX(0, 2) "}, {}, {" BOX(0, 2) "}", ""), "s, frame 1: it lacks the box \"hit\""},
        {PROJECT("{" BOX(0, 3) "}", ", 'groups': [{'name': 'g', 'slots': 1, 'sprites': ['s']}], "
                                    "'checks': [{'a': 'g.hit', 'b': 'g.hit'}]"),
         "check g.hit against g.hit: it can never hit"},
        /* Two boxes 3 wide hit at five relative positions. */
        {PROJECT("{" BOX(0, 3) "}", SPEED(2)), NULL},
        {PROJECT("{" BOX(0, 3) "}", SPEED(3)), "up to 6 pixels a frame, and their thinnest boxes are safe up to 5"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HkProject) project = test_project(cases[i][0]);
        g_autoptr(GPtrArray) warnings = hk_project_warnings(project);
        cr_assert_eq(warnings->len, cases[i][1] != NULL, "case %zu", i);
        if (cases[i][1])
            test_assert_contains(warnings->pdata[0], cases[i][1]);
    }
}
