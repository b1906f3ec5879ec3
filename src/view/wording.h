/* The state of a game in the player's language. */
#pragma once

#include "rules/system.h"

/* A thing's name, with its parent's where others share it: "Bn Guns 2 (Grant)". */
char *sand_thing_title(const SandTable *table, int thing);
/* Appends its name to a list of them. */
void sand_list_name(GString *names, const SandTable *table, int thing);
/* "5 Ft + 49 Ft against 6 PA" */
char *sand_parties_text(const SandTable *table, const SandEngagement *engagement);
/* The same after the procedure's name. */
char *sand_engagement_text(const SandTable *table, const SandEngagement *engagement);
/* "Turn 3 · 7:15" */
char *sand_turn_text(const SandTable *table, int turn);
/* "Turn 3 · 7:15 · British · Maneuver" */
char *sand_moment_text(const SandTable *table, SandMoment moment);
/* The same for now, or the outcome once the battle is over. */
char *sand_progress_text(const SandTable *table);
/* "Line · worn · disordered", or when it will arrive. */
char *sand_condition_text(const SandTable *table, int thing);
/* Appends its markers, but for one that the text starts with. */
void sand_list_markers(GString *text, const SandTable *table, int thing);
/* What a marker on a thing says. */
const char *sand_marker_text(const SandField *field, int value);
/* What a piece may still do, or "". */
char *sand_allowance_text(const SandTable *table, int thing, SandScale scale);
/* What the scenario says of a piece that is no marker: "May use open order". */
char *sand_traits_text(const SandTable *table, int thing);
/* One value of a result: "Stands lost: 1", or a flag's label. */
char *sand_effect_text(const SandField *field, double value, SandScale scale);
/* "Thick fog", or what the side to act has to spend. */
char *sand_weather_text(const SandTable *table);
char *sand_advice_text(const SandTable *table, const SandAgenda *agenda);
/* "British 2 · American 0" */
char *sand_points_text(const SandTable *table, const SandScore *score);
/* "British victory" */
char *sand_outcome_text(const SandTable *table, const SandScore *score);
/* An input's or an attribute's value. */
char *sand_value_text(const SandTable *table, const SandField *field, double value, SandScale scale);
/* One die of a throw: its number, or the name of its picture. */
char *sand_face_text(const SandProcedure *procedure, const SandDice *dice, int die);
char *sand_remark_text(const SandTable *table, const SandRemark *remark);
/* Why a charge was not fought; NULL for one that was. */
char *sand_parting_text(const SandTable *table, const SandParting *parting);
/* "4 of 6 stands" */
char *sand_stands_text(const SandTable *table, int thing);
/* "Tardy · Out of command", or "". */
char *sand_badges_text(const SandTable *table, int thing);
/* "●●●●○○"; or in words, where there are too many to count at a glance. */
char *sand_pips_text(const SandTable *table, int thing);
