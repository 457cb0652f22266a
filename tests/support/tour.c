#include "support/tour.h"

#include "headwaters/headwaters.h"
#include "platform/clock.h"
#include "platform/host.h"
#include "support/facts.h"
#include "support/script.h"
#include "support/transcript.h"

#include <ctype.h>
#include <regex.h>

enum { MAX_TOUR_BYTES = 1 << 20, PLACE_SLACK = 4 };

typedef struct {
    Harness *harness;
    Facts facts;
    char *screen, *clipboard; /* as they were last written */
    Text written;
} Tour;

/* The date, and what the game asks of the speakers and its host. */

static long pretended_day; /* as in 20270131; 0 for the real one */

SPY(clock_date);
Date spy_clock_date(void)
{
    const int day = (int)pretended_day;
    return day ? (Date){.year = day / 10000, .month = day / 100 % 100, .day = day % 100} : real_clock_date();
}

static Text *heard, *asked; /* during a step */

SPY(event_queue_take);
bool spy_event_queue_take(EventQueue *queue, Event *event)
{
    static const char *const names[CUE_COUNT] = {"none",  "hop",  "climb", "splash", "beacon",
                                                 "lost",  "won",  "dig",   "build",  "refused",
                                                 "bloom", "wilt", "button"};
    const bool taken = real_event_queue_take(queue, event);
    if (taken && heard && event->kind == EVENT_CUE)
        text_append(heard, " %s", names[event->cue] ? names[event->cue] : "unnamed");
    return taken;
}

SPY(host_toggle_fullscreen);
void spy_host_toggle_fullscreen(SDL_Window *window)
{
    if (asked)
        text_append(asked, "  fullscreen\n");
    else
        real_host_toggle_fullscreen(window);
}

SPY(host_show_query);
void spy_host_show_query(const char *query, bool is_own)
{
    if (asked)
        text_append(asked, "  address: %s\n", query);
    real_host_show_query(query, is_own);
}

/* What a step changed. */

static int line_length(const char *line)
{
    return (int)strcspn(line, "\n");
}

static const char *next_line(const char *line)
{
    line += line_length(line);
    return line + (*line == '\n');
}

static void write_lines(Tour *tour, const char *lead, const char *text)
{
    for (const char *line = text; *line; line = next_line(line))
        text_append(&tour->written, "  %s%.*s\n", lead, line_length(line), line);
}

static void write_facts(Tour *tour, bool is_shown)
{
    const Facts now = facts_in_detail(tour->harness);
    const char *lead = "  ";
    for (const Fact *fact = now.items; fact < now.items + now.count && tour->facts.count > 0; fact++) {
        const char *was = facts_value(&tour->facts, fact->name);
        const bool is_notice = strcmp(fact->name, "says") == 0;
        if ((was && strcmp(was, fact->value) == 0) || (is_notice && (is_shown || !*fact->value)))
            continue;
        text_append(&tour->written, "%s%s=%s", lead, fact->name, fact->value);
        lead = "; ";
    }
    text_append(&tour->written, *lead == ';' ? "\n" : "");
    tour->facts = now;
}

static void write_clipboard(Tour *tour)
{
    char *now = SDL_GetClipboardText();
    if (strcmp(now, tour->clipboard) != 0)
        write_lines(tour, "clipboard: ", now);
    free(tour->clipboard);
    tour->clipboard = copy_string(now);
    SDL_free(now);
}

/* Whether a line of `text` starts with that much of `line`. */
static bool has_line(const char *text, const char *line, int length)
{
    for (; *text; text = next_line(text))
        if (strncmp(text, line, (size_t)length) == 0)
            return true;
    return false;
}

/* Each line that is gone, and not replaced where it stood, is named by its first text, icon or shape. */
static void write_gone(Tour *tour, const char *now)
{
    const char *lead = "  gone:";
    for (const char *line = tour->screen; *line; line = next_line(line)) {
        const int place = (int)strcspn(line, " ") + 1, length = line_length(line);
        if (has_line(now, line, place))
            continue;
        const char *name = line + strcspn(line, "\"<\n");
        name = name < line + length ? name : line + place;
        const size_t end = strcspn(name + 1, *name == '"' ? "\"\n" : *name == '<' ? ">\n" : " \n");
        text_append(&tour->written, "%s %.*s", lead, (int)end + 1 + (*name == '"' || *name == '<'), name);
        lead = ",";
    }
    text_append(&tour->written, *lead == ',' ? "\n" : "");
}

static void write_screen(Tour *tour, const char *now)
{
    int kept = 0, old = 0;
    for (const char *line = tour->screen; *line; line = next_line(line), old++)
        kept += has_line(now, line, line_length(line) + 1);
    if (4 * kept <= old && strcmp(now, tour->screen) != 0) {
        text_append(&tour->written, "  screen:\n");
        write_lines(tour, "", now);
    } else {
        write_gone(tour, now);
        for (const char *line = now; *line; line = next_line(line))
            if (!has_line(tour->screen, line, line_length(line) + 1))
                text_append(&tour->written, "  %.*s\n", line_length(line), line);
    }
    free(tour->screen);
    tour->screen = copy_string(now);
}

static void write_matches(Tour *tour, const char *pattern)
{
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    char *lines = copy_string(transcript_latest()), *rest = lines;
    for (const char *line; (line = text_next_line(&rest));)
        if (regexec(&regex, line, 0, NULL, 0) == 0)
            write_lines(tour, "", line);
    free(lines);
    regfree(&regex);
}

/* The second frame has what the first moved under the pointer. */
static void draw(Tour *tour)
{
    App *app = tour->harness->app;
    while (app_game(app)->mode == MODE_HEADWATERS && preview_is_running(headwaters_of(app_game(app))))
        app_update(app, 0);
    char *shown = copy_string(transcript_latest());
    const bool would_draw = app->dirty || game_is_alive(tour->harness->game);
    app_draw(app);
    if (!would_draw && strcmp(shown, transcript_latest()) != 0)
        text_append(&tour->written, "  The window would not have been redrawn.\n");
    free(shown);
    app_update(app, 0);
    if (app->dirty)
        app_draw(app);
}

/* Playing the lines. */

static void close_game(Tour *tour)
{
    if (tour->harness)
        harness_close(tour->harness);
    tour->harness = NULL;
}

static void open_game(Tour *tour, const char *arguments, bool on_page)
{
    close_game(tour);
    tour->harness =
        harness_open_page(arguments, (PageVisit){.address = on_page ? "https://example.org/" : NULL});
    SDL_SetClipboardText(tour->clipboard);
    glEnable(GL_RASTERIZER_DISCARD); /* a tour reads no pixels, and they are most of a frame's cost */
}

static void run_command(Tour *tour, const char *command, bool copies)
{
    const Outcome outcome = run("%s", command);
    expect(outcome.status == 0, "%s: %s", command, outcome.err);
    if (!copies) {
        write_lines(tour, "", outcome.out);
        return;
    }
    free(tour->clipboard);
    tour->clipboard = copy_string(outcome.out);
    SDL_SetClipboardText(tour->clipboard);
}

static void play_step(Tour *tour, const char *sign, char *words)
{
    char *pattern = strstr(words, "| ");
    if (pattern)
        *pattern = '\0';
    if (*sign == '$')
        open_game(tour, words, strstr(sign, "page"));
    expect(tour->harness, "a tour starts the game with $ before any input");
    Text sounds = {0}, requests = {0};
    heard = &sounds;
    asked = &requests;
    script_input(tour->harness, *sign == '$' ? "" : words);
    heard = asked = NULL;
    if (strchr(sign, '.')) {
        tour->facts = facts_in_detail(tour->harness);
    } else {
        const bool is_shown = strcmp(sign, ">>") != 0;
        if (is_shown)
            draw(tour);
        write_facts(tour, is_shown && !pattern);
        if (sounds.chars)
            text_append(&tour->written, "  sounds:%s\n", sounds.chars);
        text_append(&tour->written, "%s", requests.chars ? requests.chars : "");
        write_clipboard(tour);
        if (pattern)
            write_matches(tour, pattern + 2);
        else if (is_shown)
            write_screen(tour, transcript_latest());
    }
    text_free(&sounds);
    text_free(&requests);
}

static void play_line(Tour *tour, char *line)
{
    const char *sign = text_next_word(&line, " ");
    if (*sign == '!' || *sign == '%')
        run_command(tour, line, *sign == '%');
    else if (strcmp(sign, "date") == 0)
        pretended_day = strtol(line, NULL, 10);
    else if (strchr("$>.", *sign))
        play_step(tour, sign, line);
    else
        expect(false, "no line of a tour starts with \"%s\"", sign);
}

static void hide_scratch_folder(char *text)
{
    const char *folder = getenv("XDG_DATA_HOME");
    for (char *found; text && folder && (found = strstr(text, folder));) {
        *found = '~';
        memmove(found + 1, found + strlen(folder), strlen(found + strlen(folder)) + 1);
    }
}

/* Takes `text` apart. Returns it as it should be, which the caller frees. */
static char *play(char *text)
{
    assert_int_equal(run("find . -mindepth 1 ! -name '.std*' -delete").status, 0);
    Tour tour = {.screen = copy_string(""), .clipboard = copy_string("")};
    pretended_day = 0;
    heard = asked = NULL;
    transcript_stop();
    transcript_start();
    for (char *line; (line = text_next_line(&text));) {
        if (*line != ' ')
            text_append(&tour.written, "%s\n", line);
        if (*line && *line != ' ' && *line != '#')
            play_line(&tour, line);
    }
    close_game(&tour);
    transcript_stop();
    free(tour.screen);
    free(tour.clipboard);
    pretended_day = 0;
    hide_scratch_folder(tour.written.chars);
    return tour.written.chars;
}

/* Comparing. */

/* Reads a place such as "@3,4" or a size such as " 3x4", and moves past it. */
static bool take_pair(const char **text, long pair[2])
{
    const char *start = *text;
    if ((*start != '@' && *start != ' ') || (!isdigit((unsigned char)start[1]) && start[1] != '-'))
        return false;
    char *end;
    pair[0] = strtol(start + 1, &end, 10);
    if (*end != (*start == '@' ? ',' : 'x'))
        return false;
    pair[1] = strtol(end + 1, &end, 10);
    *text = end;
    return true;
}

static bool lines_match(const char *wanted, const char *got)
{
    const bool is_of_hud = strncmp(wanted, "  @", 3) == 0;
    for (bool is_quoted = false; *wanted && *wanted != '\n';) {
        long a[2], b[2];
        if (is_of_hud && !is_quoted && take_pair(&wanted, a)) {
            if (!take_pair(&got, b) || labs(a[0] - b[0]) > PLACE_SLACK || labs(a[1] - b[1]) > PLACE_SLACK)
                return false;
            continue;
        }
        is_quoted ^= *wanted == '"';
        if (*wanted++ != *got++)
            return false;
    }
    return *wanted == *got;
}

/* Returns the number of the first line that differs, or 0. */
static int first_difference(const char *wanted, const char *got)
{
    for (int number = 1; *wanted || *got; number++, wanted = next_line(wanted), got = next_line(got))
        if (!lines_match(wanted, got))
            return number;
    return 0;
}

void tour_check(void **path)
{
    char file[PATH_SIZE];
    Error error;
    snprintf(file, sizeof file, "%s/tests/%s.tour", getenv("SOURCE"), (const char *)*path);
    char *wanted = file_read_text(file, NOT_AN_INPUT, MAX_TOUR_BYTES, &error);
    assert_ok(wanted);
    char *lines = copy_string(wanted), *got = play(lines);
    expect(got, "%s is empty", file);
    const int line = first_difference(wanted, got);
    const bool renews = getenv("UPDATE_TOURS") != NULL;
    if (line)
        write_text(renews ? file : "played.tour", got);
    free(wanted);
    free(lines);
    free(got);
    if (line && !renews) {
        fputs(run("diff -u -F '^[$>]' '%s' played.tour | head -80", file).out, stderr);
        test_fail(file, line, "the game did something else: if that is meant, run with UPDATE_TOURS=1");
    }
}
