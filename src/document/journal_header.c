/* A journal's header line, and the fingerprint with which it identifies its map. */
#include "base/memory.h"
#include "document/journal.h"
#include "platform/json.h"

#include <inttypes.h>
#include <libdeflate.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 18, ANY_SIZE = -1 };

/* {0} unless the file has `wanted_size`, which may be ANY_SIZE. */
static Fingerprint read_fingerprint(const char *path, int64_t wanted_size, Progress *progress)
{
    Error unknown;
    int64_t size;
    FILE *stream = file_open(path, NOT_AN_INPUT, &size, &unknown);
    if (!stream)
        return (Fingerprint){0};
    Fingerprint print = {0};
    uint8_t *block = allocate(BLOCK_BYTES, 1);
    bool going = wanted_size == ANY_SIZE || size == wanted_size;
    while (going && print.size < size) {
        const size_t count = fread(block, 1, BLOCK_BYTES, stream);
        print.crc = libdeflate_crc32(print.crc, block, count);
        print.size += (int64_t)count;
        going = count == BLOCK_BYTES && progress_report(progress, (double)print.size, (double)size, &unknown);
    }
    free(block);
    fclose(stream);
    return print.size == size ? print : (Fingerprint){0};
}

Fingerprint fingerprint_of(const char *path, Progress *progress)
{
    return read_fingerprint(path, ANY_SIZE, progress);
}

bool fingerprint_matches(Fingerprint known, const char *path, Progress *progress)
{
    const Fingerprint found = read_fingerprint(path, known.size, progress);
    return known.size > 0 && found.size == known.size && found.crc == known.crc;
}

/* The last member holds the CRC of all the text before it. */
#define CHECK_FORMAT ",\"check\":\"%08" PRIx32 "\"}"
enum { CHECK_LENGTH = sizeof ",\"check\":\"12345678\"}" - 1 };

static void add_hex(cJSON *root, const char *name, uint64_t number)
{
    char digits[17];
    snprintf(digits, sizeof digits, "%" PRIx64, number);
    cJSON_AddStringToObject(root, name, digits);
}

void journal_header_print(Text *line, const JournalHeader *header)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", JOURNAL_VERSION);
    cJSON_AddStringToObject(root, "map", header->map);
    cJSON_AddStringToObject(root, "options", header->options);
    cJSON_AddBoolToObject(root, "prepared", header->prepared);
    add_hex(root, "stamp", header->stamp);
    cJSON_AddNumberToObject(root, "bytes", (double)header->fingerprint.size);
    add_hex(root, "crc", header->fingerprint.crc);
    cJSON_AddNumberToObject(root, "width", header->size.width);
    cJSON_AddNumberToObject(root, "height", header->size.height);
    cJSON_AddNumberToObject(root, "scale", header->scale);
    cJSON_AddNumberToObject(root, "offset", header->offset);
    cJSON_AddNumberToObject(root, "white", header->white);
    cJSON_AddBoolToObject(root, "alone", header->alone);
    cJSON_AddBoolToObject(root, "guessed", header->guessed);
    cJSON_AddStringToObject(root, "began", header->began);
    char *json = cJSON_PrintUnformatted(root);
    const size_t unclosed = strlen(json) - 1;
    text_append(line, "%.*s" CHECK_FORMAT "\n", (int)unclosed, json, libdeflate_crc32(0, json, unclosed));
    cJSON_free(json);
    cJSON_Delete(root);
}

static bool passes_check(const char *line, size_t length)
{
    if (length < CHECK_LENGTH)
        return false;
    char check[CHECK_LENGTH + 1];
    snprintf(check, sizeof check, CHECK_FORMAT, libdeflate_crc32(0, line, length - CHECK_LENGTH));
    return memcmp(line + length - CHECK_LENGTH, check, CHECK_LENGTH) == 0;
}

static bool is_side(double cells)
{
    return cells >= 1 && cells <= HEIGHTMAP_MAX_SIDE;
}

/* Whether the options use an algorithm that has changed since 2.0, which wrote version 1 journals. */
static bool depends_on_method(const char *options)
{
    return strstr(options, "--erode") || strstr(options, "--resize") || strstr(options, "--fill-voids");
}

static bool read_members(JournalHeader *header, const cJSON *root, int version)
{
    const double width = json_number(root, "width"), height = json_number(root, "height");
    const double scale = json_number(root, "scale"), offset = json_number(root, "offset");
    if (!*json_string(root, "map") || !is_side(width) || !is_side(height) || !isfinite(scale + offset))
        return false;
    const double bytes = json_number(root, "bytes");
    *header = (JournalHeader){
        .version = version,
        .prepared = json_bool(root, "prepared"),
        .stamp = strtoull(json_string(root, "stamp"), NULL, 16),
        .fingerprint = {bytes > 0 && bytes < 0x1p62 ? (int64_t)bytes : 0,
                        (uint32_t)strtoull(json_string(root, "crc"), NULL, 16)},
        .size = {(int)width, (int)height},
        .scale = scale,
        .offset = offset,
        .white = json_number(root, "white"),
        .alone = json_bool(root, "alone"),
        .guessed = json_bool(root, "guessed"),
    };
    snprintf(header->map, sizeof header->map, "%s", json_string(root, "map"));
    const char *options = json_string(root, "options");
    snprintf(header->options, sizeof header->options, "%s%s", options,
             version == 1 && depends_on_method(options) ? "--method=1\n" : "");
    snprintf(header->began, sizeof header->began, "%s", json_string(root, "began"));
    return true;
}

HeaderState journal_header_parse(JournalHeader *header, const char *line, size_t length)
{
    cJSON *root = cJSON_ParseWithLength(line, length);
    const double version = json_number(root, "version");
    const bool is_whole = version == 1 ? !cJSON_HasObjectItem(root, "check")
                                       : version == JOURNAL_VERSION && passes_check(line, length);
    const bool is_good = is_whole && read_members(header, root, (int)version);
    cJSON_Delete(root);
    return is_good ? HEADER_GOOD : version > JOURNAL_VERSION ? HEADER_TOO_NEW : HEADER_DAMAGED;
}
