/* A private X display and home folder, for GUI tests and benchmarks. */
#pragma once

#include <stdbool.h>

/* Starts Xvfb and sets the environment for GTK. Call it before anything else of GTK's. False if Xvfb fails. Xvfb ends
 * with this process, however that ends. */
bool display_start(const char *home, int width, int height);
