#include "app/preparation.h"

bool preparation_apply(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    (void)preparation, (void)file, (void)progress, (void)error;
    return true;
}
