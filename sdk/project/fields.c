#include "sdk/project/fields.h"

#include "sdk/project/option_words.h"

static bool is_horizontal(HkField field)
{
    return field == HK_FIELD_LEFT || field == HK_FIELD_RIGHT;
}

static bool is_start(HkField field)
{
    return field == HK_FIELD_LEFT || field == HK_FIELD_TOP;
}

static bool gives_sizes(HkEdges edges)
{
    return edges == HK_EDGES_SIZE || edges == HK_EDGES_SIZE_MINUS_1;
}

/* What a convention adds to a size to give its second number. */
static int bias(HkEdges edges, int start)
{
    return (gives_sizes(edges) ? 0 : start) - (edges == HK_EDGES_INCLUSIVE || edges == HK_EDGES_SIZE_MINUS_1);
}

int hk_field_value(HkBox box, HkField field, HkEdges edges)
{
    int start = is_horizontal(field) ? box.x : box.y;
    int size = is_horizontal(field) ? box.w : box.h;
    return is_start(field) ? start : size + bias(edges, start);
}

HkBox hk_field_set(HkBox box, HkField field, HkEdges edges, int value)
{
    int *start = is_horizontal(field) ? &box.x : &box.y;
    int *size = is_horizontal(field) ? &box.w : &box.h;
    int second = is_start(field) ? *size + bias(edges, *start) : value;
    if (is_start(field))
        *start = value;
    *size = second - bias(edges, *start);
    return box;
}

const char *hk_field_name(HkField field, HkEdges edges)
{
    return hk_field_words[field + (gives_sizes(edges) ? HK_FIELD_COUNT : 0)];
}
