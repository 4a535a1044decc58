#include "tests/support/playing.h"

#include "editor/debugger/script/script.h"

HkSession *test_play_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkGame) game = hk_game_load(path, NULL, &error);
    HkSession *session = game ? hk_session_new(game, &error) : NULL;
    cr_assert_not_null(session, "%s", error->message);
    return session;
}

HkSession *test_play_built(const char *name)
{
    g_autofree char *path = test_build_path(name);
    return test_play_file(path);
}

HkSession *test_play_launch(const HkLaunch *launch)
{
    g_autoptr(GError) error = NULL;
    HkMachineKind kind = launch->target == HK_TARGET_NES ? HK_MACHINE_NES : HK_MACHINE_MSX;
    g_autoptr(HkGame) game = hk_game_new(launch->name, kind, launch->rom, launch->symbols, launch->project);
    HkSession *session = hk_session_new(game, &error);
    cr_assert_not_null(session, "%s", error->message);
    return session;
}

bool test_try_script(HkSession *session, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(HkScript) script = hk_script_parse(text, strlen(text), "script", session->game->symbols, error);
    return script && hk_script_run(script, session, false, stdout, NULL, error);
}

void test_script(HkSession *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *script = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GError) error = NULL;
    cr_assert(test_try_script(session, &error, "%s", script), "%s\nin:\n%s", error->message, script);
}

int test_address(const HkSession *session, const char *place)
{
    g_autoptr(GError) error = NULL;
    long value = 0;
    cr_assert(hk_symbols_evaluate(session->game->symbols, place, &value, &error), "%s", error->message);
    return (int)value;
}

int test_peek(const HkSession *session, const char *place)
{
    return hk_session_peek(session, (uint16_t)test_address(session, place));
}

int test_pixel(const HkSession *session, int x, int y)
{
    return hk_session_output(session).pixels[y * HK_PICTURE_WIDTH + x];
}

static HkProject *parse(const char *json, GError **error)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    return hk_project_parse(text, strlen(text), "p", error);
}

HkProject *test_project(const char *json)
{
    g_autoptr(GError) error = NULL;
    HkProject *project = parse(json, &error);
    cr_assert_not_null(project, "%s", error->message);
    return project;
}

char *test_project_error(const char *json)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = parse(json, &error);
    cr_assert_null(project, "accepted: %s", json);
    return g_strdup(error->message);
}

HkSession *test_play_project(const HkProject *project, HkTargetId target, const char *warning)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkLaunch) launch = hk_launch_build(project, target, &error);
    cr_assert_not_null(launch, "%s", error->message);
    g_ptr_array_add(launch->warnings, NULL);
    g_autofree char *warnings = g_strjoinv("\n", (char **)launch->warnings->pdata);
    if (warning)
        test_assert_contains(warnings, warning);
    else
        cr_assert_str_empty(warnings, "%s", warnings);
    HkSession *session = test_play_launch(launch);
    hk_session_run(session, 25);
    return session;
}
