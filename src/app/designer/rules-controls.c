#include "app/designer/rules-form.h"

#include "base/json-writer.h"
#include "base/text.h"
#include "store/ruleset-file.h"

SandSystem *sand_studio_amended_system(const SandStudio *studio)
{
    g_autoptr(SandRuleset) none = sand_ruleset_new();
    const SandRuleset *rules = sand_design_rules(studio->design);
    SandSystem *system = rules != NULL ? sand_system_amend(studio->design->system, rules, NULL, NULL) : NULL;
    return system != NULL ? system : sand_system_amend(studio->design->system, none, NULL, NULL);
}

SandRulesForm sand_rules_form(GtkBox *box, SandStudio *studio, const SandSystem *system)
{
    return (SandRulesForm){{box, studio, .edits_rules = TRUE}, system};
}

SandRulesForm sand_rules_card(const SandRulesForm *page, const char *heading, const char *note)
{
    SandRulesForm card = *page;
    card.form.box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                 "css-classes", (const char *[]){"card", "panel", NULL}, NULL);
    gtk_box_append(page->form.box, GTK_WIDGET(card.form.box));
    if (heading != NULL)
        sand_form_heading(&card.form, heading);
    if (note != NULL)
        sand_form_note(&card.form, note);
    return card;
}

SandRulesForm sand_rules_row(const SandRulesForm *table, gboolean is_first)
{
    return (SandRulesForm){sand_form_table_row(&table->form, is_first), table->system};
}

static gsize offset_of(const SandRulesForm *form, gconstpointer member)
{
    const gsize offset = (gsize)((const char *)member - (const char *)form->system->ruleset);
    g_assert(offset < sizeof(SandRuleset));
    return offset;
}

SandForm sand_rules_at(const SandRulesForm *form, gconstpointer member)
{
    SandForm at = form->form;
    at.place.offset = offset_of(form, member);
    return at;
}

gpointer sand_edited_member(const SandFormEdit *edit)
{
    return G_STRUCT_MEMBER_P(edit->rules, edit->place.offset);
}

gboolean sand_edit_own_text(SandFormEdit *edit, GError **error)
{
    g_autofree char *text = g_utf8_normalize(edit->text, -1, G_NORMALIZE_NFC);
    *(const char **)sand_edited_member(edit) = sand_ruleset_text(edit->rules, text);
    return strlen(text) <= SAND_MOST_OWN_NAME_BYTES ||
           sand_fail(error, SAND_ERROR_INPUT, _("text must be one line of at most %d bytes"),
                     SAND_MOST_OWN_NAME_BYTES);
}

gboolean sand_edit_own_name(SandFormEdit *edit, GError **error)
{
    return edit->text[0] != '\0' ? sand_edit_own_text(edit, error)
                                 : sand_fail(error, SAND_ERROR_INPUT, _("a name needs from 1 to %d bytes"),
                                             SAND_MOST_OWN_NAME_BYTES);
}

void sand_rules_text(const SandRulesForm *form, const char *label, const char *const *member)
{
    const SandForm at = sand_rules_at(form, member);
    sand_form_text(&at, label, sand_edit_own_text, *member);
}

static gboolean rename_part(SandFormEdit *edit, GError **error)
{
    const char *const *name = sand_edited_member(edit);
    const char *old = *name;
    if (!sand_edit_own_name(edit, error))
        return FALSE;
    sand_ruleset_follow_name(edit->rules, (SandOwnName)edit->field, old, *name);
    /* Other rows on the page may name it in their menus. */
    edit->reshapes = edit->field == SAND_NAME_OF_ROW && edit->rules->n_rows > 1;
    return TRUE;
}

void sand_rules_name(const SandRulesForm *form, const char *label, const char *const *member,
                     SandOwnName kind)
{
    SandForm at = sand_rules_at(form, member);
    at.field = (int)kind;
    sand_form_text(&at, label, rename_part, *member);
}

void sand_rules_word(const SandRulesForm *form, const char *label, const char *const *member,
                     SandChoices words, const char *none)
{
    const SandForm at = sand_rules_at(form, member);
    sand_form_word(&at, label, sand_edit_own_text, words, none, *member);
}

static gboolean edit_whole(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text[0] != '\0' ? edit->text : "0", (int)edit->place.min,
                            (int)edit->place.max, sand_edited_member(edit), error);
}

void sand_rules_whole(const SandRulesForm *form, const char *label, const int *member, int min, int max)
{
    SandForm at = sand_rules_at(form, member);
    at.place.min = min;
    at.place.max = max;
    sand_form_number(&at, label, edit_whole, *member != 0 ? *member : (double)NAN);
}

static gboolean edit_inches(SandFormEdit *edit, GError **error)
{
    return sand_parse_number(edit->text[0] != '\0' ? edit->text : "0", 0, edit->place.max,
                             sand_edited_member(edit), error);
}

void sand_rules_inches(const SandRulesForm *form, const char *label, const double *member, double max)
{
    SandForm at = sand_rules_at(form, member);
    at.place.max = max;
    sand_form_number(&at, label, edit_inches, *member != 0 ? *member : (double)NAN);
}

static gboolean edit_flag(SandFormEdit *edit, GError **error)
{
    *(gboolean *)sand_edited_member(edit) = edit->value;
    return TRUE;
}

void sand_rules_flag(const SandRulesForm *form, const char *label, const gboolean *member)
{
    const SandForm at = sand_rules_at(form, member);
    sand_form_flag(&at, label, edit_flag, *member);
}

gboolean sand_remove_own_item(SandFormEdit *edit, GError **error)
{
    char *item = sand_edited_member(edit);
    const int left = --G_STRUCT_MEMBER(int, edit->rules, edit->place.count_offset);
    memmove(item, item + edit->place.size, (gsize)(left - edit->index) * edit->place.size);
    return TRUE;
}

void sand_rules_removal(const SandRulesForm *form, SandFormEditor editor, gconstpointer items, gsize size,
                        const int *count, int index)
{
    SandForm at = sand_rules_at(form, (const char *)items + size * (gsize)index);
    at.index = index;
    at.place.size = size;
    at.place.count_offset = offset_of(form, count);
    sand_form_removal(&at, _("Remove"), editor != NULL ? editor : sand_remove_own_item);
}

void sand_rules_adding(const SandRulesForm *form, const char *label, SandFormEditor editor,
                       gconstpointer owner, gboolean has_room)
{
    const SandForm at = sand_rules_at(form, owner);
    GtkWidget *button = sand_form_action(&at, label, editor);
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    gtk_widget_set_sensitive(button, has_room);
}

const char *sand_fresh_own_name(const SandRuleset *rules, const char *stem)
{
    g_autoptr(JsonNode) root = sand_ruleset_json(rules);
    g_autofree char *all = sand_json_node_text(root);
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s %d", stem, number);
        if (strstr(all, name) == NULL)
            return sand_ruleset_text(rules, name);
    }
}
