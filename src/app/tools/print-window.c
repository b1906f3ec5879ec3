#include "app/tools/print-window.h"

#include "app/tools/division-editor.h"
#include "app/widgets/dialogs.h"
#include "render/paper/printout.h"

#define PREVIEW_MARGIN 16.0

struct _SandPrintWindow {
    AdwWindow parent_instance;

    SandDocument *document;
    GArray *invitations;  /* of SandInvitation; or NULL */
    SandBooklet *booklet; /* NULL while the choices give nothing to print */
    GtkDropDown *kind, *paper;
    GtkEditable *only;
    GtkCheckButton *own_width, *own_depth, *shared_cuts, *folding;
    SandDivisionEditor *division;
    GtkSpinButton *width, *depth, *page;
    GtkLabel *pages, *trouble, *saved;
    GtkWidget *label_options, *preview, *buttons, *html, *advice;
};

G_DEFINE_FINAL_TYPE(SandPrintWindow, sand_print_window, ADW_TYPE_WINDOW)

static SandPrintout chosen_printout(SandPrintWindow *self)
{
    return (SandPrintout)gtk_drop_down_get_selected(self->kind);
}

static double size_given(GtkCheckButton *tick, GtkSpinButton *spin)
{
    return gtk_check_button_get_active(tick) ? gtk_spin_button_get_value(spin) : 0;
}

static SandBooklet *write_booklet(SandPrintWindow *self, SandPoint paper, GError **error)
{
    const SandGame *game = sand_printout_is_of_opening(chosen_printout(self))
                               ? sand_document_truth(self->document)
                               : sand_document_game(self->document);
    g_autofree char *only = g_strstrip(g_strdup(gtk_editable_get_text(self->only)));
    const SandPrintOptions options = {
        {size_given(self->own_width, self->width), size_given(self->own_depth, self->depth),
         gtk_check_button_get_active(self->shared_cuts), gtk_check_button_get_active(self->folding),
         only[0] != '\0' ? only : NULL},
        sand_printout_has_briefings(chosen_printout(self)) ? sand_division_editor_division(self->division)
                                                           : NULL,
        self->invitations};
    g_autoptr(SandBooklet) booklet =
        sand_booklet_new(sand_name(game->table.scenario->name), paper, sand_document_scale(self->document));
    return sand_write_printout(booklet, chosen_printout(self), game, &options, error)
               ? g_steal_pointer(&booklet)
               : NULL;
}

static void lay_out(SandPrintWindow *self, SandPoint paper)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->booklet, sand_booklet_free);
    self->booklet = write_booklet(self, paper, &error);
    const guint count = self->booklet != NULL ? self->booklet->pages->len : 0;
    g_autofree char *pages = g_strdup_printf(_("of %u"), count);
    gtk_label_set_text(self->pages, pages);
    sand_label_show(self->saved, NULL);
    gtk_spin_button_set_range(self->page, 1, MAX(1, count));
    sand_label_show(self->trouble, error != NULL ? error->message : NULL);
    gtk_widget_set_sensitive(self->buttons, count > 0);
    gtk_widget_set_visible(self->label_options, chosen_printout(self) == SAND_PRINT_LABELS);
    gtk_widget_set_visible(self->html, chosen_printout(self) == SAND_PRINT_REPORT);
    gtk_widget_set_sensitive(GTK_WIDGET(self->width), gtk_check_button_get_active(self->own_width));
    gtk_widget_set_sensitive(GTK_WIDGET(self->depth), gtk_check_button_get_active(self->own_depth));
    gtk_widget_queue_draw(self->preview);
}

static void refresh(SandPrintWindow *self)
{
    if (self->document == NULL)
        return;
    const gboolean has_briefings =
        sand_printout_has_briefings(chosen_printout(self)) && self->invitations == NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->division), has_briefings);
    gtk_widget_set_vexpand(self->advice, !has_briefings);
    if (has_briefings && sand_division_editor_division(self->division) == NULL)
        sand_division_editor_open(self->division, self->document);
    else
        lay_out(self, sand_paper_size((SandPaper)gtk_drop_down_get_selected(self->paper)));
}

static void turn_page(SandPrintWindow *self)
{
    gtk_widget_queue_draw(self->preview);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const SandPrintWindow *self = data;
    if (self->booklet == NULL || self->booklet->pages->len == 0)
        return;
    const SandPoint paper = self->booklet->paper;
    const double zoom = MIN((width - 2 * PREVIEW_MARGIN) / paper.x, (height - 2 * PREVIEW_MARGIN) / paper.y);
    cairo_translate(cr, round((width - paper.x * zoom) / 2), round((height - paper.y * zoom) / 2));
    cairo_scale(cr, zoom, zoom);
    sand_trace_box(cr, (SandBox){.max = paper});
    sand_fill(cr, SAND_WHITE, 1);
    cairo_clip(cr);
    sand_booklet_draw_page(self->booklet, cr, gtk_spin_button_get_value_as_int(self->page) - 1);
}

static gboolean save(SandPrintWindow *self, const SandBooklet *booklet, const char *path, GError **error)
{
    g_autoptr(GBytes) content = sand_booklet_bytes(booklet, error);
    g_autofree char *news = sand_save_and_say(path, content, error);
    sand_label_show(self->saved, news);
    return news != NULL;
}

static gboolean write_pdf(GObject *owner, const char *path, GError **error)
{
    return save(SAND_PRINT_WINDOW(owner), SAND_PRINT_WINDOW(owner)->booklet, path, error);
}

static gboolean write_html(GObject *owner, const char *path, GError **error)
{
    SandPrintWindow *self = SAND_PRINT_WINDOW(owner);
    g_autoptr(SandBooklet) page = sand_booklet_new_html(self->booklet->title, self->booklet->scale);
    return sand_write_printout(page, SAND_PRINT_REPORT, sand_document_game(self->document),
                               &(SandPrintOptions){0}, error) &&
           save(self, page, path, error);
}

static void ask_to_save(SandPrintWindow *self, const char *extension, SandFileUser use)
{
    g_autofree char *name = g_strconcat(
        self->booklet->title, " ", sand_printout_choices().items[chosen_printout(self)].id, extension, NULL);
    sand_ask_for_file(GTK_WIDGET(self), G_OBJECT(self), _("Save As"), name, use);
}

static void save_pdf(SandPrintWindow *self)
{
    ask_to_save(self, ".pdf", write_pdf);
}

static void save_html(SandPrintWindow *self)
{
    ask_to_save(self, ".html", write_html);
}

/* The printer's paper may not be the one that was previewed. */
static void begin_print(SandPrintWindow *self, GtkPrintContext *context, GtkPrintOperation *operation)
{
    lay_out(self, (SandPoint){gtk_print_context_get_width(context), gtk_print_context_get_height(context)});
    if (self->booklet != NULL)
        gtk_print_operation_set_n_pages(operation, (int)self->booklet->pages->len);
    else
        gtk_print_operation_cancel(operation);
}

static void print_page(SandPrintWindow *self, GtkPrintContext *context, int page)
{
    sand_booklet_draw_page(self->booklet, gtk_print_context_get_cairo_context(context), page);
}

static void print(SandPrintWindow *self)
{
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    GtkPaperSize *paper = gtk_paper_size_new(
        gtk_drop_down_get_selected(self->paper) == SAND_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
    gtk_page_setup_set_paper_size(setup, paper);
    gtk_paper_size_free(paper);
    /* The whole sheet in points, so that an inch is an inch whatever the printer's margins. */
    g_autoptr(GtkPrintOperation) operation = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "default-page-setup", setup,
        "embed-page-setup", TRUE, "job-name", self->booklet->title, NULL);
    g_signal_connect_swapped(operation, "begin-print", G_CALLBACK(begin_print), self);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(print_page), self);
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(SandPrintWindow) kept = g_object_ref(self);
    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW(self),
                                &error) == GTK_PRINT_OPERATION_RESULT_ERROR)
        sand_label_show(self->trouble, error != NULL ? error->message : _("It could not be printed."));
    else
        refresh(self);
}

static void list_choices(GtkDropDown *list, SandChoices choices)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (int i = 0; i < choices.count; i++)
        gtk_string_list_append(labels, _(choices.items[i].label));
    gtk_drop_down_set_model(list, G_LIST_MODEL(labels));
}

static void set_up_size(GtkSpinButton *spin, double least, double most, double usual)
{
    gtk_spin_button_set_range(spin, least, most);
    gtk_spin_button_set_increments(spin, 0.125, 0.5);
    gtk_spin_button_set_value(spin, usual);
    sand_spin_take_any_notation(spin);
}

void sand_print_window_invite(SandPrintWindow *self, GArray *invitations)
{
    self->invitations = invitations;
    gtk_drop_down_set_selected(self->kind, SAND_PRINT_BRIEFINGS);
    gtk_widget_set_sensitive(GTK_WIDGET(self->kind), FALSE);
}

GtkWindow *sand_print_window_new(GtkWindow *parent, SandDocument *document)
{
    SandPrintWindow *self = g_object_new(SAND_TYPE_PRINT_WINDOW, "transient-for", parent, NULL);
    list_choices(self->kind, sand_printout_choices());
    list_choices(self->paper, sand_paper_choices());
    gtk_drop_down_set_selected(self->paper, sand_usual_paper());
    set_up_size(self->width, SAND_NARROWEST_LABEL, SAND_WIDEST_LABEL, 1);
    set_up_size(self->depth, SAND_SHALLOWEST_LABEL, SAND_DEEPEST_LABEL, 0.75);
    gtk_spin_button_set_increments(self->page, 1, 5);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);

    self->document = g_object_ref(document);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->kind));
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&SAND_PRINT_WINDOW(object)->invitations, g_array_unref);
    g_clear_pointer(&SAND_PRINT_WINDOW(object)->booklet, sand_booklet_free);
    g_clear_object(&SAND_PRINT_WINDOW(object)->document);
    G_OBJECT_CLASS(sand_print_window_parent_class)->dispose(object);
}

static void sand_print_window_class_init(SandPrintWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(SAND_TYPE_DIVISION_EDITOR);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/print-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, kind);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, paper);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, only);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, own_width);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, folding);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, width);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, own_depth);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, depth);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, shared_cuts);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, division);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, advice);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, page);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, trouble);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, saved);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, label_options);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, preview);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, buttons);
    gtk_widget_class_bind_template_child(widget_class, SandPrintWindow, html);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, turn_page);
    gtk_widget_class_bind_template_callback(widget_class, save_pdf);
    gtk_widget_class_bind_template_callback(widget_class, save_html);
    gtk_widget_class_bind_template_callback(widget_class, print);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_print_window_init(SandPrintWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sand_widget_set_name(GTK_WIDGET(self->kind), _("What to print"));
    sand_widget_set_name(GTK_WIDGET(self->paper), _("Paper"));
}
