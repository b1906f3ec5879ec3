#include "play/command.h"

#include "base/text.h"
#include "rules/free-dice.h"

#define DICE_PREFIX "dice="
#define REASON_PREFIX "reason="
#define WHOLE_SERIES "all"

typedef struct {
    const char *word, *usage;
    SandVerb verb;
    SandMoveKind move;
    gboolean goes_round, throws;
} Form;

static const Form FORMS[] = {
    {"place", "place UNIT X Y [FACING]", SAND_PLACE},
    {"lift", "lift UNIT…", SAND_LIFT},
    {"arrive", "arrive UNIT…", SAND_ARRIVE},
    {"lose", "lose UNIT N", SAND_LOSE},
    {"restore", "restore UNIT N", SAND_RESTORE},
    {"set", "set UNIT ATTRIBUTE VALUE", SAND_SET},
    {"attach", "attach LEADER UNIT", SAND_ATTACH},
    {"detach", "detach LEADER…", SAND_DETACH},
    {"roll", "roll [PROCEDURE [UNIT…] [at TARGET]] [INPUT=VALUE…] [dice=7,3]", SAND_PERFORM},
    {"choose", "choose [PROCEDURE [UNIT…] [at TARGET]] [INPUT=VALUE…]", SAND_PERFORM},
    {"throw", "throw DICE [dice=3,4]", SAND_PERFORM, .throws = TRUE},
    {"pass", "pass", SAND_PASS},
    {"next", "next [turn]", SAND_NEXT},
    {"note", "note TEXT", SAND_NOTE},
    {"undo", "undo", SAND_UNDO},
    {"redo", "redo", SAND_REDO},
    {"roll-all", "roll-all", SAND_ROLL_ALL},
    {"correct", "correct ENTRY UNIT LOST | correct ENTRY dice=7,3", SAND_CORRECT},
    {"track", "track yes|no [unknown]", SAND_TRACK},
    {"trust", "trust yes|no", SAND_TRUST},
    {"tables", "tables", SAND_TABLES},
    {"mail", "mail SIDE|off", SAND_MAIL},
    {"move", "move UNIT… X Y", SAND_MOVE, SAND_SLIDE},
    {"march", "march UNIT… X Y", SAND_MOVE, SAND_MARCH},
    {"advance", "advance UNIT… INCHES", SAND_MOVE, SAND_ADVANCE},
    {"wheel", "wheel UNIT… DEGREES", SAND_MOVE, SAND_WHEEL},
    {"about-face", "about-face UNIT…", SAND_MOVE, SAND_ABOUT_FACE},
    {"go-round", "go-round UNIT X Y", SAND_MOVE, SAND_SLIDE, TRUE},
    {"order", "order PIECE march|attack|hold|withdraw X Y [FACING] [width=INCHES] [via=X,Y…]",
     SAND_GIVE_ORDER},
    {"carry-out", "carry-out [PIECE…]", SAND_CARRY_OUT},
};

typedef struct {
    const SandTable *table;
    SandCommand *command;
    char **words; /* those after the verb */
    int count;
    const Form *form;
} Parser;

static gboolean expect(const Parser *parser, int least, int most, GError **error)
{
    return (parser->count >= least && parser->count <= most) ||
           sand_fail(error, SAND_ERROR_INPUT, _("the form is: %s (put quotes around a name with spaces)"),
                     parser->form->usage);
}

static gboolean read_thing(const Parser *parser, int word, int *thing, GError **error)
{
    *thing = sand_state_look_up(parser->table->state, parser->words[word], error);
    return *thing != SAND_NONE;
}

static gboolean read_subjects(const Parser *parser, int count, GError **error)
{
    SandCommand *command = parser->command;
    for (command->n_subjects = 0; command->n_subjects < count; command->n_subjects++)
        if (!read_thing(parser, command->n_subjects, &command->subjects[command->n_subjects], error))
            return FALSE;
    for (int i = 0; i < count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (command->subjects[earlier] == command->subjects[i])
                return sand_fail(error, SAND_ERROR_INPUT, _("%s is named twice"), parser->words[i]);
    return TRUE;
}

static gboolean read_coordinate(const char *name, const char *word, double min, double max, double *value,
                                GError **error)
{
    if (sand_parse_number(word, min, max, value, error))
        return TRUE;
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

static gboolean read_point(const Parser *parser, const char *x, const char *y, SandPoint *point,
                           GError **error)
{
    const SandPoint size = parser->table->map->table.max;
    return read_coordinate("x", x, 0, size.x, &point->x, error) &&
           read_coordinate("y", y, 0, size.y, &point->y, error);
}

static gboolean parse_place(const Parser *parser, GError **error)
{
    if (!expect(parser, 3, 4, error) || !read_subjects(parser, 1, error))
        return FALSE;
    SandPose *pose = &parser->command->poses[0];
    *pose = sand_table_thing(parser->table, parser->command->subjects[0])->place.pose;
    return read_point(parser, parser->words[1], parser->words[2], &pose->at, error) &&
           (parser->count == 3 ||
            read_coordinate(_("facing"), parser->words[3], -3600, 3600, &pose->facing, error));
}

static gboolean parse_whole_move(const Parser *parser, GError **error)
{
    static const int NUMBERS[] = {
        [SAND_SLIDE] = 2, [SAND_MARCH] = 2, [SAND_ADVANCE] = 1, [SAND_WHEEL] = 1, [SAND_ABOUT_FACE] = 0};
    SandMove *move = &parser->command->move;
    const int numbers = NUMBERS[move->kind];
    const int units = parser->count - numbers;
    if (!expect(parser, numbers + 1, numbers + (parser->form->goes_round ? 1 : SAND_MAX_SUBJECTS), error) ||
        !read_subjects(parser, units, error))
        return FALSE;
    const SandPoint size = parser->table->map->table.max;
    if (numbers == 2)
        return read_point(parser, parser->words[units], parser->words[units + 1], &move->to, error);
    const double limit = move->kind == SAND_WHEEL ? 360 : MAX(size.x, size.y);
    return numbers == 0 || read_coordinate(move->kind == SAND_WHEEL ? _("degrees") : _("inches"),
                                           parser->words[units], -limit, limit, &move->amount, error);
}

static gboolean parse_move(const Parser *parser, GError **error)
{
    const char *last = parser->count > 0 ? parser->words[parser->count - 1] : "";
    if (!g_str_has_prefix(last, SAND_SHORT_PREFIX))
        return parse_whole_move(parser, error);
    return read_coordinate("short", last + strlen(SAND_SHORT_PREFIX), 0, 1, &parser->command->move.short_by,
                           error) &&
           parse_whole_move(
               &(Parser){parser->table, parser->command, parser->words, parser->count - 1, parser->form},
               error);
}

static gboolean parse_order_option(const Parser *parser, const char *word, GError **error)
{
    SandOrder *order = &parser->command->order;
    g_auto(GStrv) parts = g_strsplit_set(word, "=,", -1);
    if (g_strv_length(parts) == 2 && g_str_equal(parts[0], "width"))
        return read_coordinate("width", parts[1], 0, SAND_MAX_TABLE_INCHES, &order->width, error);
    if (g_strv_length(parts) == 2 && g_str_equal(parts[0], "role")) {
        const int role = sand_choices_find((SandChoices)SAND_CHOICES(SAND_ROLES), parts[1], error);
        order->role = (SandRole)MAX(0, role);
        return role != SAND_NONE;
    }
    if (g_strv_length(parts) != 3 || !g_str_equal(parts[0], "via"))
        return expect(parser, 0, 0, error);
    if (order->way.count == SAND_MAX_PATH - 1)
        return sand_fail(error, SAND_ERROR_INPUT, _("an order can have no more than %d waypoints"),
                         SAND_MAX_PATH - 1);
    return read_point(parser, parts[1], parts[2], &order->way.poses[order->way.count++].at, error);
}

static gboolean parse_order(const Parser *parser, GError **error)
{
    SandOrder *order = &parser->command->order;
    if (!expect(parser, 2, G_MAXINT, error) || !read_subjects(parser, 1, error))
        return FALSE;
    const int kind = sand_choices_find((SandChoices)SAND_CHOICES(SAND_ORDER_KINDS), parser->words[1], error);
    if (kind == SAND_NONE || kind == SAND_NO_ORDER)
        return kind == SAND_NO_ORDER && expect(parser, 2, 2, error);
    SandPose front = {.facing = NAN};
    const gboolean has_facing = parser->count > 4 && strchr(parser->words[4], '=') == NULL;
    if (!expect(parser, 4, G_MAXINT, error) ||
        !read_point(parser, parser->words[2], parser->words[3], &front.at, error) ||
        (has_facing && !read_coordinate(_("facing"), parser->words[4], -3600, 3600, &front.facing, error)))
        return FALSE;
    for (int word = 4 + has_facing; word < parser->count; word++)
        if (!parse_order_option(parser, parser->words[word], error))
            return FALSE;
    order->kind = (SandOrderKind)kind;
    order->way.poses[order->way.count++] = front;
    return TRUE;
}

static gboolean read_dice(const Parser *parser, const char *word, GError **error)
{
    SandCommand *command = parser->command;
    const gsize length = g_strlcpy(command->dice, word + strlen(DICE_PREFIX), sizeof command->dice);
    return (length > 0 && length < sizeof command->dice) ||
           sand_fail(error, SAND_ERROR_INPUT, _("dice are written like dice=7,3"));
}

static gboolean parse_correction(const Parser *parser, GError **error)
{
    SandCommand *command = parser->command;
    if (parser->count == 2 && g_str_has_prefix(parser->words[1], DICE_PREFIX))
        return sand_parse_whole(parser->words[0], 1, G_MAXINT, &command->entry, error) &&
               read_dice(parser, parser->words[1], error);
    command->n_subjects = 1;
    return expect(parser, 3, 3, error) &&
           sand_parse_whole(parser->words[0], 1, G_MAXINT, &command->entry, error) &&
           read_thing(parser, 1, &command->subjects[0], error) &&
           sand_parse_whole(parser->words[2], 0, SAND_MAX_STANDS, &command->value, error);
}

static gboolean parse_yes_or_no(const Parser *parser, GError **error)
{
    double value = 0;
    if (!expect(parser, 1, 1, error) ||
        !sand_field_parse(&parser->table->system->attributes.items[SAND_TRACKING], parser->words[0], &value,
                          error))
        return FALSE;
    parser->command->value = (int)value;
    return TRUE;
}

static gboolean parse_mail(const Parser *parser, GError **error)
{
    const SandScenario *scenario = parser->table->scenario;
    SandChoice choices[SAND_MAX_SIDES + 1] = {0};
    for (int side = 0; side <= scenario->n_sides; side++)
        choices[side].id = side < scenario->n_sides ? scenario->sides[side].name : "off";
    const int choice =
        expect(parser, 1, 1, error)
            ? sand_choices_find((SandChoices){choices, scenario->n_sides + 1}, parser->words[0], error)
            : SAND_NONE;
    parser->command->value = choice < scenario->n_sides ? choice : SAND_NONE;
    return choice != SAND_NONE;
}

static gboolean parse_set(const Parser *parser, GError **error)
{
    if (!expect(parser, 3, 3, error) || !read_subjects(parser, 1, error))
        return FALSE;
    SandCommand *command = parser->command;
    const SandSystem *system = parser->table->system;
    const SandFields cards = sand_table_card_counts(parser->table, command->subjects[0]);
    g_autofree SandField *offered = g_new(SandField, (gsize)(system->attributes.count + cards.count));
    int count = 0;
    for (; count < cards.count; count++)
        offered[count] = cards.items[count];
    for (int i = 0; i < system->attributes.count; i++)
        if (sand_table_offers_any(parser->table, command->subjects[0], i))
            offered[count++] = system->attributes.items[i];
    const int choice = sand_fields_find((SandFields){offered, count}, parser->words[1], error);
    double value = 0;
    if (choice == SAND_NONE || !sand_field_parse(&offered[choice], parser->words[2], &value, error))
        return FALSE;
    command->verb = choice < cards.count ? SAND_DEAL : SAND_SET;
    command->attribute =
        choice < cards.count ? choice : sand_fields_find(system->attributes, offered[choice].id, NULL);
    command->value = (int)value;
    return TRUE;
}

/* A shot at a leader goes to his unit, and one at a building to its garrison. */
static gboolean read_target(const Parser *parser, int word, GError **error)
{
    int thing = SAND_NONE;
    if (!read_thing(parser, word, &thing, error))
        return FALSE;
    const int occupant = sand_table_occupant(parser->table, sand_table_feature_of(parser->table, thing));
    parser->command->engagement.target =
        occupant != SAND_NONE ? occupant : sand_state_host(parser->table->state, thing);
    return TRUE;
}

static gboolean is_assignment(const Parser *parser, int word)
{
    return strchr(parser->words[word], '=') != NULL &&
           sand_state_look_up(parser->table->state, parser->words[word], NULL) == SAND_NONE;
}

/* Returns how many words it took, or SAND_NONE. */
static int parse_engagement(const Parser *parser, GError **error)
{
    SandEngagement *engagement = &parser->command->engagement;
    if (parser->count == 0 || is_assignment(parser, 0)) {
        const SandDecision *decision = sand_state_decision(parser->table->state);
        if (decision == NULL) {
            g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("no roll is waiting; the form is: %s"),
                        parser->form->usage);
            return SAND_NONE;
        }
        *engagement = decision->engagement;
        return 0;
    }
    *engagement = (SandEngagement){
        .procedure = sand_system_find_procedure(parser->table->system, parser->words[0], error),
        .target = SAND_NONE};
    gboolean good = engagement->procedure != SAND_NONE;
    int word = 1;
    for (; good && word < parser->count && !is_assignment(parser, word); word++) {
        if (g_str_equal(parser->words[word], "at") && word + 1 < parser->count)
            good = read_target(parser, ++word, error);
        else if (engagement->n_actors == SAND_MAX_ACTORS)
            good = sand_fail(error, SAND_ERROR_INPUT, _("no more than %d units can take part in one roll"),
                             SAND_MAX_ACTORS);
        else
            good = read_thing(parser, word, &engagement->actors[engagement->n_actors++], error);
    }
    return good ? word : SAND_NONE;
}

static gboolean parse_series(const Parser *parser, const SandProcedure *procedure, const char *list,
                             GError **error)
{
    SandCommand *command = parser->command;
    if (g_str_equal(list, WHOLE_SERIES)) {
        if (sand_table_suits(parser->table, &command->engagement))
            command->series = procedure->series(parser->table, &command->engagement);
        return TRUE;
    }
    g_auto(GStrv) words = g_strsplit(list, ",", SAND_MAX_SERIES);
    for (command->series.count = 0; words[command->series.count] != NULL; command->series.count++) {
        double value = 0;
        if (!sand_field_parse(&procedure->inputs.items[procedure->series_input], words[command->series.count],
                              &value, error))
            return FALSE;
        command->series.values[command->series.count] = (int)value;
    }
    return TRUE;
}

static gboolean parse_assignment(const Parser *parser, const SandProcedure *procedure, const char *word,
                                 GError **error)
{
    SandCommand *command = parser->command;
    if (g_str_has_prefix(word, DICE_PREFIX))
        return read_dice(parser, word, error);
    if (g_str_has_prefix(word, SAND_SERIES_PREFIX) && procedure->series != NULL)
        return parse_series(parser, procedure, word + strlen(SAND_SERIES_PREFIX), error);
    if (g_str_has_prefix(word, REASON_PREFIX) && procedure->free_modifier != 0)
        return sand_command_give_ruling(command, word + strlen(REASON_PREFIX), error);
    return sand_state_parse_input(parser->table->state, procedure, word, &command->overrides, error);
}

static gboolean parse_procedure(const Parser *parser, GError **error)
{
    SandCommand *command = parser->command;
    const int first = parse_engagement(parser, error);
    if (first == SAND_NONE)
        return FALSE;
    const SandProcedure *procedure = parser->table->system->procedures[command->engagement.procedure];
    for (int word = first; word < parser->count; word++)
        if (!parse_assignment(parser, procedure, parser->words[word], error))
            return FALSE;
    return TRUE;
}

/* The dice may be several words, as in "2d6 + 1". */
static gboolean parse_throw(const Parser *parser, GError **error)
{
    SandCommand *command = parser->command;
    g_autoptr(GString) words = g_string_new(NULL);
    SandDiceCode code;
    for (int i = 0; i < parser->count; i++)
        if (!g_str_has_prefix(parser->words[i], DICE_PREFIX))
            sand_list_append(words, " ", parser->words[i]);
        else if (!read_dice(parser, parser->words[i], error))
            return FALSE;
    if (!expect(parser, 1, G_MAXINT, error) || !sand_dice_code_parse(words->str, &code, error))
        return FALSE;
    command->engagement = sand_engage(
        sand_system_find_procedure(parser->table->system, SAND_FREE_THROW.id, NULL), SAND_BATTLE, SAND_NONE);
    command->overrides = sand_free_throw_inputs(code);
    return TRUE;
}

static gboolean parse_tracking(const Parser *parser, GError **error)
{
    if (parser->count != 2 || !g_str_equal(parser->words[0], "no") ||
        !g_str_equal(parser->words[1], "unknown"))
        return parse_yes_or_no(parser, error);
    parser->command->value = SAND_STOP_TRACKING_UNSURE;
    return TRUE;
}

static gboolean parse_arguments(const Parser *parser, GError **error)
{
    switch (parser->command->verb) {
    case SAND_PLACE:
        return parse_place(parser, error);
    case SAND_LIFT:
    case SAND_ARRIVE:
    case SAND_DETACH:
        return expect(parser, 1, SAND_MAX_SUBJECTS, error) && read_subjects(parser, parser->count, error);
    case SAND_LOSE:
    case SAND_RESTORE:
        return expect(parser, 2, 2, error) && read_subjects(parser, 1, error) &&
               sand_parse_whole(parser->words[1], 1, G_MAXINT16, &parser->command->value, error);
    case SAND_MOVE:
        return parse_move(parser, error);
    case SAND_GIVE_ORDER:
        return parse_order(parser, error);
    case SAND_CARRY_OUT:
        return expect(parser, 0, SAND_MAX_SUBJECTS, error) && read_subjects(parser, parser->count, error);
    case SAND_NEXT:
        parser->command->value = parser->count > 0 && g_str_equal(parser->words[0], "turn");
        return expect(parser, 0, parser->command->value, error);
    case SAND_TRACK:
        return parse_tracking(parser, error);
    case SAND_TRUST:
        return parse_yes_or_no(parser, error);
    case SAND_MAIL:
        return parse_mail(parser, error);
    case SAND_CORRECT:
        return parse_correction(parser, error);
    case SAND_SET:
        return parse_set(parser, error);
    case SAND_ATTACH:
        return expect(parser, 2, 2, error) && read_subjects(parser, 1, error) &&
               read_thing(parser, 1, &parser->command->value, error);
    case SAND_PERFORM:
        return parser->form->throws ? parse_throw(parser, error) : parse_procedure(parser, error);
    default:
        return expect(parser, 0, 0, error);
    }
}

/* Returns the first word, and moves `*line` to the next one. */
static char *take_word(const char **line)
{
    const char *start = *line + strspn(*line, " \t");
    const gsize length = strcspn(start, " \t");
    *line = start + length + strspn(start + length, " \t");
    return g_strndup(start, length);
}

static const Form *find_form(const char *word, GError **error)
{
    SandChoice words[G_N_ELEMENTS(FORMS)];
    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
        words[i] = (SandChoice){FORMS[i].word};
    const int found = sand_choices_find((SandChoices)SAND_CHOICES(words), word, error);
    return found != SAND_NONE ? &FORMS[found] : NULL;
}

/* Returns whether the line begins with a word, and then moves past it. */
static gboolean skip_word(const char **line, const char *word)
{
    const char *rest = *line;
    g_autofree char *first = take_word(&rest);
    const gboolean is_there = g_ascii_strcasecmp(first, word) == 0;
    *line = is_there ? rest : *line;
    return is_there;
}

static gboolean read_raised_card(const SandTable *table, const char **line, SandRaisedCard *card,
                                 GError **error)
{
    g_autofree char *holder = take_word(line);
    g_autofree char *kind = take_word(line);
    card->holder = sand_state_find(table->state, holder);
    if (card->holder == SAND_NONE || table->system->deck == NULL || table->system->deck->counts.count == 0 ||
        !sand_table_is_leader(table, card->holder))
        return sand_fail(
            error, SAND_ERROR_INPUT,
            _("the form is: using LEADER CARD COMMAND, with the id of a leader who holds cards"));
    card->kind = sand_choices_find(table->system->deck->kinds, kind, error);
    card->is_raised = TRUE;
    return card->kind != SAND_NONE;
}

gboolean sand_command_parse(const SandTable *table, const char *line, SandCommand *command, GError **error)
{
    *command = (SandCommand){0};
    if (strlen(line) > SAND_MAX_LINE_BYTES || !sand_is_plain_text(line))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("a command must be one line of UTF-8 text, of at most %d bytes"),
                         SAND_MAX_LINE_BYTES);
    command->overrule = skip_word(&line, "overrule");
    if (skip_word(&line, "using") && !read_raised_card(table, &line, &command->card, error))
        return FALSE;
    g_autofree char *verb = take_word(&line);
    const Form *form = find_form(verb, error);
    if (form == NULL)
        return FALSE;
    command->verb = form->verb;
    command->move.kind = form->move;
    command->goes_round = form->goes_round;
    if (form->verb == SAND_NOTE) {
        command->text = line;
        return TRUE;
    }
    g_auto(GStrv) words = sand_split_words(line, error);
    return words != NULL &&
           parse_arguments(&(Parser){table, command, words, (int)g_strv_length(words), form}, error);
}

gboolean sand_command_give_ruling(SandCommand *command, const char *reason, GError **error)
{
    if (strlen(reason) >= sizeof command->ruling || !sand_is_plain_text(reason))
        return sand_fail(error, SAND_ERROR_INPUT, _("a reason must be one line of text, of at most %d bytes"),
                         (int)sizeof command->ruling - 1);
    g_strlcpy(command->ruling, reason, sizeof command->ruling);
    return TRUE;
}

gboolean sand_command_take_typed(SandCommand *command, const SandProcedure *procedure, const char *typed,
                                 GError **error)
{
    g_auto(GStrv) parts = procedure->free_modifier != 0
                              ? g_regex_split_simple("(?:([+])|[-−])\\s*(\\d+)", typed, 0, 0)
                              : g_strdupv((char *[]){(char *)typed, NULL});
    g_strlcpy(command->dice, parts[0] != NULL ? g_strstrip(parts[0]) : "", sizeof command->dice);
    if (g_strv_length(parts) <= 1)
        return TRUE;
    if (g_strv_length(parts) > 4)
        return sand_fail(
            error, SAND_ERROR_INPUT,
            _("give one plus or minus after the dice, and then its reason, as in “7 +1 uphill”"));
    const SandField *field = &procedure->inputs.items[procedure->free_modifier];
    g_autofree char *signed_number = g_strconcat(parts[1][0] == '+' ? "" : "-", parts[2], NULL);
    double value = 0;
    if (!sand_field_parse(field, signed_number, &value, error))
        return FALSE;
    sand_overrides_set(&command->overrides, procedure->free_modifier, value);
    return parts[3] == NULL || sand_command_give_ruling(command, g_strstrip(parts[3]), error);
}

SandMove sand_command_move(const SandCommand *command)
{
    SandMove move = command->move;
    move.n_things = command->n_subjects;
    move.things = command->subjects;
    return move;
}

const char *sand_command_verb(const SandCommand *command)
{
    for (const Form *form = FORMS; form < FORMS + G_N_ELEMENTS(FORMS); form++)
        if (form->verb == command->verb &&
            (form->verb != SAND_MOVE ||
             (form->move == command->move.kind && form->goes_round == command->goes_round)))
            return form->word;
    return "set";
}
