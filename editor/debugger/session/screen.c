#include "editor/debugger/session/screen.h"

#include "sdk/text/text.h"

#include <png.h>

static uint32_t mix(uint32_t under, uint32_t over, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)((under >> shift & 0xFF) * (1 - share) + (over >> shift & 0xFF) * share + 0.5) << shift;
    return mixed;
}

/* Each of the NES's emphasis bits, for red, green and blue, dims the other two colours. */
static uint32_t emphasise(uint32_t rgb, unsigned emphasis)
{
    static const double dimming = 0.184;
    for (unsigned bit = 0; bit < 3; bit++)
        if (emphasis >> bit & 1)
            rgb = mix(rgb, rgb & (0xFF0000U >> (8 * bit)), dimming);
    return rgb;
}

static void draw_shape(HkScreen *screen, const HkShape *shape)
{
    HkRect rect = shape->rect;
    HkRect seen = hk_rect_shared(rect, (HkRect){0, 0, HK_PICTURE_WIDTH - 1, screen->height - 1});
    for (int y = seen.top; y <= seen.bottom; y++) {
        for (int x = seen.left; x <= seen.right; x++) {
            bool edge = x == rect.left || x == rect.right || y == rect.top || y == rect.bottom;
            uint32_t *pixel = &screen->pixels[y * HK_PICTURE_WIDTH + x];
            *pixel = edge ? shape->rgb : mix(*pixel, shape->rgb, shape->tint);
        }
    }
}

void hk_screen_capture(HkScreen *screen, const HkSession *session, unsigned layers)
{
    HkMachineFrame output = hk_session_output(session);
    const HkTarget *target = hk_target(hk_machine_info(session->game->kind)->target);
    uint32_t colours[256];
    for (int i = 0; i < 256; i++)
        colours[i] = emphasise(target->colours[i % target->colour_count], output.emphasis);

    screen->height = output.height;
    screen->border = colours[output.border];
    for (int i = 0; i < HK_PICTURE_WIDTH * output.height; i++)
        screen->pixels[i] = colours[output.pixels[i]];

    g_autoptr(GArray) shapes = hk_overlay_shapes(session, layers);
    for (guint i = 0; i < shapes->len; i++)
        draw_shape(screen, &g_array_index(shapes, HkShape, i));
}

GBytes *hk_screenshot_to_png(const HkSession *session, unsigned layers, GError **error)
{
    g_autofree HkScreen *screen = g_new(HkScreen, 1);
    hk_screen_capture(screen, session, layers);
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = HK_PICTURE_WIDTH,
        .height = (png_uint_32)screen->height,
        .format = PNG_FORMAT_RGB,
    };
    g_autofree uint8_t *rgb = g_malloc(PNG_IMAGE_SIZE(image));
    for (int i = 0; i < HK_PICTURE_WIDTH * screen->height; i++)
        for (int channel = 0; channel < 3; channel++)
            rgb[3 * i + channel] = (uint8_t)(screen->pixels[i] >> (16 - 8 * channel));

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *png = g_malloc(size);
    if (png_image_write_to_memory(&image, png, &size, false, rgb, 0, NULL))
        return g_bytes_new(png, size);
    hk_fail(error, "the screenshot cannot be made: %s", image.message);
    return NULL;
}
