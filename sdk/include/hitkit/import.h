/* Reads other tools' files, and adds them to a project or refreshes what came from them before.
 *
 *     g_auto(HkImportOptions) options = {0};
 *     hk_import_options_set(&options, HK_IMPORT_OPTION_FRAME, "16x16");
 *     g_autoptr(HkImport) import = hk_import_load("hero.png", &options, &error);
 *     g_autoptr(HkProject) merged = hk_import_into(project, "game.hitkit", import, warnings, &error);
 *
 * docs/formats.md says what is read of each format. */
#pragma once

#include <hitkit/project.h>

HK_BEGIN_DECLS

typedef enum {
    HK_IMPORT_PNG,
    HK_IMPORT_ASEPRITE,
    HK_IMPORT_ASEPRITE_JSON,
    HK_IMPORT_CHR,
    HK_IMPORT_NSS,
    HK_IMPORT_MSB,
    HK_IMPORT_TINYSPRITE,
    HK_IMPORT_SC2,
    HK_IMPORT_LISTING,
    HK_IMPORT_TILED,
    HK_IMPORT_LDTK,
    HK_IMPORT_FORMAT_COUNT,
} HkImportFormat;

/* By HkImportFormat, NULL-ended: "png", and "PNG sheet". */
extern const char *const hk_import_format_words[];
extern const char *const hk_import_format_titles[];

typedef enum {
    HK_IMPORT_OPTION_FORMAT,
    HK_IMPORT_OPTION_NAME,
    HK_IMPORT_OPTION_TARGET,
    HK_IMPORT_OPTION_FRAME,
    HK_IMPORT_OPTION_MARGIN,
    HK_IMPORT_OPTION_SPACING,
    HK_IMPORT_OPTION_TRANSPARENT,
    HK_IMPORT_OPTION_SLICE_KEYS,
    HK_IMPORT_OPTION_LAYER,
    HK_IMPORT_OPTION_ART,
    HK_IMPORT_OPTION_BANK,
    HK_IMPORT_OPTION_SPRITE_SIZE,
    HK_IMPORT_OPTION_LABEL,
    HK_IMPORT_OPTION_TABLES,
    HK_IMPORT_OPTION_EDGES,
    HK_IMPORT_OPTION_DIRECTIONS,
    HK_IMPORT_OPTION_BOX,
    HK_IMPORT_OPTION_HASH,
    HK_IMPORT_OPTION_LEADING_ZERO,
    HK_IMPORT_OPTION_COUNT,
} HkImportOption;

/* Enough to offer an option on a command line or in a dialog. */
typedef struct {
    const char *word;           /* "slice-keys" */
    const char *title;          /* "Slice Keys" */
    const char *value;          /* "hold|exact" */
    const char *help;           /* one line */
    const char *const *choices; /* NULL-ended; NULL for free text */
    unsigned formats;           /* a bit for each HkImportFormat that heeds it */
} HkImportOptionInfo;

const HkImportOptionInfo *hk_import_option_info(HkImportOption option);

/* Gives a file that the imported one names, such as a tileset's image. `path` is already beside the imported file. */
typedef GBytes *HkImportOpen(const char *path, void *user, GError **error);

/* Start with all zeros. */
typedef struct {
    char *values[HK_IMPORT_OPTION_COUNT]; /* as on the command line; NULL for the default */
    HkImportOpen *open;                   /* NULL reads the disk */
    void *user;
} HkImportOptions;

/* Keeps a copy. The value is checked when a file is read, and a bad one is an HK_ERROR_USAGE. */
void hk_import_options_set(HkImportOptions *options, HkImportOption option, const char *value);
void hk_import_options_clear(HkImportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkImportOptions, hk_import_options_clear)

/* Fills in the unset options from the last time that `path` was imported into the project, if it ever was.
 * `project_path` is NULL for a project that has no file yet. */
void hk_import_options_recall(HkImportOptions *options, const HkProject *project, const char *project_path,
                              const char *path);

/* By content, and for formats without a header by the name's extension. */
bool hk_import_detect(const void *data, size_t size, const char *path, HkImportFormat *format, GError **error);

/* What a file says of its sprites. Importing again leaves the rest as the project has it. */
typedef enum {
    HK_IMPORT_GIVES_COLOURS = 1 << 0,
    HK_IMPORT_GIVES_DURATIONS = 1 << 1,
    HK_IMPORT_GIVES_ORIGIN = 1 << 2,
    HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN =
        1 << 3, /* the canvas just fits the art, so a box keeps its place from the origin */
} HkImportGives;

typedef struct HkImportInput HkImportInput;

typedef struct {
    char *path;
    HkImportFormat format;
    HkProject *project;   /* valid, with only the file's sprites and maps */
    GPtrArray *warnings;  /* strings: what was changed or left out */
    unsigned gives;       /* HkImportGives bits */
    bool named;           /* by HK_IMPORT_OPTION_NAME */
    HkImportInput *input; /* hitkit's own. A level is read again from it, to agree with a project's other levels. */
} HkImport;

/* An error starts with `path`, unless it is about an option. */
HkImport *hk_import_parse(const void *data, size_t size, const char *path, const HkImportOptions *options,
                          GError **error);
HkImport *hk_import_load(const char *path, const HkImportOptions *options, GError **error);
void hk_import_free(HkImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkImport, hk_import_free)

/* A new, valid project: `project` with the import's sprites and maps added, or refreshed where they came from the same
 * file. `warnings`, which may be NULL, gets strings to be freed with g_free. */
HkProject *hk_import_into(const HkProject *project, const char *project_path, const HkImport *import,
                          GPtrArray *warnings, GError **error);

HK_END_DECLS
