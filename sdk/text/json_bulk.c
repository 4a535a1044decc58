#include "sdk/text/json_bulk.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { SHORTEST_LIFTED = 24 };

/* A string that was left out of the text. */
typedef struct {
    size_t number; /* among the strings that are not keys */
    const char *start;
    size_t length;
} Lifted;

typedef struct {
    const Lifted *next, *end;
    size_t strings_passed;
} Restorer;

/* From a string's first byte to its closing quote or the end of the text. `plain` if it stands for itself. */
static const char *string_end(const char *c, bool *plain)
{
    while ((unsigned char)*c >= ' ' && *c != '"' && *c != '\\')
        c++;
    *plain = *c == '"';
    while (*(c += strcspn(c, "\"\\")) == '\\')
        c += c[1] ? 2 : 1;
    return c;
}

static const char *skip_blanks(const char *c)
{
    while (*c == ' ' || *c == '\n' || *c == '\t' || *c == '\r')
        c++;
    return c;
}

/* Copies the text with each run of blanks as one space, and each long, plain string value as "". */
static char *shorten(const char *c, GArray *lifted)
{
    char *shortened = g_malloc(strlen(c) + 1), *out = shortened;
    for (size_t values = 0; *c;) {
        if (skip_blanks(c) != c) {
            c = skip_blanks(c);
            *out++ = ' ';
        } else if ((*out++ = *c++) == '"') {
            bool plain;
            const char *end = string_end(c, &plain);
            size_t length = (size_t)(end - c);
            bool is_value = *end && *skip_blanks(end + 1) != ':';
            if (is_value && plain && length >= SHORTEST_LIFTED)
                g_array_append_vals(lifted, &(Lifted){values, c, length}, 1);
            else
                out = (char *)memcpy(out, c, length) + length;
            values += is_value;
            c = end;
            if (*c)
                *out++ = *c++;
        }
    }
    *out = '\0';
    return shortened;
}

static void restore(Restorer *restorer, json_t *value)
{
    if (restorer->next == restorer->end)
        return;
    if (json_is_string(value) && restorer->strings_passed++ == restorer->next->number) {
        json_string_setn_nocheck(value, restorer->next->start, restorer->next->length);
        restorer->next++;
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        restore(restorer, json_array_get(value, i));
    for (void *member = json_object_iter(value); member; member = json_object_iter_next(value, member))
        restore(restorer, json_object_iter_value(member));
}

json_t *hk_json_load_bulk(const char *text)
{
    g_autoptr(GArray) lifted = g_array_new(FALSE, FALSE, sizeof(Lifted));
    g_autofree char *shortened = shorten(text, lifted);
    json_t *root = json_loads(shortened, JSON_REJECT_DUPLICATES, NULL);
    if (root && lifted->len > 0) {
        const Lifted *first = &g_array_index(lifted, Lifted, 0);
        restore(&(Restorer){.next = first, .end = first + lifted->len}, root);
    }
    return root;
}
