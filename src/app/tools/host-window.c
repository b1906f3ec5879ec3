#include "app/tools/host-window.h"

#include "app/tools/chair-row.h"
#include "app/tools/print-window.h"
#include "base/text.h"
#include "play/division.h"

enum { INDENT = 20 };

struct _SandHostWindow {
    AdwWindow parent_instance;
    SandDocument *document;
    char *path;
    SandLive *live; /* this and the next are NULL while nothing is listening */
    SandServer *server;
    GPtrArray *names; /* of the seat that each tick stands for, by its number */
    GtkWidget *choosing, *start, *start_here, *stop, *print;
    GtkBox *seats, *chairs;
    GtkLabel *trouble;
    GtkCheckButton *trusts;
};

G_DEFINE_FINAL_TYPE(SandHostWindow, sand_host_window, ADW_TYPE_WINDOW)

static gboolean was_open(const SandSeating *seating, const char *name)
{
    for (guint i = 0; i < seating->chairs->len; i++) {
        const SandChair *chair = seating->chairs->pdata[i];
        if (chair->is_open && g_str_equal(chair->seat->name, name))
            return TRUE;
    }
    return FALSE;
}

static void offer_seat(SandHostWindow *self, const SandSeating *seating, const char *name, const char *label,
                       int depth)
{
    GtkCheckButton *tick = sand_add_tick(self->seats, sand_name(label), (int)self->names->len, NULL);
    gtk_check_button_set_active(tick, seating->is_new ? depth == 0 : was_open(seating, name));
    gtk_widget_set_margin_start(GTK_WIDGET(tick), depth * INDENT);
    g_ptr_array_add(self->names, g_strdup(name));
}

static void offer_side(SandHostWindow *self, const SandSeating *seating, int side)
{
    const SandTable *table = &sand_document_truth(self->document)->table;
    const SandScenario *scenario = table->scenario;
    g_autoptr(GArray) chain = sand_chain_of_command(table, side);
    offer_seat(self, seating, scenario->sides[side].name, scenario->sides[side].name, 0);
    for (int i = 0; i < scenario->n_commands; i++)
        if (scenario->commands[i].side == side &&
            !g_str_equal(scenario->commands[i].name, scenario->sides[side].name))
            offer_seat(self, seating, scenario->commands[i].name, scenario->commands[i].name, 1);
    for (guint i = 0; i < chain->len; i++) {
        const SandThing *leader = sand_table_thing(table, g_array_index(chain, int, i));
        const gboolean has_following =
            i + 1 < chain->len && sand_table_thing(table, g_array_index(chain, int, i + 1))->superior ==
                                      g_array_index(chain, int, i);
        int depth = 1;
        for (int above = leader->superior; above != SAND_NONE;
             above = sand_table_thing(table, above)->superior)
            depth++;
        if (leader->who->kind == SAND_THING_LEADER && has_following)
            offer_seat(self, seating, leader->who->id, leader->who->name, depth);
    }
}

static gboolean is_trusting(const SandHostWindow *self)
{
    return sand_table_is(sand_document_table(self->document), SAND_BATTLE, SAND_TRUSTS_SEATS);
}

static void change_trust(SandHostWindow *self)
{
    if (gtk_check_button_get_active(self->trusts) != is_trusting(self))
        sand_document_submit(self->document, &(SandCommand){SAND_TRUST, .value = !is_trusting(self)});
}

static void refresh(SandHostWindow *self)
{
    const gboolean is_hosting = self->server != NULL;
    GtkWidget *const before[] = {self->choosing, self->start, self->start_here};
    GtkWidget *const after[] = {GTK_WIDGET(self->chairs), self->stop, GTK_WIDGET(self->trusts)};
    for (gsize i = 0; i < G_N_ELEMENTS(before); i++) {
        gtk_widget_set_visible(before[i], !is_hosting);
        gtk_widget_set_visible(after[i], is_hosting);
    }
    gtk_widget_set_visible(self->print, is_hosting);
    gtk_check_button_set_active(self->trusts, is_trusting(self));
}

static void stop_hosting(SandHostWindow *self)
{
    if (self->server != NULL) {
        for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->chairs)); row != NULL;
             row = gtk_widget_get_next_sibling(row))
            g_signal_handlers_disconnect_by_data(self->live, row);
        sand_box_clear(self->chairs);
        sand_server_stop(self->server);
    }
    g_clear_object(&self->server);
    g_clear_object(&self->live);
}

static void stop(SandHostWindow *self)
{
    stop_hosting(self);
    refresh(self);
}

static void print_briefings(SandHostWindow *self)
{
    GtkWindow *window = sand_print_window_new(GTK_WINDOW(self), self->document);
    sand_print_window_invite(SAND_PRINT_WINDOW(window), sand_server_invitations(self->server));
    gtk_window_present(window);
}

static GStrv list_ticked(const SandHostWindow *self)
{
    g_autoptr(GStrvBuilder) seats = g_strv_builder_new();
    for (GtkWidget *tick = gtk_widget_get_first_child(GTK_WIDGET(self->seats)); tick != NULL;
         tick = gtk_widget_get_next_sibling(tick))
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)))
            g_strv_builder_add(seats, self->names->pdata[sand_widget_number(tick)]);
    return g_strv_builder_end(seats);
}

/* Where its old port has been taken, new links are better than none. */
static void start(SandHostWindow *self, const GtkWidget *button)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) seats = list_ticked(self);
    const char *address = button == self->start ? "0.0.0.0" : NULL;
    self->live = sand_live_new(self->document, (const char *const *)seats, &error);
    if (self->live != NULL)
        self->server = sand_server_new(self->live, (SandListening){address, SAND_NONE}, NULL);
    if (self->live != NULL && self->server == NULL)
        self->server = sand_server_new(self->live, (SandListening){address, 0}, &error);
    sand_label_show(self->trouble, error != NULL ? error->message : NULL);
    if (self->server == NULL) {
        stop_hosting(self);
        return;
    }
    const GPtrArray *chairs = sand_live_seating(self->live)->chairs;
    sand_live_attend(self->live);
    sand_replace_text(&self->path, sand_document_game(self->document)->path);
    for (guint i = 0; i < chairs->len; i++)
        if (((SandChair *)chairs->pdata[i])->is_open)
            gtk_box_append(self->chairs, sand_chair_row_new(self->live, self->server, chairs->pdata[i]));
    refresh(self);
}

/* The same file is opened anew when another program has written to it. */
static void follow_new_game(SandHostWindow *self)
{
    if (self->server != NULL && g_strcmp0(self->path, sand_document_game(self->document)->path) == 0)
        return;
    stop_hosting(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

GtkWindow *sand_host_window_new(GtkWindow *parent, SandDocument *document)
{
    SandHostWindow *self = g_object_new(SAND_TYPE_HOST_WINDOW, "transient-for", parent, NULL);
    g_autoptr(SandSeating) seating = sand_seating_load(sand_document_truth(document));
    self->document = g_object_ref(document);
    self->names = g_ptr_array_new_with_free_func(g_free);
    for (int side = 0; side < sand_document_table(document)->scenario->n_sides; side++)
        offer_side(self, seating, side);
    g_signal_connect_swapped(document, "replaced", G_CALLBACK(follow_new_game), self);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(refresh), self);
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    SandHostWindow *self = SAND_HOST_WINDOW(object);
    if (self->document != NULL)
        g_signal_handlers_disconnect_by_data(self->document, self);
    stop_hosting(self);
    g_clear_object(&self->document);
    g_clear_pointer(&self->names, g_ptr_array_unref);
    g_clear_pointer(&self->path, g_free);
    G_OBJECT_CLASS(sand_host_window_parent_class)->dispose(object);
}

static void sand_host_window_class_init(SandHostWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/host-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, choosing);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, start);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, stop);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, print);
    gtk_widget_class_bind_template_callback(widget_class, print_briefings);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, seats);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, chairs);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, trouble);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, start_here);
    gtk_widget_class_bind_template_child(widget_class, SandHostWindow, trusts);
    gtk_widget_class_bind_template_callback(widget_class, start);
    gtk_widget_class_bind_template_callback(widget_class, stop);
    gtk_widget_class_bind_template_callback(widget_class, change_trust);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_host_window_init(SandHostWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
