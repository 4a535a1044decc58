#include "tests/target/debugger/games.h"

#include "editor/debugger/session/overlay.h"
#include "editor/debugger/session/playback.h"

#include <zlib.h>

TestSuite(playback, .timeout = 300);

static HkPlayback *open_playback(const char *name)
{
    g_autoptr(HkGame) game = load_game(name);
    HkPlayback *playback = hk_playback_new(game, NULL);
    cr_assert_not_null(playback);
    return playback;
}

static void play_until(HkPlayback *playback, long frame, uint8_t pad)
{
    while (hk_playback_session(playback)->frame < frame)
        hk_playback_play(playback, (HkInput){.pads = {pad}});
}

/* Of the picture, the sound, the overlay's hits and the game's sum of its input. */
static unsigned long fingerprint(const HkSession *session)
{
    HkMachineFrame output = hk_session_output(session);
    const HkScene *shown = hk_session_shown_scene(session);
    unsigned long sum = crc32_z(0, output.pixels, (size_t)(HK_PICTURE_WIDTH * output.height));
    sum = crc32_z(sum, (const uint8_t *)output.samples, output.sample_count * sizeof(int16_t));
    return sum * 65536 + (unsigned long)test_peek(session, "history") * 256 + (shown ? shown->contacts->len : 0);
}

static void play_at_random(HkPlayback *playback, unsigned long *fingerprints, long frames)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    HkInput input = {0};
    for (long frame = 2; frame <= frames; frame++) {
        if (g_rand_int_range(random, 0, 3) == 0)
            input.pads[g_rand_int_range(random, 0, 2)] = (uint8_t)g_rand_int(random);
        if (frame == frames / 2)
            hk_playback_reset(playback);
        else
            hk_playback_play(playback, input);
        fingerprints[frame] = fingerprint(hk_playback_session(playback));
    }
}

Test(playback, stepping_either_way_gives_the_frames_that_were_played)
{
    enum { FRAMES = 90 };
    unsigned long played[FRAMES + 1];
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkPlayback) playback = open_playback("game.nes");
    played[1] = fingerprint(hk_playback_session(playback));
    play_at_random(playback, played, FRAMES);

    for (long step = 1 - FRAMES; step < FRAMES; step++) {
        long frame = labs(step) + 1;
        hk_playback_seek(playback, frame);
        cr_assert_eq(hk_playback_session(playback)->frame, frame);
        cr_assert_eq(fingerprint(hk_playback_session(playback)), played[frame], "frame %ld", frame);
    }
}

Test(playback, a_recording_replays_exactly_after_a_reset_and_a_rewind)
{
    enum { FRAMES = 120 };
    unsigned long played[FRAMES + 1];
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkPlayback) playback = open_playback("game.nes");
    play_at_random(playback, played, FRAMES);
    hk_playback_seek(playback, 100);
    play_until(playback, 110, HK_PAD_DOWN);
    cr_assert_eq(hk_playback_last(playback), 110);

    g_autofree char *script = hk_playback_to_script(playback, NULL);
    test_assert_contains(script, "machine nes\nhertz 60\nbios none\n");
    g_autoptr(HkSession) replay = open_game("game.nes");
    test_script(replay, "%s", script);
    cr_assert_eq(replay->frame, 110);
    cr_assert_eq(fingerprint(replay), fingerprint(hk_playback_session(playback)));
    cr_assert_eq(test_peek(replay, "boots"), test_peek(hk_playback_session(playback), "boots"));
}

Test(playback, a_recording_of_every_key_can_be_read_back)
{
    build_msx_game();
    g_autoptr(HkPlayback) playback = open_playback("game.rom");
    HkInput everything;
    memset(&everything, 0xFF, sizeof everything);
    hk_playback_play(playback, everything);
    g_autofree char *script = hk_playback_to_script(playback, NULL);
    g_autoptr(HkSession) replay = open_game("game.rom");
    test_script(replay, "%s", script);
    cr_assert_arr_eq(&replay->input, &everything, sizeof everything);
}

Test(playback, a_hit_is_listed_once_announced_with_its_picture_and_can_be_gone_back_to)
{
    build_nes_game(FAULT_NONE, 2);
    g_autoptr(HkPlayback) playback = open_playback("game.nes");
    const HkSession *session = hk_playback_session(playback);
    play_until(playback, 10, 0);

    /* The hero moves in frames 11 on, so it is at 123, where it first hits, in frame 33. */
    for (long frame = 11; frame <= 70; frame++) {
        play_until(playback, frame, HK_PAD_RIGHT);
        cr_assert_eq(hk_playback_new_contact(playback, NULL) != NULL, frame == 33 + 2, "frame %ld", frame);
        cr_assert_eq(hk_playback_new_contact(playback, &session->probe->checks[0]) != NULL, frame == 33 + 2);
        cr_assert_null(hk_playback_new_contact(playback, &session->probe->checks[1]));
    }
    const GArray *contacts = hk_playback_contacts(playback);
    cr_assert_eq(contacts->len, 1);
    cr_assert_eq(g_array_index(contacts, HkContact, 0).frame, 33);

    hk_playback_show(playback, 33);
    cr_assert_eq(session->frame, 33 + 2);
    cr_assert_eq(g_array_index(hk_session_shown_scene(session)->contacts, HkContact, 0).a.x, 123);
    cr_assert_eq(contacts->len, 1);

    hk_playback_seek(playback, 20);
    play_until(playback, 21, 0);
    cr_assert_eq(contacts->len, 0, "a hit in the dropped future never happened");
}

Test(playback, a_minute_can_be_rewound_and_the_oldest_frames_are_let_go)
{
    enum { LONGER_THAN_THE_PAST = 130 * 60 };
    build_msx_game();
    g_autoptr(HkPlayback) playback = open_playback("game.rom");
    play_until(playback, LONGER_THAN_THE_PAST, 0);

    hk_playback_seek(playback, LONGER_THAN_THE_PAST - 60 * 60);
    cr_assert_eq(hk_playback_session(playback)->frame, LONGER_THAN_THE_PAST - 60 * 60);
    hk_playback_seek(playback, 1);
    cr_assert_gt(hk_playback_session(playback)->frame, 1);
}

static bool swap_rom(HkMachine *machine, void *user)
{
    const HkGame *game = user;
    return game && machine->ops->swap_rom(machine, g_bytes_get_data(game->rom, NULL), g_bytes_get_size(game->rom));
}

static void catch_up(HkPlayback *playback)
{
    while (hk_playback_catch_up(playback))
        continue;
}

/* The witness is the other ROM, played from power-on with the same input. */
Test(playback, after_a_change_of_rom_the_same_input_plays_again_from_power_on_or_from_the_start_of_the_past)
{
    enum { LONG_PAST = 7400 };
    static const long starts[] = {10, LONG_PAST};
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkGame) first = load_game("game.nes");
    build_nes_game(FAULT_PLUS_8, 1);
    g_autoptr(HkGame) second = load_game("game.nes");
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(HkPlayback) playback = hk_playback_new(first, NULL), witness = hk_playback_new(second, NULL);
        HkPlayback *const both[] = {playback, witness};
        for (size_t p = 0; p < G_N_ELEMENTS(both); p++) {
            play_until(both[p], starts[i], 0);
            play_until(both[p], starts[i] + 30, HK_PAD_RIGHT);
            play_until(both[p], starts[i] + 60, HK_PAD_LEFT);
        }
        cr_assert_not(hk_playback_can_play_again(playback));
        hk_playback_seek(playback, starts[i] + 50);
        cr_assert(hk_playback_swap(playback, second, swap_rom, second));
        g_autoptr(HkPlayback) again = hk_playback_again(playback);
        catch_up(again);
        cr_assert_eq(hk_playback_last(again), starts[i] + 60);
        cr_assert_eq(hk_playback_first(again) > 1, starts[i] == LONG_PAST);
        for (long frame = starts[i]; frame <= starts[i] + 60; frame++) {
            hk_playback_seek(again, frame);
            hk_playback_seek(witness, frame);
            cr_assert_eq(fingerprint(hk_playback_session(again)), fingerprint(hk_playback_session(witness)),
                         "frame %ld", frame);
        }
        cr_assert_eq(g_array_index(hk_playback_contacts(again), HkContact, 0).frame,
                     g_array_index(hk_playback_contacts(witness), HkContact, 0).frame);
    }
}

Test(playback, a_swapped_rom_shows_in_the_present_frame_and_ends_the_recording)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkPlayback) playback = open_playback("game.nes");
    const HkSession *session = hk_playback_session(playback);
    play_until(playback, 10, 0);
    play_until(playback, 32, HK_PAD_RIGHT);
    cr_assert_eq(test_peek(session, "hit_count"), 0);

    build_nes_game(FAULT_PLUS_8, 1);
    g_autoptr(HkGame) faulty = load_game("game.nes");
    cr_assert_not(hk_playback_swap(playback, faulty, swap_rom, NULL));
    cr_assert_eq(session->frame, 32);
    cr_assert_eq(hk_playback_first(playback), 1);

    cr_assert(hk_playback_swap(playback, faulty, swap_rom, faulty));
    cr_assert_eq(session->frame, 32);
    cr_assert_eq(test_peek(session, "hero_x"), 122);
    cr_assert_eq(test_peek(session, "hit_count"), 1);
    cr_assert_null(hk_playback_to_script(playback, NULL));
}
