/* The keys of the record of an import. Only the importer knows what its lines mean. */
#include "sdk/project/keys.h"

static bool read_lines(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    json_t *lines = NULL;
    if (!hk_json_child(json, key->name, JSON_ARRAY, &lines, error))
        return false;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        if (!line)
            return hk_fail(error, "line %zu must be text, in quotes", i + 1);
        g_string_append_c(g_string_append(text, line), '\n');
    }
    ((HkImportRecord *)scope->object)->lines = g_string_free_to_bytes(g_steal_pointer(&text));
    return true;
}

static void write_lines(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    GBytes *lines = ((const HkImportRecord *)scope->object)->lines;
    g_autofree char *text = lines ? g_strndup(g_bytes_get_data(lines, NULL), g_bytes_get_size(lines)) : NULL;
    hk_json_open(out, key->name, '[', HK_JSON_LINES);
    for (char *line = text, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        hk_json_put_string(out, NULL, line);
    }
    hk_json_close(out, ']');
}

static const HkKey import_keys[] = {
    {HK_KEY("name", PATH, HkImportRecord, name), .required = true},
    {HK_KEY("lines", BYTES, HkImportRecord, lines), .read = read_lines, .write = write_lines, .required = true},
};
const HkKeyTable hk_import_keys = {HK_ROWS(import_keys), .size = sizeof(HkImportRecord), .what = "import"};
