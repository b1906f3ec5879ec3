#include "model/focus.h"

#include "view/narration.h"
#include "view/orders.h"

struct _SandFocus {
    GObject parent_instance;
    SandDocument *document;
    SandBulletin *bulletin;
    SandSelection selection;
    SandProspects *prospects; /* made when they are first wanted */
    gboolean engaged;
    SandAssessment assessment;
    SandOverrides overrides;
    SandSeries series; /* empty unless the roll in hand is the first of several */
    SandRollView *view;
    gboolean is_listed;   /* the roll in hand is on the agenda */
    const SandGame *seen; /* when the table was last looked at */
    guint entries_seen;
    SandAgenda agenda;
    GArray *orders;
    SandOrderKind ordering;

    SandCause lit;
    gboolean measuring;
    SandTape tape;
    SandGame *foreseen;
    GArray *foreseen_orders; /* where its step gives one */
};

G_DEFINE_FINAL_TYPE(SandFocus, sand_focus, G_TYPE_OBJECT)

gboolean sand_selection_has(const SandSelection *selection, int thing)
{
    for (int i = 0; i < selection->count; i++)
        if (selection->things[i] == thing)
            return TRUE;
    return FALSE;
}

void sand_selection_add(SandSelection *selection, int thing)
{
    if (selection->count < SAND_MAX_SUBJECTS && !sand_selection_has(selection, thing))
        selection->things[selection->count++] = thing;
}

static void dispose(GObject *object)
{
    g_clear_pointer(&SAND_FOCUS(object)->foreseen, sand_game_free);
    g_clear_pointer(&SAND_FOCUS(object)->view, sand_roll_view_free);
    g_clear_pointer(&SAND_FOCUS(object)->orders, g_array_unref);
    g_clear_pointer(&SAND_FOCUS(object)->foreseen_orders, g_array_unref);
    g_clear_pointer(&SAND_FOCUS(object)->prospects, sand_prospects_free);
    g_clear_object(&SAND_FOCUS(object)->bulletin);
    g_clear_object(&SAND_FOCUS(object)->document);
    G_OBJECT_CLASS(sand_focus_parent_class)->dispose(object);
}

static void sand_focus_class_init(SandFocusClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("changed", SAND_TYPE_FOCUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("pointed", SAND_TYPE_FOCUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("reveal", SAND_TYPE_FOCUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT);
}

static void sand_focus_init(SandFocus *self)
{
    self->lit = SAND_NO_CAUSE;
}

static gboolean has_same_members(const SandSeries *one, const SandSeries *other)
{
    guint64 difference = 0;
    for (int i = 0; i < one->count && one->count == other->count; i++)
        difference ^= (G_GUINT64_CONSTANT(1) << (guint)one->values[i]) ^
                      (G_GUINT64_CONSTANT(1) << (guint)other->values[i]);
    return one->count == other->count && difference == 0;
}

/* The player's order stands while the same rolls are due. What he overrules goes for one roll alone. */
static void follow_series(SandFocus *self)
{
    const SandTable *table = sand_focus_table(self);
    const SandProcedure *procedure = table->system->procedures[self->assessment.engagement.procedure];
    const SandSeries due =
        procedure->series != NULL && self->overrides.count == 0 && !sand_table_is_tracked(table)
            ? procedure->series(table, &self->assessment.engagement)
            : (SandSeries){0};
    if (!has_same_members(&self->series, &due))
        self->series = due.count > 1 ? due : (SandSeries){0};
}

static SandOverrides given_inputs(const SandFocus *self)
{
    const SandSystem *system = sand_document_table(self->document)->system;
    return self->series.count > 0
               ? sand_override(system->procedures[self->assessment.engagement.procedure]->series_input,
                               self->series.values[0])
               : self->overrides;
}

static void announce_change(SandFocus *self)
{
    self->lit = SAND_NO_CAUSE;
    const SandEngagement engagement = self->assessment.engagement;
    self->engaged = self->engaged && sand_table_suits(sand_focus_table(self), &engagement);
    g_clear_pointer(&self->view, sand_roll_view_free);
    g_clear_pointer(&self->prospects, sand_prospects_free);
    if (self->engaged) {
        follow_series(self);
        const SandOverrides given = given_inputs(self);
        sand_assess(&self->assessment, sand_focus_table(self), &engagement, &given);
        const SandTask *task = sand_focus_task_in_hand(self);
        self->is_listed = task != NULL;
        self->view = sand_view_roll(sand_focus_viewer(self), &self->assessment, task);
        sand_roll_view_add_series(self->view, sand_focus_table(self), &self->assessment, &self->series);
    }
    g_signal_emit_by_name(self, "changed");
}

static void take_up(SandFocus *self, const SandEngagement *engagement)
{
    self->assessment.engagement = *engagement;
    self->overrides.count = self->series.count = 0;
    self->engaged = TRUE;
    self->ordering = SAND_NO_ORDER;
    self->measuring = FALSE;
    self->selection.count = 0;
    for (int i = 0; i < engagement->n_actors; i++)
        sand_selection_add(&self->selection, engagement->actors[i]);
}

/* Such as the computer's retreat from the player's charge, which is not the player's to adjust. */
static void drop_anothers_moves(SandFocus *self)
{
    const SandGame *game = sand_document_game(self->document);
    SandAgenda *agenda = &self->agenda;
    int kept = 0;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        const int piece = task->engagement.actors[0];
        if (task->kind != SAND_TASK_MOVE || sand_table_side(&game->table, piece) == agenda->side ||
            !sand_is_anothers(game, sand_document_control(self->document), piece))
            agenda->tasks[kept++] = *task;
    }
    agenda->count = kept;
}

/* A guest has only his own tasks, and none while play is paused for another. */
static void keep_to_seat(SandFocus *self)
{
    const SandSeat *seat = sand_document_seat(self->document);
    const SandTable *table = sand_focus_table(self);
    if (seat == NULL)
        return;
    g_autofree SandAgenda *whole = g_memdup2(&self->agenda, sizeof self->agenda);
    const gboolean is_held_up = whole->is_paused && !sand_seat_has_task(seat, table, whole, whole->tasks);
    self->agenda.count = 0;
    for (const SandTask *task = whole->tasks; task < whole->tasks + whole->count && !is_held_up; task++)
        if (sand_seat_has_task(seat, table, whole, task))
            self->agenda.tasks[self->agenda.count++] = *task;
}

/* Whether a step made the roll in hand, and it came from a list that the player is working down. At a real
 * table the players say who is next. */
static gboolean put_down_procedure(SandFocus *self, const SandEntry *step)
{
    const SandRoll *roll = sand_entry_roll(step);
    if (!self->engaged || roll == NULL ||
        !sand_engagement_equal(&roll->engagement, &self->assessment.engagement))
        return FALSE;
    self->engaged = FALSE;
    return self->is_listed && !self->assessment.procedure->frees_actor &&
           !sand_table_is_tracked(sand_focus_table(self));
}

static gboolean is_anothers(SandFocus *self, const SandEngagement *engagement)
{
    return sand_is_anothers(sand_document_game(self->document), sand_document_control(self->document),
                            sand_maker_of(sand_focus_table(self), engagement));
}

/* A fight that is rolled a part at a time stays in hand until it is done. */
static gboolean keep_series_in_hand(SandFocus *self)
{
    const SandTable *table = sand_focus_table(self);
    const SandEngagement engagement = self->assessment.engagement;
    const SandProcedure *procedure = self->assessment.procedure;
    const gboolean is_singly = self->series.count == 0;
    if (procedure->series == NULL || sand_agenda_task_for(table, &self->agenda, &engagement) == NULL)
        return FALSE;
    const SandSeries due = procedure->series(table, &engagement);
    take_up(self, &engagement);
    if (is_singly && due.count > 1)
        self->overrides = sand_override(procedure->series_input, due.values[0]);
    return TRUE;
}

/* A roll that the game waits for is put into the player's hand. */
static void follow_step(SandFocus *self, const SandEntry *last)
{
    const SandState *state = sand_focus_table(self)->state;
    const gboolean goes_on = put_down_procedure(self, last);
    /* A roll made ready in one phase means nothing in the next. */
    const GPtrArray *entries = sand_document_game(self->document)->history->entries;
    const SandEntry *first = self->entries_seen > 0 && self->entries_seen < entries->len
                                 ? entries->pdata[self->entries_seen]
                                 : last;
    const gboolean is_new_phase =
        last->kind == SAND_ENTRY_STEP && !sand_moment_equal(first->moment, state->moment);
    if (is_new_phase) {
        self->engaged = FALSE;
        self->selection.count = 0;
    }
    /* Those who rolled together go their own ways afterward. */
    if (sand_entry_roll(last) != NULL && !self->engaged && self->selection.count > 1)
        self->selection.count = 0;
    const SandTask *task = sand_agenda_procedure(&self->agenda);
    if (task == NULL || is_anothers(self, &task->engagement) || (goes_on && keep_series_in_hand(self)))
        return;
    if (sand_state_decision(state) != NULL || self->agenda.is_paused ||
        (self->agenda.is_prompting && (is_new_phase || goes_on)) ||
        (goes_on && (!task->is_question || task->duty.reason != NULL)))
        take_up(self, &task->engagement);
}

static void follow_table(SandFocus *self)
{
    const SandGame *game = sand_document_game(self->document);
    const gboolean has_stepped = game->history->entries->len != self->entries_seen;
    if (has_stepped || game != self->seen) {
        sand_table_agenda(&game->table, SAND_AGENDA_ALL, &self->agenda);
        drop_anothers_moves(self);
        keep_to_seat(self);
        g_clear_pointer(&self->orders, g_array_unref);
        self->orders = sand_view_orders(&game->table, &self->agenda);
        self->ordering = SAND_NO_ORDER;
    }
    /* A card that one player has ticked is not for the next to see. */
    if (game != self->seen)
        self->overrides.count = 0;
    if (has_stepped)
        follow_step(self, sand_history_last(game->history));
    self->seen = game;
    self->entries_seen = game->history->entries->len;
    announce_change(self);
}

static void forget_all(SandFocus *self)
{
    self->selection.count = self->tape.count = 0;
    self->engaged = FALSE;
    self->entries_seen = 0;
    g_clear_pointer(&self->view, sand_roll_view_free);
    self->lit = SAND_NO_CAUSE;
}

SandFocus *sand_focus_new(SandDocument *document)
{
    SandFocus *self = g_object_new(SAND_TYPE_FOCUS, NULL);
    self->document = g_object_ref(document);
    self->bulletin = sand_bulletin_new(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(forget_all), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_table), self, G_CONNECT_SWAPPED);
    follow_table(self);
    return self;
}

SandDocument *sand_focus_document(SandFocus *self)
{
    return self->document;
}

SandBulletin *sand_focus_bulletin(SandFocus *self)
{
    return self->bulletin;
}

const SandDigest *sand_focus_digest(SandFocus *self)
{
    const gboolean is_asked =
        sand_state_decision(sand_focus_table(self)->state) != NULL || self->agenda.is_paused;
    const gboolean is_busy = (self->selection.count > 0 || self->engaged) && !is_asked &&
                             sand_bulletin_visited(self->bulletin) == NULL;
    return is_busy || self->measuring || sand_bulletin_result(self->bulletin) != NULL
               ? NULL
               : sand_bulletin_digest(self->bulletin);
}

const SandProspects *sand_focus_prospects(SandFocus *self)
{
    if (self->selection.count == 0 || self->engaged || self->measuring || self->ordering != SAND_NO_ORDER)
        return NULL;
    if (self->prospects == NULL)
        self->prospects = sand_view_prospects(sand_focus_viewer(self), &self->agenda, self->selection.things,
                                              self->selection.count);
    return self->prospects;
}

const SandViewer *sand_focus_viewer(SandFocus *self)
{
    return sand_document_viewer(self->document);
}

const SandTable *sand_focus_table(SandFocus *self)
{
    return sand_document_table(self->document);
}

SandScale sand_focus_scale(SandFocus *self)
{
    return sand_document_scale(self->document);
}

const SandSelection *sand_focus_selection(SandFocus *self)
{
    return &self->selection;
}

SandSelection sand_focus_subjects(SandFocus *self)
{
    return self->selection.count > 0 ? self->selection : (SandSelection){1, {SAND_BATTLE}};
}

void sand_focus_select(SandFocus *self, const SandSelection *selection)
{
    sand_bulletin_go_on(self->bulletin);
    self->selection = *selection;
    self->ordering = SAND_NO_ORDER;
    self->engaged = FALSE;
    announce_change(self);
}

void sand_focus_select_one(SandFocus *self, int thing)
{
    sand_focus_select(self, &(SandSelection){thing != SAND_NONE, {thing}});
}

void sand_focus_toggle(SandFocus *self, int thing)
{
    const int target = self->engaged ? self->assessment.engagement.target : SAND_NONE;
    SandSelection selection = {0};
    for (int i = 0; i < self->selection.count; i++)
        if (self->selection.things[i] != thing)
            sand_selection_add(&selection, self->selection.things[i]);
    if (selection.count == self->selection.count)
        sand_selection_add(&selection, thing);
    sand_focus_select(self, &selection);
    /* Adding a unit to a volley keeps its target. */
    if (target != SAND_NONE)
        sand_focus_aim_at(self, target);
}

void sand_focus_start_command(SandFocus *self, SandVerb verb, SandCommand *command)
{
    *command = (SandCommand){.verb = verb, .n_subjects = self->selection.count};
    memcpy(command->subjects, self->selection.things, sizeof command->subjects);
}

void sand_focus_reveal(SandFocus *self, int thing)
{
    g_signal_emit_by_name(self, "reveal", thing);
}

void sand_focus_go_on(SandFocus *self)
{
    const gboolean has_next = self->engaged && self->selection.count > 0;
    const int next = self->selection.things[0];
    sand_bulletin_go_on(self->bulletin);
    if (has_next)
        sand_focus_reveal(self, next);
}

const SandAssessment *sand_focus_assessment(SandFocus *self)
{
    return self->engaged ? &self->assessment : NULL;
}

const SandAgenda *sand_focus_agenda(SandFocus *self)
{
    return &self->agenda;
}

const SandRollView *sand_focus_roll_view(SandFocus *self)
{
    return self->view;
}

const SandTask *sand_focus_task_in_hand(SandFocus *self)
{
    return self->engaged
               ? sand_agenda_task_for(sand_focus_table(self), &self->agenda, &self->assessment.engagement)
               : NULL;
}

void sand_focus_engage(SandFocus *self, const SandEngagement *engagement)
{
    sand_bulletin_go_on(self->bulletin);
    take_up(self, engagement);
    announce_change(self);
}

/* A click on a unit that is about to move or attack takes it up, even with an enemy still selected. */
static gboolean is_up_next(SandFocus *self, int thing)
{
    for (const SandTask *task = self->agenda.tasks; task < self->agenda.tasks + self->agenda.count; task++)
        if ((task->kind == SAND_TASK_MOVE || task->engagement.target != SAND_NONE) &&
            sand_engagement_has(&task->engagement, thing))
            return !sand_document_is_umpiring(self->document);
    return FALSE;
}

gboolean sand_focus_plan_against(SandFocus *self, int target, SandEngagement *engagement)
{
    return sand_plan_attack(sand_focus_table(self), self->selection.things, self->selection.count, target,
                            engagement);
}

gboolean sand_focus_aim_at(SandFocus *self, int target)
{
    SandEngagement engagement;
    if (!sand_focus_plan_against(self, target, &engagement) || is_up_next(self, engagement.target))
        return FALSE;
    sand_focus_engage(self, &engagement);
    return TRUE;
}

void sand_focus_override(SandFocus *self, int input, double value)
{
    self->overrides = given_inputs(self);
    sand_overrides_set(&self->overrides, input, value);
    announce_change(self);
}

void sand_focus_bring_forward(SandFocus *self, int place)
{
    g_return_if_fail(place > 0 && place < self->series.count);
    const int earlier = self->series.values[place - 1];
    self->series.values[place - 1] = self->series.values[place];
    self->series.values[place] = earlier;
    announce_change(self);
}

void sand_focus_keep_to_first(SandFocus *self)
{
    self->overrides = given_inputs(self);
    announce_change(self);
}

int sand_focus_wanted_spot(SandFocus *self)
{
    for (int i = 0; self->engaged && i < self->assessment.procedure->inputs.count; i++)
        if (self->assessment.procedure->inputs.items[i].type == SAND_FIELD_SPOT &&
            !sand_bits_have(self->assessment.idle, i))
            return i;
    return SAND_NONE;
}

void sand_focus_say_where(SandFocus *self, SandPoint at)
{
    sand_focus_override(self, sand_focus_wanted_spot(self), sand_spot_pack(at.x, at.y));
    sand_focus_perform(self, "", FALSE);
}

void sand_focus_take_action(SandFocus *self, const SandEngagement *engagement)
{
    const SandProcedure *procedure = sand_focus_table(self)->system->procedures[engagement->procedure];
    if (procedure->inputs.count == 0 && !sand_procedure_is_roll(procedure))
        sand_document_submit(self->document, &(SandCommand){.verb = SAND_PERFORM, .engagement = *engagement});
    else
        sand_focus_engage(self, engagement);
}

void sand_focus_restore_input(SandFocus *self, int input)
{
    sand_overrides_unset(&self->overrides, input);
    announce_change(self);
}

gboolean sand_focus_perform(SandFocus *self, const char *dice, gboolean overrule)
{
    if (!self->engaged)
        return FALSE;
    SandCommand command = {.verb = SAND_PERFORM,
                           .overrule = overrule,
                           .engagement = self->assessment.engagement,
                           .overrides = given_inputs(self)};
    if (dice[0] == '\0' && !overrule)
        command.series = self->series;
    g_autoptr(GError) error = NULL;
    if (!sand_command_take_typed(&command, self->assessment.procedure, dice, &error)) {
        g_signal_emit_by_name(self->document, "refused", error->message, FALSE);
        return FALSE;
    }
    const gboolean is_done = sand_document_submit(self->document, &command);
    if (is_done && self->engaged && self->selection.count > 0 && sand_bulletin_result(self->bulletin) == NULL)
        sand_focus_reveal(self, self->selection.things[0]);
    return is_done;
}

const GArray *sand_focus_orders(SandFocus *self)
{
    return self->orders;
}

SandOrderKind sand_focus_ordering(SandFocus *self)
{
    return self->ordering;
}

void sand_focus_start_ordering(SandFocus *self, SandOrderKind kind)
{
    self->ordering = kind;
    self->engaged = self->measuring = FALSE;
    announce_change(self);
}

void sand_focus_foresee(SandFocus *self, SandGame *trial)
{
    if (trial == self->foreseen)
        return;
    g_clear_pointer(&self->foreseen, sand_game_free);
    self->foreseen = trial;
    g_clear_pointer(&self->foreseen_orders, g_array_unref);
    const GArray *events = trial != NULL ? sand_history_last(trial->history)->events : NULL;
    const SandEvent *first = events != NULL && events->len > 0 ? &g_array_index(events, SandEvent, 0) : NULL;
    if (first != NULL && first->kind == SAND_EVENT_ATTRIBUTE &&
        first->attribute.index < SAND_FIRST_OWN_ATTRIBUTE &&
        sand_table_is(&trial->table, first->thing, SAND_ORDER))
        self->foreseen_orders = sand_view_orders(&trial->table, &self->agenda);
    g_signal_emit_by_name(self, "pointed");
}

const GArray *sand_focus_foreseen_orders(SandFocus *self)
{
    return self->foreseen_orders;
}

const SandGame *sand_focus_foreseen(SandFocus *self)
{
    return self->foreseen;
}

SandCause sand_focus_lit(SandFocus *self)
{
    return self->lit;
}

void sand_focus_light(SandFocus *self, SandCause cause)
{
    self->lit = cause;
    g_signal_emit_by_name(self, "pointed");
}

gboolean sand_focus_is_measuring(SandFocus *self)
{
    return self->measuring;
}

void sand_focus_set_measuring(SandFocus *self, gboolean measuring)
{
    self->measuring = measuring;
    self->ordering = SAND_NO_ORDER;
    self->tape.count = 0;
    announce_change(self);
}

const SandTape *sand_focus_tape(SandFocus *self)
{
    return &self->tape;
}

void sand_focus_set_tape(SandFocus *self, const SandTape *tape)
{
    self->tape = *tape;
    g_signal_emit_by_name(self, "pointed");
}

void sand_focus_back_out(SandFocus *self)
{
    if (self->measuring)
        sand_focus_set_measuring(self, FALSE);
    else if (self->engaged || self->ordering != SAND_NO_ORDER)
        sand_focus_select(self, &self->selection);
    else
        sand_focus_select_one(self, SAND_NONE);
}
