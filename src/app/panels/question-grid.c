#include "app/panels/question-grid.h"

#include "app/widgets/dialogs.h"
#include "view/questions.h"

enum { MOST_HEIGHT = 460, HEADING_CHARS = 14 };

typedef struct {
    SandFocus *focus;
    GArray *rows; /* of SandQuestionRow */
    gboolean is_for_all;
} Sheet;

static void take_tick(GtkCheckButton *tick, double *answer)
{
    *answer = gtk_check_button_get_active(tick);
}

static void take_choice(GtkDropDown *menu, GParamSpec *property, double *answer)
{
    *answer = gtk_drop_down_get_selected(menu);
}

static void take_number(GtkSpinButton *spin, double *answer)
{
    *answer = gtk_spin_button_get_value(spin);
}

static void take_dice(GtkEditable *box, SandQuestionRow *row)
{
    g_strlcpy(row->dice, gtk_editable_get_text(box), sizeof row->dice);
    g_strstrip(row->dice);
}

/* NULL for a kind that has no room in a cell, and is left as the table assumes it. */
static GtkWidget *make_cell(const SandField *field, double *answer)
{
    GtkWidget *cell = NULL;
    if (field->type == SAND_FIELD_FLAG) {
        cell = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", *answer != 0, "halign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect(cell, "toggled", G_CALLBACK(take_tick), answer);
    } else if (field->type == SAND_FIELD_CHOICE) {
        cell = sand_menu_new(field->choices, (int)*answer);
        g_signal_connect(cell, "notify::selected", G_CALLBACK(take_choice), answer);
    } else if (field->type == SAND_FIELD_COUNT) {
        cell = gtk_spin_button_new_with_range(field->min, field->max, 1);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(cell), *answer);
        g_signal_connect(cell, "value-changed", G_CALLBACK(take_number), answer);
    }
    return cell;
}

static void add_cell(GtkGrid *grid, GtkWidget *cell, const SandQuestionRow *row, const char *heading,
                     int column, int line)
{
    g_autofree char *name = g_strdup_printf(_("%s: %s"), row->title, heading);
    sand_widget_set_name(cell, name);
    gtk_grid_attach(grid, cell, column, line, 1, 1);
    if (gtk_grid_get_child_at(grid, column, 0) == NULL)
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", heading, "wrap", TRUE, "max-width-chars",
                                     HEADING_CHARS, "justify", GTK_JUSTIFY_CENTER, "valign", GTK_ALIGN_END,
                                     "css-classes", (const char *[]){"section", NULL}, NULL),
                        column, 0, 1, 1);
}

/* Each input has the column of its number, and GTK gives no room to those that are empty. */
static void add_row(GtkGrid *grid, const SandProcedure *procedure, SandQuestionRow *row, int line)
{
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", row->title, "xalign", 0.0, NULL), 0, line, 1,
                    1);
    if (sand_procedure_is_roll(procedure)) {
        GtkWidget *dice = g_object_new(GTK_TYPE_ENTRY, "text", row->dice, "width-chars", 4, "max-width-chars",
                                       4, "activates-default", TRUE, NULL);
        g_signal_connect(dice, "changed", G_CALLBACK(take_dice), row);
        add_cell(grid, dice, row, _("Real dice"), 1, line);
    }
    for (int input = 0; input < procedure->inputs.count; input++) {
        const SandField *field = &procedure->inputs.items[input];
        GtkWidget *cell = sand_bits_have(row->asked, input) ? make_cell(field, &row->answers[input]) : NULL;
        if (cell != NULL)
            add_cell(grid, cell, row, _(field->label), 2 + input, line);
    }
}

static GtkWidget *make_grids(const Sheet *sheet)
{
    const SandSystem *system = sand_focus_table(sheet->focus)->system;
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14,
                                  "css-classes", (const char *[]){"figures", NULL}, NULL);
    for (int procedure = 0; procedure < system->n_procedures; procedure++) {
        GtkGrid *grid = NULL;
        for (guint i = 0; i < sheet->rows->len; i++) {
            SandQuestionRow *row = &g_array_index(sheet->rows, SandQuestionRow, i);
            if (row->engagement.procedure != procedure)
                continue;
            if (grid == NULL) {
                grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);
                gtk_grid_attach(grid, sand_label_new(_(system->procedures[procedure]->label), "heading"), 0,
                                0, 1, 1);
                gtk_box_append(GTK_BOX(box), GTK_WIDGET(grid));
            }
            add_row(grid, system->procedures[procedure], row, (int)i + 1);
        }
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                        "max-content-height", MOST_HEIGHT, NULL);
}

static gboolean submit(const Sheet *sheet)
{
    g_autoptr(GArray) plan = sand_plan_answers(sheet->rows);
    sand_focus_select_one(sheet->focus, SAND_NONE);
    return sand_document_submit(sand_focus_document(sheet->focus),
                                &(SandCommand){SAND_ROLL_ALL, .value = sheet->is_for_all, .plan = plan});
}

static void free_sheet(gpointer sheet)
{
    g_array_unref(((Sheet *)sheet)->rows);
    g_free(sheet);
}

static void ask(GtkWindow *parent, Sheet sheet);

/* After a wrong die it is asked again, with all that was given. */
static void confirm(GtkWindow *dialog)
{
    const Sheet *sheet = g_object_get_data(G_OBJECT(dialog), "sand-sheet");
    GtkWindow *parent = g_object_get_data(G_OBJECT(dialog), "sand-parent");
    if (submit(sheet))
        gtk_widget_activate_action(GTK_WIDGET(parent), "win.answer", NULL);
    else
        ask(parent, *sheet);
}

static void ask(GtkWindow *parent, Sheet sheet)
{
    g_array_ref(sheet.rows);
    AdwMessageDialog *dialog =
        sand_question_new(parent, _("How Do They Stand?"),
                          _("The table cannot tell these; they are as in each unit's last roll. Leave a die "
                            "empty to share its leader's, or to have it rolled."),
                          _("_Roll"), make_grids(&sheet));
    g_object_set_data_full(G_OBJECT(dialog), "sand-sheet", g_memdup2(&sheet, sizeof sheet), free_sheet);
    g_object_set_data(G_OBJECT(dialog), "sand-parent", parent);
    g_signal_connect(dialog, "response::accept", G_CALLBACK(confirm), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

void sand_roll_with_questions(GtkWindow *parent, SandFocus *focus, const SandSelection *named)
{
    g_autoptr(GArray) rows =
        sand_list_questions(sand_focus_viewer(focus), sand_focus_agenda(focus), named->things, named->count);
    const Sheet sheet = {focus, rows, named->count == 0};
    if (rows->len > 0) {
        ask(parent, sheet);
        return;
    }
    if (!sheet.is_for_all || !submit(&sheet))
        return;
    /* Such as the checks that follow the weather. */
    g_autoptr(GArray) later =
        sand_list_questions(sand_focus_viewer(focus), sand_focus_agenda(focus), NULL, 0);
    if (later->len > 0)
        ask(parent, (Sheet){focus, later, TRUE});
}
