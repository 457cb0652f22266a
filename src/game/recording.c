/* Builds and plays recordings, and writes and parses their text form. */
#include "game/recording.h"

#include "base/memory.h"
#include "game/dispatch.h"

#include <cJSON.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

void recording_free(Recording *recording)
{
    for (size_t i = 0; i < recording->option_count; i++)
        free(recording->options[i]);
    free(recording->options);
    free(recording->levels);
    free(recording->commands);
    free(recording->map);
    *recording = (Recording){0};
}

void recording_add_option(Recording *recording, const char *option)
{
    recording->options =
        reserve(recording->options, &recording->option_capacity, recording->option_count + 1, sizeof(char *));
    recording->options[recording->option_count++] = copy_string(option);
}

void recording_add_level(Recording *recording, const char *name, int number, uint64_t hash)
{
    recording->levels = reserve(recording->levels, &recording->level_capacity, recording->level_count + 1,
                                sizeof(RecordedLevel));
    RecordedLevel *level = &recording->levels[recording->level_count++];
    *level = (RecordedLevel){.number = number, .hash = hash};
    snprintf(level->name, sizeof level->name, "%s", name);
}

void recording_add(Recording *recording, int64_t tick, const Command *command)
{
    recording->commands =
        reserve(recording->commands, &recording->capacity, recording->count + 1, sizeof(TimedCommand));
    recording->commands[recording->count++] = (TimedCommand){tick, *command};
    recording->ticks = tick;
}

static void run_until(Game *game, int64_t tick)
{
    while (game->ticks < tick) {
        game_tick(game);
        event_queue_free(&game->events); /* nobody is listening */
    }
}

void recording_set_rules(const Recording *recording, Game *game)
{
    if (recording->old_version > 0)
        game->method = METHOD_FIRST;
    if (recording->old_version == 1)
        game_play_as_version_1(game);
}

void recording_play(const Recording *recording, Game *game)
{
    recording_set_rules(recording, game);
    for (size_t i = 0; i < recording->count; i++) {
        run_until(game, recording->commands[i].tick);
        game_apply(game, &recording->commands[i].command);
    }
    run_until(game, recording->ticks);
}

void recording_perform(Recording *recording, Game *game, Command command, int ticks)
{
    recording_add(recording, game->ticks, &command);
    game_apply(game, &command);
    recording->ticks = game->ticks + ticks;
    run_until(game, recording->ticks);
}

/* The text form */

enum { MAX_FILE_BYTES = 256 << 20, MAX_OPTIONS = 256, OPENING_BYTES = 128 };
static const char SIGNATURE[] = "isoterra-recording";

/* Quoted as JSON, so that no name can break out of its line. */
static void append_quoted(Text *text, const char *keyword, const char *string)
{
    cJSON *json = cJSON_CreateString(string);
    char *quoted = cJSON_PrintUnformatted(json);
    text_append(text, "%s %s\n", keyword, quoted);
    cJSON_free(quoted);
    cJSON_Delete(json);
}

void recording_format(const Recording *recording, Text *text)
{
    text_append(text, "%s %d\n", SIGNATURE,
                recording->old_version ? recording->old_version : RECORDING_VERSION);
    append_quoted(text, "map", recording->map);
    text_append(text, "hash %016" PRIx64 "\n", recording->hash);
    if (recording->level_hash)
        text_append(text, "level-hash %016" PRIx64 "\n", recording->level_hash);
    for (size_t i = 0; i < recording->level_count; i++) {
        const RecordedLevel *level = &recording->levels[i];
        text_append(text, "level %d %s %016" PRIx64 "\n", level->number, level->name, level->hash);
    }
    for (size_t i = 0; i < recording->option_count; i++)
        append_quoted(text, "option", recording->options[i]);

    for (size_t i = 0; i < recording->count; i++) {
        const Command *command = &recording->commands[i].command;
        text_append(text, "%" PRId64 " %s", recording->commands[i].tick, command->action->name);
        if (command->release)
            text_append(text, " release");
        else if (command->amount != 0)
            text_append(text, " %d %d %.9g", command->x, command->y, command->amount);
        else if (command->x || command->y)
            text_append(text, " %d %d", command->x, command->y);
        text_append(text, "\n");
    }
    text_append(text, "%" PRId64 " end\n", recording->ticks);
}

static char *next_word(char **line)
{
    return text_next_word(line, " \t");
}

static bool parse_version(char *line, int64_t *version, Error *error)
{
    if (strcmp(next_word(&line), SIGNATURE) != 0 || !parse_integer(next_word(&line), version) || *version < 1)
        return fail(error, "not an isoterra recording");
    return *version <= RECORDING_VERSION ||
           fail(error, "a recording of version %" PRId64 " needs a newer isoterra", *version);
}

static bool parse_hash(uint64_t *hash, char *line, Error *error)
{
    char *digits = next_word(&line), *end;
    *hash = strtoull(digits, &end, 16);
    return (end != digits && !*end) || fail(error, "the hash is not a hexadecimal number");
}

static bool parse_level(Recording *recording, char *line, Error *error)
{
    int64_t number;
    if (!parse_integer(next_word(&line), &number) || number < 1 || number > MAX_COMMAND_NUMBER)
        return fail(error, "expected a level's number, name and hash");
    const char *name = next_word(&line);
    uint64_t hash;
    if (!parse_hash(&hash, line, error))
        return false;
    recording_add_level(recording, name, (int)number, hash);
    return true;
}

static bool parse_quoted(Recording *recording, bool is_map, const char *text, Error *error)
{
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    const char *string = cJSON_GetStringValue(json);
    if (string && is_map) {
        free(recording->map);
        recording->map = copy_string(string);
    } else if (string) {
        recording_add_option(recording, string);
    }
    cJSON_Delete(json);
    if (recording->option_count > MAX_OPTIONS)
        return fail(error, "too many options: the limit is %d", MAX_OPTIONS);
    return string || fail(error, "expected text in double quotes");
}

static bool parse_arguments(Command *command, char *text, Error *error)
{
    const char *x_word = next_word(&text), *y_word = next_word(&text), *amount_word = next_word(&text);
    command->release = strcmp(x_word, "release") == 0 && !*y_word && command->action->trigger == WHILE_HELD;
    if (command->release || !*x_word)
        return true;
    int64_t x, y;
    double amount = 0;
    if (!parse_integer(x_word, &x) || !parse_integer(y_word, &y) || *next_word(&text) ||
        (*amount_word && !parse_number(amount_word, &amount)))
        return fail(error, "expected two whole numbers, and perhaps an amount, after %s",
                    command->action->name);
    if (fmax(fmax(fabs((double)x), fabs((double)y)), fabs(amount)) > MAX_COMMAND_NUMBER)
        return fail(error, "a number is too large: the limit is %d", MAX_COMMAND_NUMBER);
    *command = (Command){.action = command->action, .x = (int)x, .y = (int)y, .amount = (float)amount};
    return true;
}

static bool parse_line(Recording *recording, char *line, bool *ended, Error *error)
{
    char *first = next_word(&line);
    if (!*first || *first == '#')
        return true;
    if (*ended)
        return fail(error, "there is more after the end");
    if (strcmp(first, "map") == 0 || strcmp(first, "option") == 0)
        return parse_quoted(recording, *first == 'm', line, error);
    if (strcmp(first, "hash") == 0)
        return parse_hash(&recording->hash, line, error);
    if (strcmp(first, "level-hash") == 0)
        return parse_hash(&recording->level_hash, line, error);
    if (strcmp(first, "level") == 0)
        return parse_level(recording, line, error);

    int64_t tick;
    if (!parse_integer(first, &tick) || tick < recording->ticks || tick > RECORDING_MAX_TICKS)
        return fail(error, "\"%.40s\" is not a tick from %" PRId64 " to %d", first, recording->ticks,
                    RECORDING_MAX_TICKS);
    recording->ticks = tick;
    const char *name = next_word(&line);
    *ended = strcmp(name, "end") == 0;
    Command command = {.action = action_named(name)};
    if (!command.action)
        return *ended || fail(error, "there is no action \"%.40s\"", name);
    if (!parse_arguments(&command, line, error))
        return false;
    recording_add(recording, tick, &command);
    return true;
}

static bool parse_lines(Recording *recording, char *text, Error *error)
{
    text += strspn(text, " \t\r\n");
    char *line = text_next_line(&text);
    if (!line)
        return fail(error, "is empty");
    int64_t version;
    if (!parse_version(line, &version, error))
        return false;
    bool ended = false;
    for (int number = 2; (line = text_next_line(&text)); number++) {
        if (!parse_line(recording, line, &ended, error)) {
            char place[32];
            snprintf(place, sizeof place, "line %d", number);
            return fail_within(error, place);
        }
    }
    if (!ended)
        return fail(error, "is cut off: it has no end line");
    recording->old_version = version < RECORDING_VERSION ? (int)version : 0;
    return recording->map || fail(error, "names no map");
}

bool recording_parse(Recording *recording, char *text, Error *error)
{
    *recording = (Recording){0};
    const bool ok = parse_lines(recording, text, error);
    if (!ok)
        recording_free(recording);
    return ok;
}

bool recording_read(Recording *recording, const char *path, Inputs *inputs, Error *error)
{
    char *text = file_read_text(path, inputs, MAX_FILE_BYTES, error);
    const bool ok = text && recording_parse(recording, text, error);
    free(text);
    return ok || fail_within(error, path);
}

bool recording_is_in_file(const char *path)
{
    Error not_text;
    int64_t size;
    FILE *stream = file_open(path, NOT_AN_INPUT, &size, &not_text);
    if (!stream)
        return false;
    uint8_t opening[OPENING_BYTES];
    char *text = text_decode(opening, fread(opening, 1, sizeof opening, stream), &not_text);
    fclose(stream);
    const bool has_signature =
        text && strncmp(text + strspn(text, " \t\r\n"), SIGNATURE, strlen(SIGNATURE)) == 0;
    free(text);
    return has_signature;
}
