/* Importing into a project that has the file already. */
#pragma once

#include "sdk/project/equal.h"
#include "tests/unit/import/fixture.h"

/* Through the project's file, as between two commands. `project` may be NULL. The result lasts until the test ends. */
HkProject *again_merge(const HkProject *project, const HkImport *import);

/* Of the last merge, each on a line. */
extern const char *again_warnings;
