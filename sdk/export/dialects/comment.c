#include "sdk/export/dialects/comment.h"

#include "sdk/text/text.h"

#include <string.h>

enum { TEXT_BYTES = 112, LINE_BYTES = 120, COMMENT_COLUMN = 40 };

static const struct {
    const char *open, *close;
} styles[] = {[HK_COMMENT_ASSEMBLY] = {"; ", ""}, [HK_COMMENT_C] = {"/* ", " */"}};

/* One line in which no pair of characters opens or closes a block comment, or starts a trigraph. sjasmplus has such
 * comments too. */
static char *make_harmless(const char *text)
{
    g_autofree char *printable = hk_printable(text);
    GString *safe = g_string_new(NULL);
    for (const char *at = printable; *at; at++) {
        g_string_append_c(safe, *at);
        if (g_str_has_prefix(at, "*/") || g_str_has_prefix(at, "/*") || g_str_has_prefix(at, "??"))
            g_string_append_c(safe, ' ');
    }
    return g_strstrip(g_string_free(safe, false));
}

static void print_line(GString *out, HkCommentStyle style, const char *text, size_t length)
{
    /* A backslash at the end would join the next line to this one, in any tool that follows C. */
    const char *close = !*styles[style].close && text[length - 1] == '\\' ? " ;" : styles[style].close;
    g_string_append_printf(out, "%s%.*s%s\n", styles[style].open, (int)length, text, close);
}

static size_t find_line_end(const char *text)
{
    if (strnlen(text, TEXT_BYTES + 1) <= TEXT_BYTES)
        return strlen(text);
    size_t end = TEXT_BYTES;
    while (end > 0 && text[end] != ' ')
        end--;
    if (end == 0)
        return (size_t)(g_utf8_find_prev_char(text, text + TEXT_BYTES + 1) - text);
    while (text[end - 1] == ' ')
        end--;
    return end;
}

void hk_print_comment(GString *out, HkCommentStyle style, const char *text)
{
    g_autofree char *safe = make_harmless(text ? text : "");
    for (const char *at = safe; *at; at += strspn(at, " ")) {
        size_t length = find_line_end(at);
        print_line(out, style, at, length);
        at += length;
    }
}

int hk_current_column(const GString *out)
{
    gsize start = out->len;
    while (start > 0 && out->str[start - 1] != '\n')
        start--;
    return (int)(out->len - start);
}

void hk_print_padding(GString *out, int column)
{
    int wanted = column - hk_current_column(out);
    g_string_append_printf(out, "%*s", MAX(wanted, 1), "");
}

void hk_end_line_with_comment(GString *out, HkCommentStyle style, const char *text)
{
    g_autofree char *safe = make_harmless(text ? text : "");
    int column = hk_current_column(out);
    if (*safe && (size_t)MAX(column + 1, COMMENT_COLUMN) + strlen(safe) + strlen("/*  */") <= LINE_BYTES) {
        hk_print_padding(out, COMMENT_COLUMN);
        print_line(out, style, safe, strlen(safe));
        return;
    }
    g_autofree char *line = g_strdup(out->str + out->len - column);
    g_string_truncate(out, out->len - (gsize)column);
    hk_print_comment(out, style, text);
    g_string_append_printf(out, "%s\n", line);
}

void hk_print_blank_line(GString *out)
{
    if (out->len >= 2 && out->str[out->len - 2] != '\n')
        g_string_append_c(out, '\n');
}

void hk_print_heading(GString *out, HkCommentStyle style, const char *text)
{
    hk_print_blank_line(out);
    g_autofree char *ruled = g_strconcat("---- ", text, NULL);
    hk_print_comment(out, style, ruled);
    hk_print_blank_line(out);
}

void hk_print_banner(GString *out, HkCommentStyle style, const char *machine, const char *tool)
{
    hk_print_comment(out, style, "SPDX-License-Identifier: 0BSD");
    g_autofree char *line = g_strdup_printf(
        "Exported by hitkit for the %s and %s. To change it, edit the project and export again.", machine, tool);
    hk_print_comment(out, style, line);
    hk_print_blank_line(out);
}
