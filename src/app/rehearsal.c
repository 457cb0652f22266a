#include "app/rehearsal.h"

#include "app/session.h"
#include "base/memory.h"
#include "render/renderer.h"

/* Not powers of two, for which a software driver would compile other code than the window needs. */
static const Size SIZE = {150, 90};

/* Any failure here will be reported when the real frame meets it. */
static void draw(Renderer *renderer, const Session *session)
{
    Error ignored;
    const Frame frame = {&session->game, &session->library, SIZE, 0, NULL};
    renderer_draw(renderer, &frame, &(Target){.width = SIZE.width, .height = SIZE.height}, &ignored);
    glFinish();
}

static void run_through(Rehearsal *rehearsal, Renderer *renderer, Session *session)
{
    Game *game = &session->game;
    for (int scene = 0; scene < 4 && !rehearsal->cancelled; scene++) {
        /* Gray and plain, by night and in the classic look. */
        camera_set_look(&game->camera, scene < 2 ? LOOK_DIORAMA : LOOK_CLASSIC);
        effect_stack_toggle_key(&game->effects, 'g');
        game_settle(game);
        draw(renderer, session);
    }
    while (!rehearsal->cancelled &&
           effect_runner_warm_up(&renderer->effects, &session->library, &game->effects))
        continue;
}

static int rehearse(void *data)
{
    Rehearsal *rehearsal = data;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    char *arguments[] = {"isoterra", "--grid=4", "--map-size=8x8", "--hour=0"};
    Options options;
    Error ignored;
    Session *session = options_parse(&options, COUNT_OF(arguments), arguments, &ignored) &&
                               SDL_GL_MakeCurrent(rehearsal->context.window, rehearsal->context.gl) == 0
                           ? session_create(&options, &ignored)
                           : NULL;
    LoadedMap *map = session ? loaded_map_open("noise:0", &options, &ignored) : NULL;
    if (map) {
        Renderer *renderer = allocate(1, sizeof *renderer);
        session_start(session, map);
        run_through(rehearsal, renderer, session);
        renderer_free(renderer);
        free(renderer);
    }
    session_destroy(session);
    options_free(&options);
    SDL_GL_MakeCurrent(rehearsal->context.window, NULL);
    rehearsal->finished = true;
    return 0;
}

void rehearsal_start(Rehearsal *rehearsal, const Context *main)
{
    if (context_open_spare(&rehearsal->context, main, SIZE.width, SIZE.height))
        rehearsal->thread = SDL_CreateThread(rehearse, "rehearsal", rehearsal);
    if (!rehearsal->thread)
        rehearsal->finished = true;
}

void rehearsal_stop(Rehearsal *rehearsal)
{
    rehearsal->cancelled = true;
    SDL_WaitThread(rehearsal->thread, NULL);
    rehearsal->thread = NULL;
    context_close_spare(&rehearsal->context);
}
