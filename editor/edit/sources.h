/* The files that a project was imported from. */
#pragma once

#include <hitkit/project.h>

/* Absolute, and each once. The array owns them. */
GPtrArray *hk_project_source_files(const HkProject *project, const char *project_path);

/* The arrays get strings, and may be NULL. */
typedef struct {
    GPtrArray *files_read; /* the other files that it names, such as a tileset's picture */
    GPtrArray *warnings;   /* of the merge */
    int reading_warnings;  /* how many the file itself has */
    bool unsure;           /* as hk_import_merge sets it */
} HkImportReport;

/* A new project: this one with the file imported again, once for each set of options that it was imported with. */
HkProject *hk_import_again(const HkProject *project, const char *project_path, const char *file, HkImportReport *report,
                           GError **error);

/* hk_keep_copy of a project as it is in memory, before an import that is unsure. Without a path it does nothing. */
bool hk_keep_copy_of_project(const HkProject *project, const char *project_path, GPtrArray *warnings, GError **error);
