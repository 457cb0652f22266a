/* Starts SDL's video and creates the OpenGL context. */
#include "platform/window.h"

#include "platform/host.h"

#include <string.h>

#define NO_OPENGL "OpenGL 3.3 is needed and not available"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>

static const int MINOR_VERSION = 0, PROFILE = SDL_GL_CONTEXT_PROFILE_ES, CONTEXT_FLAGS = 0;

static bool load_functions(Error *error)
{
    (void)error;
    return true;
}

static bool explain_no_context(SDL_Window *window, Error *error)
{
    (void)window;
    return fail(error, NO_OPENGL ": %s", SDL_GetError());
}

static bool enable_extension(const char *name)
{
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

/* Enables the extensions on every call, since a restored context has forgotten them. */
FloatSupport context_float_support(void)
{
    if (enable_extension("EXT_color_buffer_float"))
        return enable_extension("OES_texture_float_linear") ? FLOATS_FILTERED : FLOATS_UNFILTERED;
    return enable_extension("EXT_color_buffer_half_float") ? FLOATS_HALF : FLOATS_NONE;
}
#else
static const int MINOR_VERSION = 3, PROFILE = SDL_GL_CONTEXT_PROFILE_CORE,
                 CONTEXT_FLAGS = SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG;

#ifdef _WIN32
#define DRIVER_ADVICE                                                                                        \
    "Install the graphics card's driver or, with no card, put Mesa's opengl32.dll beside isoterra.exe"
#else
#define DRIVER_ADVICE                                                                                        \
    "Install a newer graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa's own"
#endif

static bool fail_with_old_driver(Error *error)
{
    const char *version = (const char *)glGetString(GL_VERSION),
               *name = (const char *)glGetString(GL_RENDERER);
    return fail(error, "OpenGL 3.3 is needed, and this computer's driver, %s, has only %.3s. " DRIVER_ADVICE,
                name ? name : "which gives no name", version ? version : "1.1");
}

static bool load_functions(Error *error)
{
    glewExperimental = GL_TRUE;
    /* Under EGL, GLEW loads every function and then complains that there is no GLX. */
    const GLenum status = glewInit();
    if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY)
        return fail(error, "cannot load OpenGL: %s", (const char *)glewGetErrorString(status));
    return GLEW_VERSION_3_3 || fail_with_old_driver(error);
}

/* Every driver can create a legacy context, which lets the message name the driver and its version. */
static bool explain_no_context(SDL_Window *window, Error *error)
{
    error_set(error, NO_OPENGL ": %s", SDL_GetError());
    SDL_GL_ResetAttributes();
    SDL_GLContext oldest = window ? SDL_GL_CreateContext(window) : NULL;
    if (oldest) {
        fail_with_old_driver(error);
        SDL_GL_DeleteContext(oldest);
    }
    return false;
}

FloatSupport context_float_support(void)
{
    return FLOATS_FILTERED;
}
#endif

static bool create(Context *context, int width, int height, Uint32 flags, Error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, MINOR_VERSION);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, PROFILE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, CONTEXT_FLAGS);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    context->window = SDL_CreateWindow("isoterra", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                       height, SDL_WINDOW_OPENGL | flags);
    context->gl = context->window ? SDL_GL_CreateContext(context->window) : NULL;
    if (context->gl ? load_functions(error) : explain_no_context(context->window, error))
        return true;
    context_close(context);
    return false;
}

/* sdl2-compat assumes that a program linked with GLEW needs X11, and tries nothing else. */
static bool start_wayland(void)
{
    return SDL_getenv("WAYLAND_DISPLAY") &&
           SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "wayland", SDL_HINT_OVERRIDE) &&
           SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

/* False without a display. SDL would fall back on a dummy driver, and the window would run unseen. */
static bool start_visible_video(void)
{
#if defined(__linux__)
    /* Probing for a display that is not there makes the Wayland library print an error of its own. */
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("SDL_VIDEODRIVER"))
        return false;
    SDL_setenv("XDG_RUNTIME_DIR", "/nonexistent", 0);
#endif
    /* SDL's defaults suit a fullscreen action game. This window may be left open all day. */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 && !start_wayland())
        return false;
    keyboard_start();
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

static bool start_hidden_video(void)
{
    /* With no event loop to read SDL_QUIT, Ctrl+C must keep its usual meaning. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#if defined(__linux__)
    return SDL_VideoInit("offscreen") == 0;
#else
    return SDL_VideoInit(NULL) == 0; /* no EGL here, but always a display */
#endif
}

bool context_start_video(bool visible, Error *error)
{
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0"); /* a page yields only in host_wait */
    if (SDL_GetCurrentVideoDriver() || (visible ? start_visible_video() : start_hidden_video()))
        return true;
    if (visible)
        error_set(error, "no display to open a window on; `isoterra render MAP -o OUT.png` needs none");
    else
        error_set(error, NO_OPENGL ": %s", SDL_GetError());
    context_close(&(Context){0});
    return false;
}

bool context_open_window(Context *context, int width, int height, Error *error)
{
    *context = (Context){0};
    return context_start_video(true, error) &&
           create(context, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, error);
}

bool context_open_hidden(Context *context, Error *error)
{
    *context = (Context){0};
    return context_start_video(false, error) && create(context, 1, 1, SDL_WINDOW_HIDDEN, error);
}

bool context_size_hidden(Context *context, int width, int height)
{
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0)
        return false;
    /* This driver cannot resize a window. */
    SDL_Window *sized =
        SDL_CreateWindow("isoterra", 0, 0, width, height, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    if (!sized)
        return false;
    const bool ok = SDL_GL_MakeCurrent(sized, context->gl) == 0;
    SDL_DestroyWindow(ok ? context->window : sized);
    context->window = ok ? sized : context->window;
    return ok;
}

void context_close(Context *context)
{
    if (context->gl)
        SDL_GL_DeleteContext(context->gl);
    if (context->window)
        SDL_DestroyWindow(context->window);
    *context = (Context){0};
    SDL_VideoQuit();
    SDL_Quit();
}
