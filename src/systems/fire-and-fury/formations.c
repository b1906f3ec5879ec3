#include "systems/fire-and-fury/formations.h"

#define MOB_GAP 0.2
enum { GARRISON_FILES = 3 };

static int files_in(FfFormation formation, int stands)
{
    switch (formation) {
    case FF_LINE:
        return (stands + 1) / 2;
    case FF_FIELD_COLUMN:
        return 2;
    case FF_MARCH_COLUMN:
    case FF_LIMBERED:
        return 1;
    case FF_GARRISON:
        return GARRISON_FILES;
    case FF_BROKEN:
        return (int)ceil(sqrt(stands));
    case FF_EXTENDED_LINE:
    case FF_OPEN_ORDER:
    case FF_UNLIMBERED:
    case FF_FORMATION_COUNT:
        break;
    }
    return stands;
}

SandLook ff_look(const SandTable *table, int thing)
{
    const double width = sand_table_figure(table, FF_STAND_WIDTH);
    if (ff_is_leader(table, thing))
        return (SandLook){
            {width, width, .round = TRUE, .files = 1, .centred = TRUE}, "stand-leader", FALSE, NULL};
    if (ff_is_amusette(table, thing))
        return (SandLook){{width, sand_table_figure(table, FF_STAND_AMUSETTE_DEPTH), .files = 1},
                          "stand-amusette",
                          FALSE,
                          NULL};

    const FfFormation formation = ff_formation(table, thing);
    SandLook look = {{width, sand_table_figure(table, FF_STAND_INFANTRY_DEPTH),
                      .files = files_in(formation, sand_table_get(table, thing, SAND_STANDS)),
                      .centred = formation == FF_GARRISON},
                     formation == FF_OPEN_ORDER ? "stand-skirmishers" : "stand-infantry",
                     ff_is_troops(table, thing),
                     FF_FORMATIONS[formation].label};
    if (ff_arm(table, thing) == FF_CAVALRY) {
        look.arrangement.depth = sand_table_figure(table, FF_STAND_CAVALRY_DEPTH);
        look.symbol = "stand-cavalry";
    } else if (ff_is_guns(table, thing)) {
        look.arrangement.depth = sand_table_figure(table, FF_STAND_GUN_DEPTH);
        look.symbol = formation == FF_LIMBERED ? "stand-limber" : "stand-gun";
    }
    look.is_fleeing = formation == FF_BROKEN;
    look.is_mob = look.is_fleeing || sand_table_is(table, thing, FF_UNFORMED);
    if (look.is_mob)
        look.arrangement.gap = MOB_GAP;
    else if (formation == FF_OPEN_ORDER)
        look.arrangement.gap = sand_table_figure(table, FF_STAND_OPEN_ORDER_GAP);
    if (sand_table_is(table, thing, FF_UNFORMED))
        look.state = FF_ATTRIBUTES[FF_UNFORMED].label;
    return look;
}

gboolean ff_has_second_rank(const SandTable *table, int unit)
{
    const FfFormation formation = ff_formation(table, unit);
    const int stands = sand_table_get(table, unit, SAND_STANDS);
    return (formation == FF_LINE || formation == FF_FIELD_COLUMN) &&
           !sand_table_is(table, unit, FF_UNFORMED) && stands > files_in(formation, stands);
}
