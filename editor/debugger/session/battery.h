/* A player's saved game: the cartridge's battery RAM or flash, and the file beside the ROM that keeps it. */
#pragma once

#include "editor/debugger/session/session.h"

/* A copy. NULL if the cartridge keeps nothing. */
GBytes *hk_battery_read(const HkMachine *machine);

/* False, and nothing changes, if the cartridge has no such bytes. */
bool hk_battery_write(HkMachine *machine, size_t offset, const void *bytes, size_t count, GError **error);

typedef struct {
    char *path;     /* NULL if the game has no file */
    GBytes *latest; /* NULL if there is no saved game */
    bool unwritten;
} HkSaveFile;

/* Reads game.sav for game.nes, if it is there. */
bool hk_save_file_open(HkSaveFile *file, const HkGame *game, GError **error);
void hk_save_file_clear(HkSaveFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkSaveFile, hk_save_file_clear)

/* Takes the machine's as the latest. A blank one is not a saved game until something has been saved. */
void hk_save_file_update(HkSaveFile *file, const HkMachine *machine);

/* Writes the latest, if that has changed. A file of another size is another emulator's or board's, and is copied. */
bool hk_save_file_flush(HkSaveFile *file, GPtrArray *warnings, GError **error);
