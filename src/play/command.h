/* A command asks for something. Gestures build them directly; typed lines are parsed into them. */
#pragma once

#include "play/seat.h"

enum { SAND_MAX_SUBJECTS = 256 };

typedef enum {
    SAND_PLACE,
    SAND_LIFT,
    SAND_ARRIVE,
    SAND_LOSE,
    SAND_RESTORE,
    SAND_SET,
    SAND_ATTACH,
    SAND_DETACH,
    SAND_PERFORM,
    SAND_PASS,
    SAND_NEXT,
    SAND_NOTE,
    SAND_UNDO,
    SAND_REDO,
    SAND_ROLL_ALL,
    SAND_CORRECT,
    SAND_TRACK,
    SAND_TRUST,
    SAND_TABLES,
    SAND_MAIL,
    SAND_MOVE,
    SAND_GIVE_ORDER,
    SAND_CARRY_OUT,
    SAND_DEAL, /* `set` of a leader's cards: `attribute` is the kind, and `value` how many */
} SandVerb;

enum { SAND_DICE_BYTES = 256 };

/* A roll on the agenda, with the answers to what the table cannot tell. */
typedef struct {
    SandEngagement engagement;
    SandOverrides overrides;
    char dice[SAND_DICE_BYTES];
} SandPlannedRoll;

typedef enum { SAND_STOP_TRACKING, SAND_START_TRACKING, SAND_STOP_TRACKING_UNSURE } SandTracking;

typedef struct {
    SandVerb verb;
    gboolean overrule; /* the umpire goes ahead even if the rules refuse */

    int n_subjects;
    int subjects[SAND_MAX_SUBJECTS];
    SandPose poses[SAND_MAX_SUBJECTS]; /* place */
    int attribute;                     /* set */
    int value; /* set; stands to lose or restore; the unit to attach to; a SandTracking; whether to trust;
                  whether `next` ends the whole turn; the side to play by mail, or SAND_NONE to stop */

    SandMove move;       /* without its things, which are the subjects */
    gboolean goes_round; /* move: one piece, by the way round what is between */
    SandOrder order;
    GArray *halts; /* carry-out: optional, and is given a SandHalt for each piece that stops short */
    int entry; /* correct: its number in the log; with `dice` as they should have been, or else `value` as the
                  loss */

    SandEngagement engagement; /* perform */
    SandOverrides overrides;
    char dice[SAND_DICE_BYTES]; /* real dice as typed; "" for ours */
    SandSeries series;
    SandRaisedCard card; /* of any verb */

    char ruling[200]; /* perform: the reason for the umpire's own modifier; or "" */

    /* roll-all, optional: an array of SandPlannedRoll, made first. After them it makes no roll that has a
     * question, and none at all unless `value` is set. */
    const GArray *plan;

    const char *text;     /* note; borrowed */
    SandSentence reason;  /* the computer's, for the log; no words in a person's command */
    const SandSeat *seat; /* its author; borrowed */
    const char *request;  /* for its entry; borrowed, or NULL */
} SandCommand;

/* The command borrows from `line`. docs/command-line.md gives the grammar. */
gboolean sand_command_parse(const SandTable *table, const char *line, SandCommand *command, GError **error);

gboolean sand_command_give_ruling(SandCommand *command, const char *reason, GError **error);
/* What is typed in the box for dice: the dice, or none; then, if the procedure takes one, a plus or minus and
 * its reason. */
gboolean sand_command_take_typed(SandCommand *command, const SandProcedure *procedure, const char *typed,
                                 GError **error);

/* It borrows from the command. */
SandMove sand_command_move(const SandCommand *command);

/* Begins the last word of a move that stops short of its end. */
#define SAND_SHORT_PREFIX "short="

/* Begins the word that gives a series. */
#define SAND_SERIES_PREFIX "order="

const char *sand_command_verb(const SandCommand *command);
/* For the commands that the computer gives: orders, moves, procedures, settings, attaching and ending a
 * phase. */
char *sand_command_text(const SandTable *table, const SandCommand *command);
