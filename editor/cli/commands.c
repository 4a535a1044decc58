#include "editor/cli/command.h"

extern const HkCommand hk_command_new;
extern const HkCommand hk_command_build;
extern const HkCommand hk_command_check;
extern const HkCommand hk_command_audit;
extern const HkCommand hk_command_export;
extern const HkCommand hk_command_import;
extern const HkCommand hk_command_explain;
extern const HkCommand hk_command_verify;
extern const HkCommand hk_command_bench;
extern const HkCommand hk_command_run;
extern const HkCommand hk_command_play;
extern const HkCommand hk_command_overlay;
extern const HkCommand hk_command_demo;
extern const HkCommand hk_command_edit;
extern const HkCommand hk_command_describe;

/* In the order of the help. */
/* clang-format off */
const HkCommand *const hk_commands[] = {
    &hk_command_new,
    &hk_command_build,
    &hk_command_export,
    &hk_command_import,
    &hk_command_check,
    &hk_command_audit,
    &hk_command_explain,
    &hk_command_verify,
    &hk_command_bench,
    &hk_command_run,
    &hk_command_play,
    &hk_command_overlay,
    &hk_command_demo,
    &hk_command_edit,
    &hk_command_describe,
    NULL,
};
/* clang-format on */
