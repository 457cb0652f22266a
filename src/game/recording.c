#include "game/recording.h"

#include "base/memory.h"
#include "game/dispatch.h"

void recording_free(Recording *recording)
{
    for (size_t i = 0; i < recording->option_count; i++)
        free(recording->options[i]);
    free(recording->options);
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
