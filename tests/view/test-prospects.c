/* What the map shows before a player chooses, and his briefing. */
#include "render/nameplates.h"
#include "render/terrain.h"
#include "support.h"
#include "view/briefing.h"
#include "view/wording.h"

static SandProspects *prospects_of(const SandGame *game, const char *id)
{
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    return sand_view_prospects(&(SandViewer){game, .scale = SAND_SCALE_15MM}, &agenda,
                               (int[]){thing_of(game, id)}, 1);
}

static void assert_told_of(const SandGame *game, const char *id, const char *words)
{
    g_autoptr(SandProspects) prospects = prospects_of(game, id);
    g_autofree char *text = sand_prospects_text(&(SandViewer){game, .scale = SAND_SCALE_15MM}, prospects);
    if (words != NULL)
        assert_contains(text, words);
    else
        g_assert_cmpstr(text, ==, "");
}

static gboolean holds(const SandShape *area, double x, double y)
{
    return sand_shape_holds(area, (SandPoint){x, y});
}

/* A line moves 12 inches, at half rate backward, and 8 in woods. */
static void test_where_a_unit_can_reach(void)
{
    g_autoptr(SandGame) game = skirmish(BOX("woods", 60, 60, 100, 100) "," BOX("pond", 10, 20, 30, 25), 0);
    play(game, "place a 20 80 0;place b 80 80 0;place c 20 30 0");
    g_autoptr(SandProspects) open = prospects_of(game, "a");
    const SandShape *area = open->reachable.freely;
    g_assert_true(holds(area, 20, 68.3) && !holds(area, 20, 67.7));
    g_assert_true(holds(area, 20, 85.7) && !holds(area, 20, 86.3));
    g_assert_cmpuint(open->reachable.at_all->n_paths, ==, 0);
    g_autoptr(SandProspects) woods = prospects_of(game, "b");
    g_assert_true(holds(woods->reachable.freely, 80, 72.3) && !holds(woods->reachable.freely, 80, 71.7));
    g_autoptr(SandProspects) pond = prospects_of(game, "c");
    g_assert_true(holds(pond->reachable.freely, 20, 25.3) && !holds(pond->reachable.freely, 20, 24.7));
    g_autoptr(SandProspects) enemy = prospects_of(game, "foe");
    g_assert_null(enemy->reachable.freely);
}

static void test_a_tardy_unit_goes_half_way_for_nothing(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 20 80 0");
    play_until(game, "2 Red maneuver");
    check_at(game, "a", TARDY);
    g_autoptr(SandProspects) tardy = prospects_of(game, "a");
    g_assert_true(holds(tardy->reachable.freely, 20, 74.3) && !holds(tardy->reachable.freely, 20, 73.7));
    g_assert_true(holds(tardy->reachable.at_all, 20, 68.3) && !holds(tardy->reachable.at_all, 20, 67.7));
    g_autofree char *badges = sand_badges_text(&game->table, thing_of(game, "a"));
    g_assert_cmpstr(badges, ==, "Tardy · Out of command");
    play(game, "undo");
    check_at(game, "a", DOUBLE_QUICK);
    g_autofree char *quick = sand_badges_text(&game->table, thing_of(game, "a"));
    g_assert_cmpstr(quick, ==, "Double Quick · Out of command");
}

static void test_whom_it_can_attack(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "1 American maneuver");
    check_at(game, "1-2-nc", WELL_HANDLED);
    /* At -2, the attacker's d10 fails to beat the defender's by 2 in 64 of 100 throws. */
    assert_told_of(game, "1-2-nc", "1 Det/40 Ft — Declare charge, 64%\u00a0Repulsed");
    /* Half of a line's 12 inches. */
    assert_told_of(game, "1-2-nc", "Must stay within 6″ of Clivedon");
    assert_told_of(game, "2-canadian", NULL);
    play(game, "place 2-canadian 22 66 180");
    assert_told_of(game, "2-canadian", "Could garrison ");

    g_autoptr(SandGame) volley = skirmish("", 0);
    set_phase(volley, 0, "offensive-fire");
    assert_told_of(volley, "a", " — Fire, ");
    play(volley, "place a 50 58.5 0");
    assert_told_of(volley, "a", NULL);
}

static SandNameplates *names_at(const SandGame *game, double zoom)
{
    const SandScene scene =
        sand_scene_of(&game->table, SAND_SHOW_NAMES | SAND_SHOW_BADGES | SAND_SHOW_BRIGADES);
    return sand_nameplates_new(&(SandPen){.zoom = zoom}, &scene);
}

static const SandPlate *plate_of(const SandNameplates *names, const char *text)
{
    for (guint i = 0; i < names->plates->len; i++)
        if (g_strcmp0(g_array_index(names->plates, SandPlate, i).text, text) == 0)
            return &g_array_index(names->plates, SandPlate, i);
    return NULL;
}

static void assert_clear(const SandGame *game, const SandNameplates *names, guint index)
{
    const SandBox box = g_array_index(names->plates, SandPlate, index).place.box;
    g_autoptr(GArray) captions = sand_measure_captions(game->table.map);
    for (guint i = 0; i < index; i++)
        g_assert_false(sand_box_overlaps(box, g_array_index(names->plates, SandPlate, i).place.box));
    for (guint i = 0; i < captions->len; i++)
        g_assert_false(sand_box_overlaps(box, g_array_index(captions, SandBox, i)));
    for (int piece = 0; piece < game->table.state->n_things; piece++) {
        SandFootprint footprint;
        if (!sand_thing_is_piece(sand_table_thing(&game->table, piece)) ||
            !sand_table_is_placed(&game->table, piece))
            continue;
        sand_table_footprint(&game->table, piece, &footprint);
        g_assert_false(sand_box_overlaps(box, footprint.bounds));
    }
}

static void test_no_plate_covers_anything(void)
{
    static const double ZOOMS[] = {4, 6.8, 10.3, 16, 40};
    g_autoptr(SandGame) game = germantown();
    play_until(game, "1 American maneuver");
    play(game, "roll-all");
    for (gsize zoom = 0; zoom < G_N_ELEMENTS(ZOOMS); zoom++) {
        g_autoptr(SandNameplates) names = names_at(game, ZOOMS[zoom]);
        g_assert_cmpuint(names->plates->len, >, 15);
        for (guint i = 0; i < names->plates->len; i++)
            assert_clear(game, names, i);
    }
}

static void test_from_far_out_a_brigade_has_one_plate(void)
{
    g_autoptr(SandGame) game = germantown();
    g_autoptr(SandNameplates) far = names_at(game, 6.8);
    g_assert_cmpint(plate_of(far, "Hazen")->kind, ==, SAND_PLATE_BRIGADE);
    g_assert_null(plate_of(far, "2 Canadian"));
    g_autoptr(SandNameplates) near = names_at(game, 25);
    for (int i = 0; i < game->table.state->n_things; i++) {
        const SandThing *thing = sand_table_thing(&game->table, i);
        if (sand_thing_on_table(thing) && thing->who->stands > 1)
            g_assert_nonnull(plate_of(near, thing->who->name));
    }
}

static void test_each_side_has_its_briefing(void)
{
    g_autoptr(SandGame) game = germantown();
    g_autoptr(SandGame) later = germantown();
    play(later, "lose 49-ft 3");
    g_autofree char *british =
        paragraphs_text(sand_view_briefing(&game->table, &later->table, 0, SAND_SCALE_15MM));
    g_autofree char *american =
        paragraphs_text(sand_view_briefing(&game->table, &later->table, 1, SAND_SCALE_15MM));
    assert_contains(british, "Hold Clivedon to the end.");
    assert_contains(british, "|3 of 12 stands lost|");
    assert_contains(british, "roll for surprise");
    assert_contains(british, "Center Division suffers heavy casualties at 29 stands lost");
    assert_contains(strstr(british, "Your reinforcements"), "turn 5 at G: 17 Ft\n");
    g_assert_null(strstr(british, "Muhlenberg"));
    assert_contains(american, "Take Clivedon.");
    assert_contains(american, "From turn 2 a roll");
    assert_contains(american, "tied to Clivedon");
    g_assert_null(strstr(american, "roll for surprise"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prospects/reach", test_where_a_unit_can_reach);
    g_test_add_func("/prospects/tardy", test_a_tardy_unit_goes_half_way_for_nothing);
    g_test_add_func("/prospects/attacks-and-landmarks", test_whom_it_can_attack);
    g_test_add_func("/prospects/plates-cover-nothing", test_no_plate_covers_anything);
    g_test_add_func("/prospects/brigade-plates", test_from_far_out_a_brigade_has_one_plate);
    g_test_add_func("/prospects/briefing", test_each_side_has_its_briefing);
    return g_test_run();
}
