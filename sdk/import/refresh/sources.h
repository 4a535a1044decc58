/* Which of a project's sprites and maps came from a file.
 *
 * A `source` is the file's path from the project's folder, and then "|" and a name if the file has several parts. */
#pragma once

#include <hitkit/import.h>

typedef struct {
    char *project, *folder; /* NULL if the project has no file */
    char *file;             /* all are absolute */
} HkPaths;

HkPaths hk_paths(const char *project_path, const char *path);
void hk_paths_clear(HkPaths *paths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkPaths, hk_paths_clear)

/* `part` may be NULL. */
char *hk_make_source(const HkPaths *paths, const char *part);

/* The name of the part, or "", if `source` is of this very file. Otherwise NULL. */
const char *hk_part_of_file(const HkPaths *paths, const char *source);

/* When it was last written, in microseconds. 0 if `path` is NULL or is not there. */
gint64 hk_file_time(const char *path);

/* The sprites or the maps of a project. Both structs start with their name. */
typedef struct {
    const char *what;
    GHashTable *names;     /* taken */
    GHashTable *by_name;   /* those that no part of the file has claimed yet, to their index plus 1 */
    GHashTable *by_source; /* those from this file: the part's name to a GQueue of their names */
} HkParts;

HkParts hk_parts(const HkPaths *paths, const GPtrArray *list, const char *what, size_t source_offset);
void hk_parts_clear(HkParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkParts, hk_parts_clear)

/* Each gives an index only once, and otherwise HK_UNSET. The second finds one from that part of the file, even if it
 * was renamed since, and prefers the one of that name. */
int hk_parts_claim_name(HkParts *parts, const char *name);
int hk_parts_claim_source(HkParts *parts, const char *part, const char *name);

/* For one that is added. */
void hk_parts_take_name(HkParts *parts, char **name, GPtrArray *warnings);
