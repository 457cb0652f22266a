/* Options that change a map once it is read. */
#include "cli/options.h"

static const Option preparing_rows[] = {
    {0},
};
const OptionGroup preparing_options = {"Preparing maps", preparing_rows};
