#include "systems/fire-and-fury/fire-and-fury.h"

#include "rules/free-dice.h"
#include "systems/fire-and-fury/aiming.h"
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/briefing.h"
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/formations.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/gunnery.h"
#include "systems/fire-and-fury/lessons.h"
#include "systems/fire-and-fury/marching.h"
#include "systems/fire-and-fury/movement.h"
#include "systems/fire-and-fury/presets.h"
#include "systems/fire-and-fury/rows.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/settings.h"
#include "systems/fire-and-fury/signs.h"
#include "systems/fire-and-fury/trail.h"
#include "systems/fire-and-fury/victory.h"

static const SandProcedure *const PROCEDURES[FF_PROCEDURE_COUNT] = {
    [FF_FIRE_PROCEDURE] = &FF_FIRE,
    [FF_CHARGE_PROCEDURE] = &FF_CHARGE,
    [FF_BOMBARDMENT_PROCEDURE] = &FF_BOMBARDMENT,
    [FF_STORMING_PROCEDURE] = &FF_STORMING,
    [FF_SURPRISE_PROCEDURE] = &FF_SURPRISE,
    [FF_FOG_PROCEDURE] = &FF_FOG,
    [FF_FALLEN_LEADER_PROCEDURE] = &FF_FALLEN_LEADER,
    [FF_MANEUVER_PROCEDURE] = &FF_MANEUVER,
    [FF_ONSET_PROCEDURE] = &FF_ONSET,
    [FF_KEY_POSITION_PROCEDURE] = &FF_KEY_QUESTION,
    [FF_LEAD_PROCEDURE] = &FF_LEAD,
    [FF_FREE_THROW] = &SAND_FREE_THROW,
};

const SandSystem FF_SYSTEM = {
    .id = "fire-and-fury",
    .name = "Regimental Fire and Fury",
    .credit = N_("By Rich Hasenauer, as is the Germantown scenario"),
    .attributes = SAND_FIELDS(FF_ATTRIBUTES),
    .figures = SAND_CHOICES(FF_FIGURES),
    .phases = SAND_CHOICES(FF_PHASES),
    .procedures = PROCEDURES,
    .n_procedures = FF_PROCEDURE_COUNT,
    .charts = &FF_CHARTS,
    .tactics = &FF_TACTICS,
    .marching = &FF_MARCHING,
    .row_kinds = {FF_ROW_KINDS, FF_ROW_KIND_COUNT},
    .remarks = SAND_CHOICES(FF_REMARKS),
    .rules = {.muster = ff_muster,
              .preset_label = ff_preset_label,
              .list_words = ff_list_words,
              .offers = ff_offers,
              .judge_setting = ff_judge_setting,
              .move = ff_move,
              .settle = ff_settle,
              .advance = ff_advance,
              .agenda = ff_agenda,
              .score = ff_score,
              .slope_figure = FF_SIGHT_SLOPE_WIDTH,
              .woods_figure = FF_SIGHT_WOODS_DEPTH,
              .follow_setting = ff_follow_setting,
              .counts_as_loss = ff_counts_as_loss,
              .sight_range = ff_fog_range,
              .defensive_phase = FF_DEFENSIVE_FIRE_PHASE},
    .looks = {.look = ff_look,
              .allowance = ff_describe_allowance,
              .models = ff_models,
              .reach = ff_reach,
              .badges = ff_badges,
              .landmarks = ff_landmarks,
              .trail = ff_shown_trail,
              .haze = ff_haze,
              .describe_ground = ff_describe_ground,
              .remarks_are_asides = TRUE},
    .lessons = {.lesson = ff_lesson, .brief = ff_brief},
};
