/* Printing labels. */
#include "app/window-private.h"
#include "render/labels.h"

typedef struct {
    SandLabels *labels;
    SandScale scale;
} Job;

static SandPoint paper_of(GtkPrintContext *context)
{
    return (SandPoint){gtk_print_context_get_width(context), gtk_print_context_get_height(context)};
}

static void begin_print(GtkPrintOperation *operation, GtkPrintContext *context, const Job *job)
{
    gtk_print_operation_set_n_pages(operation,
                                    sand_labels_count_pages(job->labels, paper_of(context), job->scale));
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
    sand_labels_draw_page(job->labels, gtk_print_context_get_cairo_context(context), page, paper_of(context),
                          job->scale);
}

void sand_window_print_labels(SandWindow *self)
{
    const SandTable *table = sand_document_table(self->document);
    g_autoptr(SandLabels) labels = sand_labels_new_for_table(table);
    Job job = {labels, sand_document_scale(self->document)};
    /* The whole sheet in points, so that an inch is an inch whatever the printer's margins. */
    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                     "embed-page-setup", TRUE, "job-name", table->scenario->name, NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), &job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), &job);
    g_autoptr(GError) error = NULL;
    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW(self),
                                &error) == GTK_PRINT_OPERATION_RESULT_ERROR)
        sand_window_complain(self, _("The Labels Could Not Be Printed"), error != NULL ? error->message : "");
}
