/* Carries sound from the machine, which makes a frame's worth at a time by the display's clock, to a sound device,
 * which takes it by its own.
 *
 * It plays up to half a percent fast or slow to stay HK_SOUND_DELAY samples behind. When it has to stop, start or skip
 * all the same, it slides to the new level, since a step would click. Zero the struct to begin. It has no lock. */
#pragma once

#include "cores/machines/machine.h"

enum { HK_SOUND_DELAY = HK_SAMPLE_RATE * 60 / 1000, HK_SOUND_CAPACITY = 1 << 14 };

typedef struct {
    int16_t samples[HK_SOUND_CAPACITY];
    uint64_t written, read;
    double phase;   /* between the sample to be read and the next */
    double backlog; /* the recent mean of what is waiting */
    double level;   /* the last sample given out */
    double slide;   /* what is left of the last step */
    bool playing;
    bool interrupted; /* the next sample does not follow from the last */
} HkSoundBuffer;

void hk_sound_buffer_write(HkSoundBuffer *buffer, const int16_t *samples, size_t count);

/* Always fills `samples`, with silence if need be. */
void hk_sound_buffer_read(HkSoundBuffer *buffer, int16_t *samples, size_t count);
