#include "app/boards.h"

bool boards_start(Session *session, Error *error)
{
    (void)session, (void)error;
    return true;
}
