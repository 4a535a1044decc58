#include "tests/support/loudness.h"

#include <math.h>

double test_loudness(const int16_t *samples, size_t count)
{
    double sum = 0;
    for (size_t i = 4; i < count; i++)
        sum += pow(samples[i] - samples[i - 4], 2);
    return sqrt(sum / (double)count);
}

double test_correlation(const double *a, const double *b, int count)
{
    double sum_a = 0, sum_b = 0, aa = 0, bb = 0, ab = 0;
    for (int i = 0; i < count; i++) {
        sum_a += a[i];
        sum_b += b[i];
        aa += a[i] * a[i];
        bb += b[i] * b[i];
        ab += a[i] * b[i];
    }
    return (count * ab - sum_a * sum_b) / sqrt((count * aa - sum_a * sum_a) * (count * bb - sum_b * sum_b));
}
