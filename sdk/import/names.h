/* Turns the names that files hold into names that a project accepts. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Printable, trimmed and short enough. `otherwise` stands for a name that is NULL or comes to nothing. */
char *hk_clean_name(const char *name, const char *otherwise);

/* The same for two names exactly when their exported labels would clash. */
char *hk_name_key(const char *name);

/* A set of the names that are taken. */
GHashTable *hk_names_new(void);

/* Takes and returns `name`, or else "name 2", "name 3" and so on. */
char *hk_names_take(GHashTable *names, const char *name);
