// Shows a line of an order to people and to programs.
#include "clinical/order.h"

#include <string.h>

const char *const order_act_names[] = {"do", "standby", "hold", "stop", NULL};
const char *const side_names[] = {"none", "left", "right", "bilateral", NULL};

static void add_route(Buffer *out, Route route)
{
    const char *name = route_names[route];
    bool abbreviation = !name[2] || text_equal(name, "ett");
    buffer_add_char(out, ' ');
    for (; *name; name++)
        buffer_add_char(out, (char)(abbreviation ? *name - 'a' + 'A' : *name));
}

// A volume or an electrolyte runs at its rate. A drug's dose is a bolus, which the rate follows.
static bool runs_at(const Amount *rate)
{
    return rate->unit->measure == MEASURE_VOLUME || rate->unit->measure == MEASURE_MEQ ||
           rate->unit->measure == MEASURE_MMOL;
}

// "10 mL (100 mg)"
static const char *with_content(Arena *arena, const Amount *amount)
{
    const char *text = amount_text(arena, amount);
    Amount content = amount_content(amount);
    return content.unit == amount->unit
               ? text
               : text_format(arena, "%s (%s)", text, amount_text(arena, &content));
}

const char *order_line_text(Arena *arena, const OrderLine *line)
{
    Buffer out = {.arena = arena};
    buffer_add(&out, line->item ? line->item->name : line->written);
    if (line->dose.unit)
        buffer_add_item(&out, " ", with_content(arena, &line->dose));
    if (line->times)
        buffer_format(&out, " x%d", line->times);
    if (line->next_dose.unit)
        buffer_add_item(&out, ", then ", amount_text(arena, &line->next_dose));
    if (line->rate.unit && !line->dose.unit)
        buffer_add_item(&out, " ", with_content(arena, &line->rate));
    if (line->route != ROUTE_NONE)
        add_route(&out, line->route);
    if (line->rate.unit && line->dose.unit)
        buffer_add_item(&out, runs_at(&line->rate) ? " at " : ", then ",
                        with_content(arena, &line->rate));
    if (line->side != SIDE_NONE)
        buffer_add_item(&out, ", ", side_names[line->side]);
    if (line->frequency)
        buffer_add_item(&out, " ", line->frequency);
    if (line->as_needed && !(line->frequency && strstr(line->frequency, "as needed")))
        buffer_add(&out, " as needed");
    return buffer_text(&out);
}

bool order_line_repeats(Arena *arena, const OrderLine *line)
{
    const char *words = text_fold(arena, line->frequency ? line->frequency : "");
    for (const char *at = words; *at; at++)
        if (*at == 'q' && (at == words || at[-1] == ' ') && at[1] && strchr(" 0123456789", at[1]))
            return true;
    return text_has_words(words, "every") || text_has_words(words, "hourly");
}

static void put_amount(Value *map, const Amount *amount, const char *const keys[3])
{
    if (!amount->unit)
        return;
    map_put(map, keys[0], amount->low);
    if (amount->high > amount->low)
        map_put(map, keys[1], amount->high);
    map_put(map, keys[2], amount_unit_text(map->arena, amount));
}

static void put_ids(Value *map, const char *key, const Items *items)
{
    Value *list = map_put_list(map, key);
    for (size_t i = 0; i < items->count; i++)
        list_add(list, items->at[i]->id);
}

Value *order_line_value(Arena *arena, const OrderLine *line)
{
    static const char *const dose_keys[] = {"dose", "dose_high", "unit"};
    static const char *const rate_keys[] = {"rate", "rate_high", "rate_unit"};
    const Item *item = line->item;
    Value *map = value_map(arena);
    map_put(map, "name", item ? item->name : line->written);
    map_put(map, "id", item ? item->id : NULL);
    map_put(map, "kind", item_kind_names[line->kind]);
    map_put(map, "coded", value_bool(item != NULL));
    put_ids(map, "classes", item ? &item->classes : &(Items){0});
    if (item && item->includes.count)
        put_ids(map, "includes", &item->includes);
    const Amount *amount = line->dose.unit ? &line->dose : &line->rate;
    put_amount(map, amount, dose_keys);
    put_amount(map, &line->rate, rate_keys);
    Amount content = amount_content(amount);
    if (content.unit != amount->unit)
        map_put(map, "content", amount_text(arena, &content));
    if (line->times)
        map_put(map, "times", line->times);
    if (line->next_dose.unit)
        map_put(map, "then", amount_text(arena, &line->next_dose));
    map_put(map, "route", line->route == ROUTE_NONE ? NULL : route_names[line->route]);
    map_put(map, "side", line->side == SIDE_NONE ? NULL : side_names[line->side]);
    map_put(map, "frequency", line->frequency);
    if (line->as_needed)
        map_put(map, "as_needed", value_bool(true));
    map_put(map, "condition", line->condition);
    map_put(map, "written", line->written);
    return map;
}
