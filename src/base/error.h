/* The one error domain, and gettext for every sentence that a user sees. */
#pragma once

#include <glib.h>
#include <glib/gi18n-lib.h>

#include "base/language.h"

#define SAND_ERROR (sand_error_quark())

typedef enum {
    SAND_ERROR_INPUT,     /* a file or a typed line is malformed */
    SAND_ERROR_REFUSED,   /* the rules forbid it; the umpire may overrule */
    SAND_ERROR_STORAGE,   /* the disk failed us */
    SAND_ERROR_CONFLICT,  /* another program wrote to the game first */
    SAND_ERROR_DAMAGED,   /* a game file is spoilt, and may be recovered */
    SAND_ERROR_FORBIDDEN, /* the command is not its author's to give */
} SandError;

GQuark sand_error_quark(void);

/* Sets an error and returns FALSE, so that a check is one statement. */
#define sand_fail(error, code, ...) (g_set_error((error), SAND_ERROR, (code), __VA_ARGS__), FALSE)

/* An untranslated word with the sense that it has here, where it has others elsewhere. _() takes it. */
#define SAND_SENSE(sense, word) (sense "\004" word)

#undef _
#define _(sentence) sand_gettext(sentence)
#undef C_
#define C_(sense, word) sand_translate(sense, word)

#define sand_ngettext(one, many, count) sand_translate_counted((one), (many), (gulong)(count))
/* An untranslated sentence with both its forms, for sand_counted_text(). */
#define SAND_COUNTED(one, many) (one "\t" many)

/* A name, title or heading from a file, as it is shown: those that we ship are in the catalogues. Files, JSON
 * and typed commands keep the original. */
static inline const char *sand_name(const char *name)
{
    return name[0] != '\0' ? sand_translate("name", name) : name;
}
