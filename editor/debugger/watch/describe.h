/* Boxes, hits and misses in words. Free each string. Names in them are printable text on one line. */
#pragma once

#include "editor/debugger/watch/scene.h"

/* "shots[0]" */
char *hk_describe_slot(const HkLiveBox *box);

/* "shots[0].hit (dart, up, frame 0; left 11, right 15, top 20, bottom 22)" */
char *hk_describe_box(const HkLiveBox *box);

/* What two boxes share, or which edge parts them and by how much. */
char *hk_describe_pair(const HkLiveBox *a, const HkLiveBox *b);

/* "left", "right" and so on, by the bits of HkTouch, NULL-ended. */
extern const char *const hk_touch_words[];

/* "moved by 2, -1 and touched right, bottom" */
char *hk_describe_move(const HkLastMove *move);

/* What the game reported of both boxes, what the rule says, and the likely fault. */
char *hk_describe_disagreement(const HkContact *contact);

/* A hit or a disagreement, after its frame. */
char *hk_describe_contact(const HkContact *contact);

/* The same as one line of JSON, without the newline. */
char *hk_contact_to_json(const HkContact *contact);
