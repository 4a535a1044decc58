/* Playing a ROM from a test. Whatever goes wrong fails the test. */
#pragma once

#include "editor/debugger/session/session.h"
#include "editor/playground/launch.h"
#include "tests/support/support.h"

/* A ROM, with the symbols and the project beside it; and such a one of the build folder. */
HkSession *test_play_file(const char *path);
HkSession *test_play_built(const char *name);

/* A launched ROM, with no BIOS. */
HkSession *test_play_launch(const HkLaunch *launch);

/* A project, 25 frames after power-on. Its warnings must hold `warning`; if that is NULL there must be none. */
HkSession *test_play_project(const HkProject *project, HkTargetId target, const char *warning);

void test_script(HkSession *session, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, but a failure is only reported. */
bool test_try_script(HkSession *session, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* `place` is a symbol or a sum: "enemies_x+1". */
int test_address(const HkSession *session, const char *place);
int test_peek(const HkSession *session, const char *place);

/* The chip's colour number in the last picture. */
int test_pixel(const HkSession *session, int x, int y);

/* A project from JSON in which ' stands for ". */
HkProject *test_project(const char *json);

/* The error that such JSON gives, in a file named "p". */
char *test_project_error(const char *json);
