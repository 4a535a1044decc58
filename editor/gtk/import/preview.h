/* What an import would bring, as a picture and in words. */
#pragma once

#include "editor/gtk/widgets/paint.h"

/* The first map if there is one, and otherwise as many frames as fit, with their boxes. `project` may be NULL. */
void hk_import_preview_paint(cairo_t *cairo, GtkWidget *widget, const HkProject *project, HkTargetId target,
                             HkBox area);

/* "hero: 12 frames of 16 × 16 in 3 poses". `refreshed` counts the sprites and maps that the project has already. */
char *hk_import_summary(const HkProject *project, int refreshed);
