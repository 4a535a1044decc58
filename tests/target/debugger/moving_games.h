/* Games in which slot 1 of `hero`, an 8x8 box at its origin, is moved once a frame by an exported routine.
 *
 * The room has 20x12 cells of 16 pixels. The game keeps it by columns in `room`, in `rom_room`, and behind `room_tile`.
 * On the NES another bank is in view at each frame's end. It also has `own_flags`, `actors`, a camera and `frames`,
 * and `level` is the map that it chooses.
 *
 *     column 0123456789012345
 *     row 5   H ==                = one-way, tile 2      H ladder, tile 6
 *         6   H          #        # solid, tile 1        % solid, tile 5
 *         7   H          #        / a slope, tile 3      ^ spikes in the lowest 4 rows, tile 4
 *         8   H    /#% ^ #
 *         9  ################## and so on */
#pragma once

#include "tests/target/debugger/games.h"

typedef struct {
    const char *hero;    /* more keys for the group, each after a comma */
    const char *groups;  /* more groups, likewise */
    const char *map;     /* more keys for the map; with NULL it has cells of its own, and no shapes */
    const char *rest;    /* more keys for the project */
    const char *routine; /* "hero_body_step"; one that takes speeds gets `dx` and `dy` */
    const char *setup;   /* bytes to set after hk_init: "hero_x+1=40 hero_frame+1=0" */
    const char *counts;  /* a byte that goes up by one before each move, or NULL */
} MovingGame;

/* For `map`. */
#define SHAPES                                                                                                         \
    ", 'shapes': {'03': {'floor': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]},"                           \
    " '04': {'floor': [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}}"
#define BY_COLUMNS(label) ", 'bind': {'cells': '" label "', 'across': 12, 'down': 1}"

/* For `hero` and `setup`: 12.4 positions in `actors`. It starts at (60, 120), and goes right and down. */
#define STORED_IN_RECORDS                                                                                              \
    ", 'world': true, 'fraction': 4, 'step_boxes': ['body'], 'bind': {'by_address': true, "                            \
    "'x': 'actors+16*slot', 'x_hi': 'actors+1+16*slot', 'y': 'actors+2+16*slot', 'y_hi': 'actors+3+16*slot', "         \
    "'frame': 'actors+4+16*slot', 'vx': 'actors+5+16*slot', 'vy': 'actors+6+16*slot', 'x_sub': 'actors+7+16*slot', "   \
    "'y_sub': 'actors+8+16*slot', 'vx_sub': 'actors+9+16*slot', 'vy_sub': 'actors+10+16*slot'}"
#define RECORD_WALKS                                                                                                   \
    "actors+16=$C0 actors+17=3 actors+18=$80 actors+19=7 actors+20=0 actors+21=1 actors+25=200 actors+22=2"

/* Writes game.hitkit alone. The box is `side` pixels each way. */
void write_moving_project(MovingGame game, int side);

/* Returns the ROM's name. */
const char *build_moving_game(HkMachineKind kind, MovingGame game);

/* What the map layer says of a pixel; "" for nothing. */
void assert_says(const HkSession *session, int x, int y, const char *expected);
