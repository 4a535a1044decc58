/* JSON laid out for people and for diffs, which jansson's dump cannot do: the caller says what stays on one line.
 *
 * `key` is NULL inside a list. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { HK_JSON_WRITER_DEPTH = 16 };

typedef struct {
    GString *text;
    int depth;
    int inline_from; /* the depth of the outermost container that stays on one line; 0 if none is open */
    bool first;      /* nothing is in the innermost container yet */
    size_t starts[HK_JSON_WRITER_DEPTH]; /* the length of `text` before each open container */
} HkJsonWriter;

typedef enum { HK_JSON_LINES, HK_JSON_INLINE } HkJsonLayout;

/* `bracket` is '{' or '[', and then '}' or ']'. */
void hk_json_open(HkJsonWriter *writer, const char *key, char bracket, HkJsonLayout layout);
void hk_json_close(HkJsonWriter *writer, char bracket);

/* Leaves no trace of a container that stayed empty. */
void hk_json_close_or_drop(HkJsonWriter *writer, char bracket);

/* Writes nothing if `text` is NULL. */
void hk_json_put_string(HkJsonWriter *writer, const char *key, const char *text);

/* Numbers, true, false and null. */
void hk_json_put(HkJsonWriter *writer, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
