/* `replay` plays a recording, and `solve` makes one or proves a par. */
#include "cli/commands.h"

#include "app/clip.h"
#include "app/recordings.h"
#include "app/report.h"
#include "base/memory.h"
#include "beacons/beacons.h"
#include "film/film.h"
#include "game/recording.h"
#include "headwaters/headwaters.h"
#include "headwaters/prover/prover.h"
#include "headwaters/service.h"
#include "headwaters/sharing/level_code.h"
#include "platform/json.h"

#include <inttypes.h>
#include <stdio.h>

/* Trials times cells, past which a proof gives up: a few minutes' worth. */
enum { MAX_PROOF_WORK = 2000000000 };

static void print_board(const Headwaters *state)
{
    const Play *play = &state->play;
    printf(",\"won\":%s,\"spent\":%d,\"par\":%d,\"stars\":%d,\"state\":\"%016" PRIx64 "\"",
           play->won ? "true" : "false", play_spent(play), level_par(&play->level), headwaters_stars(state),
           flowing_water_hash(&play->water));
}

/* One line of JSON. */
static void print_end_state(const Game *game)
{
    const Cell origin = camera_origin(game_camera(game), &game->terrain->map);
    printf("{\"ticks\":%" PRId64 ",\"origin\":[%d,%d]", game->ticks, origin.x, origin.y);
    const RoundResult result = beacons_result(game);
    const bool played_a_board = headwaters_of(game)->play.level.board.width > 0;
    if (game->mode == MODE_HEADWATERS || (played_a_board && result.par == 0))
        print_board(headwaters_of(game));
    else if (result.par > 0)
        printf(",\"won\":%s,\"spent\":%d,\"par\":%d,\"stars\":%d,\"score\":%d",
               result.stars > 0 ? "true" : "false", result.spent, result.par, result.stars, result.score);
    puts("}");
}

/* A recording may only say how play starts: nothing in it can make this command write a file. */
static bool parse_recorded_options(Options *options, const Recording *recording, Error *error)
{
    char **arguments = allocate(recording->option_count + 2, sizeof *arguments);
    arguments[0] = "isoterra";
    for (size_t i = 0; i < recording->option_count; i++)
        arguments[i + 1] = recording->options[i];
    bool ok = options_parse(options, (int)recording->option_count + 1, arguments, error);
    free(arguments);
    for (int i = 0; ok && i < options->given_count; i++)
        if (!(options->given[i].uses & RECORDED))
            ok = fail(error, "--%s has no place in a recording", options->given[i].name);
    return ok &&
           (options->operand_count == 0 || fail(error, "\"%.200s\" is not an option", options->operands[0]));
}

/* A game in the recording's starting state. */
static bool start_game(Offscreen *offscreen, const Settings *settings, const Recording *recording,
                       const char *path, Error *error)
{
    session_destroy(offscreen->session);
    Session *session = offscreen->session = session_create(settings, error);
    Document *map = session ? recorded_map_open(recording, path, &settings->map, error) : NULL;
    if (!map)
        return fail_within(error, path);
    recording_set_rules(recording, &session->game);
    session_start(session, map);
    return (boards_start(session, error) && recorded_levels_check(recording, &session->game, error)) ||
           fail_within(error, path);
}

static bool play(Offscreen *offscreen, const Options *options, const Settings *recorded,
                 const Recording *recording, Error *error)
{
    const char *path = options->operands[0], *output = options->output;
    if (!start_game(offscreen, recorded, recording, path, error))
        return false;
    if (!output) {
        recording_play(recording, &offscreen->session->game);
        return true;
    }
    if (!inputs_check_output(recorded->map.inputs, output, error))
        return false;

    const Size size = settings_size(options->settings.size.width > 0 ? &options->settings : recorded);
    const FilmFormat *format = film_format_of(output);
    if (!format) {
        recording_play(recording, &offscreen->session->game);
        return offscreen_start_drawing(offscreen, error) &&
               offscreen_write_picture(offscreen, size, 1, output, error);
    }
    if (!film_check(format, (FilmShape){.size = size}, error))
        return fail_within(error, output);
    Clip clip;
    ProgressBar bar;
    Progress *progress = progress_bar_start(&bar, "Filming");
    clip_rehearse(&clip, recording, &offscreen->session->game);
    const bool ok = start_game(offscreen, recorded, recording, path, error) &&
                    offscreen_start_drawing(offscreen, error) &&
                    clip_write(&clip, offscreen, size, output, progress, error);
    progress_bar_stop(&bar);
    clip_free(&clip);
    return ok;
}

bool run_replay(const Options *options, Error *error)
{
    const char *path = options->operands[0], *output = options->output;
    if (output && !film_format_of(output) && !offscreen_check_picture_name(output, error))
        return fail_usage(
            error, "%s: end the name with .png for the last frame, or with " FILM_EXTENSIONS " for a clip",
            output);
    Recording recording;
    if (!recording_read(&recording, path, options->settings.map.inputs, error))
        return false;

    Options recorded;
    Offscreen offscreen = {0};
    bool ok = parse_recorded_options(&recorded, &recording, error) || fail_within(error, path);
    recorded.settings.map.inputs = options->settings.map.inputs;
    if (recording.old_version > 0)
        recorded.settings.map.preparation.method = METHOD_FIRST;
    char level[PATH_SIZE];
    if (ok && recorded.settings.level && !looks_like_code(recorded.settings.level)) {
        ok = recorded_level_find(level, &recording, path, recorded.settings.level,
                                 recorded.settings.map.inputs, error) ||
             fail_within(error, path);
        recorded.settings.level = level;
    }
    if (ok)
        ok = play(&offscreen, options, &recorded.settings, &recording, error);
    if (ok)
        print_end_state(&offscreen.session->game);
    error->is_usage = false; /* whatever its options say, it is the file that is at fault */
    offscreen_close(&offscreen);
    options_free(&recorded);
    recording_free(&recording);
    return ok;
}

static void prove(Proof *proof, const Level *level)
{
    const ProofRequest request = {parallel_for, jobs_thread_count(),
                                  .max_trials = MAX_PROOF_WORK / board_cells(&level->board)};
    ProgressBar bar;
    board_prove(proof, &level->board, request, progress_bar_start(&bar, "Proving"));
    progress_bar_stop(&bar);
}

/* A code carries no answer, so the prover finds one. */
static bool find_solution(Headwaters *state, Error *error)
{
    Level *level = &state->play.level;
    if (level->par > 0 || (state->kind == BOARD_FILE && level->stated_par == 0))
        return true;
    Proof proof;
    prove(&proof, level);
    if (proof.solutions == 0)
        return fail(error,
                    proof.proved ? "nothing wins this level" : "this level has too many layouts to search");
    level_set_solution(level, &proof.answers[0]);
    return level->par > 0 || fail(error, "this level is won with no move");
}

static bool write_solution(Session *session, const char *path, Error *error)
{
    Recording recording;
    recorder_begin(&recording, session);
    if (!boards_start(session, error)) {
        recording_free(&recording);
        return false;
    }
    recorder_note_level(&recording, &session->game);
    bool ok = true;
    if (session->game.mode == MODE_HEADWATERS)
        ok = find_solution(headwaters_of(&session->game), error) &&
             level_solve(&recording, &session->game, error);
    else
        round_solve(&recording, &session->game);
    if (ok && path) {
        ok = recorder_write(&recording, session, path, error);
    } else if (ok) {
        Text text = {0};
        recording_format(&recording, &text);
        fputs(text.chars, stdout);
        text_free(&text);
    }
    recording_free(&recording);
    return ok;
}

static void add_answer(cJSON *answers, const Level *level, const Blocks *answer)
{
    Level solved = *level;
    level_set_solution(&solved, answer);
    cJSON *moves = cJSON_CreateArray();
    for (const Move *move = solved.solution; move < solved.solution + solved.par; move++) {
        char line[32];
        snprintf(line, sizeof line, "%s %d %d", move->change < 0 ? "dig" : "build", move->cell.x,
                 move->cell.y);
        cJSON_AddItemToArray(moves, cJSON_CreateString(line));
    }
    cJSON_AddItemToArray(answers, moves);
}

/* Where the search gives up, the par is that of the level's own solution, if that wins. */
static cJSON *proof_json(const Level *level, const Proof *proof)
{
    Trial *trial = allocate(1, sizeof *trial);
    const Blocks listed = level_solved_blocks(level);
    const bool listed_wins = trial_run(trial, &level->board, &listed);
    free(trial);
    cJSON *json = cJSON_CreateObject();
    if (proof->solutions > 0 || listed_wins)
        cJSON_AddNumberToObject(json, "par", proof->solutions > 0 ? proof->cost : level->par);
    else
        cJSON_AddNullToObject(json, "par");
    cJSON_AddNumberToObject(json, "solutions", proof->solutions);
    cJSON_AddBoolToObject(json, "proved", proof->proved);
    cJSON_AddNumberToObject(json, "at_least", proof->cost);
    cJSON_AddNumberToObject(json, "trials", (double)proof->trials);
    cJSON *answers = cJSON_AddArrayToObject(json, "answers");
    for (int i = 0; i < min_int(proof->solutions, PROOF_KEPT_ANSWERS); i++)
        add_answer(answers, level, &proof->answers[i]);
    return json;
}

static bool write_proof(Session *session, const char *path, Error *error)
{
    if (path)
        return fail_usage(error, "--prove prints its result, and takes no --output");
    if (!boards_start(session, error))
        return false;
    const Level *level = &headwaters_of(&session->game)->play.level;
    Proof proof;
    prove(&proof, level);
    return json_print(stdout, proof_json(level, &proof), error);
}

bool run_solve(const Options *options, Error *error)
{
    Session *session = session_create(&options->settings, error);
    if (!session)
        return false;
    ProgressBar bar;
    Document *document = document_open(options->operand_count > 0 ? options->operands[0] : LEVEL_BACKDROP,
                                       &options->settings.map, progress_bar_start(&bar, "Reading"), error);
    progress_bar_stop(&bar);
    if (document)
        session_start(session, document);
    const bool ok =
        document && (options->prove ? write_proof : write_solution)(session, options->output, error);
    session_destroy(session);
    return ok;
}
