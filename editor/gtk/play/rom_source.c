#include "editor/gtk/play/game_source.h"

typedef struct {
    HkGameSource source;
    char *path;
    HkGameOptions options;
} RomSource;

static bool keep_rom(HkMachine *machine G_GNUC_UNUSED, void *user G_GNUC_UNUSED)
{
    return true;
}

/* A new ROM starts again, since its code has moved. New symbols or a new project leave the game running. */
static bool refresh(HkGameSource *source, GError **error)
{
    RomSource *rom = (RomSource *)source;
    g_autoptr(HkGame) game = hk_game_load(rom->path, &rom->options, error);
    if (!game)
        return false;
    bool same = source->player && g_bytes_equal(game->rom, hk_player_session(source->player)->game->rom);
    hk_game_source_follow(source, (const char *const *)game->files->pdata, game->files->len);
    return hk_game_source_play(source, game, NULL, same ? keep_rom : NULL, NULL, error);
}

static void clear(HkGameSource *source)
{
    RomSource *rom = (RomSource *)source;
    g_free(rom->path);
    hk_game_options_clear(&rom->options);
}

HkGameSource *hk_rom_source_new(const char *path, const HkGameOptions *options, GError **error)
{
    RomSource *rom = g_new0(RomSource, 1);
    rom->source = (HkGameSource){.refresh = refresh, .clear = clear};
    rom->path = g_strdup(path);
    if (options)
        hk_game_options_copy(&rom->options, options);
    g_autoptr(HkGameSource) source = &rom->source;
    return refresh(source, error) ? g_steal_pointer(&source) : NULL;
}
