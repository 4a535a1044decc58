/* Splitting decoded text in place, without a copy of each line. */
#pragma once

#include <string.h>

/* Ends the first line of `*rest` and returns it. `*rest` moves to the next, or to NULL after the last. */
static inline char *hk_take_line(char **rest)
{
    char *line = *rest;
    *rest = strchr(line, '\n');
    if (*rest)
        *(*rest)++ = '\0';
    return line;
}
