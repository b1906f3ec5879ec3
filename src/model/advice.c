#include "model/advice.h"

#include "model/thought.h"
#include "rules/carrying-out.h"

struct _SandAdvice {
    GObject parent_instance;
    SandFocus *focus;
    SandCommand step;
    SandAdviceView view;
    GCancellable *thinking; /* or NULL */
};

G_DEFINE_FINAL_TYPE(SandAdvice, sand_advice, G_TYPE_OBJECT)

const SandAdviceView *sand_advice_view(SandAdvice *self)
{
    return self->view.heading != NULL ? &self->view : NULL;
}

/* Takes both. */
static void show(SandAdvice *self, SandAdviceView view, SandGame *trial)
{
    sand_advice_view_clear(&self->view);
    self->view = view;
    sand_focus_foresee(self->focus, trial);
    g_signal_emit_by_name(self, "changed");
}

void sand_advice_drop(SandAdvice *self)
{
    sand_stop_thinking(&self->thinking);
    if (sand_advice_view(self) != NULL)
        show(self, (SandAdviceView){0}, NULL);
}

void sand_advice_take(SandAdvice *self)
{
    SandCommand command = self->step;
    command.reason = SAND_SILENCE;
    if (command.verb == SAND_PERFORM)
        sand_focus_select_one(self->focus, SAND_NONE);
    sand_document_submit(sand_focus_document(self->focus), &command);
}

/* A roll goes into the player's hand, where he sees its odds. A move is tried, and that game is returned. */
static SandGame *try_step(SandAdvice *self)
{
    const SandCommand *command = &self->step;
    if (command->verb == SAND_NEXT)
        return NULL;
    if (command->verb == SAND_PERFORM) {
        sand_focus_engage(self->focus, &command->engagement);
        for (int i = 0; i < command->overrides.count; i++)
            sand_focus_override(self->focus, command->overrides.items[i].input,
                                command->overrides.items[i].value);
        return NULL;
    }
    SandGame *trial = sand_game_fork(sand_focus_viewer(self->focus)->game, 0);
    sand_submit(trial, command, sand_focus_scale(self->focus), NULL);
    sand_focus_select_one(self->focus, command->subjects[0]);
    return trial;
}

static void present(SandAdvice *self, const SandThought *thought)
{

    if (!thought->has_step) {
        g_signal_emit_by_name(sand_focus_document(self->focus), "refused", _("There is nothing to suggest."),
                              FALSE);
        return;
    }
    self->step = thought->step;
    self->step.seat = NULL;
    SandGame *trial = try_step(self);
    show(self, sand_view_suggestion(sand_focus_viewer(self->focus), &self->step, trial), trial);
    if (sand_focus_selection(self->focus)->count > 0)
        sand_focus_reveal(self->focus, sand_focus_selection(self->focus)->things[0]);
}

static void take_thought(GObject *unused, GAsyncResult *result, gpointer owner)
{
    g_autoptr(SandAdvice) self = owner;
    const SandThought *thought = sand_think_finish(result);
    if (thought != NULL)
        present(self, thought);
}

gboolean sand_advice_suggest(SandAdvice *self, GError **error)
{
    const SandGame *game = sand_focus_viewer(self->focus)->game;
    const SandSelection *selection = sand_focus_selection(self->focus);
    sand_advice_drop(self);
    if (!sand_computer_can_play(&game->table, error))
        return FALSE;
    const SandSeat *seat = sand_document_seat(sand_focus_document(self->focus));
    g_autoptr(SandComputer) adviser =
        sand_adviser_new(&game->table, seat, selection->count > 0 ? selection->things[0] : SAND_NONE);
    if (seat != NULL) {
        SandThought thought = {0};
        thought.has_step = sand_computer_choose(adviser, &game->table, &thought.step);
        present(self, &thought);
        return TRUE;
    }
    self->thinking = g_cancellable_new();
    sand_think(G_OBJECT(self), g_steal_pointer(&adviser), sand_game_fork(game, 0), self->thinking,
               take_thought);
    return TRUE;
}

gboolean sand_advice_carry_out(SandAdvice *self, GError **error)
{
    if (sand_advice_view(self) != NULL && self->step.verb == SAND_CARRY_OUT) {
        sand_advice_take(self);
        return TRUE;
    }
    sand_advice_drop(self);
    SandDocument *document = sand_focus_document(self->focus);
    g_autoptr(SandGame) trial = sand_game_fork(sand_document_game(document), 0);
    g_autoptr(GArray) halts = g_array_new(FALSE, FALSE, sizeof(SandHalt));
    if (!sand_control_save(trial, sand_document_control(document), error) ||
        !sand_submit(trial,
                     &(SandCommand){SAND_CARRY_OUT, .halts = halts, .seat = sand_document_seat(document)},
                     sand_focus_scale(self->focus), error))
        return FALSE;
    self->step = (SandCommand){SAND_CARRY_OUT};
    sand_focus_select_one(self->focus, SAND_NONE);
    const SandAdviceView view = sand_view_carrying_out(sand_focus_viewer(self->focus), trial, halts);
    show(self, view, g_steal_pointer(&trial));
    return TRUE;
}

SandAdvice *sand_advice_new(SandFocus *focus)
{
    SandAdvice *self = g_object_new(SAND_TYPE_ADVICE, NULL);
    self->focus = g_object_ref(focus);
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(sand_advice_drop), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void dispose(GObject *object)
{
    SandAdvice *self = SAND_ADVICE(object);
    sand_stop_thinking(&self->thinking);
    sand_advice_view_clear(&self->view);
    g_clear_object(&self->focus);
    G_OBJECT_CLASS(sand_advice_parent_class)->dispose(object);
}

static void sand_advice_class_init(SandAdviceClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("changed", SAND_TYPE_ADVICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_advice_init(SandAdvice *self)
{
}
