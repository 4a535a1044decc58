/* Two standard controllers: each a shift register that loads its buttons while the strobe is high. */
#include "cores/machines/nes/console.h"

void hk_nes_pads_write(HkNesPads *pads, uint8_t value, uint64_t cycle)
{
    bool strobe = value & 1;
    /* The pin follows the register only every other cycle, so a pulse of one cycle may never reach it. */
    bool reached_pin = cycle != pads->strobe_cycle + 1 || cycle % 2 == 0;
    if (pads->strobe && !strobe && reached_pin)
        for (int port = 0; port < 2; port++)
            pads->shifters[port] = pads->held[port];
    if (strobe && !pads->strobe)
        pads->strobe_cycle = cycle;
    pads->strobe = strobe;
}

uint8_t hk_nes_pads_peek(const HkNesPads *pads, int port)
{
    return (pads->strobe ? pads->held[port] : pads->shifters[port]) & 1;
}

/* Reads in successive cycles are one long pulse of the pad's clock, and all see the same button. */
uint8_t hk_nes_pads_read(HkNesPads *pads, int port, uint64_t cycle)
{
    if (cycle != pads->last_read_cycles[port] + 1) {
        pads->last_bits[port] = hk_nes_pads_peek(pads, port);
        if (!pads->strobe)
            pads->shifters[port] = pads->shifters[port] >> 1 | 0x80;
    }
    pads->last_read_cycles[port] = cycle;
    return pads->last_bits[port];
}
