/* What the enemy knows of a piece under hidden movement. rules/spotting.h decides it. */
#pragma once

#include "game/thing.h"

typedef enum { SAND_UNNOTICED, SAND_GLIMPSED, SAND_RECOGNISED } SandNotice;

typedef struct {
    SandNotice view;   /* that a line of sight gives now */
    SandNotice notice; /* that the enemy has for any reason; or last had, if it is lost */
    gboolean is_lost;
    gboolean has_fought;
    gboolean is_engaged;  /* it has had to do with the enemy in this phase, and shows until that ends */
    gboolean is_public;   /* it is recognised, and its own side knows that it is */
    gboolean came_unseen; /* it has been out of sight since its side's turn last began */
    int shown_until;      /* the last player turn in which its fire shows it, or 0 */
    int stranger;         /* its number when it was last glimpsed, or 0 */
} SandSightingFacts;

/* Counted, and never changed. */
struct SandSighting {
    SandSightingFacts facts;
    SandIdentity *guise; /* of one that is glimpsed; else NULL */
    /* Of one that is lost, as it was last seen. */
    SandPlace place;
    SandValue *attributes;
    /* What both sides know of one that is not public. More would tell its side that it is being watched. */
    SandSighting *common;
};

/* `as_seen` is the piece as the enemy sees it, or last saw it. */
SandSighting *sand_sighting_new(SandSightingFacts facts, const SandThing *as_seen, SandFields attributes);
/* Gives a new one what both sides knew of the piece as it stood before; `before` may have no sighting. */
void sand_sighting_recall(SandSighting *sighting, const SandThing *before, SandFields attributes);
void sand_sighting_unref(SandSighting *sighting);

SandChoices sand_notice_choices(void);

/* By the other side. Without hidden movement, everything is. */
static inline gboolean sand_thing_is_seen(const SandThing *thing)
{
    return thing->sighting == NULL ||
           (thing->sighting->facts.notice != SAND_UNNOTICED && !thing->sighting->facts.is_lost);
}
