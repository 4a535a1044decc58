/* The MSX's memory map and I/O ports. */
#include "cores/machines/keyboard.h"
#include "cores/machines/msx/parts.h"

enum {
    VDP_DATA = 0x98,
    VDP_CONTROL = 0x99,
    PSG_SELECT = 0xA0,
    PSG_WRITE = 0xA1,
    PSG_READ = 0xA2,
    PPI_SLOTS = 0xA8,
    PPI_KEYBOARD = 0xA9,
    PPI_PORT_C = 0xAA,
    PPI_CONTROL = 0xAB,
};
enum { KEY_CLICK = 0x80, CLICK_LEVEL = 4096, SECOND_JOYSTICK = 0x40, CASSETTE_IN = 0x80 };

void hk_msx_map_memory(HkMsx *msx)
{
    HkZ80Bus *bus = &msx->board.bus;
    for (int page = 0; page < HK_Z80_PAGES; page++) {
        uint16_t address = (uint16_t)(page * HK_Z80_PAGE_SIZE);
        int slot = hk_msx_slot_at(msx, address);
        int bank = slot == HK_MSX_SLOT_CARTRIDGE ? hk_msx_bank_at(&msx->layout, &msx->state.banks, address) : -1;
        bus->write[page] = slot == HK_MSX_SLOT_RAM ? msx->board.state.ram + address : NULL;
        if (slot == HK_MSX_SLOT_RAM)
            bus->read[page] = bus->write[page];
        else if (slot == HK_MSX_SLOT_BIOS && address < sizeof msx->bios)
            bus->read[page] = msx->bios + address;
        else
            bus->read[page] = bank < 0 ? msx->open_bus : msx->rom + bank * HK_MSX_BANK_SIZE;
        if (slot == HK_MSX_SLOT_CARTRIDGE && hk_msx_scc_in_page(msx, address))
            bus->read[page] = hk_msx_scc_cover(msx, bus->read[page]);
    }
}

static void write_rom(void *user, uint16_t address, uint8_t value)
{
    HkMsx *msx = user;
    if (hk_msx_slot_at(msx, address) != HK_MSX_SLOT_CARTRIDGE)
        return;
    if (hk_msx_switch_bank(&msx->layout, &msx->state.banks, address, value))
        hk_msx_map_memory(msx);
    else
        hk_msx_scc_write(msx, address, value);
}

/* A switch pulls its pin low. */
static uint8_t joystick_pins(const HkMsx *msx)
{
    unsigned pad = msx->board.input.pads[msx->board.state.psg.registers[HK_AY_PORT_B] & SECOND_JOYSTICK ? 1 : 0];
    unsigned held = pad / HK_PAD_UP | (pad & (HK_PAD_A | HK_PAD_B)) << 4;
    return (uint8_t)((~held & 0x3F) | CASSETTE_IN);
}

static uint8_t read_port(void *user, uint16_t port)
{
    HkMsx *msx = user;
    HkZ80Board *board = &msx->board;
    unsigned row = msx->state.port_c & 0x0F;
    switch (port & 0xFF) {
    case VDP_DATA:
    case VDP_CONTROL: return hk_z80_board_read_video(board, port & 1);
    case PSG_READ:
        /* Port A is only ever an input here, whatever a careless write to register 7 has asked for. */
        return board->state.psg.selected == HK_AY_PORT_A ? joystick_pins(msx)
                                                         : hk_ay38910_read(&board->state.psg, 0xFF, 0xFF);
    case PPI_SLOTS: return msx->state.slots;
    case PPI_KEYBOARD: return row < HK_KEY_ROWS ? (uint8_t)~board->input.keys[row] : 0xFF;
    case PPI_PORT_C: return msx->state.port_c;
    default: return 0xFF;
    }
}

void hk_msx_write_port_c(HkMsx *msx, uint8_t value)
{
    if ((value ^ msx->state.port_c) & KEY_CLICK) {
        hk_step_synth_add(&msx->board.synth, hk_z80_board_sound_time(&msx->board),
                          value & KEY_CLICK ? CLICK_LEVEL : -CLICK_LEVEL);
    }
    msx->state.port_c = value;
}

/* Many MSX1 programs try an MSX2's palette or extra registers on the chance, and lose nothing when that fails. One
 * that asks for an MSX2 screen mode or a drawing command cannot work. */
static void notice_msx2_video(HkMsx *msx, uint8_t value)
{
    enum { SET_REGISTER = 0x80, COMMAND_REGISTER = 46, MSX2_MODE_BITS = 0x0C };
    const HkTms9918 *vdp = &msx->board.state.vdp;
    bool mode = value == SET_REGISTER && (vdp->latch & MSX2_MODE_BITS);
    if (vdp->latched && (mode || value == SET_REGISTER + COMMAND_REGISTER)) {
        hk_z80_board_fail(&msx->board,
                          "this is an MSX2 program: at PC $%04X it asks for a V9938 %s. Only the MSX1 "
                          "is supported.",
                          (uint16_t)(msx->board.state.cpu.pc - 2), mode ? "screen mode" : "drawing command");
    }
}

static void write_port(void *user, uint16_t port, uint8_t value)
{
    HkMsx *msx = user;
    HkZ80Board *board = &msx->board;
    switch (port & 0xFF) {
    case VDP_DATA: hk_z80_board_write_video(board, false, value); break;
    case VDP_CONTROL:
        notice_msx2_video(msx, value);
        hk_z80_board_write_video(board, true, value);
        break;
    case PSG_SELECT: hk_ay38910_select(&board->state.psg, value); break;
    case PSG_WRITE: hk_z80_board_write_sound(board, value); break;
    case PPI_SLOTS:
        msx->state.slots = value;
        hk_msx_map_memory(msx);
        break;
    case PPI_PORT_C: hk_msx_write_port_c(msx, value); break;
    case PPI_CONTROL:
        /* With bit 7 this sets the mode, and only one works in an MSX. Without, it changes one bit of port C. */
        if (!(value & 0x80)) {
            unsigned bit = value >> 1 & 7;
            hk_msx_write_port_c(msx, (uint8_t)((msx->state.port_c & ~(1U << bit)) | (value & 1U) << bit));
        }
        break;
    default: break;
    }
}

void hk_msx_wire(HkMsx *msx)
{
    msx->board.bus.write_device = write_rom;
    msx->board.bus.in = read_port;
    msx->board.bus.out = write_port;
}
