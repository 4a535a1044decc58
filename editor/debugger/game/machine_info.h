/* What a debugger needs to know of each machine, as data. */
#pragma once

#include "cores/machines/machine.h"
#include "sdk/text/error.h"

#include <hitkit/target.h>

/* Where a call or an interrupt leaves the address to go back to, as seen on arrival. */
typedef struct {
    int offset; /* from the stack pointer to the address */
    int size;   /* how far the stack pointer rises on the way back */
    int bias;   /* added to the address */
} HkStackFrame;

typedef struct {
    const char *title;   /* "NES" */
    HkTargetId target;   /* whose colours and CPU it has */
    double cpu_hertz[2]; /* at 60 and at 50 frames a second */
    bool has_bios;
    bool has_keyboard;
    const char *symbol_suffixes[10]; /* of its tools' symbol files, those that say most first; NULL-ended */
    HkStackFrame call, interrupt;
    int interrupt_cycles;          /* from the last instruction to the handler's first */
    int vectored_interrupt_cycles; /* the same, through HkCpuState's `interrupt_vector` */
    uint16_t interrupt_vectors[2]; /* where handlers' addresses are kept; 0 for none */
    uint16_t interrupt_handler;    /* a fixed one; 0 for none */
    const char *hardware_hit;      /* the name of the video chip's collision bit */
    bool hit_is_with_background;   /* and whether it tells of a sprite and the background, or of two sprites */
} HkMachineInfo;

const HkMachineInfo *hk_machine_info(HkMachineKind kind);

/* "nes", "msx" and "einstein", by HkMachineKind, NULL-ended. */
extern const char *const hk_machine_words[];

/* The MSX's kinds of banking, NULL-ended. */
extern const char *const hk_mapper_words[];

/* The machine that a file is for, by its content and then its name. `path` is only read as text. */
bool hk_machine_guess(const uint8_t *rom, size_t size, const char *path, HkMachineKind *kind, GError **error);
