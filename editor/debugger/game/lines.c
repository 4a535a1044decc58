#include "editor/debugger/game/lines.h"

#include <stdbool.h>
#include <stddef.h>

char *hk_take_line(char **rest)
{
    char *line = *rest, *from = line, *to = line;
    for (; *from && *from != '\n'; from++, to++) {
        bool no_break_space = from[0] == '\xC2' && from[1] == '\xA0';
        from += no_break_space;
        *to = no_break_space ? ' ' : *from;
    }
    *rest = *from ? from + 1 : NULL;
    *to = '\0';
    return line;
}
