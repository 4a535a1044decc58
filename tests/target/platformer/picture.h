/* Holds the platformer's pictures to the art in its project. */
#pragma once

#include "tests/support/playing.h"

/* The whole level with these cells, as the machine's colour numbers. Free it. */
uint8_t *picture_of_level(const HkSession *session, const uint8_t *cells);

/* Wherever no sprite covers it, the last picture is the level as seen from the overlay's camera. */
void picture_assert_scenery(const HkSession *session, const uint8_t *level);

/* Whether the last picture has the knight's art exactly where the overlay's box for his body says. */
bool picture_has_knight_in_his_box(const HkSession *session);
