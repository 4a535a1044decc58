#include "editor/cli/seed.h"

#include "editor/proof/random.h"

bool hk_command_read_seed(const char *text, uint32_t *seed, GError **error)
{
    guint64 value = HK_DEFAULT_SEED;
    /* From 0 the generator gives nothing but 0. */
    if (text && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT32, &value, NULL))
        return hk_fail_usage(error, "--seed: \"%s\" is not a number from 1 to %u", text, G_MAXUINT32);
    *seed = (uint32_t)value;
    return true;
}
