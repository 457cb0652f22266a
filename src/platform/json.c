/* Reading and setting members of cJSON objects. */
#include "platform/json.h"

#include "base/text.h"

#include <string.h>

cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

cJSON *json_first(const cJSON *object, const char *key)
{
    const cJSON *array = json_member(object, key);
    return cJSON_IsArray(array) ? array->child : NULL;
}

const char *json_string(const cJSON *object, const char *key)
{
    const char *string = cJSON_GetStringValue(json_member(object, key));
    return string ? string : "";
}

double json_number(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(json_member(object, key));
}

bool json_bool(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_member(object, key));
}

void json_set(cJSON *object, const char *key, cJSON *value)
{
    if (json_member(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
}

const char *json_lenient_string(const cJSON *object, const char *key, const char *otherwise)
{
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return string ? string : otherwise;
}

bool json_lenient_number(const cJSON *value, double *number)
{
    if (cJSON_IsString(value))
        return parse_number(value->valuestring, number);
    *number = cJSON_IsNumber(value) ? value->valuedouble : cJSON_IsTrue(value);
    return cJSON_IsNumber(value) || cJSON_IsBool(value);
}

const cJSON *json_lenient_first(const cJSON *object, const char *key)
{
    return cJSON_GetArrayItem(cJSON_GetObjectItem(object, key), 0);
}

static int line_number(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
    return line;
}

cJSON *json_parse_object(const char *text, const char *start, const char *end, const char *name, Error *error)
{
    const char *stop = start;
    cJSON *json = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &stop, false);
    if (json)
        stop += strspn(stop, " \t\r\n");
    if (cJSON_IsObject(json) && stop >= end)
        return json;

    if (json && stop >= end)
        error_set(error, "%s: needs a JSON object, in braces", name);
    else
        error_set(error,
                  "%s:%d: not valid JSON: look for a comment, a no-break space, or a missing or spare comma, "
                  "quote or bracket",
                  name, line_number(text, stop));
    cJSON_Delete(json);
    return NULL;
}
