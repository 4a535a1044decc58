#include "sdk/text/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

bool hk_same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *hk_follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *real = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(real, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(real);
        g_free(real);
        real = g_path_is_absolute(link) ? g_steal_pointer(&link) : g_build_filename(folder, link, NULL);
    }
    return real;
}

struct HkLock {
    int folder;
};

/* The folder is locked, since saving puts a new file in the old one's place, and there may be none yet. */
HkLock *hk_lock(const char *path)
{
    g_autofree char *real = hk_follow_links(path), *name = g_path_get_dirname(real);
    int folder = g_open(name, O_RDONLY, 0);
    if (folder < 0)
        return NULL;
    while (flock(folder, LOCK_EX) != 0 && errno == EINTR)
        ;
    return g_memdup2(&(HkLock){folder}, sizeof(HkLock));
}

void hk_unlock(HkLock *lock)
{
    g_close(lock->folder, NULL);
    g_free(lock);
}
