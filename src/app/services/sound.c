/* Plays the game's cues. */
#include "audio/sound.h"
#include "app/app.h"

/* An open device keeps a thread awake, so it is closed after this much silence. */
enum { QUIET_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    AudioDevice device;
    int64_t last_played; /* a tick */
} Sound;

static void close_device(App *app)
{
    Sound *sound = app->service_states[SERVICE_SOUND];
    audio_device_close(&sound->device);
}

static void on_event(App *app, const Event *event)
{
    Sound *sound = app->service_states[SERVICE_SOUND];
    if (event->kind != EVENT_CUE || app_game(app)->muted)
        return;
    sound_play(&sound->device, event->cue);
    sound->last_played = app_game(app)->view.ticks;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    const Sound *sound = app->service_states[SERVICE_SOUND];
    if (app_game(app)->view.ticks - sound->last_played > QUIET_TICKS)
        close_device(app);
}

const Service sound_service = {
    .state_size = sizeof(Sound), .close = close_device, .on_event = on_event, .update = update};
