/* Splitting decoded text in place, without a copy of each line. */
#pragma once

/* Ends the first line of `*rest` and returns it. `*rest` moves to the next, or to NULL after the last. No-break
 * spaces, which come with text copied from a web page, become spaces. */
char *hk_take_line(char **rest);
