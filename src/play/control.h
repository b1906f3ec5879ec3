/* Which pieces a seat or the computer plays. */
#pragma once

#include "rules/style.h"
#include "store/game.h"

enum { SAND_MOST_LEADERS_HELD = 32 };

typedef struct {
    guint sides;      /* a bit for each whole side */
    guint64 commands; /* and for each higher command */
    int n_leaders;
    int leaders[SAND_MOST_LEADERS_HELD]; /* each with all below him */
} SandControl;

static inline gboolean sand_control_is_empty(SandControl control)
{
    return control.sides == 0 && control.commands == 0 && control.n_leaders == 0;
}

/* From names of sides and of commands. */
gboolean sand_control_parse(const SandScenario *scenario, const char *const *names, SandControl *control,
                            GError **error);
/* Without the commands of a side that is named whole. */
GStrv sand_control_names(const SandScenario *scenario, SandControl control);

/* It is kept beside the journal, since it is no part of the game: a letter or an undo leaves it alone. */
SandControl sand_control_load(const SandGame *game);
gboolean sand_control_save(SandGame *game, SandControl control, GError **error);

SandStyle sand_style_load(const SandGame *game);
gboolean sand_style_save(SandGame *game, SandStyle style, GError **error);

gboolean sand_control_has(SandControl control, const SandTable *table, int thing);
/* Whether the computer would follow a person's order to a piece, as it does for an ally. */
gboolean sand_takes_orders(SandControl computer, const SandTable *table, int thing);
/* A bit for each side that it has a piece of. */
guint sand_control_sides(SandControl control, const SandTable *table);
/* Whether it is for the owner of its one actor to make, and not for whoever has the dice. */
gboolean sand_is_owners_choice(const SandTable *table, const SandEngagement *engagement);
/* The piece whose owner makes a roll, or SAND_BATTLE. */
int sand_maker_of(const SandTable *table, const SandEngagement *engagement);
/* Whether a piece is the computer's, or by mail the opponent's. */
gboolean sand_is_anothers(const SandGame *game, SandControl control, int thing);
