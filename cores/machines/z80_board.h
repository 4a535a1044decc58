/* What the MSX and the Einstein share: a Z80, 64 KB of RAM, a TMS9918A and an AY-3-8910 on one clock.
 *
 * Each machine's struct starts with an HkZ80Board, wires its bus, and uses these functions as its operations. */
#pragma once

#include "cores/audio/ay38910.h"
#include "cores/cpu/z80.h"
#include "cores/machines/machine.h"
#include "cores/video/tms9918.h"

typedef struct HkZ80Board HkZ80Board;

typedef struct {
    int cpu_hertz;
    unsigned m1_waits;
    unsigned video_ticks, per_cycles; /* the video chip's clock, as a ratio to the CPU's */
    bool video_interrupt;             /* whether that pin is connected */
    /* Called before an instruction in the bus's trap range. True if it dealt with it, so that the CPU must not. */
    bool (*trap)(HkZ80Board *board);
    /* Brings any other sound chip up to the present. May be NULL. */
    void (*catch_up_sound)(HkZ80Board *board);
} HkZ80BoardModel;

typedef struct {
    HkZ80 cpu;
    uint64_t busy_until; /* the CPU is in a system call that the machine serves */
    HkTms9918 vdp;
    HkAy38910 psg;
    HkStepCarry sound;           /* the synthesizer's, between frames */
    char fault[HK_MESSAGE_SIZE]; /* unless this is empty, the CPU stands still */
    uint8_t ram[65536];
} HkZ80BoardState;

struct HkZ80Board {
    HkMachine machine;
    const HkZ80BoardModel *model;
    HkZ80BoardState state;
    HkZ80Bus bus;
    HkInput input;
    bool stopping; /* a trap sets this to end the frame at once */
    HkTmsFrame video;
    uint8_t border;
    HkStepSynth synth;
    int16_t samples[HK_STEP_MAX_SAMPLES];
    size_t sample_count;
    char warning[HK_MESSAGE_SIZE];
};

/* Allocates a machine of `size` bytes, all zero, with RAM on every page. NULL, and why, if memory runs out. */
HkZ80Board *hk_z80_board_new(size_t size, const HkMachine *machine, const HkZ80BoardModel *model,
                             char message[HK_MESSAGE_SIZE]);

/* A snapshot is the board's state and then the machine's `own`, which fills the rest of `state_size`. */
void hk_z80_board_save(const HkZ80Board *board, const void *own, void *snapshot);
void hk_z80_board_load(HkZ80Board *board, void *own, const void *snapshot);

/* Resets the chips. The memories keep their contents. */
void hk_z80_board_reset(HkZ80Board *board);

/* Forgets the picture, the sound and the warning, as when a boot has ended. */
void hk_z80_board_clear_output(HkZ80Board *board);

/* Stops the CPU until the next reset. The first fault stands. */
void hk_z80_board_fail(HkZ80Board *board, const char *format, ...) HK_PRINTF(2, 3);

/* The chips' ports, for the bus's `in` and `out`. `control` is the video chip's second port. */
uint8_t hk_z80_board_read_video(HkZ80Board *board, bool control);
void hk_z80_board_write_video(HkZ80Board *board, bool control, uint8_t value);
void hk_z80_board_write_sound(HkZ80Board *board, uint8_t value);

/* The present, on each chip's clock. */
uint64_t hk_z80_board_video_time(const HkZ80Board *board);
uint64_t hk_z80_board_sound_time(const HkZ80Board *board);

void hk_z80_board_run_frame(HkMachine *machine, const HkInput *input, HkWatch *watch);
HkMachineFrame hk_z80_board_frame(const HkMachine *machine);
uint8_t hk_z80_board_peek(const HkMachine *machine, uint16_t address);
/* Only RAM changes: a poke neither writes to ROM nor switches a bank. */
void hk_z80_board_poke(HkMachine *machine, uint16_t address, uint8_t value);
HkCpuState hk_z80_board_cpu(const HkMachine *machine);
bool hk_z80_board_call(HkMachine *machine, HkCpuState *registers);
int hk_z80_board_sprites(const HkMachine *machine, HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES]);
void hk_z80_board_destroy(HkMachine *machine);

/* The part of an HkMachineOps that is the same on both machines. */
#define HK_Z80_BOARD_OPS                                                                                               \
    .frame = hk_z80_board_frame, .peek = hk_z80_board_peek, .poke = hk_z80_board_poke, .cpu = hk_z80_board_cpu,        \
    .call = hk_z80_board_call, .sprites = hk_z80_board_sprites, .destroy = hk_z80_board_destroy
