/* A machine's sound, written to a WAV file as it is made: mono, 16 bits, at HK_SAMPLE_RATE. */
#pragma once

#include "sdk/text/error.h"

#include <stdint.h>

typedef struct HkWaveFile HkWaveFile;

HkWaveFile *hk_wave_file_create(const char *path, GError **error);

/* Fails once the format's 4 GB are full. */
bool hk_wave_file_add(HkWaveFile *wave, const int16_t *samples, size_t count, GError **error);

/* Writes the length into the header and frees `wave`, even if that fails. */
bool hk_wave_file_close(HkWaveFile *wave, GError **error);
