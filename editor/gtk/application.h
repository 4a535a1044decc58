/* The editor as an application. Each run is a process of its own, with a window for each project. */
#pragma once

#include <adwaita.h>

#define HK_APPLICATION_ID "org.hitkit.Editor"

#define HK_TYPE_APPLICATION (hk_application_get_type())
G_DECLARE_FINAL_TYPE(HkApplication, hk_application, HK, APPLICATION, AdwApplication)

GApplication *hk_application_new(void);
