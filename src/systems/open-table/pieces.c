#include "systems/open-table/pieces.h"

#include "base/text.h"
#include "rules/own-conditions.h"

#define LARGEST_STAND 24.0

enum { RECTANGLE, ROUND, HEXAGON };
enum { BY_TYPE, INFANTRY, SKIRMISHERS, CAVALRY, GUN, LEADER };

static const SandChoice FORMATIONS[] = {{"line", N_("Line")},
                                        {"two-ranks", N_("Two ranks")},
                                        {"column", N_("Column")},
                                        {"block", N_("Block")},
                                        {"open-order", N_("Open order")}};
static const SandOwnFormation LAYOUTS[] = {
    {.ranks = 1}, {.ranks = 2}, {.files = 1}, {0}, {.ranks = 2, .gap = 0.5}};
static const SandChoice SHAPES[] = {[RECTANGLE] = {"rectangle", N_("Rectangle")},
                                    [ROUND] = {"round", N_("Round or oval")},
                                    [HEXAGON] = {"hexagon", N_("Hexagon")}};
static const SandChoice PICTURES[] = {[BY_TYPE] = {"by-type", N_("By its type")},
                                      {"infantry", N_("Infantry")},
                                      {"skirmishers", N_("Skirmishers")},
                                      {"cavalry", N_("Cavalry")},
                                      {"artillery", N_("Artillery")},
                                      {"leader", N_("Leader")},
                                      {"spears", N_("Spears")},
                                      {"pikes", N_("Pikes")},
                                      {"swords", N_("Swords")},
                                      {"axes", N_("Axes")},
                                      {"bows", N_("Bows")},
                                      {"knights", N_("Knights")},
                                      {"chariots", N_("Chariots")},
                                      {"elephants", N_("Elephants")},
                                      {"wagons", N_("Wagons")},
                                      {"warrior", N_("A single warrior")},
                                      {"blank", N_("Blank")}};
static const char *const SYMBOLS[G_N_ELEMENTS(PICTURES)] = {"",
                                                            "stand-infantry",
                                                            "stand-skirmishers",
                                                            "stand-cavalry",
                                                            "stand-gun",
                                                            "stand-leader",
                                                            "rank-spear",
                                                            "rank-pike",
                                                            "rank-sword",
                                                            "rank-axe",
                                                            "rank-bow",
                                                            "rank-knight",
                                                            "rank-chariot",
                                                            "rank-elephant",
                                                            "rank-wagon",
                                                            "stand-warrior",
                                                            ""};

const SandField OT_ATTRIBUTES[] = {
    SAND_CONTACT_ATTRIBUTES("foe", SAND_NEVER, SAND_NEVER),
    [OT_FORMATION] = SAND_CHOICE("formation", N_("Formation"), FORMATIONS, 0, SAND_AFAR),
    [OT_WIDTH] =
        SAND_RATING(SAND_FIELD_LENGTH, "width", N_("Width of a stand"), 0, 0, LARGEST_STAND, SAND_AFAR),
    [OT_DEPTH] =
        SAND_RATING(SAND_FIELD_LENGTH, "depth", N_("Depth of a stand"), 0, 0, LARGEST_STAND, SAND_AFAR),
    [OT_SHAPE] =
        SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "shape", N_("Shape of a stand"), SHAPES, RECTANGLE, SAND_AFAR),
    [OT_PICTURE] = SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "picture", N_("Picture on a stand"), PICTURES,
                                     BY_TYPE, SAND_AFAR),
    [OT_SPENT] = SAND_INCHES("spent", .lapses = SAND_AT_OWN_TURN),
    [OT_MOVED] = SAND_INCHES("moved", .lapses = SAND_AT_OWN_TURN),
    [OT_OBJECTIVE] = SAND_FLAG("key-position", N_("Key position")),
    [OT_HOLDER] = SAND_COUNT("owner", NULL, SAND_NONE, SAND_NONE, 1),
};

gboolean ot_muster(SandDraft *draft, int thing, GError **error)
{
    const SandThing *piece = &draft->state->things[thing];
    const SandFields attributes = draft->state->attributes;
    if (piece->attributes[OT_PICTURE].whole == BY_TYPE) {
        const int named = sand_find_named_choice((SandChoices)SAND_CHOICES(PICTURES), piece->who->type);
        sand_draft_set(draft, thing, OT_PICTURE, named > BY_TYPE ? named : INFANTRY);
    }
    /* A column that is named for a counter gives what it starts at. */
    for (int i = OT_ATTRIBUTE_COUNT; i < attributes.count; i++) {
        const char *name = strchr(attributes.items[i].label, '\004') + 1;
        if (attributes.items[i].step_markers != NULL &&
            !sand_muster_word(draft, thing, i, sand_roster_word(piece->who, name), error)) {
            g_prefix_error(error, _("column “%s”: "), name);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean ot_offers(const SandTable *table, int thing, int attribute, int value)
{
    const SandThingKind kind = sand_table_thing(table, thing)->who->kind;
    if (attribute < OT_ATTRIBUTE_COUNT)
        return attribute == OT_FORMATION && kind == SAND_THING_UNIT &&
               sand_table_thing(table, thing)->who->stands > 1;
    return table->system->attributes.items[attribute].is_of_side
               ? thing == SAND_BATTLE
               : sand_thing_is_piece(sand_table_thing(table, thing));
}

static int files_of(const SandOwnFormation *layout, int stands)
{
    if (layout->ranks > 0)
        return (stands + layout->ranks - 1) / layout->ranks;
    return layout->files > 0 ? layout->files : (int)ceil(sqrt(stands));
}

SandLook ot_look(const SandTable *table, int thing)
{
    const SandRuleset *rules = table->system->ruleset;
    const gboolean is_leader = sand_table_thing(table, thing)->who->kind == SAND_THING_LEADER;
    const int formation = sand_table_get(table, thing, OT_FORMATION);
    const SandOwnFormation *layout =
        rules != NULL && rules->n_formations > 0 ? &rules->formations[formation] : &LAYOUTS[formation];
    const double given[] = {sand_table_number(table, thing, OT_WIDTH),
                            sand_table_number(table, thing, OT_DEPTH)};
    const int shape = is_leader && given[0] + given[1] == 0 ? ROUND : sand_table_get(table, thing, OT_SHAPE);
    const double width = given[0] > 0 ? given[0] : sand_table_figure(table, OT_STAND_WIDTH);
    const double usual_depth =
        shape == RECTANGLE && given[0] == 0 ? sand_table_figure(table, OT_STAND_DEPTH) : width;
    SandLook look = {{width, given[1] > 0 && shape != HEXAGON ? given[1] : usual_depth, shape != RECTANGLE,
                      files_of(layout, sand_table_get(table, thing, SAND_STANDS)), layout->gap, is_leader},
                     SYMBOLS[sand_table_get(table, thing, OT_PICTURE)],
                     .is_hexagonal = shape == HEXAGON,
                     .keeps_proportions = TRUE};
    if (ot_offers(table, thing, OT_FORMATION, formation))
        look.state = table->system->attributes.items[OT_FORMATION].choices.items[formation].label;
    return look;
}
