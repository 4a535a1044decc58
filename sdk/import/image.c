#include "sdk/import/image.h"

HkImage *hk_image_new(int width, int height, const HkImage *like)
{
    HkImage *image = like ? g_memdup2(like, sizeof *like) : g_new0(HkImage, 1);
    size_t count = (size_t)width * (size_t)height;
    image->width = width;
    image->height = height;
    image->pixels = g_new0(uint32_t, count);
    for (size_t i = 0; image->indexed && i < count; i++)
        image->pixels[i] = HK_NO_INDEX;
    return image;
}

void hk_image_free(HkImage *image)
{
    if (image)
        g_free(image->pixels);
    g_free(image);
}

void hk_image_copy(HkImage *to, int x, int y, const HkImage *from, HkBox part)
{
    for (int row = 0; row < part.h; row++)
        memcpy(to->pixels + (y + row) * to->width + x, from->pixels + (part.y + row) * from->width + part.x,
               (size_t)part.w * sizeof *to->pixels);
}

void hk_image_clear_colour(HkImage *image, uint32_t rgb)
{
    uint32_t *colours = image->indexed ? image->palette : image->pixels;
    for (int i = 0, count = image->indexed ? HK_NO_INDEX : image->width * image->height; i < count; i++) {
        if ((colours[i] & ~HK_OPAQUE) == rgb)
            colours[i] = rgb;
    }
}

HkSprite *hk_add_flat_sprite(HkReader *reader, const char *name, int width, int height, int count)
{
    HkSprite *sprite = hk_project_add_sprite(reader->project, name, width, height);
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE);
    pose->source = g_strdup("");
    for (int i = 0; i < count; i++)
        hk_pose_add_frame(pose)->source_frame = i;
    return sprite;
}

HkFrame *hk_flat_frame(const HkSprite *sprite, int index)
{
    const HkPose *pose = sprite->poses->pdata[0];
    return pose->frames->pdata[index];
}

uint8_t *hk_flat_pixels(const HkSprite *sprite, int index)
{
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    uint8_t *pixels = g_malloc0(size);
    hk_flat_frame(sprite, index)->pixels = g_bytes_new_take(pixels, size);
    return pixels;
}

void hk_set_chip_colour(HkSprite *sprite, int digit, HkTargetId target, int colour)
{
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        sprite->palette[id][digit] =
            (uint8_t)(id == target ? colour
                                   : hk_target_nearest_colour(hk_target(id), hk_target(target)->colours[colour]));
}
