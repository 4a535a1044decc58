/* Units and files that the tests of the assemblers and printers share. */
#pragma once

#include "sdk/export/assemble_unit.h"
#include "sdk/export/print.h"
#include "tests/support/support.h"

enum { FIXTURE_ROM = 0x8003, FIXTURE_RAM = 0x0300, FIXTURE_ZERO_PAGE = 0x21 };

/* A file of this folder, expanded as a template. */
char *fixture_text(const char *name);

/* A unit with no items. */
HkUnit *fixture_unit(HkTargetId target, const char *prefix);

/* Adds two constants and the arrays `table` and `patterns`, with comments that try to break out. */
void fixture_add_tables(HkUnit *unit);
extern const uint8_t fixture_table_bytes[5];

/* The tables, variables of every kind, every instruction, and all that dialects write differently. It uses the
 * game's labels `theirs` and, on the NES, `their_tiny`. */
HkUnit *fixture_full_unit(HkTargetId target, const char *prefix);

/* everything.hitkit, which asks for every kind of routine. */
HkProject *fixture_everything(void);

/* Writes map.cfg, which has ld65 use the fixture's addresses. */
void fixture_write_linker_map(void);

/* With the built-in assembler, for a game that also has the offset FIELD, which is 3. `after` may be NULL. */
HkAssembly *fixture_assemble(const HkUnit *unit, int ram, const char *after);

/* Prints into the scratch folder. */
void fixture_print(const HkUnit *unit, HkFormat format, const char *file);

/* The error from printing, which must fail. */
char *fixture_print_error(const HkUnit *unit, HkFormat format);

void fixture_assert_file(const char *file, const uint8_t *bytes, size_t size);
