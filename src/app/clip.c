/* Draws a recording as a film, without its idle time. */
#include "app/clip.h"

#include "base/maths.h"
#include "base/memory.h"
#include "film/film.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"

enum {
    MAX_FRAMES =
        3600, /* a clip of more than three minutes gets fewer a second, and plays at the same speed */
    LINGER_TICKS = 3 * TICKS_PER_SECOND / 2, /* after the last thing that happened */
    BLOOM_TICKS = 3 * TICKS_PER_SECOND,      /* in which a won island turns green */
};

/* Plays up to that tick, and returns the commands that ran. `played` counts all that have. */
static Recording play_until(const Recording *whole, int64_t tick, Game *game, size_t *played)
{
    Recording part = {.ticks = tick};
    while (*played + part.count < whole->count && whole->commands[*played + part.count].tick <= tick)
        part.count++;
    if (part.count > 0)
        part.commands = whole->commands + *played;
    recording_play(&part, game);
    *played += part.count;
    return part;
}

/* A pointer that wanders while the player thinks does not count. */
static bool has_deed(const Recording *part)
{
    for (size_t i = 0; i < part->count; i++) {
        const Action *action = part->commands[i].command.action;
        if (action != &camera_actions[CAMERA_POINT] && action != &camera_actions[CAMERA_POINT_AWAY])
            return true;
    }
    return false;
}

static bool is_unfolding(const Game *game)
{
    const Play *play = &headwaters_of(game)->play;
    if (game->held_count > 0 || camera_is_moving(game_camera(game)))
        return true;
    return game->mode == MODE_HEADWATERS &&
           (play->won ? play->won_ticks < BLOOM_TICKS : !play->settled || play->raining);
}

/* Gives frames `first` up to `end` the one framing that holds them all. */
static void share_framing(ClipFrame *first, const ClipFrame *end)
{
    Framing widest = first->framing;
    for (const ClipFrame *frame = first; frame < end; frame++) {
        widest.floor = min_float(widest.floor, frame->framing.floor);
        widest.crest = max_float(widest.crest, frame->framing.crest);
    }
    for (ClipFrame *frame = first; frame < end; frame++)
        frame->framing = widest;
}

static void steady_each_shot(Clip *clip)
{
    ClipFrame *start = clip->frames, *end = clip->frames + clip->frame_count;
    for (ClipFrame *frame = start; frame < end; frame++) {
        if (frame->span != start->span || frame->relief != start->relief) {
            share_framing(start, frame);
            start = frame;
        }
    }
    share_framing(start, end);
}

/* Keeps the last frame, and as many before it as there is room for. */
static void thin_out(Clip *clip)
{
    const int stride = (clip->frame_count + MAX_FRAMES - 1) / MAX_FRAMES;
    int kept = 0;
    for (int frame = (clip->frame_count - 1) % stride; frame < clip->frame_count; frame += stride)
        clip->frames[kept++] = clip->frames[frame];
    clip->frame_count = kept;
    clip->frame_ticks = FILM_FRAME_TICKS * stride;
}

void clip_rehearse(Clip *clip, const Recording *recording, Game *game)
{
    *clip = (Clip){.recording = recording};
    size_t played = 0, capacity = 0;
    int64_t last_event = 0;
    for (int64_t tick = 0;; tick = SDL_min(tick + FILM_FRAME_TICKS, recording->ticks)) {
        const Recording part = play_until(recording, tick, game, &played);
        if (has_deed(&part) || is_unfolding(game))
            last_event = tick;
        if (tick - last_event <= LINGER_TICKS || tick == recording->ticks) {
            clip->frames = reserve(clip->frames, &capacity, (size_t)clip->frame_count + 1, sizeof(ClipFrame));
            clip->frames[clip->frame_count++] = (ClipFrame){
                tick, game->view.framing, camera_span(&game->view.camera), view_relief(&game->view)};
        }
        if (tick == recording->ticks)
            break;
    }
    thin_out(clip);
    steady_each_shot(clip);
}

void clip_free(Clip *clip)
{
    free(clip->frames);
    *clip = (Clip){0};
}

/* The game keeps its own framing, so that it plays as it was recorded. Clouds and waves do not jump at a cut,
 * since their clock leaves out the `skipped_ticks` too. */
static bool draw_frame(Offscreen *offscreen, Framing framing, int64_t skipped_ticks, Size size, Error *error)
{
    View *view = &offscreen->session->game.view;
    const Framing own = view->framing;
    view->framing = framing;
    Frame frame = offscreen_frame(offscreen, size);
    frame.interactive = true;
    if (frame.life.pace > 0)
        frame.life.seconds = fmax(frame.life.seconds - (double)skipped_ticks / TICKS_PER_SECOND, 0);
    const bool drawn = renderer_draw(offscreen->renderer, &frame, &offscreen->target, error);
    view->framing = own;
    return drawn;
}

static bool add_frames(const Clip *clip, Offscreen *offscreen, Film *film, Rgba *pixels, Progress *progress,
                       Error *error)
{
    size_t played = 0;
    Framing framing = clip->frames[0].framing;
    for (int i = 0; i < clip->frame_count; i++) {
        const ClipFrame *frame = &clip->frames[i];
        play_until(clip->recording, frame->tick, &offscreen->session->game, &played);
        /* One shot glides into the next. */
        for (int tick = 0; tick < clip->frame_ticks; tick++)
            framing = framing_ease(framing, frame->framing, 0);
        if (!progress_report(progress, i, clip->frame_count, error) ||
            !draw_frame(offscreen, framing, frame->tick - (int64_t)i * clip->frame_ticks, film->shape.size,
                        error))
            return false;
        target_read(&offscreen->target, pixels);
        if (!film_add(film, pixels, error))
            return false;
    }
    return true;
}

bool clip_write(const Clip *clip, Offscreen *offscreen, Size size, const char *path, Progress *progress,
                Error *error)
{
    Film film;
    Rgba *pixels = NULL;
    if (film_open(&film, film_format_of(path), (FilmShape){size, clip->frame_ticks, false}, error) &&
        target_ensure(&offscreen->target, size.width, size.height, GL_RGBA8, error))
        pixels = try_allocate(film_pixel_count(&film), sizeof *pixels, error);
    const bool ok = pixels && add_frames(clip, offscreen, &film, pixels, progress, error) &&
                    film_write(&film, path, FILE_REPLACE, error);
    free(pixels);
    film_free(&film);
    return ok;
}
