#include "editor/debugger/session/battery.h"

#include "editor/edit/copies.h"
#include "sdk/text/text.h"

#include <glib/gstdio.h>

static const uint8_t *battery_of(const HkMachine *machine, size_t *size)
{
    *size = 0;
    return machine->ops->battery ? machine->ops->battery(machine, size) : NULL;
}

GBytes *hk_battery_read(const HkMachine *machine)
{
    size_t size;
    const uint8_t *bytes = battery_of(machine, &size);
    return size ? g_bytes_new(bytes, size) : NULL;
}

bool hk_battery_write(HkMachine *machine, size_t offset, const void *bytes, size_t count, GError **error)
{
    size_t size;
    battery_of(machine, &size);
    if (size == 0 || offset + count > size)
        return hk_fail(error, "the cartridge keeps %zu bytes with the power off, not %zu", size, offset + count);
    machine->ops->restore(machine, offset, bytes, count);
    return true;
}

bool hk_save_file_open(HkSaveFile *file, const HkGame *game, GError **error)
{
    *file = (HkSaveFile){0};
    if (game->files->len == 0)
        return true;
    g_autofree char *name = g_path_get_basename(game->name);
    const char *suffix = strrchr(name, '.');
    file->path = g_strdup_printf("%.*s.sav", (int)(strlen(game->name) - (suffix ? strlen(suffix) : 0)), game->name);
    if (g_file_test(file->path, G_FILE_TEST_IS_REGULAR))
        return (file->latest = hk_read_file(file->path, error)) != NULL;
    return true;
}

void hk_save_file_clear(HkSaveFile *file)
{
    g_clear_pointer(&file->path, g_free);
    g_clear_pointer(&file->latest, g_bytes_unref);
}

void hk_save_file_update(HkSaveFile *file, const HkMachine *machine)
{
    size_t size;
    const uint8_t *bytes = battery_of(machine, &size);
    if (size == 0)
        return;
    bool fits = file->latest && g_bytes_get_size(file->latest) == size;
    if (fits ? memcmp(g_bytes_get_data(file->latest, NULL), bytes, size) == 0
             : bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0)
        return;
    g_bytes_unref(file->latest);
    file->latest = g_bytes_new(bytes, size);
    file->unwritten = file->path != NULL;
}

bool hk_save_file_flush(HkSaveFile *file, GPtrArray *warnings, GError **error)
{
    if (!file->unwritten)
        return true;
    size_t size = 0;
    const void *bytes = g_bytes_get_data(file->latest, &size);
    GStatBuf old;
    bool foreign = g_stat(file->path, &old) == 0 && S_ISREG(old.st_mode) && (size_t)old.st_size != size;
    file->unwritten = (foreign && !hk_keep_copy_of_file(file->path, warnings, error)) ||
                      !hk_write_file(file->path, bytes, size, error);
    return !file->unwritten;
}
