/* A command as a person would type it. */
#include "play/command.h"

static void add_word(GString *line, const char *word)
{
    g_autoptr(GString) quoted = g_string_new(word);
    g_string_replace(quoted, "\\", "\\\\", 0);
    g_string_replace(quoted, "\"", "\\\"", 0);
    if (word[0] == '\0' || strpbrk(word, " \t\"'") != NULL)
        g_string_append_printf(line, " \"%s\"", quoted->str);
    else
        g_string_append_printf(line, " %s", word);
}

static void add_thing(GString *line, const SandTable *table, int thing)
{
    add_word(line, sand_table_thing(table, thing)->who->id);
}

static void add_number(GString *line, const char *prefix, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(line, " %s%s", prefix, g_ascii_formatd(digits, sizeof digits, "%.10g", number));
}

static void add_move(GString *line, const SandMove *move)
{
    if (sand_move_is_to_point(move)) {
        add_number(line, "", move->to.x);
        add_number(line, "", move->to.y);
    } else if (move->kind != SAND_ABOUT_FACE) {
        add_number(line, "", move->amount);
    }
    if (move->short_by > 0)
        add_number(line, SAND_SHORT_PREFIX, move->short_by);
}

static void add_order(GString *line, const SandOrder *order)
{
    add_word(line, SAND_ORDER_KINDS[order->kind].id);
    if (order->kind == SAND_NO_ORDER)
        return;
    const SandPose front = sand_order_front(order);
    add_number(line, "", front.at.x);
    add_number(line, "", front.at.y);
    add_number(line, "", front.facing);
    if (order->role != SAND_NO_ROLE)
        g_string_append_printf(line, " role=%s", SAND_ROLES[order->role].id);
}

static void add_procedure(GString *line, const SandTable *table, const SandCommand *command)
{
    const SandEngagement *engagement = &command->engagement;
    const SandProcedure *procedure = table->system->procedures[engagement->procedure];
    add_word(line, procedure->id);
    for (int i = 0; i < engagement->n_actors; i++)
        add_thing(line, table, engagement->actors[i]);
    if (engagement->target != SAND_NONE)
        add_thing(g_string_append(line, " at"), table, engagement->target);
    for (int i = 0; i < command->overrides.count; i++) {
        const SandOverride given = command->overrides.items[i];
        const SandField *field = &procedure->inputs.items[given.input];
        if (field->type == SAND_FIELD_THING && given.value == SAND_NONE)
            continue;
        g_autofree char *value = field->type == SAND_FIELD_THING
                                     ? g_strdup(sand_table_thing(table, (int)given.value)->who->id)
                                     : sand_field_words(field, given.value);
        g_autofree char *assignment = g_strconcat(field->id, "=", value, NULL);
        add_word(line, assignment);
    }
    for (int i = 0; i < command->series.count; i++) {
        g_autofree char *value =
            sand_field_words(&procedure->inputs.items[procedure->series_input], command->series.values[i]);
        g_string_append_printf(line, "%s%s", i > 0 ? "," : " " SAND_SERIES_PREFIX, value);
    }
}

char *sand_command_text(const SandTable *table, const SandCommand *command)
{
    GString *line = g_string_new(sand_command_verb(command));
    for (int i = 0; i < command->n_subjects; i++)
        add_thing(line, table, command->subjects[i]);
    if (command->verb == SAND_MOVE) {
        add_move(line, &command->move);
    } else if (command->verb == SAND_PERFORM) {
        add_procedure(line, table, command);
    } else if (command->verb == SAND_GIVE_ORDER) {
        add_order(line, &command->order);
    } else if (command->verb == SAND_ATTACH) {
        add_thing(line, table, command->value);
    } else if (command->verb == SAND_SET) {
        const SandField *field = &table->system->attributes.items[command->attribute];
        g_autofree char *value = sand_field_words(field, command->value);
        add_word(line, field->id);
        add_word(line, value);
    }
    return g_string_free(line, FALSE);
}
