#include "sdk/text/text.h"

static bool starts_with(const guint8 *data, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(data, mark, strlen(mark)) == 0;
}

/* The encoding, and the length of its byte-order mark. */
static const char *guess_encoding(const guint8 *data, size_t size, size_t *mark)
{
    static const struct {
        const char *mark, *encoding;
    } marks[] = {{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}};

    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (starts_with(data, size, marks[i].mark)) {
            *mark = strlen(marks[i].mark);
            return marks[i].encoding;
        }
    }
    *mark = 0;
    if (size >= 4 && data[0] && !data[1] && data[2] && !data[3])
        return "UTF-16LE";
    if (size >= 4 && !data[0] && data[1] && !data[2] && data[3])
        return "UTF-16BE";
    return g_utf8_validate_len((const char *)data, size, NULL) ? "UTF-8" : "WINDOWS-1252";
}

/* In place. Returns the new length. */
static size_t unify_line_ends(char *text, size_t length)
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
    return kept;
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
    if (size == 0)
        return g_strdup("");
    size_t mark = 0;
    const char *encoding = guess_encoding(data, size, &mark);
    const char *body = (const char *)data + mark;
    size_t length = size - mark;

    g_autofree char *text = NULL;
    if (strcmp(encoding, "UTF-8") == 0) {
        text = memcpy(g_malloc(length + 1), body, length);
    } else {
        size_t read = 0;
        text = g_convert(body, (gssize)length, "UTF-8", encoding, &read, &length, NULL);
        if (!text || read != size - mark) {
            hk_fail(error, "%s: byte %zu: this is not text, or it is damaged. Save it as UTF-8.", name, mark + read);
            return NULL;
        }
    }
    length = unify_line_ends(text, length);

    /* UTF-8 without a mark was recognised by being valid. */
    const char *bad = NULL;
    if ((mark > 0 || strcmp(encoding, "UTF-8") != 0) && !g_utf8_validate_len(text, length, &bad)) {
        int line, column;
        hk_text_position(text, bad, &line, &column);
        hk_fail(error, "%s:%d:%d: byte $%02X is not text. Is this the right file?", name, line, column, (guint8)*bad);
        return NULL;
    }
    return g_steal_pointer(&text);
}
