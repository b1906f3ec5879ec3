#include "view/paragraphs.h"

static void clear_paragraph(gpointer paragraph)
{
    g_strfreev(((SandParagraph *)paragraph)->cells);
}

GArray *sand_paragraphs_new(void)
{
    GArray *paragraphs = g_array_new(FALSE, FALSE, sizeof(SandParagraph));
    g_array_set_clear_func(paragraphs, clear_paragraph);
    return paragraphs;
}

void sand_add_paragraph(GArray *paragraphs, SandParagraphKind kind, const char *text)
{
    g_array_append_vals(paragraphs, &(SandParagraph){kind, g_strdupv((char *[]){(char *)text, NULL})}, 1);
}

void sand_add_row(GArray *paragraphs, const double *shares, const char *const *cells, gboolean is_header)
{
    g_autoptr(GStrvBuilder) copies = g_strv_builder_new();
    for (int i = 0; shares[i] > 0; i++)
        g_strv_builder_add(copies, cells[i]);
    g_array_append_vals(paragraphs,
                        &(SandParagraph){is_header ? SAND_PARAGRAPH_HEADER_ROW : SAND_PARAGRAPH_ROW,
                                         g_strv_builder_end(copies), shares},
                        1);
}
