/* The inside of the MSX, shared by its source files. */
#pragma once

#include "cores/audio/scc.h"
#include "cores/machines/msx/cartridge.h"
#include "cores/machines/z80_board.h"

enum { HK_MSX_SLOT_BIOS, HK_MSX_SLOT_CARTRIDGE, HK_MSX_SLOT_EMPTY, HK_MSX_SLOT_RAM };
enum { HK_MSX_PAGE_SIZE = 0x4000, HK_MSX_LARGEST_BIOS = 3 * HK_MSX_PAGE_SIZE };

/* A snapshot is the board's state, and then this. */
typedef struct {
    HkScc scc;
    HkMsxBanks banks;
    uint8_t slots;  /* PPI port A */
    uint8_t port_c; /* PPI port C: the keyboard row and the key click */
} HkMsxState;

typedef struct {
    HkZ80Board board;
    HkMsxState state;
    HkMsxLayout layout;
    const char *chosen_mapper; /* NULL, or `mapper_name` */
    char mapper_name[16];
    bool has_bios, booting;
    uint8_t bios[HK_MSX_LARGEST_BIOS];
    uint8_t open_bus[HK_Z80_PAGE_SIZE];
    uint8_t scc_page[HK_Z80_PAGE_SIZE];
    uint8_t rom[]; /* filled up with $FF to a whole bank */
} HkMsx;

static inline int hk_msx_slot_at(const HkMsx *msx, uint16_t address)
{
    return msx->state.slots >> (address / HK_MSX_PAGE_SIZE * 2) & 3;
}

/* wiring.c. Connects the ports; points the pages at what the slots and banks select; writes PPI port C. */
void hk_msx_wire(HkMsx *msx);
void hk_msx_map_memory(HkMsx *msx);
void hk_msx_write_port_c(HkMsx *msx, uint8_t value);

/* scc_window.c. Whether the sound chip shows in that address's page; a copy of the page with the chip in it; a write
 * to anywhere in the cartridge. */
bool hk_msx_scc_in_page(const HkMsx *msx, uint16_t address);
const uint8_t *hk_msx_scc_cover(HkMsx *msx, const uint8_t *bank);
void hk_msx_scc_write(HkMsx *msx, uint16_t address, uint8_t value);
void hk_msx_scc_catch_up(HkZ80Board *board);

/* bios.c. Takes the configured BIOS, or stands in for a missing one. False, and why, if the file is not one. */
bool hk_msx_install_bios(HkMsx *msx, const HkMachineConfig *config, char message[HK_MESSAGE_SIZE]);

/* From reset to the cartridge's first instruction. Leaves a fault if the BIOS never gets there. */
void hk_msx_boot(HkMsx *msx);

bool hk_msx_trap(HkZ80Board *board);
