/* What most tests need: paths, scratch files and running a program. */
#pragma once

#include <criterion/criterion.h>
#include <glib.h>
#include <stdbool.h>

/* Paths inside the checkout and the build folder. Free them. */
char *test_source_path(const char *relative);
char *test_build_path(const char *relative);

/* A file under HITKIT_TEST_DATA. If it is missing the test is skipped, or fails when CI=true. */
char *test_data_path(const char *relative);

/* Skips the test if the program is not on PATH, or fails it when CI=true. */
void test_need_program(const char *name);

/* The same for anything else that is missing. */
void test_skip_or_fail(const char *missing);

/* The test's own empty folder, removed when the test ends. */
const char *test_scratch(void);
char *test_scratch_path(const char *relative);

/* Write and read files in the scratch folder. A failure fails the test. */
void test_write(const char *relative, const char *text);
void test_write_bytes(const char *relative, const void *data, size_t size);
char *test_read(const char *relative, size_t *size);

/* test_write, with each ' made a ". */
void test_write_json(const char *relative, const char *text);

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char *out;
    char *err;
} TestRun;

/* Runs a shell command in the scratch folder, with the build folder first on PATH. */
TestRun *test_run(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, but the test fails unless the command exits 0. */
void test_run_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

void test_run_free(TestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestRun, test_run_free)

void test_assert_contains(const char *text, const char *part);
