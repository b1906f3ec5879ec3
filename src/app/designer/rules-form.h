/* The pages on which a user writes rules, and the controls that they are made of. Each control is given a
 * member of the rules that are shown, and edits the same member of a copy. */
#pragma once

#include "app/designer/form.h"
#include "game/ruleset-edit.h"
#include "rules/amending.h"

enum { SAND_WIDE_MENU_PIXELS = 250 };

typedef struct {
    SandForm form;
    const SandSystem *system; /* amended by the rules that are shown */
} SandRulesForm;

/* Of the studio's design, and never with NULL for its rules. */
SandSystem *sand_studio_amended_system(const SandStudio *studio);
SandRulesForm sand_rules_form(GtkBox *box, SandStudio *studio, const SandSystem *system);
/* Each adds to the form, and returns the form of what it has added. */
SandRulesForm sand_rules_card(const SandRulesForm *page, const char *heading, const char *note);
SandRulesForm sand_rules_row(const SandRulesForm *table, gboolean is_first);

/* The form whose next control edits a member; and that member, in an editor. */
SandForm sand_rules_at(const SandRulesForm *form, gconstpointer member);
gpointer sand_edited_member(const SandFormEdit *edit);

/* Editors of any text, and of one that must be a name. */
gboolean sand_edit_own_text(SandFormEdit *edit, GError **error);
gboolean sand_edit_own_name(SandFormEdit *edit, GError **error);

void sand_rules_text(const SandRulesForm *form, const char *label, const char *const *member);
/* Of what other parts go by. */
void sand_rules_name(const SandRulesForm *form, const char *label, const char *const *member,
                     SandOwnName kind);
void sand_rules_word(const SandRulesForm *form, const char *label, const char *const *member,
                     SandChoices words, const char *none);
/* An empty box is 0, in these two. */
void sand_rules_whole(const SandRulesForm *form, const char *label, const int *member, int min, int max);
void sand_rules_inches(const SandRulesForm *form, const char *label, const double *member, double max);
void sand_rules_flag(const SandRulesForm *form, const char *label, const gboolean *member);

/* A bin for an item of a list. `editor` may be NULL, and otherwise calls sand_remove_own_item(). */
void sand_rules_removal(const SandRulesForm *form, SandFormEditor editor, gconstpointer items, gsize size,
                        const int *count, int index);
#define SAND_RULES_REMOVAL(form, editor, items, count, index)                                                \
    sand_rules_removal(form, editor, items, sizeof *(items), &(count), index)
gboolean sand_remove_own_item(SandFormEdit *edit, GError **error);
/* A button that adds to a list, while that has room. Its editor's member is `owner`. */
void sand_rules_adding(const SandRulesForm *form, const char *label, SandFormEditor editor,
                       gconstpointer owner, gboolean has_room);
/* "Marker 3": a name that is not yet in the rules. */
const char *sand_fresh_own_name(const SandRuleset *rules, const char *stem);

/* The open table's turn, markers, counters, fields and formations; its moves; and the rows of our tables. */
void sand_fill_table_form(GtkBox *box, SandStudio *studio);
void sand_fill_moves_form(GtkBox *box, SandStudio *studio);
void sand_fill_rows_form(GtkBox *box, SandStudio *studio);
/* The open table's rolls, or the additions to ours. */
void sand_fill_rolls_form(GtkBox *box, SandStudio *studio);
