#include "editor/gtk/play/devices.h"

#include "editor/debugger/session/sound_buffer.h"

#include <SDL.h>
#include <glib.h>

enum { DEVICE_SAMPLES = 512, STICK_THRESHOLD = 16384, PAD_COUNT = 2 };

struct HkSpeaker {
    bool started;
    SDL_AudioDeviceID device; /* 0 if there is none */
    HkSoundBuffer buffer;
};

struct HkGamePads {
    bool started;
    SDL_GameController *controllers[PAD_COUNT];
};

static bool start(Uint32 subsystem)
{
    /* SDL would otherwise swallow SIGINT and SIGTERM, and ignore pads because it has no window with the focus. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "hitkit");
    return SDL_InitSubSystem(subsystem) == 0;
}

static void stop(Uint32 subsystem, bool started)
{
    if (started)
        SDL_QuitSubSystem(subsystem);
    if (!SDL_WasInit(0))
        SDL_Quit();
}

static void feed_device(void *user, Uint8 *stream, int size)
{
    hk_sound_buffer_read(user, (int16_t *)stream, (size_t)size / sizeof(int16_t));
}

HkSpeaker *hk_speaker_new(void)
{
    HkSpeaker *speaker = g_new0(HkSpeaker, 1);
    SDL_AudioSpec wanted = {
        .freq = HK_SAMPLE_RATE,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = DEVICE_SAMPLES,
        .callback = feed_device,
        .userdata = &speaker->buffer,
    };
    speaker->started = start(SDL_INIT_AUDIO);
    /* Opening with no device fails too, but ALSA then fills the terminal. */
    if (speaker->started && SDL_GetNumAudioDevices(false) != 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, false);
    return speaker;
}

void hk_speaker_free(HkSpeaker *speaker)
{
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    stop(SDL_INIT_AUDIO, speaker->started);
    g_free(speaker);
}

void hk_speaker_play(HkSpeaker *speaker, const int16_t *samples, size_t count)
{
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    hk_sound_buffer_write(&speaker->buffer, samples, count);
    SDL_UnlockAudioDevice(speaker->device);
}

HkGamePads *hk_game_pads_new(void)
{
    HkGamePads *pads = g_new0(HkGamePads, 1);
    pads->started = start(SDL_INIT_GAMECONTROLLER);
    if (pads->started) {
        /* Nothing empties SDL's queue of events. */
        SDL_JoystickEventState(SDL_IGNORE);
        SDL_GameControllerEventState(SDL_IGNORE);
    }
    return pads;
}

void hk_game_pads_free(HkGamePads *pads)
{
    for (int i = 0; i < PAD_COUNT; i++)
        g_clear_pointer(&pads->controllers[i], SDL_GameControllerClose);
    stop(SDL_INIT_GAMECONTROLLER, pads->started);
    g_free(pads);
}

static bool is_open(const HkGamePads *pads, int device)
{
    for (int i = 0; i < PAD_COUNT; i++)
        if (pads->controllers[i] && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads->controllers[i])) ==
                                        SDL_JoystickGetDeviceInstanceID(device))
            return true;
    return false;
}

static SDL_GameController *open_another(const HkGamePads *pads)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_IsGameController(device) && !is_open(pads, device))
            return SDL_GameControllerOpen(device);
    return NULL;
}

static uint8_t read_controller(SDL_GameController *controller)
{
    static const struct {
        SDL_GameControllerButton button;
        HkPadButton pad;
    } buttons[] = {
        {SDL_CONTROLLER_BUTTON_A, HK_PAD_A},
        {SDL_CONTROLLER_BUTTON_B, HK_PAD_B},
        {SDL_CONTROLLER_BUTTON_X, HK_PAD_B},
        {SDL_CONTROLLER_BUTTON_BACK, HK_PAD_SELECT},
        {SDL_CONTROLLER_BUTTON_START, HK_PAD_START},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, HK_PAD_UP},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, HK_PAD_DOWN},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, HK_PAD_LEFT},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, HK_PAD_RIGHT},
    };
    unsigned held = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
        if (SDL_GameControllerGetButton(controller, buttons[i].button))
            held |= buttons[i].pad;
    int x = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX);
    int y = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY);
    if (abs(x) > STICK_THRESHOLD)
        held |= x < 0 ? HK_PAD_LEFT : HK_PAD_RIGHT;
    if (abs(y) > STICK_THRESHOLD)
        held |= y < 0 ? HK_PAD_UP : HK_PAD_DOWN;
    return (uint8_t)held;
}

HkInput hk_game_pads_read(HkGamePads *pads)
{
    HkInput input = {0};
    if (!pads->started)
        return input;
    SDL_GameControllerUpdate();
    for (int i = 0; i < PAD_COUNT; i++) {
        if (pads->controllers[i] && !SDL_GameControllerGetAttached(pads->controllers[i]))
            g_clear_pointer(&pads->controllers[i], SDL_GameControllerClose);
        if (!pads->controllers[i])
            pads->controllers[i] = open_another(pads);
        if (pads->controllers[i])
            input.pads[i] = read_controller(pads->controllers[i]);
    }
    return input;
}
