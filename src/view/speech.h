/* What a screen reader says of the map. */
#pragma once

#include "view/digest.h"
#include "view/prospects.h"
#include "view/roll.h"

typedef struct {
    const char *remark;             /* such as the refusal of the last command; or NULL */
    const SandEntry *news;          /* or NULL */
    const SandRollView *roll;       /* in hand, or NULL */
    int selected;                   /* or SAND_NONE */
    const SandProspects *prospects; /* or NULL */
    const SandDigest *digest;       /* that has just come, or NULL */
    const SandNewsLine *line;       /* of it, that he has gone to; or NULL */
    const GArray *orders;           /* of SandOrderView, or NULL */
    SandOrderKind ordering;         /* whose place is asked for */
} SandTopics;

char *sand_speech_text(const SandViewer *viewer, const SandTopics *topics);
