/* Joins the groups of options into one list. */
#include "cli/groups/groups.h"

#include "base/memory.h"

/* Copies rows to `next`, stopping short of `end`. Returns the place after them. */
static Option *add_rows(Option *next, const Option *end, const Option *rows)
{
    while (rows->name && next < end)
        *next++ = *rows++;
    return next;
}

static Option *add_scenery_settings(Option *next, const Option *end)
{
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++) {
        const unsigned uses =
            (setting->in_exports ? EXPORTED : VIEW) | SETS_VIEW | (setting->on_boards ? 0 : LAND_ONLY);
        const LinkRule link = setting->kind == SCENERY_NUMBER ? LINK_NUMBERS : LINK_FLAG;
        const Option rows[] = {
            {setting->name, setting->value_name, uses, NULL, setting->help, link, .scenery = setting},
            {setting->off_name, NULL, uses, NULL, setting->off_help, link, .scenery = setting},
            {0},
        };
        next = add_rows(next, end, rows);
    }
    return next;
}

void options_list(Option list[MAX_OPTIONS])
{
    static const struct {
        const char *heading;
        const Option *rows;
    } groups[] = {
        {"General", general_rows},
        {"The view", view_rows},
        {"Scenery", scenery_rows},
        {"Photographs, with --look photo", photo_rows},
        {"Effects", effect_rows},
        {"Play", play_rows},
        {"Generated maps", making_rows},
        {"Reading maps", reading_rows},
        {"Preparing maps, in this order", preparing_rows},
        {"Converting", converting_rows},
    };
    Option *next = list;
    const Option *end = list + MAX_OPTIONS - 1;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        Option *first = next;
        next = add_rows(next, end, groups[i].rows);
        if (groups[i].rows == scenery_rows)
            next = add_scenery_settings(next, end);
        first->heading = groups[i].heading;
    }
    *next = (Option){0};
}
