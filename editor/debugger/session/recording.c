#include "editor/debugger/session/recording.h"

#include "editor/debugger/session/keys.h"
#include "sdk/text/text.h"

enum { MOST_CHANGES = 1 << 16 };

void hk_recording_init(HkRecording *recording)
{
    *recording = (HkRecording){.changes = g_array_new(false, false, sizeof(HkInputChange))};
}

void hk_recording_clear(HkRecording *recording)
{
    g_clear_pointer(&recording->changes, g_array_unref);
    g_clear_pointer(&recording->battery, g_bytes_unref);
}

static size_t recording_end(const HkRecording *recording)
{
    return recording->forgotten + recording->changes->len;
}

void hk_recording_append(HkRecording *recording, HkInputChange change)
{
    if (recording->changes->len == MOST_CHANGES) {
        g_array_remove_range(recording->changes, 0, MOST_CHANGES / 2);
        recording->forgotten += MOST_CHANGES / 2;
    }
    g_array_append_val(recording->changes, change);
}

void hk_recording_cut(HkRecording *recording, size_t place)
{
    g_array_set_size(recording->changes, (guint)(place - recording->forgotten));
}

static const HkInputChange *change_at(const HkRecording *recording, size_t place)
{
    return &g_array_index(recording->changes, HkInputChange, place - recording->forgotten);
}

size_t hk_recording_apply(const HkRecording *recording, size_t place, HkSession *session)
{
    for (; place < recording_end(recording) && change_at(recording, place)->frame == session->frame; place++) {
        session->input = change_at(recording, place)->input;
        if (change_at(recording, place)->reset)
            hk_session_reset(session);
    }
    return place;
}

static void append_settings(GString *script, const HkSession *session)
{
    const HkGame *game = session->game;
    g_autofree char *name = g_path_get_basename(game->name);
    g_autofree char *shown = hk_printable(name);
    g_string_append_printf(script, "# Recorded from %s.\nmachine %s\nhertz %d\n", shown, hk_machine_words[game->kind],
                           session->machine->hertz);
    if (game->bios) {
        g_autofree char *bios = g_strdelimit(hk_printable(game->bios_name), "\"#", '_');
        g_string_append_printf(script, "bios %08X %s\n", hk_game_bios_checksum(game), bios);
    } else {
        g_string_append(script, "bios none\n");
    }
    if (game->mapper)
        g_string_append_printf(script, "mapper %s\n", game->mapper);
    g_string_append_c(script, '\n');
}

static void append_battery(GString *script, GBytes *battery)
{
    enum { ROW = 16 };
    static const uint8_t blank[ROW];
    size_t size = 0;
    const uint8_t *bytes = battery ? g_bytes_get_data(battery, &size) : NULL;
    for (size_t at = 0; at < size; at += ROW) {
        size_t count = MIN(ROW, size - at);
        if (memcmp(bytes + at, blank, count) == 0)
            continue;
        g_string_append_printf(script, "battery $%04zX", at);
        for (size_t i = 0; i < count; i++)
            g_string_append_printf(script, " $%02X", bytes[at + i]);
        g_string_append_c(script, '\n');
    }
}

static void append_keys(GString *script, const char *command, HkInput keys)
{
    if (hk_input_equal(keys, (HkInput){0}))
        return;
    g_string_append(script, command);
    hk_input_append_names(&keys, script);
    g_string_append_c(script, '\n');
}

static void append_wait(GString *script, long *frame, long until)
{
    if (until > *frame)
        g_string_append_printf(script, "wait %ld\n", until - *frame);
    *frame = until;
}

char *hk_recording_to_script(const HkRecording *recording, size_t place, const HkSession *session, GError **error)
{
    if (recording->forgotten > 0) {
        hk_fail(error, "a recording holds %d changes of input, and this game has had more; start it again",
                MOST_CHANGES);
        return NULL;
    }
    GString *script = g_string_new(NULL);
    append_settings(script, session);
    append_battery(script, recording->battery);
    HkInput held = {0};
    long frame = 0;
    for (size_t i = 0; i < place; i++) {
        const HkInputChange *change = change_at(recording, i);
        append_wait(script, &frame, change->frame);
        append_keys(script, "release", hk_input_without(held, change->input));
        append_keys(script, "hold", hk_input_without(change->input, held));
        if (change->reset)
            g_string_append(script, "reset\n");
        held = change->input;
    }
    append_wait(script, &frame, session->frame);
    return g_string_free(script, false);
}
