#include "tests/target/emulators/journey.h"

#include "tests/gui/display.h"
#include "tests/support/openmsx.h"
#include "tests/support/playing.h"

/* The limit is on CPU time, so that a busy host cannot trip it. The wall clock only ends a run that sleeps. */
enum { CPU_SECONDS = 120, WALL_SECONDS = 600, LONGEST_BOOT = 400, NES_RAM_SIZE = 0x800, NES_ROM = 0x8000 };
enum { ENTRY = 1, WAY_BACK = 2 };

/* Runs one frame, and notes something of it. */
typedef void RunFrame(HkSession *session, void *out);

static void boot(const Journey *journey, HkSession *session, RunFrame *run_frame, void *out)
{
    for (int frame = 0; test_peek(session, journey->counter) != journey->start; frame++) {
        cr_assert_lt(frame, LONGEST_BOOT, "the counter never reached its start");
        run_frame(session, out);
    }
}

static void walk(const Journey *journey, HkSession *session, RunFrame *run_frame, void *out)
{
    const char *kind = hk_machine_info(session->game->kind)->has_keyboard ? "key:" : "";
    for (const Step *step = journey->steps; step->frames > 0; step++) {
        session->input = (HkInput){0};
        if (step->key)
            test_script(session, "hold %s%s", kind, step->key);
        for (int i = 0; i < step->frames; i++)
            run_frame(session, out);
    }
}

static void run_and_note_shapes(HkSession *session, void *out)
{
    GString *record = out;
    hk_session_run(session, 1);
    HkRect picture = {0, 0, HK_PICTURE_WIDTH - 1, hk_session_output(session).height - 1};
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_BOXES | HK_LAYER_MAP);
    for (guint i = 0; i < shapes->len; i++) {
        const HkShape *shape = &g_array_index(shapes, HkShape, i);
        if (hk_hit(shape->rect, picture))
            g_string_append_printf(record, "%d %d %d %d %06X %.0f;", shape->rect.left, shape->rect.top,
                                   shape->rect.right, shape->rect.bottom, shape->rgb, shape->tint * 255);
    }
    g_string_append_c(record, '\n');
}

char *journey_record(const Journey *journey, HkSession **session)
{
    g_autoptr(HkSession) own = test_play_file(journey->rom);
    GString *record = g_string_new(NULL);
    boot(journey, own, run_and_note_shapes, record);
    g_string_truncate(record, 0);
    walk(journey, own, run_and_note_shapes, record);
    if (session)
        *session = g_steal_pointer(&own);
    return g_string_free(record, false);
}

/* A line of numbers, then one for each step. */
static void write_plan(const Journey *journey)
{
    g_autoptr(HkSession) session = test_play_file(journey->rom);
    g_autoptr(GString) plan = g_string_new(NULL);
    g_string_printf(plan, "%d %d %d %d %d\n", test_address(session, journey->counter), journey->start, LONGEST_BOOT,
                    journey->pointer.x, journey->pointer.y);
    for (const Step *step = journey->steps; step->frames > 0; step++)
        g_string_append_printf(plan, "%s %d\n", step->key ? step->key : "none", step->frames);
    test_write("plan.txt", plan->str);
}

static void prepare_fceux(void)
{
    static bool prepared;
    if (prepared)
        return;
    /* Debian keeps it in a folder that root's PATH lacks. */
    g_autofree char *path = g_strconcat(g_getenv("PATH"), ":/usr/games", NULL);
    g_setenv("PATH", path, true);
    test_need_program("fceux");
    test_need_program("Xvfb");
    prepared = display_start(test_scratch(), 1280, 720);
    cr_assert(prepared, "Xvfb did not start");
    /* SDL's software renderer, so that it needs no OpenGL. */
    test_run_ok("mkdir .fceux && echo 'SDL.VideoDriver = 1' > .fceux/fceux.cfg");
}

static char *record_in_fceux(const Journey *journey)
{
    prepare_fceux();
    g_autofree char *driver = test_source_path("tests/target/emulators/fceux_driver.lua");
    test_write("verdict.txt", "it ended before the script did");
    g_autoptr(TestRun) run = test_run(
        "cp '%s' driver.lua && cp '%s' played.nes && ulimit -t %d && TMPDIR=\"$PWD\" QT_QPA_PLATFORM=xcb "
        "QT_XCB_GL_INTEGRATION=none SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "
        "timeout -k 5 %d fceux --sound 0 --loadlua \"$PWD/driver.lua\" played.nes </dev/null",
        driver, journey->rom, CPU_SECONDS, WALL_SECONDS);
    g_autofree char *verdict = test_read("verdict.txt", NULL);
    cr_assert_str_eq(verdict, "ok", "FCEUX: %s\nexit status %d\n%s%s", verdict, run->status, run->out, run->err);
    return test_read("record.txt", NULL);
}

static void append_memory(GString *trace, const HkMachine *machine, int start, int size)
{
    for (int address = start; address < start + size; address++) {
        uint8_t byte = machine->ops->peek(machine, (uint16_t)address);
        g_string_append_c(trace, "0123456789ABCDEF"[byte >> 4]);
        g_string_append_c(trace, "0123456789ABCDEF"[byte & 15]);
    }
}

typedef struct {
    GString *text;
    HkWatch watch;
    bool has_rom;
} Trace;

/* The way back from each call is traced too. The mock has the ROM as the first call saw it. */
static void note_call(void *user, const HkMachine *machine, HkCpuState cpu)
{
    Trace *trace = user;
    if (!trace->has_rom) {
        g_string_append(trace->text, "rom ");
        append_memory(trace->text, machine, NES_ROM, NES_ROM);
        g_string_append_c(trace->text, '\n');
        trace->has_rom = true;
    }
    if (trace->watch.marks[cpu.pc] & ENTRY)
        trace->watch.marks[(uint16_t)(hk_peek_word(machine, cpu.sp + 1) + 1)] |= WAY_BACK;
    g_string_append_printf(trace->text, "exec %d %d %d %d ", cpu.pc, cpu.a, cpu.x, cpu.sp & 0xFF);
    append_memory(trace->text, machine, 0, NES_RAM_SIZE);
    g_string_append_c(trace->text, ' ');
    append_memory(trace->text, machine, cpu.pc - HK_LONGEST_SIGNATURE, 2 * HK_LONGEST_SIGNATURE);
    g_string_append_c(trace->text, '\n');
}

static void run_and_note_memory(HkSession *session, void *user)
{
    HkMachine *machine = session->machine;
    GString *trace = ((Trace *)user)->text;
    machine->ops->run_frame(machine, &session->input, &((Trace *)user)->watch);

    g_string_append(trace, "frame ");
    append_memory(trace, machine, 0, NES_RAM_SIZE);
    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    for (int i = 0, count = machine->ops->sprites(machine, sprites); i < count; i++)
        g_string_append_printf(trace, " %d,%d,%d", sprites[i].number, sprites[i].x, sprites[i].y);
    g_string_append_c(trace, '\n');
}

static char *record_in_mock_of_mesen(const Journey *journey)
{
    test_need_program("lua5.4");
    g_autoptr(HkSession) session = test_play_file(journey->rom);
    g_autoptr(GString) trace = g_string_new(NULL);
    g_autofree Trace *traced = g_new0(Trace, 1);
    traced->text = trace;
    traced->watch.reached = note_call;
    traced->watch.user = traced;
    for (guint i = 0; i < session->probe->routines->len; i++)
        traced->watch.marks[g_array_index(session->probe->routines, HkProbeRoutine, i).entry.address] = ENTRY;
    boot(journey, session, run_and_note_memory, traced);
    g_string_append(trace, "start\n");
    walk(journey, session, run_and_note_memory, traced);
    test_write("trace.txt", trace->str);
    g_autofree char *mock = test_source_path("tests/target/emulators/mesen_mock.lua");
    test_run_ok("lua5.4 '%s' %d %d > record.txt", mock, journey->pointer.x, journey->pointer.y);
    return test_read("record.txt", NULL);
}

static char *record_in_openmsx(const Journey *journey)
{
    g_autofree char *driver = test_source_path("tests/target/emulators/openmsx_driver.tcl");
    test_run_ok("cp '%s' driver.tcl", driver);
    return openmsx_run((OpenMsx){.rom = journey->rom}, "uplevel #0 {source driver.tcl}; follow_plan");
}

char *journey_record_in(const Journey *journey, HkEmulator emulator)
{
    static char *(*const record[HK_EMULATOR_COUNT])(const Journey *) = {
        [HK_EMULATOR_FCEUX] = record_in_fceux,
        [HK_EMULATOR_MESEN] = record_in_mock_of_mesen,
        [HK_EMULATOR_OPENMSX] = record_in_openmsx,
    };
    test_run_ok("hitkit overlay '%s' --emulator %s -o overlay%s", journey->rom, hk_emulator_words[emulator],
                hk_emulator_suffix(emulator));
    write_plan(journey);
    return record[emulator](journey);
}

void journey_assert_same(const char *ours, const char *theirs)
{
    g_auto(GStrv) our_frames = g_strsplit(ours, "\n", -1);
    g_auto(GStrv) their_frames = g_strsplit(theirs, "\n", -1);
    cr_assert_eq(g_strv_length(our_frames), g_strv_length(their_frames));
    for (int i = 0; our_frames[i]; i++)
        cr_assert_str_eq(our_frames[i], their_frames[i], "frame %d:\n  ours   %s\n  theirs %s", i, our_frames[i],
                         their_frames[i]);
}
