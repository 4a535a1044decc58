/* The formats that are not an assembler's. */
#pragma once

#include "sdk/export/names.h"

extern const HkNameRules hk_c_name_rules;

GString *hk_print_c(const HkUnit *unit, GError **error);
GString *hk_print_c_header(const HkUnit *unit, GError **error);
GString *hk_print_json(const HkUnit *unit, GError **error);
GString *hk_print_binary(const HkUnit *unit, GError **error);
