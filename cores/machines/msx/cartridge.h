/* An MSX cartridge: what a ROM file is, where it appears, and how its banks switch. */
#pragma once

#include "cores/machines/machine.h"

enum { HK_MSX_BANK_SIZE = 0x2000, HK_MSX_WINDOWS = 4 };

typedef enum { HK_MSX_PLAIN, HK_MSX_ASCII16, HK_MSX_ASCII8, HK_MSX_KONAMI, HK_MSX_KONAMI_SCC } HkMsxMapper;

typedef struct {
    HkMsxMapper mapper;
    size_t size;   /* of the file; a plain ROM may end part of the way through a bank */
    uint16_t base; /* where a plain ROM's first byte is */
    uint16_t init; /* the program's first instruction */
} HkMsxLayout;

/* The 8 KB bank in each window from $4000 to $BFFF. */
typedef struct {
    uint16_t windows[HK_MSX_WINDOWS];
} HkMsxBanks;

/* `mapper` is a name from HkMachineConfig, or NULL to guess. False, and why, if the file cannot be run. */
bool hk_msx_identify(const uint8_t *rom, size_t size, const char *mapper, HkMsxLayout *layout,
                     char message[HK_MESSAGE_SIZE]);

/* The size in whole banks, in bytes. */
size_t hk_msx_padded_size(const HkMsxLayout *layout);

HkMsxBanks hk_msx_banks_at_reset(const HkMsxLayout *layout);

/* A write to the cartridge's slot. True if it switched a bank. */
bool hk_msx_switch_bank(const HkMsxLayout *layout, HkMsxBanks *banks, uint16_t address, uint8_t value);

/* Which 8 KB of the file an address shows, or -1 for none. */
int hk_msx_bank_at(const HkMsxLayout *layout, const HkMsxBanks *banks, uint16_t address);
