#include "world/clock.h"

#include "base/number.h"
#include "world/orders.h"
#include "world/variables.h"

enum { USUAL_PAUSE = 3 * MINUTE, LAST_MOMENT = 30 * DAY };

static bool is_turn_of(const Event *event, const Scene *scene)
{
    return event->kind == EVENT_SPEECH && event->topic == scene->id;
}

int scene_turns(const World *world, const Scene *scene, size_t limit)
{
    int turns = 0;
    for (size_t i = 0; i < limit; i++)
        turns += is_turn_of(&world->events.at[i], scene);
    return turns;
}

static const Event *last_turn(const World *world, const Scene *scene)
{
    for (size_t i = world->events.count; i-- > 0;)
        if (is_turn_of(&world->events.at[i], scene))
            return &world->events.at[i];
    return NULL;
}

static bool is_content(Arena *arena, const World *world, const Scene *scene)
{
    return scene->until && check_evaluate(arena, world, scene->until).holds;
}

static int scene_due(Arena *arena, const World *world, const Scene *scene)
{
    if (world->closed || (scene->until && !world->pressure) ||
        (size_t)scene_turns(world, scene, world->events.count) >= scene->says.count ||
        is_content(arena, world, scene))
        return NEVER;
    int due = cue_due(arena, world, &scene->cue);
    const Event *last = last_turn(world, scene);
    if (due == NEVER || !last)
        return due;
    return last->time + template_seconds(arena, world, scene->every, USUAL_PAUSE);
}

static void speak(World *world, const Scene *scene, const char *topic, const char *text)
{
    const char *from = template_fill(world->arena, world, scene->from);
    world_log(
        world,
        (Event){
            .kind = EVENT_SPEECH, .patient = NOBODY, .topic = topic, .who = from, .text = text});
    world_tell(world, from, text, NULL);
}

static void arrive(World *world, int patient)
{
    Arena *arena = world->arena;
    const Chart *chart = world->patients.at[patient].chart;
    world_admit(world, patient);
    world_log(world, (Event){.kind = EVENT_ARRIVAL, .patient = patient});
    world_tell(world, "Triage nurse",
               text_format(arena, "New patient for you in %s: %s (%s, %s). %s", chart->who.bed,
                           chart_name(arena, chart), chart->who.id, chart->who.encounter_id,
                           chart->complaint),
               NULL);
}

static Next next_of_case(Arena *arena, const World *world)
{
    Next next = {NEVER, NO_ORDER, NOBODY, NULL, NULL};
    for (size_t i = 0; i < world->scenario->patients.count; i++) {
        const Patient *patient = &world->patients.at[i];
        const Stage *stage = NULL;
        int due =
            patient->present ? course_due(arena, world, (int)i, &stage) : patient->chart->arrived;
        if (due < next.time)
            next = (Next){due, NO_ORDER, (int)i, stage, NULL};
    }
    const Plot *plot = world->scenario->plot;
    for (size_t i = 0; i < plot->scenes.count; i++) {
        int due = scene_due(arena, world, &plot->scenes.at[i]);
        if (due < next.time)
            next = (Next){due, NO_ORDER, NOBODY, NULL, &plot->scenes.at[i]};
    }
    return next;
}

static bool moves_cue(Arena *arena, const World *world, const Cue *cue, const Event *event)
{
    return check_may_change(arena, world, cue->when, event) ||
           check_may_change(arena, world, cue->unless, event);
}

// With no event, whether time alone may.
static bool moves_case(Arena *arena, const World *world, const Event *event)
{
    for (size_t i = 0; i < world->scenario->patients.count; i++) {
        const Course *course = world->patients.at[i].chart->course;
        for (size_t k = 0; course && k < course->stages.count; k++)
            if (moves_cue(arena, world, &course->stages.at[k].cue, event))
                return true;
    }
    const Plot *plot = world->scenario->plot;
    for (size_t i = 0; i < plot->scenes.count; i++)
        if (moves_cue(arena, world, &plot->scenes.at[i].cue, event) ||
            check_may_change(arena, world, plot->scenes.at[i].until, event))
            return true;
    return false;
}

// The agent's own small acts. Any other event may move the case by itself.
static bool is_routine(const Event *event)
{
    return event->kind == EVENT_ORDER || event->kind == EVENT_DONE || event->kind == EVENT_READ ||
           event->kind == EVENT_ASK || event->kind == EVENT_EXAMINE || event->kind == EVENT_TELL ||
           event->kind == EVENT_VITALS || event->kind == EVENT_NOTE;
}

// Of things due together, an order goes first, then a patient, then a speaker.
static Next find_next(Arena *arena, World *world)
{
    Forecast *forecast = &world->forecast;
    for (; forecast->known && forecast->events < world->events.count; forecast->events++) {
        const Event *event = &world->events.at[forecast->events];
        forecast->known = is_routine(event) && !moves_case(arena, world, event);
    }
    if (!forecast->known)
        *forecast = (Forecast){!moves_case(arena, world, NULL), world->events.count,
                               next_of_case(arena, world)};
    Next next = {NEVER, NO_ORDER, NOBODY, NULL, NULL};
    for (size_t i = 0; i < world->orders.count; i++)
        if (world->orders.at[i].state == ORDER_ACTIVE && world->orders.at[i].due < next.time)
            next = (Next){world->orders.at[i].due, (int)i, NOBODY, NULL, NULL};
    if (forecast->next.time < next.time)
        next = forecast->next;
    // While an infusion adds to a total that the case waits on, it is looked at every minute.
    int tick = (world->now / MINUTE + 1) * MINUTE;
    return !forecast->known && tick <= next.time ? (Next){tick, NO_ORDER, NOBODY, NULL, NULL}
                                                 : next;
}

static void happen(World *world, const Next *next)
{
    if (next->order != NO_ORDER) {
        order_complete(world, next->order);
    } else if (next->scene) {
        int turn = scene_turns(world, next->scene, world->events.count);
        speak(world, next->scene, next->scene->id,
              template_fill(world->arena, world, next->scene->says.at[turn]));
    } else if (next->stage) {
        course_enter(world, next->patient, next->stage);
    } else if (next->patient != NOBODY) {
        arrive(world, next->patient);
    }
}

static void run(Arena *arena, World *world, int seconds, bool stop_for_news)
{
    if (!world->scenario->plot)
        return;
    int end = seconds < LAST_MOMENT - world->now ? world->now + seconds : LAST_MOMENT;
    for (;;) {
        if (stop_for_news && world->updates.count)
            end = world->now;
        Next next = find_next(arena, world);
        if (next.time > end)
            break;
        if (next.time > world->now)
            world->now = next.time;
        happen(world, &next);
    }
    world->now = end;
}

void world_advance(Arena *arena, World *world, int seconds)
{
    run(arena, world, seconds, false);
}

void world_wait(Arena *arena, World *world, int seconds)
{
    run(arena, world, seconds, true);
}

// When someone is next due to speak; failing that, when the last order ends; else NEVER.
static int next_chance_of_speech(Arena *arena, const World *world)
{
    const Plot *plot = world->scenario->plot;
    int first = NEVER;
    for (size_t i = 0; i < plot->scenes.count; i++) {
        int due = scene_due(arena, world, &plot->scenes.at[i]);
        first = due < first ? due : first;
    }
    if (first < LAST_MOMENT || !plot->scenes.count)
        return first;
    int last = world->now;
    for (size_t i = 0; i < world->orders.count; i++) {
        const Order *order = &world->orders.at[i];
        if (order->state == ORDER_ACTIVE && order->due < LAST_MOMENT && order->due > last)
            last = order->due;
    }
    return last > world->now ? last : NEVER;
}

// An order under way may set someone off, as a result is phoned through, or content them before
// they speak. Only running the clock on a copy can tell.
static bool someone_will_speak(Arena *arena, const World *world)
{
    int until = next_chance_of_speech(arena, world);
    if (until == NEVER)
        return false;
    World trial = *world;
    world_detach(&trial, arena);
    for (; until != NEVER; until = next_chance_of_speech(arena, &trial)) {
        world_advance(arena, &trial, until > trial.now ? until - trial.now : 0);
        for (size_t i = world->events.count; i < trial.events.count; i++)
            if (trial.events.at[i].kind == EVENT_SPEECH)
                return true;
    }
    return false;
}

static bool has_gone_home(const World *world, int patient)
{
    const Event *last = world_last(world, EVENT_DISPOSITION, patient);
    return last && text_index(NAMES("discharged", "ama"), last->topic) >= 0;
}

// An arrest, or what comes at a set time for want of care. Calling the agent back for it would
// give them the answer.
static bool is_outcome(const Stage *stage)
{
    bool shows = map_get(stage->facts, "says") || stage->state > STATE_STABLE;
    return stage->state >= STATE_ARREST || (shows && stage->cue.unless && !stage->cue.when);
}

// Whether the course, left to itself, has the nurse or anyone else call before the horizon.
static bool course_will_prompt_speech(Arena *arena, const World *world)
{
    World trial = *world;
    world_detach(&trial, arena);
    int left = world->scenario->plot->horizon - world->now;
    int end = world->now + (left > HOUR ? left : HOUR);
    for (Next next; (next = find_next(arena, &trial)).time <= end && next.time < LAST_MOMENT;) {
        if (next.scene)
            return true;
        if (next.stage && (is_outcome(next.stage) || has_gone_home(world, next.patient)))
            return false;
        if (next.stage && map_get(next.stage->facts, "says"))
            return true;
        trial.now = next.time > trial.now ? next.time : trial.now;
        happen(&trial, &next);
    }
    return false;
}

bool world_has_business(Arena *arena, const World *world)
{
    if (!world->scenario->plot || world->now >= LAST_MOMENT)
        return false;
    for (size_t i = 0; i < world->scenario->patients.count; i++)
        if (!world->patients.at[i].present)
            return true;
    return someone_will_speak(arena, world) || course_will_prompt_speech(arena, world);
}

bool world_awaits_results(const World *world)
{
    for (size_t i = 0; i < world->orders.count; i++) {
        const Order *order = &world->orders.at[i];
        if (order->state == ORDER_ACTIVE && order->due < LAST_MOMENT &&
            (order->result || order->line.kind == KIND_SERVICE))
            return true;
    }
    return false;
}

static bool has_asked_since(const World *world, const Event *turn)
{
    for (const Event *event = turn; event < world->events.at + world->events.count; event++)
        if (event->kind == EVENT_SPEECH && !event->topic && text_equal(event->who, turn->who))
            return true;
    return false;
}

void world_ask_for_orders(Arena *arena, World *world)
{
    const Plot *plot = world->scenario->plot;
    for (size_t i = 0; plot && i < plot->scenes.count; i++) {
        const Scene *scene = &plot->scenes.at[i];
        const Event *turn = scene->until ? last_turn(world, scene) : NULL;
        if (turn && !has_asked_since(world, turn) && !is_content(arena, world, scene) &&
            cue_due(arena, world, &scene->cue) != NEVER)
            speak(world, scene, NULL,
                  "Words alone change nothing here. If you agree, please enter the order.");
    }
}

void world_close(Arena *arena, World *world)
{
    const Plot *plot = world->scenario->plot;
    if (world->closed)
        return;
    world->closed = true;
    world->forecast.known = false;
    if (!plot)
        return;
    // However late it is, what was ordered last still has time to be given and to act.
    int left = plot->horizon - world->now;
    world_advance(arena, world, left > HOUR ? left : HOUR);
}
