#include "desktop.h"

#include <SDL.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000, PAUSE_MS = 30, REST_MS = 600 };
enum { GAME_RUNNING = -1 };

/* What the current test has started, kept here because a failure jumps out of it. 0 or NULL for none. */
static struct {
    pid_t server, game;
    Display *display;
    bool passed;
} running;

static void pause_until(Uint64 start, const char *what)
{
    expect(SDL_GetTicks64() - start < PATIENCE_MS, "gave up waiting for %s", what);
    SDL_Delay(PAUSE_MS);
}

static pid_t spawn(const char *command)
{
    const pid_t child = fork();
    expect(child >= 0, "cannot start %s", command);
    if (child != 0)
        return child;
    signal(SIGHUP, SIG_DFL); /* the tests may be running under nohup */
    _exit(execl("/bin/sh", "sh", "-c", command, (char *)NULL));
}

/* Xlib's own handler would exit, with no report and no cleaning up, once the game's window is gone. */
static int note_x_error(Display *display, XErrorEvent *event)
{
    char text[128];
    XGetErrorText(display, event->error_code, text, sizeof text);
    fprintf(stderr, "X error: %s\n", text);
    return 0;
}

/* The server has a time limit, in case the test program itself is killed. */
static void start_server(Desktop *desktop)
{
    int ends[2];
    char command[160], name[16] = ":";
    assert_int_equal(pipe(ends), 0);
    snprintf(command, sizeof command,
             "exec timeout 300 Xvfb -displayfd %d -screen 0 1024x768x24 -terminate >/dev/null 2>&1", ends[1]);
    running.server = spawn(command);
    close(ends[1]);
    FILE *stream = fdopen(ends[0], "r");
    expect(stream && fgets(name + 1, sizeof name - 1, stream), "Xvfb did not start");
    fclose(stream);
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
    XSetErrorHandler(note_x_error);
    desktop->display = running.display = XOpenDisplay(name);
    expect(desktop->display, "cannot open %s", name);
}

static bool is_drawn(const Picture *picture)
{
    return picture_gray_share(picture) < 0.9;
}

/* The game's exit status once it has ended (128 + the signal, if one ended it), or GAME_RUNNING. */
static int poll_game(void)
{
    int status;
    if (waitpid(running.game, &status, WNOHANG) != running.game)
        return GAME_RUNNING;
    running.game = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static Window find_window(void)
{
    for (const Uint64 start = SDL_GetTicks64();; pause_until(start, "a window")) {
        const Outcome found = run("timeout 30 xdotool search --onlyvisible --name ' - isoterra'");
        if (found.status == 0)
            return strtoul(found.out, NULL, 10);
        /* SDL makes and destroys windows as it starts, and xdotool dies if one goes while it looks. */
        expect(!*found.err || strstr(found.err, "BadWindow"), "xdotool search: %s", found.err);
        const int status = poll_game();
        expect(status == GAME_RUNNING, "the game ended with status %d before it had a window", status);
    }
}

Desktop desktop_start(const char *arguments)
{
    Desktop desktop;
    start_server(&desktop);
    char command[512];
    snprintf(command, sizeof command,
             "exec env -u WAYLAND_DISPLAY SDL_VIDEODRIVER=x11 isoterra %s >game.log 2>&1", arguments);
    running.game = spawn(command);

    desktop.window = find_window();
    char number[32];
    snprintf(number, sizeof number, "%lu", desktop.window);
    setenv("WINDOW", number, 1);
    desktop_do("mousemove 0 0 windowfocus --sync $WINDOW");
    Picture first = desktop_wait_for(&desktop, is_drawn, "the first frame");
    picture_free(&first);
    return desktop;
}

static void end_process(pid_t *process, int signal)
{
    if (*process == 0)
        return;
    kill(*process, signal);
    waitpid(*process, NULL, 0);
    *process = 0;
}

static void end_all(void)
{
    end_process(&running.game, SIGKILL);
    if (running.display)
        XCloseDisplay(running.display);
    running.display = NULL;
    end_process(&running.server, SIGTERM); /* `timeout` passes it on */
}

int desktop_stop(Desktop *desktop, int signal)
{
    expect(running.game, "the game has been stopped already");
    kill(running.game, signal);
    int status;
    for (const Uint64 start = SDL_GetTicks64(); (status = poll_game()) == GAME_RUNNING;)
        pause_until(start, "the game to exit");
    end_all();
    *desktop = (Desktop){0};
    return status;
}

static void report_game(void)
{
    const int status = running.game ? poll_game() : GAME_RUNNING;
    if (status != GAME_RUNNING)
        fprintf(stderr, "The game had ended, with status %d.\n", status);
    const Outcome log = run("cat game.log");
    fprintf(stderr, "The game's log:\n%s\n", *log.out ? log.out : "(empty)");
}

/* Xlib exits after this. The display is of no more use, not even to close. */
static int on_lost_server(Display *display)
{
    (void)display;
    fprintf(stderr, "The X server has gone.\n");
    running.display = NULL;
    report_game();
    end_all();
    return 0;
}

void desktop_run_test(void **state)
{
    const DesktopTest *test = *state;
    running.passed = false;
    remove("game.log");
    XSetIOErrorHandler(on_lost_server);
    test->body(state);
    running.passed = true;
}

int desktop_clean_up(void **state)
{
    (void)state;
    if (!running.passed)
        report_game();
    end_all();
    return 0;
}

void desktop_do(const char *arguments)
{
    const Outcome outcome = run("xdotool %s", arguments);
    expect(outcome.status == 0, "xdotool %s: %s", arguments, outcome.err);
}

Picture desktop_picture(const Desktop *desktop)
{
    XWindowAttributes size;
    expect(XGetWindowAttributes(desktop->display, desktop->window, &size), "the window is gone");
    XImage *image = XGetImage(desktop->display, desktop->window, 0, 0, (unsigned)size.width,
                              (unsigned)size.height, AllPlanes, ZPixmap);
    expect(image, "cannot read the window");
    const Picture picture = {size.width, size.height,
                             allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba))};
    for (int i = 0; i < size.width * size.height; i++) {
        const unsigned long pixel = XGetPixel(image, i % size.width, i / size.width);
        picture.pixels[i] = (Rgba){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, 255};
    }
    XDestroyImage(image);
    return picture;
}

Picture desktop_wait_for(const Desktop *desktop, bool (*wanted)(const Picture *), const char *what)
{
    for (const Uint64 start = SDL_GetTicks64();; pause_until(start, what)) {
        Picture picture = desktop_picture(desktop);
        if (wanted(&picture))
            return picture;
        picture_free(&picture);
    }
}

static bool shows(const Desktop *desktop, const Picture *wanted)
{
    Picture picture = desktop_picture(desktop);
    const bool same = picture.width == wanted->width && picture_difference(&picture, wanted, 0).largest <= 1;
    picture_free(&picture);
    return same;
}

void desktop_wait_to_match(const Desktop *desktop, const Picture *wanted)
{
    for (const Uint64 start = SDL_GetTicks64(); !shows(desktop, wanted);)
        pause_until(start, "the expected picture");
}

Picture desktop_wait_for_rest(const Desktop *desktop)
{
    for (const Uint64 start = SDL_GetTicks64();; pause_until(start, "the picture to rest")) {
        Picture picture = desktop_picture(desktop);
        SDL_Delay(REST_MS);
        if (shows(desktop, &picture))
            return picture;
        picture_free(&picture);
    }
}

void desktop_wait_for_title(const Desktop *desktop, const char *part)
{
    for (const Uint64 start = SDL_GetTicks64();; pause_until(start, part)) {
        const Outcome title = run("xdotool getwindowname %lu", desktop->window);
        if (strstr(title.out, part))
            return;
    }
}

static long atom(const Desktop *desktop, const char *name)
{
    return (long)XInternAtom(desktop->display, name, False);
}

static void send_message(const Desktop *desktop, const char *type, const long data[5])
{
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = desktop->window,
                                .message_type = (Atom)atom(desktop, type),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(desktop->display, desktop->window, False, NoEventMask, &event);
}

/* The source's side of the XDND protocol, version 5. */
void desktop_drop(const Desktop *desktop, const char *uri)
{
    Display *display = desktop->display;
    const Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, (Atom)atom(desktop, "XdndSelection"), source, CurrentTime);
    send_message(desktop, "XdndEnter",
                 (const long[5]){(long)source, 5L << 24, atom(desktop, "text/uri-list")});
    send_message(
        desktop, "XdndPosition",
        (const long[5]){(long)source, 0, 512L << 16 | 384, CurrentTime, atom(desktop, "XdndActionCopy")});
    send_message(desktop, "XdndDrop", (const long[5]){(long)source});

    XEvent event;
    for (const Uint64 start = SDL_GetTicks64(); !XCheckTypedEvent(display, SelectionRequest, &event);)
        pause_until(start, "the game to ask for the drop");
    const XSelectionRequestEvent request = event.xselectionrequest;
    XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                    (const unsigned char *)uri, (int)strlen(uri));
    event.xselection = (XSelectionEvent){.type = SelectionNotify,
                                         .requestor = request.requestor,
                                         .selection = request.selection,
                                         .target = request.target,
                                         .property = request.property,
                                         .time = request.time};
    XSendEvent(display, request.requestor, False, NoEventMask, &event);
    XSync(display, False);
}
