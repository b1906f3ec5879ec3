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

gboolean sand_control_equal(const SandControl *a, const SandControl *b);
gboolean sand_control_names_leader(const SandControl *control, int leader);
/* Adds a side or a command by its name, or a leader by his id. */
gboolean sand_control_add(const SandTable *table, const char *name, SandControl *control, GError **error);
gboolean sand_control_parse(const SandTable *table, const char *const *names, SandControl *control,
                            GError **error);
/* What it would be parsed from, without the commands of a side that is named whole. */
GStrv sand_control_names(const SandTable *table, SandControl control);
/* The same for a reader. */
char *sand_control_title(const SandTable *table, SandControl control);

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
