/* A move as a player asks for it, and as the rules price it. */
#pragma once

#include "rules/table.h"

enum { SAND_MAX_STRIDES = 96, SAND_MAX_TRAIL = SAND_MAX_PATH };

typedef enum {
    SAND_SLIDE,   /* to a point, keeping its facing where the formation has a front to keep */
    SAND_MARCH,   /* wheel toward a point, then straight on to it */
    SAND_ADVANCE, /* inches straight ahead; backward when negative */
    SAND_WHEEL,   /* degrees; positive is to the right, on the right front corner */
    SAND_ABOUT_FACE,
} SandMoveKind;

/* Several things move as one body, and `to` is where the first one's pose is bound. */
typedef struct {
    SandMoveKind kind;
    int n_things;
    SandPoint to;
    double amount;
    double short_by;   /* the share of the way to leave untravelled, for stopping where a move runs out */
    const int *things; /* borrowed */
    gboolean is_probe; /* only whether it is refused matters, so any refusal may cut the judging short */
} SandMove;

static inline gboolean sand_move_is_to_point(const SandMove *move)
{
    return move->kind == SAND_SLIDE || move->kind == SAND_MARCH;
}

/* `move` may be NULL. */
static inline gboolean sand_move_includes(const SandMove *move, int thing)
{
    for (int i = 0; move != NULL && i < move->n_things; i++)
        if (move->things[i] == thing)
            return TRUE;
    return FALSE;
}

/* A stretch of the way at one price. */
typedef struct {
    SandSegment line;
    double inches, cost;
    const char *going; /* untranslated */
    int feature;       /* that makes it so, or SAND_NONE */
} SandStride;

/* Costs are in inches of open ground. Of several things, it tells of the one that is refused, or has least
 * left. */
typedef struct {
    int thing;
    int n_strides;
    SandStride strides[SAND_MAX_STRIDES];
    double cost, left; /* NAN is left of a move that is not paid for */
    SandVerdict verdict;
    gboolean too_far;     /* a shorter move the same way might be allowed */
    SandSentence warning; /* allowed, at a price */
    SandSentence stop;    /* why it ends short of where it was led */
    const char *note;     /* what else it costs; untranslated, or NULL */
} SandRoute;

void sand_route_init(SandRoute *route, int thing);
/* Joins it to the last one where that runs straight on at the same price. */
void sand_route_add(SandRoute *route, SandStride stride);
/* Keeps the first refusal. */
void sand_route_refuse(SandRoute *route, SandVerdict verdict);

/* Judges a move without making it. The draft shows the table afterward. */
SandDraft *sand_table_try_move(const SandTable *table, const SandMove *move, SandRoute *route);
/* Shortens a move that goes too far to where it runs out. */
void sand_table_rein_in(const SandTable *table, SandMove *move);
/* What keeps a move that has been shortened from going a little farther. */
SandSentence sand_table_explain_stop(const SandTable *table, SandMove move, const SandRoute *made);
/* Shortens a move by up to `slack` inches of cost, if that spares it a warning. */
void sand_table_spare_warning(const SandTable *table, SandMove *move, double slack);
/* Shortens a refused move by up to `slack` inches of cost, if that makes it legal. Returns what it has
 * avoided. */
SandVerdict sand_table_stop_short(const SandTable *table, SandMove *move, double slack);
