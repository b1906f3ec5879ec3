#include "host/blocks.h"

#include "view/paragraphs.h"

static void begin_block(JsonBuilder *out, const char *kind, const char *style, const char *text)
{
    sand_put_object(out, NULL);
    sand_put_text(out, "kind", kind);
    sand_put_text(out, "style", style != NULL ? style : "");
    sand_put_text(out, "text", text != NULL ? text : "");
}

void sand_put_words(JsonBuilder *out, const char *style, const char *text)
{
    if (text == NULL || text[0] == '\0')
        return;
    begin_block(out, "words", style, text);
    json_builder_end_object(out);
}

void sand_put_rows(JsonBuilder *out, const GArray *rows)
{
    for (guint i = 0; i < rows->len; i++) {
        const SandRow *row = &g_array_index(rows, SandRow, i);
        const char *style = row->kind == SAND_ROW_SUM ? "sum" : "";
        if (row->figure == NULL) {
            sand_put_words(out, row->kind == SAND_ROW_HEADING ? "party" : "note", row->text);
            continue;
        }
        begin_block(out, "row", row->is_faint ? "faint" : style, row->text);
        sand_put_text(out, "figure", row->figure);
        if (row->source != SAND_SOURCE_SHEET)
            sand_put_text(out, "detail", row->source == SAND_SOURCE_YOURS ? _("yours") : _("house rule"));
        if (row->kind == SAND_ROW_CHANCE)
            sand_put_number(out, "value", row->chance);
        json_builder_end_object(out);
    }
}

static void put_cells(JsonBuilder *out, const SandParagraph *row)
{
    sand_begin_group(out, row->kind == SAND_PARAGRAPH_HEADER_ROW ? "cells head" : "cells", NULL);
    for (int i = 0; row->cells[i] != NULL; i++) {
        begin_block(out, "words", sand_set_has(row->strong, i) ? "strong" : "", row->cells[i]);
        json_builder_end_object(out);
    }
    sand_end_group(out);
}

void sand_put_paragraphs(JsonBuilder *out, GArray *paragraphs)
{
    static const char *const STYLES[] = {
        [SAND_PARAGRAPH_CHAPTER] = "title", [SAND_PARAGRAPH_HEADING] = "heading", [SAND_PARAGRAPH_TEXT] = ""};
    gboolean is_in_table = FALSE;
    for (guint i = 0; i < paragraphs->len; i++) {
        const SandParagraph *paragraph = &g_array_index(paragraphs, SandParagraph, i);
        const gboolean is_row = sand_paragraph_is_row(paragraph);
        if (is_in_table && (!is_row || paragraph->starts_table))
            sand_end_group(out);
        if (is_row && (!is_in_table || paragraph->starts_table))
            sand_begin_group(out, "table", NULL);
        is_in_table = is_row;
        if (is_row)
            put_cells(out, paragraph);
        else
            sand_put_words(out, STYLES[paragraph->kind], paragraph->cells[0]);
    }
    if (is_in_table)
        sand_end_group(out);
    g_array_unref(paragraphs);
}

void sand_begin_group(JsonBuilder *out, const char *style, const char *title)
{
    begin_block(out, "group", style, title);
    sand_put_array(out, "blocks");
}

void sand_end_group(JsonBuilder *out)
{
    json_builder_end_array(out);
    json_builder_end_object(out);
}

static void put_control(JsonBuilder *out, const char *kind, const SandButton *control)
{
    begin_block(out, kind, control->style, control->label);
    sand_put_text(out, "what", SAND_GESTURES[control->gesture].id);
    sand_put_number(out, "number", control->number);
    sand_put_number(out, "value", control->value);
    if (control->detail != NULL && control->detail[0] != '\0')
        sand_put_text(out, "detail", control->detail);
    if (control->is_off)
        sand_put_flag(out, "off", TRUE);
    if (control->is_chosen)
        sand_put_flag(out, "chosen", TRUE);
    json_builder_end_object(out);
}

void sand_put_button(JsonBuilder *out, SandButton button)
{
    put_control(out, "button", &button);
}

void sand_put_number_box(JsonBuilder *out, SandButton box)
{
    put_control(out, "number", &box);
}

void sand_put_text_box(JsonBuilder *out, SandButton box)
{
    put_control(out, "text", &box);
}
