/* The player with SDL's stand-ins for a sound device and a game pad, and with neither. No display is needed. */
#include "tests/target/debugger/games.h"

#include "cores/machines/keyboard.h"
#include "editor/debugger/session/sound_buffer.h"
#include "editor/gtk/play/devices.h"
#include "editor/gtk/play/player.h"

#include <SDL.h>
#include <glib/gstdio.h>
#include <linux/input-event-codes.h>
#include <math.h>
#include <signal.h>

static void use_no_sound_device(void)
{
    g_setenv("SDL_AUDIODRIVER", "no-such-driver", true);
}

TestSuite(devices, .init = use_no_sound_device, .timeout = 120);

static HkPlayer *open_player(const char *name)
{
    g_autoptr(HkGame) game = load_game(name);
    HkPlayer *player = hk_player_new(game, NULL);
    cr_assert_not_null(player);
    return player;
}

static long frames_in_two_seconds(HkPlayer *player, int display_hertz)
{
    g_object_set(player, "paused", false, NULL);
    long before = hk_player_session(player)->frame;
    for (gint64 refresh = 0; refresh <= 2 * display_hertz; refresh++)
        hk_player_advance(player, 1 + refresh * G_USEC_PER_SEC / display_hertz);
    return hk_player_session(player)->frame - before;
}

Test(devices, with_no_device_the_game_keeps_its_own_pace_on_any_display)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkPlayer) player = open_player("game.nes");
    cr_assert_eq(frames_in_two_seconds(player, 60), 120);
    cr_assert_eq(frames_in_two_seconds(player, 144), 120);
    cr_assert_eq(frames_in_two_seconds(player, 24), 120);
    g_object_set(player, "slowness", 4, NULL);
    cr_assert_eq(frames_in_two_seconds(player, 60), 30);

    long before = hk_player_session(player)->frame;
    hk_player_advance(player, (gint64)3600 * G_USEC_PER_SEC);
    cr_assert_leq(hk_player_session(player)->frame - before, 15, "a stall is not made up for");

    struct sigaction action;
    sigaction(SIGTERM, NULL, &action);
    cr_assert(action.sa_handler == SIG_DFL, "SDL must leave SIGTERM alone");
}

static bool ends_in_silence_after_sound(const int16_t *samples, size_t count)
{
    size_t end = count;
    while (end > 0 && samples[end - 1] == 0)
        end--;
    return end > 0 && count - end > 1000;
}

Test(devices, sound_reaches_the_device_whole_and_without_a_click)
{
    enum { AMPLITUDE = 10000, PERIOD = 120, WAVES = 2 * HK_SOUND_DELAY / PERIOD };
    g_autofree char *path = test_scratch_path("sound.raw");
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_LogSetOutputFunction(NULL, NULL);

    int16_t tone[WAVES * PERIOD];
    for (size_t i = 0; i < G_N_ELEMENTS(tone); i++)
        tone[i] = (int16_t)(AMPLITUDE * cos(2 * G_PI * (double)i / PERIOD));
    HkSpeaker *speaker = hk_speaker_new();
    hk_speaker_play(speaker, tone, G_N_ELEMENTS(tone));
    g_autofree int16_t *heard = NULL;
    size_t size = 0;
    while (!ends_in_silence_after_sound(heard, size / sizeof *heard)) {
        g_usleep(G_USEC_PER_SEC / 20);
        g_free(heard);
        heard = (int16_t *)test_read("sound.raw", &size);
    }
    hk_speaker_free(speaker);

    int waves = 0, largest_step = 0;
    for (size_t i = 1; i < size / sizeof *heard; i++) {
        waves += heard[i - 1] >= -AMPLITUDE / 2 && heard[i] < -AMPLITUDE / 2;
        largest_step = MAX(largest_step, abs(heard[i] - heard[i - 1]));
    }
    cr_assert_eq(waves, WAVES);
    cr_assert_leq(largest_step, 1.25 * AMPLITUDE * 2 * G_PI / PERIOD);
}

static SDL_Joystick *plug_in_pad(void)
{
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    cr_assert_geq(device, 0, "%s", SDL_GetError());
    return SDL_JoystickOpen(device);
}

Test(devices, pads_can_be_plugged_in_and_out_while_the_game_runs)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkPlayer) player = open_player("game.nes");
    const HkSession *session = hk_player_session(player);
    if (SDL_NumJoysticks() > 0)
        cr_skip_test("a real pad is plugged in");
    hk_player_step(player, 10);

    SDL_Joystick *first = plug_in_pad(), *second = plug_in_pad();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, 3000);
    hk_player_step(player, 5);
    cr_assert_eq(test_peek(session, "hero_x"), 105);
    cr_assert_eq(test_peek(session, "hero_y"), 95);
    cr_assert_eq(session->input.pads[1], HK_PAD_A, "a stick at rest may lean a little");

    SDL_JoystickClose(first);
    SDL_JoystickDetachVirtual(0);
    hk_player_step(player, 5);
    cr_assert_eq(test_peek(session, "hero_x"), 105);
    cr_assert_eq(session->input.pads[1], HK_PAD_A, "the second player stays second");
    SDL_JoystickClose(second);
}

static HkInput tap(unsigned code, HkMachineKind kind)
{
    HkHostKeys keys = {0};
    hk_host_keys_set(&keys, kind, code + 8, true);
    hk_host_keys_set(&keys, kind, code + 8, false);
    HkInput input = hk_host_keys_take(&keys, kind), after = hk_host_keys_take(&keys, kind);
    cr_assert_arr_eq(&after, &(HkInput){0}, sizeof after, "a tap lasts one frame");
    return input;
}

Test(devices, the_hosts_keys_reach_the_msx_matrix_and_the_pad)
{
    cr_assert_eq(tap(KEY_W, HK_MACHINE_MSX).keys[5], 1 << 4);
    cr_assert_eq(tap(KEY_A, HK_MACHINE_MSX).keys[2], 1 << 6);
    cr_assert_eq(tap(KEY_SPACE, HK_MACHINE_MSX).keys[8], 1 << 0);
    cr_assert_eq(tap(KEY_RIGHT, HK_MACHINE_MSX).keys[8], 1 << 7);
    cr_assert_eq(tap(KEY_RIGHT, HK_MACHINE_MSX).pads[0], HK_PAD_RIGHT);
    cr_assert_eq(tap(KEY_W, HK_MACHINE_MSX).pads[0], 0);
    cr_assert_eq(tap(KEY_W, HK_MACHINE_NES).pads[0], HK_PAD_UP);

    HkHostKeys keys = {0};
    for (unsigned keycode = 0; keycode < 1000; keycode++)
        hk_host_keys_set(&keys, HK_MACHINE_MSX, keycode, true);
    HkInput all = hk_host_keys_take(&keys, HK_MACHINE_MSX);
    for (HkKey key = {0, 0}; key.row < HK_KEY_ROWS; key.row++)
        for (key.bit = 0; key.bit < HK_KEY_BITS; key.bit++)
            cr_expect(hk_key_held(&all, key), "no key of the host's is %s", hk_key_name(key));
}
