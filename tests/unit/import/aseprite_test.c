/* Both of Aseprite's formats. The binary files are built here, by its specification. */
#include "tests/unit/import/fixture.h"

IMPORT_SUITE(aseprite);

enum { HEADER = 128, VISIBLE = 1, BACKGROUND = 8 };

typedef struct {
    GByteArray *bytes;
    guint frame_at;
    int frames, chunks;
} File;

/* `layout` has a digit for each number's bytes, s for a string, b for a GBytes, and . for a spare byte. */
static void put_all(GByteArray *out, const char *layout, va_list values)
{
    for (; *layout; layout++) {
        const char *text = *layout == 's' ? va_arg(values, const char *) : NULL;
        GBytes *bytes = *layout == 'b' ? va_arg(values, GBytes *) : text ? fixture_text(text) : NULL;
        guint32 number = GUINT32_TO_LE(text ? strlen(text) : g_ascii_isdigit(*layout) ? va_arg(values, guint32) : 0);
        g_byte_array_append(out, (uint8_t *)&number, text ? 2 : bytes ? 0 : *layout == '.' ? 1 : *layout - '0');
        if (bytes)
            g_byte_array_append(out, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
}

static void put(GByteArray *out, const char *layout, ...)
{
    va_list values;
    va_start(values, layout);
    put_all(out, layout, values);
    va_end(values);
}

static void patch(const File *file, guint at, guint32 value, size_t size)
{
    value = GUINT32_TO_LE(value);
    memcpy(file->bytes->data + at, &value, size);
}

static void add_frame(File *file, int milliseconds)
{
    file->frame_at = file->bytes->len;
    file->chunks = 0;
    put(file->bytes, "4222..4", 16, 0xF1FA, 0, milliseconds, 0);
    patch(file, 6, ++file->frames, 2);
}

static File new_file(int width, int height, int depth)
{
    File file = {.bytes = fixture_keep(g_byte_array_new(), (GDestroyNotify)g_byte_array_unref)};
    put(file.bytes, "4222224", 0, 0xA5E0, 0, width, height, depth, 1);
    while (file.bytes->len < HEADER)
        put(file.bytes, ".");
    add_frame(&file, 100);
    return file;
}

static void add_chunk(File *file, int type, const char *layout, ...)
{
    guint start = file->bytes->len;
    put(file->bytes, "42", 0, type);
    va_list values;
    va_start(values, layout);
    put_all(file->bytes, layout, values);
    va_end(values);
    patch(file, start, file->bytes->len - start, 4);
    patch(file, file->frame_at, file->bytes->len - file->frame_at, 4);
    patch(file, file->frame_at + 12, ++file->chunks, 4);
}

static void add_layer(File *file, const char *name, int flags, int type, int level, int blend)
{
    add_chunk(file, 0x2004, "222....21...s4", flags, type, level, blend, 255, name, 0);
}

static void add_cel(File *file, int layer, int x, int z, int width, GBytes *pixels)
{
    add_chunk(file, 0x2005, "222122.....22b", layer, x, 0, 255, 2, z, width, 1,
              fixture_deflate(g_bytes_get_data(pixels, NULL), g_bytes_get_size(pixels)));
}

static GBytes *contents(File file)
{
    return fixture_bytes(file.bytes->data, file.bytes->len);
}

Test(aseprite, layers_are_flattened_by_order_z_index_and_visibility)
{
    File file = new_file(4, 1, 8);
    add_layer(&file, "low", VISIBLE, 0, 0, 0);
    add_layer(&file, "high", VISIBLE, 0, 0, 1);
    add_layer(&file, "notes", 0, 1, 0, 0);
    add_layer(&file, "in notes", VISIBLE, 0, 1, 0);
    add_cel(&file, 0, -1, 0, 4, fixture_text("\1\2\3\4"));
    add_cel(&file, 1, 1, 0, 2, fixture_bytes("\0\5", 2));
    add_cel(&file, 3, 0, 0, 1, fixture_text("\7"));
    add_frame(&file, 250);
    add_chunk(&file, 0x2005, "222122.....2", 0, -1, 0, 255, 1, 0, 0);
    add_cel(&file, 1, 2, -1, 2, fixture_text("\6\6"));

    const HkImport *import = fixture_import("a.ase", contents(file), NULL);
    const HkSprite *sprite = fixture_sprite(import->project, 0);
    cr_assert_str_eq(fixture_pixels(sprite), "235. | 2346");
    cr_assert_eq(fixture_frame(sprite, 0)->duration, 6);
    cr_assert_eq(fixture_frame(sprite, 1)->duration, 15);
    test_assert_contains(fixture_warnings(import->warnings), "layer \"high\": its blend mode, multiply, was left out");
    test_assert_contains(fixture_warnings(import->warnings), "layer \"notes\" is hidden");
    cr_assert_str_eq(
        fixture_pixels(fixture_sprite(fixture_import("a.ase", contents(file), "--layer notes")->project, 0)),
        "7... | ....");
}

Test(aseprite, the_transparent_index_is_a_colour_on_the_background_layer)
{
    File file = new_file(2, 1, 8);
    add_chunk(&file, 0x0004, "211111111", 1, 0, 2, 255, 255, 255, 0, 0, 0);
    add_layer(&file, "back", VISIBLE | BACKGROUND, 0, 0, 0);
    add_cel(&file, 0, 0, 0, 2, fixture_bytes("\0\1", 2));
    const HkSprite *sprite = fixture_sprite(fixture_import("a.ase", contents(file), NULL)->project, 0);
    cr_assert_str_eq(fixture_pixels(sprite), "21");
    cr_assert_eq(sprite->palette[HK_TARGET_MSX][2], 15);
}

Test(aseprite, a_tilemap_is_drawn_with_its_flips)
{
    File file = new_file(6, 2, 8);
    GBytes *tiles = fixture_deflate("\0\0\0\0\1\2\3\4", 8);
    add_chunk(&file, 0x2023, "444222..............s4b", 0, 6, 2, 2, 2, 1, "tiles", (int)g_bytes_get_size(tiles), tiles);
    add_layer(&file, "map", VISIBLE, 2, 0, 0);
    add_chunk(&file, 0x2005, "222122.....2224444..........b", 0, 0, 0, 255, 3, 0, 3, 1, 32, 0x1FFFFFFF, 0x80000000,
              0x40000000, 0x20000000, fixture_deflate("\1\0\0\0\1\0\0\x80\1\0\0\x20", 12));
    cr_assert_str_eq(fixture_pixels(fixture_sprite(fixture_import("a.ase", contents(file), NULL)->project, 0)),
                     "122113 344324");
}

Test(aseprite, bombs_and_cut_off_files_are_refused_before_anything_is_unpacked)
{
    File file = new_file(8, 8, 32);
    add_layer(&file, "a", VISIBLE, 0, 0, 0);
    add_chunk(&file, 0x2005, "222122.....22b", 0, 0, 0, 255, 2, 0, 65535, 65535, fixture_text("not even zlib"));
    fixture_refuse("a.ase", contents(file), NULL, "it unpacks to more than the limit of 128 MB");
    fixture_refuse("a.ase", fixture_bytes(file.bytes->data, 150), NULL,
                   "a.ase: byte 150: the file is cut off in frame 0");

    file = new_file(8, 8, 8);
    add_layer(&file, "a", VISIBLE, 0, 0, 0);
    add_cel(&file, 0, 0, 0, 2, fixture_text("more than two"));
    fixture_refuse("a.ase", contents(file), NULL, "not of the size that they claim");
}

#define FRAME(x) "{\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 1, \"h\": 1}}"
#define KEY(frame, x, w) "{\"frame\": " #frame ", \"bounds\": {\"x\": " #x ", \"y\": 0, \"w\": " #w ", \"h\": 1}"

static HkImport *import_json(const char *meta, const char *flags)
{
    g_autofree char *text = g_strdup_printf("{\"frames\": {\"z\": " FRAME(0) ", \"b\": " FRAME(1) ", \"10\": " FRAME(
                                                2) ", \"2\": " FRAME(3) "}, \"meta\": {%s}}",
                                            meta);
    fixture_add_file("a.png", fixture_sheet("1234"));
    return fixture_import("a.json", fixture_text(text), flags);
}

Test(aseprite, tags_become_animations_and_directions)
{
    const HkSprite *sprite =
        fixture_sprite(import_json("\"frameTags\": [{\"name\": \"walk_left\", \"from\": 1, \"to\": 2}, {\"name\": "
                                   "\"cleanup\", \"from\": 3, \"to\": 3},"
                                   "{\"name\": \"walkRight\", \"from\": 1, \"to\": 2, \"direction\": \"reverse\"}, "
                                   "{\"name\": \"Up\", \"from\": 3, \"to\": 9}]",
                                   NULL)
                           ->project,
                       0);
    cr_assert_str_eq(fixture_poses(sprite), ":none 1 | walk:left 2 | walk:right 2 | cleanup:none 1 | :up 1");
    cr_assert_str_eq(fixture_pixels(sprite), "1 | 2 | 3 | 3 | 2 | 4 | 4");
}

Test(aseprite, a_slice_key_holds_until_the_next_or_for_its_own_frame)
{
    const char *meta =
        "\"slices\": [{\"name\": \"hit\", \"keys\": [" KEY(0, 2, 3) ", \"pivot\": {\"x\": 1, \"y\": 1}}, " KEY(
            3, 0, 0) "}]},"
                     "{\"name\": \"hit\", \"keys\": [" KEY(2, 0, 1) "}]}]";
    const HkSprite *held = fixture_sprite(import_json(meta, NULL)->project, 0);
    cr_assert_str_eq(fixture_boxes(held), "hit 2,0,3,1 | hit 2,0,3,1 | hit 2,0,3,1 hit 2 0,0,1,1 | hit 0,0,1,1");
    cr_assert(held->origin_x == 3 && held->origin_y == 1 && held->flip_origin);
    cr_assert_str_eq(fixture_boxes(fixture_sprite(import_json(meta, "--slice-keys exact")->project, 0)),
                     "hit 2,0,3,1 | - | hit 0,0,1,1 | -");
}

Test(aseprite, a_trimmed_frame_goes_back_to_its_place_on_the_canvas)
{
    GBytes *json = fixture_text(
        "{\"frames\": [{\"frame\": {\"x\": 1, \"y\": 0, \"w\": 2, \"h\": 1}, \"sourceSize\": {\"w\": 4, \"h\": 2},"
        "\"spriteSourceSize\": {\"x\": 2, \"y\": 1, \"w\": 2, \"h\": 1}}], \"meta\": {\"image\": \"art\\\\s.png\"}}");
    test_assert_contains(fixture_warnings(fixture_import("a.json", json, NULL)->warnings),
                         "the art was left out: art/s.png");
    fixture_add_file("art/s.png", fixture_sheet("1234"));
    cr_assert_str_eq(fixture_pixels(fixture_sprite(fixture_import("a.json", json, NULL)->project, 0)), ".... ..23");
    fixture_add_file("art/s.png", fixture_sheet("12"));
    fixture_refuse("a.json", json, NULL, "frame 0 lies outside the sheet");
}

Test(aseprite, a_real_file_matches_the_sheet_that_aseprite_exported_from_it)
{
    const HkSprite *binary =
        fixture_sprite(fixture_import_sample("samples/ggez+aseprite/boonga.ase", NULL)->project, 0);
    const HkSprite *sheet =
        fixture_sprite(fixture_import_sample("samples/ggez+aseprite/boonga.json", NULL)->project, 0);
    cr_assert_not_null(strchr(fixture_pixels(sheet), '1'));
    cr_assert_str_eq(fixture_pixels(binary), fixture_pixels(sheet));
    const HkImport *sliced = fixture_import_sample("samples/alpine-alpaca+asefile/slice_advanced.aseprite", NULL);
    cr_assert(g_str_has_prefix(fixture_boxes(fixture_sprite(sliced->project, 0)), "Slice 1 12,11,8,10"));
}
