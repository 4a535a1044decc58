/* Bank switching. */
#include "cores/machines/msx/cartridge.h"

enum { FIRST_WINDOW = 0x4000, WINDOWS_END = 0xC000 };

size_t hk_msx_padded_size(const HkMsxLayout *layout)
{
    return (layout->size + HK_MSX_BANK_SIZE - 1) / HK_MSX_BANK_SIZE * HK_MSX_BANK_SIZE;
}

HkMsxBanks hk_msx_banks_at_reset(const HkMsxLayout *layout)
{
    switch (layout->mapper) {
    case HK_MSX_ASCII8: return (HkMsxBanks){{0, 0, 0, 0}};
    case HK_MSX_ASCII16: return (HkMsxBanks){{0, 1, 0, 1}};
    default: return (HkMsxBanks){{0, 1, 2, 3}};
    }
}

/* The window whose register answers at this address, or -1. */
static int switched_window(HkMsxMapper mapper, uint16_t address)
{
    if (address < FIRST_WINDOW || address >= WINDOWS_END)
        return -1;
    int window = (address - FIRST_WINDOW) / HK_MSX_BANK_SIZE;
    int quarter = address / 0x800 % 4;
    switch (mapper) {
    case HK_MSX_ASCII8: return window == 1 ? quarter : -1;
    case HK_MSX_ASCII16: return window == 1 && quarter % 2 == 0 ? quarter : -1;
    case HK_MSX_KONAMI: return window > 0 ? window : -1;
    case HK_MSX_KONAMI_SCC: return quarter == 2 ? window : -1;
    default: return -1;
    }
}

bool hk_msx_switch_bank(const HkMsxLayout *layout, HkMsxBanks *banks, uint16_t address, uint8_t value)
{
    int window = switched_window(layout->mapper, address);
    if (window < 0)
        return false;
    if (layout->mapper == HK_MSX_ASCII16) {
        banks->windows[window] = (uint16_t)(value * 2);
        banks->windows[window + 1] = (uint16_t)(value * 2 + 1);
    } else {
        banks->windows[window] = value;
    }
    return true;
}

/* Address lines that the chip lacks are not connected, so a ROM repeats at the next power of two. */
static int wrap_bank(const HkMsxLayout *layout, unsigned bank)
{
    size_t count = hk_msx_padded_size(layout) / HK_MSX_BANK_SIZE;
    unsigned span = 1;
    while (span < count)
        span *= 2;
    return bank % span < count ? (int)(bank % span) : -1;
}

int hk_msx_bank_at(const HkMsxLayout *layout, const HkMsxBanks *banks, uint16_t address)
{
    if (layout->mapper == HK_MSX_PLAIN) {
        /* A file that may be cut off does not repeat after its end, so that a jump to what is missing is seen. */
        bool missing = layout->size % HK_MSX_BANK_SIZE && address >= layout->base + hk_msx_padded_size(layout);
        return missing ? -1 : wrap_bank(layout, (uint16_t)(address - layout->base) / (unsigned)HK_MSX_BANK_SIZE);
    }
    /* Konami's boards show their windows again below $4000 and above $BFFF; ASCII's show nothing there. */
    unsigned page = address / (unsigned)HK_MSX_BANK_SIZE;
    if (address >= FIRST_WINDOW && address < WINDOWS_END)
        return wrap_bank(layout, banks->windows[page - 2]);
    if (layout->mapper == HK_MSX_KONAMI)
        return wrap_bank(layout, banks->windows[page % HK_MSX_WINDOWS]);
    if (layout->mapper == HK_MSX_KONAMI_SCC)
        return wrap_bank(layout, banks->windows[(page + 2) % HK_MSX_WINDOWS]);
    return -1;
}
