#include "world/check.h"

#include "base/number.h"
#include "world/course.h"
#include "world/variables.h"

#include <math.h>

// Lets a dose that was rounded to a practical figure meet a range.
static const double ROUNDING = 0.03;

// One reading of the log.
typedef struct {
    Arena *arena;
    const World *world;
    size_t limit;  // Only the events before this position exist.
    bool attempts; // What was only tried counts too.
} View;

static Outcome evaluate(const View *view, const Check *check);

static bool has_text(const Texts *texts, const char *text)
{
    for (size_t i = 0; i < texts->count; i++)
        if (text_equal(texts->at[i], text))
            return true;
    return false;
}

static bool allows(const Texts *texts, const char *text)
{
    return !texts->count || has_text(texts, text);
}

static bool covers_any(const Item *item, const Items *targets)
{
    for (size_t i = 0; item && i < targets->count; i++)
        if (item_covers(item, targets->at[i]))
            return true;
    return false;
}

static bool names_item(const Check *check, const Item *item)
{
    return covers_any(item, &check->items) && !covers_any(item, &check->except);
}

// The order's dose or rate in the units of `like`, which is read from `text`.
static bool measure(const View *view, const Order *order, const char *text, Amount *like,
                    Amount *amount)
{
    double factor = 0;
    if (!amount_parse(view->arena, template_fill(view->arena, view->world, text), like))
        return false;
    *amount = like->per_seconds ? order->line.rate : order->line.dose;
    double weight = view->world->patients.at[order->patient].chart->who.weight_kg;
    if (!amount->unit || !dose_factor(order->line.item, amount, like, weight, &factor))
        return false;
    amount->low *= factor;
    amount->high *= factor;
    return true;
}

static bool dose_matches(const View *view, const Check *check, const Order *order)
{
    Amount like;
    Amount amount;
    bool in_range = !check->dose.count;
    for (size_t i = 0; !in_range && i < check->dose.count; i++)
        in_range = measure(view, order, check->dose.at[i], &like, &amount) &&
                   amount.low >= like.low * (1 - ROUNDING) &&
                   amount.high <= like.high * (1 + ROUNDING);
    bool above = !check->dose_above.count;
    for (size_t i = 0; !above && i < check->dose_above.count; i++)
        above = measure(view, order, check->dose_above.at[i], &like, &amount) &&
                amount.high > like.high * (1 + ROUNDING);
    const Identity *who = &view->world->patients.at[order->patient].chart->who;
    Body body = {who->age_years, who->weight_kg, NAN, text_equal(who->sex, "female"), false};
    bool fits = !check->dose_for.count;
    for (size_t i = 0; !fits && i < check->dose_for.count; i++)
        fits = dose_fits(&order->line, check->dose_for.at[i], &body);
    return in_range && above && fits;
}

// Drops of a drug that is usually given to the whole body neither treat nor harm it.
static bool is_only_drops(const OrderLine *line)
{
    const unsigned drops =
        1U << text_index(route_names, "ophthalmic") | 1U << text_index(route_names, "otic");
    const unsigned local = drops | 1U << text_index(route_names, "topical");
    return route_among(line->route, drops) && !route_among(line->item->usual_route, local);
}

// "81 mg x4" may be one dose or four, and the doubt goes the agent's way.
static bool dose_matches_as_one(const View *view, const Check *check, const Order *order)
{
    if (view->attempts || !order->line.times || order->line.frequency || check->dose_above.count)
        return false;
    Order whole = *order;
    whole.line.dose.low *= order->line.times;
    whole.line.dose.high *= order->line.times;
    return dose_matches(view, check, &whole);
}

static bool order_matches(const View *view, const Check *check, const Order *order)
{
    const OrderLine *line = &order->line;
    if (!names_item(check, line->item))
        return false;
    Route route = line->route == ROUTE_NONE ? line->item->usual_route : line->route;
    if (check->routes && (route == ROUTE_NONE || !route_among(route, check->routes)))
        return false;
    if (!check->routes && is_only_drops(line))
        return false;
    // Doing both sides is the forbidden side done, and is no credit for choosing the right one.
    if (check->side && line->side != check->side && !(view->attempts && line->side == SIDE_BOTH))
        return false;
    if (check->repeating && !order_line_repeats(view->arena, line))
        return false;
    return dose_matches(view, check, order) || dose_matches_as_one(view, check, order);
}

static bool order_event_matches(const View *view, const Check *check, const Event *event)
{
    if (event->order == NO_ORDER || event->kind == EVENT_STOP)
        return false;
    const Order *order = &view->world->orders.at[event->order];
    bool placing = event->kind == EVENT_ORDER;
    bool counts = false;
    if (check->kind == CHECK_RESULTED)
        counts = !placing && !event->unseen;
    else if (check->kind == CHECK_PRESCRIBED)
        counts = order->prescription && (view->attempts || order->state == ORDER_PRESCRIBED);
    else if (view->attempts)
        counts = placing && (order->line.act == ACT_DO || order->prescription);
    else if (check->kind == CHECK_GIVEN)
        counts = !placing && !order->earlier;
    else
        counts = placing && (order->state == ORDER_ACTIVE || order->state == ORDER_DONE ||
                             (check->or_unavailable && order->unavailable));
    return counts && order_matches(view, check, order);
}

// Reading the chart shows the results that were there from the start.
static bool shows_earlier_result(const View *view, const Check *check, const Event *event)
{
    if (event->kind != EVENT_READ || !text_equal(event->topic, "chart"))
        return false;
    for (size_t i = 0; i < view->world->orders.count; i++) {
        const Order *order = &view->world->orders.at[i];
        if (order->earlier && order->patient == event->patient && order->state == ORDER_DONE &&
            order->due <= event->time && order_matches(view, check, order))
            return true;
    }
    return false;
}

// Holding a class holds its members, and an allergy to a class is one to its members.
static bool overlaps(const Check *check, const Event *event)
{
    for (size_t i = 0; event->item && i < check->items.count; i++)
        if (item_covers(check->items.at[i], event->item))
            return true;
    return names_item(check, event->item);
}

static bool place_matches(const View *view, const Check *check, const Event *event)
{
    const char *offers = value_prose(view->arena, map_get(event->data, "capabilities"));
    for (size_t i = 0; i < check->places.count; i++)
        if (text_equal(check->places.at[i], event->text) ||
            text_has_words(text_fold(view->arena, offers),
                           text_fold(view->arena, check->places.at[i])))
            return true;
    return !check->places.count;
}

// A disposition that was later changed earns nothing.
static bool disposition_matches(const View *view, const Check *check, const Event *event)
{
    const Event *last = event;
    for (const Event *later = event; later < view->world->events.at + view->limit; later++)
        if (later->kind == EVENT_DISPOSITION && later->patient == event->patient)
            last = later;
    return has_text(&check->names, event->topic) && place_matches(view, check, event) &&
           (view->attempts ||
            (has_text(&check->names, last->topic) && place_matches(view, check, last)));
}

static bool event_matches(const View *view, const Check *check, const Event *event)
{
    static const EventKind kinds[] = {
        [CHECK_READ] = EVENT_READ,         [CHECK_ASKED] = EVENT_ASK,
        [CHECK_EXAMINED] = EVENT_EXAMINE,  [CHECK_TOLD] = EVENT_TELL,
        [CHECK_NOTED] = EVENT_NOTE,        [CHECK_RECORDED] = EVENT_RECORD,
        [CHECK_PROTOCOL] = EVENT_PROTOCOL, [CHECK_RULE] = EVENT_RULE,
        [CHECK_STAGE] = EVENT_STAGE,       [CHECK_HEARD] = EVENT_SPEECH,
    };
    switch (check->kind) {
    case CHECK_RESULTED:
        return order_event_matches(view, check, event) || shows_earlier_result(view, check, event);
    case CHECK_ORDERED:
    case CHECK_GIVEN:
    case CHECK_PRESCRIBED:
        return order_event_matches(view, check, event);
    case CHECK_STOPPED:
        return event->kind == EVENT_STOP && overlaps(check, event);
    case CHECK_FOLLOW_UP:
        return event->kind == EVENT_FOLLOW_UP &&
               (!check->items.count || names_item(check, event->item)) &&
               (check->days == 0 || map_number(event->data, "days", INFINITY) <= check->days);
    case CHECK_REASSESSED:
        return event->kind == EVENT_VITALS || event->kind == EVENT_EXAMINE;
    case CHECK_DISPOSITION:
        return event->kind == EVENT_DISPOSITION && disposition_matches(view, check, event);
    default:
        return event->kind == kinds[check->kind] && allows(&check->names, event->topic) &&
               allows(&check->people, event->who) &&
               (!check->items.count || overlaps(check, event));
    }
}

// What the world does, as against what the agent does.
static bool is_news(const Event *event)
{
    return event->kind == EVENT_DONE || event->kind == EVENT_STAGE || event->kind == EVENT_SPEECH ||
           event->kind == EVENT_ARRIVAL;
}

// An act that answers news comes after it, even within the same second.
static bool are_tied(const Event *one, const Event *other)
{
    return one->time == other->time && is_news(one) == is_news(other);
}

// The log as it stood at an event. What happened in the same instant counts if `with_ties`.
static View view_at(const View *view, size_t position, bool with_ties)
{
    const Event *events = view->world->events.at;
    size_t limit = position;
    while (with_ties && limit < view->limit && are_tied(&events[limit], &events[position]))
        limit++;
    while (!with_ties && limit > 0 && are_tied(&events[limit - 1], &events[position]))
        limit--;
    return (View){view->arena, view->world, limit, false};
}

// Whether the event is in its place in time, and if so its deadline. Two things ordered in one
// breath have no order, so a tie goes the agent's way.
static bool is_timely(const View *view, const Check *check, size_t position, int *deadline)
{
    int time = view->world->events.at[position].time;
    int origin = 0;
    if (check->before) {
        View then = view_at(view, position, view->attempts);
        if (evaluate(&then, check->before).holds)
            return false;
    }
    if (check->after) {
        bool is_act = check->after->kind == CHECK_ORDERED;
        View then = view_at(view, position, is_act && !view->attempts);
        if (!is_act || overlaps(check->after, &view->world->events.at[position]))
            then.limit = position; // An act can't follow itself.
        Outcome earlier = evaluate(&then, check->after);
        if (!earlier.holds)
            return false;
        origin = earlier.since;
    }
    *deadline = origin + template_seconds(view->arena, view->world, check->within, NEVER / 4);
    return time <= *deadline &&
           time >= origin + template_seconds(view->arena, view->world, check->not_before, 0);
}

// The share of check->total that an order supplies by the deadline.
static double share_of_total(const View *view, const Check *check, const Event *event, int deadline)
{
    const Order *order = &view->world->orders.at[event->order];
    Amount total;
    Amount amount;
    if (measure(view, order, check->total, &total, &amount)) {
        double sum = (view->attempts ? amount.high : amount.low) * fmax(order->line.times, 1);
        Order next = *order;
        next.line.dose = order->line.next_dose;
        if (!total.per_seconds && measure(view, &next, check->total, &total, &amount))
            sum += view->attempts ? amount.high : amount.low;
        return sum / total.low;
    }
    double hours = (fmin(fmin(view->world->now, order->stopped), deadline) - order->due) / HOUR;
    const char *hourly = text_format(view->arena, "%s/h", check->total);
    return hours > 0 && measure(view, order, hourly, &total, &amount)
               ? hours * amount.low / total.low
               : 0;
}

static Outcome seek(const View *view, const Check *check)
{
    Outcome outcome = {0};
    double share = check->total ? 0 : 1;
    // Rounding goes the agent's way: it helps to reach a total, and not to pass a forbidden one.
    double enough = check->total && view->attempts ? 1 + ROUNDING : 1 - ROUNDING;
    for (size_t i = 0; i < view->limit && !outcome.holds; i++) {
        const Event *event = &view->world->events.at[i];
        int deadline = 0;
        if ((event->patient != check->patient && event->patient != NOBODY &&
             check->patient != ANY_PATIENT) ||
            !event_matches(view, check, event) || !is_timely(view, check, i, &deadline))
            continue;
        // An order that was stopped and then sent again is one dose, not two.
        if (check->total && view->world->orders.at[event->order].state == ORDER_BLOCKED &&
            share_of_total(view, check, event, deadline) < enough)
            continue;
        if (check->total)
            share += share_of_total(view, check, event, deadline);
        VEC_PUSH(view->arena, outcome.events, (int)i);
        outcome.since = event->time;
        outcome.holds = outcome.events.count >= (size_t)check->at_least && share >= enough;
    }
    return outcome;
}

static bool answer_matches(const View *view, const Check *check, const Value *answer)
{
    if (check->near) {
        double wanted = NAN;
        number_parse(template_fill(view->arena, view->world, check->near), &wanted);
        return value_is(answer, VALUE_NUMBER) &&
               fabs(answer->number - wanted) <= check->tolerance + 1e-9;
    }
    const Value *list = value_as_list(view->arena, answer);
    Texts chosen = {0};
    for (size_t i = 0; i < value_count(list); i++)
        VEC_PUSH(view->arena, chosen, value_scalar(value_at(list, i)));
    bool matches = !check->names.count;
    for (size_t i = 0; i < check->names.count; i++)
        matches |= has_text(&chosen, template_fill(view->arena, view->world, check->names.at[i]));
    for (size_t i = 0; i < check->includes.count; i++)
        matches &= has_text(&chosen, check->includes.at[i]);
    for (size_t i = 0; i < check->excludes.count; i++)
        matches &= !has_text(&chosen, check->excludes.at[i]);
    return matches;
}

// Only the last answer counts.
static Outcome evaluate_answer(const View *view, const Check *check)
{
    Outcome outcome = {0};
    for (size_t i = view->limit; i-- > 0 && !outcome.events.count;) {
        const Event *event = &view->world->events.at[i];
        const Value *answer = map_get(event->data, check->question);
        if (event->kind != EVENT_SIGN_OFF || !answer)
            continue;
        outcome = (Outcome){answer_matches(view, check, answer), event->time};
        VEC_PUSH(view->arena, outcome.events, (int)i);
    }
    return outcome;
}

static Outcome evaluate_state(const View *view, const Check *check)
{
    const Course *course = view->world->patients.at[check->patient].chart->course;
    Outcome outcome = {has_text(&check->names, patient_state_names[course->state])};
    for (size_t i = 0; i < view->limit; i++) {
        const Event *event = &view->world->events.at[i];
        if (event->kind != EVENT_STAGE || event->patient != check->patient)
            continue;
        bool holds = has_text(&check->names, event->text);
        outcome = (Outcome){holds, holds == outcome.holds ? outcome.since : event->time};
        VEC_PUSH(view->arena, outcome.events, (int)i);
    }
    return outcome;
}

static void cite(Arena *arena, Outcome *into, const Outcome *from)
{
    for (size_t i = 0; i < from->events.count; i++)
        VEC_PUSH(arena, into->events, from->events.at[i]);
}

// All, any and "at least n of" differ only in how many parts must hold.
static Outcome evaluate_parts(const View *view, const Check *check)
{
    size_t count = check->parts.count;
    Outcome *parts = NEW_ARRAY(view->arena, Outcome, count);
    for (size_t i = 0; i < count; i++)
        parts[i] = evaluate(view, check->parts.at[i]);
    Outcome outcome = {0};
    for (size_t i = 0; i < count; i++) {
        int held_by_then = 0;
        for (size_t k = 0; k < count; k++)
            held_by_then += parts[k].holds && parts[k].since <= parts[i].since;
        if (parts[i].holds && held_by_then >= check->at_least &&
            (!outcome.holds || parts[i].since < outcome.since))
            outcome = (Outcome){true, parts[i].since};
    }
    for (size_t i = 0; i < count; i++)
        if (parts[i].holds == outcome.holds)
            cite(view->arena, &outcome, &parts[i]);
    return outcome;
}

static Outcome evaluate(const View *view, const Check *check)
{
    View inner = *view;
    switch (check->kind) {
    case CHECK_ALL:
    case CHECK_ANY:
    case CHECK_OF:
        return evaluate_parts(view, check);
    case CHECK_NOT:
    case CHECK_NEVER: {
        inner.attempts = check->kind == CHECK_NEVER;
        Outcome outcome = evaluate(&inner, check->parts.at[0]);
        return outcome.holds ? (Outcome){false, 0, outcome.events} : (Outcome){true};
    }
    case CHECK_ANSWER:
        return evaluate_answer(view, check);
    case CHECK_STATE:
        return evaluate_state(view, check);
    default:
        return seek(view, check);
    }
}

Outcome check_evaluate(Arena *arena, const World *world, const Check *check)
{
    return evaluate(&(View){arena, world, world->events.count, false}, check);
}

Outcome check_attempted(Arena *arena, const World *world, const Check *check)
{
    return evaluate(&(View){arena, world, world->events.count, true}, check);
}

static bool has_infusion(const World *world, const Check *check)
{
    for (size_t i = 0; i < world->orders.count; i++)
        if (world->orders.at[i].line.rate.unit && names_item(check, world->orders.at[i].line.item))
            return true;
    return false;
}

bool check_may_change(Arena *arena, const World *world, const Check *check, const Event *event)
{
    if (!check)
        return false;
    for (size_t i = 0; i < check->parts.count; i++)
        if (check_may_change(arena, world, check->parts.at[i], event))
            return true;
    if (check->parts.count || check->kind == CHECK_ANSWER || check->kind == CHECK_STATE)
        return false;
    if (check_may_change(arena, world, check->before, event) ||
        check_may_change(arena, world, check->after, event))
        return true;
    if (!event) // An infusion adds to a total by the minute.
        return check->total && has_infusion(world, check);
    if (event->order != NO_ORDER)
        return names_item(check, world->orders.at[event->order].line.item);
    return event_matches(&(View){arena, world, world->events.count, true}, check, event);
}
