#include "app/start/start-page.h"

#include "app/start/recent-games.h"
#include "app/start/scenario-card.h"

enum { COLUMNS = 3 };

struct _SandStartPage {
    AdwBin parent_instance;
    GtkGrid *scenarios;
    GtkListBox *recent;
    GtkWidget *recent_section, *back;
};

G_DEFINE_FINAL_TYPE(SandStartPage, sand_start_page, ADW_TYPE_BIN)

static void add_cards(SandStartPage *self)
{
    g_auto(GStrv) ids = sand_scenarios_shipped();
    for (guint i = 0; ids[i] != NULL; i++) {
        GtkWidget *card = sand_scenario_card_new(ids[i], gtk_widget_get_scale_factor(GTK_WIDGET(self)));
        gtk_grid_attach(self->scenarios, card, (int)i % COLUMNS, (int)i / COLUMNS, 1, 1);
    }
}

void sand_start_page_refresh(SandStartPage *self, GSettings *settings, gboolean can_go_back)
{
    if (gtk_grid_get_child_at(self->scenarios, 0, 0) == NULL)
        add_cards(self);
    gtk_widget_set_visible(self->recent_section, sand_recent_games_list(self->recent, settings) > 0);
    gtk_widget_set_visible(self->back, can_go_back);
    gtk_widget_grab_focus(gtk_grid_get_child_at(self->scenarios, 0, 0));
}

static void sand_start_page_class_init(SandStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SandStartPage, scenarios);
    gtk_widget_class_bind_template_child(widget_class, SandStartPage, recent);
    gtk_widget_class_bind_template_child(widget_class, SandStartPage, recent_section);
    gtk_widget_class_bind_template_child(widget_class, SandStartPage, back);
}

static void sand_start_page_init(SandStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
