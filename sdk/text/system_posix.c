#include "sdk/text/system.h"

#include "sdk/text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

bool hk_same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool hk_same_name(const char *a, const char *b)
{
    return g_str_equal(a, b);
}

bool hk_replace_file(const char *path, const void *data, size_t size, int mode, GError **error)
{
    return g_file_set_contents_full(path, data, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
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

int hk_open_exclusive(const char *path)
{
    int file = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
        return file;
    close(file);
    return -1;
}

GStrv hk_start_program(char **argv)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    return g_strdupv(argv);
}

char *hk_program_path(void)
{
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? hk_follow_links(path) : NULL;
#else
    return g_file_read_link("/proc/self/exe", NULL);
#endif
}

void hk_become_program(char **argv, GError **error)
{
    execv(argv[0], argv);
    hk_fail(error, "%s", g_strerror(errno));
}
