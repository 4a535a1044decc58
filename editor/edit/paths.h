/* The files that a project names. It names them from its own folder, so that both can be moved. Until it has a file,
 * they are absolute. */
#pragma once

#include <hitkit/project.h>

/* The absolute path of a path that the project holds, or of a sprite's or a map's `source`. NULL for NULL, or if there
 * is no folder to start from. */
char *hk_named_file(const char *project_path, const char *named);
char *hk_source_file(const char *project_path, const char *source);

/* Makes a project that was in `from`, which may be NULL, name the same files from `to`. */
void hk_project_move_paths(HkProject *project, const char *from, const char *to);
