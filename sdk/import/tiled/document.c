#include "sdk/import/tiled/document.h"

#include "sdk/text/text.h"

#include <math.h>

json_t *hk_tiled_parse(HkTiled *tiled, const uint8_t *data, size_t size, const char *path)
{
    GError **error = tiled->reader->error;
    g_autofree char *text = hk_decode_text(data, size, path, error);
    if (!text)
        return NULL;
    if (text[strspn(text, " \t\n")] == '<')
        return hk_tiled_parse_xml(tiled, text, path);
    if ((tiled->values += hk_json_weight(text)) > HK_MAX_JSON_VALUES) {
        hk_fail(error, "%s: more values than the limit of %d", path, HK_MAX_JSON_VALUES);
        return NULL;
    }
    return hk_json_parse(text, path, 0, error);
}

bool hk_tiled_open(HkTiled *tiled, const char *path, const json_t **root)
{
    HkReader *reader = tiled->reader;
    json_t *document = g_hash_table_lookup(tiled->documents, path);
    if (!document) {
        g_autoptr(GError) missing = NULL;
        g_autoptr(GBytes) bytes = hk_reader_open(reader, path, &missing);
        if (!bytes && !missing)
            return false;
        if (missing)
            hk_reader_warn(reader, "a file that it names was left out: %s", missing->message);
        document =
            bytes ? hk_tiled_parse(tiled, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path) : json_null();
        if (!document)
            return hk_fail_in(reader->error, "%s: ", reader->path);
        g_hash_table_insert(tiled->documents, g_strdup(path), document);
    }
    *root = json_is_null(document) ? NULL : document;
    return true;
}

bool hk_tiled_fail(HkTiled *tiled, const char *path, const json_t *node, const char *format, ...)
{
    HkReader *reader = tiled->reader;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments), *message = hk_printable(raw);
    va_end(arguments);
    const json_t *line = json_object_get(node, "#line");
    g_autofree char *name = hk_tiled_text(node, "name") ? hk_printable(hk_tiled_text(node, "name")) : NULL;
    if (json_is_integer(line))
        hk_fail(reader->error, "%s:%d:1: %s", path, (int)json_integer_value(line), message);
    else
        hk_fail(reader->error, "%s: %s%s%s", path, name ? name : "", name ? ": " : "", message);
    return !g_str_equal(path, reader->path) && hk_fail_in(reader->error, "%s: ", reader->path);
}

const char *hk_tiled_text(const json_t *node, const char *key)
{
    const char *text = json_string_value(json_object_get(node, key));
    return text && *text ? text : NULL;
}

bool hk_tiled_real(HkTiled *tiled, const char *path, const json_t *node, const char *key, double *result)
{
    const json_t *value = json_object_get(node, key);
    if (!value || json_is_null(value))
        return true;
    const char *text = json_string_value(value);
    char *end = NULL;
    *result = text ? g_ascii_strtod(text, &end) : json_number_value(value);
    if ((text ? end == text || end[strspn(end, " ")] : !json_is_number(value)) || !(fabs(*result) < 1e10))
        return hk_tiled_fail(tiled, path, node, "\"%s\" must be a number", key);
    return true;
}

bool hk_tiled_int(HkTiled *tiled, const char *path, const json_t *node, const char *key, int least, int most,
                  int *result)
{
    double number = *result;
    if (!hk_tiled_real(tiled, path, node, key, &number))
        return false;
    if (!json_object_get(node, key) && (number < least || number > most))
        return hk_tiled_fail(tiled, path, node, "\"%s\" is missing", key);
    if (number < least || number > most || number != floor(number))
        return hk_tiled_fail(tiled, path, node, "\"%s\" must be a whole number from %d to the limit of %d", key, least,
                             most);
    *result = (int)number;
    return true;
}
