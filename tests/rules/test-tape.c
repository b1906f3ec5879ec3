/* Stands in formation, and the tape between them. */
#include "rules/tape.h"
#include "support.h"

static SandGame *two_lines(void)
{
    return make_battle(BOX("woods", 0, 30, 100, 33) "," LINE("fence", "[0,25],[100,25]"),
                       "Red,,a,infantry,Trn,6/4/2,M\nBlue,,b,infantry,Trn,6/4/2,M\n",
                       "'units':{'a':{'at':[20,20],'facing':180,'skirmishers':true},'b':{'at':[20,40]}}");
}

static void test_formations(void)
{
    static const struct {
        const char *order;
        double width, depth;
    } SHAPES[] = {{"extended-line", 6, 0.75},
                  {"line", 3, 1.5},
                  {"field-column", 2, 2.25},
                  {"march-column", 1, 4.5},
                  {"open-order", 8.5, 0.75}};
    g_autoptr(SandGame) game = two_lines();
    for (gsize i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        g_autofree char *line = g_strconcat("overrule set a formation ", SHAPES[i].order, NULL);
        play(game, line);
        const SandBox outline = sand_table_outline(&game->table, thing_of(game, "a"));
        assert_near(outline.max.x - outline.min.x, SHAPES[i].width);
        assert_near(outline.max.y - outline.min.y, SHAPES[i].depth);
    }
}

static void test_nearest_stands(void)
{
    g_autoptr(SandGame) game = two_lines();
    const SandTape tape = {2, {{thing_of(game, "a")}, {thing_of(game, "b")}}};
    SandReading reading;
    sand_tape_read(&tape, &game->table, &reading);
    assert_near(reading.inches, 20);
    /* Corner to corner: 3 across and 4 down. */
    play(game, "place b 26 24");
    sand_tape_read(&tape, &game->table, &reading);
    assert_near(reading.inches, 5);
}

static void test_legs_and_ground(void)
{
    g_autoptr(SandGame) game = two_lines();
    const SandTape tape = {3, {{SAND_NONE, {50, 20}}, {SAND_NONE, {60, 20}}, {SAND_NONE, {60, 40}}}};
    SandReading reading;
    sand_tape_read(&tape, &game->table, &reading);
    assert_near(reading.inches, 30);
    g_autoptr(GArray) ground = sand_reading_ground(&reading, game->table.map);
    g_assert_cmpuint(ground->len, ==, 2);
    const SandStretch *stretches = &g_array_index(ground, SandStretch, 0);
    g_assert_cmpint(stretches[0].kind, ==, SAND_TERRAIN_FENCE);
    assert_near(stretches[0].from, 15);
    assert_near(stretches[1].from, 20);
    assert_near(stretches[1].to, 23);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tape/formations", test_formations);
    g_test_add_func("/tape/nearest-stands", test_nearest_stands);
    g_test_add_func("/tape/legs-and-ground", test_legs_and_ground);
    return g_test_run();
}
