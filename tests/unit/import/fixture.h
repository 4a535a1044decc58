/* Importing from memory, and seeing the result as short strings. What these return lasts until the test ends. */
#pragma once

#include "tests/support/support.h"

#include <hitkit/import.h>

#define IMPORT_SUITE(name) TestSuite(name, .fini = fixture_clear, .timeout = 300)
void fixture_clear(void);
void *fixture_keep(void *data, GDestroyNotify free);

GBytes *fixture_text(const char *text);
GBytes *fixture_bytes(const void *data, size_t size);

/* A file that the imported one may name. */
void fixture_add_file(const char *path, GBytes *bytes);

/* `flags` are as on the command line. The first fails the test on an error, and the second without one. */
HkImport *fixture_import(const char *path, GBytes *bytes, const char *flags);
void fixture_refuse(const char *path, GBytes *bytes, const char *flags, const char *message);
HkImport *fixture_import_sample(const char *relative, const char *flags);

HkSprite *fixture_sprite(const HkProject *project, guint index);
HkFrame *fixture_frame(const HkSprite *sprite, guint number);

/* "1. .2": rows apart by spaces, and frames by " | ". */
const char *fixture_pixels(const HkSprite *sprite);

/* "hit 1,0,5,3 hurt 0,0,8,8 | -", on the canvas. */
const char *fixture_boxes(const HkSprite *sprite);

/* "walk:left 2 | :none 1": each pose and its number of frames. */
const char *fixture_poses(const HkSprite *sprite);

HkMap *fixture_map(const HkProject *project, guint index);

/* Each cell's flags as a hex digit, with rows apart by spaces. */
const char *fixture_flags(const HkMap *map);

/* Each cell's tile number, likewise: "0,1 2,0". */
const char *fixture_cells(const HkMap *map);

/* "star 20,4,0,0 speed=2 | bat 0,0,8,8". */
const char *fixture_objects(const HkMap *map);

const char *fixture_warnings(const GPtrArray *warnings);

/* A PNG of rows that are already packed. `palette` is 0xRRGGBB and `clear` the tRNS chunk; each may be NULL. */
typedef struct {
    int width, height, depth, colour_type;
    const void *rows;
    const uint32_t *palette;
    int colours;
    GBytes *clear;
    bool interlaced;
} FixturePng;
GBytes *fixture_png(FixturePng spec);

/* An indexed PNG from rows as fixture_pixels gives them. Index n is the grey n * 0x111111. */
GBytes *fixture_sheet(const char *rows);

/* zlib's format. */
GBytes *fixture_deflate(const void *data, size_t size);
