/* What the player has in hand: the selection, the roll being made ready, and the tape. None of it is saved.
 *
 * Signals:
 *   changed  any of those, or the table under them
 *   pointed  only the cause that is lit, or the tape's loose end: cheap to follow
 *   reveal   (int thing) the map should bring a thing into view
 */
#pragma once

#include "model/bulletin.h"
#include "model/document.h"
#include "view/prospects.h"
#include "view/roll.h"

#define SAND_TYPE_FOCUS (sand_focus_get_type())
G_DECLARE_FINAL_TYPE(SandFocus, sand_focus, SAND, FOCUS, GObject)

typedef struct {
    int count;
    int things[SAND_MAX_SUBJECTS];
} SandSelection;

gboolean sand_selection_has(const SandSelection *selection, int thing);
/* Does nothing when it is there already, or there is no room. */
void sand_selection_add(SandSelection *selection, int thing);

SandFocus *sand_focus_new(SandDocument *document);
SandDocument *sand_focus_document(SandFocus *self);
const SandViewer *sand_focus_viewer(SandFocus *self);
const SandTable *sand_focus_table(SandFocus *self);
SandScale sand_focus_scale(SandFocus *self);

SandBulletin *sand_focus_bulletin(SandFocus *self);
/* Or NULL. It makes way for a result, and for whatever the player takes up, but not for a roll that the game
 * puts in his hand. */
const SandDigest *sand_focus_digest(SandFocus *self);
/* Puts the result away, and brings the roll in hand into view. Taking anything up puts it away too. */
void sand_focus_go_on(SandFocus *self);

const SandSelection *sand_focus_selection(SandFocus *self);
/* The same; or the battle itself, when nothing is selected. */
SandSelection sand_focus_subjects(SandFocus *self);
/* NULL while anything else is in hand. */
const SandProspects *sand_focus_prospects(SandFocus *self);
/* Each of these puts down any roll in hand. */
void sand_focus_select(SandFocus *self, const SandSelection *selection);
/* SAND_NONE selects nothing. */
void sand_focus_select_one(SandFocus *self, int thing);
void sand_focus_toggle(SandFocus *self, int thing);
/* A command on all that is selected. */
void sand_focus_start_command(SandFocus *self, SandVerb verb, SandCommand *command);
void sand_focus_reveal(SandFocus *self, int thing);

const SandAgenda *sand_focus_agenda(SandFocus *self);
/* The task that the roll in hand would do away with, or NULL. It may list other actors. */
const SandTask *sand_focus_task_in_hand(SandFocus *self);

/* The roll in hand, or NULL; and how it is shown. */
const SandAssessment *sand_focus_assessment(SandFocus *self);
const SandRollView *sand_focus_roll_view(SandFocus *self);
void sand_focus_engage(SandFocus *self, const SandEngagement *engagement);
/* The likeliest procedure of the selection against a target. FALSE when none suits. */
gboolean sand_focus_plan_against(SandFocus *self, int target, SandEngagement *engagement);
/* Makes that ready, unless the target is itself about to act. */
gboolean sand_focus_aim_at(SandFocus *self, int target);
void sand_focus_override(SandFocus *self, int input, double value);
/* Where the roll in hand is the first of a series: swaps one of them with that before it, or leaves the rest
 * for later. */
void sand_focus_bring_forward(SandFocus *self, int place);
void sand_focus_keep_to_first(SandFocus *self);
/* The input of the roll in hand that a click on the map would give, or SAND_NONE. */
int sand_focus_wanted_spot(SandFocus *self);
/* Gives it, and goes ahead. */
void sand_focus_say_where(SandFocus *self, SandPoint at);
/* Makes a procedure ready, or carries it out at once where there is nothing to choose or roll. */
void sand_focus_take_action(SandFocus *self, const SandEngagement *engagement);
void sand_focus_restore_input(SandFocus *self, int input);
/* `dice` is "" for ours, which go on through a series. */
gboolean sand_focus_perform(SandFocus *self, const char *dice, gboolean overrule);

/* An array of SandOrderView, for the side that is to act. */
const GArray *sand_focus_orders(SandFocus *self);
/* The kind of order whose place the map is asked for. */
SandOrderKind sand_focus_ordering(SandFocus *self);
void sand_focus_start_ordering(SandFocus *self, SandOrderKind kind);

/* A copy of the game with one more step, which the map shows as a ghost; or NULL. It takes the copy. */
void sand_focus_foresee(SandFocus *self, SandGame *trial);
const SandGame *sand_focus_foreseen(SandFocus *self);
/* NULL unless the step that is foreseen gives an order. */
const GArray *sand_focus_foreseen_orders(SandFocus *self);

SandCause sand_focus_lit(SandFocus *self);
void sand_focus_light(SandFocus *self, SandCause cause);

gboolean sand_focus_is_measuring(SandFocus *self);
void sand_focus_set_measuring(SandFocus *self, gboolean measuring);
const SandTape *sand_focus_tape(SandFocus *self);
void sand_focus_set_tape(SandFocus *self, const SandTape *tape);

/* Puts down the topmost thing in hand. */
void sand_focus_back_out(SandFocus *self);
