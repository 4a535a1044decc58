#include <hitkit/draw.h>

enum { LAST_COLUMN = 255, NES_LAST_ROW = 239, TMS_LAST_ROW = 191, EARLY_CLOCK = 0x80, EARLY_CLOCK_SHIFT = 32 };

bool hk_draw_nes_piece(HkPiece piece, int x, int y, uint8_t entry[4])
{
    int left = x + piece.x, top = y + piece.y;
    if (left < 0 || left > LAST_COLUMN || top < 1 || top > NES_LAST_ROW)
        return false;
    entry[0] = (uint8_t)(top - 1);
    entry[1] = (uint8_t)piece.pattern;
    entry[2] = (uint8_t)piece.attributes;
    entry[3] = (uint8_t)left;
    return true;
}

bool hk_draw_tms_piece(HkPiece piece, int x, int y, int side, uint8_t entry[4])
{
    int left = x + piece.x, top = y + piece.y;
    /* Row 209 is below the picture, so Y=208, which would end the list, is never written. */
    if (left <= -side || left > LAST_COLUMN || top <= -side || top > TMS_LAST_ROW)
        return false;
    entry[0] = (uint8_t)(top - 1);
    entry[1] = (uint8_t)(left < 0 ? left + EARLY_CLOCK_SHIFT : left);
    entry[2] = (uint8_t)piece.pattern;
    entry[3] = (uint8_t)(piece.attributes | (left < 0 ? EARLY_CLOCK : 0));
    return true;
}

void hk_take_turns(HkTurns *turns, int slots, HkDrawSlotFunc *draw, void *data)
{
    int first = turns->first;
    bool any_shown = false;
    turns->forwards = !turns->forwards;
    for (int i = 0; i < slots; i++) {
        int slot = (first + (turns->forwards ? i : slots - 1 - i)) % slots;
        if (turns->forwards && !any_shown)
            turns->first = (slot + 1) % slots;
        any_shown |= draw(data, slot);
    }
}
