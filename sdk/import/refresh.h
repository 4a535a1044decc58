/* Brings what a file gives now into what an earlier import made, keeping all that was done in hitkit since. */
#pragma once

#include "sdk/import/align.h"

#include <hitkit/import.h>

/* `old` is the sprite as it was, and `sprite` a copy of it to be changed. `gives` is HkImportGives bits. */
void hk_refresh_sprite(HkSprite *sprite, const HkSprite *old, const HkSprite *new, unsigned gives, GPtrArray *warnings);

/* For a file without art: its boxes go onto the sprite's frames by number, and nothing else changes.
 * Only if they are `from_its_source` will the sprite's next import replace them. */
bool hk_refresh_boxes(HkSprite *sprite, const HkSprite *new, unsigned gives, bool from_its_source, GPtrArray *warnings,
                      GError **error);

/* Flags that the file does not name stay with their tiles. `tiles` aligns the tilesets, and may be NULL. */
void hk_refresh_map(HkMap *map, const HkMap *new, const HkAlignment *tiles, unsigned gives, GPtrArray *warnings);
