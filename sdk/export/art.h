/* Art back out, for other tools and for importing again. */
#pragma once

#include <hitkit/project.h>

/* HK_FORMAT_PNG or HK_FORMAT_CHR. Both have every frame in order, with mirrored poses filled in. */
GBytes *hk_export_art(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error);
