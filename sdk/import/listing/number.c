/* Numbers as 8-bit assemblers spell them. */
#include "sdk/import/listing/listing.h"

#define NOT_A_NUMBER "is not a plain number. Expressions, symbols and text are not read: write the value out."

static const char *read_digits(const char *text, size_t length, int base, int *value)
{
    *value = 0;
    for (size_t i = 0; i < length; i++) {
        int digit = g_ascii_xdigit_value(text[i]);
        if (text[i] == '_' && i > 0)
            continue;
        if (digit < 0 || digit >= base)
            return NOT_A_NUMBER;
        *value = MIN(*value * base + digit, 0x10000);
    }
    return length > 0 ? NULL : NOT_A_NUMBER;
}

/* Decimal to some assemblers and in base `other` to the rest. Nobody need be asked if only one reading is possible. */
static const char *read_doubtful(const char *text, int other, int chosen, const char *question, int *value)
{
    int decimal, otherwise;
    if (chosen)
        return read_digits(text, strlen(text), chosen, value);
    if (read_digits(text, strlen(text), 10, &decimal))
        return read_digits(text, strlen(text), other, value);
    *value = decimal;
    return !read_digits(text, strlen(text), other, &otherwise) && otherwise != decimal ? question : NULL;
}

static const char *read_unsigned(const HkImportSettings *settings, const char *text, int *value)
{
    static const struct {
        const char *mark;
        int base;
    } prefixes[] = {{"$", 16}, {"0x", 16}, {"#0x", 16}, {"#$", 16}, {"&h", 16}, {"%", 2}, {"&b", 2}, {"0b", 2}};

    size_t length = strlen(text);
    if (length > 1 && g_ascii_isdigit(text[0]) && g_ascii_tolower(text[length - 1]) == 'h')
        return read_digits(text, length - 1, 16, value);
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        if (text[0] != prefixes[i].mark[0])
            continue;
        size_t mark = strlen(prefixes[i].mark);
        if (length > mark && g_ascii_strncasecmp(text, prefixes[i].mark, mark) == 0)
            return read_digits(text + mark, length - mark, prefixes[i].base, value);
    }
    if (text[0] == '#')
        return read_doubtful(text + 1, 16, settings->hash_base,
                             "is hex to some assemblers and decimal to others. Give --hash hex or --hash decimal.",
                             value);
    if (length > 1 && g_ascii_tolower(text[length - 1]) == 'b')
        return read_digits(text, length - 1, 2, value);
    if (text[0] == '0')
        return read_doubtful(text, 8, settings->zero_base,
                             "is octal to some assemblers and decimal to others. Give --leading-zero octal or "
                             "--leading-zero decimal.",
                             value);
    return read_digits(text, length, 10, value);
}

const char *hk_listing_number(const HkImportSettings *settings, const char *text, int *value)
{
    /* ca65 takes a negative byte only as its low byte. */
    text += text[0] == '<' && text[1] == '-';
    bool negative = text[0] == '-';
    const char *problem = read_unsigned(settings, text + (negative || text[0] == '+'), value);
    if (problem)
        return problem;
    *value = negative ? -*value : *value;
    return *value >= -128 && *value <= 255 ? NULL : "does not fit a byte";
}
