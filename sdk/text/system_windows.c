#include "sdk/text/system.h"

#include "sdk/text/text.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static wchar_t *widen(const char *text)
{
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

static HANDLE open_file(const char *path, DWORD access, DWORD sharing, DWORD creation)
{
    g_autofree wchar_t *wide = widen(path);
    /* Only with this flag does a folder open. */
    return wide ? CreateFileW(wide, access, sharing, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL)
                : INVALID_HANDLE_VALUE;
}

/* Text that is the same for every path to one file, or NULL. */
static char *identify(const char *path)
{
    HANDLE file = open_file(path, 0, SHARE_ALL, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    BY_HANDLE_FILE_INFORMATION about;
    bool known = GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    return known ? g_strdup_printf("hitkit-%lx-%lx-%lx", about.dwVolumeSerialNumber, about.nFileIndexHigh,
                                   about.nFileIndexLow)
                 : NULL;
}

bool hk_same_file(const char *a, const char *b)
{
    g_autofree char *first = identify(a), *second = identify(b);
    return first && g_strcmp0(first, second) == 0;
}

bool hk_same_name(const char *a, const char *b)
{
    g_autofree wchar_t *first = widen(a), *second = widen(b);
    return first && second && CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
}

/* GLib's own way deletes the old file if the new cannot take its place at once, and may then lose both. That is common
 * here: virus scanners hold a new file for a moment. */
bool hk_replace_file(const char *path, const void *data, size_t size, int mode, GError **error)
{
    enum { TRIES = 40, PAUSE_MS = 25 };
    g_autofree char *temporary = g_strdup_printf("%s.%08x", path, g_random_int());
    g_autofree wchar_t *from = widen(temporary), *to = widen(path);
    bool written = g_file_set_contents_full(temporary, data, (gssize)size, G_FILE_SET_CONTENTS_DURABLE, mode, error);
    for (int i = 1; written; i++) {
        if (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (i == TRIES) {
            g_autofree char *reason = g_win32_error_message((int)GetLastError());
            written = hk_fail(error, "%s", reason);
        }
        Sleep(PAUSE_MS);
    }
    g_remove(temporary);
    return false;
}

struct HkLock {
    HANDLE mutex;
};

/* A mutex that is named after the folder, since saving puts a new file in the old one's place. */
HkLock *hk_lock(const char *path)
{
    g_autofree char *real = hk_follow_links(path), *folder = g_path_get_dirname(real), *name = identify(folder);
    HANDLE mutex = name ? CreateMutexA(NULL, FALSE, name) : NULL;
    if (!mutex)
        return NULL;
    WaitForSingleObject(mutex, INFINITE);
    return g_memdup2(&(HkLock){mutex}, sizeof(HkLock));
}

void hk_unlock(HkLock *lock)
{
    ReleaseMutex(lock->mutex);
    CloseHandle(lock->mutex);
    g_free(lock);
}

int hk_open_exclusive(const char *path)
{
    HANDLE file = open_file(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS);
    if (file != INVALID_HANDLE_VALUE)
        return _open_osfhandle((intptr_t)file, _O_BINARY);
    errno = EACCES;
    return -1;
}

static UINT console_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

GStrv hk_start_program(char **argv G_GNUC_UNUSED)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (console_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    /* For the editor: FreeType with the fonts that come with it, no reliance on the driver's OpenGL, and no bus. */
    g_setenv("PANGOCAIRO_BACKEND", "fontconfig", false);
    g_setenv("GSK_RENDERER", "cairo", false);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", false);
    return g_win32_get_command_line();
}

char *hk_program_path(void)
{
    enum { LONGEST_PATH = 0x8000 };
    g_autofree wchar_t *path = g_new(wchar_t, LONGEST_PATH);
    return GetModuleFileNameW(NULL, path, LONGEST_PATH) ? g_utf16_to_utf8(path, -1, NULL, NULL, NULL) : NULL;
}

/* Windows has no exec. A program with a window has no console either, so what it says is passed on. */
void hk_become_program(char **argv, GError **error)
{
    g_autofree char *said = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &said, &status, error))
        return;
    fputs(said, stderr);
    exit(status);
}
