#include "editor/debugger/script/script_step.h"

#include "editor/debugger/game/lines.h"
#include "editor/debugger/session/keys.h"
#include "editor/debugger/session/overlay.h"
#include "editor/debugger/watch/describe.h"
#include "sdk/text/text.h"

#include <string.h>

enum { MOST_FRAMES = 10000000, MOST_STEPS = 1000000, MEMORY_SIZE = 0x10000 };

const char *const hk_comparison_words[] = {"==", "!=", "<", "<=", ">", ">=", NULL};

static const char spaces[] = " \t";
static const char operator_characters[] = "=!<>";

/* One line, read from the left. */
typedef struct {
    const char *start, *at;
    const char *word_start; /* of the last word taken: where an error is */
    char *word;
    const char *usage;
    const HkSymbols *symbols;
} Line;

typedef bool StepReader(Line *line, HkScriptStep *step, GError **error);

static bool at_end(Line *line)
{
    line->at += strspn(line->at, spaces);
    return *line->at == '\0' || *line->at == '#';
}

static bool take_until(Line *line, const char *end, GError **error)
{
    g_free(line->word);
    line->word = g_strndup(line->at, (size_t)(end - line->at));
    line->at = end;
    return hk_check_decoded(line->word, error);
}

static bool start_word(Line *line, GError **error)
{
    bool ended = at_end(line);
    line->word_start = line->at;
    return !ended || hk_fail(error, "something is missing; write %s", line->usage);
}

static bool take_quoted(Line *line, GError **error)
{
    const char *close = strchr(++line->at, '"');
    if (!close)
        return hk_fail(error, "this quotation mark is not closed");
    bool taken = take_until(line, close, error);
    line->at++;
    return taken;
}

static bool take_word(Line *line, GError **error)
{
    if (!start_word(line, error))
        return false;
    return *line->at == '"' ? take_quoted(line, error) : take_until(line, line->at + strcspn(line->at, " \t#"), error);
}

/* A word that an operator also ends, so that "x==3" is three. */
static bool take_operand(Line *line, GError **error)
{
    if (!start_word(line, error))
        return false;
    size_t operator_length = strspn(line->at, operator_characters);
    if (*line->at == '"')
        return take_quoted(line, error);
    return take_until(line, line->at + (operator_length ? operator_length : strcspn(line->at, " \t#=!<>")), error);
}

/* The rest of the line, so that a path may have spaces. */
static bool take_path(Line *line, char **path, GError **error)
{
    if (!start_word(line, error))
        return false;
    bool quoted = *line->at == '"';
    if (!(quoted ? take_quoted(line, error) : take_until(line, line->at + strcspn(line->at, "#"), error)))
        return false;
    *path = g_strdelimit(g_strdup(quoted ? line->word : g_strchomp(line->word)), "\\", '/');
    return **path || hk_fail(error, "the file's name is empty");
}

static bool take_choice(Line *line, const char *what, const char *const *words, int *choice, GError **error)
{
    return take_operand(line, error) && (*choice = hk_choose_word(what, line->word, words, error)) >= 0;
}

static bool word_is(const Line *line, const char *word)
{
    return g_ascii_strcasecmp(line->word, word) == 0;
}

static bool word_as_number(Line *line, const char *what, long least, long most, long *number, GError **error)
{
    if (!hk_symbols_evaluate(line->symbols, line->word, number, error))
        return false;
    return (*number >= least && *number <= most) ||
           hk_fail(error, "%s is from %ld to %ld, not %ld", what, least, most, *number);
}

static bool take_number(Line *line, const char *what, long least, long most, long *number, GError **error)
{
    return take_operand(line, error) && word_as_number(line, what, least, most, number, error);
}

static bool word_as_address(Line *line, HkScriptStep *step, GError **error)
{
    long address;
    if (!word_as_number(line, "an address", 0, MEMORY_SIZE - 1, &address, error))
        return false;
    step->address = (uint16_t)address;
    step->text[0] = g_strdup(line->word);
    return true;
}

static bool read_nothing(Line *line G_GNUC_UNUSED, HkScriptStep *step G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return true;
}

static bool read_frames(Line *line, HkScriptStep *step, GError **error)
{
    return take_number(line, "a number of frames", 0, MOST_FRAMES, &step->number, error);
}

static bool read_keys(Line *line, HkScriptStep *step, GError **error)
{
    do {
        if (!take_word(line, error) || !hk_input_add_named(&step->keys, line->word, error))
            return false;
    } while (!at_end(line));
    return true;
}

static bool read_poke(Line *line, HkScriptStep *step, GError **error)
{
    if (!take_operand(line, error) || !word_as_address(line, step, error))
        return false;
    step->bytes = g_byte_array_new();
    do {
        long value;
        if (!take_number(line, "a byte", INT8_MIN, UINT8_MAX, &value, error))
            return false;
        if (step->address + step->bytes->len == MEMORY_SIZE)
            return hk_fail(error, "this byte would be beyond $FFFF");
        g_byte_array_append(step->bytes, &(uint8_t){(uint8_t)value}, 1);
    } while (!at_end(line));
    return true;
}

static bool read_print(Line *line, HkScriptStep *step, GError **error)
{
    step->number = 1;
    return take_operand(line, error) && word_as_address(line, step, error) &&
           (at_end(line) || take_number(line, "the length", 1, MEMORY_SIZE - step->address, &step->number, error));
}

static bool read_sides(Line *line, HkScriptStep *step, GError **error)
{
    line->usage = step->kind == HK_STEP_UNTIL ? "until hit|miss GROUP GROUP MAX" : "expect hit|miss GROUP GROUP";
    step->question = word_is(line, "hit") ? HK_ASK_HIT : HK_ASK_MISS;
    for (size_t side = 0; side < G_N_ELEMENTS(step->text); side++) {
        if (!take_word(line, error))
            return false;
        step->text[side] = g_strdup(line->word);
    }
    return true;
}

static bool read_touch(Line *line, HkScriptStep *step, GError **error)
{
    int side;
    line->usage = step->kind == HK_STEP_UNTIL ? "until touch|clear GROUP SIDE MAX" : "expect touch|clear GROUP SIDE";
    step->question = word_is(line, "touch") ? HK_ASK_TOUCH : HK_ASK_CLEAR;
    if (!take_word(line, error))
        return false;
    step->text[0] = g_strdup(line->word);
    if (!take_choice(line, "side", hk_touch_words, &side, error))
        return false;
    step->value = (uint8_t)side;
    return true;
}

static bool read_question(Line *line, HkScriptStep *step, GError **error)
{
    if (!take_operand(line, error))
        return false;
    /* A game may have a symbol called "hit": an operator follows that. */
    bool compares = !at_end(line) && strchr(operator_characters, *line->at);
    if (!compares && (word_is(line, "hit") || word_is(line, "miss")))
        return read_sides(line, step, error);
    if (!compares && (word_is(line, "touch") || word_is(line, "clear")))
        return read_touch(line, step, error);
    if (!compares && word_is(line, "agreement") && step->kind == HK_STEP_EXPECT) {
        step->question = HK_ASK_AGREEMENT;
        return true;
    }

    int comparison;
    long value;
    if (!word_as_address(line, step, error) ||
        !take_choice(line, "comparison", hk_comparison_words, &comparison, error) ||
        !take_number(line, "a byte", 0, UINT8_MAX, &value, error))
        return false;
    step->comparison = (HkComparison)comparison;
    step->value = (uint8_t)value;
    return true;
}

static bool read_until(Line *line, HkScriptStep *step, GError **error)
{
    return read_question(line, step, error) && read_frames(line, step, error);
}

static bool read_screenshot(Line *line, HkScriptStep *step, GError **error)
{
    return take_path(line, &step->text[0], error);
}

static bool read_overlay(Line *line, HkScriptStep *step, GError **error)
{
    do {
        if (!take_word(line, error))
            return false;
        if (word_is(line, "off"))
            return true;
        int layer = hk_choose_word("layer", line->word, hk_layer_words, error);
        if (layer < 0)
            return false;
        step->number |= 1L << layer;
    } while (!at_end(line));
    return true;
}

static bool read_log(Line *line, HkScriptStep *step, GError **error)
{
    static const char *const words[] = {"off", "hits", NULL};
    int on;
    if (!take_choice(line, "log", words, &on, error))
        return false;
    step->number = on;
    return !on || at_end(line) || take_path(line, &step->text[0], error);
}

/* A file that is really called "off" is written in quotes. */
static bool read_sound(Line *line, HkScriptStep *step, GError **error)
{
    if (!take_path(line, &step->text[0], error))
        return false;
    if (*line->word_start != '"' && word_is(line, "off"))
        g_clear_pointer(&step->text[0], g_free);
    return true;
}

static bool read_machine(Line *line, HkScriptStep *step, GError **error)
{
    int machine;
    if (!take_choice(line, "machine", hk_machine_words, &machine, error))
        return false;
    step->number = machine;
    return true;
}

static bool read_hertz(Line *line, HkScriptStep *step, GError **error)
{
    return take_operand(line, error) && hk_symbols_evaluate(NULL, line->word, &step->number, error) &&
           (step->number == 50 || step->number == 60 || hk_fail(error, "the rate is 50 or 60, not %ld", step->number));
}

static bool read_bios(Line *line, HkScriptStep *step, GError **error)
{
    guint64 checksum;
    if (!take_word(line, error))
        return false;
    if (word_is(line, "none"))
        return true;
    if (!g_ascii_string_to_unsigned(line->word, 16, 0, UINT32_MAX, &checksum, NULL))
        return hk_fail(error, "write %s; a BIOS file is chosen with --bios", line->usage);
    step->number = (long)checksum;
    return take_path(line, &step->text[0], error);
}

static bool read_mapper(Line *line, HkScriptStep *step, GError **error)
{
    int mapper;
    if (!take_choice(line, "mapper", hk_mapper_words, &mapper, error))
        return false;
    step->text[0] = g_strdup(hk_mapper_words[mapper]);
    return true;
}

static const struct {
    const char *name;
    const char *usage;
    StepReader *read;
} commands[HK_STEP_KIND_COUNT] = {
    [HK_STEP_WAIT] = {"wait", "wait FRAMES", read_frames},
    [HK_STEP_HOLD] = {"hold", "hold KEY...", read_keys},
    [HK_STEP_RELEASE] = {"release", "release KEY...", read_keys},
    [HK_STEP_POKE] = {"poke", "poke ADDR BYTE...", read_poke},
    [HK_STEP_PRINT] = {"print", "print ADDR [LEN]", read_print},
    [HK_STEP_EXPECT] = {"expect", "expect ADDR OP VALUE", read_question},
    [HK_STEP_UNTIL] = {"until", "until ADDR OP VALUE MAX", read_until},
    [HK_STEP_RESET] = {"reset", "reset", read_nothing},
    [HK_STEP_SCREENSHOT] = {"screenshot", "screenshot FILE", read_screenshot},
    [HK_STEP_OVERLAY] = {"overlay", "overlay boxes|sprites|map...|off", read_overlay},
    [HK_STEP_LOG] = {"log", "log hits [FILE], or log off", read_log},
    [HK_STEP_CYCLES] = {"cycles", "cycles", read_nothing},
    [HK_STEP_SOUND] = {"sound", "sound FILE, or sound off", read_sound},
    [HK_STEP_MACHINE] = {"machine", "machine nes|msx|einstein", read_machine},
    [HK_STEP_HERTZ] = {"hertz", "hertz 50|60", read_hertz},
    [HK_STEP_BIOS] = {"bios", "bios CRC32 NAME, or bios none", read_bios},
    [HK_STEP_MAPPER] = {"mapper", "mapper NAME", read_mapper},
    [HK_STEP_BATTERY] = {"battery", "battery OFFSET BYTE...", read_poke},
};

static bool read_step(Line *line, HkScriptStep *step, GError **error)
{
    const char *names[HK_STEP_KIND_COUNT + 1] = {NULL};
    for (int i = 0; i < HK_STEP_KIND_COUNT; i++)
        names[i] = commands[i].name;
    int kind;
    if (!take_choice(line, "command", names, &kind, error))
        return false;
    step->kind = (HkStepKind)kind;
    line->usage = commands[kind].usage;
    if (!commands[kind].read(line, step, error))
        return false;
    if (at_end(line))
        return true;
    line->word_start = line->at;
    return hk_fail(error, "there is more here than the command takes; write %s", line->usage);
}

static int column_of(const Line *line, const char *place)
{
    return (int)g_utf8_pointer_to_offset(line->start, place) + 1;
}

static bool read_line(HkScript *script, const char *text, int number, const HkSymbols *symbols, GError **error)
{
    Line line = {.start = text, .at = text, .word_start = text, .symbols = symbols};
    if (at_end(&line))
        return true;
    HkScriptStep step = {.line = number, .column = column_of(&line, line.at)};
    bool read = script->steps->len < MOST_STEPS ? read_step(&line, &step, error)
                                                : hk_fail(error, "a script has at most %d commands", MOST_STEPS);
    g_array_append_val(script->steps, step);
    g_free(line.word);
    return read || hk_fail_in(error, "%s:%d:%d: ", script->name, number, column_of(&line, line.word_start));
}

static void clear_step(void *data)
{
    HkScriptStep *step = data;
    g_clear_pointer(&step->bytes, g_byte_array_unref);
    g_free(step->text[0]);
    g_free(step->text[1]);
}

HkScript *hk_script_parse(const void *data, size_t size, const char *name, const HkSymbols *symbols, GError **error)
{
    g_autofree char *text = hk_decode_text(data, size, name, error);
    if (!text)
        return NULL;
    g_autoptr(HkScript) script = g_new(HkScript, 1);
    script->name = g_strdup(name);
    script->steps = g_array_new(false, false, sizeof(HkScriptStep));
    g_array_set_clear_func(script->steps, clear_step);

    int number = 0;
    for (char *rest = text; rest;)
        if (!read_line(script, hk_take_line(&rest), ++number, symbols, error))
            return NULL;
    return g_steal_pointer(&script);
}

void hk_script_free(HkScript *script)
{
    g_free(script->name);
    g_array_unref(script->steps);
    g_free(script);
}
