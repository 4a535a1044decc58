/* The real assemblers, behind one way to build a game that includes exports. */
#pragma once

#include "tests/unit/asm/fixture.h"

#include <criterion/parameterized.h>

/* A test that runs once for each assembler's format, which is `*format`. */
#define TOOLS_TEST(suite, name)                                                                                        \
    ParameterizedTestParameters(suite, name)                                                                           \
    {                                                                                                                  \
        static HkFormat formats[] = {HK_FORMAT_CA65,      HK_FORMAT_NESASM, HK_FORMAT_ASM6, HK_FORMAT_PASMO,           \
                                     HK_FORMAT_SJASMPLUS, HK_FORMAT_SDAS,   HK_FORMAT_GLASS};                          \
        return cr_make_param_array(HkFormat, formats, G_N_ELEMENTS(formats));                                          \
    }                                                                                                                  \
    ParameterizedTest(const HkFormat *format, suite, name)

/* Debian has no NESASM, asm6f, sjasmplus or Glass, so their tests are skipped unless they are on PATH. */
void tool_need(HkFormat format);

/* fixture_full_unit for the format's machine, with its RAM at the fixture's addresses. */
HkUnit *tool_unit(HkFormat format, const char *prefix);

/* Prints a file that tool_build knows by that name. */
void tool_print(const HkUnit *unit, HkFormat format, const char *name);

/* Assembles `lines` at FIXTURE_ROM, after the fixture's externals, into the file "out". A line "< NAME" includes a
 * file, "= NAME" gives the game a constant, and "> NAME" uses a macro. `modules`, for the tools that link, are files
 * that are assembled apart and linked before the game. */
TestRun *tool_build(HkFormat format, const char *modules, const char *lines);

/* The same, which must succeed without a warning and start with the bytes of the unit and then `after`. */
void tool_assert_builds(HkFormat format, const char *modules, const char *lines, const HkUnit *unit, const char *after);
