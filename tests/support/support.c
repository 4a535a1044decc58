#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/wait.h>

static char *scratch;

char *test_source_path(const char *relative)
{
    return g_build_filename(HK_SOURCE_DIR, relative, NULL);
}

char *test_build_path(const char *relative)
{
    return g_build_filename(HK_BUILD_DIR, relative, NULL);
}

void test_skip_or_fail(const char *missing)
{
    if (g_strcmp0(g_getenv("CI"), "true") == 0)
        cr_assert_fail("%s is missing", missing);
    cr_skip_test("%s is missing", missing);
}

char *test_data_path(const char *relative)
{
    const char *folder = g_getenv("HITKIT_TEST_DATA");
    char *path = folder ? g_build_filename(folder, relative, NULL) : NULL;
    if (!path || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_clear_pointer(&path, g_free);
        test_skip_or_fail(relative);
    }
    return path;
}

void test_need_program(const char *name)
{
    g_autofree char *path = g_find_program_in_path(name);
    if (!path)
        test_skip_or_fail(name);
}

static void remove_tree(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            g_autofree char *child = g_build_filename(path, name, NULL);
            remove_tree(child);
        }
    }
    g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch);
    g_clear_pointer(&scratch, g_free);
}

const char *test_scratch(void)
{
    if (!scratch) {
        scratch = g_dir_make_tmp("hitkit-test-XXXXXX", NULL);
        cr_assert_not_null(scratch);
        atexit(remove_scratch);
    }
    return scratch;
}

char *test_scratch_path(const char *relative)
{
    return g_build_filename(test_scratch(), relative, NULL);
}

void test_write_bytes(const char *relative, const void *data, size_t size)
{
    g_autofree char *path = test_scratch_path(relative);
    cr_assert(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL),
              "cannot write %s", path);
}

void test_write(const char *relative, const char *text)
{
    test_write_bytes(relative, text, strlen(text));
}

void test_write_json(const char *relative, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    test_write(relative, json);
}

char *test_read(const char *relative, size_t *size)
{
    g_autofree char *path = test_scratch_path(relative);
    char *contents = NULL;
    cr_assert(g_file_get_contents(path, &contents, size, NULL), "cannot read %s", path);
    return contents;
}

static TestRun *run_shell(char *command)
{
    g_autofree char *path = g_strconcat(HK_BUILD_DIR, ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    if (!g_getenv("XDG_STATE_HOME")) {
        g_autofree char *state = test_scratch_path(".state");
        environment = g_environ_setenv(environment, "XDG_STATE_HOME", state, TRUE);
    }
    char *argv[] = {"/bin/sh", "-c", command, NULL};
    TestRun *run = g_new0(TestRun, 1);
    int status = 0;
    cr_assert(g_spawn_sync(test_scratch(), argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
                           &status, NULL));
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return run;
}

TestRun *test_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return run_shell(command);
}

void test_run_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(TestRun) run = run_shell(command);
    cr_assert_eq(run->status, 0, "%s\nexited %d:\n%s%s", command, run->status, run->out, run->err);
}

void test_run_free(TestRun *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

void test_assert_contains(const char *text, const char *part)
{
    cr_assert(text && strstr(text, part), "expected \"%s\" in:\n%s", part, text);
}
