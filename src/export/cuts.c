#include "export/cuts.h"

#include "base/maths.h"

static void divide(int *cuts, int samples, int count)
{
    for (int i = 0; i <= count; i++)
        cuts[i] = (int)((int64_t)i * (samples - 1) / count);
}

Cuts cuts_even(Size grid, Size count)
{
    Cuts cuts = {.count = {max_int(count.width, 1), max_int(count.height, 1)}};
    divide(cuts.columns, grid.width, cuts.count.width);
    divide(cuts.rows, grid.height, cuts.count.height);
    return cuts;
}

static int longest(const int *cuts, int count)
{
    int steps = 0;
    for (int i = 0; i < count; i++)
        steps = max_int(steps, cuts[i + 1] - cuts[i]);
    return steps + 1;
}

Size cuts_largest(const Cuts *cuts)
{
    return (Size){longest(cuts->columns, cuts->count.width), longest(cuts->rows, cuts->count.height)};
}

static bool is_filled(const Cuts *cuts, int place)
{
    return !(cuts->empty[place / cuts->count.width] >> place % cuts->count.width & 1);
}

int cuts_filled_count(const Cuts *cuts)
{
    int count = 0;
    for (int place = 0; place < cuts->count.width * cuts->count.height; place++)
        count += is_filled(cuts, place);
    return count;
}

Cell cuts_filled_tile(const Cuts *cuts, int index)
{
    int place = 0;
    while (!is_filled(cuts, place) || index-- > 0)
        place++;
    return (Cell){place % cuts->count.width, place / cuts->count.width};
}
