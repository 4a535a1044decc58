/* What the files of this folder share. */
#pragma once

#include "sdk/asm/template.h"
#include "sdk/export/check_plan.h"
#include "sdk/export/extras/extras.h"

/* A routine reads a map or the masks through one pointer, and a cartridge has at most this much in view. */
enum { HK_MAX_VISIBLE_ROM = 32768 };

typedef struct {
    bool walks_records; /* it reads a record faster than parallel arrays */
} HkExtrasCpu;

typedef struct {
    HkUnit *unit;
    const HkExtrasCpu *cpu;
    HkTemplate *template;
    GHashTable *done;   /* the keys given to hk_extras_first_time */
    const char *origin; /* of the items that are added next */
} HkLowering;

GResource *hk_extras_get_resource(void);

/* emit.c */

/* True once for each key. */
bool hk_extras_first_time(HkLowering *lowering, const char *key, ...) G_GNUC_PRINTF(2, 3);

/* Adds a template's routines, and the work variables and constants that they name. */
bool hk_extras_emit(HkLowering *lowering, const char *file, GError **error);

/* The same for each of a blank-separated list of files, unless it is there already. */
bool hk_extras_share(HkLowering *lowering, const char *files, GError **error);

void hk_extras_set_pair(HkLowering *lowering, const char *name, int x, int y);

/* bodies.c */

/* Makes it the templates' "a" or "b", and adds its tables. */
void hk_body_use(HkLowering *lowering, const HkPlanSide *body, const char *role);

/* Adds the routine that copies one of its slots to the work box "a" or "b". It is the templates' "a" afterwards. */
bool hk_body_emit_fetch(HkLowering *lowering, const HkPlanSide *body, const char *work, GError **error);

bool hk_body_add_masks(HkLowering *lowering, const HkPlanSide *body, GError **error);

/* Widens `largest` to the body's largest box. */
void hk_body_measure(const HkPlanSide *body, int largest[HK_AXIS_COUNT]);

/* maps.c and checks.c */

bool hk_lower_map_routines(HkLowering *lowering, GError **error);
bool hk_lower_check_extras(HkLowering *lowering, GError **error);
