/* Draws a recording as an animated WebP. */
#include "app/offscreen.h"

#include "base/maths.h"
#include "base/memory.h"
#include "export/animation.h"

/* Twenty frames a second. A recording of more than three minutes gets fewer, and plays at the same speed. */
enum { TICKS_A_FRAME = 3, MAX_FRAMES = 3600 };

static int64_t tick_of_frame(const Clip *clip, int frame)
{
    const int64_t tick = frame * clip->ticks_a_frame;
    return tick < clip->recording->ticks ? tick : clip->recording->ticks;
}

static int milliseconds(int64_t ticks)
{
    return (int)(ticks * 1000 / TICKS_PER_SECOND);
}

/* `played` counts the commands that have run. */
static void play_to_frame(const Clip *clip, int frame, Game *game, size_t *played)
{
    const Recording *whole = clip->recording;
    Recording part = {.ticks = tick_of_frame(clip, frame)};
    while (*played + part.count < whole->count && whole->commands[*played + part.count].tick <= part.ticks)
        part.count++;
    if (part.count > 0)
        part.commands = whole->commands + *played;
    recording_play(&part, game);
    *played += part.count;
}

/* Gives frames `first` up to `end` the one framing that holds them all. */
static void share_framing(Framing *framings, int first, int end)
{
    Framing widest = framings[first];
    for (int frame = first; frame < end; frame++) {
        widest.floor = min_float(widest.floor, framings[frame].floor);
        widest.crest = max_float(widest.crest, framings[frame].crest);
    }
    for (int frame = first; frame < end; frame++)
        framings[frame] = widest;
}

void clip_rehearse(Clip *clip, const Recording *recording, Game *game)
{
    *clip = (Clip){.recording = recording};
    clip->ticks_a_frame = max_int(TICKS_A_FRAME, (int)((recording->ticks + MAX_FRAMES - 1) / MAX_FRAMES));
    clip->frame_count = 1 + (int)((recording->ticks + clip->ticks_a_frame - 1) / clip->ticks_a_frame);
    clip->framings = allocate((size_t)clip->frame_count, sizeof *clip->framings);

    /* A shot is a run of frames at one scale. */
    size_t played = 0;
    int shot_start = 0;
    float shot_span = 0, shot_relief = 0;
    for (int frame = 0; frame < clip->frame_count; frame++) {
        play_to_frame(clip, frame, game, &played);
        clip->framings[frame] = game->view.framing;
        const float span = camera_span(&game->view.camera), relief = view_relief(&game->view);
        if (span != shot_span || relief != shot_relief) {
            share_framing(clip->framings, shot_start, frame);
            shot_start = frame;
            shot_span = span;
            shot_relief = relief;
        }
    }
    share_framing(clip->framings, shot_start, clip->frame_count);
}

void clip_free(Clip *clip)
{
    free(clip->framings);
    *clip = (Clip){0};
}

/* The game keeps its own framing, so that it plays as it was recorded. */
static bool draw_frame(Offscreen *offscreen, Framing framing, Size size, Rgba *pixels, Error *error)
{
    View *view = &offscreen->session->game.view;
    const Framing own = view->framing;
    view->framing = framing;
    Frame frame = offscreen_frame(offscreen, size);
    frame.interactive = true;
    const bool drawn = renderer_draw(offscreen->renderer, &frame, &offscreen->target, error);
    view->framing = own;
    if (drawn)
        target_read(&offscreen->target, pixels);
    return drawn;
}

static bool add_frames(const Clip *clip, Offscreen *offscreen, Animation *animation, Rgba *pixels,
                       Progress *progress, Error *error)
{
    size_t played = 0;
    Framing framing = clip->framings[0];
    for (int frame = 0; frame < clip->frame_count; frame++) {
        play_to_frame(clip, frame, &offscreen->session->game, &played);
        /* One shot glides into the next. */
        for (int64_t tick = 0; tick < clip->ticks_a_frame; tick++)
            framing = framing_ease(framing, clip->framings[frame], 0);
        if (!progress_report(progress, frame, clip->frame_count, error) ||
            !draw_frame(offscreen, framing, animation->size, pixels, error) ||
            !animation_add(animation, pixels, milliseconds(tick_of_frame(clip, frame)), error))
            return false;
    }
    return true;
}

bool clip_write(const Clip *clip, Offscreen *offscreen, Size size, const char *path, Progress *progress,
                Error *error)
{
    Animation animation;
    Rgba *pixels = NULL;
    if (animation_init(&animation, size, error) &&
        target_ensure(&offscreen->target, size.width, size.height, GL_RGBA8, error))
        pixels = try_allocate((size_t)size.width * (size_t)size.height, sizeof *pixels, error);
    const bool ok =
        pixels && add_frames(clip, offscreen, &animation, pixels, progress, error) &&
        animation_write(&animation, milliseconds(clip->recording->ticks + TICKS_A_FRAME), path, error);
    free(pixels);
    animation_free(&animation);
    return ok;
}
