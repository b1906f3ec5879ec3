/* What a newcomer is told at each point of his first turn. It follows from the table alone, so he may play in
 * any order, and undo. */
#pragma once

#include "rules/agenda.h"

typedef struct {
    const char *title, *words; /* untranslated; the words may hold {unit}, the first actor of the task */
    const SandTask *task;      /* on the agenda, to try it with; or NULL */
    gboolean is_last;
} SandLesson;

/* The arrays are of SandSentence. */
typedef struct {
    GArray *mission, *special_rules;
    const gboolean *is_his; /* for each thing, whether the reader commands it */
} SandBriefing;

/* All are optional. */
typedef struct {
    const char *hint; /* untranslated: how to handle a selected unit */
    SandLesson (*lesson)(const SandTable *table, const SandAgenda *agenda);
    /* Adds what a side should know of a battle, from its opening position. */
    void (*brief)(const SandTable *table, int side, SandBriefing *briefing);
} SandLessons;
