#include "app/help/manual-page.h"

static void test_blocks(void)
{
    const char *page = "## A & B\n\nSee **this**\nand [`that`](x.md#y).\n\n1. One\n2. Two\n\n| K | V "
                       "|\n|---|---|\n| a | <b> |\n\n![A map](m.png)\n";
    g_autoptr(GArray) list = sand_markdown_parse(page, strlen(page));
    const SandBlock *blocks = &g_array_index(list, SandBlock, 0);
    g_assert_cmpuint(list->len, ==, 9);
    g_assert_cmpint(blocks[0].level, ==, 2);
    g_assert_cmpstr(blocks[0].markup->str, ==, "A &amp; B");
    g_assert_cmpstr(blocks[1].markup->str, ==, "See <b>this</b> and <a href=\"x.md#y\"><tt>that</tt></a>.");
    g_assert_cmpint(blocks[3].kind, ==, SAND_BLOCK_ITEM);
    g_assert_cmpint(blocks[3].level, ==, 2);
    g_assert_cmpint(blocks[7].row, ==, 1);
    g_assert_cmpint(blocks[7].column, ==, 1);
    g_assert_cmpstr(blocks[7].markup->str, ==, "&lt;b&gt;");
    g_assert_cmpstr(blocks[8].picture, ==, "m.png");
    g_assert_cmpstr(blocks[8].text->str, ==, "A map");
}

static void test_links(void)
{
    g_autofree char *up = sand_manual_resolve("/docs/rules/a.md", "../b.md#c");
    g_autofree char *within = sand_manual_resolve("/docs/rules/a.md", "#c");
    g_assert_cmpstr(up, ==, "/docs/b.md#c");
    g_assert_cmpstr(within, ==, "/docs/rules/a.md#c");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/markdown/blocks", test_blocks);
    g_test_add_func("/markdown/links", test_links);
    return g_test_run();
}
