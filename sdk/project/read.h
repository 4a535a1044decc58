/* The parts of the project file's reader. They check a value's form; validation checks its meaning. */
#pragma once

#include "sdk/text/json.h"

#include <hitkit/project.h>

/* Each adds one entry of a list to the project. Its error starts with the place. */
typedef bool HkReadPart(HkProject *project, const json_t *json, size_t index, GError **error);

HkReadPart hk_read_sprite, hk_read_group, hk_read_check, hk_read_map;

bool hk_read_export_options(HkExportOptions *options, const json_t *json, GError **error);

/* Puts "group shots: " before the error, or "group 2: " if `json` has no name. Always false. */
bool hk_fail_in_part(GError **error, const char *what, const json_t *json, size_t index);

/* The keys of "report" and "camera", in the order of HkReport and HkCameraByte. */
extern const char *const hk_report_words[];
extern const char *const hk_camera_words[];

/* Reads the member `key`, an object of a game's labels, if it is there. */
bool hk_read_labels(const json_t *parent, const char *key, const char *const *words, char **labels, GError **error);

enum { HK_FIRST_OWN_FLAG = 2 };

/* The name of a map's flag in the file: its own, or "bit5". */
const char *hk_map_flag_word(const HkMap *map, int bit);
