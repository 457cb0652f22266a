#include "headwaters/daily/maker/twists.h"

#include "base/memory.h"

typedef struct {
    const Plot *plot;
    const Flow *start, *end;
    const Earthwork *work;
} Story;

static bool floods_cottage_to_start_wheel(const Story *story)
{
    return story->end->wet_at_rest & story->plot->wants.of[WANT_COTTAGE];
}

static bool reverses_wells(const Story *story)
{
    return cells_count(story->start->intake) == 1 &&
           story->end->intake == (story->plot->wells ^ story->start->intake);
}

static bool crosses_shut_gate(const Story *story)
{
    return story->end->wet & ~story->start->wet & story->plot->gate &&
           story->plot->starts_shut != story->end->gate_moved;
}

static bool drains_into_spring(const Story *story)
{
    return story->end->intake & plot_springs(story->plot) & story->end->wet & ~story->start->intake &&
           story->plot->yellow;
}

static bool stills_wet_wheel(const Story *story)
{
    return story->start->gate_moved && !story->end->gate_moved && story->end->wet & story->plot->wheel;
}

/* Some of the work is left dry once the gate has moved. */
static bool primes_wheel(const Story *story)
{
    return story->end->wet_at_rest & ~story->end->wet & (story->work->dug | story->work->built);
}

static bool stops_wells(const Story *story)
{
    return story->start->intake && !story->end->intake;
}

static bool digs_by_cottage(const Story *story)
{
    return cells_beside(story->work->dug) & story->plot->wants.of[WANT_COTTAGE];
}

/* Water crosses a block that was built on dry ground. */
static bool builds_causeway(const Story *story)
{
    return story->work->built & story->end->wet & ~story->start->wet;
}

static bool moves_mouth(const Story *story)
{
    const Cells shore = shore_of(story->plot->sketch.land);
    return shore & story->start->wet & ~story->end->wet && shore & story->end->wet & ~story->start->wet;
}

static bool makes_green(const Story *story)
{
    return story->plot->wants.of[WANT_GREEN] && !story->start->met.of[WANT_GREEN];
}

static bool parts_inks(const Story *story)
{
    const Wants *wants = &story->plot->wants;
    return story->start->met.of[WANT_GREEN] & (wants->of[WANT_BLUE] | wants->of[WANT_YELLOW]);
}

static bool swaps_inks(const Story *story)
{
    const Wants *wants = &story->plot->wants, *met = &story->start->met;
    return (met->of[WANT_BLUE] & ~met->of[WANT_YELLOW] & wants->of[WANT_YELLOW]) |
           (met->of[WANT_YELLOW] & ~met->of[WANT_BLUE] & wants->of[WANT_BLUE]);
}

static bool builds_weir(const Story *story)
{
    return story->work->built & story->end->wet & story->start->wet;
}

/* The most telling first. */
static const struct {
    bool (*holds)(const Story *story);
    int merit;
    const char *hint;
} TWISTS[] = {
    {floods_cottage_to_start_wheel, 20, "A cottage may get wet before the gate moves. Only the end counts."},
    {reverses_wells, 30, "Wells can run either way."},
    {crosses_shut_gate, 16, "A shut gate is only two blocks high, and water can cross its top."},
    {drains_into_spring, 14, "A well takes water as gladly as it gives it, even when it is a spring."},
    {stills_wet_wheel, 18, "A wheel can be wet and still, if its water has nowhere to fall."},
    {primes_wheel, 16, "The water that starts the wheel need not take the way that it ends by."},
    {swaps_inks, 18, "One stream has the wrong ink in it. Could the other take its place?"},
    {stops_wells, 6, "The wells are not helping."},
    {builds_causeway, 14, "Build where it is dry now. The water will come to that block, and run over it."},
    {parts_inks, 10, "The inks meet too soon."},
    {digs_by_cottage, 3, "Do not be afraid to dig beside a cottage."},
    {moves_mouth, 8, "The water need not reach the sea where it does now."},
    {makes_green, 10, "Ink is carried downstream, never up. Where must the two meet?"},
    {builds_weir, 0, "A block in a stream lifts all the water behind it."},
};

int twists_merit(const Plot *plot, const Flow *start, const Entry *answer)
{
    const Story story = {plot, start, &answer->flow, &answer->work};
    int merit = 0;
    for (int i = 0; i < COUNT_OF(TWISTS); i++)
        merit += TWISTS[i].holds(&story) ? TWISTS[i].merit : 0;
    return merit;
}

const char *twists_hint(const Plot *plot, const Flow *start, const Entry *answer)
{
    const Story story = {plot, start, &answer->flow, &answer->work};
    for (int i = 0; i < COUNT_OF(TWISTS); i++)
        if (TWISTS[i].holds(&story))
            return TWISTS[i].hint;
    return "No block helps by itself. Look for two that work together.";
}
