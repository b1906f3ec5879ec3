#include "systems/fire-and-fury/gunnery.h"

#include "rules/own-rolls.h"
#include "systems/fire-and-fury/aiming.h"
#include "systems/fire-and-fury/command.h"
#include "systems/fire-and-fury/rows.h"
#include "systems/fire-and-fury/sequence.h"

enum { GUN_BANDS = 5, GRAPE_BANDS = 2, MUSKET_BANDS = 2 };
enum { BITS_A_WALL = 4, FULL_WALL = 15, WALLS_COUNTED = 7 };

static SandVerdict judge_firer(const SandTable *table, int thing)
{
    const int host = sand_state_host(table->state, thing);
    if (sand_table_get(table, thing, FF_WEAPON) == FF_UNARMED || ff_arm(table, thing) == FF_CAVALRY)
        return sand_refuse(N_("{unit} has nothing to fire with."), thing);
    if (sand_table_is(table, host, FF_UNFORMED))
        return sand_refuse(N_("{unit} has not formed up, and cannot fire."), host);
    if (ff_formation(table, host) == FF_BROKEN)
        return sand_refuse(N_("{unit} is broken, and cannot fire."), host);
    if (ff_is_guns(table, thing) && ff_formation(table, thing) == FF_LIMBERED)
        return sand_refuse(N_("{unit} must unlimber to fire."), thing);
    if (sand_table_is(table, host, FF_COLD_STEEL))
        return sand_refuse(N_("{unit} went in with cold steel, and gave up its fire."), host);
    if (sand_table_is(table, thing, FF_SILENCED))
        return sand_refuse(N_("{unit} is silenced."), thing);
    return SAND_ALLOWED;
}

double ff_grape_range(const SandTable *table)
{
    return sand_table_figure(table, FF_GUN_RANGE_1 + GRAPE_BANDS - 1);
}

/* In its place by range. One that ends where another does takes that one's place. */
static void insert_band(SandReach *reach, double range, double points)
{
    int place = 0;
    while (place < reach->n_bands && reach->bands[place] < range)
        place++;
    const gboolean is_new = place == reach->n_bands || reach->bands[place] > range;
    for (int i = reach->n_bands; i > place && is_new; i--) {
        reach->bands[i] = reach->bands[i - 1];
        reach->points[i] = reach->points[i - 1];
    }
    reach->n_bands += is_new;
    reach->bands[place] = range;
    reach->points[place] = points;
}

static void add_own_bands(const SandTable *table, int thing, FfShot shot, double share, SandReach *reach)
{
    const SandAddedRows rows = table->system->added_rows;
    for (int i = 0; i < rows.count; i++) {
        const SandAddedRow *row = &rows.items[i];
        const double range = sand_table_figure(table, row->first_figure);
        const double points = sand_table_figure(table, row->first_figure + 1);
        const gboolean suits_shot = shot == FF_BEST_SHOT || row->pattern->like == FF_MUSKET ||
                                    (shot == FF_GRAPESHOT) == (range <= ff_grape_range(table));
        if (row->kind == &FF_ROW_KINDS[FF_BAND_ROWS] && row->of == sand_table_get(table, thing, FF_WEAPON) &&
            suits_shot && points > 0)
            insert_band(reach, range, points * share);
    }
}

/* The bands of a unit's weapon in clear weather, at what its state leaves of their points. */
static void list_bands(const SandTable *table, int thing, FfShot shot, SandReach *reach)
{
    static const int FIRST_POINTS[] = {[FF_MUSKET] = FF_MUSKET_POINTS_1,
                                       [FF_LIGHT_GUN] = FF_LIGHT_GUN_POINTS_1,
                                       [FF_GALLOPER] = FF_GALLOPER_POINTS_1,
                                       [FF_HEAVY_GUN] = FF_HEAVY_GUN_POINTS_1,
                                       [FF_AMUSETTE] = FF_AMUSETTE_POINTS_1};
    const int weapon = sand_table_like(table, thing, FF_WEAPON);
    const gboolean musket = weapon == FF_MUSKET;
    const int ranges = musket ? FF_MUSKET_RANGE_1 : FF_GUN_RANGE_1;
    const int points = FIRST_POINTS[weapon];
    const gboolean hampered = sand_table_is(table, sand_state_host(table->state, thing), FF_DISORDERED) ||
                              sand_table_is(table, thing, FF_LOW_AMMUNITION) ||
                              sand_table_is(table, thing, FF_DAMAGED);
    const double share =
        hampered ? sand_table_figure(table, musket ? FF_MUSKET_HAMPERED : FF_GUN_HAMPERED) : 1;
    int bands = shot == FF_GRAPESHOT ? GRAPE_BANDS : GUN_BANDS;
    if (musket)
        bands = MUSKET_BANDS;
    reach->n_bands = 0;
    for (int band = 0; band < bands; band++) {
        /* Solid shot gains nothing from being close. */
        const double figure =
            sand_table_rated(table, thing, FF_WEAPON,
                             points + (!musket && shot == FF_SOLID_SHOT ? MAX(band, GRAPE_BANDS) : band));
        if (figure <= 0)
            break;
        reach->bands[reach->n_bands] = sand_table_rated(table, thing, FF_WEAPON, ranges + band);
        reach->points[reach->n_bands++] = figure * share;
    }
    add_own_bands(table, thing, shot, share, reach);
}

/* One muzzle for each stand that fires. A second rank fires from the front of its file. */
static void list_muzzles(const SandTable *table, int thing, SandReach *reach)
{
    SandFootprint footprint;
    sand_table_footprint(table, thing, &footprint);
    const FfFormation formation = ff_formation(table, thing);
    const gboolean all_round = formation == FF_GARRISON || ff_post_feature(table, thing) != SAND_NONE;
    int ranks = formation == FF_MARCH_COLUMN ? 1 : 2;
    if (all_round)
        ranks = SAND_MAX_STANDS;
    reach->half_arc = all_round ? 180 : sand_table_figure(table, FF_STAND_ARC);
    reach->n_muzzles = 0;
    for (int i = 0; i < footprint.count && footprint.stands[i].rank < ranks; i++)
        reach->muzzles[reach->n_muzzles++] =
            (SandPose){sand_stand_front(&footprint.stands[footprint.stands[i].file]),
                       sand_table_thing(table, thing)->place.pose.facing};
}

/* A garrison fires from anywhere on its walls. */
static void man_walls(const SandShape *building, SandReach *reach)
{
    const SandPath *walls = &building->paths[0];
    const double length = sand_path_length(walls);
    reach->n_muzzles = 0;
    for (guint i = 0; i + 1 < walls->count && reach->n_muzzles < SAND_MAX_STANDS / 2; i++)
        reach->muzzles[reach->n_muzzles++] = (SandPose){walls->points[i], 0};
    for (int i = 0; i < SAND_MAX_STANDS / 4; i++)
        reach->muzzles[reach->n_muzzles++] = sand_path_pose(walls, length * (i + 0.5) * 4 / SAND_MAX_STANDS);
}

void ff_reach(const SandTable *table, int thing, SandReach *reach)
{
    if (ff_is_leader(table, thing)) {
        ff_command_reach(table, thing, reach);
        return;
    }
    reach->commands = FALSE;
    list_muzzles(table, thing, reach);
    const int post = ff_post_feature(table, thing);
    if (post != SAND_NONE)
        man_walls(table->map->features[post].shape, reach);
    reach->n_bands = 0;
    if (judge_firer(table, thing).reason != NULL)
        return;
    list_bands(table, thing, FF_BEST_SHOT, reach);
    for (int band = 0; band < reach->n_bands; band++) {
        if (reach->bands[band] >= ff_fog_range(table)) {
            reach->bands[band] = ff_fog_range(table);
            reach->n_bands = band + 1;
        }
    }
}

static const SandShape *walls_around(const SandTable *table, int thing)
{
    const int post = ff_post_feature(table, thing);
    return post != SAND_NONE ? table->map->features[post].shape : NULL;
}

/* Where in FF_WALLS_MANNED the wall that a shot leaves by is counted; at a corner, the one that faces the
 * shot. */
static int wall_place(const SandShape *building, SandSegment line, SandSegment *wall)
{
    const SandPath *ring = &building->paths[0];
    guint best = 0;
    double least = INFINITY;
    for (guint i = 0; i + 1 < ring->count; i++) {
        const SandSegment edge = sand_path_edge(ring, i);
        const double slant = fabs(sand_dot(sand_direction(edge.a, edge.b), sand_direction(line.a, line.b)));
        const double distance =
            sand_distance(sand_segment_nearest(edge, line.a), line.a) + slant * SAND_TOUCH;
        best = distance < least ? i : best;
        least = MIN(least, distance);
    }
    *wall = sand_path_edge(ring, best);
    return (int)(best % WALLS_COUNTED) * BITS_A_WALL;
}

/* A garrison fires from the wall nearest to the target. Returns how many more stands have room there: one to
 * an inch, unless the house is fortified. */
static int move_muzzles_to_wall(FfAim *aim)
{
    const SandPoint toward = sand_footprint_nearest(&aim->stands, sand_box_centre(aim->own_walls->bounds));
    const SandPoint window = sand_shape_nearest(aim->own_walls, toward);
    for (int i = 0; i < aim->reach.n_muzzles; i++)
        aim->reach.muzzles[i].at = window;
    SandSegment wall;
    const int manned = sand_table_get(aim->table, aim->firer, FF_WALLS_MANNED) >>
                           wall_place(aim->own_walls, (SandSegment){window, toward}, &wall) &
                       FULL_WALL;
    if (ff_fort_held_by(aim->table, aim->firer) != SAND_NONE)
        return SAND_MAX_STANDS;
    return MAX(0, MAX(1, (int)(sand_length(wall) + SAND_ROUNDING)) - manned);
}

static void man_wall(const SandTable *table, SandDraft *draft, const SandShot *shot)
{
    const SandShape *building = walls_around(table, shot->thing);
    SandSegment wall;
    const int place = building != NULL ? wall_place(building, shot->line, &wall) : 0;
    const int manned = sand_table_get(table, shot->thing, FF_WALLS_MANNED);
    if (building != NULL && (manned >> place & FULL_WALL) < FULL_WALL)
        sand_draft_set(draft, shot->thing, FF_WALLS_MANNED, manned + (1 << place));
}

/* Stands past the last bit share it. */
static int stand_bit(int stand)
{
    return 1 << MIN(stand, 30);
}

/* A unit's fire has one range, that of its nearest stand. The distance of another would read as a second. */
static void give_one_range(SandShot *first, SandShot *end)
{
    const SandShot *nearest = first;
    for (const SandShot *shot = first; shot < end; shot++)
        if (shot->points > 0 ||
            (nearest->points == 0 && shot->verdict.length > 0 &&
             (nearest->verdict.length == 0 || shot->verdict.length < nearest->verdict.length)))
            nearest = shot;
    const SandVerdict beyond = nearest->points > 0
                                   ? sand_refuse(N_("Its other stands are out of range."), first->thing)
                                   : nearest->verdict;
    for (SandShot *shot = first; shot < end; shot++)
        shot->verdict = shot->verdict.length > 0 ? beyond : shot->verdict;
}

/* Stands that fire from one place, as a file does, have the same shot. `aimed` is by stand. */
static void aim_stand(FfAim *aim, const SandShot **aimed, SandShot *shot)
{
    const int stand = shot->stand;
    const SandPoint muzzle = shot->line.a;
    int twin = 0;
    while (twin < stand && (aimed[twin] == NULL || sand_distance(aimed[twin]->line.a, muzzle) > 0))
        twin++;
    if (twin < stand)
        *shot = *aimed[twin];
    else
        ff_take_aim(aim, muzzle, shot);
    shot->stand = stand;
    aimed[stand] = shot;
}

/* `range` is NAN to measure on the table. */
static void aim_unit(const SandTable *table, SandAssessment *assessment, int firer, FfShot kind, double range,
                     int most_stands)
{
    const int target = assessment->engagement.target;
    /* It is too large to be cleared for every volley that is weighed. */
    FfAim aim;
    aim.table = table;
    aim.firer = firer;
    aim.target = target;
    aim.own_walls = walls_around(table, firer);
    aim.target_walls = walls_around(table, target);
    aim.reach.n_bands = 0;
    SandVerdict readiness = judge_firer(table, firer);
    if (readiness.reason == NULL && kind != FF_BEST_SHOT && !ff_is_guns(table, firer))
        readiness = sand_refuse(N_("The muskets of {unit} cannot harm these walls; only guns can."), firer);
    list_muzzles(table, firer, &aim.reach);
    if (readiness.reason == NULL)
        list_bands(table, firer, kind, &aim.reach);
    sand_table_footprint(table, target, &aim.stands);
    int windows = aim.own_walls != NULL && isnan(range) ? move_muzzles_to_wall(&aim) : SAND_MAX_STANDS;
    if (readiness.reason == NULL && isnan(range))
        ff_look_out(&aim);

    const SandShot *aimed[SAND_MAX_STANDS] = {NULL};
    for (int i = 0; i < aim.reach.n_muzzles && assessment->n_shots < SAND_MAX_SHOTS; i++) {
        const SandPose muzzle = aim.reach.muzzles[i];
        SandShot *shot = &assessment->shots[assessment->n_shots++];
        *shot = (SandShot){firer, i, {muzzle.at, muzzle.at}, 0, readiness};
        if (readiness.reason != NULL)
            continue;
        if ((sand_table_get(table, firer, FF_FIRED) & stand_bit(i)) != 0)
            shot->verdict = sand_refuse(N_("{unit} has already fired in this phase."), firer);
        else if (windows == 0)
            shot->verdict =
                sand_refuse(N_("Only one stand of {unit} can fire for each inch of that wall."), firer);
        else if (most_stands == 0)
            shot->verdict = sand_refuse(N_("The other stands of {unit} hold their fire."), firer);
        else if (isnan(range))
            aim_stand(&aim, aimed, shot);
        else
            ff_score_shot(table, &aim.reach, range, shot);
        most_stands -= shot->points > 0;
        windows -= shot->points > 0;
    }
}

double ff_best_points(const SandReach *reach)
{
    double best = 0;
    for (int band = 0; band < reach->n_bands; band++)
        best = MAX(best, reach->points[band]);
    return best;
}

double ff_points_of(const SandAssessment *assessment)
{
    double points = 0;
    for (int i = 0; i < assessment->n_shots; i++)
        points += assessment->shots[i].points;
    return points;
}

gboolean ff_fire_is_timely(const SandTable *table, const SandEngagement *engagement)
{
    return ff_phase(table) == FF_DEFENSIVE_FIRE_PHASE || ff_phase(table) == FF_OFFENSIVE_FIRE_PHASE;
}

void ff_judge_volley(const SandTable *table, SandAssessment *assessment)
{
    const int firer = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    sand_assessment_refuse(assessment, ff_judge_phase(table,
                                                      sand_is_phasing(table, firer) ? FF_OFFENSIVE_FIRE_PHASE
                                                                                    : FF_DEFENSIVE_FIRE_PHASE,
                                                      firer));
    if (sand_table_is(table, target, FF_FIRED_ON))
        sand_assessment_refuse(
            assessment, sand_refuse(N_("All fire at {unit} is one roll, and that has been made."), target));
}

double ff_typed_range(const SandAssessment *assessment, int firer)
{
    int place = 0;
    while (place < FF_MOST_RANGES - 1 && assessment->engagement.actors[place] != firer)
        place++;
    return assessment->inputs[FF_RANGE + place];
}

static gboolean has_typed_range(const SandAssessment *assessment)
{
    for (int i = 0; i < FF_MOST_RANGES; i++)
        if (sand_assessment_given(assessment, FF_RANGE + i))
            return TRUE;
    return FALSE;
}

/* Each is as the one before, until the player says otherwise. */
static void ask_later_ranges(SandAssessment *assessment, gboolean measured)
{
    for (int i = 1; i < FF_MOST_RANGES; i++) {
        sand_assessment_read(assessment, FF_RANGE + i, assessment->inputs[FF_RANGE + i - 1], SAND_NO_CAUSE);
        if (measured || i >= assessment->engagement.n_actors)
            assessment->idle |= 1U << (guint)(FF_RANGE + i);
        else
            sand_assessment_ask(assessment, FF_RANGE + i, SAND_INPUT_ASSUMED);
    }
}

gboolean ff_aim(const SandTable *table, SandAssessment *assessment, FfShot shot, int most_stands)
{
    const SandEngagement *engagement = &assessment->engagement;
    const gboolean measured = !has_typed_range(assessment) && ff_all_placed(table, engagement);
    ask_later_ranges(assessment, measured);
    for (int i = 0; i < engagement->n_actors; i++) {
        SandShot *first = assessment->shots + assessment->n_shots;
        aim_unit(table, assessment, engagement->actors[i], shot,
                 measured ? NAN : ff_typed_range(assessment, engagement->actors[i]), most_stands);
        if (first < assessment->shots + assessment->n_shots)
            give_one_range(first, assessment->shots + assessment->n_shots);
    }

    const double points = ff_points_of(assessment);
    const SandShot *nearest = &assessment->shots[0];
    for (int i = 0; i < assessment->n_shots; i++) {
        const SandShot *candidate = &assessment->shots[i];

        const int better = (candidate->points > 0) - (nearest->points > 0);
        if (better > 0 || (better == 0 && sand_length(candidate->line) < sand_length(nearest->line)))
            nearest = candidate;
    }
    if (measured)
        sand_assessment_read(assessment, FF_RANGE, sand_length(nearest->line), SAND_BY_THING(nearest->thing));
    else
        sand_assessment_ask(assessment, FF_RANGE,
                            sand_assessment_given(assessment, FF_POINTS) ? SAND_INPUT_ASSUMED
                                                                         : SAND_INPUT_UNKNOWN);
    if (sand_assessment_read(assessment, FF_POINTS, points, SAND_BY_THING(ff_chief_firer(assessment))) <= 0)
        sand_assessment_refuse(assessment, nearest->verdict);
    return measured;
}

int ff_half_or_more(const SandTable *table, const SandAssessment *assessment, FfShotTest test)
{
    double all = 0;
    double passed = 0;
    int found = SAND_NONE;
    for (int i = 0; i < assessment->n_shots; i++) {
        const SandShot *shot = &assessment->shots[i];
        const int cause = shot->points > 0 ? test(table, assessment, shot) : SAND_NONE;
        all += shot->points;
        if (cause != SAND_NONE) {
            passed += shot->points;
            found = cause;
        }
    }
    return 2 * passed >= all ? found : SAND_NONE;
}

int ff_chief_firer(const SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    int chief = engagement->actors[0];
    double most = 0;
    for (int actor = 0; actor < engagement->n_actors; actor++) {
        double points = 0;
        for (int i = 0; i < assessment->n_shots; i++)
            points +=
                assessment->shots[i].thing == engagement->actors[actor] ? assessment->shots[i].points : 0;
        if (points > most) {
            most = points;
            chief = engagement->actors[actor];
        }
    }
    return chief;
}

void ff_spend_ammunition(const SandTable *table, const SandAssessment *assessment, gboolean runs_low,
                         SandDraft *draft)
{
    const int chief = ff_chief_firer(assessment);
    /* An amusette that runs low is removed, except on its first fire. A fortified house has stores enough. */
    if (runs_low && ff_is_amusette(table, chief))
        ff_lose(draft, chief, sand_table_is(table, chief, FF_HAS_FIRED_BEFORE));
    else if (runs_low && ff_fort_held_by(table, chief) == SAND_NONE)
        sand_draft_set(draft, chief, FF_LOW_AMMUNITION, TRUE);
    for (const SandShot *shot = assessment->shots; shot < assessment->shots + assessment->n_shots; shot++) {
        /* Points that the player gave may come from any of the stands. */
        if (shot->points == 0 && !sand_assessment_given(assessment, FF_POINTS))
            continue;
        sand_draft_set(draft, shot->thing, FF_FIRED,
                       sand_table_get(table, shot->thing, FF_FIRED) | stand_bit(shot->stand));
        man_wall(table, draft, shot);
        if (ff_is_amusette(table, shot->thing))
            sand_draft_set(draft, shot->thing, FF_HAS_FIRED_BEFORE, TRUE);
    }
    sand_draft_set(draft, assessment->engagement.target, FF_FIRED_ON, TRUE);
}

void ff_climb_ladder(const SandCast *cast, const SandBands *ladder)
{
    const double points = cast->inputs[FF_POINTS];
    const int rung = sand_cast_band(cast, ladder, points);
    /* A ladder that stops short of the top takes no rung beyond its own last. */
    const gboolean is_capped = rung == ladder->count && rung < FF_RUNG_10 - FF_RUNG_0;
    const SandRung ours = {rung > 0 ? sand_cast_figure(cast, ladder->first_figure + rung - 1) : 0,
                           FF_RUNG_0 + rung};
    const int figure =
        is_capped ? ours.figure : sand_cast_rung(cast, &FF_ROW_KINDS[FF_RUNG_ROWS], ours, points);
    sand_cast_modify(cast, SAND_PARTY_NONE, figure, FF_POINTS)->argument = points;
}
