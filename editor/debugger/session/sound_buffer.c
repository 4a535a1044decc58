#include "editor/debugger/session/sound_buffer.h"

#include <math.h>

enum { LONGEST_BACKLOG = 3 * HK_SOUND_DELAY };

static const double largest_bend = 0.005;
static const double slide_kept = 0.995;     /* per sample: a step is gone in 25 ms */
static const double backlog_memory = 24000; /* samples */

void hk_sound_buffer_write(HkSoundBuffer *buffer, const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer->samples[buffer->written++ % HK_SOUND_CAPACITY] = samples[i];
    if (buffer->written - buffer->read > LONGEST_BACKLOG) {
        buffer->read = buffer->written - HK_SOUND_DELAY;
        buffer->backlog = HK_SOUND_DELAY;
        buffer->interrupted = true;
    }
}

static double next_sample(HkSoundBuffer *buffer)
{
    uint64_t waiting = buffer->written - buffer->read;
    if (buffer->playing ? waiting < 3 : waiting >= HK_SOUND_DELAY) {
        buffer->playing = !buffer->playing;
        buffer->backlog = HK_SOUND_DELAY;
        buffer->interrupted = true;
    }
    if (!buffer->playing)
        return 0;

    double from = buffer->samples[buffer->read % HK_SOUND_CAPACITY];
    double to = buffer->samples[(buffer->read + 1) % HK_SOUND_CAPACITY];
    double sample = from + (to - from) * buffer->phase;
    buffer->backlog += ((double)waiting - buffer->backlog) / backlog_memory;
    double excess = 4 * (buffer->backlog / HK_SOUND_DELAY - 1);
    buffer->phase += 1 + largest_bend * fmax(-1, fmin(1, excess));
    buffer->read += (uint64_t)buffer->phase;
    buffer->phase -= floor(buffer->phase);
    return sample;
}

void hk_sound_buffer_read(HkSoundBuffer *buffer, int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double sample = next_sample(buffer);
        if (buffer->interrupted)
            buffer->slide = buffer->level - sample;
        buffer->interrupted = false;
        buffer->slide = fabs(buffer->slide) < 0.5 ? 0 : buffer->slide * slide_kept;
        buffer->level = fmax(INT16_MIN, fmin(INT16_MAX, sample + buffer->slide));
        samples[i] = (int16_t)lrint(buffer->level);
    }
}
