/* Reading and writing files the way people's editors leave them. Every text format goes through here. */
#pragma once

#include "sdk/text/error.h"

/* A whole file of at most HK_MAX_FILE_BYTES. "-" is standard input. */
GBytes *hk_read_file(const char *path, GError **error);

/* UTF-8, or UTF-16 with a byte-order mark, to clean UTF-8 with no mark and LF for line ends. A byte that is not UTF-8
 * becomes HK_STRAY_BYTE, which is harmless in a comment. `name` is for the error. */
char *hk_decode_text(const void *data, size_t size, const char *name, GError **error);

#define HK_STRAY_BYTE "\xEF\xBF\xBD"

/* Fails, saying to save the file as UTF-8, if a word that matters had such a byte. */
bool hk_check_decoded(const char *word, GError **error);

/* Where `at` is in `text`, counted in characters from 1. */
void hk_text_position(const char *text, const char *at, int *line, int *column);

/* Whether it is a regular file of exactly these bytes. */
bool hk_file_holds(const char *path, const void *data, size_t size);

/* Replaces the file atomically, and leaves it untouched if it already has these bytes. */
bool hk_write_file(const char *path, const void *data, size_t size, GError **error);

/* A path named inside `file`, which may use backslashes, as a path that can be opened. */
char *hk_path_beside(const char *file, const char *named);

/* The reverse: how `file` should name `path`, the same on every system. It has forward slashes, and is relative unless
 * `file` is NULL or on another drive. */
char *hk_path_named_in(const char *file, const char *path);

/* The path after following any links that it ends in. The file need not exist. */
char *hk_follow_links(const char *path);

/* The word of a NULL-ended list that `word` is probably a misspelling of, or NULL. */
const char *hk_nearest_word(const char *word, const char *const *words);

/* Fails with `unknown format "ca56"; did you mean "ca65"?`, or with a list of the choices. */
bool hk_fail_unknown(GError **error, const char *what, const char *word, const char *const *words);

/* The index of `word` in a NULL-ended list, ignoring case. Otherwise -1, and hk_fail_unknown's error. */
int hk_choose_word(const char *what, const char *word, const char *const *words, GError **error);

/* Decimal, $hex or 0xhex, up to 100 million either way, so that a few can be added. Spaces may surround it. */
bool hk_parse_number(const char *text, int *number);

/* A copy of UTF-8 text with its accents composed, since macOS and some editors write them as separate marks. */
char *hk_compose(const char *text);

/* A user's name as a legal label in every dialect: "Épée du roi" is "Epee_du_roi". */
char *hk_label(const char *name);

/* A user's text on one line, with nothing that could end a comment or move a terminal's cursor. */
char *hk_printable(const char *text);
