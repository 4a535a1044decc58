/* The chunks of an .aseprite file, by docs/ase-file-specs.md of the Aseprite project. */
#include "sdk/import/aseprite/file.h"

#include "sdk/import/boxes.h"
#include "sdk/import/tags.h"

enum { HEADER_BYTES = 128, FRAME_HEADER_BYTES = 16, CHUNK_HEADER_BYTES = 6, FILE_MAGIC = 0xA5E0, FRAME_MAGIC = 0xF1FA };
enum { HAS_LAYER_OPACITY = 1, HAS_GROUP_OPACITY = 2, MOST_CHUNKS = 500000 };

/* Reading past `end` gives zeros and sets `short_of_bytes`. */
typedef struct {
    const uint8_t *data;
    size_t at, end;
    bool short_of_bytes;
} Cursor;

typedef struct {
    HkReader *reader;
    HkAseFile *file;
    Cursor in;
    size_t chunk_at;
    uint32_t flags;
    int frame, chunks;
    bool has_new_palette, found_layer;
    HkAseLayer groups[HK_MAX_NESTING]; /* the last layer met at each level */
    GHashTable *cels;                  /* by frame and layer, to the index in `file->cels` plus 1 */
} Parser;

static const uint8_t *take(Cursor *in, size_t count)
{
    if (count > in->end - in->at) {
        in->short_of_bytes = true;
        in->at = in->end;
        return NULL;
    }
    in->at += count;
    return in->data + in->at - count;
}

static uint32_t take_number(Cursor *in, size_t count)
{
    const uint8_t *bytes = take(in, count);
    uint32_t value = 0;
    while (bytes && count-- > 0)
        value = value << 8 | bytes[count];
    return value;
}

static int take_byte(Cursor *in)
{
    return (int)take_number(in, 1);
}

static int take_word(Cursor *in)
{
    return (int)take_number(in, 2);
}

/* Kept small enough that sums cannot overflow. */
static int take_long(Cursor *in)
{
    int32_t value = (int32_t)take_number(in, 4);
    return CLAMP(value, -1000000, 1000000);
}

static char *take_string(Cursor *in)
{
    size_t length = (size_t)take_word(in);
    const uint8_t *bytes = take(in, length);
    return bytes ? g_strndup((const char *)bytes, length) : g_strdup("");
}

static void warn_of_blending(HkReader *reader, const char *name, int mode)
{
    static const char *const modes[] = {"normal",     "multiply",    "screen",     "overlay",    "darken",
                                        "lighten",    "color dodge", "color burn", "hard light", "soft light",
                                        "difference", "exclusion",   "hue",        "saturation", "color",
                                        "luminosity", "addition",    "subtract",   "divide"};
    if (mode != 0)
        hk_reader_warn(reader, "layer \"%s\": its blend mode, %s, was left out. It was drawn as a normal layer.", name,
                       mode < (int)G_N_ELEMENTS(modes) ? modes[mode] : "an unknown one");
}

static bool read_layer(Parser *parser)
{
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64, GROUP = 1, TILEMAP = 2 };
    Cursor *in = &parser->in;
    int flags = take_word(in), type = take_word(in), level = take_word(in);
    take(in, 4);
    int blend = take_word(in), opacity = take_byte(in);
    take(in, 3);
    g_autofree char *name = take_string(in);
    if (level >= HK_MAX_NESTING)
        return hk_reader_fail_at_byte(parser->reader, parser->chunk_at, "layers nest deeper than the limit of %d",
                                      HK_MAX_NESTING);

    const char *wanted = parser->reader->settings.layer;
    bool named = wanted && g_str_equal(wanted, name);
    bool blends = type != GROUP || parser->flags & HAS_GROUP_OPACITY;
    HkAseLayer group = level > 0 ? parser->groups[level - 1] : (HkAseLayer){.chosen = !wanted, .visible = true, 255};
    HkAseLayer layer = {
        .background = flags & BACKGROUND,
        .chosen = group.chosen || named,
        .visible = named || (group.visible && flags & VISIBLE),
        .opacity = blends && parser->flags & HAS_LAYER_OPACITY ? group.opacity * opacity / 255 : group.opacity,
        .tileset = type == TILEMAP ? take_number(in, 4) : 0,
    };
    layer.shown = layer.chosen && layer.visible && !(flags & REFERENCE);
    if (layer.shown && blends)
        warn_of_blending(parser->reader, name, blend);
    if (layer.chosen && group.visible && !layer.shown)
        hk_reader_warn(parser->reader, "layer \"%s\" is %s, and was left out", name,
                       flags & REFERENCE ? "a reference" : "hidden");
    parser->found_layer = parser->found_layer || named;
    parser->groups[level] = layer;
    g_array_append_val(parser->file->layers, layer);
    return true;
}

static void *cel_key(int frame, int layer)
{
    return GUINT_TO_POINTER((guint)layer << 16 | (guint)frame);
}

static bool read_cel_contents(Parser *parser, HkAseCel *cel)
{
    Cursor *in = &parser->in;
    if (cel->type == HK_CEL_LINKED) {
        guint found = GPOINTER_TO_UINT(g_hash_table_lookup(parser->cels, cel_key(take_word(in), cel->layer)));
        if (!found)
            return hk_reader_fail_at_byte(parser->reader, cel->at,
                                          "a cel is linked to one that does not come before it");
        HkAseCel link = *cel;
        *cel = g_array_index(parser->file->cels, HkAseCel, found - 1);
        cel->frame = link.frame;
        cel->z = link.z;
        cel->place.x = link.place.x;
        cel->place.y = link.place.y;
        cel->opacity = link.opacity;
        return true;
    }
    cel->place.w = take_word(in);
    cel->place.h = take_word(in);
    if (cel->type == HK_CEL_TILES) {
        if (take_word(in) != 32)
            return hk_reader_fail_at_byte(parser->reader, cel->at, "a tilemap's tiles must have 32 bits");
        cel->id_mask = take_number(in, 4);
        cel->flip_x = take_number(in, 4);
        cel->flip_y = take_number(in, 4);
        cel->flip_diagonal = take_number(in, 4);
        take(in, 10);
    }
    cel->size = in->end - in->at;
    cel->data = take(in, cel->size);
    return true;
}

static bool read_cel(Parser *parser)
{
    Cursor *in = &parser->in;
    HkAseCel cel = {.at = parser->chunk_at, .frame = parser->frame, .layer = take_word(in)};
    cel.place.x = (int16_t)take_word(in);
    cel.place.y = (int16_t)take_word(in);
    cel.opacity = take_byte(in);
    int type = take_word(in);
    cel.z = (int16_t)take_word(in);
    take(in, 5);
    if (cel.layer >= (int)parser->file->layers->len)
        return hk_reader_fail_at_byte(parser->reader, cel.at, "a cel is on layer %d, which the file lacks", cel.layer);
    if (!g_array_index(parser->file->layers, HkAseLayer, cel.layer).shown)
        return true;
    if (type > HK_CEL_TILES)
        return hk_reader_fail_at_byte(parser->reader, cel.at,
                                      "a cel has the unknown type %d. Export a sheet from Aseprite instead.", type);
    cel.type = (HkCelType)type;
    if (!read_cel_contents(parser, &cel))
        return false;
    g_array_append_val(parser->file->cels, cel);
    g_hash_table_insert(parser->cels, cel_key(cel.frame, cel.layer), GUINT_TO_POINTER(parser->file->cels->len));
    return true;
}

static uint32_t take_rgb(Cursor *in, int brightest)
{
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        int level = take_byte(in);
        rgb = rgb << 8 | (uint32_t)(MIN(level, brightest) * 255 / brightest);
    }
    return rgb;
}

static void set_colour(Parser *parser, uint32_t index, uint32_t colour)
{
    if (index >= HK_NO_INDEX || !parser->file->colours.indexed)
        return;
    if (parser->frame == 0)
        parser->file->colours.palette[index] = colour;
    else if (parser->file->colours.palette[index] != colour)
        hk_reader_warn(parser->reader, "changes of palette after the first frame were left out");
}

static void read_old_palette(Parser *parser, int brightest)
{
    Cursor *in = &parser->in;
    uint32_t index = 0;
    for (int packets = take_word(in); packets > 0 && !parser->has_new_palette && !in->short_of_bytes; packets--) {
        index += take_number(in, 1);
        int count = take_byte(in);
        for (int i = 0; i < (count ? count : 256); i++)
            set_colour(parser, index++, HK_OPAQUE | take_rgb(in, brightest));
    }
}

static void read_palette(Parser *parser)
{
    enum { HAS_NAME = 1 };
    Cursor *in = &parser->in;
    take(in, 4);
    uint32_t first = take_number(in, 4), last = take_number(in, 4);
    take(in, 8);
    for (uint32_t index = first; index <= last && index < HK_NO_INDEX && !in->short_of_bytes; index++) {
        int flags = take_word(in);
        uint32_t rgb = take_rgb(in, 255);
        set_colour(parser, index, take_number(in, 1) << 24 | rgb);
        if (flags & HAS_NAME)
            take(in, (size_t)take_word(in));
    }
    parser->has_new_palette = true;
}

static bool read_tags(Parser *parser)
{
    Cursor *in = &parser->in;
    int count = take_word(in);
    take(in, 8);
    if (parser->file->tags->len + (guint)count > HK_MAX_FRAMES)
        return hk_reader_fail(parser->reader, "it has more tags than the limit of %d", HK_MAX_FRAMES);
    for (; count > 0 && !in->short_of_bytes; count--) {
        int from = take_word(in), to = take_word(in), order = take_byte(in);
        take(in, 12);
        g_autofree char *name = take_string(in);
        hk_tags_add(parser->file->tags, name, from, to, (HkPlayOrder)(order & 3));
    }
    return true;
}

static void read_slice(Parser *parser)
{
    enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };
    Cursor *in = &parser->in;
    uint32_t count = take_number(in, 4), flags = take_number(in, 4);
    take(in, 4);
    g_autofree char *name = take_string(in);
    GArray *keys = hk_slices_add(parser->file->slices, name);
    if (flags & HAS_CENTRE)
        hk_reader_warn(parser->reader, "slice \"%s\": its nine-patch centre was left out", name);
    for (; count > 0 && !in->short_of_bytes; count--) {
        HkSliceKey key = {.frame = take_long(in), .has_pivot = flags & HAS_PIVOT};
        int *fields[] = {&key.bounds.x, &key.bounds.y, &key.bounds.w, &key.bounds.h};
        for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
            *fields[i] = take_long(in);
        take(in, flags & HAS_CENTRE ? 16 : 0);
        key.pivot_x = key.has_pivot ? take_long(in) : 0;
        key.pivot_y = key.has_pivot ? take_long(in) : 0;
        g_array_append_val(keys, key);
    }
}

static void read_tileset(Parser *parser)
{
    enum { LINKED = 1, INCLUDED = 2 };
    Cursor *in = &parser->in;
    uint32_t id = take_number(in, 4), flags = take_number(in, 4);
    HkAseTileset tileset = {.at = parser->chunk_at, .count = take_long(in)};
    tileset.width = take_word(in);
    tileset.height = take_word(in);
    take(in, 16);
    g_autofree char *name = take_string(in);
    take(in, flags & LINKED ? 8 : 0);
    if (!(flags & INCLUDED)) {
        hk_reader_warn(parser->reader, "tileset \"%s\" is in another file, and its tiles were left out", name);
        return;
    }
    tileset.size = take_number(in, 4);
    tileset.data = take(in, tileset.size);
    if (tileset.count > 0 && tileset.width > 0 && tileset.height > 0)
        g_hash_table_insert(parser->file->tilesets, GUINT_TO_POINTER(id), g_memdup2(&tileset, sizeof tileset));
}

static bool read_chunk_contents(Parser *parser, int type)
{
    switch (type) {
    case 0x0004: read_old_palette(parser, 255); return true;
    case 0x0011: read_old_palette(parser, 63); return true;
    case 0x2004: return read_layer(parser);
    case 0x2005: return read_cel(parser);
    case 0x2018: return read_tags(parser);
    case 0x2019: read_palette(parser); return true;
    case 0x2022: read_slice(parser); return true;
    case 0x2023: read_tileset(parser); return true;
    default: return true;
    }
}

static bool read_chunk(Parser *parser, Cursor *frame)
{
    parser->chunk_at = frame->at;
    size_t size = take_number(frame, 4);
    int type = take_word(frame);
    if (++parser->chunks > MOST_CHUNKS)
        return hk_reader_fail(parser->reader, "it has more chunks than the limit of %d", MOST_CHUNKS);
    if (size < CHUNK_HEADER_BYTES || !take(frame, size - CHUNK_HEADER_BYTES) || frame->short_of_bytes)
        return hk_reader_fail_at_byte(parser->reader, parser->chunk_at,
                                      "a chunk does not fit frame %d. The file is damaged.", parser->frame);
    parser->in = (Cursor){frame->data, parser->chunk_at + CHUNK_HEADER_BYTES, frame->at, false};
    return read_chunk_contents(parser, type) &&
           (!parser->in.short_of_bytes ||
            hk_reader_fail_at_byte(parser->reader, parser->chunk_at, "chunk $%04X ends too soon. The file is damaged.",
                                   type));
}

static bool read_frame(Parser *parser, Cursor *whole, int usual_duration)
{
    Cursor frame = *whole;
    size_t start = whole->at, size = take_number(&frame, 4);
    int magic = take_word(&frame), old_count = take_word(&frame), duration = take_word(&frame);
    take(&frame, 2);
    uint32_t count = take_number(&frame, 4);
    if (!frame.short_of_bytes && (magic != FRAME_MAGIC || size < FRAME_HEADER_BYTES))
        return hk_reader_fail_at_byte(parser->reader, start, "frame %d should start here. The file is damaged.",
                                      parser->frame);
    if (frame.short_of_bytes || !take(whole, size))
        return hk_reader_fail_at_byte(parser->reader, whole->end, "the file is cut off in frame %d", parser->frame);
    frame.end = whole->at;
    duration = duration ? duration : usual_duration;
    g_array_append_val(parser->file->durations, duration);
    for (count = count ? count : (uint32_t)old_count; count > 0; count--) {
        if (!read_chunk(parser, &frame))
            return false;
    }
    return true;
}

static void free_tileset(void *tileset)
{
    g_free(((HkAseTileset *)tileset)->pixels);
    g_free(tileset);
}

bool hk_ase_parse(HkReader *reader, HkAseFile *file)
{
    *file = (HkAseFile){
        .durations = g_array_new(FALSE, FALSE, sizeof(int)),
        .layers = g_array_new(FALSE, FALSE, sizeof(HkAseLayer)),
        .cels = g_array_new(FALSE, FALSE, sizeof(HkAseCel)),
        .tilesets = g_hash_table_new_full(NULL, NULL, NULL, free_tileset),
        .tags = hk_tags_new(),
        .slices = hk_slices_new(),
    };
    if (reader->size < HEADER_BYTES)
        return hk_reader_fail_at_byte(reader, reader->size, "the file is cut off in its header");
    Cursor in = {reader->data, 4, reader->size, false};
    if (take_word(&in) != FILE_MAGIC)
        return hk_reader_fail_at_byte(reader, 4, "this is not an Aseprite file");
    file->frames = take_word(&in);
    file->width = take_word(&in);
    file->height = take_word(&in);
    int depth = take_word(&in);
    g_autoptr(GHashTable) cels = g_hash_table_new(NULL, NULL);
    Parser parser = {reader, file, .flags = take_number(&in, 4), .cels = cels};
    int usual_duration = take_word(&in);
    take(&in, 8);
    file->clear_index = take_byte(&in);
    if (depth != 8 && depth != 16 && depth != 32)
        return hk_reader_fail_at_byte(reader, 12, "the colour depth is %d; it must be 8, 16 or 32", depth);
    if (file->frames == 0 || file->width == 0 || file->height == 0)
        return hk_reader_fail_at_byte(reader, 6, "the sprite has no frames, or no size");
    file->pixel_bytes = depth / 8;
    file->colours.indexed = depth == 8;
    for (int i = 0; i < HK_NO_INDEX; i++)
        file->colours.palette[i] = HK_OPAQUE;

    in.at = HEADER_BYTES;
    for (; parser.frame < file->frames; parser.frame++) {
        if (!read_frame(&parser, &in, usual_duration))
            return false;
    }
    return !reader->settings.layer || parser.found_layer ||
           hk_reader_fail(reader, "it has no layer named \"%s\"", reader->settings.layer);
}

void hk_ase_clear(HkAseFile *file)
{
    g_array_unref(file->durations);
    g_array_unref(file->layers);
    g_array_unref(file->cels);
    g_hash_table_unref(file->tilesets);
    g_array_unref(file->tags);
    g_ptr_array_unref(file->slices);
}
