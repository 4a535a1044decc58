/* Comparing projects without writing them out. */
#pragma once

#include <hitkit/project.h>

/* Quick where the two share their pixels, as a project and its copy do. */
bool hk_project_equal(const HkProject *a, const HkProject *b);
