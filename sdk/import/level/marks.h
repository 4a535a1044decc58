/* What a level editor's user has said of a tile, a layer or an area: a class, a name, or a property that is true or
 * false. Editors give these no meaning, so the usual words are known here. */
#pragma once

#include "sdk/import/reader.h"

typedef struct {
    char *name, *key;
    bool value;
    bool is_alias; /* only another word for one of the flags that every map has */
    uint8_t flags; /* of those, that it gives */
    bool is_open;  /* it rules out solid, unless something else says that outright */
} HkMark;

GArray *hk_marks_new(void);
void hk_marks_add(GArray *marks, const char *name, bool value);

bool hk_is_usual_mark(const char *name);

/* Adds a name that is not meant as a flag, if it is one of the usual words for one. */
void hk_marks_add_if_usual(GArray *marks, const char *name);

/* The flags that every map has, as the marks give them. */
uint8_t hk_marks_usual_flags(const GArray *marks);
bool hk_marks_are_open(const GArray *marks);

/* All of their flags. `names` is as a map's `flag_names`, and gains those that are new. `marks` may be NULL. */
uint8_t hk_marks_flags(HkReader *reader, const GArray *marks, char **names);
