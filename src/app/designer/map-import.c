/* Has the user confirm the kind of each layer, and the scale, before a drawing becomes the map. */
#include "app/designer/form.h"

#include "app/widgets/dialogs.h"
#include "base/text.h"
#include "store/design-shelf.h"
#include "store/import/import.h"

typedef struct {
    SandStudio *studio;
    SandImport *import;
    SandMap *map; /* as things stand; NULL while that is none */
    AdwMessageDialog *dialog;
    GtkWidget *scale, *summary;
} Review;

/* The rows of a layer's menu. */
enum { LEAVE_OUT_ROW, FIRST_KIND_ROW };

static void free_review(Review *review)
{
    if (review->map != NULL)
        sand_map_unref(review->map);
    sand_import_free(review->import);
    g_object_unref(review->studio);
    g_free(review);
}

static void refresh(Review *review)
{
    enum { MOST_NOTES = 30 };
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    double scale = 0;
    if (review->map != NULL)
        sand_map_unref(review->map);
    review->map =
        sand_parse_number(gtk_editable_get_text(GTK_EDITABLE(review->scale)), 0.001, 1000, &scale, &error)
            ? sand_import_map(review->import, scale, notes, &error)
            : NULL;
    if (review->map != NULL)
        g_string_printf(text, _("A table of %s by %s inches. Features: %d."),
                        sand_numeral(review->map->table.max.x).text,
                        sand_numeral(review->map->table.max.y).text, review->map->n_features);
    for (guint i = 0; i < MIN(notes->len, MOST_NOTES); i++)
        sand_list_append(text, "\n", notes->pdata[i]);
    if (notes->len > MOST_NOTES)
        g_string_append_printf(text, _("\nMore such notes: %u."), notes->len - MOST_NOTES);
    gtk_label_set_text(GTK_LABEL(review->summary), error != NULL ? error->message : text->str);
    sand_widget_set_style(review->summary, "refusal", error != NULL);
    adw_message_dialog_set_response_enabled(review->dialog, "accept", error == NULL);
}

static void choose_kind(Review *review, GParamSpec *property, GtkWidget *menu)
{
    SandImportLayer *layer = review->import->layers->pdata[sand_widget_number(menu)];
    const int row = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(menu));
    layer->kind = row == LEAVE_OUT_ROW ? SAND_NONE : row - FIRST_KIND_ROW;
    refresh(review);
}

static void accept(Review *review)
{
    SandDesign *design = sand_design_copy(review->studio->design);
    /* The design with the old map stays on the shelf. */
    if (design->map->n_features > 0 || design->map->backdrop.file != NULL)
        g_clear_pointer(&design->home, g_free);
    sand_design_give_home(design);
    sand_map_unref(design->map);
    design->map = g_steal_pointer(&review->map);
    sand_design_gather(design);
    review->studio->feature = SAND_NONE;
    sand_studio_commit(review->studio, design, TRUE);
}

static void list_layers(Review *review, GtkBox *box)
{
    SandChoice kinds[FIRST_KIND_ROW + SAND_TERRAIN_COUNT] = {[LEAVE_OUT_ROW] = {"", N_("Leave out")}};
    memcpy(&kinds[FIRST_KIND_ROW], sand_terrain_choices().items, SAND_TERRAIN_COUNT * sizeof *kinds);
    for (guint i = 0; i < review->import->layers->len; i++) {
        const SandImportLayer *layer = review->import->layers->pdata[i];
        g_autofree char *label = g_strdup_printf(_("%s (%u)"), layer->name, layer->outlines->len);
        GtkWidget *menu =
            sand_menu_new((SandChoices)SAND_CHOICES(kinds),
                          layer->kind == SAND_NONE ? LEAVE_OUT_ROW : FIRST_KIND_ROW + layer->kind);
        sand_widget_set_number(menu, (int)i);
        g_signal_connect_swapped(menu, "notify::selected", G_CALLBACK(choose_kind), review);
        gtk_box_append(box, sand_labelled_new(label, menu));
    }
}

gboolean sand_review_map_file(GObject *owner, const char *path, GError **error)
{
    SandImport *import = sand_import_read(path, error);
    if (import == NULL)
        return FALSE;
    GtkBox *box = NULL;
    Review *review = g_new(Review, 1);
    *review = (Review){g_object_ref(SAND_STUDIO(owner)),
                       import,
                       NULL,
                       sand_review_dialog_new(_("Import a Map"),
                                              _("It takes the place of the map that is here, and units that "
                                                "are left off it move to its edge. Undo brings all back."),
                                              _("_Import"), &box),
                       g_object_new(GTK_TYPE_ENTRY, "text", "1", "width-chars", 8, NULL),
                       sand_label_new("", NULL)};
    g_object_set_data_full(G_OBJECT(review->dialog), "sand-review", review, (GDestroyNotify)free_review);
    gtk_box_append(box, sand_labelled_new(import->has_squares ? _("Table inches to a square")
                                                              : _("Table inches to an inch of the page"),
                                          review->scale));
    list_layers(review, box);
    gtk_box_append(box, review->summary);
    g_signal_connect_swapped(review->scale, "changed", G_CALLBACK(refresh), review);
    g_signal_connect_swapped(review->dialog, "response::accept", G_CALLBACK(accept), review);
    refresh(review);
    gtk_window_present(GTK_WINDOW(review->dialog));
    return TRUE;
}

void sand_ask_to_import_map(SandStudio *studio, GtkWidget *button)
{
    sand_ask_for_file(button, G_OBJECT(studio), _("Import SVG or Universal VTT"), NULL, sand_review_map_file);
}
