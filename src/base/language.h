/* Translation. gettext has one language for a whole process, and a host speaks to each guest in his own. */
#pragma once

#include <glib.h>

typedef struct SandLanguage SandLanguage;

/* By its code, such as "de". It speaks English where there is no such catalogue. */
SandLanguage *sand_language_new(const char *code);
void sand_language_free(SandLanguage *language);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandLanguage, sand_language_free)
const char *sand_language_code(const SandLanguage *language);

/* For this thread, from now on; NULL is the user's own. Returns the one that it spoke before. */
const SandLanguage *sand_speak(const SandLanguage *language);

G_GNUC_FORMAT(2) const char *sand_translate(const char *sense, const char *words);
/* A sense may come first, with \004 after it. */
G_GNUC_FORMAT(1) const char *sand_gettext(const char *sentence);
G_GNUC_FORMAT(1)
G_GNUC_FORMAT(2) const char *sand_translate_counted(const char *one, const char *many, gulong count);
/* Gives a number that the locale has printed the decimal mark of the language being spoken. */
void sand_mark_decimals(char *number);
