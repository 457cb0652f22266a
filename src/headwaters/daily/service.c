/* Ties the daily puzzle to the world: the date, the making in the background, the stored results and moves,
 * and the clipboard. */
#include "headwaters/sharing/service.h"
#include "app/app.h"
#include "base/random.h"
#include "headwaters/campaign/draft_service.h"
#include "headwaters/daily/daily.h"
#include "headwaters/daily/maker/maker.h"
#include "platform/jobs.h"

/* The daily puzzle that is in play. */
typedef struct {
    int openings; /* the mode's count when it was opened */
    Day day, opened_on;
    int hints_counted;
    BuiltInLevel named; /* as its draft is stored */
    Draft draft;
} Sitting;

typedef struct {
    Diary diary; /* what is stored, and anything that could not be */
    uint64_t shown_key;
    bool is_failing; /* to store, which has been reported */
    Sitting sitting;
    Task task;
    DailyMaker *maker; /* NULL unless the task is running */
    Day making;
} DailyService;

static DailyService *service_of(const App *app)
{
    return app->service_states[SERVICE_DAILY];
}

/* Storing. */

static void report_storing(App *app, bool stored, const Error *notice, const Error *error)
{
    DailyService *service = service_of(app);
    if (stored ? *notice->message : !service->is_failing)
        game_report(app_game(app), stored ? notice : error);
    service->is_failing = !stored;
}

static void store_result(App *app, DayResult result)
{
    DailyService *service = service_of(app);
    diary_add(&service->diary, result);
    service->shown_key = 0;
    Error notice, error;
    report_storing(app, diary_submit(diary_result(&service->diary, result.day), &notice, &error), &notice,
                   &error);
}

/* Each day of the week has a draft of its own, which the next week's board drops. */
static void begin_sitting(App *app)
{
    const Headwaters *state = headwaters_of(app_game(app));
    Sitting *sitting = &service_of(app)->sitting;
    draft_free(&sitting->draft);
    *sitting = (Sitting){state->openings, day_of_number(state->number), daily_today(),
                         .named.level = state->play.level};
    snprintf(sitting->named.name, sizeof sitting->named.name, "daily-%d", day_of_week(sitting->day) + 1);
    sitting->draft = draft_read(&sitting->named);
    if (sitting->draft.count > 0)
        draft_send(app, &sitting->draft);
}

/* Hints add up over all sittings, until the puzzle is won at par. */
static void count_hints(App *app, int taken)
{
    DailyService *service = service_of(app);
    diary_read(&service->diary);
    DayResult result = diary_result(&service->diary, service->sitting.day);
    result.hints += taken - service->sitting.hints_counted;
    service->sitting.hints_counted = taken;
    if (result_stars(result) < 3)
        store_result(app, result);
}

static void follow_play(App *app)
{
    const Headwaters *state = headwaters_of(app_game(app));
    Sitting *sitting = &service_of(app)->sitting;
    if (headwaters_plays_guest(app_game(app), &daily_origin) && sitting->openings != state->openings)
        begin_sitting(app);
    if (sitting->day == NO_DAY || sitting->openings != state->openings)
        return;
    if (state->hints_taken > sitting->hints_counted)
        count_hints(app, state->hints_taken);

    /* Only a change is written, so a window that is left open does not undo another's work. */
    Draft now = draft_of_play(&state->play, state->hints_read);
    Error notice, error;
    if (!draft_equal(&now, &sitting->draft))
        report_storing(app, draft_submit(&sitting->named, &now, false, &notice, &error), &notice, &error);
    draft_free(&sitting->draft);
    sitting->draft = now;
}

static void store_win(App *app, Day day, int spent)
{
    const Sitting *sitting = &service_of(app)->sitting;
    const Day opened_on = sitting->day == day ? sitting->opened_on : NO_DAY;
    store_result(app, (DayResult){day, spent, .on_time = win_is_on_time(day, opened_on, daily_today())});
}

/* The sheet. */

/* It follows midnight, and wins in another window. */
static void refresh_sheet(App *app)
{
    DailyService *service = service_of(app);
    Daily *daily = daily_of(app_game(app));
    daily->today = daily_today();
    if (daily->chosen == NO_DAY)
        daily->chosen = daily->today;
    const uint64_t key = hash_cell(daily->today, daily->chosen) + diary_stamp();
    if (key == service->shown_key)
        return;
    service->shown_key = key;
    diary_read(&service->diary);
    for (int i = 0; i < DAYS_A_WEEK; i++)
        daily->week[i] = diary_result(&service->diary, daily->chosen - day_of_week(daily->chosen) + i);
    daily->standing = diary_standing(&service->diary, daily->today);
    app->dirty = true;
}

static void copy_result(App *app)
{
    Game *game = app_game(app);
    refresh_sheet(app);
    const Daily *daily = daily_of(game);
    const DayResult result = daily->week[day_of_week(daily->chosen)];
    if (result.spent == 0)
        return;
    const int streak = result.on_time ? diary_streak_up_to(&service_of(app)->diary, result.day) : 0;
    Text text = {0};
    result_append(&text, result, streak, sharing_page_address(app));
    const bool is_copied = host_copy_text(text.chars);
    daily_of(game)->copied_day = is_copied ? result.day : NO_DAY;
    if (is_copied)
        game_notify(game, "Copied your result, without the answer. Paste it to a friend");
    else if (!app->status.on_page) /* a page has shown the text itself */
        game_notify(game, "The clipboard refused: %s", SDL_GetError());
    text_free(&text);
}

/* Making. */

static void stop_making(DailyService *service)
{
    task_cancel(&service->task);
    daily_maker_destroy(service->maker);
    service->maker = NULL;
    service->making = NO_DAY;
}

/* The chosen puzzle is made while the player reads the sheet, and so is mostly ready for Play. One that has
 * been won waits to be asked for. */
static void make_chosen(App *app, bool sheet_is_open)
{
    DailyService *service = service_of(app);
    Daily *daily = daily_of(app_game(app));
    const bool is_wanted = sheet_is_open && daily->chosen != daily->made_day &&
                           (daily->is_awaited || daily->week[day_of_week(daily->chosen)].spent == 0);
    if (service->making != (is_wanted ? daily->chosen : NO_DAY))
        stop_making(service);
    if (is_wanted && !service->maker) {
        service->making = daily->chosen;
        service->maker = daily_maker_create(daily->chosen);
        task_start(&service->task, daily_maker_step, service->maker);
    }
    if (task_poll(&service->task)) {
        daily->made = *daily_maker_level(service->maker);
        daily->made_day = service->making;
        stop_making(service);
    }
}

static void on_input(App *app, const SDL_Event *input)
{
    (void)input;
    follow_play(app);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &daily_actions[DAILY_PLAY]))
        daily_of(app_game(app))->is_awaited = true;
    else if (event_requests(event, &daily_actions[DAILY_COPY]))
        copy_result(app);
    else if (event->kind == EVENT_GUEST_WON && event->guest.origin == &daily_origin)
        store_win(app, day_of_number(event->guest.number), event->guest.spent);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    Game *game = app_game(app);
    Daily *daily = daily_of(game);
    const bool sheet_is_open = game_shows_screen(game, SCREEN_DAILY);
    if (sheet_is_open)
        refresh_sheet(app);
    make_chosen(app, sheet_is_open);
    if (daily->is_awaited && daily->made_day == daily->chosen && game_input_screen(game) == &daily_screen) {
        daily->is_awaited = false;
        app_send(app, command_with(&daily_actions[DAILY_OPEN], day_number(daily->chosen)));
    }
    follow_play(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&service_of(app)->task);
}

static void close_daily(App *app)
{
    DailyService *service = service_of(app);
    stop_making(service);
    draft_free(&service->sitting.draft);
    diary_free(&service->diary);
}

const Service daily_service = {
    .state_size = sizeof(DailyService),
    .start = follow_play,
    .close = close_daily,
    .on_input = on_input,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
