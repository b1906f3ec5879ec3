#include "support.h"
#include "view/whereabouts.h"

/* Units of one stand, 1 by ¾ inch. */
static SandGame *meeting(void)
{
    return make_game(
        "fire-and-fury", BOX("woods", 40, 40, 60, 60),
        "side,name,type,quality,strength,weapon\nRed,A,infantry,Trn,1,M\nRed,Friend,infantry,Trn,1,M\n"
        "Blue,Far,infantry,Trn,1,M\nBlue,East,infantry,Trn,1,M\nBlue,North,infantry,Trn,1,M\nBlue,Corner,"
        "infantry,Trn,1,M\n",
        "'units':{'a':{'at':[50,50]},'friend':{'at':[52,50]},'far':{'at':[90,90]},'east':{'at':[61,50]},"
        "'north':{'at':[50,45],'facing':180},'corner':{'at':[37,66.75]}}");
}

static void test_the_three_nearest_enemies_are_named(void)
{
    g_autoptr(SandGame) game = meeting();
    g_autofree char *text = sand_enemies_text(&game->table, thing_of(game, "a"), SAND_SCALE_15MM);
    /* Front to front; flank to flank; and corner to corner, 12 across and 16 down. */
    g_assert_cmpstr(text, ==,
                    "North, 5.00″ to the north\nEast, 10.00″ to the east\nCorner, 20.00″ to the south-west");
}

static void test_a_description_has_place_state_and_ground(void)
{
    g_autoptr(SandGame) game = meeting();
    play(game, "overrule set a disordered yes");
    g_autofree char *text = sand_piece_description(&game->table, thing_of(game, "a"), SAND_SCALE_15MM);
    assert_contains(text, "Disordered");
    assert_contains(text, "50.00″ from the west edge, 50.00″ from the north, facing 0° · Woods");
    assert_contains(text, "Nearest enemies\nNorth");
}

static void test_a_unit_that_is_gone_has_neither(void)
{
    g_autoptr(SandGame) game = meeting();
    play(game, "lose north 1");
    g_autofree char *gone = sand_piece_description(&game->table, thing_of(game, "north"), SAND_SCALE_15MM);
    g_autofree char *left = sand_enemies_text(&game->table, thing_of(game, "a"), SAND_SCALE_15MM);
    g_assert_cmpstr(gone, ==, "Out of the battle");
    g_assert_true(g_str_has_prefix(left, "East"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/whereabouts/the-three-nearest-enemies-are-named",
                    test_the_three_nearest_enemies_are_named);
    g_test_add_func("/whereabouts/a-description-has-place-state-and-ground",
                    test_a_description_has_place_state_and_ground);
    g_test_add_func("/whereabouts/a-unit-that-is-gone-has-neither", test_a_unit_that_is_gone_has_neither);
    return g_test_run();
}
