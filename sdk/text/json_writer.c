#include "sdk/text/json_writer.h"

static void append_quoted(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(out, '"');
    for (const char *c = valid; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(out, '\\');
        if ((guchar)*c < ' ')
            g_string_append_printf(out, "\\u%04x", *c);
        else
            g_string_append_c(out, *c);
    }
    g_string_append_c(out, '"');
}

static void new_line(HkJsonWriter *writer)
{
    g_string_append_c(writer->text, '\n');
    for (int i = 0; i < writer->depth; i++)
        g_string_append(writer->text, "  ");
}

static void start_value(HkJsonWriter *writer, const char *key)
{
    if (writer->depth == 0)
        return;
    if (!writer->first)
        g_string_append_c(writer->text, ',');
    if (!writer->inline_from)
        new_line(writer);
    else if (key || !writer->first)
        g_string_append_c(writer->text, ' ');
    writer->first = false;
    if (key) {
        append_quoted(writer->text, key);
        g_string_append(writer->text, ": ");
    }
}

void hk_json_open(HkJsonWriter *writer, const char *key, char bracket, HkJsonLayout layout)
{
    g_assert(writer->depth < HK_JSON_WRITER_DEPTH);
    writer->starts[writer->depth] = writer->text->len;
    start_value(writer, key);
    g_string_append_c(writer->text, bracket);
    writer->depth++;
    writer->first = true;
    if (layout == HK_JSON_INLINE && !writer->inline_from)
        writer->inline_from = writer->depth;
}

void hk_json_close(HkJsonWriter *writer, char bracket)
{
    writer->depth--;
    if (!writer->first && !writer->inline_from)
        new_line(writer);
    else if (!writer->first && bracket == '}')
        g_string_append_c(writer->text, ' ');
    g_string_append_c(writer->text, bracket);
    writer->first = false;
    if (writer->inline_from > writer->depth)
        writer->inline_from = 0;
    if (writer->depth == 0)
        g_string_append_c(writer->text, '\n');
}

void hk_json_close_or_drop(HkJsonWriter *writer, char bracket)
{
    bool empty = writer->first;
    hk_json_close(writer, bracket);
    if (empty) {
        size_t start = writer->starts[writer->depth];
        writer->first = writer->text->str[start] != ',';
        g_string_truncate(writer->text, start);
    }
}

void hk_json_put_string(HkJsonWriter *writer, const char *key, const char *text)
{
    if (!text)
        return;
    start_value(writer, key);
    append_quoted(writer->text, text);
}

void hk_json_put(HkJsonWriter *writer, const char *key, const char *format, ...)
{
    start_value(writer, key);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->text, format, arguments);
    va_end(arguments);
}
