/* What a meeting's record has for its method. Every method has `candidates`: how many its code can try at most, as
 * the assembler counts the slowest path. */
#include "sdk/routines/checks/describe.h"

enum { BYTE_VALUES = 256 };

static void add_steps(HkLowering *lowering, HkRecord *record, const char *what, int first, int last, int block_end)
{
    for (int slot = first; slot >= last; slot--) {
        HkRecord *step = hk_record_new(lowering->template);
        hk_set_string(step, "what", "%s", what);
        hk_set_int(step, "slot", slot);
        hk_set_int(step, "is_last", slot == block_end);
        hk_append_record(record, "layout", step);
    }
}

/* One jump passes the stubs of the block before it and those of the block after it. */
void hk_describe_layout(HkLowering *lowering, HkRecord *record, int count, int ahead, int behind)
{
    for (int first = count - 1, stubbed = count; first >= 0;) {
        /* Where the stubs leave room, one row that is left over joins the block before it. */
        int last = stubbed - ahead > (behind == 0) ? stubbed - ahead : 0;
        add_steps(lowering, record, "row", first, last, last);
        add_steps(lowering, record, "stub", last, last, last);
        add_steps(lowering, record, "stub", stubbed - 1, last + 1, last);
        first = last - 1;
        stubbed = MAX(last - behind, MIN(last, 1));
        add_steps(lowering, record, "stub", first, stubbed, last);
    }
}

static const char *add_filters(HkLowering *lowering, const HkMeeting *meeting)
{
    const HkTest *test = &g_array_index(meeting->tests, HkTest, 0);
    int values[BYTE_VALUES], count = 0;
    for (int shape = 0; shape < test->probe->shape_count; shape++) {
        HkRange apart = hk_meeting_across_for(meeting, shape);
        values[count++] = -apart.least & UINT8_MAX;
        values[count++] = apart.most - apart.least + 1;
    }
    g_autofree char *label = g_strconcat(test->check->label, "_filters", NULL);
    return hk_add_table(lowering, label, values, count, "by the probe's frame: its lead and window across");
}

/* layout; and `filters`, the table of a sieve that is by_frame, or "". */
static int describe_sieve(HkLowering *lowering, const HkMeeting *meeting, HkRecord *record)
{
    hk_set_string(record, "filters", "%s", meeting->by_frame ? add_filters(lowering, meeting) : "");
    /* As many stubs as a relative jump passes. */
    enum { REACH = 6, TWIN_REACH = 3, SKIPPED_AT_ONCE = 3 };
    int probes = meeting->probe->slots, rows = meeting->row->slots;
    int count = rows - (meeting->probe == meeting->row);
    if (meeting->twin)
        hk_describe_layout(lowering, record, count, TWIN_REACH, TWIN_REACH - 1);
    else if (meeting->skips && lowering->unit->target->cpu_id == HK_CPU_6502)
        hk_describe_layout(lowering, record, count, SKIPPED_AT_ONCE, 0);
    else
        hk_describe_layout(lowering, record, count, REACH, REACH);
    return meeting->probe == meeting->row ? rows * (rows - 1) / 2 : probes * rows;
}

/* A row's column is its position shifted right by `shift`, modulo `columns`. A probe reads `reads` of them. */
static int describe_columns(const HkMeeting *meeting, HkRecord *record)
{
    enum { MOST_COLUMNS = 32, MOST_READS = 6, FINEST_SHIFT = 3 };
    int shift = meeting->row->fraction == 4 ? 0 : FINEST_SHIFT, reads;
    while ((reads = ((meeting->filter[HK_AXIS_X].window - 2 + (1 << shift)) >> shift) + 1) > MOST_READS)
        shift++;
    int share = (meeting->row->slots + reads - 1) / reads;
    hk_set_int(record, "shift", shift);
    hk_set_int(record, "columns", MIN(BYTE_VALUES >> shift, MOST_COLUMNS));
    hk_set_int(record, "reads", reads);
    hk_set_int(record, "share", share);
    return meeting->probe->slots * reads * share;
}

/* A window covers three bands at most. Across, a row marks the band that it is in, and a probe reads the three that it
 * reaches. Down, a row marks three and a probe reads one. The three start at band_of[position + shift] + `three`, and
 * the one is band_of[position] + `one`. None is past `last_band`. */
static int describe_bands(HkLowering *lowering, const HkMeeting *meeting, HkRecord *record)
{
    enum { NARROWEST = 16, SEVERAL = 128, TABLED_BITS = 6 };
    const HkFilter *x = &meeting->filter[HK_AXIS_X], *y = &meeting->filter[HK_AXIS_Y];
    int width = MAX(MAX(x->window, y->window) / 2, NARROWEST);
    int reach[] = {x->apart.least, -y->apart.most}, shift[HK_AXIS_COUNT], three[HK_AXIS_COUNT], one[HK_AXIS_COUNT];
    /* A sliver at the far edge is not worth clearing. Joining it to its neighbour brings two slots' bands closer, which
     * loses no candidate as long as slots in one band are candidates. */
    bool joins = true;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        shift[axis] = (reach[axis] % width + width) % width;
        int whole = (reach[axis] - shift[axis]) / width;
        three[axis] = MAX(whole, 0);
        one[axis] = MAX(-whole, 0);
        joins &= whole <= 0 && whole >= -2;
    }
    hk_set_ints(record, "shift", shift, HK_AXIS_COUNT);
    hk_set_ints(record, "three", three, HK_AXIS_COUNT);
    hk_set_ints(record, "one", one, HK_AXIS_COUNT);
    hk_set_int(record, "width", width);

    int values[2 * BYTE_VALUES], count = BYTE_VALUES + MAX(shift[HK_AXIS_X], shift[HK_AXIS_Y]);
    int last = joins ? (HK_SCREEN_LAST - width / 2) / width : (count - 1) / width;
    hk_set_int(record, "last_band", last);
    for (int position = 0; position < count; position++)
        values[position] = MIN(position / width, last);
    g_autofree char *label = g_strdup_printf("hk_band_of_%d_%d_%d", width, count, last);
    hk_set_string(record, "band_of", "%s", hk_add_table(lowering, label, values, count, "by position: its band"));

    values[0] = 0;
    for (int bits = 1; bits < 1 << TABLED_BITS; bits++)
        values[bits] = bits & (bits - 1) ? SEVERAL + (bits & (bits - 1)) : g_bit_nth_lsf((gulong)bits, -1);
    hk_set_string(record, "lowest_bit", "%s",
                  hk_add_table(lowering, "hk_lowest_bit", values, 1 << TABLED_BITS,
                               "by a set of bits: the number of its only one, or 128 plus all but its lowest"));
    /* Only those after a probe's first are rationed. */
    return meeting->probe->slots * (meeting->row->slots - 1);
}

void hk_describe_method(HkLowering *lowering, const HkMeeting *meeting, HkRecord *record)
{
    int candidates = 0;
    switch (meeting->method) {
    case HK_METHOD_SIEVE: candidates = describe_sieve(lowering, meeting, record); break;
    case HK_METHOD_BANDS: candidates = describe_bands(lowering, meeting, record); break;
    case HK_METHOD_COLUMNS: candidates = describe_columns(meeting, record); break;
    case HK_METHOD_EDGES: break;
    }
    hk_set_int(record, "candidates", candidates);
}
