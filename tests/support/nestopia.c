#include "tests/support/nestopia.h"

#include <dlfcn.h>
#include <glob.h>
#include <libretro-common/libretro.h>
#include <string.h>

void __lsan_disable(void) __attribute__((weak));
void __lsan_enable(void) __attribute__((weak));

enum { MOST_SAMPLES = 4096 };

struct Nestopia {
    void *library;
    void (*run)(void);
    uint8_t pads[2];
    const uint8_t *screen; /* the core's own buffer */
    size_t pitch;
    uint8_t picture[NESTOPIA_HEIGHT][NESTOPIA_WIDTH];
    int16_t samples[MOST_SAMPLES];
    size_t sample_count;
};

/* libretro's callbacks carry no context. */
static Nestopia *current;

/* The "raw" palette puts the colour number itself in the red and green of each pixel. */
static const struct retro_variable settings[] = {
    {"nestopia_palette", "raw"},
    {"nestopia_blargg_ntsc_filter", "disabled"},
    {"nestopia_overscan_v", "disabled"},
    {"nestopia_overscan_h", "disabled"},
    {"nestopia_nospritelimit", "disabled"},
    {"nestopia_ram_power_state", "0x00"},
    {"nestopia_favored_system", "auto"},
};

static bool on_environment(unsigned command, void *data)
{
    if (command == RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY) {
        /* It will not load without a folder in which to look for its optional files. */
        *(const char **)data = "/nonexistent";
        return true;
    }
    if (command == RETRO_ENVIRONMENT_GET_VARIABLE) {
        struct retro_variable *variable = data;
        for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
            if (g_str_equal(variable->key, settings[i].key)) {
                variable->value = settings[i].value;
                return true;
            }
        }
    }
    return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
}

static void on_video(const void *data, unsigned width, unsigned height, size_t pitch)
{
    g_assert(width == NESTOPIA_WIDTH && height == NESTOPIA_HEIGHT);
    current->screen = data;
    current->pitch = pitch;
}

static size_t on_audio(const int16_t *stereo, size_t count)
{
    current->sample_count = MIN(count, MOST_SAMPLES);
    for (size_t i = 0; i < current->sample_count; i++)
        current->samples[i] = stereo[2 * i];
    return count;
}

static void on_poll(void)
{
}

static int16_t on_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    static const unsigned ids[8] = {
        RETRO_DEVICE_ID_JOYPAD_A,     RETRO_DEVICE_ID_JOYPAD_B,     RETRO_DEVICE_ID_JOYPAD_SELECT,
        RETRO_DEVICE_ID_JOYPAD_START, RETRO_DEVICE_ID_JOYPAD_UP,    RETRO_DEVICE_ID_JOYPAD_DOWN,
        RETRO_DEVICE_ID_JOYPAD_LEFT,  RETRO_DEVICE_ID_JOYPAD_RIGHT,
    };
    (void)index;
    for (unsigned bit = 0; bit < 8 && port < 2 && device == RETRO_DEVICE_JOYPAD; bit++)
        if (ids[bit] == id)
            return (int16_t)(current->pads[port] >> bit & 1);
    return 0;
}

static char *core_path(void)
{
    if (g_getenv("HITKIT_NESTOPIA"))
        return g_strdup(g_getenv("HITKIT_NESTOPIA"));
    glob_t found;
    char *path = glob("/usr/lib/*/libretro/nestopia_libretro.so", 0, NULL, &found) ? NULL : g_strdup(found.gl_pathv[0]);
    globfree(&found);
    return path;
}

bool nestopia_installed(void)
{
    g_autofree char *path = core_path();
    return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

#define CORE(nestopia, function) ((__typeof__(function) *)dlsym((nestopia)->library, #function))

/* The core never frees some of what it allocates here. A leak checker, if the program has one, is told to look away. */
static bool load_game(Nestopia *nestopia, const struct retro_game_info *game)
{
    if (__lsan_disable)
        __lsan_disable();
    bool loaded = CORE(nestopia, retro_load_game)(game);
    if (__lsan_enable)
        __lsan_enable();
    return loaded;
}

Nestopia *nestopia_open(const char *rom_path)
{
    g_assert(!current);
    g_autofree char *path = core_path();
    g_autofree char *rom = NULL;
    size_t size = 0;
    if (!path || !g_file_get_contents(rom_path, &rom, &size, NULL))
        return NULL;
    /* It stays loaded, so that a leak checker can still see what its globals point to. */
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library)
        return NULL;

    Nestopia *nestopia = current = g_new0(Nestopia, 1);
    nestopia->library = library;
    nestopia->run = CORE(nestopia, retro_run);
    CORE(nestopia, retro_set_environment)(on_environment);
    CORE(nestopia, retro_set_video_refresh)(on_video);
    CORE(nestopia, retro_set_audio_sample_batch)(on_audio);
    CORE(nestopia, retro_set_input_poll)(on_poll);
    CORE(nestopia, retro_set_input_state)(on_input);
    CORE(nestopia, retro_init)();
    if (!load_game(nestopia, &(struct retro_game_info){.path = rom_path, .data = rom, .size = size})) {
        nestopia_close(nestopia);
        return NULL;
    }
    for (unsigned port = 0; port < 2; port++)
        CORE(nestopia, retro_set_controller_port_device)(port, RETRO_DEVICE_JOYPAD);
    return nestopia;
}

void nestopia_close(Nestopia *nestopia)
{
    CORE(nestopia, retro_unload_game)();
    CORE(nestopia, retro_deinit)();
    dlclose(nestopia->library);
    g_free(nestopia);
    current = NULL;
}

void nestopia_set_pad(Nestopia *nestopia, int port, uint8_t buttons)
{
    nestopia->pads[port] = buttons;
}

void nestopia_run(Nestopia *nestopia, int frames)
{
    for (int i = 0; i < frames; i++)
        nestopia->run();
}

uint8_t *nestopia_ram(Nestopia *nestopia)
{
    return CORE(nestopia, retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM);
}

const uint8_t *nestopia_picture(Nestopia *nestopia)
{
    for (size_t y = 0; y < NESTOPIA_HEIGHT && nestopia->screen; y++) {
        for (size_t x = 0; x < NESTOPIA_WIDTH; x++) {
            uint32_t rgb;
            memcpy(&rgb, nestopia->screen + y * nestopia->pitch + x * sizeof rgb, sizeof rgb);
            unsigned hue = ((rgb >> 16 & 0xFF) * 15 + 127) / 255, brightness = ((rgb >> 8 & 0xFF) * 3 + 127) / 255;
            nestopia->picture[y][x] = (uint8_t)(brightness << 4 | hue);
        }
    }
    return (const uint8_t *)nestopia->picture;
}

const int16_t *nestopia_samples(const Nestopia *nestopia, size_t *count)
{
    *count = nestopia->sample_count;
    return nestopia->samples;
}
