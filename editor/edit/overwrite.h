/* Which files an output may replace. Every command, script line and export asks here before it writes. */
#pragma once

#include <hitkit/project.h>

typedef struct {
    const HkProject *project; /* may be NULL */
    const char *project_path; /* NULL if it has no file */
    const GPtrArray *inputs;  /* the paths of what else was read; may be NULL */
    size_t raw_size;          /* of an output that is bare bytes, which may happen to look like text; otherwise 0 */
    bool force;
    bool is_rom; /* the output is one, and so may replace another */
} HkWriter;

/* Refuses an input, a file that the project was imported from, a project and a ROM. Without `force` it also refuses
 * a file that hk_is_other_work. */
bool hk_may_write(const HkWriter *writer, const char *path, GError **error);

/* Whether the file is text, or of a well-known binary format, and not of a form that hitkit writes. */
bool hk_is_other_work(const char *path, size_t raw_size);

/* Whether the file has bytes that hitkit is not known to have written, other than those of `output`. That may be NULL.
 */
bool hk_may_lose_work(const char *path, GBytes *output);

/* For a path that hk_may_write allows. Without `force` it first keeps a copy of a file that hk_may_lose_work. */
bool hk_write_output(const char *path, GBytes *output, bool force, GPtrArray *warnings, GError **error);

/* For HkWriter: the size of `exported` if its format is bare bytes. */
size_t hk_raw_size(HkFormat format, GBytes *exported);
