/* Comparing two emulators' sound, which cannot agree sample for sample, by how loud each frame is. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The power of the differences between samples, which a machine's high-pass filter hardly touches. */
double test_loudness(const int16_t *samples, size_t count);

double test_correlation(const double *a, const double *b, int count);
