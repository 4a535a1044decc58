/* Boxes on the clipboard: a line for each frame, as the project file has its "boxes". */
#pragma once

#include <hitkit/project.h>

/* `boxes` holds HkBox, all 0 for a frame that lacks it. */
char *hk_boxes_to_text(const char *name, const GArray *boxes);

/* NULL if the text is something else. */
GArray *hk_boxes_from_text(const char *text, char **name);
