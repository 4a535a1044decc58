/* Importing a sprite again: a three-way merge of the last import, the file and the project. */
#pragma once

#include <hitkit/import.h>

typedef struct HkRefresh HkRefresh;

typedef struct {
    GPtrArray *sprites; /* the project's that hold the file's frames: one, and any that were split from it */
    GPtrArray *in_use; /* for each, NULL or HK_TILE_COUNT bools: the tiles that cells will show whatever the file has */
    const HkSprite *new; /* the file's */
    GBytes *record;      /* of the last import; may be NULL */
    bool file_is_older;  /* than the project's own */
    unsigned gives;      /* HkImportGives bits */
    GPtrArray *warnings;
} HkRefreshJob;

/* Changes the job's sprites. NULL only if the record is damaged. */
HkRefresh *hk_refresh_sprites(const HkRefreshJob *job, GError **error);
void hk_refresh_free(HkRefresh *refresh);

/* The record of a file's sprite, for the next time. */
GBytes *hk_sprite_record(const HkSprite *sprite);

/* Whether the file is as it was, or is taken to be. The second is true if the project's art is not the file's. */
bool hk_refresh_is_idle(const HkRefresh *refresh);
bool hk_refresh_art_differs(const HkRefresh *refresh);

/* A tile has a number in the file and one in the project, and the refresh may have changed both. Each of these gives
 * HK_UNSET for a tile that is gone. `tileset` is one of the job's sprites, or `refresh` is NULL and no number changes.
 */
int hk_refresh_file_tile(const HkRefresh *refresh, int old_number);
int hk_refresh_project_tile(const HkRefresh *refresh, const HkSprite *tileset, int old_number);

/* The project's number for a tile of the file. With `restore`, one that was deleted in hitkit is added at the end. */
int hk_refresh_tile_of_file(HkRefresh *refresh, const HkSprite *tileset, int number, bool restore);

/* For a file without art: its boxes go onto the sprite's frames by number, and nothing else changes. They are merged as
 * any others, by the record `last_boxes`. Only if they are `from_its_source` will the sprite's next import replace
 * them. */
bool hk_refresh_boxes(HkProject *project, HkSprite *sprite, const HkSprite *new, unsigned gives, bool from_its_source,
                      GPtrArray *warnings, GError **error);
