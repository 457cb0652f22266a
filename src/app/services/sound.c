/* Plays the game's cues, and the sounds of the land in view. */
#include "app/app.h"
#include "audio/mixer.h"
#include "base/maths.h"
#include "headwaters/draw/board_view.h"
#include "platform/audio_device.h"

#include <string.h>

/* An open device keeps a thread awake, so it is closed after this much silence. */
enum { QUIET_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    AudioDevice device;
    Mixer mixer;
    bool has_had_input; /* browsers allow no sound before the first input, and the desktop does likewise */
    int quiet_ticks;
} Sound;

static Sound *sound_of(const App *app)
{
    return app->service_states[SERVICE_SOUND];
}

static void fill(void *mixer, uint8_t *samples, int bytes)
{
    mixer_fill(mixer, (float *)(void *)samples, bytes / (int)sizeof(float));
}

static bool open_device(App *app)
{
    Sound *sound = sound_of(app);
    sound->quiet_ticks = 0;
    return !app_game(app)->muted && audio_device_open(&sound->device, SOUND_RATE, fill, &sound->mixer);
}

static void close_device(App *app)
{
    Sound *sound = sound_of(app);
    audio_device_close(&sound->device);
    sound->mixer = (Mixer){0};
}

static void on_input(App *app, const SDL_Event *input)
{
    sound_of(app)->has_had_input |=
        input->type == SDL_KEYUP || input->type == SDL_MOUSEBUTTONUP || input->type == SDL_CONTROLLERBUTTONUP;
}

static void on_event(App *app, const Event *event)
{
    Sound *sound = sound_of(app);
    if (event->kind != EVENT_CUE || !open_device(app))
        return;
    audio_device_lock(&sound->device, true);
    sound->mixer.volume = app_game(app)->volume;
    mixer_play(&sound->mixer, event->cue);
    audio_device_lock(&sound->device, false);
}

static void update(App *app, int ticks)
{
    Sound *sound = sound_of(app);
    const Game *game = app_game(app);
    if (ticks == 0)
        return;
    const bool audible =
        sound->has_had_input && !game->life.resting && game_camera(game)->look == LOOK_DIORAMA;
    sound->quiet_ticks = min_int(sound->quiet_ticks + ticks, QUIET_TICKS);
    if (audible)
        open_device(app);
    if (!sound->device.id)
        return;
    if (game->muted || sound->quiet_ticks == QUIET_TICKS) {
        close_device(app);
        return;
    }

    float levels[AMBIENT_COUNT] = {[AMBIENT_DIGGING] = game->history->open};
    if (audible)
        game->stage.type->listen(&app->renderer, game->stage.view, levels);
    audio_device_lock(&sound->device, true);
    memcpy(sound->mixer.ambience.wanted, levels, sizeof levels);
    sound->mixer.volume = game->volume;
    audio_device_lock(&sound->device, false);
}

const Service sound_service = {.state_size = sizeof(Sound),
                               .close = close_device,
                               .on_input = on_input,
                               .on_event = on_event,
                               .update = update};
