#include "play/screen.h"

/* A bit for each side in which a person has a piece. */
static guint sides_of_people(const SandTable *table, SandControl computer)
{
    guint sides = 0;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)) && !sand_control_has(computer, table, i))
            sides |= 1U << (guint)sand_table_side(table, i);
    return sides;
}

static gboolean holds_cards(const SandState *state, int side)
{
    for (int i = 0; i < state->n_cards; i++)
        if (state->cards[i].side == side && !state->cards[i].is_played)
            return TRUE;
    return FALSE;
}

/* Whoever ended the last turn is still looking, so nothing shows until the next player says so. */
static guint share(SandScreen *screen, const SandTable *table)
{
    SandAgenda agenda;
    sand_table_agenda(table, SAND_AGENDA_DUTIES, &agenda);
    if (screen->seated == agenda.side)
        return 1U << (guint)agenda.side;
    screen->seated = SAND_NONE;
    screen->awaited = holds_cards(table->state, agenda.side) || sand_table_is(table, SAND_BATTLE, SAND_HIDDEN)
                          ? agenda.side
                          : SAND_NONE;
    return 0;
}

void sand_screen_follow(SandScreen *screen, const SandGame *game)
{
    const SandTable *table = &game->table;
    screen->awaited = SAND_NONE;
    screen->sides = SAND_ALL_SIDES;
    if ((table->system->deck == NULL && !sand_table_is(table, SAND_BATTLE, SAND_HIDDEN)) ||
        screen->is_umpiring || sand_table_is_tracked(table))
        return;
    const guint people = game->history->post.is_on ? 1U << (guint)game->history->post.side
                                                   : sides_of_people(table, screen->computer) & ~screen->away;
    if (sand_set_size(people) < 2)
        screen->sides = people;
    else if (!screen->has_open_hands && !sand_table_is_over(table))
        screen->sides = share(screen, table);
}
