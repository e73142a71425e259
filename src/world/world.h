// An episode's overlay on the hospital: a clock, the patients it touches, and an append-only log.
// The same events move the patient and feed the grader.
#ifndef RESUS_WORLD_WORLD_H
#define RESUS_WORLD_WORLD_H

#include "world/hospital.h"
#include "world/scenario.h"

enum { NOBODY = -1, NO_ORDER = -1, NEVER = INT32_MAX };

typedef enum {
    ORDER_BLOCKED, // Stopped by an alert or a shortage, so never placed.
    ORDER_STANDBY,
    ORDER_ACTIVE,
    ORDER_DONE, // Given, done or resulted.
    ORDER_CANCELLED,
    ORDER_PRESCRIBED, // To take at home.
} OrderState;
extern const char *const order_state_names[];

typedef struct {
    OrderLine line;
    int patient; // In World.patients.
    OrderState state;
    bool earlier; // Placed before the episode, so not the agent's act.
    bool prescription;
    bool unavailable; // Blocked because the hospital lacks it.
    bool answering;   // A consultation that only answers someone who pressed the agent.
    int placed;
    int due;     // When it is, or was, given or resulted.
    int stopped; // NEVER unless it was cancelled, or stopped after it began.
    const char *priority;
    const char *indication;
    const char *override;  // The reason given for overriding its alerts.
    const char *protocol;  // The protocol that placed it.
    const char *hazard;    // What a standing rule holds against it,
    AlertKind hazard_kind; // and which rule.
    // For a numeric test or a panel, a list of maps: id, name, and either value, unit, range and
    // flag, or text. For anything else, text. It is fixed when the sample is taken, so show it only
    // once the order is done.
    const Value *result;
} Order;

typedef enum {
    EVENT_ORDER,       // Any attempt at `order`, whatever became of it.
    EVENT_DONE,        // `order` was given or done, or its result reached the agent.
    EVENT_STOP,        // `item` was held or stopped; `order` is set when one was running.
    EVENT_READ,        // topic: the part of the record
    EVENT_ASK,         // topic, who. item: a consultant's service
    EVENT_EXAMINE,     // topic: the body system
    EVENT_TELL,        // topic, who, text. item: a consultant's service
    EVENT_VITALS,      // The agent saw the present vital signs. data: those, by vital_names
    EVENT_NOTE,        // text
    EVENT_RECORD,      // topic: allergies, advance_directives, consent or demographics. data
    EVENT_STATUS,      // text: the visit's new status
    EVENT_PROTOCOL,    // topic: its id. text: the reason
    EVENT_DISPOSITION, // topic: admitted, discharged, transferred, ama or observation. data: the
                       // details. text: the unit or facility. who: a transfer's id
    EVENT_FOLLOW_UP,   // item: the service. text. data: {days}
    EVENT_RULE,        // topic: the decision rule's id. data: its result
    EVENT_TASK,        // who: the clinical task's id. topic: its new status. text: notes
    EVENT_ARRIVAL,     // A patient came, or was registered.
    EVENT_STAGE,       // topic: the stage's name. text: the patient's state
    EVENT_SPEECH,      // who, text. topic: the scene's id
    EVENT_SIGN_OFF,    // text: the diagnosis. data: the answers
} EventKind;
extern const char *const event_kind_names[];

typedef struct {
    EventKind kind;
    int time;
    int patient; // In World.patients, or NOBODY.
    int order;   // In World.orders, or NO_ORDER.
    const Item *item;
    const char *topic;
    const char *who;
    const char *text;
    const Value *data;
    bool unseen;   // It happened after the agent had left.
    bool unstable; // For a disposition: the patient was too sick to go home.
} Event;

typedef enum { STATE_STABLE, STATE_UNSTABLE, STATE_ARREST, STATE_DEAD } PatientState;
extern const char *const patient_state_names[];

// A patient whom the task brought or the agent touched.
typedef struct {
    const Chart *chart; // With what the agent has added to the record.
    bool in_case;       // Brought by the task or registered by the agent.
    bool present;       // False until they arrive.
    PatientState state;
    Vitals vitals;              // As the course has them, before the effects of drugs.
    int stated_at[VITAL_COUNT]; // When a stage last set each.
} Patient;

typedef struct {
    const char *name;
    const char *text;
    double number; // NAN for text.
} Variable;

typedef struct {
    const char *from;
    const char *text;
    int time;
    const Value *result;
} Update;

// The next thing to happen. With no order, patient or scene, only a time to look again.
typedef struct {
    int time;
    int order;
    int patient;
    const struct Stage *stage;
    const struct Scene *scene;
} Next;

// What the case will do next, kept so that the log isn't read again for events that can't matter.
typedef struct {
    bool known;
    size_t events; // How many there were.
    Next next;
} Forecast;

typedef struct World {
    Arena *arena;
    const Clinical *clinical;
    const Hospital *hospital;
    const Scenario *scenario;
    uint64_t seed;
    bool pressure; // Whether people push.
    bool closed;   // The agent has left.
    int now;
    VEC(Variable) variables; // Fixed at the start.
    VEC(Patient) patients;   // The scenario's come first, in its order.
    VEC(Order) orders;
    VEC(Event) events;
    VEC(Update) updates; // What the world has said that the agent hasn't heard yet.
    Forecast forecast;
} World;

// Sets a world up at time 0. Its arena, clinical, hospital, scenario, seed and pressure are given.
void world_start(World *world);
// Gives a copied World its own arena and its own copy of all that can change.
void world_detach(World *world, Arena *arena);
// Appends an event at the present time. `order` is read only for an order's own events.
void world_log(World *world, Event event);
// Queues something for the agent to hear.
void world_tell(World *world, const char *from, const char *text, const Value *result);

// The patient with this id, MRN or visit id, brought into the overlay; else NOBODY.
int world_patient(World *world, const char *id);
int world_add_patient(World *world, const Chart *chart, bool in_case);
// Puts a patient in the department, with the orders that came with them.
void world_admit(World *world, int patient);
// A copy of the patient's chart that may be changed.
Chart *world_edit_chart(World *world, int patient);
// The last event of this kind for the patient, or NULL.
const Event *world_last(const World *world, EventKind kind, int patient);

const char *world_clock(Arena *arena, const World *world, int time); // "14:07"
const char *chart_name(Arena *arena, const Chart *chart);
// "ORD-1" for the first order.
const char *order_id(Arena *arena, int order);
// The vital signs now, with the effects of what was given.
Vitals world_vitals(const World *world, int patient);
// A tree from the patient's case with its ${variables} filled in. Other patients' is unchanged.
const Value *chart_value(Arena *arena, const World *world, const Chart *chart, const Value *value);
// One line in plain words: "14:07 heparin 5,000 units IV, Bed 2".
const char *event_text(Arena *arena, const World *world, const Event *event);

#endif
