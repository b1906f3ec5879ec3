/* The computer player. It thinks from what its seat knows of the table, so it cannot know a die or another's
 * card, and it acts only by the commands that a person has. docs/computer.md tells how it chooses. */
#pragma once

#include "play/command.h"
#include "play/control.h"
#include "rules/style.h"

/* Fails where the computer cannot play, as at a real table. */
gboolean sand_computer_can_play(const SandTable *table, GError **error);

/* It remembers whom it has dealt with in the present phase, so make a new one after an undo. */
typedef struct SandComputer SandComputer;

/* It is an even-tempered regular until it is given another style. */
SandComputer *sand_computer_new(SandControl control);
void sand_computer_set_style(SandComputer *computer, guint sides, SandStyle style);
/* In place of making up its own mind. */
void sand_computer_hold_to(SandComputer *computer, int side, SandIntent intent);
/* So that a short-lived one need not work the odds out anew. */
void sand_computer_swap_book(SandComputer *computer, SandOddsBook **book);
void sand_computer_free(SandComputer *computer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandComputer, sand_computer_free)

/* Gives a legal command with its reason, which it takes to be carried out. FALSE when the next step is a
 * person's, or the battle is over. The command borrows the computer's seat. */
gboolean sand_computer_choose(SandComputer *computer, const SandTable *table, SandCommand *command);

/* One that plays a seat's pieces, or for the umpire the side that is to act; with `thing` first, unless that
 * is SAND_NONE. */
SandComputer *sand_adviser_new(const SandTable *table, const SandSeat *seat, int thing);
