/* What a screen reader says of the map. */
#pragma once

#include "view/roll.h"

typedef struct {
    const char *refusal;      /* of the last command, or NULL */
    const SandEntry *news;    /* or NULL */
    const SandRollView *roll; /* in hand, or NULL */
    int selected;             /* or SAND_NONE */
} SandTopics;

char *sand_speech_text(const SandViewer *viewer, const SandTopics *topics);
