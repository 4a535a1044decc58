/* The dungeon of examples/own-data, played a pixel at a time with none of hitkit's code. */
#pragma once

/* After each move: the sides touched, the hero's four bytes of position, and four actors' health. */
enum { DUNGEON_MOVES = 600, DUNGEON_ANSWERS = DUNGEON_MOVES * 9 };

/* Writes a seeded room, actors and moves as a header for wander.c. Returns the answers, as spaced hex bytes. */
char *dungeon_write_play(const char *header);
