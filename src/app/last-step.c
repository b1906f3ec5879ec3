#include "app/last-step.h"

#include "base/text.h"
#include "play/narration.h"

struct _SandLastStep {
    AdwBin parent_instance;
    SandDocument *document;
    GtkBox *dice;
    GtkLabel *headline, *details;
};

G_DEFINE_FINAL_TYPE(SandLastStep, sand_last_step, ADW_TYPE_BIN)

static void refresh(SandLastStep *self)
{
    const SandGame *game = sand_document_game(self->document);
    const SandEntry *entry = sand_history_last(game->history);
    g_auto(SandStory) story = sand_narrate(entry, &game->table, sand_document_scale(self->document));
    g_autofree char *details = sand_entry_count_rolls(entry) > 1 ? sand_list_results(entry, &game->table)
                                                                 : sand_story_upshot(&story, TRUE);
    sand_label_show(self->headline, story.headline);
    sand_label_show(self->details, details);
    const SandRoll *roll = sand_entry_count_rolls(entry) == 1 ? sand_entry_roll(entry) : NULL;
    sand_box_clear(self->dice);
    for (int i = 0; roll != NULL && i < roll->dice.count; i++) {
        GtkWidget *die = gtk_label_new(sand_numeral(roll->dice.faces[i]).text);
        gtk_widget_add_css_class(die, "die");
        sand_widget_set_style(die, "second",
                              i > 0 && game->table.system->procedures[roll->engagement.procedure]->opposed);
        gtk_box_append(self->dice, die);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->dice), roll != NULL && roll->dice.count > 0);
}

void sand_last_step_bind(SandLastStep *self, SandFocus *focus)
{
    self->document = sand_focus_document(focus);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_last_step_class_init(SandLastStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/last-step.ui");
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, dice);
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, headline);
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, details);
}

static void sand_last_step_init(SandLastStep *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
