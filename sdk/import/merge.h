/* hk_import_into, for a caller that is about to save over the project. */
#pragma once

#include <hitkit/import.h>

/* Sets `*unsure` if the file replaced art or cells that have no record of their last import, and so may have been
 * painted in hitkit. */
HkProject *hk_import_merge(const HkProject *project, const char *project_path, const HkImport *import,
                           GPtrArray *warnings, bool *unsure, GError **error);
