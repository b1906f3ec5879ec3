#include "host/panels.h"

#include "view/wording.h"

void sand_put_field_control(JsonBuilder *out, const SandField *field, SandButton control, guint32 offered,
                            SandScale scale)
{
    control.label = _(field->label);
    if (field->type == SAND_FIELD_FLAG) {
        sand_put_button(out, (SandButton){control.label, control.gesture, control.number, control.value == 0,
                                          .style = "tick", .is_chosen = control.value != 0});
    } else if (field->type == SAND_FIELD_CHOICE) {
        sand_begin_group(out, "chips", control.label);
        for (int value = 0; value < field->choices.count; value++)
            if (offered == G_MAXUINT32 || sand_set_has(offered, value))
                sand_put_button(out,
                                (SandButton){_(field->choices.items[value].label), control.gesture,
                                             control.number, value, .is_chosen = value == control.value});
        sand_end_group(out);
    } else {
        control.detail = field->type == SAND_FIELD_LENGTH ? sand_scale_unit_name(scale) : NULL;
        control.value =
            round(control.value * (field->type == SAND_FIELD_LENGTH ? sand_scale_units(scale) : 1) * 100) /
            100;
        sand_put_number_box(out, control);
    }
}

static void put_offer(JsonBuilder *out, const SandViewer *viewer, const SandAssessment *assessment,
                      const SandOffer *offer)
{
    const SandTable *table = &viewer->game->table;
    const SandField *field = &assessment->procedure->inputs.items[offer->input];
    const double now = assessment->inputs[offer->input];
    const gboolean is_set = field->type == SAND_FIELD_SET;
    const gboolean is_ticked = is_set ? sand_set_has(now, offer->value) : now == offer->value;
    const gboolean is_full = is_set && assessment->picks > 0 && sand_set_size(now) >= assessment->picks;
    g_autofree char *why = sand_verdict_text(&offer->denial, table, viewer->scale);
    g_autofree char *label =
        field->type == SAND_FIELD_THING || offer->thing != 0
            ? sand_value_text(table, &(SandField)SAND_THING("", NULL),
                              offer->thing != 0 ? offer->thing : offer->value, viewer->scale)
            : g_strdup(_(field->choices.items[offer->value].label));
    sand_put_button(out, (SandButton){label, SAND_GESTURE_INPUT, offer->input,
                                      is_set ? sand_set_with(now, offer->value, !is_ticked) : offer->value,
                                      why, "tick", !is_ticked && (why != NULL || is_full), is_ticked});
}

static void put_input(JsonBuilder *out, const SandViewer *viewer, const SandAssessment *assessment, int input)
{
    const SandField *field = &assessment->procedure->inputs.items[input];
    SandOffer offers[SAND_MOST_OFFERED];
    const int count = sand_list_offers(assessment, input, offers);
    if (count == 0 && field->type != SAND_FIELD_THING) {
        const double value =
            assessment->sources[input] == SAND_INPUT_UNKNOWN && field->type != SAND_FIELD_FLAG
                ? NAN
                : assessment->inputs[input];
        sand_put_field_control(out, field, (SandButton){NULL, SAND_GESTURE_INPUT, input, value}, G_MAXUINT32,
                               viewer->scale);
        return;
    }
    sand_begin_group(out, "list", _(field->label));
    for (int i = 0; i < count; i++)
        put_offer(out, viewer, assessment, &offers[i]);
    sand_end_group(out);
}

static void put_inputs(JsonBuilder *out, const SandGuest *guest, guint64 inputs)
{
    const SandAssessment *assessment = sand_focus_assessment(guest->focus);
    const SandProcedure *procedure = assessment->procedure;
    const gboolean has_series = sand_focus_roll_view(guest->focus)->series->len > 0;
    const gboolean holds_target =
        assessment->engagement.target != SAND_NONE && sand_guest_holds(guest, assessment->engagement.target);
    inputs &= ~assessment->idle & ~(holds_target ? 0 : procedure->defenders) &
              ~(sand_seat_is_umpire(guest->chair->seat) ? 0 : procedure->umpires);
    for (int i = 0; i < procedure->inputs.count; i++)
        if (sand_bits_have(inputs, i) && procedure->inputs.items[i].type != SAND_FIELD_SPOT &&
            !(has_series && i == procedure->series_input))
            put_input(out, sand_focus_viewer(guest->focus), assessment, i);
}

static void put_series(JsonBuilder *out, const GArray *series)
{
    if (series->len == 0)
        return;
    sand_begin_group(out, "list", _("In this order"));
    for (guint i = 0; i < series->len; i++)
        sand_put_button(out, (SandButton){g_array_index(series, SandRow, i).text, SAND_GESTURE_EARLIER,
                                          (int)i, .style = i > 0 ? "earlier" : "first"});
    sand_put_button(out, (SandButton){_("One at a Time"), SAND_GESTURE_ONE_AT_A_TIME});
    sand_end_group(out);
}

static void put_odds(JsonBuilder *out, const SandRollView *view)
{
    sand_put_rows(out, view->outlook);
    if (!view->has_odds)
        return;
    sand_put_words(out, "section", view->odds.notes->len > 0 ? _("What counts here") : NULL);
    sand_put_rows(out, view->odds.notes);
    sand_put_words(out, "section", view->heading);
    sand_put_rows(out, view->odds.modifiers);
    if (view->odds.chances->len == 0)
        return;
    sand_put_words(out, "section", _("Chances"));
    sand_put_rows(out, view->odds.chances);
    if (view->odds.source != SAND_SOURCE_SHEET)
        sand_put_words(out, "house", view->odds.source == SAND_SOURCE_YOURS ? _("yours") : _("house rule"));
}

static gboolean is_trusted(const SandGuest *guest)
{
    return sand_seat_is_umpire(guest->chair->seat) ||
           sand_table_is(sand_focus_table(guest->focus), SAND_BATTLE, SAND_TRUSTS_SEATS);
}

void sand_put_roll_panel(JsonBuilder *out, const SandGuest *guest)
{
    const SandAssessment *assessment = sand_focus_assessment(guest->focus);
    const SandRollView *view = sand_focus_roll_view(guest->focus);
    const guint64 shown = assessment->unknown | assessment->assumed | assessment->procedure->prominent;
    sand_put_button(out, (SandButton){_("Close"), SAND_GESTURE_BACK, .style = "close"});
    sand_put_words(out, "title", view->title);
    sand_put_words(out, "note", view->parties);
    sand_begin_group(out, "chips ways", NULL);
    for (guint i = 0; i < view->alternatives->len && view->alternatives->len > 1; i++) {
        const int procedure = g_array_index(view->alternatives, int, i);
        sand_put_button(out,
                        (SandButton){_(sand_focus_table(guest->focus)->system->procedures[procedure]->label),
                                     SAND_GESTURE_PROCEDURE, (int)i,
                                     .is_chosen = procedure == assessment->engagement.procedure});
    }
    sand_end_group(out);
    sand_put_words(out, "prompt", view->prompt);
    sand_put_words(out, "refusal", view->refusal);
    sand_put_rows(out, view->shots);
    if (view->join != NULL)
        sand_put_button(out, (SandButton){view->join, SAND_GESTURE_JOIN});
    put_inputs(out, guest, shown);
    put_series(out, view->series);
    put_odds(out, view);
    if (!is_trusted(guest))
        return;
    sand_begin_group(out, "fold", _("Overrule what the table reads"));
    put_inputs(out, guest, ~shown);
    sand_end_group(out);
}

void sand_put_roll_button(JsonBuilder *out, const SandGuest *guest)
{
    const SandRollView *view = sand_focus_roll_view(guest->focus);
    sand_put_words(out, "brief", view->brief);
    if (view->dice > 0 && is_trusted(guest))
        sand_put_text_box(out, (SandButton){view->dice_hint, SAND_GESTURE_PERFORM, .detail = view->to_throw,
                                            .is_off = !view->can_go});
    sand_put_button(out, (SandButton){view->button, SAND_GESTURE_PERFORM, .style = "main",
                                      .is_off = !view->can_go || view->overrules});
}
