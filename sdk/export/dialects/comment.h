/* Comments that may hold a user's text. */
#pragma once

#include <glib.h>

typedef enum { HK_COMMENT_ASSEMBLY, HK_COMMENT_C } HkCommentStyle;

/* Whole lines of comment. Nothing if `text` is NULL. */
void hk_print_comment(GString *out, HkCommentStyle style, const char *text);

/* Ends the current line, with the comment beside it if that fits and otherwise above it. */
void hk_end_line_with_comment(GString *out, HkCommentStyle style, const char *text);

/* Leaves one empty line at the end. */
void hk_print_blank_line(GString *out);

void hk_print_heading(GString *out, HkCommentStyle style, const char *text);

/* The licence, and a line that says what the file is. */
void hk_print_banner(GString *out, HkCommentStyle style, const char *machine, const char *tool);

/* Pads the current line with at least one space, up to a column. */
void hk_print_padding(GString *out, int column);

int hk_current_column(const GString *out);
