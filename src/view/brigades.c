#include "view/brigades.h"

static gboolean is_kind(const SandTable *table, int thing, SandThingKind kind)
{
    return sand_table_thing(table, thing)->who->kind == kind;
}

static gboolean leads_units(const SandTable *table, int piece)
{
    for (int i = 0; i < table->state->n_things && is_kind(table, piece, SAND_THING_LEADER); i++)
        if (sand_table_thing(table, i)->superior == piece && is_kind(table, i, SAND_THING_UNIT))
            return TRUE;
    return FALSE;
}

SandBrigade sand_brigade_of(const SandTable *table, int piece)
{
    int leader = leads_units(table, piece) ? piece : sand_table_thing(table, piece)->superior;
    while (leader != SAND_NONE && !is_kind(table, leader, SAND_THING_LEADER))
        leader = sand_table_thing(table, leader)->superior;
    return (SandBrigade){leader, sand_table_side(table, piece)};
}

const char *sand_brigade_name(const SandTable *table, SandBrigade brigade)
{
    return sand_name(brigade.leader != SAND_NONE ? sand_table_thing(table, brigade.leader)->who->name
                                                 : table->scenario->sides[brigade.side].name);
}

GArray *sand_list_brigades(const SandTable *table)
{
    GArray *brigades = g_array_new(FALSE, FALSE, sizeof(SandBrigade));
    for (int i = 0; i < table->state->n_things; i++) {
        if (!is_kind(table, i, SAND_THING_UNIT))
            continue;
        const SandBrigade brigade = sand_brigade_of(table, i);
        guint place = brigades->len;
        while (place > 0 && !sand_brigade_equal(g_array_index(brigades, SandBrigade, place - 1), brigade))
            place--;
        if (place == 0)
            g_array_append_val(brigades, brigade);
    }
    return brigades;
}

gboolean sand_brigade_has_unit(const SandTable *table, SandBrigade brigade, int thing)
{
    return is_kind(table, thing, SAND_THING_UNIT) &&
           sand_brigade_equal(sand_brigade_of(table, thing), brigade);
}
