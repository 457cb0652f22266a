#include "formats/ground_record.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double LEAST_METRES = 1e-30, GREATEST_METRES = 1e30;

static const char *guess_mark(FactSource source)
{
    return source == FACT_GUESSED ? "?" : "";
}

void ground_record_print(char text[GROUND_RECORD_SIZE], const GroundRecord *record)
{
    const Ground *ground = &record->ground;
    Text facts = {0};
    if (ground->cell_source)
        text_append(&facts, " cell=%.17g,%.17g%s", ground->cell.width, ground->cell.length,
                    guess_mark(ground->cell_source));
    if (record->has_made_up_place)
        text_append(&facts, " place=none");
    if (ground->unit_source)
        text_append(&facts, " unit=%.17g%s", ground->metres_per_unit, guess_mark(ground->unit_source));
    if (ground->sea_source)
        text_append(&facts, " sea=%.9g%s", ground->sea, guess_mark(ground->sea_source));
    if (ground->is_real)
        text_append(&facts, " heights=elevations");
    if (*record->look.palette)
        text_append(&facts, " palette=%s", record->look.palette);
    if (record->look.has_hour)
        text_append(&facts, " hour=%.9g", record->look.hour);
    *text = '\0';
    if (facts.chars)
        snprintf(text, GROUND_RECORD_SIZE, "version=%d size=%d,%d type=%s%s", GROUND_RECORD_VERSION,
                 record->size.width, record->size.height, number_name(record->type), facts.chars);
    text_free(&facts);
}

typedef struct {
    char key[16], value[80];
} Word;

/* Reads `count` numbers between commas, each from `low` to `high`. */
static FactSource parse_numbers(const Word *word, double *numbers, int count, double low, double high)
{
    const char *text = word->value;
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(text, &end);
        if (end == text || !(numbers[i] >= low && numbers[i] <= high))
            return FACT_UNKNOWN;
        text = end + (*end == ',');
    }
    return *text == '?' ? FACT_GUESSED : FACT_STATED;
}

static bool is_key(const Word *word, const char *key)
{
    return strcmp(word->key, key) == 0;
}

static void take_fact(Ground *ground, const Word *word)
{
    double numbers[2];
    if (is_key(word, "cell") &&
        (ground->cell_source = parse_numbers(word, numbers, 2, LEAST_METRES, GREATEST_METRES)))
        ground->cell = (CellSize){numbers[0], numbers[1]};
    if (is_key(word, "unit") &&
        (ground->unit_source = parse_numbers(word, numbers, 1, LEAST_METRES, GREATEST_METRES)))
        ground->metres_per_unit = numbers[0];
    if (is_key(word, "sea") &&
        (ground->sea_source = parse_numbers(word, numbers, 1, -GREATEST_METRES, GREATEST_METRES)))
        ground->sea = (float)numbers[0];
    if (is_key(word, "heights"))
        ground->is_real = strcmp(word->value, "elevations") == 0;
}

static void take_word(GroundRecord *record, const Word *word)
{
    double numbers[2];
    if (is_key(word, "version") && parse_numbers(word, numbers, 1, 1, INT32_MAX))
        record->version = (int)numbers[0];
    if (is_key(word, "size") && parse_numbers(word, numbers, 2, 1, INT32_MAX))
        record->size = (Size){(int)numbers[0], (int)numbers[1]};
    for (NumberType type = NUMBER_U8; is_key(word, "type") && type < NUMBER_TYPE_COUNT; type++)
        record->type = strcmp(word->value, number_name(type)) == 0 ? type : record->type;
    if (is_key(word, "place"))
        record->has_made_up_place = strcmp(word->value, "none") == 0;
    if (is_key(word, "palette"))
        sscanf(word->value, "%23[a-z]", record->look.palette);
    if (is_key(word, "hour") && (record->look.has_hour = parse_numbers(word, numbers, 1, 0, 24)))
        record->look.hour = (float)numbers[0];
    take_fact(&record->ground, word);
}

GroundRecord ground_record_parse(const char *text)
{
    GroundRecord record = {0};
    Word word;
    for (int length = 0; sscanf(text, " %15[a-z_]=%79[^ <]%n", word.key, word.value, &length) == 2;
         text += length)
        take_word(&record, &word);
    record.ground.is_real = record.ground.is_real && record.ground.unit_source && record.ground.sea_source;
    return record.version == GROUND_RECORD_VERSION ? record : (GroundRecord){.version = record.version};
}
