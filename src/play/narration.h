/* The journal and the state in the player's language. Files hold ids; the words are made here, when needed.
 */
#pragma once

#include "game/history.h"
#include "rules/system.h"

typedef struct {
    char *headline;
    GStrv details; /* the dice, the modifiers and what came of them */
} SandStory;

SandStory sand_narrate(const SandEntry *entry, const SandTable *table, SandScale scale);
void sand_story_clear(SandStory *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandStory, sand_story_clear)
/* All of it on one line. */
char *sand_story_text(const SandStory *story);

/* The first roll in an entry, or NULL. */
const SandRoll *sand_entry_roll(const SandEntry *entry);

/* A thing's name, with its parent's where others share it: "Bn Guns (Grey)". */
char *sand_thing_title(const SandTable *table, int thing);
/* "5 Ft + 49 Ft against 6 PA" */
char *sand_parties_text(const SandTable *table, const SandEngagement *engagement);
/* The same after the procedure's name. */
char *sand_engagement_text(const SandTable *table, const SandEngagement *engagement);
/* "Turn 3 · 7:15 · British · Maneuver" */
char *sand_moment_text(const SandTable *table, SandMoment moment);
/* "Line · worn · disordered", or when it will arrive. */
char *sand_condition_text(const SandTable *table, int thing);
/* What a marker on a thing says. */
const char *sand_marker_text(const SandField *field, int value);
