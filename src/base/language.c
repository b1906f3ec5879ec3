#include "base/language.h"

#include <libintl.h>
#include <string.h>

struct SandLanguage {
    char *code;
    char *catalogue; /* a compiled one, which the table points into; or NULL */
    GHashTable *sentences;
};

/* It begins a file of gettext's, which the build writes in this machine's byte order. */
typedef struct {
    guint32 magic, revision, count, originals, translations;
} Header;

typedef struct {
    guint32 length, offset;
} Text;

#define CATALOGUE_MAGIC 0x950412deU

static GPrivate *spoken(void)
{
    static GPrivate language;
    return &language;
}

static char *text_at(char *catalogue, gsize size, gsize list, guint32 index)
{
    Text text;
    const gsize at = list + index * sizeof text;
    if (at + sizeof text > size)
        return NULL;
    memcpy(&text, catalogue + at, sizeof text);
    return (gsize)text.offset + text.length < size ? catalogue + text.offset : NULL;
}

SandLanguage *sand_language_new(const char *code)
{
    SandLanguage *language = g_new(SandLanguage, 1);
    *language = (SandLanguage){g_strdup(code), NULL, g_hash_table_new(g_str_hash, g_str_equal)};
    g_autofree char *path = g_build_filename(bindtextdomain(GETTEXT_PACKAGE, NULL), code, "LC_MESSAGES",
                                             GETTEXT_PACKAGE ".mo", NULL);
    gsize size = 0;
    Header header = {0};
    if (g_file_get_contents(path, &language->catalogue, &size, NULL) && size >= sizeof header)
        memcpy(&header, language->catalogue, sizeof header);
    for (guint32 i = 0; header.magic == CATALOGUE_MAGIC && i < header.count; i++) {
        char *original = text_at(language->catalogue, size, header.originals, i);
        char *translation = text_at(language->catalogue, size, header.translations, i);
        if (original == NULL || translation == NULL)
            break;
        g_hash_table_insert(language->sentences, original, translation);
    }
    return language;
}

void sand_language_free(SandLanguage *language)
{
    g_hash_table_unref(language->sentences);
    g_free(language->catalogue);
    g_free(language->code);
    g_free(language);
}

const char *sand_language_code(const SandLanguage *language)
{
    return language->code;
}

const SandLanguage *sand_speak(const SandLanguage *language)
{
    const SandLanguage *before = g_private_get(spoken());
    g_private_set(spoken(), (gpointer)language);
    return before;
}

void sand_mark_decimals(char *number)
{
    const SandLanguage *language = g_private_get(spoken());
    if (language != NULL)
        g_strdelimit(number, ".,", g_str_equal(language->code, "en") ? '.' : ',');
}

/* gettext answers "" with the catalogue's header. */
const char *sand_gettext(const char *sentence)
{
    if (sentence == NULL || sentence[0] == '\0')
        return sentence;
    const SandLanguage *language = g_private_get(spoken());
    const char *mark = strchr(sentence, '\004');
    if (language == NULL)
        return mark != NULL ? g_dpgettext(GETTEXT_PACKAGE, sentence, (gsize)(mark + 1 - sentence))
                            : g_dgettext(GETTEXT_PACKAGE, sentence);
    const char *found = g_hash_table_lookup(language->sentences, sentence);
    if (found != NULL)
        return found;
    return mark != NULL ? mark + 1 : sentence;
}

const char *sand_translate(const char *sense, const char *words)
{
    const SandLanguage *language = g_private_get(spoken());
    if (language == NULL)
        return g_dpgettext2(GETTEXT_PACKAGE, sense, words);
    g_autofree char *key = g_strconcat(sense, "\004", words, NULL);
    const char *found = g_hash_table_lookup(language->sentences, key);
    return found != NULL ? found : words;
}

/* Each of our languages has two forms, and only French counts nothing as one. */
const char *sand_translate_counted(const char *one, const char *many, gulong count)
{
    const SandLanguage *language = g_private_get(spoken());
    if (language == NULL)
        return g_dngettext(GETTEXT_PACKAGE, one, many, count);
    const char *forms = g_hash_table_lookup(language->sentences, one);
    if (forms == NULL)
        return count == 1 ? one : many;
    return count == 1 || (count == 0 && g_str_equal(language->code, "fr")) ? forms
                                                                           : forms + strlen(forms) + 1;
}
