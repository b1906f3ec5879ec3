/* Everything that a rule may look at, and the questions that every system asks of it. */
#pragma once

#include "base/scale.h"
#include "game/draft.h"
#include "game/formation.h"
#include "game/scenario.h"
#include "game/search.h"
#include "map/sight.h"

typedef struct SandSystem SandSystem;

/* Borrowed, and passed by value freely. */
typedef struct {
    const SandSystem *system;
    const SandMap *map;
    const SandScenario *scenario;
    const SandState *state;
} SandTable;

/* The same table in another state, such as a draft's. */
static inline SandTable sand_table_with(const SandTable *table, const SandState *state)
{
    return (SandTable){table->system, table->map, table->scenario, state};
}

static inline const SandThing *sand_table_thing(const SandTable *table, int thing)
{
    return &table->state->things[thing];
}

static inline int sand_table_get(const SandTable *table, int thing, int attribute)
{
    return table->state->things[thing].attributes[attribute].whole;
}

static inline double sand_table_number(const SandTable *table, int thing, int attribute)
{
    return table->state->things[thing].attributes[attribute].number;
}

/* Of a spot, a pose or a path; NULL for none. */
static inline const SandPoses *sand_table_path(const SandTable *table, int thing, int attribute)
{
    return table->state->things[thing].attributes[attribute].path;
}

static inline double sand_table_figure(const SandTable *table, int figure)
{
    return table->state->figures[figure].value;
}

static inline int sand_table_whole(const SandTable *table, int figure)
{
    return (int)sand_table_figure(table, figure);
}

/* As sand_field_like(), for a thing's attribute. */
static inline int sand_table_like(const SandTable *table, int thing, int attribute)
{
    return sand_field_like(&table->state->attributes.items[attribute],
                           sand_table_get(table, thing, attribute));
}

/* A figure, or the one that stands in for it with this thing's value of an attribute. */
static inline double sand_table_rated(const SandTable *table, int thing, int attribute, int figure)
{
    return sand_table_figure(table, sand_field_figure(&table->state->attributes.items[attribute],
                                                      sand_table_get(table, thing, attribute), figure));
}

/* Untranslated. */
static inline const char *sand_table_choice_label(const SandTable *table, int thing, int attribute)
{
    return table->state->attributes.items[attribute]
        .choices.items[sand_table_get(table, thing, attribute)]
        .label;
}

static inline gboolean sand_table_is(const SandTable *table, int thing, int attribute)
{
    return sand_table_get(table, thing, attribute) != 0;
}

static inline int sand_table_side(const SandTable *table, int thing)
{
    return table->state->things[thing].side;
}

/* SAND_NONE for a procedure that has no actor. */
static inline int sand_acting_side(const SandTable *table, const SandEngagement *engagement)
{
    return engagement->n_actors > 0 ? sand_table_side(table, engagement->actors[0]) : SAND_NONE;
}

static inline SandPose sand_table_pose(const SandTable *table, int thing)
{
    return table->state->things[thing].place.pose;
}

static inline gboolean sand_table_is_placed(const SandTable *table, int thing)
{
    return sand_thing_on_table(sand_table_thing(table, thing));
}

/* Whether it is its side's turn. */
static inline gboolean sand_is_phasing(const SandTable *table, int thing)
{
    return sand_table_side(table, thing) == table->state->moment.side;
}

/* Each of these two is also in play. */
static inline gboolean sand_table_is_unit(const SandTable *table, int thing)
{
    return table->state->things[thing].who->kind == SAND_THING_UNIT &&
           sand_thing_in_play(sand_table_thing(table, thing));
}

static inline gboolean sand_table_is_leader(const SandTable *table, int thing)
{
    return table->state->things[thing].who->kind == SAND_THING_LEADER &&
           sand_thing_in_play(sand_table_thing(table, thing));
}

/* Whether `other` is a unit in play, of another side than `thing`'s. */
static inline gboolean sand_table_is_enemy(const SandTable *table, int thing, int other)
{
    return sand_table_is_unit(table, other) && sand_table_side(table, other) != sand_table_side(table, thing);
}

/* Whether the game is played on a real table, of which the map is at best a sketch. */
static inline gboolean sand_table_is_tracked(const SandTable *table)
{
    return sand_table_get(table, SAND_BATTLE, SAND_TRACKING) != 0;
}

/* Whether a piece is an enemy's, of which only what can be seen is known. */
static inline gboolean sand_table_is_veiled(const SandTable *table, int thing)
{
    return sand_table_side(table, thing) != SAND_NONE &&
           sand_set_has(table->state->veiled, sand_table_side(table, thing));
}

/* Translated, and numbered where its side has others of that name. */
char *sand_table_name(const SandTable *table, int thing);

/* An array of int: every unit and leader in the roster's order, which would tell who a stranger is, and so
 * those come last. */
GArray *sand_table_list_pieces(const SandTable *table);

SandSightRules sand_table_sight_rules(const SandTable *table);

/* A unit or leader that has no stands left is given one, so that there is always somewhere to measure from.
 */
void sand_table_footprint(const SandTable *table, int thing, SandFootprint *footprint);
/* Around the formation, in the frame of its pose. */
SandBox sand_table_outline(const SandTable *table, int thing);
/* The middle of the formation. */
SandPoint sand_table_centre(const SandTable *table, int thing);
/* Nearest stand to nearest stand. FALSE, for "unknown", when either is not on the table. */
gboolean sand_table_gap(const SandTable *table, int from, int to, SandSegment *gap);
/* The same as a length; INFINITY when unknown or more than `limit`. */
double sand_table_distance(const SandTable *table, int from, int to, double limit);

/* Files what has changed, which only makes searches quicker. `table` must show `state`. */
void sand_table_file(const SandTable *table, SandState *state);
/* Those that may come within `reach` of a piece. */
SandSearch sand_search_around(const SandTable *table, int thing, double reach);

/* The unit or leader with a stand nearest to `point` and within `reach`, or SAND_NONE. */
int sand_table_piece_at(const SandTable *table, SandPoint point, double reach);
/* The map feature that a thing of kind feature stands for. */
int sand_table_feature_of(const SandTable *table, int thing);

/* The unit whose pose lies within a map feature, or SAND_NONE. */
int sand_table_occupant(const SandTable *table, int feature);

/* The nearest enemy unit on the table, centre to centre, or SAND_NONE. */
int sand_table_nearest_enemy(const SandTable *table, int thing);

int sand_table_losses(const SandTable *table, int command);

/* Whether the system offers a thing any value of an attribute. */
gboolean sand_table_offers_any(const SandTable *table, int thing, int attribute);
/* The first party to an engagement that is not in play, or SAND_NONE. */
int sand_table_absentee(const SandTable *table, const SandEngagement *engagement);

/* A player's setting, with what the rules charge for it. `table` must show the draft's state. */
void sand_table_change_setting(const SandTable *table, SandDraft *draft, int thing, int attribute, int value);
/* Puts what is attached to `host` in its place behind it. `table` must show the draft's state. */
void sand_table_seat_riders(const SandTable *table, SandDraft *draft, int host);

/* Words for the player that refuse nothing. They hold no text until they are shown. */
typedef struct {
    /* Untranslated, or NULL. Its blanks are {unit}, {feature}, {limit} and {side}; and for `length`, {length}
     * if it is measured, {radius} if it is a figure, or {n}. */
    const char *words;
    int thing, feature;
    double length, limit;
    int side;
} SandSentence;

#define SAND_SILENCE sand_say(NULL, SAND_NONE)

static inline SandSentence sand_say(const char *words, int thing)
{
    return (SandSentence){words, thing, SAND_NONE};
}

static inline SandSentence sand_say_at(const char *words, int thing, int feature)
{
    return (SandSentence){words, thing, feature};
}

static inline SandSentence sand_say_length(const char *words, int thing, double length, double limit)
{
    return (SandSentence){words, thing, SAND_NONE, length, limit};
}

static inline SandSentence sand_say_count(const char *words, int thing, int n)
{
    return sand_say_length(words, thing, n, 0);
}

/* Whether the rules allow something, and if not, why. */
typedef struct {
    const char *reason; /* as the words of a sentence; NULL when allowed */
    int thing, feature;
    double length, limit;
} SandVerdict;

static inline SandSentence sand_verdict_sentence(SandVerdict verdict)
{
    return (SandSentence){verdict.reason, verdict.thing, verdict.feature, verdict.length, verdict.limit};
}

#define SAND_ALLOWED ((SandVerdict){.thing = SAND_NONE, .feature = SAND_NONE})

static inline SandVerdict sand_refuse(const char *reason, int thing)
{
    return (SandVerdict){.reason = reason, .thing = thing, .feature = SAND_NONE};
}

static inline SandVerdict sand_refuse_at(const char *reason, int thing, int feature)
{
    return (SandVerdict){.reason = reason, .thing = thing, .feature = feature};
}

static inline SandVerdict sand_refuse_length(const char *reason, int thing, double length, double limit)
{
    return (SandVerdict){reason, thing, SAND_NONE, length, limit};
}

static inline SandVerdict sand_refuse_count(const char *reason, int thing, int n)
{
    return sand_refuse_length(reason, thing, n, 0);
}

/* A measurement, or a figure from the rules, in the system's own unit where it has one. */
SandLengthText sand_table_length(const SandTable *table, SandScale scale, double inches,
                                 gboolean is_measured);
/* Each is translated, and NULL where there are no words. */
char *sand_sentence_text(SandSentence sentence, const SandTable *table, SandScale scale);
char *sand_verdict_text(const SandVerdict *verdict, const SandTable *table, SandScale scale);
