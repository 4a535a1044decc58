/* A copy that is quick to make and to free, for an edit of one frame. */
#pragma once

#include <hitkit/project.h>

/* As hk_project_copy, but every frame except `own` is the original's, and must not be changed through either. The two
 * may be freed in any order. With NULL, nothing is shared. */
HkProject *hk_project_copy_sharing(const HkProject *project, const HkFrame *own);
