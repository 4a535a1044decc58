/* What the files of this folder share. */
#pragma once

#include "sdk/asm/template.h"
#include "sdk/routines/check_plan.h"
#include "sdk/routines/extras/extras.h"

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
} HkOldLowering;

GResource *hk_extras_get_resource(void);

/* emit.c */

/* True once for each key. */
bool hk_extras_first_time(HkOldLowering *lowering, const char *key, ...) G_GNUC_PRINTF(2, 3);

/* Adds a template's routines, and the work variables and constants that they name. */
bool hk_extras_emit(HkOldLowering *lowering, const char *file, GError **error);

/* The same for each of a blank-separated list of files, unless it is there already. */
bool hk_extras_share(HkOldLowering *lowering, const char *files, GError **error);

void hk_extras_set_pair(HkOldLowering *lowering, const char *name, int x, int y);

/* bodies.c */

/* Makes it the templates' "a" or "b", and adds its tables. */
void hk_body_use(HkOldLowering *lowering, const HkBodyPlan *body, const char *role);

/* Adds the routine that copies one of its slots to the work box "a" or "b". It is the templates' "a" afterwards. */
bool hk_body_emit_fetch(HkOldLowering *lowering, const HkBodyPlan *body, const char *work, GError **error);

/* Widens `largest` to the body's largest box. */
void hk_body_measure(const HkBodyPlan *body, int largest[HK_AXIS_COUNT]);

/* maps.c and checks.c */

bool hk_lower_map_routines(HkOldLowering *lowering, GError **error);
bool hk_lower_check_extras(HkOldLowering *lowering, GError **error);
