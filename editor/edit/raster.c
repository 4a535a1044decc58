#include "editor/edit/raster.h"

#include "sdk/text/error.h"

#include <hitkit/limits.h>

static size_t area(const HkRaster *raster)
{
    return (size_t)raster->width * (size_t)raster->height;
}

HkRaster *hk_raster_new(int width, int height, GBytes *values)
{
    HkRaster *raster = g_malloc0(sizeof *raster + (size_t)width * (size_t)height);
    raster->width = width;
    raster->height = height;
    if (values)
        memcpy(raster->values, g_bytes_get_data(values, NULL), area(raster));
    return raster;
}

HkRaster *hk_raster_copy(const HkRaster *raster)
{
    return g_memdup2(raster, sizeof *raster + area(raster));
}

GBytes *hk_raster_bytes(const HkRaster *raster)
{
    return g_bytes_new(raster->values, area(raster));
}

static bool inside(const HkRaster *raster, int x, int y)
{
    return x >= 0 && y >= 0 && x < raster->width && y < raster->height;
}

int hk_raster_get(const HkRaster *raster, int x, int y)
{
    return inside(raster, x, y) ? raster->values[y * raster->width + x] : 0;
}

void hk_raster_set(HkRaster *raster, int x, int y, int value)
{
    if (inside(raster, x, y))
        raster->values[y * raster->width + x] = (uint8_t)value;
}

/* `distance * step / steps`, to the nearest whole number. */
static int part_of(int distance, int step, int steps)
{
    int part = (int)((2LL * ABS(distance) * step + steps) / (2LL * steps));
    return distance < 0 ? -part : part;
}

void hk_raster_line(HkRaster *raster, HkPoint from, HkPoint to, int value)
{
    int dx = to.x - from.x, dy = to.y - from.y;
    int steps = MAX(1, MAX(ABS(dx), ABS(dy)));
    for (int step = 0; step <= steps; step++)
        hk_raster_set(raster, from.x + part_of(dx, step, steps), from.y + part_of(dy, step, steps), value);
}

void hk_raster_fill_box(HkRaster *raster, HkBox box, int value)
{
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.h, raster->height); y++)
        for (int x = MAX(box.x, 0); x < MIN(box.x + box.w, raster->width); x++)
            hk_raster_set(raster, x, y, value);
}

void hk_raster_outline_box(HkRaster *raster, HkBox box, int value)
{
    hk_raster_fill_box(raster, (HkBox){box.x, box.y, box.w, 1}, value);
    hk_raster_fill_box(raster, (HkBox){box.x, box.y + box.h - 1, box.w, 1}, value);
    hk_raster_fill_box(raster, (HkBox){box.x, box.y, 1, box.h}, value);
    hk_raster_fill_box(raster, (HkBox){box.x + box.w - 1, box.y, 1, box.h}, value);
}

void hk_raster_flood(HkRaster *raster, HkPoint at, int value)
{
    static const HkPoint neighbours[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int old = hk_raster_get(raster, at.x, at.y);
    if (!inside(raster, at.x, at.y) || old == value)
        return;
    /* A place is filled as it is pushed, so none is pushed twice. */
    g_autofree HkPoint *stack = g_new(HkPoint, area(raster));
    size_t depth = 0;
    stack[depth++] = at;
    hk_raster_set(raster, at.x, at.y, value);
    while (depth > 0) {
        HkPoint here = stack[--depth];
        for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
            HkPoint next = {here.x + neighbours[i].x, here.y + neighbours[i].y};
            if (inside(raster, next.x, next.y) && hk_raster_get(raster, next.x, next.y) == old) {
                hk_raster_set(raster, next.x, next.y, value);
                stack[depth++] = next;
            }
        }
    }
}

HkRaster *hk_raster_crop(const HkRaster *raster, HkBox box)
{
    HkRaster *piece = hk_raster_new(box.w, box.h, NULL);
    hk_raster_paste(piece, raster, (HkPoint){-box.x, -box.y});
    return piece;
}

void hk_raster_paste(HkRaster *raster, const HkRaster *piece, HkPoint at)
{
    for (int y = 0; y < piece->height; y++)
        for (int x = 0; x < piece->width; x++) {
            int value = hk_raster_get(piece, x, y);
            if (value)
                hk_raster_set(raster, at.x + x, at.y + y, value);
        }
}

HkBox hk_box_transformed(HkBox box, int width, int height, HkTransform transform)
{
    int from_right = width - box.x - box.w, from_bottom = height - box.y - box.h;
    switch (transform) {
    case HK_TRANSFORM_FLIP_X: return (HkBox){from_right, box.y, box.w, box.h};
    case HK_TRANSFORM_FLIP_Y: return (HkBox){box.x, from_bottom, box.w, box.h};
    case HK_TRANSFORM_ROTATE_RIGHT: return (HkBox){from_bottom, box.x, box.h, box.w};
    default: return (HkBox){box.y, from_right, box.h, box.w};
    }
}

HkRaster *hk_raster_transformed(const HkRaster *raster, HkTransform transform)
{
    int width = raster->width, height = raster->height;
    HkBox whole = hk_box_transformed((HkBox){0, 0, width, height}, width, height, transform);
    HkRaster *result = hk_raster_new(whole.w, whole.h, NULL);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            HkBox to = hk_box_transformed((HkBox){x, y, 1, 1}, width, height, transform);
            hk_raster_set(result, to.x, to.y, hk_raster_get(raster, x, y));
        }
    return result;
}

static int wrap(int value, int size)
{
    return (value % size + size) % size;
}

HkRaster *hk_raster_shifted(const HkRaster *raster, int dx, int dy)
{
    HkRaster *result = hk_raster_new(raster->width, raster->height, NULL);
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            hk_raster_set(result, wrap(x + dx, raster->width), wrap(y + dy, raster->height),
                          hk_raster_get(raster, x, y));
    return result;
}

HkBox hk_raster_bounds(const HkRaster *raster)
{
    HkPoint first = {raster->width, raster->height}, last = {-1, -1};
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            if (hk_raster_get(raster, x, y)) {
                first = (HkPoint){MIN(first.x, x), MIN(first.y, y)};
                last = (HkPoint){MAX(last.x, x), y};
            }
    return last.x < 0 ? (HkBox){0} : hk_box_between(first, last);
}

HkBox hk_box_between(HkPoint a, HkPoint b)
{
    return (HkBox){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

bool hk_box_holds(HkBox box, HkPoint point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}

char *hk_raster_to_text(const HkRaster *raster)
{
    GString *text = g_string_new(NULL);
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++)
            g_string_append_c(text, ".123456789abcdef"[hk_raster_get(raster, x, y) & 15]);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static bool read_row(const char *line, int number, GByteArray *values, GError **error)
{
    for (const char *at = line; *at; at++) {
        if (g_ascii_isspace(*at) || *at == '"' || *at == ',')
            continue;
        int digit = *at == '.' ? 0 : g_ascii_xdigit_value(*at);
        if (digit < 0)
            return hk_fail(error, "line %d is not a row of pixels: a pixel is \".\" or a hex digit", number);
        g_byte_array_append(values, &(uint8_t){(uint8_t)digit}, 1);
    }
    return true;
}

HkRaster *hk_raster_from_text(const char *text, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GByteArray) values = g_byte_array_new();
    int width = 0, height = 0;
    for (int i = 0; lines[i]; i++) {
        guint before = values->len;
        if (!read_row(lines[i], i + 1, values, error))
            return NULL;
        int length = (int)(values->len - before);
        if (length == 0)
            continue;
        if (height++ > 0 && length != width) {
            hk_fail(error, "line %d has %d pixels, and the rows before it have %d", i + 1, length, width);
            return NULL;
        }
        width = length;
    }
    if (height == 0 || width > HK_MAX_SPRITE_SIDE || height > HK_MAX_SPRITE_SIDE) {
        hk_fail(error, "there are %d by %d pixels; a side must be 1 to %d", width, height, HK_MAX_SPRITE_SIDE);
        return NULL;
    }
    HkRaster *raster = hk_raster_new(width, height, NULL);
    memcpy(raster->values, values->data, values->len);
    return raster;
}
