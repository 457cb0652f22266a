#include "app/shader_warmup.h"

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

static void run_through(ShaderWarmup *warmup, Renderer *renderer, Session *session)
{
    Game *game = &session->game;
    for (int scene = 0; scene < 4 && !warmup->cancelled; scene++) {
        /* Gray and plain, by night and in the classic look. */
        camera_set_look(&game->camera, scene < 2 ? LOOK_DIORAMA : LOOK_CLASSIC);
        effect_stack_toggle_key(&game->effects, 'g');
        game_settle(game);
        draw(renderer, session);
    }
    while (!warmup->cancelled && effect_runner_warm_up(&renderer->effects, &session->library, &game->effects))
        continue;
}

static int rehearse(void *data)
{
    ShaderWarmup *warmup = data;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    char *arguments[] = {"isoterra", "--grid=4", "--map-size=8x8", "--hour=0"};
    Options options;
    Error ignored;
    Session *session = options_parse(&options, COUNT_OF(arguments), arguments, &ignored) &&
                               SDL_GL_MakeCurrent(warmup->context.window, warmup->context.gl) == 0
                           ? session_create(&options, &ignored)
                           : NULL;
    LoadedMap *map = session ? loaded_map_open("noise:0", &options, &ignored) : NULL;
    if (map) {
        Renderer *renderer = allocate(1, sizeof *renderer);
        session_start(session, map);
        run_through(warmup, renderer, session);
        renderer_free(renderer);
        free(renderer);
    }
    session_destroy(session);
    options_free(&options);
    SDL_GL_MakeCurrent(warmup->context.window, NULL);
    warmup->finished = true;
    return 0;
}

void shader_warmup_start(ShaderWarmup *warmup, const Context *main)
{
    if (context_open_spare(&warmup->context, main, SIZE.width, SIZE.height))
        warmup->thread = SDL_CreateThread(rehearse, "warmup", warmup);
    if (!warmup->thread)
        warmup->finished = true;
}

void shader_warmup_stop(ShaderWarmup *warmup)
{
    warmup->cancelled = true;
    SDL_WaitThread(warmup->thread, NULL);
    warmup->thread = NULL;
    context_close_spare(&warmup->context);
}
