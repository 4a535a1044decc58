#include "sdk/text/error.h"

GQuark hk_error_quark(void)
{
    return g_quark_from_static_string("hk-error-quark");
}

void hk_warn(GPtrArray *warnings, const char *format, ...)
{
    if (!warnings)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void hk_warn_all(GPtrArray *warnings, const GPtrArray *more)
{
    for (guint i = 0; i < more->len; i++)
        hk_warn(warnings, "%s", (const char *)more->pdata[i]);
}
