#include "sdk/targets/descriptors.h"

#include <glib.h>
#include <limits.h>

const HkTarget *hk_target(HkTargetId id)
{
    static const HkTarget *const targets[] = {[HK_TARGET_NES] = &hk_target_nes, [HK_TARGET_MSX] = &hk_target_msx};
    G_STATIC_ASSERT(G_N_ELEMENTS(targets) == HK_TARGET_COUNT);
    return targets[id];
}

int hk_colour_distance(uint32_t a, uint32_t b)
{
    static const int weights[] = {2, 4, 3}; /* blue, green, red */
    int sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        int difference = (int)(a >> 8 * channel & 0xFF) - (int)(b >> 8 * channel & 0xFF);
        sum += weights[channel] * difference * difference;
    }
    return sum;
}

static bool is_grey(uint32_t rgb)
{
    enum { MOST_TINT = 20 };
    int red = (int)(rgb >> 16), green = (int)(rgb >> 8 & 0xFF), blue = (int)(rgb & 0xFF);
    return MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) <= MOST_TINT;
}

/* A hue shows in a grey far more than a change of brightness does, and so does its turning black. */
int hk_target_nearest_colour(const HkTarget *target, uint32_t rgb)
{
    int nearest = target->first_opaque_colour, least = INT_MAX;
    for (int colour = nearest; colour < target->colour_count; colour++) {
        int distance = hk_colour_distance(rgb, target->colours[colour]);
        distance *= is_grey(rgb) && target->colours[colour] == 0 ? 2 : 1;
        if (distance < least && (!is_grey(rgb) || is_grey(target->colours[colour])) &&
            !(target->unwanted_colours >> colour & 1)) {
            least = distance;
            nearest = colour;
        }
    }
    return nearest;
}
