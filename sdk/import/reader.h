/* What every format's reader is given, and the readers themselves.
 *
 * A reader adds sprites and maps to `project`. If a file gives several, each has the name of its part of the file as
 * its `source`. Its errors start with the file's path. */
#pragma once

#include "sdk/import/refresh/sources.h"
#include "sdk/import/settings.h"
#include "sdk/text/error.h"

/* A file that the imported one names. One member is NULL. */
typedef struct {
    GBytes *bytes;
    GError *missing;
} HkOpened;

typedef struct {
    const uint8_t *data;
    size_t size;
    const char *path;
    char *name; /* for the sprite or the map: the user's, or the file's without its extension */
    HkImportSettings settings;
    const HkImportOptions *options;
    HkProject *project;
    GPtrArray *warnings;
    unsigned gives; /* HkImportGives bits */
    GError **error;
    GHashTable *opened; /* a path to its HkOpened */
    /* Levels are read again for the project that they go into. Until then the first two are NULL. */
    const HkProject *destination;
    const HkPaths *paths;
    GHashTable *shared; /* the name of a sprite of the file's, to that of the destination's which it refreshes */
    /* Spent so far, against hitkit/limits.h. */
    gint64 frames, frame_pixels, boxes, image_pixels, unpacked_bytes, file_bytes, files;
} HkReader;

typedef bool HkReadFormat(HkReader *reader);
HkReadFormat hk_read_png_sheet, hk_read_aseprite, hk_read_aseprite_json, hk_read_chr, hk_read_nss, hk_read_msb,
    hk_read_tinysprite, hk_read_sc2, hk_read_listing, hk_read_tiled, hk_read_ldtk;

/* Each sets the error, with the place before it. Always false. */
#define hk_reader_fail(reader, ...)                                                                                    \
    (hk_fail((reader)->error, __VA_ARGS__), hk_fail_in((reader)->error, "%s: ", (reader)->path))
#define hk_reader_fail_at_line(reader, line, column, ...)                                                              \
    (hk_fail((reader)->error, __VA_ARGS__), hk_fail_in((reader)->error, "%s:%d:%d: ", (reader)->path, line, column))
#define hk_reader_fail_at_byte(reader, byte, ...)                                                                      \
    (hk_fail((reader)->error, __VA_ARGS__),                                                                            \
     hk_fail_in((reader)->error, "%s: byte %zu: ", (reader)->path, (size_t)(byte)))

/* Says each thing once, and stops after a screenful. */
void hk_reader_warn(HkReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Call these before doing the work, so that a file over a limit is refused at once. */
bool hk_reader_spend_frames(HkReader *reader, gint64 count, gint64 width, gint64 height);
bool hk_reader_spend_boxes(HkReader *reader, gint64 count);
bool hk_reader_spend_unpacked(HkReader *reader, gint64 bytes);

/* Another file. If it cannot be opened, `*missing` says why and the import can go on; if it is over a limit, the
 * reader's error is set instead. */
GBytes *hk_reader_open(HkReader *reader, const char *path, GError **missing);

/* A file that only helps to understand the imported one, and counts against no limit. NULL if it cannot be read. */
GBytes *hk_reader_peek(HkReader *reader, const char *path);

/* The files with that extension in the imported file's folder and in `levels` above it, the nearest first. Where files
 * do not come from the disk, only the one that has the imported file's name. */
GPtrArray *hk_reader_list_above(HkReader *reader, const char *extension, int levels);

/* The file's path with another extension, such as ".png". */
char *hk_reader_companion(const HkReader *reader, const char *extension);

/* The whole file as clean text. */
char *hk_reader_text(HkReader *reader);

/* Ends the line that `*rest` starts, moves on, and returns it without white space at its end. NULL after the last. */
char *hk_next_line(char **rest);

/* Inflates zlib or gzip data that must give exactly `size` bytes. */
bool hk_inflate(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size);

/* Sixtieths of a second, with a warning if the time does not fit. */
int hk_reader_duration(HkReader *reader, double milliseconds);

/* An import that has an `input`, read again so that its tiles and its objects' names agree with the project's.
 * `shared` is filled in as a reader's. */
HkImport *hk_import_read_for(const HkImport *import, const HkProject *project, const HkPaths *paths, GHashTable *shared,
                             GError **error);
