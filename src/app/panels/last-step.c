#include "app/panels/last-step.h"

#include "render/symbols.h"
#include "view/result.h"
#include "view/wording.h"

struct _SandLastStep {
    AdwBin parent_instance;
    SandDocument *document;
    GtkBox *dice;
    GtkFlowBox *pool;
    GtkLabel *headline, *details;
};

G_DEFINE_FINAL_TYPE(SandLastStep, sand_last_step, ADW_TYPE_BIN)

enum { MOST_LARGE_DICE = 3 };
#define PICTURE_PIXELS 26

static void paint_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer symbol)
{
    g_autoptr(SandSymbols) symbols = sand_symbols_new(0);
    const SandBox box = {{0, 0}, {width, height}};
    sand_stamp_at(&(SandPen){cr, symbols, box, 1}, symbol, sand_box_centre(box), PICTURE_PIXELS);
}

/* A coloured die shows its picture, from the symbol "face-ID"; a card that was drawn shows its name. */
static GtkWidget *make_die(const SandProcedure *procedure, const SandDice *dice, int index)
{
    const int colour = dice->kinds[index].colour;
    g_autofree char *text = sand_face_text(procedure, dice, index);
    GtkWidget *die = NULL;
    if (procedure->pictures.count > 0 && colour != SAND_DIE_PLAIN) {
        die = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "tooltip-text",
                           text, NULL);
        gtk_drawing_area_set_draw_func(
            GTK_DRAWING_AREA(die), paint_picture,
            g_strconcat("face-", procedure->pictures.items[dice->faces[index] - 1].id, NULL), g_free);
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

static void show_dice(SandLastStep *self, const SandSystem *system, const SandRoll *roll)
{
    const int count = roll != NULL ? roll->dice.count : 0;
    const gboolean are_few = count <= MOST_LARGE_DICE;
    sand_box_clear(self->dice);
    for (GtkFlowBoxChild *die = NULL; (die = gtk_flow_box_get_child_at_index(self->pool, 0)) != NULL;)
        gtk_flow_box_remove(self->pool, GTK_WIDGET(die));
    for (int i = 0; i < count; i++) {
        GtkWidget *die = make_die(system->procedures[roll->engagement.procedure], &roll->dice, i);
        if (are_few)
            gtk_box_append(self->dice, die);
        else
            gtk_flow_box_append(self->pool, die);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->dice), count > 0 && are_few);
    gtk_widget_set_visible(GTK_WIDGET(self->pool), !are_few);
}

static void refresh(SandLastStep *self)
{
    const SandViewer *viewer = sand_document_viewer(self->document);
    g_auto(SandResultView) view = sand_view_result(viewer, sand_history_last(viewer->game->history));
    sand_label_show(self->headline, view.headline);
    sand_label_show(self->details, view.details);
    show_dice(self, viewer->game->table.system, view.roll);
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
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, pool);
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, headline);
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, details);
}

static void sand_last_step_init(SandLastStep *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
