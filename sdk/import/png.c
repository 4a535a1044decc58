/* PNG through libpng, with palette indices kept and no gamma applied. */
#include "sdk/import/image.h"

#include <png.h>

typedef struct {
    HkReader *reader;
    const uint8_t *data;
    size_t size, at;
    HkImage *image;
    char problem[200];
} Decoder;

static void on_error(png_structp png, const char *message)
{
    Decoder *decoder = png_get_error_ptr(png);
    g_strlcpy(decoder->problem, message, sizeof decoder->problem);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png G_GNUC_UNUSED, const char *message G_GNUC_UNUSED)
{
}

static void on_read(png_structp png, png_bytep out, size_t count)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->size - decoder->at)
        png_error(png, "the file is cut off");
    memcpy(out, decoder->data + decoder->at, count);
    decoder->at += count;
}

static void check_size(Decoder *decoder, png_structp png, png_uint_32 width, png_uint_32 height)
{
    char message[sizeof decoder->problem];
    g_snprintf(message, sizeof message, "the image is %ux%u; the limit is %d a side, and %d pixels in all", width,
               height, HK_MAX_IMAGE_SIDE, HK_MAX_IMAGE_PIXELS);
    if (width > HK_MAX_IMAGE_SIDE || height > HK_MAX_IMAGE_SIDE ||
        (decoder->reader->image_pixels += width * height) > HK_MAX_IMAGE_PIXELS)
        png_error(png, message);
}

static void read_palette(HkImage *image, png_structp png, png_infop info)
{
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int count = 0, alpha_count = 0;
    png_get_PLTE(png, info, &colours, &count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < HK_NO_INDEX; i++) {
        uint32_t rgb = i < count ? (uint32_t)(colours[i].red << 16 | colours[i].green << 8 | colours[i].blue) : 0;
        image->palette[i] = rgb | (i < alpha_count ? (uint32_t)alphas[i] << 24 : HK_OPAQUE);
    }
    image->assumed_clear = alpha_count == 0;
}

/* libpng left a byte or four for each pixel at the start of its row. Going backwards widens them in place. */
static void widen_rows(HkImage *image)
{
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = image->pixels + y * image->width;
        const uint8_t *bytes = (const uint8_t *)row;
        for (int x = image->width - 1; x >= 0; x--) {
            const uint8_t *rgba = bytes + 4 * x;
            row[x] = image->indexed ? bytes[x]
                                    : (uint32_t)rgba[3] << 24 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
        }
    }
}

static void read_image(Decoder *decoder, png_structp png, png_infop info)
{
    png_set_read_fn(png, decoder, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* libpng would allocate whatever length a text or a colour profile claims, so it is made to skip them. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    /* Checksums would stop nearly every mutated file at its first chunk. */
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
#endif
    png_read_info(png, info);
    check_size(decoder, png, png_get_image_width(png, info), png_get_image_height(png, info));

    HkImage *image = hk_image_new((int)png_get_image_width(png, info), (int)png_get_image_height(png, info), NULL);
    decoder->image = image;
    image->indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (image->indexed) {
        read_palette(image, png, info);
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int i = 0; i < passes * image->height; i++)
        png_read_row(png, (png_bytep)(image->pixels + i % image->height * image->width), NULL);
    png_read_end(png, NULL);
    widen_rows(image);
}

static bool try_read_image(Decoder *decoder, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    read_image(decoder, png, info);
    return true;
}

/* Among chunks that libpng has found to be whole. */
static char *find_note(const Decoder *decoder)
{
    enum { SIGNATURE = 8, LENGTH = 4, TYPE = 4, CHECKSUM = 4 };
    static const char start[] = "tEXt" HK_SHEET_NOTE;
    for (size_t at = SIGNATURE, length; at < decoder->at; at += LENGTH + TYPE + length + CHECKSUM) {
        const uint8_t *chunk = decoder->data + at;
        length = png_get_uint_32(chunk);
        if (TYPE + length >= sizeof start && memcmp(chunk + LENGTH, start, sizeof start) == 0)
            return g_strndup((const char *)chunk + LENGTH + sizeof start, TYPE + length - sizeof start);
    }
    return NULL;
}

HkImage *hk_png_decode(HkReader *reader, const uint8_t *data, size_t size, const char *path, char **note)
{
    Decoder decoder = {reader, data, size, .problem = "out of memory"};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info || !try_read_image(&decoder, png, info)) {
        hk_fail(reader->error, "%s: byte %zu: %s", path, decoder.at, decoder.problem);
        if (path != reader->path)
            hk_fail_in(reader->error, "%s: ", reader->path);
        g_clear_pointer(&decoder.image, hk_image_free);
    } else if (note) {
        *note = find_note(&decoder);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return decoder.image;
}

bool hk_png_open(HkReader *reader, const char *path, HkImage **image)
{
    g_autoptr(GError) missing = NULL;
    g_autoptr(GBytes) bytes = hk_reader_open(reader, path, &missing);
    *image = NULL;
    if (missing)
        hk_reader_warn(reader, "the art was left out: %s", missing->message);
    if (!bytes)
        return missing != NULL;
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size >= 8 && png_sig_cmp(data, 0, 8) != 0) {
        hk_reader_warn(reader, "the art was left out: %s is not a PNG", path);
        return true;
    }
    *image = hk_png_decode(reader, data, size, path, NULL);
    return *image != NULL;
}
