#include "app/panels/guide.h"

#include "base/text.h"
#include "model/acting.h"
#include "view/wording.h"

/* Its farewell stays for one turn. */
enum { LAST_TURN_GUIDED = 2 };

struct _SandGuide {
    AdwBin parent_instance;
    SandFocus *focus;
    SandOpponent *opponent;
    GSettings *settings;
    GtkLabel *title, *words;
    GtkWidget *show, *skip, *finish;
};

G_DEFINE_FINAL_TYPE(SandGuide, sand_guide, ADW_TYPE_BIN)

/* A game that could not be saved has no path. */
static const char *name_of_game(SandGuide *self)
{
    const char *path = sand_document_game(sand_focus_document(self->focus))->path;
    return path != NULL ? path : "-";
}

static gboolean is_guiding(SandGuide *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    g_autofree char *guided = NULL;
    g_settings_get(self->settings, "guided-game", "^ay", &guided);
    return g_str_equal(guided, name_of_game(self)) && table->system->lessons.lesson != NULL &&
           !sand_table_is_tracked(table) && table->state->moment.turn <= LAST_TURN_GUIDED;
}

static SandLesson current_lesson(SandGuide *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandLesson lesson = table->system->lessons.lesson(table, sand_focus_agenda(self->focus));
    if (lesson.is_last || sand_opponent_state(self->opponent) != SAND_OPPONENT_PLAYING)
        return lesson;
    return (SandLesson){
        N_("The computer's move"),
        N_("It takes one step at a time, and gives its reason above the map. The menu there sets its pace.")};
}

static void refresh(SandGuide *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), is_guiding(self));
    if (!is_guiding(self))
        return;
    const SandLesson lesson = current_lesson(self);
    g_autofree char *unit =
        lesson.task != NULL && lesson.task->engagement.n_actors > 0
            ? sand_thing_title(sand_focus_table(self->focus), lesson.task->engagement.actors[0])
            : g_strdup("");
    g_autofree char *words = sand_fill_blanks(_(lesson.words), &(SandBlank){"{unit}", unit}, 1);
    gtk_label_set_text(self->title, _(lesson.title));
    gtk_label_set_text(self->words, words);
    gtk_widget_set_visible(self->show, lesson.task != NULL);
    gtk_widget_set_visible(self->skip, !lesson.is_last);
    gtk_widget_set_visible(self->finish, lesson.is_last);
}

static void show_example(SandGuide *self)
{
    const SandTask *task = current_lesson(self).task;
    if (task == NULL)
        return;
    const int actor = task->engagement.n_actors > 0 ? task->engagement.actors[0] : SAND_NONE;
    sand_acting_take_up(self->focus, task);
    sand_focus_light(self->focus, SAND_BY_THING(actor));
    gtk_widget_activate_action(GTK_WIDGET(self), "win.close-up", NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

void sand_guide_start(SandGuide *self, gboolean is_wanted)
{
    g_settings_set_boolean(self->settings, "offer-guide", is_wanted);
    g_settings_set(self->settings, "guided-game", "^ay", is_wanted ? name_of_game(self) : "");
    refresh(self);
}

static void dismiss(SandGuide *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
    sand_guide_start(self, FALSE);
}

void sand_guide_bind(SandGuide *self, SandFocus *focus, SandOpponent *opponent, GSettings *settings)
{
    self->focus = focus;
    self->opponent = opponent;
    self->settings = settings;
    /* It looks again after every change to the game. */
    g_signal_connect_object(opponent, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_guide_class_init(SandGuideClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/guide.ui");
    gtk_widget_class_bind_template_child(widget_class, SandGuide, title);
    gtk_widget_class_bind_template_child(widget_class, SandGuide, words);
    gtk_widget_class_bind_template_child(widget_class, SandGuide, show);
    gtk_widget_class_bind_template_child(widget_class, SandGuide, skip);
    gtk_widget_class_bind_template_child(widget_class, SandGuide, finish);
    gtk_widget_class_bind_template_callback(widget_class, show_example);
    gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void sand_guide_init(SandGuide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
