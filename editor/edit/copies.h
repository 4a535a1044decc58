/* Keeping a file that is about to be replaced, where it may be the user's work.
 *
 * Bare bytes, a picture or a sound cannot say who wrote them, or whether they have been retouched since. So the
 * checksum of each such output is kept under $XDG_STATE_HOME/hitkit/outputs. Failing to keep it is not an error: the
 * file is then a stranger's, and is copied. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Writes `bytes` as PATH.1.bak, or the next number that is free or has them already, and adds a warning that says so.
 */
bool hk_keep_copy(const char *path, GBytes *bytes, GPtrArray *warnings, GError **error);

/* The same, for what the file holds now. */
bool hk_keep_copy_of_file(const char *path, GPtrArray *warnings, GError **error);

/* Whether the file holds what it did when it was last noted. */
bool hk_is_noted_output(const char *path);
void hk_note_output(const char *path);
