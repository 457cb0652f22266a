#include "headwaters/sharing/service.h"

#include "base/memory.h"
#include "film/service.h"
#include "headwaters/daily/daily.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/level_writer.h"
#include "headwaters/sharing/messages.h"
#include "headwaters/sharing/page_address.h"
#include "headwaters/sharing/win_clip.h"

#include <SDL_clipboard.h>

const char *sharing_page_address(const App *app)
{
    const char *running = app->session->settings->page.address;
    return running ? running : *PAGE_ADDRESS ? PAGE_ADDRESS : NULL;
}

/* Frees the message. */
static void copy_message(App *app, Text *message)
{
    Game *game = app_game(app);
    if (host_copy_text(message->chars))
        game_notify(game, "Copied the level's %s, without the answer. Paste it to a friend",
                    sharing_page_address(app) ? "link" : "code");
    else if (!app->status.on_page) /* a page has shown the text itself */
        game_notify(game, "The clipboard refused: %s", SDL_GetError());
    text_free(message);
    app->dirty = true;
}

void sharing_copy_level(App *app, const Level *level)
{
    Error error;
    if (!level_check(level, &error)) {
        error_prefix(&error, "This level cannot be sent yet");
        game_report(app_game(app), &error);
        return;
    }
    Text message = {0};
    message_append_level(&message, level, sharing_page_address(app));
    copy_message(app, &message);
}

/* A board that every page already has goes by its name, which is shorter and keeps its hints. */
static void copy_board(App *app)
{
    const Headwaters *state = headwaters_of(app_game(app));
    const char *address = sharing_page_address(app);
    char value[ORIGIN_TEXT_SIZE];
    const char *option = headwaters_option(state, value);
    if (!address || !option) {
        sharing_copy_level(app, &state->play.level);
        return;
    }
    Text link = {0};
    text_append(&link, "%s?%s=%s", address, option, value);
    copy_message(app, &link);
}

static void save_clip(App *app)
{
    const Game *game = app_game(app);
    if (filming_is_running(app) || !headwaters_of(game)->play.won)
        return;
    WinClip *clip = win_clip_create(game, &app->session->library, FILM_FRAME_TICKS);
    const Footage footage = {WIN_CLIP_SIZE, win_clip_frame_count(clip), win_clip_frame, win_clip_destroy,
                             clip};
    char stem[LEVEL_STEM_SIZE];
    level_file_stem(stem, &headwaters_of(game)->play.level);
    filming_start(app, footage, stem, &gif_format);
}

/* A message may start with a title, which could pass for anything, so a level's text counts only if it
 * parses. */
static bool read_level(Level *level, const char *message, Error *error)
{
    if (text_is_level(message) && level_from_text(level, message, error))
        return true;
    if (text_is_level(message) && !message_has_code(message))
        return fail_within(error, "This level");
    return message_read_level(level, message, error);
}

static bool open_message(App *app, const char *message, Error *error)
{
    Game *game = app_game(app);
    Level level;
    if (read_level(&level, message, error)) {
        app_stop_recording(app); /* a replay has no clipboard */
        open_sent_level(game, &level);
        return true;
    }
    const Day day = daily_named_in(message);
    if (day != NO_DAY) {
        app_send(app, command_with(&daily_actions[DAILY_SHOW], day_number(day)));
        return true;
    }
    const int index = built_in_level_linked(headwaters_of(game), message);
    if (index != NO_LEVEL)
        app_send(app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1));
    return index != NO_LEVEL;
}

static void receive(App *app, const char *message)
{
    Game *game = app_game(app);
    const Screen *screen = game_input_screen(game);
    if (screen && screen->cover == COVERS_CONTROLS)
        return; /* a dialog needs its answer first */
    Error error = {0};
    game->notice.ticks_left = 0;
    if (!open_message(app, message, &error))
        game_report(game, &error);
    app->dirty = true;
}

/* A page cannot read the clipboard, so it asks for the text. Its Ctrl+V arrives as a drop. */
static void paste(App *app)
{
    char *typed = allocate(MAX_MESSAGE_BYTES, 1), *copied = SDL_GetClipboardText();
    if (!host_ask_text("Paste a level's link or code", typed, MAX_MESSAGE_BYTES))
        receive(app, copied ? copied : "");
    else if (*typed)
        receive(app, typed);
    SDL_free(copied);
    free(typed);
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_DROPTEXT)
        receive(app, input->drop.file);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &headwaters_actions[HEADWATERS_PASTE]))
        paste(app);
    else if (event_requests(event, &headwaters_actions[HEADWATERS_COPY_LINK]))
        copy_board(app);
    else if (event_requests(event, &headwaters_actions[HEADWATERS_SAVE_CLIP]))
        save_clip(app);
}

const Service sharing_service = {.on_input = on_input, .on_event = on_event};
