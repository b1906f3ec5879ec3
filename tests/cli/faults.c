/* Preloaded into a program under test, to stand between it and the disk.
 *
 * SAND_KILL_AT=N   kills the program at its Nth change to a file; a write gets halfway first.
 * SAND_FULL=PATH   while that file exists, the disk is full: a write gets halfway, and the next one fails. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static bool is_fatal(void)
{
    static long changes;
    const char *limit = getenv("SAND_KILL_AT");
    return limit != NULL && ++changes == strtol(limit, NULL, 10);
}

static void die_if(bool is_due)
{
    if (is_due)
        (void)raise(SIGKILL);
}

static bool is_file(int descriptor)
{
    struct stat status;
    return descriptor > STDERR_FILENO && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

static ssize_t put(int descriptor, const void *data, size_t size, off64_t offset)
{
    return offset < 0 ? REAL(write)(descriptor, data, size) : REAL(pwrite64)(descriptor, data, size, offset);
}

static ssize_t meddle(int descriptor, const void *data, size_t size, off64_t offset)
{
    static bool was_cut_short;
    if (!is_file(descriptor))
        return put(descriptor, data, size, offset);
    const bool dies = is_fatal();
    const char *flag = getenv("SAND_FULL");
    const bool is_full = flag != NULL && access(flag, F_OK) == 0;
    if (is_full && (was_cut_short || size < 2)) {
        errno = ENOSPC;
        return -1;
    }
    was_cut_short = is_full;
    const ssize_t written = put(descriptor, data, dies || is_full ? size / 2 : size, offset);
    die_if(dies);
    return written;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved. */
ssize_t write(int descriptor, const void *data, size_t size)
{
    return meddle(descriptor, data, size, -1);
}

ssize_t pwrite64(int descriptor, const void *data, size_t size, off64_t offset)
{
    return meddle(descriptor, data, size, offset);
}

/* What has been written outlives a killed process, so the tests need not wait for the disk. */
int fsync(int descriptor)
{
    die_if(is_fatal());
    return 0;
}

int fdatasync(int descriptor)
{
    return fsync(descriptor);
}

int unlink(const char *path)
{
    die_if(is_fatal());
    return REAL(unlink)(path);
}

int rename(const char *from, const char *to)
{
    die_if(is_fatal());
    return REAL(rename)(from, to);
}

int link(const char *from, const char *to)
{
    die_if(is_fatal());
    return REAL(link)(from, to);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
