/* The files that a project was imported from. */
#pragma once

#include <hitkit/project.h>

/* Absolute, and each once. The array owns them. */
GPtrArray *hk_project_source_files(const HkProject *project, const char *project_path);

/* A new project: this one with the file imported again, with the options of the last time. `files_read` and `warnings`
 * get strings, and may be NULL. The first gets the other files that this one names, such as a tileset's picture. */
HkProject *hk_import_again(const HkProject *project, const char *project_path, const char *file, GPtrArray *files_read,
                           GPtrArray *warnings, GError **error);
