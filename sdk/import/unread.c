#include "sdk/import/unread.h"

#include <string.h>

#define AS_PNG "Save it as a PNG, with its palette if it has one."
#define AS_TILED "Import the maps themselves, one by one."

static const struct {
    const char *extensions;
    const char *magic; /* the file's first bytes */
    const char *mark;  /* near the start of a JSON file */
    const char *name, *way;
} formats[] = {
    {".bmp.dib.", "BM", NULL, "a BMP picture", AS_PNG},
    {".gif.", "GIF8", NULL, "a GIF picture", "Save its frames side by side as a PNG."},
    {".jpg.jpeg.", "\xFF\xD8\xFF", NULL, "a JPEG picture", "Save the original as a PNG, since JPEG blurs colours."},
    {".webp.tga.tif.tiff.pcx.", NULL, NULL, "a picture in a form other than PNG", AS_PNG},
    {".psd.", "8BPS", NULL, "a Photoshop document", AS_PNG},
    {".xcf.", "gimp xcf", NULL, "a GIMP document", "Export it as a PNG."},
    {".kra.", NULL, NULL, "a Krita document", "Export it as a PNG."},
    {".gal.", "Gale", NULL, "a GraphicsGale document", "Export its frames as one combined PNG."},
    {".pxo.", NULL, NULL, "a Pixelorama project", "Export it as a PNG spritesheet."},
    {".pyxel.", NULL, NULL, "a Pyxel Edit document", "Export its tileset as a PNG."},
    {".piskel.", NULL, "\"piskel\":", "a Piskel sprite", "Export it as a PNG spritesheet, and give --frame WxH."},
    {".mapfab.", "MapFab", "\"collision_path\"", "a MapFab project",
     "Import the CHR files that it names. It exports no level that hitkit reads, so draw those here, in Tiled or in "
     "LDtk."},
    {".ogmo.oel.oep.", NULL, "\"ogmoVersion\"", "an Ogmo Editor file",
     "Import its tileset's PNG, and rebuild the level in Tiled or LDtk."},
    {".tiled-project.", NULL, NULL, "a Tiled project", AS_TILED},
    {".world.", NULL, NULL, "a Tiled world", AS_TILED},
    {".csv.", NULL, NULL, "CSV, which names no tiles", "Import the Tiled map or the LDtk project that it came from."},
    {".nam.map.rle.atr.mtt.mtt2.", NULL, NULL, "a bare nametable or set of metatiles",
     "Import the NEXXT session, or the Tiled map, that it came from."},
    {".pal.", NULL, NULL, "a bare palette", "Import the art or the session that uses it."},
    {".nes.", "NES\x1A", NULL, "a NES cartridge", "Import the CHR file that it was built from."},
    {".rom.mx1.", NULL, NULL, "an MSX cartridge", "Import the listing or the sheet that it was built from."},
    {".zip.", "PK\3\4", NULL, "a ZIP archive", "Unpack it, and import the files in it."},
};

static bool starts_with(const uint8_t *data, size_t size, const char *magic)
{
    return magic && size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

bool hk_refuse_unread(const uint8_t *data, size_t size, const char *text, const char *path, GError **error)
{
    enum { MARKED_WITHIN = 2000 };
    const char *dot = path ? strrchr(path, '.') : NULL;
    g_autofree char *lower = g_ascii_strdown(dot ? dot : ".", -1), *extension = g_strconcat(lower, ".", NULL);
    /* A listing may start with any letters, but holds no zero. */
    bool binary = memchr(data, 0, MIN(size, MARKED_WITHIN)) != NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *mark = text && *text == '{' ? formats[i].mark : NULL;
        if ((binary && starts_with(data, size, formats[i].magic)) ||
            (mark && g_strstr_len(text, MARKED_WITHIN, mark)) || strstr(formats[i].extensions, extension))
            return hk_fail(error, "this is %s, which hitkit does not read. %s", formats[i].name, formats[i].way);
    }
    return true;
}
