/* SPDX-License-Identifier: 0BSD
 *
 * Two voices, each playing a list of notes: one has the tune, and the other the latest sound. */
#include "game.h"

enum { TUNE_VOICE, SOUND_VOICE };

/* A note is its period: 111,861 divided by its pitch in hertz. Both machines' sound chips count that way. */
enum { END = 0, F2 = 1281, G2 = 1141, A2 = 1017, C3 = 855, D3 = 762, E3 = 679, F3 = 641, G3 = 571, A3 = 508 };
enum { B3 = 453, C4 = 428, D4 = 381, E4 = 339, G4 = 285, A4 = 254, C5 = 214, E5 = 170, A5 = 127, E6 = 85 };

/* Each list starts with the frames that a note lasts. */
static const uint16_t tune[] = {12, A2, E3, A3, C4, B3, A3, E3, A3, F2, C3, F3, A3, C4, A3, F3, C3,
                                G2, D3, G3, B3, D4, B3, G3, D3, A2, E3, A3, E4, D4, C4, B3, E3, END};
static const uint16_t jump[] = {2, A3, C4, E4, A4, END};
static const uint16_t slash[] = {1, E6, A5, E5, C5, A4, E4, END};
static const uint16_t gem[] = {4, E5, A5, E6, END};
static const uint16_t puff[] = {2, E4, A2, C4, G2, A3, F2, END};
static const uint16_t hurt[] = {3, F3, E3, F3, E3, A2, END};
static const uint16_t lost[] = {14, E4, D4, C4, B3, A3, E3, A2, END};
static const uint16_t won[] = {9, C4, E4, G4, C5, G4, C5, E5, E5, END};

/* In the order of the SOUND_ constants. */
static const uint16_t *const sounds[] = {jump, slash, gem, puff, hurt, lost, won};
static const uint8_t loudness[VOICES] = {9, 13};

static const uint16_t *note[VOICES]; /* the one that is playing, or null */
static uint8_t length[VOICES];
static uint8_t age[VOICES]; /* how many frames the note has played */

static void start(uint8_t voice, const uint16_t *list)
{
    length[voice] = (uint8_t)list[0];
    note[voice] = list + 1;
    age[voice] = 0;
}

static void stop(uint8_t voice)
{
    note[voice] = 0;
    machine_tone(voice, A4, 0);
}

void sound_start_tune(void)
{
    start(TUNE_VOICE, tune);
}

void sound_stop_tune(void)
{
    stop(TUNE_VOICE);
}

void sound_play(uint8_t sound)
{
    start(SOUND_VOICE, sounds[sound]);
}

static void update_voice(uint8_t voice)
{
    uint16_t period = *note[voice];

    if (period == END) {
        if (voice == TUNE_VOICE)
            sound_start_tune();
        else
            stop(voice);
        return;
    }
    machine_tone(voice, period, (uint8_t)(loudness[voice] - (age[voice] >> 1))); /* each note fades */
    if (++age[voice] == length[voice]) {
        age[voice] = 0;
        ++note[voice];
    }
}

void sound_update(void)
{
    if (note[TUNE_VOICE])
        update_voice(TUNE_VOICE);
    if (note[SOUND_VOICE])
        update_voice(SOUND_VOICE);
}
