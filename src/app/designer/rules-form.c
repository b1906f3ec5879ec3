/* The pages for all of a user's rules but his rolls. */
#include "app/designer/rules-form.h"

#include "base/text.h"
#include "rules/own-conditions.h"
#include "store/ruleset-file.h"

static gboolean add_phase(SandFormEdit *edit, GError **error)
{
    const char *name = sand_fresh_own_name(edit->rules, _("Phase"));
    edit->rules->phases[edit->rules->n_phases++] = name;
    return TRUE;
}

static gboolean raise_phase(SandFormEdit *edit, GError **error)
{
    const char **phase = sand_edited_member(edit);
    const char *before = phase[-1];
    phase[-1] = phase[0];
    phase[0] = before;
    return TRUE;
}

static void list_phases(const SandRulesForm *page, const SandRuleset *rules)
{
    const SandRulesForm card =
        sand_rules_card(page, _("Phases"), _("Each side plays these in order, in its turn."));
    for (int i = 0; i < rules->n_phases; i++) {
        const SandRulesForm row = sand_rules_row(&card, FALSE);
        const SandForm at = sand_rules_at(&row, &rules->phases[i]);
        sand_rules_name(&row, _("Phase"), &rules->phases[i], SAND_NAME_OF_PHASE);
        gtk_widget_set_sensitive(sand_form_action(&at, _("Earlier"), raise_phase), i > 0);
        SAND_RULES_REMOVAL(&row, NULL, rules->phases, rules->n_phases, i);
    }
    sand_rules_adding(&card, _("Add a Phase"), add_phase, rules, rules->n_phases < SAND_MOST_OWN_PHASES);
}

static gboolean add_marker(SandFormEdit *edit, GError **error)
{
    const SandOwnMarker marker = {sand_fresh_own_name(edit->rules, _(SAND_SENSE("on a unit", "Marker")))};
    edit->rules->markers[edit->rules->n_markers++] = marker;
    return TRUE;
}

static gboolean edit_lapse(SandFormEdit *edit, GError **error)
{
    *(SandLapse *)sand_edited_member(edit) = (SandLapse)edit->value;
    return TRUE;
}

static void list_markers(const SandRulesForm *page, const SandRuleset *rules)
{
    const SandRulesForm card =
        sand_rules_card(page, _("Markers"), _("Each is drawn beside a unit as a disc with its initials."));
    for (int i = 0; i < rules->n_markers; i++) {
        const SandRulesForm row = sand_rules_row(&card, i == 0);
        SandForm at = sand_rules_at(&row, &rules->markers[i].lapses);
        at.menu_pixels = SAND_WIDE_MENU_PIXELS;
        sand_rules_name(&row, _(SAND_SENSE("on a unit", "Marker")), &rules->markers[i].name,
                        SAND_NAME_OF_MARKER);
        sand_form_choice(&at, _("It stays"), edit_lapse, sand_own_lapses(), (int)rules->markers[i].lapses);
        SAND_RULES_REMOVAL(&row, NULL, rules->markers, rules->n_markers, i);
    }
    sand_rules_adding(&card, _("Add a Marker"), add_marker, rules, rules->n_markers < SAND_MOST_OWN_MARKERS);
}

static gboolean add_counter(SandFormEdit *edit, GError **error)
{
    const SandOwnCounter counter = {sand_fresh_own_name(edit->rules, _("Counter")), SAND_USUAL_OWN_COUNTER};
    edit->rules->counters[edit->rules->n_counters++] = counter;
    return TRUE;
}

static void list_counters(const SandRulesForm *page, const SandRuleset *rules)
{
    const SandRulesForm card = sand_rules_card(page, _("Counters"),
                                               _("Such as hits on a unit. One that is kept for each side, "
                                                 "such as victory points, counts toward the win."));
    for (int i = 0; i < rules->n_counters; i++) {
        const SandRulesForm row = sand_rules_row(&card, i == 0);
        sand_rules_name(&row, _("Counter"), &rules->counters[i].name, SAND_NAME_OF_COUNTER);
        sand_rules_whole(&row, _("Up to"), &rules->counters[i].most, 1, SAND_LARGEST_OWN_COUNTER);
        sand_rules_flag(&row, _("For each side"), &rules->counters[i].is_of_side);
        SAND_RULES_REMOVAL(&row, NULL, rules->counters, rules->n_counters, i);
    }
    sand_rules_adding(&card, _("Add a Counter"), add_counter, rules,
                      rules->n_counters < SAND_MOST_OWN_COUNTERS);
}

static gboolean add_field(SandFormEdit *edit, GError **error)
{
    const char *name = sand_fresh_own_name(edit->rules, _(SAND_SENSE("roster", "Field")));
    edit->rules->fields[edit->rules->n_fields++] = name;
    return TRUE;
}

static void list_fields(const SandRulesForm *page, const SandRuleset *rules)
{
    const SandRulesForm card = sand_rules_card(
        page, _("Label fields"), _("Columns of the roster to print on labels, and to show with a unit."));
    for (int i = 0; i < rules->n_fields; i++) {
        const SandRulesForm row = sand_rules_row(&card, FALSE);
        const SandForm at = sand_rules_at(&row, &rules->fields[i]);
        sand_form_text(&at, _("Column of the roster"), sand_edit_own_name, rules->fields[i]);
        SAND_RULES_REMOVAL(&row, NULL, rules->fields, rules->n_fields, i);
    }
    sand_rules_adding(&card, _("Add a Field"), add_field, rules, rules->n_fields < SAND_MOST_OWN_FIELDS);
}

static gboolean add_formation(SandFormEdit *edit, GError **error)
{
    const SandOwnFormation formation = {sand_fresh_own_name(edit->rules, _("Formation")), .ranks = 1};
    edit->rules->formations[edit->rules->n_formations++] = formation;
    return TRUE;
}

static void list_formations(const SandRulesForm *page, const SandRuleset *rules)
{
    const SandRulesForm card =
        sand_rules_card(page, _("Formations"),
                        _("Yours replace line, two ranks, column, block and open order. Give its ranks or "
                          "its files; with neither it is a block."));
    for (int i = 0; i < rules->n_formations; i++) {
        const SandRulesForm row = sand_rules_row(&card, i == 0);
        sand_rules_name(&row, _("Formation"), &rules->formations[i].name, SAND_NAME_OF_FORMATION);
        sand_rules_whole(&row, _("Ranks"), &rules->formations[i].ranks, 0, SAND_MAX_STANDS);
        sand_rules_whole(&row, _("Files"), &rules->formations[i].files, 0, SAND_MAX_STANDS);
        sand_rules_inches(&row, _("Gap"), &rules->formations[i].gap, SAND_WIDEST_OWN_GAP);
        SAND_RULES_REMOVAL(&row, NULL, rules->formations, rules->n_formations, i);
    }
    sand_rules_adding(&card, _("Add a Formation"), add_formation, rules,
                      rules->n_formations < SAND_MOST_OWN_FORMATIONS);
}

void sand_fill_table_form(GtkBox *box, SandStudio *studio)
{
    g_autoptr(SandSystem) system = sand_studio_amended_system(studio);
    const SandRulesForm page = sand_rules_form(box, studio, system);
    const SandRulesForm card = sand_rules_card(&page, NULL, NULL);
    const SandRulesForm row = sand_rules_row(&card, TRUE);
    sand_rules_text(&row, _("Name of the rules"), &system->ruleset->name);
    list_phases(&page, system->ruleset);
    list_markers(&page, system->ruleset);
    list_counters(&page, system->ruleset);
    list_fields(&page, system->ruleset);
    list_formations(&page, system->ruleset);
}

static gboolean add_rate(SandFormEdit *edit, GError **error)
{
    edit->rules->rates[edit->rules->n_rates++] = sand_own_rate();
    return TRUE;
}

static gboolean edit_going(SandFormEdit *edit, GError **error)
{
    *(double *)sand_edited_member(edit) = NAN;
    return edit->text[0] == '\0' ||
           sand_parse_number(edit->text, 0, SAND_LARGEST_OWN_NUMBER, sand_edited_member(edit), error);
}

/* It starts as open ground is, for every rate. */
static gboolean add_going(SandFormEdit *edit, GError **error)
{
    const int kind = sand_choices_find(sand_terrain_choices(), edit->text, error);
    for (int i = 0; i < edit->rules->n_rates && kind != SAND_NONE; i++)
        edit->rules->rates[i].in[kind] = edit->rules->rates[i].inches;
    edit->reshapes = TRUE;
    return kind != SAND_NONE;
}

static gboolean has_going(const SandRuleset *rules, int kind)
{
    for (int i = 0; i < rules->n_rates; i++)
        if (!isnan(rules->rates[i].in[kind]))
            return TRUE;
    return FALSE;
}

static void list_rate(const SandRulesForm *row, int index)
{
    const SandRuleset *rules = row->system->ruleset;
    const SandOwnRate *rate = &rules->rates[index];
    g_autoptr(GArray) formations = sand_list_operands(row->system, SAND_ASKS_FORMATION);
    sand_rules_text(row, _("Troop type"), &rate->type);
    sand_rules_word(row, _("Formation"), &rate->formation, sand_choices_of(formations), N_("Any"));
    sand_rules_inches(row, _("In the open"), &rate->inches, SAND_LARGEST_OWN_NUMBER);
    for (int kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        const SandForm at = sand_rules_at(row, &rate->in[kind]);
        if (has_going(rules, kind))
            sand_form_number(&at, _(sand_terrain_choices().items[kind].label), edit_going, rate->in[kind]);
    }
    SAND_RULES_REMOVAL(row, NULL, rules->rates, rules->n_rates, index);
}

void sand_fill_moves_form(GtkBox *box, SandStudio *studio)
{
    g_autoptr(SandSystem) system = sand_studio_amended_system(studio);
    const SandRuleset *rules = system->ruleset;
    const SandRulesForm page = sand_rules_form(box, studio, system);
    const SandRulesForm card =
        sand_rules_card(&page, _("Moves"),
                        _("A whole move in inches, through each kind of ground: empty is as in the open, and "
                          "0 is impassable. A row with no troop type is for all the others. A move is "
                          "measured against these, and never refused."));
    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(SandChoice));
    for (int i = 0; i < rules->n_rates; i++) {
        const SandRulesForm row = sand_rules_row(&card, i == 0);
        list_rate(&row, i);
    }
    for (int kind = 0; kind < SAND_TERRAIN_MARKER; kind++)
        if (!has_going(rules, kind))
            g_array_append_val(kinds, sand_terrain_choices().items[kind]);
    const SandRulesForm buttons = sand_rules_row(&card, FALSE);
    sand_rules_adding(&buttons, _("Add a Rate"), add_rate, rules, rules->n_rates < SAND_MOST_OWN_RATES);
    if (rules->n_rates > 0)
        sand_form_word(&buttons.form, _("Add Ground"), add_going, sand_choices_of(kinds), N_("Add Ground"),
                       "");
}

static gboolean add_row(SandFormEdit *edit, GError **error)
{
    const SandAddedKind *kind = &edit->design->system->row_kinds.items[edit->field];
    g_autoptr(GArray) likes = sand_list_likes(edit->design->system, kind);
    const SandOwnRow row = {kind->id, sand_fresh_own_name(edit->rules, _("Row")),
                            likes->len > 0 ? g_array_index(likes, SandChoice, 0).id : ""};
    edit->rules->rows[edit->rules->n_rows++] = row;
    return TRUE;
}

static gboolean edit_like(SandFormEdit *edit, GError **error)
{
    sand_ruleset_forget_row_figures(edit->rules, edit->rules->rows[edit->index].name);
    return sand_edit_own_text(edit, error);
}

static gboolean remove_row(SandFormEdit *edit, GError **error)
{
    sand_ruleset_forget_row_figures(edit->rules, edit->rules->rows[edit->index].name);
    return sand_remove_own_item(edit, error);
}

static void list_rows(SandRulesForm card, const SandAddedKind *kind)
{
    const SandRuleset *rules = card.system->ruleset;
    g_autoptr(GArray) likes = sand_list_likes(card.system, kind);
    gboolean is_first = TRUE;
    for (int i = 0; i < rules->n_rows; i++) {
        if (card.system->added_rows.items[i].kind != kind)
            continue;
        const SandRulesForm row = sand_rules_row(&card, is_first);
        SandForm at = sand_rules_at(&row, &rules->rows[i].like);
        at.index = i;
        is_first = FALSE;
        sand_rules_name(&row, _("Name"), &rules->rows[i].name, SAND_NAME_OF_ROW);
        if (likes->len > 0)
            sand_form_word(&at, kind->is_step ? _("Belongs to") : _("Behaves as"), edit_like,
                           sand_choices_of(likes), NULL, rules->rows[i].like);
        SAND_RULES_REMOVAL(&row, remove_row, rules->rows, rules->n_rows, i);
    }
    sand_rules_adding(&card, _(kind->adding), add_row, rules, rules->n_rows < SAND_MOST_OWN_ROWS);
}

void sand_fill_rows_form(GtkBox *box, SandStudio *studio)
{
    g_autoptr(SandSystem) system = sand_studio_amended_system(studio);
    SandRulesForm page = sand_rules_form(box, studio, system);
    if (system->row_kinds.count > 0)
        sand_form_note(&page.form, _("A new row starts as a copy of one of ours. Its figures are then at the "
                                     "top of Tables, and a roster names it as it would ours."));
    for (; page.form.field < system->row_kinds.count; page.form.field++) {
        const SandAddedKind *kind = &system->row_kinds.items[page.form.field];
        list_rows(sand_rules_card(&page, _(kind->label), NULL), kind);
    }
    list_fields(&page, system->ruleset);
}
