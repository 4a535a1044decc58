/* Art back out, for other tools and for importing again. */
#pragma once

#include <hitkit/project.h>

/* The key of the text chunk in which a sheet says how it is cut: "12 frames of 16x16 in 64x48". */
#define HK_SHEET_NOTE "hitkit sheet"

/* HK_FORMAT_PNG or HK_FORMAT_CHR. Both have every frame in order, with mirrored poses filled in. */
GBytes *hk_export_art(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error);
