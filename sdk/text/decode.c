#include "sdk/text/text.h"

static void unify_line_ends(char *text, size_t length)
{
    const char *first = memchr(text, '\r', length);
    size_t kept = first ? (size_t)(first - text) : length;
    for (size_t i = kept; i < length; i++) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (i + 1 == length || text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    /* DOS and MSX-DOS editors end a file with Ctrl-Z. */
    while (kept > 0 && text[kept - 1] == '\x1A')
        kept--;
    text[kept] = '\0';
}

void hk_text_position(const char *text, const char *at, int *line, int *column)
{
    *line = *column = 1;
    for (; text < at; text++) {
        if (*text == '\n') {
            ++*line;
            *column = 1;
        } else if ((*text & 0xC0) != 0x80) {
            ++*column;
        }
    }
}

char *hk_decode_text(const void *data, size_t size, const char *name, GError **error)
{
    const char *bytes = size ? data : "";
    g_autofree char *converted = NULL;
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        bytes = converted = g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL);
        if (!converted) {
            hk_fail(error, "%s: this is not text, or it is damaged. Save it as UTF-8.", name);
            return NULL;
        }
    }
    size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    const char *zero = memchr(bytes, '\0', size);
    if (zero) {
        int line, column;
        hk_text_position(bytes + mark, zero, &line, &column);
        hk_fail(error, "%s:%d:%d: byte $00 is not text. If this is the right file, save it as UTF-8.", name, line,
                column);
        return NULL;
    }
    char *text = g_utf8_make_valid(bytes + mark, (gssize)(size - mark));
    unify_line_ends(text, strlen(text));
    return text;
}

bool hk_check_decoded(const char *word, GError **error)
{
    if (!strstr(word, HK_STRAY_BYTE))
        return true;
    g_autofree char *start = g_strndup(word, 80), *shown = hk_printable(start);
    return hk_fail(error, "\"%s\" has a byte that is not UTF-8. Save the file as UTF-8.", shown);
}
