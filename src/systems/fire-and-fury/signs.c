#include "systems/fire-and-fury/signs.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/command.h"
#include "systems/fire-and-fury/garrison.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/settings.h"

int ff_badges(const SandTable *table, int thing, SandBadge badges[SAND_MAX_BADGES])
{
    if (ff_phase(table) != FF_MANEUVER_PHASE || !sand_is_phasing(table, thing) || !ff_is_unit(table, thing) ||
        !sand_table_is_placed(table, thing) || sand_table_is(table, thing, FF_UNFORMED))
        return 0;
    int count = 0;
    if (ff_allowance(table, thing) == FF_TARDY)
        badges[count++] = (SandBadge){"mark-tardy", N_("Tardy")};
    if (ff_allowance(table, thing) == FF_DOUBLE_QUICK)
        badges[count++] = (SandBadge){"mark-quick", N_("Double Quick")};
    if (ff_command_of(table, thing).state == FF_OUT_OF_COMMAND &&
        ff_presumed_leader(table, thing) == SAND_NONE)
        badges[count++] = (SandBadge){"mark-no-command", N_("Out of command"), ff_weather(table) == FF_THICK};
    return count;
}

/* Within a move of it, though taking it over may have to wait for the next turn. */
static gboolean could_garrison(const SandTable *table, int unit, int post)
{
    const int feature = sand_table_feature_of(table, post);
    return feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING &&
           sand_table_get(table, unit, FF_POST) != post && ff_judge_post(table, unit, post).reason == NULL &&
           sand_shape_distance(table->map->features[feature].shape, sand_table_pose(table, unit).at) <=
               (ff_moves_spent(table, unit) > 0 ? ff_inches_left(table, unit)
                                                : ff_rate(table, unit, FF_OPEN_GROUND));
}

int ff_landmarks(const SandTable *table, int thing, SandLandmark landmarks[SAND_MAX_LANDMARKS])
{
    int count = 0;
    const int house = ff_tether_of(table, thing);
    if (house != SAND_NONE) {
        const double length = ff_tether_length(table, thing);
        landmarks[count++] =
            (SandLandmark){{N_("Must stay within {limit} of {feature}"), thing, house, 0, length}, length};
    }
    if (!ff_offers(table, thing, FF_FORMATION, FF_GARRISON) || ff_fort_held_by(table, thing) != SAND_NONE)
        return count;
    for (int post = 0; post < table->state->n_things && count < SAND_MAX_LANDMARKS; post++)
        if (could_garrison(table, thing, post))
            landmarks[count++] = (SandLandmark){
                sand_say_at(N_("Could garrison {feature}"), thing, sand_table_feature_of(table, post))};
    return count;
}

SandModels ff_models(const SandTable *table, int unit)
{
    const gboolean has_limbers = ff_is_guns(table, unit) && !sand_table_is(table, unit, FF_NO_LIMBER);
    return (SandModels){ff_is_troops(table, unit),
                        has_limbers ? sand_table_thing(table, unit)->who->stands : 0};
}
