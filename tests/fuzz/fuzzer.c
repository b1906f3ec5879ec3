/* libFuzzer's way into the target that SAND_FUZZ_TARGET names. build-aux/fuzz runs it. */
#include "fuzz/targets.h"

#include <stdint.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const FuzzTarget *target;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    for (int i = 0; i < FUZZ_TARGET_COUNT; i++)
        if (g_strcmp0(FUZZ_TARGETS[i].name, g_getenv("SAND_FUZZ_TARGET")) == 0)
            target = &FUZZ_TARGETS[i];
    if (target == NULL)
        g_error("SAND_FUZZ_TARGET names no target");
    fuzz_start();
    g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    target->add_samples(samples);
    for (guint i = 0; i < samples->len && g_getenv("SAND_FUZZ_CORPUS") != NULL; i++) {
        g_autofree char *path = g_strdup_printf("%s/sample-%u", g_getenv("SAND_FUZZ_CORPUS"), i);
        g_file_set_contents(path, g_bytes_get_data(samples->pdata[i], NULL),
                            (gssize)g_bytes_get_size(samples->pdata[i]), NULL);
    }
    return 0;
}

/* Changing bytes seldom leaves JSON sound, so half of the changes are to whole words and numbers. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    if (!target->is_text || seed % 2 == 0)
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(GBytes) output = fuzz_mutate(input, TRUE, random);
    size = MIN(room, g_bytes_get_size(output));
    if (size > 0)
        memcpy(data, g_bytes_get_data(output, NULL), size);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    target->run(input);
    return 0;
}
