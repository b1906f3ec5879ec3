#include "systems/fire-and-fury/marching.h"

#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"

static int formation_for(const SandTable *table, int unit, SandStance stance)
{
    const FfFormation formation = ff_formation(table, unit);
    if (ff_is_guns(table, unit))
        return stance == SAND_FIGHTING || sand_table_is(table, unit, FF_NO_LIMBER) ? FF_UNLIMBERED
                                                                                   : FF_LIMBERED;
    if (stance == SAND_ON_THE_ROAD)
        return FF_MARCH_COLUMN;
    return stance == SAND_FIGHTING && formation == FF_MARCH_COLUMN ? FF_LINE : (int)formation;
}

static double pace(const SandTable *table, int piece, SandStance stance)
{
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable formed = sand_table_with(table, draft->state);
    sand_suppose_stance(&formed, draft, piece, stance);
    return ff_rate(&formed, piece, stance == SAND_ON_THE_ROAD ? FF_ROAD : FF_OPEN_GROUND);
}

static gboolean stays(const SandTable *table, int piece)
{
    return ff_post_feature(table, piece) != SAND_NONE || ff_tether_of(table, piece) != SAND_NONE ||
           sand_table_is(table, piece, FF_RETREAT) ||
           (ff_is_unit(table, piece) && ff_formation(table, piece) == FF_BROKEN);
}

const SandMarching FF_MARCHING = {pace, FF_FORMATION, formation_for, ff_is_guns, stays};
