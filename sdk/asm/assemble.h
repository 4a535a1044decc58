/* The built-in assemblers. They give the same bytes as ca65 with ld65, and as pasmo, for the language of source.h. */
#pragma once

#include <hitkit/export_options.h>

#include <glib.h>

typedef struct {
    GByteArray *bytes;   /* the output file */
    int origin;          /* the address of bytes[0]; with a segment map, of the first segment that has bytes */
    GHashTable *symbols; /* name to GINT_TO_POINTER(value): labels and constants, but no @names of the 6502 */
    GHashTable *labels;  /* the set of those names that are labels */

    /* From hk_assemble_unit only: what the unit takes, without the extra source. */
    int rom_size, ram_size, zero_page_size;
    int code_size; /* the part of rom_size that is HK_ITEM_CODE */
} HkAssembly;

void hk_assembly_free(HkAssembly *assembly);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkAssembly, hk_assembly_free)

/* A symbol's value, or -1 if there is none. */
int hk_assembly_symbol(const HkAssembly *assembly, const char *name);

/* One line of an ld65 configuration's SEGMENTS, with its memory area. List them in the same order. */
typedef struct {
    const char *name;
    int start;      /* its address, or HK_UNSET to follow the previous segment */
    int end;        /* the first address that it may not use; 0 for the previous segment's */
    int offset;     /* of `start` in the file, or HK_UNSET for RAM; unused if it follows the previous segment */
    int align;      /* as ld65's; 0 for none */
    bool zero_page; /* as ca65 has it for ZEROPAGE */
} HkSegment;

/* The contents of a file that the source includes, or NULL with an error. */
typedef GBytes *(*HkIncludeFunc)(const char *name, void *data, GError **error);

typedef struct {
    HkCpuId cpu;
    const char *name; /* for errors, which start with file:line */
    const char *text;
    HkIncludeFunc include; /* may be NULL */
    void *include_data;

    /* The 6502's only. A Z80 program is placed by org, and its file runs from its lowest byte to its highest. */
    const HkSegment *segments;
    int segment_count;
    int file_size; /* the least size of the file */
    uint8_t fill;  /* ld65's fillval: for gaps, .align and .res */
} HkProgram;

/* A source file as an editor left it, as text. A string in an 8-bit code page keeps its bytes, as in ca65 and pasmo. */
char *hk_source_text(GBytes *file, const char *name, GError **error);

/* Assembles and links a program of one module. */
HkAssembly *hk_assemble(const HkProgram *program, GError **error);
