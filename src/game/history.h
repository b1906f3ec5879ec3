/* The journal, which only grows, and the state that it has reached. It knows no files. */
#pragma once

#include "game/event.h"
#include "game/post.h"

typedef enum {
    SAND_ENTRY_SETUP, /* cannot be undone */
    SAND_ENTRY_STEP,
    SAND_ENTRY_UNDO,
    SAND_ENTRY_REDO,
    SAND_ENTRY_MAIL, /* nothing before a letter can be undone */
} SandEntryKind;

/* Why the computer made a step: an untranslated sentence with blanks, and what fills them. */
typedef struct {
    GRefString *words; /* NULL for a person's step */
    int thing, feature;
    double number;
} SandMotive;

typedef struct SandEntry SandEntry;
struct SandEntry {
    SandEntryKind kind;
    GArray *events;
    char *note;    /* or NULL */
    char *seat;    /* its author's name; NULL for whoever had the game's own screen */
    char *request; /* the id under which a guest sent it, so that sending it again does nothing; or NULL */
    gboolean overruled;
    gboolean by_hand;  /* the umpire's own act, which no rule judges */
    int corrects;      /* the number, from 1, of the entry whose losses it corrects; or 0 */
    gboolean answered; /* the opponent's standing answers acted in it */
    SandMotive motive;
    SandPostmark *mark;      /* of a mail entry */
    const SandEntry *source; /* in a game as it is known: the true entry */

    /* The history fills these in. */
    const SandEntry *before;  /* or NULL */
    const SandEntry *beneath; /* the last step that stood when it was made, or NULL */
    guint letter;             /* the number of the letter that it closes, or 0 */
    SandMoment moment;        /* before the entry */
    gboolean undone;
    const SandEntry *subject; /* of an undo or a redo */
};

/* Shares `events`, which may be NULL. */
SandEntry *sand_entry_new(SandEntryKind kind, GArray *events);
SandEntry *sand_entry_new_mail(const SandPostmark *mark);
/* For another history. It shares the events, and has no request. */
SandEntry *sand_entry_copy(const SandEntry *entry);
/* For one of the computer's, which it is still known to be. */
void sand_entry_drop_reason(SandEntry *entry);
void sand_entry_free(SandEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandEntry, sand_entry_free)

typedef struct {
    SandState *state;
    GPtrArray *entries;
    GPtrArray *undoable, *redoable; /* stacks of entries */
    gboolean has_undos;
    guint sealed; /* how many of the undoable ones have been put beyond undo by mail */
    SandPost post;
} SandHistory;

/* Takes the state. */
SandHistory *sand_history_new(SandState *empty);
void sand_history_free(SandHistory *history);

gboolean sand_history_allows(const SandHistory *history, SandEntryKind kind, GError **error);
/* Takes the entry, which must be allowed, and applies it. */
void sand_history_append(SandHistory *history, SandEntry *entry);
const SandEntry *sand_history_last(const SandHistory *history);
/* The last step that has not been undone, or NULL. */
const SandEntry *sand_history_standing(const SandHistory *history);

/* Whether the umpire overruled the rules in it, or changed the table or its figures by his own hand. */
gboolean sand_entry_is_umpires(const SandEntry *entry);
/* Whether an entry is a roll or a loss that has not been undone. */
gboolean sand_entry_is_correctable(const SandEntry *entry);
/* The stands that a unit lost in the entry of this number, counted from 1, as corrected since. */
int sand_history_loss(const SandHistory *history, int number, int unit);
/* Of its rolls, those that had dice of their own. */
int sand_entry_count_throws(const SandEntry *entry);
/* The roll that an entry begins with, if no other in it had dice; else NULL. */
const SandRoll *sand_entry_lone_throw(const SandEntry *entry);
