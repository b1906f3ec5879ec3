/* Each fuzz target on its samples, on seeded changes to them, and on every input that once broke it. */
#include "base/files.h"
#include "fuzz/targets.h"

enum { CHANGES = 100 };

static void run_findings(const FuzzTarget *target)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", "findings", target->name, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GBytes) input = sand_file_read(path, NULL);
        g_test_message("%s", name);
        target->run(input);
    }
}

static void try_target(gconstpointer data)
{
    const FuzzTarget *target = data;
    g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    target->add_samples(samples);
    g_assert_true(target->run(samples->pdata[0]));
    int taken = 0;
    for (guint i = 0; i < CHANGES; i++) {
        g_autoptr(GBytes) input = fuzz_mutate(samples->pdata[i % samples->len], target->is_text, random);
        taken += target->run(input);
    }
    /* Some changes must get past the reader, or the code behind it is not being tried. */
    g_assert_cmpint(taken, >, 0);
    run_findings(target);
}

int main(int argc, char **argv)
{
    fuzz_start();
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < FUZZ_TARGET_COUNT; i++) {
        g_autofree char *path = g_strconcat("/changed-input/", FUZZ_TARGETS[i].name, NULL);
        g_test_add_data_func(path, &FUZZ_TARGETS[i], try_target);
    }
    return g_test_run();
}
