#include "sdk/text/text.h"

enum { LONGEST_WORD = 40 };

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

const char *hk_nearest_word(const char *word, const char *const *words)
{
    size_t length = strlen(word);
    const char *nearest = NULL;
    size_t least = length < 2 ? 1 : length < 5 ? 2 : 3;
    for (; *words && length <= LONGEST_WORD; words++) {
        if (strlen(*words) > LONGEST_WORD)
            continue;
        size_t distance = edit_distance(word, length, *words, strlen(*words));
        if (distance < least) {
            least = distance;
            nearest = *words;
        }
    }
    return nearest;
}

bool hk_fail_unknown(GError **error, const char *what, const char *word, const char *const *words)
{
    enum { MOST_LISTED = 16, MOST_SHOWN = 80 };
    g_autofree char *start = g_strndup(word, MOST_SHOWN);
    g_autofree char *shown = hk_printable(start);
    const char *nearest = hk_nearest_word(word, words);
    guint count = g_strv_length((char **)words);
    if (!nearest && (count == 0 || count > MOST_LISTED))
        return hk_fail(error, "unknown %s \"%s\"", what, shown);
    if (nearest)
        return hk_fail(error, "unknown %s \"%s\"; did you mean \"%s\"?", what, shown, nearest);
    g_autofree char *joined = g_strjoinv(", ", (char **)words), *list = hk_printable(joined);
    return hk_fail(error, "unknown %s \"%s\"; the choices are %s", what, shown, list);
}

int hk_choose_word(const char *what, const char *word, const char *const *words, GError **error)
{
    for (int i = 0; words[i]; i++) {
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return i;
    }
    hk_fail_unknown(error, what, word, words);
    return -1;
}

bool hk_parse_number(const char *text, int *number)
{
    enum { LARGEST = 100000000 };
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    size_t mark = trimmed[0] == '$' ? 1 : g_ascii_strncasecmp(trimmed, "0x", 2) == 0 ? 2 : 0;
    gint64 value = 0;
    if (!g_ascii_string_to_signed(trimmed + mark, mark ? 16 : 10, mark ? 0 : -LARGEST, LARGEST, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

/* Letters lose their accents, and those with no Latin form become their code point. */
static void append_label_character(GString *label, gunichar character)
{
    if (character < 128 || !g_unichar_isalnum(character)) {
        g_string_append_c(label, (char)character);
        return;
    }
    char utf8[8] = {0};
    g_unichar_to_utf8(character, utf8);
    g_autofree char *ascii = g_str_to_ascii(utf8, "C");
    bool letters = *ascii;
    for (const char *c = ascii; *c; c++)
        letters = letters && g_ascii_isalnum(*c);
    if (letters)
        g_string_append(label, ascii);
    else
        g_string_append_printf(label, "u%04x", character);
}

char *hk_compose(const char *text)
{
    return g_str_is_ascii(text) ? g_strdup(text) : g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
}

char *hk_label(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *label = g_string_new(NULL);
    bool gap = false;
    for (const char *c = composed; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (g_unichar_ismark(character))
            continue;
        /* A leading underscore is how both C compilers mark their own names. */
        if (!g_unichar_isalnum(character) && (character != '_' || label->len == 0)) {
            gap = label->len > 0;
            continue;
        }
        if (gap)
            g_string_append_c(label, '_');
        gap = false;
        append_label_character(label, character);
    }
    if (label->len == 0)
        g_string_append(label, "unnamed");
    if (g_ascii_isdigit(label->str[0]))
        g_string_prepend_c(label, 'n');
    return g_string_free(label, FALSE);
}

char *hk_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *shown = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        GUnicodeType type = g_unichar_type(character);
        bool unsafe = type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT || type == G_UNICODE_LINE_SEPARATOR ||
                      type == G_UNICODE_PARAGRAPH_SEPARATOR;
        g_string_append_unichar(shown, unsafe ? ' ' : character);
    }
    return g_string_free(shown, FALSE);
}
