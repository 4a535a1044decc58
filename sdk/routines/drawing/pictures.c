#include "sdk/routines/drawing/pictures.h"

/* hk_draw_whole is unrolled for the largest quick picture, and their copies take at most 4 KB. The reach leaves a slot
 * room to be wholly on the screen, and keeps the Z80's rows clear of the end mark. */
enum { MOST_PIECES = 16, MOST_PICTURES = 255, PIECES_IN_ALL = 1024, REACH = 63 };

/* What the two ldi of a piece take from the y in C. */
enum { LDI_LOSS = 2 };

void hk_pictures_init(HkPictures *pictures, HkBuild build)
{
    *pictures = (HkPictures){
        .by_bytes = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free),
        .quick = g_ptr_array_new(),
        .small = build == HK_BUILD_SMALL,
    };
}

void hk_pictures_clear(HkPictures *pictures)
{
    g_hash_table_unref(pictures->by_bytes);
    g_ptr_array_unref(pictures->quick);
}

const HkPicture *hk_pictures_find(HkPictures *pictures, const int *values)
{
    HkPicture read = {0};
    int reach = 0;
    for (const int *at = values; *at != HK_END_OF_PIECES; at += HK_PIECE_BYTES) {
        HkPiece piece = {(at[0] ^ 0x80) - 0x80, (at[1] ^ 0x80) - 0x80, at[2], at[3]};
        reach = MAX(reach, MAX(ABS(piece.x), ABS(piece.y)));
        read.pieces[read.count++] = piece;
    }
    g_autoptr(GBytes) key = g_bytes_new(read.pieces, (size_t)read.count * sizeof *read.pieces);
    HkPicture *picture = g_hash_table_lookup(pictures->by_bytes, key);
    if (picture)
        return picture;
    picture = g_memdup2(&read, sizeof read);
    g_hash_table_insert(pictures->by_bytes, g_steal_pointer(&key), picture);
    pictures->most_pieces = MAX(pictures->most_pieces, read.count);
    picture->quick = !pictures->small && read.count > 0 && read.count <= MOST_PIECES && reach <= REACH &&
                     pictures->quick->len < MOST_PICTURES && pictures->quick_pieces + read.count <= PIECES_IN_ALL;
    if (picture->quick) {
        g_ptr_array_add(pictures->quick, picture);
        pictures->quick_pieces += read.count;
    }
    return picture;
}

int hk_picture_least_y(const HkPicture *picture, HkCpuId cpu)
{
    return cpu == HK_CPU_Z80 ? LDI_LOSS * (picture->count - 1) : 0;
}

/* The 6502 has a table for each byte of each piece, by picture. This adds those of the piece that is `back` from the
 * end, for the first `count` pictures. `carries` has each one's carry flag. */
static void add_columns(HkLowering *lowering, const GPtrArray *quick, int count, int back, bool *carries,
                        HkRecord *step)
{
    static const char *const names[HK_PIECE_BYTES] = {"x", "y", "pattern", "attributes"};
    for (int byte = 0; byte < HK_PIECE_BYTES; byte++) {
        int values[MOST_PICTURES] = {0};
        bool same = true;
        for (int i = 0; i < count; i++) {
            const HkPicture *picture = quick->pdata[i];
            HkPiece piece = picture->pieces[picture->count - 1 - back];
            int value = (int[]){piece.x - carries[i], piece.y - 1 - carries[i], piece.pattern, piece.attributes}[byte];
            carries[i] = byte < 2 ? value < 0 : carries[i];
            values[i] = value & UINT8_MAX;
            same &= values[i] == values[0];
        }
        g_autofree char *label = g_strdup_printf("hk_piece_%d_%s", back + 1, names[byte]);
        HkRecord *column = hk_record_new(lowering->template);
        hk_set_string(column, "name", "%s", names[byte]);
        hk_set_int(column, "value", values[0]);
        hk_set_string(
            column, "table", "%s",
            same ? ""
                 : hk_add_table(lowering, label, values, count, "by picture: that byte of that piece from its end"));
        hk_append_record(step, "columns", column);
    }
}

/* The Z80 has a run of bytes for each picture. The longest need no end mark. */
static void add_run(HkLowering *lowering, HkPicture *picture, int longest)
{
    int values[HK_PIECE_BYTES * MOST_PIECES + 1], count = 0;
    for (int i = 0; i < picture->count; i++) {
        HkPiece piece = picture->pieces[i];
        values[count++] = (piece.y - 1 + LDI_LOSS * i) & UINT8_MAX;
        values[count++] = piece.x & UINT8_MAX;
        values[count++] = piece.pattern;
        values[count++] = piece.attributes;
    }
    if (picture->count < longest)
        values[count++] = HK_END_OF_PIECES;
    g_autofree char *label = g_strdup_printf("hk_picture_%d", picture->number);
    picture->handle =
        hk_add_table(lowering, label, values, count, "for hk_draw_whole: each piece's y, x, pattern and colour");
}

static int largest_first(const void *a, const void *b)
{
    return (*(HkPicture *const *)b)->count - (*(HkPicture *const *)a)->count;
}

void hk_pictures_lay_out(HkPictures *pictures, HkLowering *lowering, HkRecord *arguments)
{
    GPtrArray *quick = pictures->quick;
    bool by_columns = lowering->unit->target->cpu_id == HK_CPU_6502, carries[MOST_PICTURES] = {false};
    g_ptr_array_sort(quick, largest_first);
    int longest = quick->len ? ((const HkPicture *)quick->pdata[0])->count : 0, having = (int)quick->len;
    for (int i = 0; i < having; i++) {
        ((HkPicture *)quick->pdata[i])->number = i;
        if (!by_columns)
            add_run(lowering, quick->pdata[i], longest);
    }
    hk_set_ints(arguments, "whole", NULL, 0);
    for (int piece = 0; piece < longest; piece++) {
        int had = having;
        while (((const HkPicture *)quick->pdata[having - 1])->count <= piece)
            having--;
        HkRecord *step = hk_record_new(lowering->template);
        hk_set_int(step, "only_below", having < had ? having : 0);
        /* The compare that lets a picture go on clears the carry. */
        if (having < had)
            memset(carries, 0, sizeof carries);
        if (by_columns)
            add_columns(lowering, quick, having, piece, carries, step);
        hk_append_record(arguments, "whole", step);
    }
}
