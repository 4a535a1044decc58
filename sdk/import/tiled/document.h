/* Tiled's files as one kind of tree. XML is turned into the shape of Tiled's JSON, with its attributes as strings. */
#pragma once

#include "sdk/import/level/level.h"
#include "sdk/text/json.h"

typedef struct {
    HkReader *reader;
    HkLevel *level;
    GHashTable *documents; /* by path, so that a template is read once; JSON's null for a file that is missing */
    GHashTable *classes;   /* a name to its node in the Tiled project */
    GPtrArray *sets;       /* HkTiledSet */
    gint64 values;         /* in all documents */
} HkTiled;

/* The root has "type": "map", "tileset" or "template", if the file says. */
json_t *hk_tiled_parse(HkTiled *tiled, const uint8_t *data, size_t size, const char *path);
json_t *hk_tiled_parse_xml(HkTiled *tiled, const char *text, const char *path);

/* The document of a file that `file` names, which `tiled` keeps. If it is missing, a warning and a NULL `*root`. */
bool hk_tiled_open(HkTiled *tiled, const char *path, const json_t **root);

/* Fails at a node's line if it has one. Always false. */
bool hk_tiled_fail(HkTiled *tiled, const char *path, const json_t *node, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* NULL if it is absent or empty. */
const char *hk_tiled_text(const json_t *node, const char *key);

/* These leave the result alone if the member is absent. */
bool hk_tiled_real(HkTiled *tiled, const char *path, const json_t *node, const char *key, double *result);
bool hk_tiled_int(HkTiled *tiled, const char *path, const json_t *node, const char *key, int least, int most,
                  int *result);
