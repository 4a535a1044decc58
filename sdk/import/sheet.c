/* Sheets of frames in a grid, read left to right and then downwards. */
#include "sdk/import/image.h"

#include <stdio.h>

static int count_cells(const HkImportSettings *settings, int length, int side)
{
    return MAX(length - settings->margin + settings->spacing, 0) / (side + settings->spacing);
}

static void warn_of_leftovers(HkReader *reader, int length, int side, const char *edge)
{
    const HkImportSettings *settings = &reader->settings;
    int cells = count_cells(settings, length, side);
    int left = length - settings->margin - cells * side - (cells - 1) * settings->spacing;
    if (left > MAX(settings->margin, settings->spacing))
        hk_reader_warn(reader,
                       "%d pixels at the %s do not make a whole frame, and were left out. Check --frame, --margin and "
                       "--spacing.",
                       left, edge);
}

HkImage *hk_cut_sheets(HkReader *reader, const HkImage *sheets, int pages)
{
    const HkImportSettings *settings = &reader->settings;
    int width = settings->frame_width, height = settings->frame_height, page_height = sheets->height / pages;
    int columns = count_cells(settings, sheets->width, width), rows = count_cells(settings, page_height, height);
    if (columns == 0 || rows == 0) {
        hk_reader_fail(reader, "no frame of %dx%d fits its %dx%d pixels. Check --frame and --margin.", width, height,
                       sheets->width, page_height);
        return NULL;
    }
    int count = columns * rows * pages;
    if (!hk_reader_spend_frames(reader, count, width, height))
        return NULL;
    warn_of_leftovers(reader, sheets->width, width, "right");
    warn_of_leftovers(reader, page_height, height, "bottom");

    HkImage *frames = hk_image_new(width, height * count, sheets);
    for (int i = 0; i < count; i++) {
        int x = settings->margin + i % columns * (width + settings->spacing);
        int y = settings->margin + i / columns % rows * (height + settings->spacing);
        hk_image_copy(frames, 0, i * height, sheets, (HkBox){x, i / (columns * rows) * page_height + y, width, height});
    }
    return frames;
}

/* A sheet that hitkit wrote says how it is cut. Returns its number of frames, or 0 if the note no longer holds. */
static int follow_note(HkImportSettings *settings, const char *note, const HkImage *sheet)
{
    int count, width, height, sheet_width, sheet_height;
    if (!note ||
        sscanf(note, "%6d frames of %3dx%3d in %5dx%5d", &count, &width, &height, &sheet_width, &sheet_height) != 5 ||
        width < 1 || height < 1)
        return 0;
    if (settings->frame_width == 0) {
        settings->frame_width = width;
        settings->frame_height = height;
    }
    bool holds = settings->frame_width == width && settings->frame_height == height && sheet->width == sheet_width &&
                 sheet->height == sheet_height;
    return holds ? MAX(count, 0) : 0;
}

static void assume_frame_size(HkReader *reader, const HkImage *sheet)
{
    enum { USUAL_SIDE = 16 };
    HkImportSettings *settings = &reader->settings;
    int width = sheet->width - 2 * settings->margin, height = sheet->height - 2 * settings->margin;
    bool whole = MAX(width, height) <= HK_MAX_SPRITE_SIDE;
    settings->frame_width = MAX(whole ? width : MIN(width, USUAL_SIDE), 1);
    settings->frame_height = MAX(whole ? height : MIN(height, USUAL_SIDE), 1);
    if (MAX(width, height) > USUAL_SIDE)
        hk_reader_warn(reader, "a PNG does not hold its frame size, so it was taken as %s of %dx%d. Give --frame WxH.",
                       whole ? "one frame" : "frames", settings->frame_width, settings->frame_height);
}

static bool is_blank_from(const HkImage *frames, int row)
{
    for (int i = row * frames->width; i < frames->width * frames->height; i++) {
        if (hk_image_colour(frames, frames->pixels[i]) & HK_OPAQUE)
            return false;
    }
    return true;
}

typedef struct {
    uint32_t pixel; /* by Boyer and Moore's vote, the only one that can be on most of the frames' edges */
    int lead;
    int edges, corners, all_edges, all_corners;
} Surround;

static void vote(Surround *surround, uint32_t pixel, bool is_corner G_GNUC_UNUSED)
{
    if (surround->lead == 0)
        surround->pixel = pixel;
    surround->lead += pixel == surround->pixel ? 1 : -1;
}

static void count_votes(Surround *surround, uint32_t pixel, bool is_corner)
{
    surround->all_edges++;
    surround->all_corners += is_corner;
    surround->edges += pixel == surround->pixel;
    surround->corners += is_corner && pixel == surround->pixel;
}

static void visit_edges(const HkImage *frames, int height, Surround *surround, void visit(Surround *, uint32_t, bool))
{
    int last = frames->width - 1;
    for (int y = 0; y < frames->height; y++) {
        bool whole_row = y % height == 0 || y % height == height - 1;
        for (int x = 0; x <= last; x += whole_row ? 1 : MAX(last, 1))
            visit(surround, frames->pixels[y * frames->width + x], whole_row && (x == 0 || x == last));
    }
}

/* Where the file makes no pixel transparent, the colour that surrounds the frames is: one that has most of their edges
 * and three quarters of their corners, and neither fills them nor is just a line round them. */
static void clear_surround(HkReader *reader, HkImage *frames, int height)
{
    Surround surround = {0};
    visit_edges(frames, height, &surround, vote);
    visit_edges(frames, height, &surround, count_votes);
    if (2 * surround.edges <= surround.all_edges || 4 * surround.corners < 3 * surround.all_corners ||
        (frames->assumed_clear && surround.pixel == 0))
        return;
    bool any_ink = false, is_outline = true;
    for (int y = 0; y < frames->height; y++) {
        const uint32_t *row = frames->pixels + y * frames->width;
        bool inner_row = y % height > 0 && y % height < height - 1;
        for (int x = 0; x < frames->width; x++) {
            if (hk_image_colour(frames, row[x]) < HK_OPAQUE)
                return;
            bool inside = inner_row && x > 0 && x < frames->width - 1;
            any_ink |= inside && row[x] != surround.pixel;
            is_outline &= !inside || (row[x] != surround.pixel && !(frames->assumed_clear && row[x] == 0));
        }
    }
    if (!any_ink || is_outline)
        return;
    uint32_t rgb = hk_image_colour(frames, surround.pixel) & ~HK_OPAQUE;
    if (frames->indexed)
        frames->palette[surround.pixel] = rgb;
    else
        hk_image_clear_colour(frames, rgb);
    frames->assumed_clear = false;
    hk_reader_warn(reader, "#%06x surrounds the frames, so it is transparent. --transparent chooses another, or none.",
                   rgb);
}

bool hk_read_png_sheet(HkReader *reader)
{
    g_autofree char *note = NULL;
    g_autoptr(HkImage) sheet = hk_png_decode(reader, reader->data, reader->size, reader->path, &note);
    if (!sheet)
        return false;
    int noted = follow_note(&reader->settings, note, sheet);
    if (reader->settings.frame_width == 0)
        assume_frame_size(reader, sheet);
    g_autoptr(HkImage) frames = hk_cut_sheets(reader, sheet, 1);
    if (!frames)
        return false;
    int height = reader->settings.frame_height;
    if (noted > 0 && noted < frames->height / height && is_blank_from(frames, noted * height))
        frames->height = noted * height;
    if (!note && reader->settings.clear_kind == HK_CLEAR_AUTO)
        clear_surround(reader, frames, height);
    return hk_paint_sprite(
        reader, hk_add_flat_sprite(reader, reader->name, frames->width, height, frames->height / height), frames);
}
