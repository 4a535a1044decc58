/* How a project is exported. A project saves one set of these; the command line overrides it. */
#pragma once

#include <hitkit/target.h>

HK_BEGIN_DECLS

typedef enum {
    HK_DIRECTION_NONE,
    HK_DIRECTION_UP,
    HK_DIRECTION_DOWN,
    HK_DIRECTION_RIGHT,
    HK_DIRECTION_LEFT,
} HkDirection;

typedef enum {
    HK_FORMAT_CA65,
    HK_FORMAT_NESASM,
    HK_FORMAT_ASM6,
    HK_FORMAT_PASMO,
    HK_FORMAT_SJASMPLUS,
    HK_FORMAT_SDAS,
    HK_FORMAT_GLASS,
    HK_FORMAT_C,
    HK_FORMAT_BIN,
    HK_FORMAT_JSON,
    HK_FORMAT_HEADER, /* a C header for the ca65 or sdas export */
    HK_FORMAT_PNG,    /* one sprite's frames as a sheet */
    HK_FORMAT_CHR,    /* every frame's NES tiles, with none shared */
} HkFormat;

typedef enum { HK_EDGES_INCLUSIVE, HK_EDGES_EXCLUSIVE, HK_EDGES_SIZE, HK_EDGES_SIZE_MINUS_1 } HkEdges;
typedef enum { HK_INDEX_FRAME, HK_INDEX_DIRECTION } HkIndex;
typedef enum { HK_LAYOUT_ARRAYS, HK_LAYOUT_RECORDS } HkLayout;
typedef enum { HK_BUILD_FAST, HK_BUILD_SMALL } HkBuild;

/* Large is 8x16 on the NES and 16x16 on the MSX. Automatic is large on the MSX if any art is over 8x8. */
typedef enum { HK_SPRITE_SIZE_AUTO, HK_SPRITE_SIZE_SMALL, HK_SPRITE_SIZE_LARGE } HkSpriteSize;

/* With the size conventions these are y, h, x and w. */
typedef enum { HK_FIELD_TOP, HK_FIELD_BOTTOM, HK_FIELD_LEFT, HK_FIELD_RIGHT, HK_FIELD_COUNT } HkField;

typedef enum {
    HK_PART_TABLES = 1 << 0,
    HK_PART_GRAPHICS = 1 << 1,
    HK_PART_ROUTINES = 1 << 2,
    HK_PART_WRAPPERS = 1 << 3, /* entry points for cc65 or SDCC */
} HkPart;

enum { HK_UNSET = -1 };

typedef struct {
    HkFormat format;
    HkTargetId target; /* an assembler's format decides it instead */
    HkEdges edges;
    HkIndex index;
    unsigned parts; /* HkPart bits; 0 for tables, and routines too where the format can hold them */
    HkLayout layout;
    int fields[HK_FIELD_COUNT]; /* HkField order in a record; all HK_UNSET for the convention's own */
    HkDirection directions[4];  /* order of a table by direction; all none for the file's order */
    HkBuild build;
    HkSpriteSize sprite_size[HK_TARGET_COUNT];
    int ram[HK_TARGET_COUNT]; /* address of the routines' RAM, or HK_UNSET */
    int zero_page;            /* the same for the NES's zero page */
    int oam;                  /* the NES page that sprites are drawn into */
    char *prefix;             /* put before every name; may be NULL */
    char *sprite;             /* the only one in a PNG or a CHR; may be NULL */
    char *output;             /* where the editor exports to, from the project's folder; may be NULL */

    /* For banks. The lists name pieces, such as "tables,map:cave" or "code=FIXED,maps=LEVELS". Each may be NULL. */
    char *only, *without; /* which pieces this file has; never saved */
    char *segments;
    char *cells;         /* the game's label that the routines read in place of every map's cells, which are left out */
    int bank_size;       /* in KB, that maps apart from the code must fit; 0 for 16 */
    int zero_page_bytes; /* how many the routines may take for their own, or HK_UNSET */
    char *scratch;       /* zero-page bytes of the game's that any routine may change; may be NULL */
    int scratch_bytes;
} HkExportOptions;

void hk_export_options_init(HkExportOptions *options);
void hk_export_options_copy(HkExportOptions *to, const HkExportOptions *from);
void hk_export_options_clear(HkExportOptions *options);

/* The words that files and flags use, in the order of each enum or its bits, NULL-ended. */
extern const char *const hk_direction_words[];
extern const char *const hk_format_words[];
extern const char *const hk_target_words[];
extern const char *const hk_edges_words[];
extern const char *const hk_index_words[];
extern const char *const hk_layout_words[];
extern const char *const hk_build_words[];
extern const char *const hk_sprite_size_words[];
extern const char *const hk_part_words[];

HK_END_DECLS
