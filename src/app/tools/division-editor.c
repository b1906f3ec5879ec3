#include "app/tools/division-editor.h"

#include "app/widgets/widgets.h"

enum { INDENT = 10 };

struct _SandDivisionEditor {
    AdwBin parent_instance;
    SandDocument *document;
    SandDivision *division;
    GPtrArray *spins; /* one for each piece, whose number it has */
    GtkSpinButton *players;
    GtkBox *pieces;
};

G_DEFINE_FINAL_TYPE(SandDivisionEditor, sand_division_editor, ADW_TYPE_BIN)

static void give(SandDivisionEditor *self, GtkSpinButton *spin);

static void show_division(SandDivisionEditor *self)
{
    for (guint i = 0; i < self->spins->len; i++) {
        GtkSpinButton *spin = self->spins->pdata[i];
        g_signal_handlers_block_by_func(spin, give, self);
        gtk_spin_button_set_range(spin, 1, self->division->players);
        gtk_spin_button_set_value(spin, self->division->player_of[sand_widget_number(GTK_WIDGET(spin))] + 1);
        g_signal_handlers_unblock_by_func(spin, give, self);
    }
    g_signal_emit_by_name(self, "changed");
}

static void give(SandDivisionEditor *self, GtkSpinButton *spin)
{
    sand_division_give(self->division, &sand_document_truth(self->document)->table,
                       sand_widget_number(GTK_WIDGET(spin)), gtk_spin_button_get_value_as_int(spin) - 1);
    show_division(self);
}

static void divide_anew(SandDivisionEditor *self)
{
    g_free(self->division);
    self->division = sand_divide_armies(&sand_document_truth(self->document)->table,
                                        gtk_spin_button_get_value_as_int(self->players), NULL);
    show_division(self);
}

static void add_piece(SandDivisionEditor *self, const SandTable *table, int piece)
{
    g_autofree char *name = sand_table_name(table, piece);
    GtkWidget *spin = gtk_spin_button_new_with_range(1, SAND_MOST_PLAYERS, 1);
    GtkWidget *row = sand_labelled_new(name, spin);
    int depth = 0;
    for (int above = sand_table_thing(table, piece)->superior; above != SAND_NONE;
         above = sand_table_thing(table, above)->superior)
        depth++;
    gtk_widget_set_margin_start(row, depth * INDENT);
    sand_widget_set_style(row, "heading", sand_table_thing(table, piece)->who->kind == SAND_THING_LEADER);
    sand_widget_set_number(spin, piece);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(give), self);
    g_ptr_array_add(self->spins, spin);
    gtk_box_append(self->pieces, row);
}

void sand_division_editor_open(SandDivisionEditor *self, SandDocument *document)
{

    const SandTable *table = &sand_document_truth(document)->table;
    self->document = g_object_ref(document);
    self->division = sand_divide_armies(table, 0, NULL);
    for (int side = 0; side < table->scenario->n_sides; side++) {
        g_autoptr(GArray) chain = sand_chain_of_command(table, side);
        gtk_box_append(self->pieces, sand_label_new(sand_name(table->scenario->sides[side].name), "section"));
        for (guint i = 0; i < chain->len; i++)
            add_piece(self, table, g_array_index(chain, int, i));
    }
    gtk_spin_button_set_range(self->players, SAND_FEWEST_PLAYERS, MIN(SAND_MOST_PLAYERS, self->spins->len));
    gtk_spin_button_set_increments(self->players, 1, 2);
    gtk_spin_button_set_value(self->players, self->division->players);
    g_signal_connect_swapped(self->players, "value-changed", G_CALLBACK(divide_anew), self);
    show_division(self);
}

const SandDivision *sand_division_editor_division(SandDivisionEditor *self)
{
    return self->division;
}

static void finalize(GObject *object)
{
    SandDivisionEditor *self = SAND_DIVISION_EDITOR(object);
    g_clear_object(&self->document);
    g_ptr_array_unref(self->spins);
    g_free(self->division);
    G_OBJECT_CLASS(sand_division_editor_parent_class)->finalize(object);
}

static void sand_division_editor_class_init(SandDivisionEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/division-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, SandDivisionEditor, players);
    gtk_widget_class_bind_template_child(widget_class, SandDivisionEditor, pieces);
}

static void sand_division_editor_init(SandDivisionEditor *self)
{
    self->spins = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
