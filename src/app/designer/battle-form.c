/* The panel for the battle's terms: its rules, length, clock, weather, options and positions. */
#include "app/designer/form.h"

#include "app/designer/tables-window.h"
#include "app/widgets/dialogs.h"
#include "base/text.h"
#include "systems/systems.h"
#include "view/briefing.h"

enum { USUAL_MINUTES = 15, USUAL_START = 8 * 60, MORE_TURNS = 4 };

gboolean sand_check_design_name(const char *name, GError **error)
{
    return (name[0] != '\0' && strlen(name) <= SAND_MAX_NAME_BYTES) ||
           sand_fail(error, SAND_ERROR_INPUT, _("a name needs from 1 to %d bytes"), SAND_MAX_NAME_BYTES);
}

static gboolean edit_name(SandFormEdit *edit, GError **error)
{
    edit->design->name = sand_design_text(edit->design, edit->text);
    return sand_check_design_name(edit->text, error);
}

static gboolean edit_system(SandFormEdit *edit, GError **error)
{
    edit->design->system = sand_system_find(edit->text, error);
    edit->reshapes = TRUE;
    return edit->design->system != NULL;
}

static gboolean edit_turns(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text, 1, SAND_MAX_TURNS, &edit->design->turns, error);
}

static gboolean edit_battle(SandFormEdit *edit, GError **error)
{
    return sand_form_set_attribute(edit, SAND_THING_BATTLE, "", error);
}

static gboolean edit_summary(SandFormEdit *edit, GError **error)
{
    edit->design->summary = sand_design_text(edit->design, edit->text);
    return TRUE;
}

static gboolean edit_has_clock(SandFormEdit *edit, GError **error)
{
    edit->design->minutes_per_turn = edit->value ? USUAL_MINUTES : 0;
    edit->design->start = USUAL_START;
    edit->reshapes = TRUE;
    return TRUE;
}

static gboolean edit_start(SandFormEdit *edit, GError **error)
{
    return sand_parse_time(edit->text, &edit->design->start, error);
}

static gboolean edit_minutes(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text, 1, 24 * 60, &edit->design->minutes_per_turn, error);
}

static void add_clock(const SandForm *form)
{
    const SandDesign *design = form->studio->design;
    g_autofree char *start = g_strdup_printf("%d:%02d", design->start / 60, design->start % 60);
    sand_form_flag(form, _("Show the time of day"), edit_has_clock, design->minutes_per_turn > 0);
    if (design->minutes_per_turn == 0)
        return;
    sand_form_text(form, _("Time of the first turn"), edit_start, start);
    sand_form_number(form, _("Minutes to a turn"), edit_minutes, design->minutes_per_turn);
}

static gboolean has_option(const SandDesign *design, const char *id)
{
    for (int i = 0; i < design->n_options; i++)
        if (g_str_equal(design->options[i].id, id))
            return TRUE;
    return FALSE;
}

static gboolean add_option(SandFormEdit *edit, GError **error)
{
    SandDesign *design = edit->design;
    g_autofree char *id = g_strdup("extended");
    for (int number = 2; has_option(design, id); number++) {
        g_free(id);
        id = g_strdup_printf("option-%d", number);
    }
    design->options[design->n_options++] = (SandDesignOption){
        sand_design_text(design, id), _("Extended game"), MIN(design->turns + MORE_TURNS, SAND_MAX_TURNS)};
    return TRUE;
}

static gboolean remove_option(SandFormEdit *edit, GError **error)
{
    edit->design->n_options--;
    for (int i = edit->index; i < edit->design->n_options; i++)
        edit->design->options[i] = edit->design->options[i + 1];
    return TRUE;
}

static gboolean edit_option(SandFormEdit *edit, GError **error)
{
    edit->design->options[edit->index].label = sand_design_text(edit->design, edit->text);
    return sand_check_design_name(edit->text, error);
}

static gboolean edit_option_turns(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text, 1, SAND_MAX_TURNS, &edit->design->options[edit->index].turns, error);
}

static void add_options(SandForm form)
{
    const SandDesign *design = form.studio->design;
    sand_form_heading(&form, _("Options"));
    sand_form_note(&form, _("Players tick these as they start. Each changes the number of turns, and so lets "
                            "later units arrive."));
    for (form.index = 0; form.index < design->n_options; form.index++) {
        const SandForm row = sand_form_table_row(&form, form.index == 0);
        gtk_widget_set_size_request(
            sand_form_text(&row, _("Option"), edit_option, design->options[form.index].label), 220, -1);
        sand_form_number(&row, _("Turns with it"), edit_option_turns, design->options[form.index].turns);
        sand_form_removal(&row, _("Remove the Option"), remove_option);
    }
    if (design->n_options < SAND_MOST_OPTIONS)
        sand_form_action(&form, _("Add an Option"), add_option);
}

static void edit_rules(SandStudio *studio, GtkWidget *button)
{
    sand_present(sand_tables_window_new_for_design(GTK_WINDOW(gtk_widget_get_root(button)), studio));
}

static gboolean drop_rules(SandFormEdit *edit, GError **error)
{
    sand_design_set_rules(edit->design, NULL);
    return TRUE;
}

static void add_rules(const SandForm *form)
{
    const SandDesign *design = form->studio->design;
    g_autoptr(GArray) systems = sand_system_choices();
    g_autofree char *notice = sand_own_rules_notice(design->system, sand_design_rules(design));
    sand_form_word(form, _("Rules"), edit_system, sand_choices_of(systems), NULL, design->system->id);
    const SandForm buttons = sand_form_table_row(form, FALSE);
    gtk_widget_set_hexpand(
        sand_form_button(&buttons,
                         design->system->rules.is_open ? _("Write Its Rules…") : _("Change Its Tables…"),
                         edit_rules),
        TRUE);
    if (notice[0] == '\0')
        return;
    sand_form_removal(&buttons, _("Take Its Rules and Tables Out"), drop_rules);
    sand_form_note(form, notice);
}

void sand_fill_battle_form(GtkBox *box, SandStudio *studio)
{
    const SandDesign *design = studio->design;
    const SandForm form = {box, studio};
    sand_form_text(&form, _("Name of the battle"), edit_name, design->name);
    sand_form_passage(&form, _("Summary, for both sides"), edit_summary, design->summary);
    add_rules(&form);
    sand_form_number(&form, _("Turns"), edit_turns, design->turns);
    add_clock(&form);
    sand_form_attributes(form, edit_battle, SAND_BATTLE);
    add_options(form);
    sand_add_position_rows(form);
}
