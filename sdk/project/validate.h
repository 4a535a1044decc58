/* The parts of hk_project_validate. Each check's error says what is wrong, and its caller says where. */
#pragma once

#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

/* Far outside any valid offset, and small enough that no sum overflows. */
enum { HK_FARTHEST = 4096 };

bool hk_validate_range(const char *what, int value, int least, int most, GError **error);
bool hk_validate_name(const char *name, GError **error);

/* Valid names, no two of which become the same label. `what` is "sprite", "group" or "map". */
bool hk_validate_names(const GPtrArray *parts, const char *what, GError **error);

/* Whether the routines' bytes hold this frame's box, if it has it. Here the error starts with the frame's place. */
bool hk_validate_routine_box(const HkFrameView *view, const char *name, GError **error);

/* What hk_project_validate says of a project that was valid before this frame's pixels or boxes changed. */
bool hk_validate_changed_frame(const HkProject *project, const HkFrameView *changed, GError **error);

bool hk_validate_sprites(const HkProject *project, GError **error);
bool hk_validate_groups(const HkProject *project, GError **error);
bool hk_validate_checks(const HkProject *project, GError **error);
bool hk_validate_maps(const HkProject *project, GError **error);
bool hk_validate_objects(const HkProject *project, GError **error);
bool hk_validate_export_options(const HkExportOptions *options, GError **error);

/* The ends of the labels that every object has, which a value's name may not become. NULL-ended. */
extern const char *const hk_object_columns[];
