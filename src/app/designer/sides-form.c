/* The panel for the sides: their briefings, deployment and commands. */
#include "app/designer/form.h"

#include "base/text.h"

static gboolean edit_colour(SandFormEdit *edit, GError **error)
{
    edit->design->sides[edit->index].colour = (guint32)edit->value;
    return TRUE;
}

static gboolean edit_side(SandFormEdit *edit, GError **error)
{
    for (int i = 0; i < edit->design->n_sides; i++)
        if (i != edit->index && sand_same_words(edit->design->sides[i].name, edit->text))
            return sand_fail(error, SAND_ERROR_INPUT, _("two sides are named “%s”"), edit->text);
    sand_design_rename_side(edit->design, edit->index, edit->text);
    return sand_check_design_name(edit->text, error);
}

static gboolean edit_flag(SandFormEdit *edit, GError **error)
{
    edit->design->sides[edit->index].flag = sand_design_text(edit->design, edit->text);
    return TRUE;
}

static gboolean edit_briefing(SandFormEdit *edit, GError **error)
{
    edit->design->sides[edit->index].briefing = sand_design_text(edit->design, edit->text);
    return TRUE;
}

static void draw_zone(SandStudio *studio, GtkWidget *button)
{
    studio->side = sand_widget_number(button);
    sand_studio_take_tool(studio, SAND_TOOL_ZONE);
}

static gboolean remove_zone(SandFormEdit *edit, GError **error)
{
    edit->design->sides[edit->index].n_corners = 0;
    return TRUE;
}

static void add_side(const SandForm *form)
{
    static const SandChoice FLAGS[] = {{"flag-union", N_("Union flag")}, {"flag-stripes", N_("Stripes")}};
    const SandStudio *studio = form->studio;
    const SandDesignSide *side = &studio->design->sides[form->index];
    sand_form_heading(form, form->index == 0 ? _("The side that moves first") : _("The other side"));
    sand_form_text(form, _("Side"), edit_side, side->name);
    sand_form_colour(form, _("Its colour"), edit_colour, side->colour);
    sand_form_word(form, _("Its flag"), edit_flag, (SandChoices)SAND_CHOICES(FLAGS), N_("None"),
                   side->flag != NULL ? side->flag : "");
    sand_form_passage(form, _("Its briefing"), edit_briefing, side->briefing);
    if (studio->design->system->deployment == NULL)
        return;
    const SandForm buttons = sand_form_table_row(form, FALSE);
    GtkWidget *button = sand_form_button(&buttons, _("Draw Its Deployment Zone"), draw_zone);
    sand_widget_set_number(button, form->index);
    gtk_widget_set_hexpand(button, TRUE);
    if (side->n_corners > 0)
        sand_form_removal(&buttons, _("Remove the Zone"), remove_zone);
    if (studio->tool == SAND_TOOL_ZONE && studio->side == form->index)
        sand_form_note(
            form,
            _("Click each corner, and press Enter or click the last one again. Backspace takes one back."));
}

static gboolean edit_deploys_first(SandFormEdit *edit, GError **error)
{
    edit->design->deploys_first = edit->value;
    return TRUE;
}

static gboolean edit_fixed(SandFormEdit *edit, GError **error)
{
    edit->design->has_fixed_layout = edit->value;
    return TRUE;
}

static void add_deployment(const SandForm *form)
{
    const SandDesign *design = form->studio->design;
    const SandChoice sides[] = {{"0", design->sides[0].name}, {"1", design->sides[1].name}};
    sand_form_heading(form, _("Deployment"));
    sand_form_choice(form, _("First to deploy"), edit_deploys_first, (SandChoices)SAND_CHOICES(sides),
                     MIN(design->deploys_first, 1));
    sand_form_flag(form, _("The armies start as they are placed here"), edit_fixed, design->has_fixed_layout);
}

static gboolean edit_threshold(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text, 1, G_MAXINT16,
                            &sand_design_command(edit->design, edit->index)->threshold, error);
}

static gboolean edit_home(SandFormEdit *edit, GError **error)
{
    sand_design_command(edit->design, edit->index)->home = 90.0 * edit->value;
    return TRUE;
}

static gboolean edit_raised(SandFormEdit *edit, GError **error)
{
    int *raised = &sand_design_command(edit->design, edit->index)->raised_threshold;
    edit->reshapes = (*raised == 0) != (edit->text[0] == '\0');
    *raised = 0;
    return edit->text[0] == '\0' || sand_parse_whole(edit->text, 1, G_MAXINT16, raised, error);
}

static gboolean edit_raiser(SandFormEdit *edit, GError **error)
{
    sand_design_set_raiser(edit->design, sand_design_command(edit->design, edit->index), edit->field,
                           edit->value);
    return TRUE;
}

static void add_raisers(SandForm form, const SandDesignCommand *command)
{
    const SandDesign *design = form.studio->design;
    sand_form_note(&form,
                   _("When one of these arrives. Give a unit its turn under Armies, and it is listed here."));
    for (form.field = 0; form.field < (int)design->units->len; form.field++) {
        const SandDesignUnit *unit = sand_design_unit(design, form.field);
        const gboolean raises = sand_design_is_raised_by(command, sand_design_cell(unit, SAND_COLUMN_ID));
        if (raises ||
            (sand_design_cell(unit, SAND_COLUMN_ARRIVES)[0] != '\0' &&
             sand_same_words(sand_design_cell(unit, SAND_COLUMN_SIDE), design->sides[command->side].name)))
            sand_form_flag(&form, sand_design_cell(unit, SAND_COLUMN_NAME), edit_raiser, raises);
    }
}

static void add_commands(SandForm form)
{
    static const SandChoice EDGES[] = {
        {"0", N_("North")}, {"90", N_("East")}, {"180", N_("South")}, {"270", N_("West")}};
    const int count = (int)form.studio->design->commands->len;
    sand_form_heading(&form, _("Commands"));
    if (count == 0)
        sand_form_note(
            &form, _("Units that are given the same Command, under Armies, count their losses together."));
    for (form.index = 0; form.index < count; form.index++) {
        const SandDesignCommand *command = sand_design_command(form.studio->design, form.index);
        gtk_box_append(form.box, sand_label_new(command->name, "section"));
        sand_form_number(&form, _("Heavy casualties at"), edit_threshold, command->threshold);
        sand_form_number(&form, _("Raised to"), edit_raised,
                         command->raised_threshold > 0 ? command->raised_threshold : (double)NAN);
        if (command->raised_threshold > 0)
            add_raisers(form, command);
        sand_form_choice(&form, _("Flees to the"), edit_home, (SandChoices)SAND_CHOICES(EDGES),
                         (int)lround(command->home / 90) % 4);
    }
}

void sand_fill_sides_form(GtkBox *box, SandStudio *studio)
{
    SandForm form = {box, studio};
    for (; form.index < studio->design->n_sides; form.index++)
        add_side(&form);
    if (studio->design->system->deployment != NULL)
        add_deployment(&form);
    add_commands(form);
}
