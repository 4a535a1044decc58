#include "editor/debugger/session/wave_file.h"

#include "cores/machines/machine.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

enum { HEADER_SIZE = 44, CHUNK_HEADER_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1, SAMPLE_SIZE = 2 };

struct HkWaveFile {
    FILE *file;
    char *path;
    uint32_t data_size;
};

static void put(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        putc((int)(value >> (8 * i) & 0xFF), file);
}

static void write_header(const HkWaveFile *wave)
{
    FILE *file = wave->file;
    fputs("RIFF", file);
    put(file, HEADER_SIZE - CHUNK_HEADER_SIZE + wave->data_size, 4);
    fputs("WAVEfmt ", file);
    put(file, FORMAT_SIZE, 4);
    put(file, PCM, 2);
    put(file, CHANNELS, 2);
    put(file, HK_SAMPLE_RATE, 4);
    put(file, HK_SAMPLE_RATE * SAMPLE_SIZE, 4);
    put(file, SAMPLE_SIZE, 2);
    put(file, 8 * SAMPLE_SIZE, 2);
    fputs("data", file);
    put(file, wave->data_size, 4);
}

static bool fail_to_write(const char *path, GError **error)
{
    return hk_fail(error, "%s: cannot write it: %s", path, g_strerror(errno));
}

HkWaveFile *hk_wave_file_create(const char *path, GError **error)
{
    FILE *file = g_fopen(path, "wb");
    if (!file) {
        fail_to_write(path, error);
        return NULL;
    }
    HkWaveFile *wave = g_new(HkWaveFile, 1);
    *wave = (HkWaveFile){.file = file, .path = g_strdup(path)};
    write_header(wave);
    return wave;
}

bool hk_wave_file_add(HkWaveFile *wave, const int16_t *samples, size_t count, GError **error)
{
    if (count * SAMPLE_SIZE > UINT32_MAX - HEADER_SIZE - wave->data_size)
        return hk_fail(error, "%s: a WAV file holds only 4 GB, which is about 12 hours", wave->path);
    for (size_t i = 0; i < count; i++)
        put(wave->file, (uint16_t)samples[i], SAMPLE_SIZE);
    wave->data_size += (uint32_t)(count * SAMPLE_SIZE);
    return !ferror(wave->file) || fail_to_write(wave->path, error);
}

bool hk_wave_file_close(HkWaveFile *wave, GError **error)
{
    bool written = fseek(wave->file, 0, SEEK_SET) == 0;
    if (written)
        write_header(wave);
    written = (fclose(wave->file) == 0 && written) || fail_to_write(wave->path, error);
    g_free(wave->path);
    g_free(wave);
    return written;
}
