/* Errors are GErrors. A message names the place, the cause and, where there is one, the way out. */
#pragma once

#include <glib.h>
#include <hitkit/base.h>

HK_BEGIN_DECLS

#define HK_ERROR (hk_error_quark())
GQuark hk_error_quark(void);

typedef enum {
    HK_ERROR_INVALID, /* bad input */
    HK_ERROR_USAGE,   /* a wrong call */
    HK_ERROR_NO_ROOM, /* an export's variables do not fit in the machine's RAM */
} HkErrorCode;

HK_END_DECLS
