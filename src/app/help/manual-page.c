#include "app/help/manual-page.h"

#include "base/text.h"

enum { PICTURE_WIDTH = 720, SHORT_CELL = 22 };

GArray *sand_manual_read(const char *path)
{
    g_autoptr(GBytes) bytes = g_str_has_suffix(path, ".md") ? g_resources_lookup_data(path, 0, NULL) : NULL;
    return bytes != NULL ? sand_markdown_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

char *sand_manual_resolve(const char *path, const char *link)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return link[0] == '#' ? g_strconcat(path, link, NULL) : g_canonicalize_filename(link, folder);
}

gboolean sand_block_mentions(const SandBlock *block, const char *words)
{
    return words[0] != '\0' && g_str_match_string(words, block->text->str, TRUE);
}

static GtkWidget *make_picture(const char *path, const SandBlock *block)
{
    g_autofree char *resource = sand_manual_resolve(path, block->picture);
    GtkWidget *picture = gtk_picture_new_for_resource(resource);
    GdkPaintable *image = gtk_picture_get_paintable(GTK_PICTURE(picture));
    gtk_picture_set_alternative_text(GTK_PICTURE(picture), block->text->str);
    if (image != NULL)
        gtk_widget_set_size_request(picture, -1,
                                    (int)(PICTURE_WIDTH / gdk_paintable_get_intrinsic_aspect_ratio(image)));
    return picture;
}

static GtkWidget *make_label(const SandBlock *block)
{
    static const char *const HEADINGS[] = {"title-1", "title-3", "heading"};
    GtkWidget *label = sand_label_new("", NULL);
    g_autofree char *markup = g_strchomp(g_strdup(block->markup->str));
    g_object_set(label, "use-markup", TRUE, "label", markup, "yalign", 0.0, "hexpand",
                 block->kind != SAND_BLOCK_CELL || block->text->len > SHORT_CELL, NULL);
    if (block->kind == SAND_BLOCK_HEADING)
        gtk_widget_add_css_class(label, HEADINGS[MIN(block->level, 3) - 1]);
    if (block->kind == SAND_BLOCK_CODE)
        gtk_label_set_selectable(GTK_LABEL(label), TRUE);
    if (block->kind == SAND_BLOCK_CELL)
        g_object_set(label, "width-chars", (int)MIN(block->text->len, SHORT_CELL / 2), "max-width-chars",
                     2 * SHORT_CELL, NULL);
    sand_widget_set_style(label, "code", block->kind == SAND_BLOCK_CODE);
    sand_widget_set_style(label, "heading",
                          block->kind == SAND_BLOCK_CELL
                              ? block->row == 0
                              : block->level > 2 && block->kind == SAND_BLOCK_HEADING);
    return label;
}

static void add_item(GtkBox *box, GtkWidget *label, int number)
{
    g_autofree char *mark = number > 0 ? g_strdup_printf("%d.", number) : g_strdup("•");
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(box, row);
}

static void add_cell(GtkBox *box, GtkWidget *label, const SandBlock *block)
{
    if (block->row == 0 && block->column == 0)
        gtk_box_append(box, gtk_grid_new());
    gtk_grid_attach(GTK_GRID(gtk_widget_get_last_child(GTK_WIDGET(box))), label, block->column, block->row, 1,
                    1);
}

GtkWidget *sand_manual_lay_out(GtkBox *box, const char *path, const char *anchor, const char *sought,
                               GCallback follow, gpointer owner)
{
    g_autoptr(GArray) blocks = sand_manual_read(path);
    GtkWidget *goal = NULL;
    sand_box_clear(box);
    for (guint i = 0; i < blocks->len; i++) {
        const SandBlock *block = &g_array_index(blocks, SandBlock, i);
        if (block->kind == SAND_BLOCK_PICTURE) {
            gtk_box_append(box, make_picture(path, block));
            continue;
        }
        GtkWidget *label = make_label(block);
        g_autofree char *slug = sand_slug(block->text->str);
        g_signal_connect_swapped(label, "activate-link", follow, owner);
        sand_widget_set_style(label, "found", sand_block_mentions(block, sought));
        if (goal == NULL && (anchor != NULL ? block->kind == SAND_BLOCK_HEADING && g_str_equal(slug, anchor)
                                            : sand_block_mentions(block, sought)))
            goal = label;
        if (block->kind == SAND_BLOCK_ITEM)
            add_item(box, label, block->level);
        else if (block->kind == SAND_BLOCK_CELL)
            add_cell(box, label, block);
        else
            gtk_box_append(box, label);
    }
    return goal;
}
