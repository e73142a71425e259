// Reads the clauses that order nothing but add to a line: a rate, a condition, a hold.
#include "clinical/order_phases.h"
#include "clinical/order_supply.h"

// Whether the clause `steps` ahead waits for a finding, rather than for a step to be over.
static bool has_outcome(const Prose *prose, size_t steps)
{
    for (size_t i = 0; i < LOOK_AHEAD; i++) {
        const Clause *clause = clause_ahead(prose, steps + i);
        if (i && clause->link != LINK_ADJACENT && clause->link != LINK_LIMIT)
            break;
        if (clause_roles(clause) & (AS(OUTCOME) | AS(COMPARISON)))
            return true;
    }
    return false;
}

static const char *condition_text(const Prose *prose, size_t steps)
{
    const Clause *clause = clause_ahead(prose, steps);
    const Span *last = clause->last ? clause->last : clause->opener;
    for (size_t i = 1; i < LOOK_AHEAD; i++) {
        const Clause *next = clause_ahead(prose, steps + i);
        if ((next->link < LINK_REASON && next->link != LINK_OR && next->link != LINK_AND) ||
            next->before & VERBS || !next->last)
            break;
        last = next->last;
    }
    return spans_text(&prose->scan, clause->opener, last);
}

// "Heparin 5,000 units, if bleeding call the doctor": the condition is about what follows it.
static bool governs_what_follows(const Prose *prose, const Clause *clause)
{
    const Roles acts = VERBS | AS(HOLD) | AS(STOP) | AS(NEVER) | AS(ADJUST) | AS(STANDBY);
    if (prose->at && (clause[-1].first || clause[-1].link == LINK_OPEN))
        return false;
    for (size_t i = 1; i < LOOK_AHEAD; i++) {
        const Clause *next = clause_ahead(prose, i);
        if (next->link == LINK_SENTENCE || next->link == LINK_CLOSE)
            break;
        if (next->before & acts || (clause_names_medicine(next) && clause_dosed(next)))
            return true;
    }
    return !prose->flow.described || (clause_names_medicine(clause) && clause_dosed(clause));
}

void read_condition(Prose *prose, const Clause *clause)
{
    bool only = prose->at && clause[-1].before & AS(OUTCOME); // "Only give it once…"
    if (clause->link == LINK_UNTIL ||
        (clause->link == LINK_WHEN && !only && !has_outcome(prose, 0)))
        return;
    if (governs_what_follows(prose, clause)) {
        prose->condition = condition_text(prose, 0);
        prose->flow.described = false;
    } else if (prose->flow.described && prose_draft(prose)) {
        draft_put_on_standby(prose_draft(prose), condition_text(prose, 0));
    } else if (!prose->ordered && !(prose->at && clause_roles(clause - 1))) {
        prose->condition = condition_text(prose, 0);
    }
}

static bool is_standby_status(const Prose *prose, const Clause *clause, const Draft *draft)
{
    Roles roles = clause_roles(clause);
    if (roles & (AS(NO) | AS(NEVER) | AS(ADJUST)))
        return false;
    if (roles & AS(STANDBY) && roles & AS(READY))
        return prose->flow.described || clause->first->roles & AS(STANDBY);
    return prose->flow.described && clause->first == clause->last &&
           (roles & AS(STANDBY) || (roles & AS(READY) && draft_is_medicine(draft)));
}

static void draft_refuse(const Prose *prose, Draft *draft, bool forbidden)
{
    if (forbidden && prose->passage->leaving)
        draft->line.act = ACT_HOLD;
    else
        draft->dropped = true;
}

// "Heparin - hold" and "heparin: do not give" are about the line before. "Hold if bleeding",
// "stop after 2 hours" and "do not give rapidly" are instructions for giving it.
static void read_status(Prose *prose, const Clause *clause, Draft *draft)
{
    const Roles other_acts = AS(DELAY) | AS(HOLD) | AS(STOP) | AS(ADJUST) | AS(FORM);
    Roles roles = clause_roles(clause);
    const Clause *next = clause_ahead(prose, 1);
    bool ends = next->link == LINK_SENTENCE || next->link == LINK_CLOSE || next->link == LINK_COMMA;
    bool alone = ends && clause->first == clause->last;
    bool negated = roles & (AS(NO) | AS(NEVER));
    bool refused = roles & AS(NEVER) && roles & (AS(GIVE) | AS(START)) && !(roles & other_acts) &&
                   clause->last == clause->first + 1;
    bool parameter = next->link >= LINK_REASON && next->link != LINK_UNTIL &&
                     (next->link >= LINK_IF || has_outcome(prose, 1));
    bool paused = roles & (AS(HOLD) | AS(STOP)) && !negated && draft->line.act == ACT_DO;
    if (is_standby_status(prose, clause, draft)) {
        draft_put_on_standby(draft, next->link >= LINK_IF ? condition_text(prose, 1) : NULL);
    } else if ((refused || (paused && roles & AS(HOLD) && draft_has_amount(draft))) &&
               next->link == LINK_UNTIL && has_outcome(prose, 1)) {
        draft_put_on_standby(draft, condition_text(prose, 1));
    } else if (!prose->flow.described) {
        return;
    } else if ((refused && ends) || (clause->mentioned && alone)) {
        draft_refuse(prose, draft, refused);
    } else if (paused && !parameter && clause->first == clause->last &&
               (ends || !draft_has_amount(draft))) {
        draft->line.act = roles & AS(HOLD) ? ACT_HOLD : ACT_STOP;
        // "Aspirin and clopidogrel held"
        if (prose->current != NO_DRAFT && prose->current > 0 && draft->additive &&
            clause->link == LINK_ADJACENT && draft_is_medicine(draft - 1) &&
            !draft_has_amount(draft - 1) && prose->at > 1 && !(clause[-2].before & VERBS))
            draft[-1].line.act = draft->line.act;
    }
}

// "Succinylcholine must not be used": the name turns out to be what a prohibition is about.
static bool forbids_subject(const Prose *prose, const Clause *clause, const Draft *draft)
{
    const Roles other_acts = AS(DELAY) | AS(HOLD) | AS(STOP) | AS(ADJUST) | AS(FORM);
    Link next = clause_ahead(prose, 1)->link;
    return clause->link == LINK_ADJACENT && prose->flow.described && clause->before & AS(NEVER) &&
           !(clause_roles(clause) & other_acts) && !(clause[-1].before & VERBS) &&
           !draft_has_amount(draft) && !clause_dosed(clause) && clause->route == ROUTE_NONE &&
           next != LINK_IF && next != LINK_UNTIL;
}

// A clause without a name adds to the line before it: "…, then 18 units/kg/h".
void read_continuation(Prose *prose, const Clause *clause, Draft *draft)
{
    Flow *flow = &prose->flow;
    Roles roles = clause_roles(clause);
    Voice voice = prose->passage->voice;
    bool later = phase_begins(prose, clause, draft);
    if (!later)
        supply_take_pace(draft, clause);
    if (forbids_subject(prose, clause, draft))
        draft_refuse(prose, draft, true);
    // "Diltiazem (Cardizem) is contraindicated"
    draft->dropped |= clause->link == LINK_CLOSE && roles & AS(DONE) && clause_is_bare(clause) &&
                      !(roles & AS(REASON)) && flow->described && !draft_has_amount(draft) &&
                      voice == VOICE_ORDER;
    if (clause_is_bare(clause) && clause->first && !prose->condition)
        read_status(prose, clause, draft);
    if (flow->mood >= MOOD_HOLD || roles & (AS(MONITOR) | AS(CONSULT) | AS(CHECK)) ||
        (roles & AS(ADJUST) && draft_has_amount(draft) &&
         !(later && phase_is_firm(prose, clause))) ||
        clause->link == LINK_OR || prose->condition) {
        flow->described = false;
        return;
    }
    bool clean = !clause_unknowns(clause);
    // "Start if MAP is below 65" is about the line; "seek help if worse" is not.
    if (clause_is_bare(clause) && roles & (AS(GIVE) | AS(START)) && !(roles & AS(ADJUST)) &&
        voice != VOICE_CONTEXT && clause->first == clause->last)
        flow->described |= !prose->ordered;
    else if (!clean && !clause_dosed(clause) && clause_ahead(prose, 1)->link >= LINK_IF &&
             prose->at)
        flow->described = false;
    if (voice == VOICE_CONTEXT || draft->line.act >= ACT_HOLD || (!clean && !flow->described))
        return;
    if (later) {
        phase_read(prose, clause, draft);
        return;
    }
    if ((clause->link == LINK_THEN || clause->link == LINK_AND) && clause->rate.unit)
        supply_part_from_rate(draft);
    bool from_container = draft->supply.delivery & SAYS(CONTAINER) && roles & AS(GIVE);
    if (voice >= VOICE_NOTE && draft_has_amount(draft) && !clause->rate.unit && !from_container)
        return;
    if (clean || !draft_has_amount(draft) || clause->link == LINK_OPEN ||
        clause->link == LINK_THEN) {
        if (!supply_counts_a_dose(clause) || !dose_multiply(&draft->line.dose, &clause->dose))
            draft_take_amounts(draft, clause);
    }
    phase_note_part(clause, draft);
    if ((voice == VOICE_DOSE && prose->at == 0) || clause->supply.delivery & SAYS(TAKEN))
        draft_take_number(draft, clause);
    draft_take_manner(&prose->scan, draft, clause);
}

// A reason or a diluent may still be followed by the line's own route, rate or side.
void read_mention(Prose *prose, const Clause *clause, Draft *draft)
{
    Link link = clause->link;
    bool diluent = link == LINK_DILUENT || link == LINK_MEANS;
    if (phase_read_earlier_bolus(prose, clause, draft))
        return;
    if (diluent || !clause->name)
        supply_take_pace(draft, clause);
    if (!prose->flow.described || link == LINK_INSTEAD || prose->flow.mood > MOOD_STANDBY ||
        (clause->name && !diluent && clause_names_medicine(clause)))
        return;
    // A rate from an earlier field doesn't part "100 mg in 100 mL" from its bag.
    bool beside_dose = prose->at && !clause[-1].rate.unit && clause[-1].dose.unit &&
                       clause[-1].dose.unit == draft->line.dose.unit &&
                       clause[-1].dose.high == draft->line.dose.high &&
                       !(draft->supply.delivery & SAYS(AT_ONCE));
    if (link == LINK_DILUENT && clause->dose.unit && clause->dose.unit->measure == MEASURE_VOLUME &&
        (!draft->line.rate.unit || beside_dose))
        draft->bag_ml = clause->dose.low * clause->dose.unit->size;
    bool plain = !clause->name && !clause_unknowns(clause);
    if (diluent || (link == LINK_TO && plain) ||
        (link == LINK_REASON && clause->route != ROUTE_NONE && !draft_has_amount(draft))) {
        dose_restate(&draft->line.rate, &clause->rate);
        if (link != LINK_DILUENT && !draft_has_amount(draft))
            draft_take_amounts(draft, clause);
    }
    if (link < LINK_IF)
        draft_take_manner(&prose->scan, draft, clause);
}
