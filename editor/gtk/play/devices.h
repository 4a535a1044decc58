/* The sound device and game pads, through SDL. With none present, each carries on and does nothing. */
#pragma once

#include "cores/machines/machine.h"

typedef struct HkSpeaker HkSpeaker;

HkSpeaker *hk_speaker_new(void);
void hk_speaker_free(HkSpeaker *speaker);

/* Queues mono samples at HK_SAMPLE_RATE. */
void hk_speaker_play(HkSpeaker *speaker, const int16_t *samples, size_t count);

typedef struct HkGamePads HkGamePads;

HkGamePads *hk_game_pads_new(void);
void hk_game_pads_free(HkGamePads *pads);

/* What the first two pads hold now. Pads may come and go between calls. */
HkInput hk_game_pads_read(HkGamePads *pads);
