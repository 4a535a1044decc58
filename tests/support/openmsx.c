#include "tests/support/openmsx.h"

#include "cores/machines/keyboard.h"

#include <png.h>

/* The limit is on CPU time, so that a busy host cannot trip it. The wall clock only ends a run that sleeps. */
enum { CPU_SECONDS = 120, WALL_SECONDS = 900 };

static unsigned init_address(const char *rom)
{
    g_autofree char *path = g_canonicalize_filename(rom, test_scratch());
    g_autofree char *bytes = NULL;
    size_t size = 0;
    cr_assert(g_file_get_contents(path, &bytes, &size, NULL) && size >= 4, "cannot read %s", path);
    const uint8_t *header = (const uint8_t *)bytes + (size >= 0x4004 && memcmp(bytes, "AB", 2) != 0 ? 0x4000 : 0);
    return header[2] | header[3] << 8;
}

static void write_script(OpenMsx setup, const char *body)
{
    g_autofree char *library_path = test_source_path("tests/support/openmsx.tcl");
    g_autofree char *library = NULL;
    cr_assert(g_file_get_contents(library_path, &library, NULL, NULL));
    g_autoptr(GString) script = g_string_new("set ::keys {");
    for (int i = 0; i < HK_KEY_ROWS * HK_KEY_BITS; i++) {
        HkKey key = {i / HK_KEY_BITS, i % HK_KEY_BITS};
        g_string_append_printf(script, "%s {%d %d} ", hk_key_name(key), key.row, 1 << key.bit);
    }
    g_string_append_printf(script, "}\nset ::hertz %d\nset ::pictures %d\n%s\nstart %u [read [open body.tcl]]\n",
                           setup.hertz == 50 ? 50 : 60, setup.pictures, library, init_address(setup.rom));
    test_write("openmsx.tcl", script->str);
    test_write("body.tcl", body);
}

char *openmsx_run(OpenMsx setup, const char *script)
{
    test_need_program("openmsx");
    write_script(setup, script);
    test_write("verdict.txt", "it ended before the script did");
    g_autofree char *rom = g_shell_quote(setup.rom);
    g_autoptr(TestRun) run =
        test_run("ulimit -t %d; HOME=\"$PWD\" TMPDIR=\"$PWD\" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "
                 "timeout -k 5 %d openmsx -machine %s -cart %s %s %s -script openmsx.tcl </dev/null",
                 CPU_SECONDS, WALL_SECONDS, setup.hertz == 50 ? "C-BIOS_MSX1" : "C-BIOS_MSX1_JP", rom,
                 setup.mapper ? "-romtype" : "", setup.mapper ? setup.mapper : "");
    g_autofree char *verdict = test_read("verdict.txt", NULL);
    cr_assert(strcmp(verdict, "ok") == 0, "openMSX: %s\nexit status %d\n%s%s", verdict, run->status, run->out,
              run->err);
    return test_read("output.txt", NULL);
}

/* The nearest colour in openMSX's palette for the chip. */
static uint8_t colour_number(const uint8_t *rgb)
{
    static const uint8_t palette[16][3] = {
        {0, 0, 0},      {0, 5, 0},       {60, 197, 72},   {115, 217, 124}, {91, 96, 223},  {130, 130, 238},
        {189, 105, 80}, {98, 228, 235},  {221, 112, 89},  {254, 146, 124}, {204, 204, 92}, {221, 216, 134},
        {55, 175, 64},  {185, 112, 181}, {202, 211, 201}, {249, 255, 248},
    };
    int nearest = 1, least = INT_MAX;
    for (int colour = 1; colour < 16; colour++) {
        int distance = 0;
        for (int i = 0; i < 3; i++)
            distance += (rgb[i] - palette[colour][i]) * (rgb[i] - palette[colour][i]);
        if (distance < least) {
            least = distance;
            nearest = colour;
        }
    }
    return nearest;
}

uint8_t *openmsx_picture(const char *name)
{
    enum { SHOT_WIDTH = 320, SHOT_HEIGHT = 240, LEFT = 32, TOP = 24 };
    g_autofree char *file = g_strconcat(name, ".png", NULL);
    g_autofree char *path = test_scratch_path(file);
    png_image image = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&image, path), "%s: %s", file, image.message);
    cr_assert(image.width == SHOT_WIDTH && image.height == SHOT_HEIGHT);
    image.format = PNG_FORMAT_RGB;
    g_autofree uint8_t *rgb = g_malloc(PNG_IMAGE_SIZE(image));
    cr_assert(png_image_finish_read(&image, NULL, rgb, 0, NULL), "%s: %s", file, image.message);

    uint8_t *pixels = g_malloc(OPENMSX_WIDTH * OPENMSX_HEIGHT);
    for (int y = 0; y < OPENMSX_HEIGHT; y++) {
        for (int x = 0; x < OPENMSX_WIDTH; x++)
            pixels[y * OPENMSX_WIDTH + x] = colour_number(rgb + ((TOP + y) * SHOT_WIDTH + LEFT + x) * 3);
    }
    return pixels;
}

void openmsx_assert_picture(const char *name, const uint8_t *pixels)
{
    g_autofree uint8_t *theirs = openmsx_picture(name);
    int first = 0, differing = 0;
    for (int i = 0; i < OPENMSX_WIDTH * OPENMSX_HEIGHT; i++) {
        if (MAX(pixels[i], 1) != theirs[i] && differing++ == 0)
            first = i;
    }
    cr_assert_eq(differing, 0, "%s: %d pixels differ; (%d,%d) is colour %d here and %d in openMSX", name, differing,
                 first % OPENMSX_WIDTH, first / OPENMSX_WIDTH, pixels[first], theirs[first]);
}
