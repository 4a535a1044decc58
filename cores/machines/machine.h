/* One interface over the NES, the MSX1 and the Tatung Einstein.
 *
 * A machine opens no file and reads no clock, so the same ROM and input always give the same pictures and sound. */
#pragma once

#include <hitkit/hardware_sprite.h>

/* To MinGW's GCC, "printf" is Microsoft's, which has no %zu. The one that it links has. */
#if defined __MINGW32__ && !defined __clang__
#define HK_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define HK_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

typedef enum { HK_MACHINE_NES, HK_MACHINE_MSX, HK_MACHINE_EINSTEIN, HK_MACHINE_COUNT } HkMachineKind;

enum { HK_PICTURE_WIDTH = 256, HK_SAMPLE_RATE = 48000, HK_MESSAGE_SIZE = 256 };

typedef struct {
    HkMachineKind kind;
    const uint8_t *rom; /* the whole file; the machine keeps a copy */
    size_t rom_size;
    const uint8_t *bios; /* MSX: copied too; NULL starts the cartridge directly */
    size_t bios_size;
    int hertz;          /* 50 or 60; 0 for the ROM's or the machine's default */
    const char *mapper; /* MSX: "plain", "ascii8", "ascii16", "konami" or "konami-scc"; NULL to guess */
} HkMachineConfig;

/* In the NES's shift order. An MSX joystick has no select or start. */
typedef enum {
    HK_PAD_A = 1 << 0,
    HK_PAD_B = 1 << 1,
    HK_PAD_SELECT = 1 << 2,
    HK_PAD_START = 1 << 3,
    HK_PAD_UP = 1 << 4,
    HK_PAD_DOWN = 1 << 5,
    HK_PAD_LEFT = 1 << 6,
    HK_PAD_RIGHT = 1 << 7,
} HkPadButton;

/* What is held. Keys are in the MSX's international matrix on every machine: see keyboard.h. */
typedef struct {
    uint8_t pads[2];
    uint8_t keys[11];
} HkInput;

/* What the last frame produced. The pointers are good until the machine next runs. Before the first frame, a warning
 * is about the ROM file. */
typedef struct {
    int height;             /* 240 or 192 */
    const uint8_t *pixels;  /* HK_PICTURE_WIDTH * height of the chip's colour numbers */
    uint8_t border;         /* a colour number */
    uint8_t emphasis;       /* NES: bits 5-7 of $2001, shifted down */
    const int16_t *samples; /* mono, at HK_SAMPLE_RATE */
    size_t sample_count;
    double frames_per_second;
    bool hardware_hit;    /* the frame set the TMS coincidence bit, or the NES sprite-0 hit */
    int hit_x, hit_y;     /* the first pixel that did */
    bool sprite_overflow; /* it set the fifth-sprite or overflow flag */
    const char *warning;  /* such as a video write that came too fast; NULL if none */
    const char *fault;    /* why the program cannot go on, such as a jam or a call to a missing BIOS; NULL if none */
} HkMachineFrame;

typedef struct {
    uint16_t pc;
    uint16_t sp;               /* an address: $01xx on the 6502 */
    uint64_t cycles;           /* since power-on, with wait states */
    uint16_t interrupt_vector; /* where a Z80 in mode 2 finds its handler's address; otherwise 0 */
    uint8_t a, x, y;           /* X and Y are the 6502's */
    uint16_t bc, de, hl, ix;   /* and these the Z80's */
} HkCpuState;

enum { HK_LONGEST_CALL = 8000 };

typedef struct HkMachine HkMachine;

/* Called before each instruction whose address is marked. It may peek, and change the marks. */
typedef struct {
    uint8_t marks[65536];
    void (*reached)(void *user, const HkMachine *machine, HkCpuState cpu);
    void *user;
} HkWatch;

typedef struct {
    /* Runs until vertical blank begins. `watch` may be NULL. */
    void (*run_frame)(HkMachine *machine, const HkInput *input, HkWatch *watch);
    HkMachineFrame (*frame)(const HkMachine *machine);
    void (*reset)(HkMachine *machine);
    /* The CPU's view of memory. Peeking has no side effects. */
    uint8_t (*peek)(const HkMachine *machine, uint16_t address);
    void (*poke)(HkMachine *machine, uint16_t address, uint8_t value);
    HkCpuState (*cpu)(const HkMachine *machine);
    /* Runs the subroutine at `cpu->pc` with those registers and no interrupts, and leaves its A there. False if it is
     * not back in HK_LONGEST_CALL cycles. The clock is then set back, so this is for a copy that runs no more frames.
     */
    bool (*call)(HkMachine *machine, HkCpuState *cpu);
    /* The sprites that the last frame was drawn from. Returns how many. */
    int (*sprites)(const HkMachine *machine, HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES]);
    /* A snapshot is `state_size` bytes, without the ROM, the picture or the sound already made. */
    void (*save)(const HkMachine *machine, void *state);
    void (*load)(HkMachine *machine, const void *state);
    /* Swaps the ROM for one of the same size and mapping, and changes nothing else. False if it differs in those. */
    bool (*swap_rom)(HkMachine *machine, const uint8_t *rom, size_t size);
    /* What the cartridge keeps with the power off; the size is 0 if it keeps nothing. Restoring writes a part of that.
     * Both are NULL for a machine that never has any. */
    const uint8_t *(*battery)(const HkMachine *machine, size_t *size);
    void (*restore)(HkMachine *machine, size_t offset, const uint8_t *bytes, size_t count);
    void (*destroy)(HkMachine *machine);
} HkMachineOps;

/* Each machine's own struct starts with this. */
struct HkMachine {
    const HkMachineOps *ops;
    HkMachineKind kind;
    int hertz;
    size_t state_size;
};

/* A machine about to run the program's first instruction, with any BIOS boot done. NULL, and why, if the ROM is cut
 * off or needs hardware that is not modelled. */
HkMachine *hk_machine_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE]);
