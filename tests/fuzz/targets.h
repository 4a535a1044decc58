/* The fuzz targets. Each takes any bytes, and aborts if hitkit breaks a promise about them.
 *
 * `./dev fuzz` links each with libFuzzer. The ordinary suite replays seeds/NAME and findings/NAME through them. */
#pragma once

#include <glib.h>
#include <hitkit/project.h>

typedef struct {
    const char *name;
    bool (*run)(const uint8_t *data, size_t size); /* NULL for an importer, whose format is the name */
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];

/* Each says whether the input was accepted. */
bool fuzz_run(const FuzzTarget *target, const uint8_t *data, size_t size);
bool fuzz_import(const char *format, const uint8_t *data, size_t size);
bool fuzz_project(const uint8_t *data, size_t size);
bool fuzz_rom(const uint8_t *data, size_t size);
bool fuzz_symbols(const uint8_t *data, size_t size);
bool fuzz_script(const uint8_t *data, size_t size);

/* There is an error exactly when there is no result, and it starts with `name`. Returns `succeeded`. */
bool fuzz_check_outcome(bool succeeded, const GError *error, const char *name);

/* The project's text loads, and is written again unchanged. */
void fuzz_check_round_trip(const HkProject *project);
