#include "app/panels/result-card.h"

#include "app/panels/roll-sheet.h"

#include "view/wording.h"

struct _SandResultCard {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkBox *dice, *modifiers;
    GtkFlowBox *pool;
    GtkWidget *onward;
    GtkLabel *title, *outcome, *suffered, *story, *asides;
};

G_DEFINE_FINAL_TYPE(SandResultCard, sand_result_card, ADW_TYPE_BIN)

enum { MOST_LARGE_DICE = 3 };

/* A coloured die shows its picture, from the symbol "face-ID"; a card that was drawn shows its name. */
static GtkWidget *make_die(const SandProcedure *procedure, const SandDice *dice, int index)
{
    const int colour = dice->kinds[index].colour;
    g_autofree char *text = sand_face_text(procedure, dice, index);
    GtkWidget *die = NULL;
    if (procedure->pictures.count > 0 && colour != SAND_DIE_PLAIN) {
        g_autofree char *symbol =
            g_strconcat("face-", procedure->pictures.items[dice->faces[index] - 1].id, NULL);
        die = sand_picture_new(symbol);
        gtk_widget_set_tooltip_text(die, text);
        sand_widget_set_name(die, text);
    } else {
        die = gtk_label_new(text);
        sand_widget_set_style(die, "worded", procedure->pictures.count > 0);
        if (procedure->pictures.count > 0)
            gtk_widget_add_css_class(die, procedure->pictures.items[dice->faces[index] - 1].id);
    }
    gtk_widget_add_css_class(die, "die");
    gtk_widget_add_css_class(die, sand_die_colours().items[colour].id);
    sand_widget_set_style(die, "second", index > 0 && procedure->opposed && procedure->pool == NULL);
    return die;
}

static void show_dice(SandResultCard *self, const SandSystem *system, const SandResultCardView *view)
{
    const int count = view->dice.count;
    const gboolean are_few = count <= MOST_LARGE_DICE;
    sand_box_clear(self->dice);
    sand_flow_box_clear(self->pool);
    for (int i = 0; i < count; i++) {
        GtkWidget *die = make_die(system->procedures[view->roll->engagement.procedure], &view->dice, i);
        if (are_few)
            gtk_box_append(self->dice, die);
        else
            gtk_flow_box_append(self->pool, die);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->dice), count > 0 && are_few);
    gtk_widget_set_visible(GTK_WIDGET(self->pool), !are_few);
}

static void go_on(SandResultCard *self)
{
    sand_focus_go_on(self->focus);
}

static void refresh(SandResultCard *self)
{
    const SandResultCardView *view = sand_bulletin_result(sand_focus_bulletin(self->focus));
    gtk_widget_set_visible(GTK_WIDGET(self), view != NULL);
    if (view == NULL)
        return;
    sand_label_show(self->title, view->title);
    sand_label_show(self->outcome, view->outcome);
    sand_label_show(self->suffered, view->suffered);
    sand_label_show(self->story, view->story);
    /* Enter makes a roll that is in hand. */
    sand_widget_set_style(self->onward, "suggested-action", sand_focus_assessment(self->focus) == NULL);
    gtk_label_set_text(self->asides, view->asides);
    show_dice(self, sand_focus_table(self->focus)->system, view);
    sand_lay_rows(self->modifiers, self->focus, view->modifiers, NULL);
}

void sand_result_card_bind(SandResultCard *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_result_card_class_init(SandResultCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, dice);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, modifiers);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, pool);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, title);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, outcome);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, suffered);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, asides);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, story);
    gtk_widget_class_bind_template_child(widget_class, SandResultCard, onward);
    gtk_widget_class_bind_template_callback(widget_class, go_on);
}

static void sand_result_card_init(SandResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
