/* The document's dialogs. For each, a service fills in the state, opens the screen and acts on the answer. */
#pragma once

#include "game/game.h"
#include "ui/widgets.h"

/* How to read a map file, when a guess failed or may be wrong (reading_dialog.c) */

enum {
    READING_TYPE, /* x is an index into TYPED_KEYS */
    READING_ERASE,
    READING_NEXT_FIELD,
    READING_FIELD,  /* x is the ReadingField to type in */
    READING_CHOOSE, /* x is ANSWERS_A_CHOICE * a ReadingChoice + its answer */
    READING_SHAPE,  /* x is an index into reading_shapes */
    READING_ACCEPT,
    READING_ACTION_COUNT
};
extern const Action reading_actions[READING_ACTION_COUNT];

typedef enum { FIELD_WIDTH, FIELD_HEIGHT, FIELD_NO_DATA, FIELD_COUNT } ReadingField;

/* For each, answer 0 lets the reader guess. */
typedef enum {
    CHOICE_SAMPLES,
    CHOICE_BYTE_ORDER,
    CHOICE_ENCODING,
    CHOICE_NO_DATA,
    CHOICE_INVERT,
    CHOICE_IGNORE_ALPHA,
    CHOICE_AS_STORED,
    CHOICE_COUNT
} ReadingChoice;

enum { ANSWERS_A_CHOICE = 5, MAX_READING_SHAPES = 4 };
enum { NO_DATA_GUESSED, NO_DATA_NONE, NO_DATA_TYPED };

typedef struct {
    const char *label;
    const char *option; /* as the command line spells it; NULL where there is none */
} ReadingAnswer;

/* After a choice's last answer, the label is NULL. A switch has its own label as answer 1. */
extern const ReadingAnswer reading_answers[CHOICE_COUNT][ANSWERS_A_CHOICE];

typedef struct {
    char name[128];
    char reason[400];
    bool is_raw, is_picture, has_layers; /* which questions apply */
    int64_t bytes;                       /* of a RAW file; 0 if that is not known */

    int answers[CHOICE_COUNT];
    char fields[FIELD_COUNT][16];
    ReadingField field; /* where keys go */
    bool replaces;      /* the next key replaces that field's text */
} ReadingForm;

static inline ReadingForm *reading_form_of(const Game *game)
{
    return game->screen_states[SCREEN_READING_DIALOG];
}

/* The likeliest shapes that the file's length fits, for the chosen samples. Returns how many. */
int reading_shapes(const ReadingForm *form, Size shapes[MAX_READING_SHAPES]);

/* Whether the fields hold numbers wherever those are needed. */
bool reading_form_is_complete(const ReadingForm *form);

/* "Restore your unsaved edits?" (edits_dialogs.c) */

enum { RECOVERY_RESTORE, RECOVERY_DELETE, RECOVERY_LATER, RECOVERY_ACTION_COUNT };

extern const Action recovery_actions[RECOVERY_ACTION_COUNT];

/* The map that the edits would be applied to. */
typedef enum {
    BASE_IS_OWN_MAP,
    BASE_IS_OPEN_MAP, /* their own map is missing, and this may be it */
    BASE_IS_MISSING,
} RecoveryBase;

typedef struct {
    RecoveryBase base;
    char map_name[256], when[32]; /* `when` is "" if that is not known */
    bool restoring;               /* the answer was yes, and the map is loading */
} RecoveryDialog;

static inline RecoveryDialog *recovery_dialog_of(const Game *game)
{
    return game->screen_states[SCREEN_RECOVERY_DIALOG];
}

/* "Save your edits first?", and what to do when a save has failed (edits_dialogs.c) */

/* What would discard the edits. */
typedef enum {
    THREAT_NONE,         /* the dialog is up only because a save failed */
    THREAT_LEAVING,      /* quitting, or another map */
    THREAT_FILE_CHANGED, /* a new version of the open file */
} EditsThreat;

typedef struct {
    EditsThreat threat;
    char failure[sizeof(Error)]; /* why the last save failed, or "" */
} SaveDialog;

static inline SaveDialog *save_dialog_of(const Game *game)
{
    return game->screen_states[SCREEN_SAVE_DIALOG];
}
