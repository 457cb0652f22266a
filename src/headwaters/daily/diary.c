#include "headwaters/daily/diary.h"

#include "base/memory.h"
#include "headwaters/daily/maker/flavours.h"
#include "platform/file.h"
#include "platform/json.h"
#include "platform/path.h"

#include <string.h>

static const char FILE_NAME[] = "daily.json";

enum { MOST_COUNTED = 9999 };

int result_stars(DayResult result)
{
    return result.spent > 0 ? stars_for(result.spent, flavour_of(result.day)->par) : 0;
}

void diary_free(Diary *diary)
{
    free(diary->results);
    *diary = (Diary){0};
}

/* Where that day's result is, or would go. The search starts at the end, which is nearly always near. */
static size_t place_of(const Diary *diary, Day day)
{
    size_t place = diary->count;
    while (place > 0 && diary->results[place - 1].day >= day)
        place--;
    return place;
}

DayResult diary_result(const Diary *diary, Day day)
{
    const size_t place = place_of(diary, day);
    return place < diary->count && diary->results[place].day == day ? diary->results[place]
                                                                    : (DayResult){.day = day};
}

static DayResult merge(DayResult first, DayResult second)
{
    const int spent =
        first.spent && second.spent ? min_int(first.spent, second.spent) : first.spent + second.spent;
    return (DayResult){first.day, spent, max_int(first.hints, second.hints), first.on_time || second.on_time};
}

void diary_add(Diary *diary, DayResult result)
{
    const size_t place = place_of(diary, result.day);
    if (place < diary->count && diary->results[place].day == result.day) {
        diary->results[place] = merge(diary->results[place], result);
        return;
    }
    diary->results = reserve(diary->results, &diary->capacity, diary->count + 1, sizeof result);
    memmove(&diary->results[place + 1], &diary->results[place], (diary->count++ - place) * sizeof result);
    diary->results[place] = result;
}

Standing diary_standing(const Diary *diary, Day today)
{
    Standing standing = {0};
    Day first = NO_DAY, last = NO_DAY; /* of the run so far */
    for (size_t i = 0; i < diary->count; i++) {
        const DayResult *result = &diary->results[i];
        standing.wins += result->spent > 0;
        if (!result->on_time)
            continue;
        first = last != NO_DAY && result->day == last + 1 ? first : result->day;
        last = result->day;
        standing.longest_streak = max_int(standing.longest_streak, last - first + 1);
        if (first <= today && last >= today - 1)
            standing.streak = last - first + 1;
    }
    return standing;
}

int diary_streak_up_to(const Diary *diary, Day day)
{
    Diary until = *diary;
    while (until.count > 0 && until.results[until.count - 1].day > day)
        until.count--;
    return diary_standing(&until, day).streak;
}

/* The file. */

static bool is_valid(const cJSON *root)
{
    return cJSON_IsObject(json_member(root, "days"));
}

static const JsonStore STORE = {.version = DIARY_VERSION, .is_valid = is_valid};

static int count_in(const cJSON *entry, const char *key)
{
    const cJSON *number = json_member(entry, key);
    return cJSON_IsNumber(number) ? clamp_int(number->valueint, 0, MOST_COUNTED) : 0;
}

static DayResult parse_result(const cJSON *entry, Day day)
{
    const int spent = count_in(entry, "spent");
    return (DayResult){day, spent, count_in(entry, "hints"), spent > 0 && json_bool(entry, "on_time")};
}

void diary_read(Diary *diary)
{
    char path[PATH_SIZE];
    Error no_folder;
    cJSON *root = path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
    const cJSON *days = json_member(root, "days");
    for (const cJSON *entry = days ? days->child : NULL; entry; entry = entry->next) {
        const Day day = day_parse(entry->string);
        if (day != NO_DAY)
            diary_add(diary, parse_result(entry, day));
    }
    cJSON_Delete(root);
}

uint64_t diary_stamp(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return path_in_user_folder(path, FILE_NAME, &no_folder) ? file_stamp(path) : 0;
}

static bool merge_into_file(cJSON *root, void *data)
{
    const DayResult *added = data;
    const DayText date = day_digits(added->day);
    cJSON *days = json_member(root, "days");
    const DayResult result = merge(parse_result(json_member(days, date.chars), added->day), *added);
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddNumberToObject(entry, "spent", result.spent);
    cJSON_AddNumberToObject(entry, "hints", result.hints);
    cJSON_AddBoolToObject(entry, "on_time", result.on_time);
    json_set(days ? days : cJSON_AddObjectToObject(root, "days"), date.chars, entry);
    return true;
}

bool diary_submit(DayResult result, Error *notice, Error *error)
{
    char path[PATH_SIZE];
    return path_in_user_folder(path, FILE_NAME, error) &&
           json_store_update(&STORE, path, merge_into_file, &result, notice, error);
}

/* The words. */

void result_append_score(Text *text, DayResult result)
{
    const Flavour *flavour = flavour_of(result.day);
    text_append(text, "%d blocks%s, par %d, ", flavour_moves(flavour, result.spent),
                flavour->features & WITH_BARROW ? " carried" : "", flavour_moves(flavour, flavour->par));
    if (result.hints == 0)
        text_append(text, "no hints");
    else
        text_append(text, "%d hint%s", result.hints, result.hints == 1 ? "" : "s");
}

void result_append(Text *text, DayResult result, int streak, const char *address)
{
    text_append(text, "Headwaters daily, %s\n", day_in_words(result.day).chars);
    for (int star = 0; star < result_stars(result); star++)
        text_append(text, "⭐");
    text_append(text, " ");
    result_append_score(text, result);
    if (streak > 1)
        text_append(text, "\n🔥 %d days in a row", streak);
    text_append(text, address ? "\n%s?daily=%s" : "\n%s --daily %s", address ? address : "isoterra",
                day_digits(result.day).chars);
}
