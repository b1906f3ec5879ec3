#include "app/help/markdown.h"

#include <md4c.h>

typedef struct {
    GArray *blocks;
    int row, column;
    int number; /* of the next item; 0 in a list of bullets */
} Reader;

static void clear_block(gpointer data)
{
    SandBlock *block = data;
    g_string_free(block->markup, TRUE);
    g_string_free(block->text, TRUE);
    g_free(block->picture);
}

static SandBlock *last_block(const Reader *reader)
{
    return &g_array_index(reader->blocks, SandBlock, reader->blocks->len - 1);
}

static void add_block(Reader *reader, SandBlockKind kind, int level)
{
    g_array_append_vals(
        reader->blocks,
        &(SandBlock){kind, g_string_new(NULL), g_string_new(NULL), NULL, level, reader->row, reader->column},
        1);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    const gboolean begins_item = reader->blocks->len > 0 && last_block(reader)->kind == SAND_BLOCK_ITEM &&
                                 last_block(reader)->text->len == 0;
    if (type == MD_BLOCK_H) {
        add_block(reader, SAND_BLOCK_HEADING, (int)((const MD_BLOCK_H_DETAIL *)detail)->level);
    } else if ((type == MD_BLOCK_P && !begins_item) || type == MD_BLOCK_CODE) {
        add_block(reader, type == MD_BLOCK_P ? SAND_BLOCK_PARAGRAPH : SAND_BLOCK_CODE, 0);
    } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        reader->number = type == MD_BLOCK_OL;
    } else if (type == MD_BLOCK_LI) {
        add_block(reader, SAND_BLOCK_ITEM, reader->number);
        reader->number += reader->number > 0;
    } else if (type == MD_BLOCK_TABLE || type == MD_BLOCK_TR) {
        reader->row = type == MD_BLOCK_TABLE ? -1 : reader->row + 1;
        reader->column = 0;
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        add_block(reader, SAND_BLOCK_CELL, 0);
        reader->column++;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    return 0;
}

/* Or NULL. */
static const char *tag_of(MD_SPANTYPE type)
{
    static const char *const TAGS[] = {
        [MD_SPAN_EM] = "i", [MD_SPAN_STRONG] = "b", [MD_SPAN_A] = "a", [MD_SPAN_CODE] = "tt"};
    return (gsize)type < G_N_ELEMENTS(TAGS) ? TAGS[type] : NULL;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    SandBlock *block = last_block(data);
    if (type == MD_SPAN_IMG) {
        const MD_ATTRIBUTE *source = &((const MD_SPAN_IMG_DETAIL *)detail)->src;
        block->kind = SAND_BLOCK_PICTURE;
        g_free(block->picture);
        block->picture = g_strndup(source->text, source->size);
    } else if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE *link = &((const MD_SPAN_A_DETAIL *)detail)->href;
        g_autofree char *address = g_markup_escape_text(link->text, link->size);
        g_string_append_printf(block->markup, "<a href=\"%s\">", address);
    } else if (tag_of(type) != NULL) {
        g_string_append_printf(block->markup, "<%s>", tag_of(type));
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    if (tag_of(type) != NULL)
        g_string_append_printf(last_block(data)->markup, "</%s>", tag_of(type));
    return 0;
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    SandBlock *block = last_block(data);
    g_autofree char *words = type == MD_TEXT_SOFTBR ? g_strdup(" ") : g_strndup(text, size);
    g_autofree char *escaped = g_markup_escape_text(words, -1);
    g_string_append(block->markup, escaped);
    g_string_append(block->text, words);
    return 0;
}

GArray *sand_markdown_parse(const char *text, gsize size)
{
    Reader reader = {g_array_new(FALSE, FALSE, sizeof(SandBlock))};
    g_array_set_clear_func(reader.blocks, clear_block);
    md_parse(text, (MD_SIZE)size,
             &(MD_PARSER){0, MD_FLAG_TABLES | MD_FLAG_NOHTML, enter_block, leave_block, enter_span,
                          leave_span, take_text},
             &reader);
    return reader.blocks;
}
