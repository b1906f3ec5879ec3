/* The short way from the start page to two armies on an open table. */
#include "app/designer/designer.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "store/design-file.h"
#include "store/design-forces.h"
#include "store/ruleset-file.h"
#include "systems/systems.h"

enum { MOST_UNITS = 40, USUAL_UNITS = 6, USUAL_STANDS = 4 };

typedef struct {
    GtkWindow *parent;
    GtkWidget *map, *rules, *units, *stands;
} Questions;

static void add_army(SandDesign *design, int side, int count, int stands)
{
    g_autoptr(GArray) units = sand_design_units_new();
    g_autofree char *strength = g_strdup_printf("%d", stands);
    for (int i = 1; i <= count; i++) {
        SandDesignUnit unit = {g_ptr_array_new()};
        g_autofree char *name = g_strdup_printf("%s %d", design->sides[side].name, i);
        g_autofree char *id = g_ascii_strdown(name, -1);
        sand_design_put_cell(design, &unit, SAND_COLUMN_ID, g_strdelimit(id, " ", '-'));
        sand_design_put_cell(design, &unit, SAND_COLUMN_NAME, name);
        sand_design_put_cell(design, &unit, SAND_COLUMN_TYPE, "infantry");
        sand_design_put_cell(design, &unit, SAND_COLUMN_STRENGTH, strength);
        g_array_append_val(units, unit);
    }
    sand_design_add_units(design, units, side, FALSE);
}

static void set_up(const Questions *asked)
{
    g_auto(GStrv) shipped = sand_scenarios_shipped();
    const guint map = gtk_drop_down_get_selected(GTK_DROP_DOWN(asked->map));
    g_autoptr(SandDesign) lender = map > 0 ? sand_design_load(shipped[map - 1], NULL) : NULL;
    SandDesign *design = sand_design_new();
    design->system = sand_system_open();
    if (lender != NULL) {
        sand_map_unref(design->map);
        design->map = sand_map_ref(lender->map);
    }
    if (gtk_drop_down_get_selected(GTK_DROP_DOWN(asked->rules)) > 0)
        sand_design_set_rules(design, sand_ruleset_example());
    for (int side = 0; side < design->n_sides; side++)
        add_army(design, side, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(asked->units)),
                 gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(asked->stands)));
    sand_present(sand_designer_new(asked->parent, design));
}

static GtkWidget *add_count(GtkBox *box, const char *label, int most, int usual)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(1, most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), usual);
    gtk_box_append(box, sand_labelled_new(label, spin));
    return spin;
}

static GtkWidget *menu_of_maps(void)
{
    g_auto(GStrv) shipped = sand_scenarios_shipped();
    GtkStringList *names = gtk_string_list_new((const char *[]){_("A Bare Table"), NULL});
    for (guint i = 0; shipped[i] != NULL; i++) {
        g_autoptr(SandScenario) scenario = sand_scenario_shipped(shipped[i]);
        gtk_string_list_append(names, sand_name(scenario->name));
    }
    return gtk_drop_down_new(G_LIST_MODEL(names), NULL);
}

void sand_ask_for_open_table(GtkWindow *parent)
{
    static const SandChoice RULES[] = {{"own", N_("None, or my own")}, {"example", N_("The worked example")}};
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "width-request", 380, NULL);
    Questions *asked = g_new(Questions, 1);
    *asked = (Questions){parent, menu_of_maps(), sand_menu_new((SandChoices)SAND_CHOICES(RULES), 0)};
    gtk_box_append(box, sand_labelled_new(_("Map"), asked->map));
    gtk_box_append(box, sand_labelled_new(_("Rules"), asked->rules));
    asked->units = add_count(box, _("Units on each side"), MOST_UNITS, USUAL_UNITS);
    asked->stands = add_count(box, _("Stands in each"), SAND_MAX_STANDS, USUAL_STANDS);
    AdwMessageDialog *dialog =
        sand_question_new(parent, _("An Open Table"),
                          _("For any rules: nothing is enforced. The designer opens with two armies, which "
                            "you can change before you press Play It."),
                          _("_Set It Up"), GTK_WIDGET(box));
    g_object_set_data_full(G_OBJECT(dialog), "sand-questions", asked, g_free);
    g_signal_connect_swapped(dialog, "response::accept", G_CALLBACK(set_up), asked);
    gtk_window_present(GTK_WINDOW(dialog));
}
