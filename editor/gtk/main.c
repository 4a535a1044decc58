#include "editor/gtk/application.h"
#include "editor/gtk/play/play_window.h"

int main(int argc, char **argv)
{
    if (argc > 1 && g_str_equal(argv[1], "--play"))
        return hk_play_main(argc - 1, argv + 1);
    g_set_application_name("hitkit");
    g_autoptr(GApplication) application = hk_application_new();
    return g_application_run(application, argc, argv);
}
