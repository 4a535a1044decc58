/* What hitkit needs of the operating system, and GLib does not offer. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether both paths lead to one file that exists, however they are spelt or linked. */
bool hk_same_file(const char *a, const char *b);

/* The path after following any links that it ends in. The file need not exist. */
char *hk_follow_links(const char *path);

/* Waits until no other hitkit holds the file's lock. Hold it from reading a file to replacing it. It leaves nothing on
 * the disk, and ends with the process. NULL where the folder cannot be locked. */
typedef struct HkLock HkLock;
HkLock *hk_lock(const char *path);
void hk_unlock(HkLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkLock, hk_unlock)
