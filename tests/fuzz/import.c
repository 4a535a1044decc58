/* Every importer. An input is a file's contents, followed by any sections that each start with a line of their own:
 * "--file NAME" for a file that it names, or "--options ..." for options. */
#include "tests/fuzz/targets.h"

#include "sdk/import/settings.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Span;

static const uint8_t *find(Span span, const char *mark)
{
    size_t length = strlen(mark);
    for (size_t at = 0; at + length <= span.size; at++) {
        if (span.data[at] == (uint8_t)mark[0] && memcmp(span.data + at, mark, length) == 0)
            return span.data + at;
    }
    return NULL;
}

/* What follows `heading`, up to the next section. NULL if there is no such heading. */
static GBytes *section(Span input, const char *heading)
{
    const uint8_t *start = *heading ? find(input, heading) : input.data;
    if (!start)
        return NULL;
    Span rest = {start + strlen(heading), input.size - (size_t)(start - input.data) - strlen(heading)};
    const uint8_t *end = find(rest, "\n--");
    return g_bytes_new(rest.data, end ? (size_t)(end - rest.data) : rest.size);
}

static GBytes *open_section(const char *path, void *input, GError **error)
{
    g_autofree char *heading = g_strdup_printf("\n--file %s\n", path);
    GBytes *bytes = section(*(Span *)input, heading);
    if (!bytes)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s is missing", path);
    return bytes;
}

/* A metasprite bank must have one exact size, so the input is its start. */
static GBytes *pad_bank(GBytes *start)
{
    enum { SIZE = 65538 };
    uint8_t *bank = memset(g_malloc(SIZE), 0xFF, SIZE);
    if (g_bytes_get_size(start) > 0)
        memcpy(bank, g_bytes_get_data(start, NULL), MIN(g_bytes_get_size(start), SIZE));
    g_bytes_unref(start);
    return g_bytes_new_take(bank, SIZE);
}

/* Importing the same file again changes nothing. */
static void check_merges(const HkImport *import)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) empty = hk_project_new();
    g_autoptr(HkProject) once = hk_import_into(empty, "game.hitkit", import, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(HkProject) twice = hk_import_into(once, "game.hitkit", import, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *first = hk_project_to_text(once), *second = hk_project_to_text(twice);
    g_assert_cmpstr(first, ==, second);
    fuzz_check_round_trip(once);
}

static bool is_small(const HkProject *project)
{
    enum { MOST_PIXELS = 20000, MOST_CELLS = 20000 };
    bool small = project->maps->len == 0 || g_bytes_get_size(((HkMap *)project->maps->pdata[0])->cells) < MOST_CELLS;
    for (guint i = 0; small && i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        g_autoptr(GArray) views = hk_sprite_frames(sprite);
        small = (int)views->len * MAX(sprite->width * sprite->height, 64) < MOST_PIXELS;
    }
    return small;
}

bool fuzz_import(const char *format, const uint8_t *data, size_t size)
{
    Span input = {data, size};
    g_auto(HkImportOptions) options = {.open = open_section, .user = &input};
    g_autoptr(GBytes) file = section(input, ""), flags = section(input, "\n--options ");
    if (!file)
        return false;
    g_autofree char *text = flags ? g_strndup(g_bytes_get_data(flags, NULL), g_bytes_get_size(flags)) : NULL;
    hk_import_options_from_text(&options, text);
    hk_import_options_set(&options, HK_IMPORT_OPTION_FORMAT, format);
    if (g_str_equal(format, "msb"))
        file = pad_bank(file);

    g_autoptr(GError) error = NULL;
    HkImportFormat detected;
    hk_import_detect(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "input", &detected, NULL);
    g_autoptr(HkImport) import =
        hk_import_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "input", &options, &error);
    if (!fuzz_check_outcome(import, error, g_error_matches(error, HK_ERROR, HK_ERROR_USAGE) ? "--" : "input"))
        return false;
    if (is_small(import->project))
        check_merges(import);
    return true;
}
