#include "sdk/import/reader.h"

#include "sdk/text/text.h"

#define ZLIB_CONST
#include <zlib.h>

enum { MOST_WARNINGS = 60 };

void hk_reader_warn(HkReader *reader, const char *format, ...)
{
    if (reader->warnings->len > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = hk_printable(raw);
    if (!g_ptr_array_find_with_equal_func(reader->warnings, text, g_str_equal, NULL))
        hk_warn(reader->warnings, "%s",
                reader->warnings->len < MOST_WARNINGS ? text : "further warnings are not shown");
}

bool hk_reader_spend_frames(HkReader *reader, gint64 count, gint64 width, gint64 height)
{
    if (width < 1 || height < 1 || width > HK_MAX_SPRITE_SIDE || height > HK_MAX_SPRITE_SIDE)
        return hk_reader_fail(reader, "a frame is %lldx%lld; a side must be from 1 to the limit of %d pixels",
                              (long long)width, (long long)height, HK_MAX_SPRITE_SIDE);
    if ((reader->frames += count) > HK_MAX_FRAMES)
        return hk_reader_fail(reader, "it has more frames than the limit of %d", HK_MAX_FRAMES);
    if ((reader->frame_pixels += count * width * height) > HK_MAX_IMAGE_PIXELS)
        return hk_reader_fail(reader, "its frames have more pixels than the limit of %d", HK_MAX_IMAGE_PIXELS);
    return true;
}

bool hk_reader_spend_boxes(HkReader *reader, gint64 count)
{
    return (reader->boxes += count) <= HK_MAX_IMPORTED_BOXES ||
           hk_reader_fail(reader, "it has more boxes than the limit of %d", HK_MAX_IMPORTED_BOXES);
}

bool hk_reader_spend_unpacked(HkReader *reader, gint64 bytes)
{
    return (reader->unpacked_bytes += bytes) <= HK_MAX_UNPACKED_BYTES ||
           hk_reader_fail(reader, "it unpacks to more than the limit of %d MB", HK_MAX_UNPACKED_BYTES >> 20);
}

static char *find_ignoring_case(const char *folder, const char *name)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
        if (g_ascii_strcasecmp(entry, name) == 0)
            return g_build_filename(folder, entry, NULL);
    }
    return NULL;
}

/* Files made on Windows name others in any case, or by a path on their author's disk. Only a regular file is read,
 * since a pipe or a device might never end. */
static GBytes *open_on_disk(const char *path, const char *imported, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path), *home = g_path_get_dirname(imported);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *found = g_file_test(path, G_FILE_TEST_EXISTS) ? g_build_filename(folder, name, NULL) : NULL;
    found = found ? found : find_ignoring_case(folder, name);
    found = found ? found : find_ignoring_case(home, name);
    if (found && g_file_test(found, G_FILE_TEST_IS_REGULAR))
        return hk_read_file(found, error);
    hk_fail(error, "%s: %s", path, found ? "it is not a regular file" : "there is no such file");
    return NULL;
}

static GBytes *read_once(HkReader *reader, const char *path, GError **missing)
{
    const HkImportOptions *options = reader->options;
    HkOpened *opened = g_hash_table_lookup(reader->opened, path);
    if (!opened) {
        g_hash_table_insert(reader->opened, g_strdup(path), opened = g_new0(HkOpened, 1));
        opened->bytes = options->open ? options->open(path, options->user, &opened->missing)
                                      : open_on_disk(path, reader->path, &opened->missing);
    }
    if (opened->missing)
        g_propagate_error(missing, g_error_copy(opened->missing));
    return opened->bytes ? g_bytes_ref(opened->bytes) : NULL;
}

GBytes *hk_reader_open(HkReader *reader, const char *path, GError **missing)
{
    if (++reader->files > HK_MAX_IMPORTED_FILES) {
        hk_reader_fail(reader, "it names more files than the limit of %d", HK_MAX_IMPORTED_FILES);
        return NULL;
    }
    g_autoptr(GBytes) bytes = read_once(reader, path, missing);
    if (bytes && (reader->file_bytes += (gint64)g_bytes_get_size(bytes)) > HK_MAX_FILE_BYTES) {
        hk_reader_fail(reader, "with the files that it names, it is over the limit of %d MB", HK_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

GBytes *hk_reader_peek(HkReader *reader, const char *path)
{
    return read_once(reader, path, NULL);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *hk_reader_list_above(HkReader *reader, const char *extension, int levels)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (reader->options->open) {
        g_autofree char *path = hk_reader_companion(reader, extension);
        g_autoptr(GBytes) bytes = read_once(reader, path, NULL);
        if (bytes)
            g_ptr_array_add(paths, g_steal_pointer(&path));
        return paths;
    }
    g_autofree char *folder = g_canonicalize_filename(reader->path, NULL);
    for (int level = 0; level <= levels; level++) {
        g_autofree char *inner = g_steal_pointer(&folder);
        folder = g_path_get_dirname(inner);
        g_autoptr(GDir) dir = g_str_equal(folder, inner) ? NULL : g_dir_open(folder, 0, NULL);
        GPtrArray *own = g_ptr_array_new_with_free_func(g_free);
        for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
            if (g_str_has_suffix(entry, extension))
                g_ptr_array_add(own, g_build_filename(folder, entry, NULL));
        }
        g_ptr_array_sort(own, compare_paths);
        g_ptr_array_extend_and_steal(paths, own);
    }
    return paths;
}

char *hk_reader_companion(const HkReader *reader, const char *extension)
{
    const char *dot = strrchr(reader->path, '.');
    size_t length = dot && !strpbrk(dot, "/" G_DIR_SEPARATOR_S) ? (size_t)(dot - reader->path) : strlen(reader->path);
    return g_strdup_printf("%.*s%s", (int)length, reader->path, extension);
}

char *hk_reader_text(HkReader *reader)
{
    return hk_decode_text(reader->data, reader->size, reader->path, reader->error);
}

char *hk_next_line(char **rest)
{
    char *line = *rest, *end = line;
    if (!*line)
        return NULL;
    while (*end && *end != '\n')
        end++;
    *rest = end + (*end == '\n');
    while (end > line && g_ascii_isspace(end[-1]))
        end--;
    *end = '\0';
    return line;
}

bool hk_inflate(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t size)
{
    enum { EITHER_HEADER = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)packed_size, .next_out = out, .avail_out = (uInt)size};
    if (inflateInit2(&stream, EITHER_HEADER) != Z_OK)
        return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

int hk_reader_duration(HkReader *reader, double milliseconds)
{
    double sixtieths = milliseconds * 60 / 1000 + 0.5;
    if (sixtieths >= HK_MAX_DURATION + 1)
        hk_reader_warn(reader, "frames longer than %d sixtieths of a second were shortened to that", HK_MAX_DURATION);
    return (int)CLAMP(sixtieths, 1, HK_MAX_DURATION);
}
