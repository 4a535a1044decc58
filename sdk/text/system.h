/* What hitkit needs of the operating system, and GLib does not offer: system_posix.c or system_windows.c. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether both paths lead to one file that exists, however they are spelt or linked. */
bool hk_same_file(const char *a, const char *b);

/* Whether the system takes these two names of files for the same: Windows ignores case. */
bool hk_same_name(const char *a, const char *b);

/* Leaves either the old file or the whole new one, whatever fails. Use hk_write_file, which calls this. */
bool hk_replace_file(const char *path, const void *data, size_t size, int mode, GError **error);

/* Waits until no other hitkit holds the file's lock. Hold it from reading a file to replacing it. It leaves nothing on
 * the disk, and ends with the process. NULL where the folder cannot be locked. */
typedef struct HkLock HkLock;
HkLock *hk_lock(const char *path);
void hk_unlock(HkLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkLock, hk_unlock)

/* Opens or makes a file to write in, and returns its descriptor. Until that is closed, or the process ends, this fails
 * with -1 for anyone else. The file can still be read and removed. */
int hk_open_exclusive(const char *path);

/* Call it first in main. The arguments that it returns and all text are then UTF-8, and the standard streams pass
 * bytes unaltered. */
GStrv hk_start_program(char **argv);

/* This program's own file, or NULL. */
char *hk_program_path(void);

/* Hands over to the program whose path is argv[0], and ends with its status. Returns only if it fails. */
void hk_become_program(char **argv, GError **error);
