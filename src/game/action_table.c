#include "game/action_table.h"

#include "base/memory.h"
#include "game/actions/camera_actions.h"
#include "game/actions/effect_actions.h"
#include "game/actions/map_actions.h"
#include "game/actions/menu_actions.h"
#include "game/actions/saving_actions.h"
#include "game/actions/scenery_actions.h"
#include "game/actions/window_actions.h"
#include "game/mode.h"
#include "game/screen.h"

#include <string.h>

const ActionGroup *action_group_at(int index)
{
    static const ActionGroup *const shared[] = {&camera_group, &scenery_group, &map_group,   &menu_group,
                                                &effect_group, &saving_group,  &window_group};
    enum { BEFORE_MODES = 5, AFTER_MODES = 2 };
    if (index < BEFORE_MODES)
        return shared[index];
    index -= BEFORE_MODES;
    if (index < SCREEN_COUNT)
        return &screens[index]->actions;
    index -= SCREEN_COUNT;
    if (index < MODE_COUNT)
        return &modes[index]->actions;
    index -= MODE_COUNT;
    return index < AFTER_MODES ? shared[BEFORE_MODES + index] : NULL;
}

const Action *action_at(int index)
{
    const ActionGroup *group;
    for (int i = 0; (group = action_group_at(i)); i++) {
        if (index < group->count)
            return &group->actions[index];
        index -= group->count;
    }
    return NULL;
}

const Action *action_named(const char *name)
{
    const ActionGroup *group;
    for (int i = 0; (group = action_group_at(i)); i++)
        for (int j = 0; j < group->count; j++)
            if (strcmp(group->actions[j].name, name) == 0)
                return &group->actions[j];
    return NULL;
}

/* Three or more alternatives are a run, as in 1-9. */
static void append_alternatives(Text *text, const char *list)
{
    const char *last = strrchr(list, ' ');
    const bool is_run = last && strchr(list, ' ') != last;
    text_append(text, text->length ? "  %.*s" : "%.*s", (int)strcspn(list, " "), list);
    if (last)
        text_append(text, is_run ? "-%s" : "  %s", last + 1);
}

static const ActionGroup *group_of(const Action *action)
{
    int index = 0;
    while (!group_holds(action_group_at(index), action))
        index++;
    return action_group_at(index);
}

void action_append_keys(const Action *action, bool buttons, Text *text)
{
    const ActionGroup *group = group_of(action);
    text_append(text, "%s", "");
    do {
        const char *list = buttons ? action->button : action->keys;
        if (list)
            append_alternatives(text, list);
        action++;
    } while (action < group->actions + group->count && !action->help);
}
