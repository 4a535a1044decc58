#include "editor/debugger/game/game.h"

#include "cores/machines/rom_file.h"
#include "editor/edit/overwrite.h"
#include "sdk/text/text.h"

#include <string.h>
#include <zlib.h>

HkGame *hk_game_new(const char *name, HkMachineKind kind, GBytes *rom, HkSymbols *symbols, const HkProject *project)
{
    HkGame *game = g_rc_box_new0(HkGame);
    game->name = g_strdup(name);
    game->kind = kind;
    game->rom = g_bytes_ref(rom);
    game->symbols = symbols ? hk_symbols_ref(symbols) : NULL;
    game->project = project ? hk_project_copy(project) : NULL;
    game->files = g_ptr_array_new_with_free_func(g_free);
    game->warnings = g_ptr_array_new_with_free_func(g_free);
    return game;
}

HkGame *hk_game_ref(HkGame *game)
{
    return g_rc_box_acquire(game);
}

static void clear_game(void *data)
{
    HkGame *game = data;
    g_free(game->name);
    g_bytes_unref(game->rom);
    g_bytes_unref(game->bios);
    g_free(game->bios_name);
    g_free(game->mapper);
    g_free(game->project_path);
    g_clear_pointer(&game->symbols, hk_symbols_unref);
    g_clear_pointer(&game->project, hk_project_free);
    g_ptr_array_unref(game->files);
    g_ptr_array_unref(game->warnings);
}

void hk_game_unref(HkGame *game)
{
    g_rc_box_release_full(game, clear_game);
}

static HkProgramRom nes_program(const uint8_t *rom, size_t size)
{
    enum { HEADER = 16, TRAINER = 512, BANK = 0x4000, NROM = 0, UXROM = 2, CNROM = 3, MMC3 = 4 };
    size_t start = size < HEADER ? size : MIN(size, HEADER + (rom[6] & 4 ? TRAINER : 0u));
    if (start == size)
        return (HkProgramRom){0};
    bool nes_2 = (rom[7] & 0x0C) == 0x08;
    size_t banks = rom[4] | (nes_2 ? (rom[9] & 15u) << 8 : 0);
    int mapper = rom[6] >> 4 | (rom[7] & 0xF0);
    int fixed = mapper == NROM || mapper == CNROM ? 0x8000
                : mapper == UXROM                 ? 0xC000
                : mapper == MMC3                  ? 0xE000
                                                  : 0x10000;
    return (HkProgramRom){rom + start, MIN(size - start, banks * BANK), 0x8000, fixed};
}

HkProgramRom hk_game_program(const HkGame *game)
{
    enum { LARGEST_PLAIN = 0xC000, SIGNATURE = 16 };
    size_t size;
    const uint8_t *rom = g_bytes_get_data(game->rom, &size);
    if (game->kind == HK_MACHINE_NES)
        return nes_program(rom, size);
    bool mega_rom = game->mapper ? !g_str_equal(game->mapper, "plain")
                                 : size > LARGEST_PLAIN || hk_has_text_at(rom, size, SIGNATURE, "ROM_");
    return (HkProgramRom){rom, size, 0x4000, game->kind == HK_MACHINE_MSX && mega_rom ? 0xC000 : 0x4000};
}

static char *find_c_bios(int hertz)
{
    const char *name = hertz == 50 ? "cbios_main_msx1.rom" : "cbios_main_msx1_jp.rom";
    static const char *const folders[] = {"cbios", "openmsx/machines"};
    for (const char *const *data = g_get_system_data_dirs(); *data; data++) {
        for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
            g_autofree char *path = g_build_filename(*data, folders[i], name, NULL);
            if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
                return g_steal_pointer(&path);
        }
    }
    return NULL;
}

/* With its logo ROM, as openMSX has it, C-BIOS starts a cartridge on the same cycle in both, so that even a game's
 * random numbers agree. */
static void add_c_bios_logo(HkGame *game, const char *bios_path)
{
    g_autofree char *folder = g_path_get_dirname(bios_path);
    g_autofree char *path = g_build_filename(folder, "cbios_logo_msx1.rom", NULL);
    g_autoptr(GBytes) logo = hk_read_file(path, NULL);
    if (!logo)
        return;
    GByteArray *image = g_bytes_unref_to_array(game->bios);
    g_byte_array_append(image, g_bytes_get_data(logo, NULL), (guint)g_bytes_get_size(logo));
    game->bios = g_byte_array_free_to_bytes(image);
}

static bool load_bios(HkGame *game, const char *named, GError **error)
{
    if (g_strcmp0(named, "none") == 0)
        return true;
    g_autofree char *path = named ? g_strdup(named) : find_c_bios(game->hertz);
    if (!path)
        return true;
    game->bios_name = g_path_get_basename(path);
    g_ptr_array_add(game->files, g_strdup(path));
    game->bios = hk_read_file(path, error);
    if (game->bios && g_str_has_prefix(game->bios_name, "cbios_main_msx1"))
        add_c_bios_logo(game, path);
    return game->bios != NULL;
}

/* Adds the paths of the files in `folder` that end in `suffix` and, if `stem` is given, have only that before it. */
static void find_in(GPtrArray *found, const char *folder, const char *stem, const char *suffix)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        size_t length = strlen(name);
        if (length <= strlen(suffix) || g_ascii_strcasecmp(name + length - strlen(suffix), suffix) != 0)
            continue;
        if (!stem || (length - strlen(suffix) == strlen(stem) && g_ascii_strncasecmp(name, stem, strlen(stem)) == 0))
            g_ptr_array_add(found, g_str_equal(folder, ".") ? g_strdup(name) : g_build_filename(folder, name, NULL));
    }
}

static char *stem_of(const char *path)
{
    char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem)
        *dot = '\0';
    return stem;
}

static bool load_symbols(HkGame *game, const char *path, GError **error)
{
    g_ptr_array_add(game->files, g_strdup(path));
    game->symbols = hk_symbols_load(path, error);
    if (game->symbols)
        hk_symbols_fit(game->symbols, hk_game_program(game).size);
    return game->symbols != NULL;
}

static bool load_project(HkGame *game, const char *path, GError **error)
{
    g_ptr_array_add(game->files, g_strdup(path));
    game->project_path = g_strdup(path);
    game->project = hk_project_load(path, error);
    return game->project != NULL;
}

/* A file that nobody asked for does not stop the game. */
static void load_first(HkGame *game, const GPtrArray *paths, bool (*load)(HkGame *, const char *, GError **))
{
    g_autoptr(GError) first_error = NULL;
    for (guint i = 0; i < paths->len; i++)
        if (load(game, paths->pdata[i], first_error ? NULL : &first_error))
            return;
    if (first_error)
        hk_warn(game->warnings, "%s", first_error->message);
}

static void load_symbols_beside(HkGame *game)
{
    g_autofree char *folder = g_path_get_dirname(game->name);
    g_autofree char *name = g_path_get_basename(game->name);
    g_autofree char *stem = stem_of(game->name);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *suffix = hk_machine_info(game->kind)->symbol_suffixes; *suffix; suffix++) {
        find_in(found, folder, stem, *suffix);
        find_in(found, folder, name, *suffix);
    }
    load_first(game, found, load_symbols);
}

/* The one of the ROM's name, or the only one there; or the same in the folder above, for a ROM in build/. */
static void load_project_beside(HkGame *game)
{
    g_autofree char *folder = g_path_get_dirname(game->name);
    g_autofree char *above = g_build_filename(folder, "..", NULL);
    g_autofree char *stem = stem_of(game->name);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    find_in(found, folder, stem, ".hitkit");
    if (found->len == 0)
        find_in(found, folder, NULL, ".hitkit");
    if (found->len == 0)
        find_in(found, above, stem, ".hitkit");
    if (found->len == 1)
        load_first(game, found, load_project);
}

static bool choose(const char *option, const char *word, const char *const *words, int *choice, GError **error)
{
    g_autoptr(GError) unknown = NULL;
    if (word && (*choice = hk_choose_word(option, word, words, &unknown)) < 0)
        return hk_fail_usage(error, "%s", unknown->message);
    return true;
}

HkGame *hk_game_load(const char *path, const HkGameOptions *options, GError **error)
{
    static const HkGameOptions defaults = {0};
    int chosen = HK_UNSET, mapper = HK_UNSET;
    options = options ? options : &defaults;
    if (!choose("machine", options->machine, hk_machine_words, &chosen, error) ||
        !choose("mapper", options->mapper, hk_mapper_words, &mapper, error))
        return NULL;
    if (options->hertz != 0 && options->hertz != 50 && options->hertz != 60) {
        hk_fail_usage(error, "--hertz is 50 or 60, not %d", options->hertz);
        return NULL;
    }

    g_autoptr(GBytes) rom = hk_read_file(path, error);
    if (!rom)
        return NULL;
    HkMachineKind kind = (HkMachineKind)chosen;
    if (chosen == HK_UNSET && !hk_machine_guess(g_bytes_get_data(rom, NULL), g_bytes_get_size(rom), path, &kind, error))
        return NULL;
    const HkMachineInfo *info = hk_machine_info(kind);
    if (!info->has_bios && (options->mapper || (options->bios && !g_str_equal(options->bios, "none")))) {
        hk_fail_usage(error, "--%s is for the MSX, and %s runs on the %s", options->mapper ? "mapper" : "bios", path,
                      info->title);
        return NULL;
    }

    g_autoptr(HkGame) game = hk_game_new(path, kind, rom, NULL, NULL);
    game->hertz = options->hertz;
    game->mapper = mapper == HK_UNSET ? NULL : g_strdup(hk_mapper_words[mapper]);
    g_ptr_array_add(game->files, g_strdup(path));
    if ((info->has_bios && !load_bios(game, options->bios, error)) ||
        (options->symbols && !load_symbols(game, options->symbols, error)) ||
        (options->project && !load_project(game, options->project, error)))
        return NULL;
    if (!options->symbols)
        load_symbols_beside(game);
    if (!options->project)
        load_project_beside(game);
    return g_steal_pointer(&game);
}

HkMachine *hk_game_power_on(const HkGame *game, GError **error)
{
    HkMachineConfig config = {.kind = game->kind, .hertz = game->hertz, .mapper = game->mapper};
    config.rom = g_bytes_get_data(game->rom, &config.rom_size);
    if (game->bios)
        config.bios = g_bytes_get_data(game->bios, &config.bios_size);
    if (config.rom_size == 0 || (game->bios && config.bios_size == 0)) {
        hk_fail(error, "%s: the file is empty", config.rom_size == 0 ? game->name : game->bios_name);
        return NULL;
    }

    char message[HK_MESSAGE_SIZE] = "";
    HkMachine *machine = hk_machine_new(&config, message);
    if (!machine)
        hk_fail(error, "%s: %s", game->name, message);
    return machine;
}

bool hk_game_may_write(const HkGame *game, const char *path, bool force, GError **error)
{
    return hk_may_write(&(HkWriter){game->project, game->project_path, game->files, .force = force}, path, error);
}

uint32_t hk_game_bios_checksum(const HkGame *game)
{
    return (uint32_t)crc32_z(0, g_bytes_get_data(game->bios, NULL), g_bytes_get_size(game->bios));
}
