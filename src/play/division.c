#include "play/division.h"

#include "base/text.h"

/* What each of these costs, where a player with twice his share of stands costs 1. */
#define PARTING_BRIGADES 0.3
#define PARTING_UNITS 0.8
#define PARTING_LEADER_FROM_ALL 1.5
#define PARTING_ATTACHED 6.0
#define MIXING_COMMANDS 1.0
#define HAVING_NO_UNIT 4.0

static const SandThing *thing_at(const SandTable *table, const GArray *pieces, guint place)
{
    return sand_table_thing(table, g_array_index(pieces, int, place));
}

static gboolean is_unit(const SandThing *thing)
{
    return thing->who->kind == SAND_THING_UNIT;
}

static gboolean is_under(const SandTable *table, int piece, int superior)
{
    while (piece != SAND_NONE && piece != superior)
        piece = sand_table_thing(table, piece)->superior;
    return piece == superior;
}

/* What is pushed last comes off first. */
static void push_subordinates(GArray *stack, const SandTable *table, int side, int superior,
                              SandThingKind kind)
{
    for (int i = table->state->n_things - 1; i >= 0; i--) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->superior == superior && thing->side == side && thing->who->kind == kind)
            g_array_append_val(stack, i);
    }
}

GArray *sand_chain_of_command(const SandTable *table, int side)
{
    GArray *chain = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(int));
    push_subordinates(stack, table, side, SAND_NONE, SAND_THING_UNIT);
    push_subordinates(stack, table, side, SAND_NONE, SAND_THING_LEADER);
    while (stack->len > 0) {
        const int piece = g_array_index(stack, int, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        g_array_append_val(chain, piece);
        push_subordinates(stack, table, side, piece, SAND_THING_LEADER);
        push_subordinates(stack, table, side, piece, SAND_THING_UNIT);
    }
    return chain;
}

static double weight_of(const SandThing *thing)
{
    /* A gun is one stand, and yet a unit to be handled. */
    return is_unit(thing) ? thing->who->stands + 2 : 0;
}

static double weight_under(const SandTable *table, const GArray *chain, guint place)
{
    double weight = 0;
    for (guint i = place;
         i < chain->len && is_under(table, g_array_index(chain, int, i), g_array_index(chain, int, place));
         i++)
        weight += weight_of(thing_at(table, chain, i));
    return weight;
}

/* Of starting a player's share at this place in the chain. */
static double cost_of_parting(const SandTable *table, const GArray *chain, guint place, double fair)
{
    const SandThing *thing = thing_at(table, chain, place);
    if (place == 0 || thing->superior == SAND_NONE)
        return 0;
    const SandThing *superior = sand_table_thing(table, thing->superior);
    if (is_unit(superior))
        return PARTING_ATTACHED;
    if (thing_at(table, chain, place - 1) == superior)
        return PARTING_LEADER_FROM_ALL;
    return is_unit(thing) ? PARTING_UNITS
                          : PARTING_BRIGADES * MAX(0, 1 - weight_under(table, chain, place) / fair);
}

/* The cheapest way to share out the start of the chain. */
typedef struct {
    double cost;
    guint last_start;
} Sharing;

/* Tries each run of the chain from `start` as the next player's share. */
static void extend(const SandTable *table, const GArray *chain, guint start, double before, double fair,
                   Sharing *next)
{
    double weight = 0;
    const char *command = NULL;
    before += cost_of_parting(table, chain, start, fair);
    for (guint end = start + 1; end <= chain->len; end++) {
        const SandThing *thing = thing_at(table, chain, end - 1);
        weight += weight_of(thing);
        if (is_unit(thing)) {
            before += command != NULL && !g_str_equal(command, thing->who->command) ? MIXING_COMMANDS : 0;
            command = thing->who->command;
        }
        const double cost = before + pow(weight / fair - 1, 2) + (command == NULL ? HAVING_NO_UNIT : 0);
        if (cost < next[end].cost)
            next[end] = (Sharing){cost, start};
    }
}

static void cut_chain(SandDivision *division, const SandTable *table, const GArray *chain, int first,
                      int players)
{
    const gsize row = chain->len + 1;
    g_autofree Sharing *best = g_new0(Sharing, row * (gsize)(players + 1));
    for (gsize i = 1; i < row * (gsize)(players + 1); i++)
        best[i].cost = INFINITY;
    double fair = 0;
    for (guint i = 0; i < chain->len; i++)
        fair += weight_of(thing_at(table, chain, i)) / players;
    for (gsize given = 0; given < (gsize)players; given++)
        for (guint start = 0; start < chain->len; start++)
            if (!isinf(best[given * row + start].cost))
                extend(table, chain, start, best[given * row + start].cost, MAX(fair, 1),
                       &best[(given + 1) * row]);
    guint end = chain->len;
    for (int player = players; player > 0; player--)
        for (const guint start = best[(gsize)player * row + end].last_start; end > start; end--)
            division->player_of[g_array_index(chain, int, end - 1)] = first + player - 1;
}

/* Of those with a unit in the piece's command, if any has. */
static int least_burdened(const SandDivision *division, const SandTable *table, const SandThing *piece)
{
    double weights[SAND_MOST_PLAYERS] = {0};
    gboolean is_colleague[SAND_MOST_PLAYERS] = {0};
    int least = SAND_NONE;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        const int player = division->player_of[i];
        if (player == SAND_NONE || thing->side != piece->side)
            continue;
        weights[player] += weight_of(thing);
        is_colleague[player] |= is_unit(thing) && g_str_equal(thing->who->command, piece->who->command);
        least = player;
    }
    for (int player = 0; player < division->players && least != SAND_NONE; player++)
        if (weights[player] > 0 &&
            (is_colleague[player] != is_colleague[least] ? is_colleague[player]
                                                         : weights[player] < weights[least]))
            least = player;
    return least;
}

static int owner_of_latecomer(const SandDivision *division, const SandTable *table, const GArray *chain,
                              guint place)
{
    const SandThing *thing = thing_at(table, chain, place);
    for (guint i = place + 1;
         i < chain->len && is_under(table, g_array_index(chain, int, i), g_array_index(chain, int, place));
         i++)
        if (division->player_of[g_array_index(chain, int, i)] != SAND_NONE)
            return division->player_of[g_array_index(chain, int, i)];
    if (thing->superior != SAND_NONE && (is_unit(thing) || is_unit(sand_table_thing(table, thing->superior))))
        return division->player_of[thing->superior];
    const SandThing *previous = place > 0 ? thing_at(table, chain, place - 1) : NULL;
    if (is_unit(thing) && previous != NULL && previous->superior == SAND_NONE &&
        previous->who->arrives == thing->who->arrives)
        return division->player_of[g_array_index(chain, int, place - 1)];
    return least_burdened(division, table, thing);
}

/* Those who come after a third of the battle are added to the shares afterwards. */
static void divide_side(SandDivision *division, const SandTable *table, const GArray *chain, int first,
                        int players)
{
    g_autoptr(GArray) early = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < chain->len; i++)
        if (3 * thing_at(table, chain, i)->who->arrives <= table->scenario->turns)
            g_array_append_val(early, g_array_index(chain, int, i));
    cut_chain(division, table, (int)early->len >= players ? early : chain, first, players);
    for (guint i = 0; i < chain->len; i++)
        if (division->player_of[g_array_index(chain, int, i)] == SAND_NONE)
            division->player_of[g_array_index(chain, int, i)] = owner_of_latecomer(division, table, chain, i);
}

/* The side with the fewest players, and then with the most pieces; SAND_NONE once each piece has its own. */
static int shortest_handed(const GPtrArray *chains, const int *players)
{
    int found = SAND_NONE;
    guint most = 0;
    for (int side = 0; side < (int)chains->len; side++) {
        const guint pieces = ((const GArray *)chains->pdata[side])->len;
        if (players[side] < (int)pieces && (found == SAND_NONE || players[side] < players[found] ||
                                            (players[side] == players[found] && pieces > most))) {
            found = side;
            most = pieces;
        }
    }
    return found;
}

SandDivision *sand_divide_armies(const SandTable *table, int players, GError **error)
{
    const SandScenario *scenario = table->scenario;
    g_autoptr(GPtrArray) chains = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int side = 0; side < scenario->n_sides; side++)
        g_ptr_array_add(chains, sand_chain_of_command(table, side));
    const int wanted =
        players > 0 ? players : CLAMP(scenario->n_commands, scenario->n_sides, SAND_MOST_PLAYERS);
    int shares[SAND_MAX_SIDES] = {0};
    int seated = 0;
    for (int side; seated < wanted && (side = shortest_handed(chains, shares)) != SAND_NONE; seated++)
        shares[side]++;
    if (seated < players) {
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("this battle has pieces for at most %d players"),
                    seated);
        return NULL;
    }
    SandDivision *division = g_malloc(sizeof *division + (gsize)table->state->n_things * sizeof(int));
    division->players = seated;
    for (int i = 0; i < table->state->n_things; i++)
        division->player_of[i] = SAND_NONE;
    for (int side = 0, first = 0; side < scenario->n_sides; first += shares[side++])
        if (shares[side] > 0)
            divide_side(division, table, chains->pdata[side], first, shares[side]);
    return division;
}

void sand_division_give(SandDivision *division, const SandTable *table, int piece, int player)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (is_under(table, i, piece))
            division->player_of[i] = player;
}

gboolean sand_division_parse_gift(SandDivision *division, const SandTable *table, const char *gift,
                                  GError **error)
{
    const char *sign = strrchr(gift, '=');
    if (sign == NULL || !sand_is_plain_text(gift))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("name a leader or a unit, and its player, as in wayne=3"));
    g_autofree char *name = g_strstrip(g_strndup(gift, (gsize)(sign - gift)));
    const int piece = sand_state_look_up(table->state, name, error);
    int player = 0;
    if (piece == SAND_NONE || !sand_parse_whole(sign + 1, 1, division->players, &player, error))
        return FALSE;
    if (!sand_thing_is_piece(sand_table_thing(table, piece)))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("name a leader or a unit, and its player, as in wayne=3"));
    sand_division_give(division, table, piece, player - 1);
    return TRUE;
}

gboolean sand_division_check(const SandDivision *division, const SandTable *table, GError **error)
{
    for (int player = 0; player < division->players; player++) {
        const SandThing *first = NULL;
        for (int i = 0; i < table->state->n_things; i++) {
            const SandThing *thing = sand_table_thing(table, i);
            if (division->player_of[i] != player)
                continue;
            first = first != NULL ? first : thing;
            if (thing->side != first->side)
                return sand_fail(error, SAND_ERROR_INPUT, _("player %d has both %s and %s, who are enemies"),
                                 player + 1, sand_name(first->who->name), sand_name(thing->who->name));
        }
        if (first == NULL)
            return sand_fail(error, SAND_ERROR_INPUT, _("player %d has nothing to command"), player + 1);
    }
    return TRUE;
}
