#include "editor/debugger/script/script_step.h"

#include "editor/debugger/session/battery.h"
#include "editor/debugger/session/keys.h"
#include "editor/debugger/session/screen.h"
#include "editor/debugger/session/wave_file.h"
#include "editor/debugger/watch/describe.h"
#include "editor/debugger/watch/hit_query.h"
#include "editor/edit/copies.h"
#include "editor/edit/overwrite.h"
#include "sdk/text/system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MOST_DISAGREEMENTS_SHOWN = 5 };

/* Of the frames in which a collision routine returned. */
typedef struct {
    long frames;
    long long total;
    long most;
} Cycles;

typedef struct {
    const HkScript *script;
    HkSession *session;
    FILE *out;
    GPtrArray *warnings;
    bool force;
    unsigned layers;
    FILE *log; /* NULL, `out`, or a file of its own */
    const char *log_path;
    HkWaveFile *sound; /* NULL unless it is being saved */
    const char *sound_path;
    long disagreements;
    char *first_disagreement;
    Cycles cycles;
} Run;

static void note_disagreement(Run *run, const HkContact *contact)
{
    if (++run->disagreements > MOST_DISAGREEMENTS_SHOWN)
        return;
    g_autofree char *text = hk_describe_contact(contact);
    hk_warn(run->warnings, "%s", text);
    if (!run->first_disagreement)
        run->first_disagreement = g_steal_pointer(&text);
}

static bool run_frame(Run *run, GError **error)
{
    HkSession *session = run->session;
    hk_session_run(session, 1);
    long cycles = session->scenes[0]->cycles;
    run->cycles =
        (Cycles){run->cycles.frames + (cycles > 0), run->cycles.total + cycles, MAX(run->cycles.most, cycles)};
    const GArray *contacts = session->scenes[0]->contacts;
    for (guint i = 0; i < contacts->len; i++) {
        const HkContact *contact = &g_array_index(contacts, HkContact, i);
        if (contact->kind != HK_CONTACT_HIT && (contact->begins || run->disagreements == 0))
            note_disagreement(run, contact);
        if (run->log) {
            g_autofree char *json = hk_contact_to_json(contact);
            fprintf(run->log, "%s\n", json);
        }
    }
    HkMachineFrame output = hk_session_output(session);
    if (run->sound && !hk_wave_file_add(run->sound, output.samples, output.sample_count, error))
        return false;
    return !output.fault || hk_fail(error, "frame %ld: %s", session->frame, output.fault);
}

static bool compare(int found, HkComparison comparison, int wanted)
{
    switch (comparison) {
    case HK_EQUAL: return found == wanted;
    case HK_UNEQUAL: return found != wanted;
    case HK_LESS: return found < wanted;
    case HK_AT_MOST: return found <= wanted;
    case HK_GREATER: return found > wanted;
    case HK_AT_LEAST: return found >= wanted;
    }
    return false;
}

/* `error` is NULL while `until` is waiting, and then nothing is put into words. */
static bool ask_of_hits(const Run *run, const HkScriptStep *step, const HkHitQuery *query, GError **error)
{
    const HkScene *scene = run->session->scenes[0];
    const HkContact *hit = hk_hit_query_find_hit(query, scene);
    const HkContact *disagreement = hk_hit_query_find_disagreement(query, scene);
    bool wanted = step->question == HK_ASK_HIT;
    if (!disagreement && wanted == (hit != NULL))
        return true;
    if (!error)
        return false;

    g_autofree char *why = disagreement ? hk_describe_disagreement(disagreement)
                           : hit        ? hk_describe_pair(&hit->a, &hit->b)
                                        : hk_hit_query_explain_miss(query, scene);
    return hk_fail(error, "expected a %s between %s and %s, but %s", wanted ? "hit" : "miss", step->text[0],
                   step->text[1], why);
}

static bool asks_of_moves(const HkScriptStep *step)
{
    return step->question == HK_ASK_TOUCH || step->question == HK_ASK_CLEAR;
}

static bool ask_of_moves(const Run *run, const HkScriptStep *step, const HkBoxQuery *query, GError **error)
{
    unsigned side = 1U << step->value;
    bool wanted = step->question == HK_ASK_TOUCH;
    const HkLastMove *move = hk_move_query_find(query, run->session->scenes[0], side);
    if (move && wanted == ((move->touched & side) != 0))
        return true;
    if (!error)
        return false;
    g_autofree char *box = move ? hk_describe_box(&move->to) : g_strdup("no routine");
    g_autofree char *what = move ? hk_describe_move(move) : g_strdup("has moved it to where it is");
    return hk_fail(error, "expected %s %sto touch %s, but %s %s", step->text[0], wanted ? "" : "not ",
                   hk_touch_words[step->value], box, what);
}

static bool ask(const Run *run, const HkScriptStep *step, const HkHitQuery *query, GError **error)
{
    if (step->question == HK_ASK_AGREEMENT)
        return run->disagreements == 0 ||
               hk_fail(error, "expected the game to agree with the rule, but on %s", run->first_disagreement);
    if (asks_of_moves(step))
        return ask_of_moves(run, step, &query->sides[0], error);
    if (step->question != HK_ASK_MEMORY)
        return ask_of_hits(run, step, query, error);
    int found = hk_session_peek(run->session, step->address);
    return compare(found, step->comparison, step->value) ||
           hk_fail(error, "expected %s %s %d, but $%04X holds %d ($%02X)", step->text[0],
                   hk_comparison_words[step->comparison], step->value, step->address, found, found);
}

static bool answers_are_seen(const HkProbe *probe)
{
    for (guint i = 0; i < probe->routines->len; i++) {
        const HkProbeRoutine *routine = &g_array_index(probe->routines, HkProbeRoutine, i);
        if (routine->answers || (routine->mover && routine->mover->judged))
            return true;
    }
    return false;
}

/* What can be known to be wrong with a step before any frame has run. */
static bool prepare(const Run *run, const HkScriptStep *step, HkHitQuery *query, GError **error)
{
    const HkProbe *probe = run->session->probe;
    const HkMachineInfo *info = hk_machine_info(run->session->game->kind);
    HkInput pads = {.pads = {UINT8_MAX, UINT8_MAX}};
    bool needs_boxes = step->question == HK_ASK_AGREEMENT || (step->kind == HK_STEP_LOG && step->number) ||
                       (step->kind == HK_STEP_OVERLAY && (step->number & (HK_LAYER_BOXES | HK_LAYER_MAP)));

    if (!info->has_keyboard && !hk_input_equal(hk_input_without(step->keys, pads), (HkInput){0}))
        return hk_fail(error, "the %s has no keyboard; name a pad button, such as up or a", info->title);
    if (needs_boxes && !probe->found)
        return hk_fail(error, "boxes cannot be seen: %s", probe->problem);
    if (step->kind == HK_STEP_OVERLAY && (step->number & HK_LAYER_MAP) && probe->terrain.problem &&
        (probe->terrain.count > 0 || !probe->mover_count))
        return hk_fail(error, "the map cannot be seen: %s", probe->terrain.problem);
    if (asks_of_moves(step))
        return hk_move_query_init(&query->sides[0], probe, step->text[0], error);
    if (step->kind == HK_STEP_CYCLES && probe->routines->len == 0)
        return hk_fail(error, "no collision routine can be seen: %s",
                       probe->problem ? probe->problem : "name the game's own under a check's \"report\"");
    if (step->question == HK_ASK_AGREEMENT && !answers_are_seen(probe))
        return hk_fail(error, "the game's answers cannot be seen: %s",
                       probe->problem ? probe->problem : "name its routine and its hits under a check's \"report\"");
    return (step->question != HK_ASK_HIT && step->question != HK_ASK_MISS) ||
           hk_hit_query_init(query, probe, step->text[0], step->text[1], error);
}

static bool run_expect(Run *run, const HkScriptStep *step, GError **error)
{
    HkHitQuery query = {0};
    return prepare(run, step, &query, error) &&
           (ask(run, step, &query, error) || hk_fail_in(error, "frame %ld: ", run->session->frame));
}

static bool run_until(Run *run, const HkScriptStep *step, GError **error)
{
    HkHitQuery query = {0};
    if (!prepare(run, step, &query, error))
        return false;
    /* Power-on is not the end of a frame. */
    for (long i = 0; i < step->number && (run->session->frame == 0 || !ask(run, step, &query, NULL)); i++)
        if (!run_frame(run, error))
            return false;
    return ask(run, step, &query, error) ||
           hk_fail_in(error, "frame %ld: after waiting %ld frames, ", run->session->frame, step->number);
}

/* Before a file that is written a piece at a time. */
static bool keep_work(const Run *run, const char *path, GError **error)
{
    return run->force || !hk_may_lose_work(path, NULL) || hk_keep_copy_of_file(path, run->warnings, error);
}

static bool close_log(Run *run, GError **error)
{
    FILE *log = g_steal_pointer(&run->log);
    if (!log || log == run->out)
        return true;
    bool failed = ferror(log) != 0;
    return (fclose(log) == 0 && !failed) || hk_fail(error, "%s: cannot write it: %s", run->log_path, g_strerror(errno));
}

static bool run_log(Run *run, const HkScriptStep *step, GError **error)
{
    if (!close_log(run, error))
        return false;
    if (!step->number)
        return true;
    run->log_path = step->text[0];
    if (run->log_path && !keep_work(run, run->log_path, error))
        return false;
    run->log = run->log_path ? g_fopen(run->log_path, "wb") : run->out;
    return run->log || hk_fail(error, "%s: cannot write it: %s", run->log_path, g_strerror(errno));
}

static bool close_sound(Run *run, GError **error)
{
    if (!run->sound)
        return true;
    bool written = hk_wave_file_close(g_steal_pointer(&run->sound), error);
    hk_note_output(run->sound_path);
    return written;
}

static bool run_sound(Run *run, const HkScriptStep *step, GError **error)
{
    if (!close_sound(run, error))
        return false;
    const char *path = run->sound_path = step->text[0];
    return !path || (keep_work(run, path, error) && (run->sound = hk_wave_file_create(path, error)));
}

static bool run_screenshot(const Run *run, const HkScriptStep *step, GError **error)
{
    g_autoptr(GBytes) png = hk_screenshot_to_png(run->session, run->layers, error);
    return png && hk_write_output(step->text[0], png, run->force, run->warnings, error);
}

static char *describe_bios(const char *name, uint32_t checksum)
{
    return name ? g_strdup_printf("the BIOS %s (%08X)", name, checksum) : g_strdup("no BIOS");
}

static void check_setting(const Run *run, const HkScriptStep *step)
{
    const HkGame *game = run->session->game;
    g_autofree char *named = NULL, *used = NULL;
    if (step->kind == HK_STEP_MACHINE && step->number != (long)game->kind) {
        named = g_strconcat("the ", hk_machine_info((HkMachineKind)step->number)->title, NULL);
        used = g_strconcat("the ", hk_machine_info(game->kind)->title, NULL);
    } else if (step->kind == HK_STEP_HERTZ && step->number != run->session->machine->hertz) {
        named = g_strdup_printf("%ld Hz", step->number);
        used = g_strdup_printf("%d Hz", run->session->machine->hertz);
    } else if (step->kind == HK_STEP_MAPPER && g_strcmp0(step->text[0], game->mapper) != 0) {
        named = g_strconcat("the mapper ", step->text[0], NULL);
        used = g_strdup(game->mapper ? game->mapper : "one that was guessed");
    } else if (step->kind == HK_STEP_BIOS) {
        uint32_t checksum = game->bios ? hk_game_bios_checksum(game) : 0;
        if (checksum != (uint32_t)step->number) {
            named = describe_bios(step->text[0], (uint32_t)step->number);
            used = describe_bios(game->bios_name, checksum);
        }
    }
    if (named)
        hk_warn(run->warnings, "line %d of %s is for %s, but this run has %s, so it may go differently", step->line,
                run->script->name, named, used);
}

static void print_cycles(Run *run)
{
    Cycles cycles = run->cycles;
    long long mean = cycles.frames ? (cycles.total + cycles.frames / 2) / cycles.frames : 0;
    fprintf(run->out, "frames %ld total %lld mean %lld most %ld\n", cycles.frames, cycles.total, mean, cycles.most);
    run->cycles = (Cycles){0};
}

static bool run_step(Run *run, const HkScriptStep *step, GError **error)
{
    HkSession *session = run->session;
    switch (step->kind) {
    case HK_STEP_WAIT:
        for (long i = 0; i < step->number; i++)
            if (!run_frame(run, error))
                return false;
        break;
    case HK_STEP_HOLD: session->input = hk_input_with(session->input, step->keys); break;
    case HK_STEP_RELEASE: session->input = hk_input_without(session->input, step->keys); break;
    case HK_STEP_POKE:
        for (guint i = 0; i < step->bytes->len; i++)
            hk_session_poke(session, (uint16_t)(step->address + i), step->bytes->data[i]);
        break;
    case HK_STEP_BATTERY:
        return hk_battery_write(session->machine, step->address, step->bytes->data, step->bytes->len, error);
    case HK_STEP_PRINT:
        for (long i = 0; i < step->number; i++)
            fprintf(run->out, "%02X%c", hk_session_peek(session, (uint16_t)(step->address + i)),
                    i + 1 < step->number ? ' ' : '\n');
        break;
    case HK_STEP_EXPECT: return run_expect(run, step, error);
    case HK_STEP_UNTIL: return run_until(run, step, error);
    case HK_STEP_RESET: hk_session_reset(session); break;
    case HK_STEP_SCREENSHOT: return run_screenshot(run, step, error);
    case HK_STEP_OVERLAY: run->layers = (unsigned)step->number; break;
    case HK_STEP_LOG: return run_log(run, step, error);
    case HK_STEP_CYCLES: print_cycles(run); break;
    case HK_STEP_SOUND: return run_sound(run, step, error);
    default: check_setting(run, step); break;
    }
    return true;
}

static bool check_step(Run *run, const HkScriptStep *step, GError **error)
{
    HkHitQuery query;
    return prepare(run, step, &query, error);
}

static bool for_each_step(Run *run, bool (*visit)(Run *, const HkScriptStep *, GError **), GError **error)
{
    for (guint i = 0; i < run->script->steps->len; i++) {
        const HkScriptStep *step = &g_array_index(run->script->steps, HkScriptStep, i);
        if (!visit(run, step, error))
            return hk_fail_in(error, "%s:%d:%d: ", run->script->name, step->line, step->column);
    }
    return true;
}

bool hk_script_check(const HkScript *script, const HkGame *game, bool force, GError **error)
{
    if (script->steps->len == 0)
        return hk_fail(error, "%s:1:1: the script has no commands, so it would test nothing", script->name);
    for (guint i = 0; i < script->steps->len; i++) {
        const HkScriptStep *step = &g_array_index(script->steps, HkScriptStep, i);
        const char *path = step->text[0];
        if (!path || (step->kind != HK_STEP_SCREENSHOT && step->kind != HK_STEP_LOG && step->kind != HK_STEP_SOUND))
            continue;
        if (hk_same_file(path, script->name) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            hk_fail(error, "%s: this is the script itself. Name another file.", path);
        else if (hk_game_may_write(game, path, force, error))
            continue;
        return hk_fail_in(error, "%s:%d:%d: ", script->name, step->line, step->column);
    }
    return true;
}

bool hk_script_run(const HkScript *script, HkSession *session, bool force, FILE *out, GPtrArray *warnings,
                   GError **error)
{
    Run run = {.script = script, .session = session, .out = out, .warnings = warnings, .force = force};
    bool passed = for_each_step(&run, check_step, error) && for_each_step(&run, run_step, error);
    passed = close_log(&run, passed ? error : NULL) && passed;
    passed = close_sound(&run, passed ? error : NULL) && passed;
    if (run.disagreements > MOST_DISAGREEMENTS_SHOWN)
        hk_warn(warnings, "the game disagreed with the rule %ld more times; \"log hits\" lists them all",
                run.disagreements - MOST_DISAGREEMENTS_SHOWN);
    g_free(run.first_disagreement);
    return passed;
}

static bool suggest(char **option, const char *value)
{
    if (*option)
        return false;
    *option = g_strdup(value);
    return true;
}

bool hk_script_suggest_options(const HkScript *script, HkGameOptions *options)
{
    bool any = false;
    for (guint i = 0; i < script->steps->len; i++) {
        const HkScriptStep *step = &g_array_index(script->steps, HkScriptStep, i);
        if (step->kind == HK_STEP_HERTZ && !options->hertz) {
            options->hertz = (int)step->number;
            any = true;
        } else if (step->kind == HK_STEP_BIOS && !step->text[0]) {
            any |= suggest(&options->bios, "none");
        } else if (step->kind == HK_STEP_MAPPER) {
            any |= suggest(&options->mapper, step->text[0]);
        }
    }
    return any;
}
