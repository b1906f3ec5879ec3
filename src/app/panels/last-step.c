#include "app/panels/last-step.h"

#include "view/narration.h"

struct _SandLastStep {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *headline, *details;
};

G_DEFINE_FINAL_TYPE(SandLastStep, sand_last_step, ADW_TYPE_BIN)

static void refresh(SandLastStep *self)
{
    SandBulletin *bulletin = sand_focus_bulletin(self->focus);
    const SandResultView *view = sand_bulletin_last_step(bulletin);
    const SandEntry *last = sand_history_last(sand_focus_viewer(self->focus)->game->history);
    const gboolean is_told = sand_bulletin_result(bulletin) != NULL ||
                             (sand_entry_count_throws(last) > 1 && sand_focus_digest(self->focus) != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), !is_told);
    sand_label_show(self->headline, view->headline);
    sand_label_show(self->details, view->details);
}

void sand_last_step_bind(SandLastStep *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_last_step_class_init(SandLastStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/last-step.ui");
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, headline);
    gtk_widget_class_bind_template_child(widget_class, SandLastStep, details);
}

static void sand_last_step_init(SandLastStep *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
