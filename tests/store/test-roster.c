#include "store/roster.h"
#include "support.h"

static GPtrArray *read_roster(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = bytes_of(text);
    return sand_roster_read("army.csv", bytes, error);
}

static void test_as_spreadsheets_save_it(void)
{
    static const char *const TEXTS[] = {
        "name,strength\nJäger,3/-/1\n\"6\"\" gun, heavy\",1\n",
        "\xef\xbb\xbfStrength;NAME;Notes\r\n3-/1;Jäger;x\r\n\r\n1;6\" gun, heavy;\r\n",
        "My army\nname\tstrength\nJ\xe4ger\t3 / - / 1\n6\" gun, heavy\t1",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) roster = read_roster(TEXTS[i], &error);
        g_assert_no_error(error);
        g_assert_cmpuint(roster->len, ==, 2);
        const SandIdentity *first = roster->pdata[0];
        g_assert_cmpstr(first->name, ==, "Jäger");
        g_assert_cmpint(first->stands * 100 + first->worn * 10 + first->spent, ==, 301);
        g_assert_cmpstr(((const SandIdentity *)roster->pdata[1])->name, ==, "6\" gun, heavy");
    }
}

static void test_faults_are_named(void)
{
    static const char *const CASES[][2] = {
        {"name\nx\n", "“strength”"},
        {"name,strength\na,3\nb,4/6/2\n", "row 3"},
        {"name,strength\na,2002-06-04\n", "date"},
        {"name,strength\n,3\n", "needs a name"},
        {"name,strength\n\"a,3\nb,4\n", "quote"},
        {"name,strength\n3, 9 PA,6\n", "comma"},
        {"name,strength\n", "no units"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_roster(CASES[i][0], &error));
        assert_contains(error->message, "army.csv");
        assert_contains(error->message, CASES[i][1]);
    }
}

static void test_worn_and_spent(void)
{
    static const SandStrength BY_STANDS[] = {[1] = SAND_SPENT, SAND_SPENT, SAND_WORN,
                                             SAND_WORN,        SAND_FRESH, SAND_FRESH};
    g_autoptr(GPtrArray) roster = read_roster("name,strength\na,6/4/2\nb,3/-/1\n", NULL);
    for (int stands = 1; stands <= 6; stands++)
        g_assert_cmpint(
            sand_thing_strength(&(SandThing){roster->pdata[0], .attributes = &(SandValue){.whole = stands}}),
            ==, BY_STANDS[stands]);
    g_assert_cmpint(
        sand_thing_strength(&(SandThing){roster->pdata[1], .attributes = &(SandValue){.whole = 2}}), ==,
        SAND_FRESH);
    g_assert_cmpint(
        sand_thing_strength(&(SandThing){roster->pdata[1], .attributes = &(SandValue){.whole = 1}}), ==,
        SAND_SPENT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/roster/as-spreadsheets-save-it", test_as_spreadsheets_save_it);
    g_test_add_func("/roster/faults-are-named", test_faults_are_named);
    g_test_add_func("/roster/worn-and-spent", test_worn_and_spent);
    return g_test_run();
}
