/* Named runs of frames become a sprite's poses. */
#pragma once

#include "sdk/import/reader.h"

typedef enum { HK_PLAY_FORWARD, HK_PLAY_REVERSE, HK_PLAY_PING_PONG, HK_PLAY_PING_PONG_REVERSE } HkPlayOrder;

/* An array for hk_tags_add. */
GArray *hk_tags_new(void);

/* Frames `from` to `to`, both included. */
void hk_tags_add(GArray *tags, const char *name, int from, int to, HkPlayOrder order);

/* For files that name each frame: "bee1" and "bee2" side by side are the tag "bee". Call it for each frame in turn.
 * `name` may be NULL. */
void hk_tags_add_frame(GArray *tags, const char *name, int frame);

/* Splits a sprite from hk_add_flat_sprite. "walk left" is the animation "walk" facing left, and frames outside every
 * tag get poses of their own. */
bool hk_apply_tags(HkReader *reader, HkSprite *sprite, GArray *tags);
