#include "tests/unit/import/fixture.h"

#include "sdk/import/settings.h"
#include "sdk/text/error.h"

#include <png.h>
#include <zlib.h>

typedef struct {
    void *data;
    GDestroyNotify free;
} Kept;

static GSList *kept;
static GHashTable *files;

void *fixture_keep(void *data, GDestroyNotify free)
{
    kept = g_slist_prepend(kept, g_memdup2(&(Kept){data, free}, sizeof(Kept)));
    return data;
}

static void release(void *item)
{
    ((Kept *)item)->free(((Kept *)item)->data);
    g_free(item);
}

void fixture_clear(void)
{
    g_clear_slist(&kept, release);
    g_clear_pointer(&files, g_hash_table_unref);
}

GBytes *fixture_bytes(const void *data, size_t size)
{
    return fixture_keep(g_bytes_new(data, size), (GDestroyNotify)g_bytes_unref);
}

GBytes *fixture_text(const char *text)
{
    return fixture_bytes(text, strlen(text));
}

void fixture_add_file(const char *path, GBytes *bytes)
{
    files = files ? files : g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(files, (char *)path, bytes);
}

static GBytes *open_file(const char *path, void *user G_GNUC_UNUSED, GError **error)
{
    GBytes *bytes = files ? g_hash_table_lookup(files, path) : NULL;
    if (!bytes)
        hk_fail(error, "%s is missing", path);
    return bytes ? g_bytes_ref(bytes) : NULL;
}

static HkImport *parse(const char *path, GBytes *bytes, const char *flags, GError **error)
{
    g_auto(HkImportOptions) options = {.open = bytes ? open_file : NULL};
    hk_import_options_from_text(&options, flags);
    HkImport *import =
        bytes ? hk_import_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, &options, error)
              : hk_import_load(path, &options, error);
    return fixture_keep(import, (GDestroyNotify)hk_import_free);
}

HkImport *fixture_import(const char *path, GBytes *bytes, const char *flags)
{
    g_autoptr(GError) error = NULL;
    HkImport *import = parse(path, bytes, flags, &error);
    cr_assert_not_null(import, "%s", error->message);
    return import;
}

void fixture_refuse(const char *path, GBytes *bytes, const char *flags, const char *message)
{
    g_autoptr(GError) error = NULL;
    cr_assert_null(parse(path, bytes, flags, &error), "expected: %s", message);
    test_assert_contains(error->message, message);
}

HkImport *fixture_import_sample(const char *relative, const char *flags)
{
    g_autofree char *path = test_data_path(relative);
    return fixture_import(path, NULL, flags);
}

HkSprite *fixture_sprite(const HkProject *project, guint index)
{
    cr_assert_lt(index, project->sprites->len);
    return project->sprites->pdata[index];
}

HkFrame *fixture_frame(const HkSprite *sprite, guint number)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    cr_assert_lt(number, views->len);
    return (HkFrame *)g_array_index(views, HkFrameView, number).frame;
}

static const char *keep_string(GString *text)
{
    return fixture_keep(g_string_free(text, FALSE), g_free);
}

const char *fixture_pixels(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < views->len; i++) {
        for (int y = 0; y < sprite->height; y++) {
            g_string_append(text, y ? " " : i ? " | " : "");
            for (int x = 0; x < sprite->width; x++)
                g_string_append_c(text, ".123456789abcdef"[hk_view_pixel(&g_array_index(views, HkFrameView, i), x, y)]);
        }
    }
    return keep_string(text);
}

const char *fixture_boxes(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < views->len; i++) {
        const GPtrArray *boxes = g_array_index(views, HkFrameView, i).frame->boxes;
        g_string_append_printf(text, "%s%s", i ? " | " : "", boxes->len ? "" : "-");
        for (guint k = 0; k < boxes->len; k++) {
            const HkNamedBox *named = boxes->pdata[k];
            g_string_append_printf(text, "%s%s %d,%d,%d,%d", k ? " " : "", named->name, named->box.x, named->box.y,
                                   named->box.w, named->box.h);
        }
    }
    return keep_string(text);
}

const char *fixture_poses(const HkSprite *sprite)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        g_string_append_printf(text, "%s%s:%s %u", i ? " | " : "", pose->animation ? pose->animation : "",
                               hk_direction_words[pose->direction], pose->frames->len);
    }
    return keep_string(text);
}

HkMap *fixture_map(const HkProject *project, guint index)
{
    cr_assert_lt(index, project->maps->len);
    return project->maps->pdata[index];
}

const char *fixture_flags(const HkMap *map)
{
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < map->width * map->height; i++)
        g_string_append_printf(text, "%s%x", i > 0 && i % map->width == 0 ? " " : "", map->tile_flags[cells[i]]);
    return keep_string(text);
}

const char *fixture_cells(const HkMap *map)
{
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < map->width * map->height; i++)
        g_string_append_printf(text, "%s%d", i == 0 ? "" : i % map->width ? "," : " ", cells[i]);
    return keep_string(text);
}

const char *fixture_objects(const HkMap *map)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < map->objects->len; i++) {
        const HkMapObject *object = map->objects->pdata[i];
        g_string_append_printf(text, "%s%s %d,%d,%d,%d", i ? " | " : "", object->kind, object->x, object->y, object->w,
                               object->h);
        for (guint k = 0; k < object->values->len; k++) {
            const HkObjectValue *value = object->values->pdata[k];
            g_string_append_printf(text, " %s=%d", value->name, value->value);
        }
    }
    return keep_string(text);
}

const char *fixture_warnings(const GPtrArray *warnings)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)warnings->pdata[i]);
    return keep_string(text);
}

GBytes *fixture_png(FixturePng spec)
{
    char *data = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&data, &size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, spec.width, spec.height, spec.depth, spec.colour_type, spec.interlaced, 0, 0);
    png_color palette[256];
    for (int i = 0; i < spec.colours; i++)
        palette[i] = (png_color){spec.palette[i] >> 16, spec.palette[i] >> 8, spec.palette[i]};
    if (spec.palette)
        png_set_PLTE(png, info, palette, spec.colours);
    png_write_info(png, info);
    if (spec.clear)
        png_write_chunk(png, (png_const_bytep) "tRNS", g_bytes_get_data(spec.clear, NULL),
                        g_bytes_get_size(spec.clear));
    for (int i = 0, passes = png_set_interlace_handling(png); i < passes * spec.height; i++)
        png_write_row(png, (png_const_bytep)spec.rows + i % spec.height * png_get_rowbytes(png, info));
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return fixture_bytes(fixture_keep(data, free), size);
}

GBytes *fixture_sheet(const char *rows)
{
    uint32_t greys[16];
    for (int i = 0; i < 16; i++)
        greys[i] = i * 0x111111;
    g_autoptr(GByteArray) indices = g_byte_array_new();
    for (const char *c = rows; *c; c++) {
        if (*c != ' ')
            g_byte_array_append(indices, &(uint8_t){*c == '.' ? 0 : g_ascii_xdigit_value(*c)}, 1);
    }
    int width = (int)strcspn(rows, " ");
    return fixture_png(
        (FixturePng){width, (int)indices->len / width, 8, PNG_COLOR_TYPE_PALETTE, indices->data, greys, .colours = 16});
}

GBytes *fixture_deflate(const void *data, size_t size)
{
    uLongf packed_size = compressBound(size);
    g_autofree uint8_t *packed = g_malloc(packed_size);
    cr_assert_eq(compress(packed, &packed_size, data, size), Z_OK);
    return fixture_bytes(packed, packed_size);
}
