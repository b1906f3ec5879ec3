/* The journal in the player's language. Files hold ids; the words are made here, when needed.
 */
#pragma once

#include "game/history.h"
#include "play/replay.h"
#include "view/wording.h"

typedef struct {
    char *headline;
    GStrv details;               /* the dice, the modifiers and what came of them */
    guint n_workings;            /* how many of those are the dice and modifiers of a lone roll */
    guint n_footnotes;           /* and how many, at the end, tell only who made the step and why */
    guint n_late_workings;       /* just before the footnotes, where the headline is an effect and no roll */
    gboolean begins_with_effect; /* the headline tells what came of a roll, rather than naming it */
} SandStory;

/* `table` must be as the entry left it, or what the log has said would change. */
SandStory sand_narrate(const SandEntry *entry, const SandTable *table, SandScale scale);
/* For an earlier entry: takes a replay to one of its steps, and tells that. */
SandStory sand_narrate_step(SandReplay *replay, guint step, SandScale scale);
void sand_story_clear(SandStory *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandStory, sand_story_clear)
/* All of it on one line. */
char *sand_story_text(const SandStory *story);

/* The dice of a roll, and what its player gave by hand. */
char *sand_throw_text(const SandRoll *roll, const SandTable *table, SandScale scale);
/* The computer's reason for a step, or NULL. */
char *sand_motive_text(const SandEntry *entry, const SandTable *table);
/* How far a journal has got: its length, its moment and its last entry. */
char *sand_reach_text(const SandHistory *history, const SandTable *table);

/* The first roll in an entry, or NULL. */
const SandRoll *sand_entry_roll(const SandEntry *entry);
int sand_entry_count_rolls(const SandEntry *entry);
/* The losses, and then only who rolled, the result and the total: a line for each. */
char *sand_list_results(const SandEntry *entry, const SandTable *table);
/* Whether it is a step in which the computer only says what a brigade means to do. */
gboolean sand_entry_declares_plan(const SandEntry *entry);
/* Who rolled for what, or which dice were thrown; and what came of it. */
char *sand_roll_title(const SandTable *table, const SandRoll *roll);
char *sand_roll_result_text(const SandProcedure *procedure, const SandRoll *roll);
