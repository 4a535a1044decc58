/* The formats that are not an assembler's. */
#pragma once

#include "sdk/export/unit.h"

GString *hk_print_c(const HkUnit *unit, GError **error);
GString *hk_print_c_header(const HkUnit *unit, GError **error);
GString *hk_print_json(const HkUnit *unit, GError **error);
GString *hk_print_binary(const HkUnit *unit, GError **error);
