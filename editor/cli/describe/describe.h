/* The man page and the shells' completions, written from hk_commands so that they agree with --help. */
#pragma once

#include "editor/cli/command.h"

void hk_describe_man(GString *out);
void hk_describe_bash(GString *out);
void hk_describe_zsh(GString *out);
void hk_describe_fish(GString *out);
