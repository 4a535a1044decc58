/* A parsed script, as its reader leaves it for its runner. */
#pragma once

#include "editor/debugger/script/script.h"

typedef enum {
    HK_STEP_WAIT,
    HK_STEP_HOLD,
    HK_STEP_RELEASE,
    HK_STEP_POKE,
    HK_STEP_PRINT,
    HK_STEP_EXPECT,
    HK_STEP_UNTIL,
    HK_STEP_RESET,
    HK_STEP_SCREENSHOT,
    HK_STEP_OVERLAY,
    HK_STEP_LOG,
    HK_STEP_CYCLES,
    HK_STEP_SOUND,
    HK_STEP_MACHINE,
    HK_STEP_HERTZ,
    HK_STEP_BIOS,
    HK_STEP_MAPPER,
    HK_STEP_BATTERY,
    HK_STEP_KIND_COUNT,
} HkStepKind;

typedef enum { HK_ASK_MEMORY, HK_ASK_HIT, HK_ASK_MISS, HK_ASK_TOUCH, HK_ASK_CLEAR, HK_ASK_AGREEMENT } HkQuestion;
typedef enum { HK_EQUAL, HK_UNEQUAL, HK_LESS, HK_AT_MOST, HK_GREATER, HK_AT_LEAST } HkComparison;
extern const char *const hk_comparison_words[];

typedef struct {
    HkStepKind kind;
    int line, column;
    long number; /* frames, a length, HkLayer bits, a machine, a rate, a checksum, or whether to log */
    uint16_t address;
    HkInput keys;
    GByteArray *bytes;
    char *text[2]; /* an address as it was written, a file, a name, a box, or the two sides of a hit */
    HkQuestion question;
    HkComparison comparison;
    uint8_t value; /* a byte to compare with, or the number of an HkTouch bit */
} HkScriptStep;

struct HkScript {
    char *name;
    GArray *steps; /* HkScriptStep */
};
