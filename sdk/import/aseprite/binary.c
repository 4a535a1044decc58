/* An .aseprite file as a sprite. */
#include "sdk/import/aseprite/file.h"
#include "sdk/import/boxes.h"
#include "sdk/import/tags.h"

/* Some people draw a whole sheet on one canvas. */
static bool read_as_sheet(HkReader *reader, const HkAseFile *file, const HkImage *pages)
{
    g_autoptr(HkImage) frames = hk_cut_sheets(reader, pages, file->frames);
    if (!frames)
        return false;
    if (file->tags->len > 0 || file->slices->len > 0)
        hk_reader_warn(reader, "its tags and slices were left out, since --frame cuts the canvas up");
    int height = reader->settings.frame_height;
    return hk_paint_sprite(
        reader, hk_add_flat_sprite(reader, reader->name, frames->width, height, frames->height / height), frames);
}

bool hk_read_aseprite(HkReader *reader)
{
    g_auto(HkAseFile) file;
    if (!hk_ase_parse(reader, &file))
        return false;
    const HkImportSettings *settings = &reader->settings;
    bool sheet =
        settings->frame_width > 0 && (settings->frame_width != file.width || settings->frame_height != file.height);
    if (!sheet && MAX(file.width, file.height) > HK_MAX_SPRITE_SIDE)
        return hk_reader_fail(
            reader, "its canvas is %dx%d, and the limit for a sprite is %d a side. Cut it up with --frame WxH.",
            file.width, file.height, HK_MAX_SPRITE_SIDE);
    if (!sheet && !hk_reader_spend_frames(reader, file.frames, file.width, file.height))
        return false;
    g_autoptr(HkImage) frames = hk_ase_draw(reader, &file);
    if (!frames)
        return false;
    if (sheet)
        return read_as_sheet(reader, &file, frames);

    HkSprite *sprite = hk_add_flat_sprite(reader, reader->name, file.width, file.height, file.frames);
    for (int i = 0; i < file.frames; i++)
        hk_flat_frame(sprite, i)->duration = hk_reader_duration(reader, g_array_index(file.durations, int, i));
    reader->gives |= HK_IMPORT_GIVES_DURATIONS;
    return hk_apply_slices(reader, sprite, file.slices) && hk_paint_sprite(reader, sprite, frames) &&
           hk_apply_tags(reader, sprite, file.tags);
}
