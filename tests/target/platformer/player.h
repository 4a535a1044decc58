/* Builds examples/platformer as an outside user would, and plays it a frame at a time. */
#pragma once

#include "tests/support/playing.h"

/* Copies the example to the scratch folder, runs its Makefile for one machine, and powers that on. */
HkSession *platformer_open(HkTargetId target);

/* Called after each frame. */
typedef void PlatformerWatch(const HkSession *session, void *user);

/* Runs a script's text as `hitkit run` would. Any failure fails the test. */
void platformer_play(HkSession *session, const char *script, PlatformerWatch *watch, void *user);

/* The same for the example's tour.script. */
void platformer_tour(HkSession *session, PlatformerWatch *watch, void *user);
