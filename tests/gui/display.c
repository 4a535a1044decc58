#include "tests/gui/display.h"

#include <glib.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

static void end_with_parent(void *data G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void set_environment(const char *display, const char *home)
{
    static const char *const settings[][2] = {
        {"GDK_BACKEND", "x11"},
        {"GSK_RENDERER", "cairo"},
        {"GDK_DEBUG", "gl-disable"},
        {"GTK_A11Y", "test"},
        {"GSETTINGS_BACKEND", "memory"},
        {"GTK_IM_MODULE", "gtk-im-context-simple"},
        {"GIO_USE_VFS", "local"},
        {"GIO_USE_VOLUME_MONITOR", "unix"},
        {"ADW_DISABLE_PORTAL", "1"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
        {"LC_ALL", "C.UTF-8"},
    };
    static const char *const folders[] = {"HOME",           "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                          "XDG_STATE_HOME", "XDG_CACHE_HOME",  "XDG_RUNTIME_DIR"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_setenv(settings[i][0], settings[i][1], TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        g_setenv(folders[i], home, TRUE);
    g_setenv("DISPLAY", display, TRUE);
}

bool display_start(const char *home, int width, int height)
{
    g_autofree char *screen = g_strdup_printf("%dx%dx24", width, height);
    /* Xvfb picks a free number, and writes it once it is ready. */
    char *arguments[] = {"Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset", "-r", NULL};
    int output = -1;
    if (!g_spawn_async_with_pipes(NULL, arguments, NULL,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                                  end_with_parent, NULL, NULL, NULL, &output, NULL, NULL))
        return false;
    char display[16] = ":";
    size_t length = 1;
    while (length < sizeof display - 1 && read(output, &display[length], 1) == 1 && display[length] != '\n')
        length++;
    display[length] = '\0';
    close(output);
    set_environment(display, home);
    return length > 1;
}
