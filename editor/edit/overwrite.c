#include "editor/edit/overwrite.h"

#include "editor/edit/copies.h"
#include "sdk/import/image.h"
#include "sdk/import/settings.h"
#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <glib/gstdio.h>

/* An MSX cartridge has its header at the start of its first or second 16 KB. */
enum { MSX_PAGE = 0x4000, MSX_BANK = 0x2000 };

typedef struct {
    char bytes[2 * MSX_PAGE];
    size_t length;
    gint64 file_size;
} Head;

/* NULL unless it is a regular file with something in it. One that cannot be read has no `length`. */
static Head *read_head(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return NULL;
    Head *head = g_new0(Head, 1);
    head->file_size = status.st_size;
    FILE *file = g_fopen(path, "rb");
    if (file) {
        head->length = fread(head->bytes, 1, sizeof head->bytes, file);
        fclose(file);
    }
    return head;
}

static bool starts_with(const Head *head, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
    return g_regex_match_full(regex, head->bytes, (gssize)head->length, 0, 0, NULL, NULL);
}

static bool is_named(const char *path, const char *pattern)
{
    return g_regex_match_simple(pattern, path, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

/* In any encoding, and with the odd control code. MSX-DOS pads a file after its Ctrl-Z. */
static bool is_text(const Head *head)
{
    enum { BYTES_PER_CONTROL_CODE = 32 };
    size_t step = starts_with(head, "\\xFF\\xFE|\\xFE\\xFF|(?:[\\t-~]\\0){4}") ? 2 : 1, count = 0, controls = 0;
    for (size_t i = 0; i < head->length; i += step, count++) {
        guint8 code = (guint8)(head->bytes[i] | head->bytes[i + step - 1]);
        if (code == 0x1A && i > 0 && head->bytes[i - 1] == '\n')
            break;
        controls += code < ' ' && !g_ascii_isspace(code) && code != 0x1A;
    }
    return controls <= count / BYTES_PER_CONTROL_CODE;
}

static bool is_rom(const Head *head, const char *path)
{
    bool msx = starts_with(head, "AB") || memcmp(head->bytes + MSX_PAGE, "AB", 2) == 0;
    return starts_with(head, "NES\\x1A") || is_named(path, "\\.com$") ||
           (msx && !is_text(head) && (head->file_size % MSX_BANK == 0 || is_named(path, "\\.(rom|mx[12])$")));
}

#define PNG "\\x89PNG\\r\\n\\x1A\\n"
#define JSON_ARRAY_LINE "  \"\\w+\": \\[[-0-9, ]*+"

/* An export with comments, an overlay, or a log of hits. */
static bool has_our_heading(const Head *head)
{
    return starts_with(head, "(?:[^\\n]*\\n){0,2}\\W*Exported by hitkit for the .* export again\\.|"
                             "(?:[^\\n]*\\n){1,4}\\W*It holds the addresses of one build: run `hitkit overlay`|"
                             "\\{\"frame\":[0-9]+,\"kind\":\"");
}

static bool looks_like_ours(const Head *head)
{
    static const char *const forms[] = {
        /* JSON has no room for a heading. Ours is nothing but arrays of numbers, one to a line, and named in parts. */
        ("\\{\\r?\\n(?=\\}|  \"[^\"]+_)(?:" JSON_ARRAY_LINE "\\],?\\r?\\n)*+(?:\\}\\s*|[^\\n{}]*)\\z"),
        /* A sheet, a screenshot and a sound. */
        "(?s)" PNG ".{0,2048}tEXt" HK_SHEET_NOTE,
        "(?s)" PNG ".{4}IHDR\\0\\0\\x01\\0\\0\\0\\0[\\xC0\\xF0]\\x08\\x02",
        "(?s)RIFF.{4}WAVEfmt \\x10\\0\\0\\0\\x01\\0\\x01\\0\\x80\\xBB\\0\\0.{8}data",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (starts_with(head, forms[i]))
            return true;
    }
    return false;
}

bool hk_is_other_work(const char *path, size_t raw_size)
{
    g_autofree Head *head = read_head(path);
    if (!head || has_our_heading(head) || looks_like_ours(head) || hk_is_noted_output(path))
        return false;
    /* PNG, Aseprite, GIF, JPEG, WAV and the zip files that many paint programs save. */
    if (starts_with(head, "(?s)" PNG "|.{4}\\xE0\\xA5.{6}[\\x08\\x10\\x20]\\0|GIF8|\\xFF\\xD8\\xFF|RIFF|PK\\x03\\x04"))
        return true;
    /* Bare bytes cannot say who wrote them, and a small table's may all be letters. */
    return is_text(head) && !(raw_size && (head->file_size == (gint64)raw_size || is_named(path, "\\.(bin|chr)$")));
}

bool hk_may_lose_work(const char *path, GBytes *output)
{
    g_autofree Head *head = read_head(path);
    return head && !has_our_heading(head) && !hk_is_noted_output(path) &&
           !(output && hk_file_holds(path, g_bytes_get_data(output, NULL), g_bytes_get_size(output)));
}

bool hk_write_output(const char *path, GBytes *output, bool force, GPtrArray *warnings, GError **error)
{
    if ((!force && hk_may_lose_work(path, output) && !hk_keep_copy_of_file(path, warnings, error)) ||
        !hk_write_file(path, g_bytes_get_data(output, NULL), g_bytes_get_size(output), error))
        return false;
    if (hk_may_lose_work(path, NULL))
        hk_note_output(path);
    return true;
}

/* The art of a file that has none itself: the one that --art named, or the CHR beside an .msb. */
static bool is_art_of(const char *file, const char *options, const char *path)
{
    g_auto(HkImportOptions) given = {0};
    hk_import_options_from_text(&given, options);
    const char *named = given.values[HK_IMPORT_OPTION_ART];
    if (!named && !is_named(file, "\\.msb$"))
        return false;
    g_autofree char *art =
        named ? hk_path_beside(file, named) : g_strdup_printf("%.*schr", (int)strlen(file) - 3, file);
    return hk_same_file(art, path);
}

/* A source may name a part of its file after a bar. */
static bool is_source(const HkWriter *writer, const char *source, const char *options, const char *path)
{
    for (const char *end = source; end && *end;) {
        end += 1 + strcspn(end + 1, "|");
        g_autofree char *named = g_strndup(source, (size_t)(end - source));
        g_autofree char *file = hk_path_beside(writer->project_path ? writer->project_path : ".", named);
        if (hk_same_file(file, path) || is_art_of(file, options, path))
            return true;
    }
    return false;
}

static bool check_sources(const HkWriter *writer, const char *path, GError **error)
{
    const HkProject *project = writer->project;
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if (is_source(writer, sprite->source, sprite->source_options, path))
            return hk_fail(error, "%s: the sprite %s was imported from this file. Name another.", path, sprite->name);
    }
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        if (is_source(writer, map->source, NULL, path))
            return hk_fail(error, "%s: the map %s was imported from this file. Name another.", path, map->name);
    }
    return true;
}

bool hk_may_write(const HkWriter *writer, const char *path, GError **error)
{
    g_autofree Head *head = read_head(path);
    if (!head)
        return true;
    if (writer->project_path && hk_same_file(path, writer->project_path))
        return hk_fail(error, "%s: this is the project's own file. Name another.", path);
    for (guint i = 0; writer->inputs && i < writer->inputs->len; i++) {
        if (hk_same_file(path, writer->inputs->pdata[i]))
            return hk_fail(error, "%s: this is one of the files being read. Name another.", path);
    }
    if (is_named(path, "\\.hitkit$"))
        return hk_fail(error, "%s: this is a project. Name another file.", path);
    if (!writer->is_rom && is_rom(head, path))
        return hk_fail(error, "%s: this is a ROM. Name another file.", path);
    return (!writer->project || check_sources(writer, path, error)) &&
           (writer->force || !hk_is_other_work(path, writer->raw_size) ||
            hk_fail(error, "%s: hitkit did not write this file. Name another, or give --force to replace it.", path));
}

size_t hk_raw_size(HkFormat format, GBytes *exported)
{
    return format == HK_FORMAT_BIN || format == HK_FORMAT_CHR ? g_bytes_get_size(exported) : 0;
}
