#include "editor/cli/command.h"

extern const HkCommand hk_command_check;

/* In the order of the help. */
const HkCommand *const hk_commands[] = {
    &hk_command_check,
    NULL,
};
