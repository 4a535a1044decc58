#include "editor/gtk/application.h"
#include "editor/gtk/play/play_window.h"
#include "sdk/text/system.h"

int main(int argc, char **argv)
{
    g_auto(GStrv) arguments = hk_start_program(argv);
    if (argc > 1 && g_str_equal(argv[1], "--play"))
        return hk_play_main((int)g_strv_length(arguments) - 1, arguments + 1);
    g_set_application_name("hitkit");
    g_autoptr(GApplication) application = hk_application_new();
    return g_application_run(application, argc, argv);
}
