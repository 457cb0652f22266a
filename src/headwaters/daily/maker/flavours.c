#include "headwaters/daily/maker/flavours.h"

#include <stdio.h>
#include <string.h>

/* They have no common factor, so the weeks go through every pair. */
enum { FIRST_WORDS = 11, LAST_WORDS = 7 };

// clang-format off
static const Flavour WEEK[DAYS_A_WEEK] = {
    {"Ditch and dam", "gentle", BIOME_MEADOW, 0, .par = 2, .most_goals = 3, .lobes = 2, .breadth = 500, .effort = 600000,
     .tip = "Dig and build until water touches every garden's top block. Cottages must stay dry.",
     .first_words = "Clover Lark Willow Buttercup Hare Cowslip Linnet Bramble Daisy Plover Sorrel",
     .last_words = "Brook Meadow Ford Lea Bend Hollow Rill"},
    {"Wells", "easy", BIOME_TROPICS, WITH_WELLS | WITH_PADDY, .par = 3, .most_goals = 3, .lobes = 2, .breadth = 330, .effort = 1000000,
     .tip = "The wells are joined underground: water runs to the one where it stands lower.",
     .first_words = "Mango Turtle Coral Gecko Papaya Pearl Toucan Lime Orchid Conch Tamarind",
     .last_words = "Cay Lagoon Wells Cove Grotto Landing Isle"},
    {"Inks", "middling", BIOME_BLOSSOM, WITH_INKS, .par = 3, .most_goals = 4, .lobes = 2, .breadth = 330, .effort = 1000000,
     .tip = "Each garden wants its own ink, unmixed. Blue and yellow mix to green.",
     .first_words = "Indigo Saffron Woad Primrose Jade Iris Mimosa Cobalt Quince Teal Ochre",
     .last_words = "Fork Meeting Braid Pools Wash Ribbon Vats"},
    {"Carrying", "tricky", BIOME_DESERT, WITH_BARROW | WITH_PADDY, .par = 4, .most_goals = 4, .lobes = 2, .breadth = 260, .effort = 1100000,
     .tip = "Build only with what you dig, and end with an empty barrow.",
     .first_words = "Jackal Camel Fig Scarab Myrrh Ibex Cumin Mirage Fennec Acacia Copper",
     .last_words = "Wadi Oasis Gulch Mesa Cistern Canyon Steps"},
    {"The mill", "hard", BIOME_AUTUMN, WITH_MILL | WITH_PADDY, .par = 4, .most_goals = 4, .lobes = 1, .breadth = 200, .effort = 1300000,
     .tip = "The wheel turns only if its water has a step to fall down. That moves the gate.",
     .first_words = "Barley Chestnut Cider Rook Hazel Russet Badger Acorn Damson Teasel Pippin",
     .last_words = "Mill Race Weir Sluice Leat Wheel Lock"},
    {"Wells and inks", "very hard", BIOME_HIGHLAND, WITH_WELLS | WITH_INKS, .par = 5, .most_goals = 4, .lobes = 0, .breadth = 120, .effort = 1400000,
     .tip = "Each garden wants its own ink, and the wells carry whichever reaches the higher one.",
     .first_words = "Raven Frost Lantern Wolf Juniper Comet Owl Flint Ermine Aurora Hermit",
     .last_words = "Tarn Gill Corrie Pass Force Fell Crag"},
    {"Mill and inks", "fiendish", BIOME_BLOSSOM, WITH_MILL | WITH_INKS, .par = 5, .most_goals = 4, .lobes = 0, .breadth = 110, .effort = 1100000,
     .tip = "Water falling off the wheel moves the gate, and each garden wants its own ink.",
     .first_words = "Heron Cherry Curlew Abbey Kingfisher Plum Eel Magnolia Bittern Almond Pilgrim",
     .last_words = "Reach Tangle Works Haven Riddle Knot Maze"},
};
// clang-format on

const Flavour *flavour_of(Day day)
{
    return &WEEK[day_of_week(day)];
}

static const char *word_at(const char *words, int place)
{
    for (; place > 0; place--)
        words += strcspn(words, " ") + 1;
    return words;
}

void daily_title(char *title, size_t size, Day day)
{
    const char *first = word_at(flavour_of(day)->first_words, day_week(day) % FIRST_WORDS);
    const char *last = word_at(flavour_of(day)->last_words, day_week(day) % LAST_WORDS);
    snprintf(title, size, "%.*s %.*s", (int)strcspn(first, " "), first, (int)strcspn(last, " "), last);
}
