#include "sdk/import/refresh/file_sprite.h"

#include "sdk/import/refresh/record.h"
#include "sdk/project/placed.h"

#include <zlib.h>

enum { FARTHEST = 1 << 16 };

static void free_pose(void *data)
{
    HkFilePose *pose = data;
    g_free(pose->source);
    g_free(pose->animation);
    g_array_unref(pose->numbers);
    g_free(pose);
}

static HkFileSprite *make(int width, int height)
{
    HkFileSprite *file = g_new0(HkFileSprite, 1);
    file->store = hk_project_new();
    file->sprite = hk_project_add_sprite(file->store, NULL, width, height);
    hk_sprite_add_pose(file->sprite, NULL, HK_DIRECTION_NONE);
    file->frames = g_ptr_array_new();
    file->poses = g_ptr_array_new_with_free_func(free_pose);
    return file;
}

static HkFilePose *add_pose(HkFileSprite *file, const char *source, const char *animation, HkDirection direction)
{
    HkFilePose *pose = g_new(HkFilePose, 1);
    *pose = (HkFilePose){g_strdup(source), g_strdup(animation), direction, g_array_new(FALSE, FALSE, sizeof(int))};
    g_ptr_array_add(file->poses, pose);
    return pose;
}

static void take_frame(HkFileSprite *file, const HkFrame *frame)
{
    if (frame->source_frame >= (int)file->frames->len)
        g_ptr_array_set_size(file->frames, frame->source_frame + 1);
    if (file->frames->pdata[frame->source_frame])
        return;
    HkFrame *copy = file->frames->pdata[frame->source_frame] =
        hk_pose_add_frame_copy(file->sprite->poses->pdata[0], frame);
    for (guint i = copy->boxes->len; i-- > 0;) {
        if (!((const HkNamedBox *)copy->boxes->pdata[i])->imported)
            g_ptr_array_remove_index(copy->boxes, i);
    }
}

static void take_pose(HkFileSprite *file, const HkPose *pose)
{
    HkFilePose *listed =
        pose->source && !pose->mirrored ? add_pose(file, pose->source, pose->animation, pose->direction) : NULL;
    for (guint i = 0; i < pose->frames->len; i++) {
        const HkFrame *frame = pose->frames->pdata[i];
        if (frame->source_frame == HK_UNSET)
            continue;
        take_frame(file, frame);
        if (listed)
            g_array_append_val(listed->numbers, frame->source_frame);
    }
}

HkFileSprite *hk_file_sprite_new(const HkSprite *const *sprites, guint count)
{
    const HkSprite *first = sprites[0];
    HkFileSprite *file = make(first->width, first->height);
    file->sprite->origin_x = first->origin_x;
    file->sprite->origin_y = first->origin_y;
    file->sprite->flip_origin = first->flip_origin;
    memcpy(file->sprite->palette, first->palette, sizeof first->palette);
    for (guint i = 0; i < count; i++) {
        for (guint j = 0; j < sprites[i]->poses->len; j++)
            take_pose(file, sprites[i]->poses->pdata[j]);
    }
    return file;
}

void hk_file_sprite_free(HkFileSprite *file)
{
    if (!file)
        return;
    hk_project_free(file->store);
    g_ptr_array_unref(file->frames);
    g_ptr_array_unref(file->poses);
    g_free(file);
}

const HkFrame *hk_file_frame(const HkFileSprite *file, int number)
{
    return number >= 0 && number < (int)file->frames->len ? file->frames->pdata[number] : NULL;
}

/* A frame's tiles are always the file's, so the record need only show that they changed. */
static unsigned checksum(const HkFrame *frame)
{
    int count;
    const HkPlacedTile *tiles = hk_frame_tiles(frame, &count);
    uLong sum = 0;
    for (int i = 0; i < count; i++) {
        const uint8_t place[] = {(uint8_t)tiles[i].x, (uint8_t)tiles[i].y, tiles[i].attributes, tiles[i].height};
        sum = crc32(crc32(sum, place, sizeof place), tiles[i].chr, sizeof tiles[i].chr);
    }
    return (unsigned)sum;
}

/* A frame's line has no number, so that one more frame is one more line. */
static void write_frame(GString *text, const HkFrame *frame)
{
    if (!frame) {
        g_string_append(text, "gap\n");
        return;
    }
    g_string_append_printf(text, "frame %d%s", frame->duration, frame->pixels ? " " : "");
    if (frame->pixels)
        hk_record_pack_bytes(text, g_bytes_get_data(frame->pixels, NULL), (int)g_bytes_get_size(frame->pixels));
    g_string_append_c(text, '\n');
    if (frame->tiles)
        g_string_append_printf(text, "tiles %08x\n", checksum(frame));
    for (guint i = 0; i < frame->boxes->len; i++) {
        const HkNamedBox *named = frame->boxes->pdata[i];
        g_string_append_printf(text, "box %d %d %d %d %s\n", named->box.x, named->box.y, named->box.w, named->box.h,
                               named->name);
    }
}

static void write_pose(GString *text, const HkFilePose *pose)
{
    g_string_append_printf(text, "pose %d%s%s\n", pose->direction, *pose->source ? " " : "", pose->source);
    if (g_strcmp0(pose->animation ? pose->animation : "", pose->source) != 0)
        g_string_append_printf(text, "animation %s\n", pose->animation ? pose->animation : "");
    const int *numbers = (const int *)pose->numbers->data;
    for (guint start = 0, end = 1; end <= pose->numbers->len; end++) {
        if (end < pose->numbers->len && ABS(numbers[end] - numbers[end - 1]) == 1 &&
            ABS(numbers[end] - numbers[start]) == (int)(end - start))
            continue;
        g_string_append_printf(text, "shows %d %d\n", numbers[start], numbers[end - 1]);
        start = end;
    }
}

GBytes *hk_file_sprite_to_record(const HkFileSprite *file)
{
    const HkSprite *sprite = file->sprite;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "sprite %d %d\norigin %d %d %d\n", sprite->width, sprite->height, sprite->origin_x,
                           sprite->origin_y, sprite->flip_origin);
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        g_string_append_printf(text, "%s ", hk_target(id)->name);
        hk_record_pack_bytes(text, sprite->palette[id], HK_PALETTE_SIZE);
        g_string_append_c(text, '\n');
    }
    for (guint i = 0; i < file->frames->len; i++)
        write_frame(text, file->frames->pdata[i]);
    for (guint i = 0; i < file->poses->len; i++)
        write_pose(text, file->poses->pdata[i]);
    return g_string_free_to_bytes(text);
}

static void read_frame(HkRecordReader *reader, HkFileSprite *file)
{
    HkPose *all = file->sprite->poses->pdata[0];
    HkFrame *frame = hk_pose_add_frame(all);
    int size = file->sprite->width * file->sprite->height;
    frame->source_frame = (int)file->frames->len;
    g_ptr_array_add(file->frames, frame);
    frame->duration = hk_record_number(reader, 1, HK_MAX_DURATION);
    reader->bad = reader->bad || (gint64)all->frames->len * size > HK_MAX_UNPACKED_BYTES;
    if (*reader->at) {
        uint8_t *pixels = g_malloc((size_t)size);
        hk_record_unpack_bytes(reader, pixels, size, HK_PALETTE_SIZE - 1);
        frame->pixels = g_bytes_new_take(pixels, (size_t)size);
    }
    if (hk_record_line(reader, "tiles"))
        hk_record_text(reader);
    while (frame->boxes->len < HK_MAX_BOX_NAMES && hk_record_line(reader, "box")) {
        HkBox box = hk_record_box(reader);
        hk_frame_set_box(frame, hk_record_text(reader), box)->imported = true;
    }
}

/* `*shown` counts the frames of all poses. */
static void read_pose(HkRecordReader *reader, HkFileSprite *file, int *shown)
{
    int direction = hk_record_number(reader, HK_DIRECTION_NONE, HK_DIRECTION_LEFT);
    const char *source = hk_record_text(reader);
    const char *animation = hk_record_line(reader, "animation") ? hk_record_text(reader) : source;
    HkFilePose *pose = add_pose(file, source, *animation ? animation : NULL, (HkDirection)direction);
    while (hk_record_line(reader, "shows")) {
        int from = hk_record_number(reader, 0, HK_MAX_FRAMES), to = hk_record_number(reader, 0, HK_MAX_FRAMES);
        for (int step = to < from ? -1 : 1, number = from; !reader->bad && number != to + step; number += step) {
            reader->bad = !hk_file_frame(file, number) || ++*shown > HK_MAX_FRAMES;
            g_array_append_val(pose->numbers, number);
        }
    }
}

HkFileSprite *hk_file_sprite_from_record(GBytes *lines, GError **error)
{
    g_auto(HkRecordReader) reader = hk_record_reader(lines);
    hk_record_need_line(&reader, "sprite");
    int width = hk_record_number(&reader, 1, HK_MAX_SPRITE_SIDE), shown = 0;
    g_autoptr(HkFileSprite) file = make(width, hk_record_number(&reader, 1, HK_MAX_SPRITE_SIDE));
    HkSprite *sprite = file->sprite;
    hk_record_need_line(&reader, "origin");
    sprite->origin_x = hk_record_number(&reader, -FARTHEST, FARTHEST);
    sprite->origin_y = hk_record_number(&reader, -FARTHEST, FARTHEST);
    sprite->flip_origin = hk_record_number(&reader, false, true);
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        hk_record_need_line(&reader, hk_target(id)->name);
        hk_record_unpack_bytes(&reader, sprite->palette[id], HK_PALETTE_SIZE, hk_target(id)->colour_count - 1);
    }
    while (file->frames->len <= HK_MAX_FRAMES) {
        if (hk_record_line(&reader, "gap"))
            g_ptr_array_add(file->frames, NULL);
        else if (hk_record_line(&reader, "frame"))
            read_frame(&reader, file);
        else
            break;
    }
    while (hk_record_line(&reader, "pose"))
        read_pose(&reader, file, &shown);
    return hk_record_end(&reader, error) ? g_steal_pointer(&file) : NULL;
}
