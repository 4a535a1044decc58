/* Which of a session's banks holds the tiles of its metasprites. */
#include "sdk/import/nss.h"

#include "sdk/import/patterns.h"

enum { ENTRY_BYTES = 4, UNUSED_Y = 255, MOST_TILES = 2 * HK_TILE_COUNT };

typedef struct {
    int blank;       /* tiles that the metasprites use, and that have no pixel */
    bool is_opaque;  /* none of those tiles has an outline, as a background's need not */
    int sprites_own; /* drawn tiles that the metasprites use, less those that only the nametable uses */
} Fit;

static Fit rate(const HkMetasprites *metasprites, size_t bank, const bool *by_sprites, const bool *by_nametable)
{
    Fit fit = {.is_opaque = true};
    for (size_t tile = 0; tile < MOST_TILES; tile++) {
        size_t at = bank + tile * HK_CHR_TILE_BYTES;
        unsigned any = 0, all = 0xFF;
        for (size_t row = 0; at + HK_CHR_TILE_BYTES <= metasprites->chr_size && row < HK_TILE_SIDE; row++) {
            unsigned drawn = metasprites->chr[at + row] | metasprites->chr[at + row + HK_TILE_SIDE];
            any |= drawn;
            all &= drawn;
        }
        fit.blank += by_sprites[tile] && !any;
        fit.is_opaque &= !by_sprites[tile] || (any && all == 0xFF);
        fit.sprites_own += !any ? 0 : by_sprites[tile] ? 1 : by_nametable[tile] ? -1 : 0;
    }
    return fit;
}

static bool fits_better(Fit other, Fit fit)
{
    if (other.blank != fit.blank)
        return other.blank < fit.blank;
    if (other.is_opaque != fit.is_opaque)
        return fit.is_opaque;
    return fit.sprites_own < 0 && other.sprites_own > 0;
}

void hk_choose_sprite_bank(HkReader *reader, HkMetasprites *metasprites, const GByteArray *nametable)
{
    bool by_sprites[MOST_TILES] = {0}, by_nametable[MOST_TILES] = {0};
    for (const uint8_t *entry = metasprites->table; entry < metasprites->table + HK_METASPRITE_TABLE_BYTES;
         entry += ENTRY_BYTES) {
        int tile = metasprites->tall ? (entry[1] & 1) * HK_TILE_COUNT + (entry[1] & 0xFE) : entry[1];
        if (entry[0] != UNUSED_Y)
            by_sprites[tile] = by_sprites[tile + metasprites->tall] = true;
    }
    for (guint i = 0; !metasprites->tall && i < nametable->len; i++)
        by_nametable[nametable->data[i]] = true;

    size_t step = (size_t)HK_CHR_BANK_BYTES << metasprites->tall, active = metasprites->bank;
    Fit best = rate(metasprites, active, by_sprites, by_nametable);
    for (size_t bank = 0; bank < metasprites->chr_size; bank += step) {
        Fit fit = rate(metasprites, bank, by_sprites, by_nametable);
        if (fits_better(fit, best)) {
            best = fit;
            metasprites->bank = bank;
        }
    }
    if (metasprites->bank != active)
        hk_reader_warn(
            reader,
            "bank %zu fits its metasprites better than the active one, and was taken. For that one, give --bank %zu.",
            metasprites->bank / HK_CHR_BANK_BYTES, active / HK_CHR_BANK_BYTES);
}
