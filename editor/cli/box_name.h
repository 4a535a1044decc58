/* A box as the command line names it: `sprite.box`, or `sprite:frame.box` with the sprite's frame number. */
#pragma once

#include <hitkit/project.h>

typedef struct {
    HkFrameView view;
    int frame;
    const char *box; /* the sprite's own string */
    HkBox offsets;   /* all 0 if this frame lacks the box, though others have it */
} HkBoxName;

/* Names may hold dots and colons themselves. Text of another shape is an HK_ERROR_USAGE. */
bool hk_box_name_parse(const HkProject *project, const char *text, HkBoxName *name, GError **error);
