#include "clinical/order_phases.h"

#include "clinical/order_supply.h"

// A scheduled dose is compared with one by weight at this weight.
enum { ADULT_KG = 70 };

static bool exceeds(const Amount *later, const Amount *first)
{
    return amounts_alike(later, first) && later->per_kg == first->per_kg &&
           amount_size(later) > amount_size(first);
}

// "Then 80 mg in 100 mL at 8 mg/h"
static bool runs_at_a_rate(const Prose *prose)
{
    for (size_t i = 0; i < LOOK_AHEAD; i++) {
        const Clause *clause = clause_ahead(prose, i);
        Link link = clause->link;
        bool goes_on = link == LINK_DILUENT ||
                       (!clause->name && (link == LINK_COMMA || link == LINK_ADJACENT ||
                                          link == LINK_OPEN || link == LINK_CLOSE));
        if (i && (!goes_on || clause_roles(clause) & AS(ADJUST)))
            return false;
        if (clause->rate.unit)
            return true;
    }
    return false;
}

// "Then" opens no clause of its own at the start of a sentence.
static bool follows_then(const Prose *prose, const Clause *clause)
{
    const Span *first = clause->first;
    return clause->link == LINK_THEN ||
           (clause->link == LINK_SENTENCE && first && first > prose->scan.spans.at &&
            first[-1].roles & AS(THEN));
}

// The "max" of "20 mg daily max", which has nothing of its own to limit.
static bool limit_follows(const Prose *prose, const Clause *clause)
{
    const Span *end = prose->scan.spans.at + prose->scan.spans.count;
    bool limit = false;
    for (const Span *span = clause->last + 1; span < end && span->kind != SPAN_MARK; span++) {
        if (span->kind == SPAN_AMOUNT || span->kind == SPAN_NAME)
            return false;
        limit = span->roles & AS(LIMIT);
    }
    return limit;
}

// "Total 8 mg over 1 hour", "1 g q6h, 4 g per day", "home dose 80 mg"
static bool is_no_dose(const Prose *prose, const Clause *clause, const OrderLine *line)
{
    const Span *opener = clause_ahead(prose, 1)->opener;
    bool per_period = opener && opener->roles & AS(PER);
    return clause->supply.delivery & SAYS(SUM) || clause_roles(clause) & AS(ELSEWHERE) ||
           (per_period && line->frequency && clause->route == line->route) ||
           limit_follows(prose, clause);
}

// After a bolus, a comma can stand for "then": "180 mg load, 90 mg twice daily".
bool phase_begins(const Prose *prose, const Clause *clause, const Draft *draft)
{
    const OrderLine *line = &draft->line;
    const Supply *supply = &draft->supply;
    const Amount *later = &clause->dose;
    if (!later->unit || !line->dose.unit)
        return false;
    if (follows_then(prose, clause))
        return true;
    bool listed = prose->at && clause->link <= LINK_AND && prose->passage->voice < VOICE_DETAIL;
    bool routed = clause->route != ROUTE_NONE && line->route != ROUTE_NONE;
    bool given = (routed || draft->follows || supply->delivery & SAYS(AT_ONCE)) &&
                 !(supply->delivery & SAYS(CONTAINER)) && (draft->bag_ml <= 0 || supply->seconds);
    if (!listed || !given || !amounts_alike(later, &line->dose) || is_no_dose(prose, clause, line))
        return false;
    bool other_dose = later->per_kg == line->dose.per_kg && !supply_restates(&line->dose, later);
    bool timed = (routed && !(clause->supply.delivery & SAYS(CONTAINER))) ||
                 clause->first_frequency || clause->supply.seconds ||
                 clause->supply.delivery & SAYS(LATER) || runs_at_a_rate(prose);
    return (routed && clause->route != line->route) || (other_dose && timed);
}

bool phase_is_firm(const Prose *prose, const Clause *clause)
{
    for (const Span *span = clause->first; span && span <= clause->last; span++)
        if (span->roles & AS(ADJUST) && !(phrase_delivery(span->phrase) & SAYS(LATER)))
            return false;
    return follows_then(prose, clause);
}

void phase_note_part(const Clause *clause, Draft *draft)
{
    draft->in_parts |=
        exceeds(&draft->line.dose, &clause->dose) && !(clause->supply.delivery & SAYS(CONTAINER));
}

static Draft next_phase(const Prose *prose, const Clause *clause, const Draft *first)
{
    const OrderLine *line = &first->line;
    Draft phase = {.phrase = first->phrase, .doubtful = first->doubtful, .dropped = first->dropped};
    phase.follows = true;
    phase.line = (OrderLine){line->act, line->item, line->kind, line->written, .route = ROUTE_NONE};
    phase.line.condition = line->condition;
    phase.line.as_needed = line->as_needed;
    draft_take_amounts(&phase, clause);
    draft_take_manner(&prose->scan, &phase, clause);
    supply_take_pace(&phase, clause);
    supply_complete(&phase.supply, &(Supply){first->supply.concentration});
    phase.line.route = phase.line.route == ROUTE_NONE ? line->route : phase.line.route;
    return phase;
}

static void add_phase(Prose *prose, const Clause *clause, const Draft *first)
{
    Draft phase = next_phase(prose, clause, first);
    VEC_PUSH(prose->passage->arena, *prose->passage->drafts, phase);
    prose->current = prose->passage->drafts->count - 1;
    prose->flow.described = true;
}

bool phase_read_earlier_bolus(Prose *prose, const Clause *clause, const Draft *draft)
{
    const Roles given_before = AS(ARTICLE) | AS(DONE) | AS(HISTORY) | AS(NO) | AS(NEVER);
    if (clause->link != LINK_REASON || clause->name || clause_unknowns(clause) ||
        clause_roles(clause) & given_before || !(clause->supply.delivery & SAYS(AT_ONCE)) ||
        !amounts_alike(&clause->dose, &draft->line.rate) || !amount_is_substance(&clause->dose) ||
        !prose->flow.described || prose->passage->voice >= VOICE_DETAIL)
        return false;
    add_phase(prose, clause, draft);
    return true;
}

static bool may_be_larger(const Clause *clause, const Amount *first)
{
    const Amount *later = &clause->dose;
    if (!amounts_alike(later, first) || later->per_kg == first->per_kg)
        return exceeds(later, first);
    double weight = later->per_kg ? ADULT_KG : 1.0 / ADULT_KG;
    return !clause->first_frequency || amount_size(later) * weight > amount_size(first);
}

static void add_to_next_dose(Amount *next, const Amount *later)
{
    if (!next->unit) {
        *next = *later;
    } else if (amounts_alike(next, later) && next->per_kg == later->per_kg) {
        next->low += later->low * later->unit->size / next->unit->size;
        next->high += amount_size(later) / next->unit->size;
    }
}

// A dose that may be larger than the first gets its own line, so that it is checked too.
void phase_read(Prose *prose, const Clause *clause, Draft *draft)
{
    const Amount *first = &draft->line.dose;
    prose->flow.described = false;
    if (may_be_larger(clause, first) || runs_at_a_rate(prose)) {
        if (prose->passage->voice < VOICE_DETAIL)
            add_phase(prose, clause, draft);
    } else if (!clause->first_frequency && !(clause_roles(clause) & AS(AS_NEEDED)) &&
               clause_ahead(prose, 1)->link < LINK_IF && !draft->in_parts &&
               amounts_alike(&clause->dose, first)) {
        add_to_next_dose(&draft->line.next_dose, &clause->dose);
    }
}

// Beside a plain dose, an "infusion" of no more than that dose is how the dose is given.
bool phase_field_follows(const Passage *passage, unsigned delivery, const char *text)
{
    const Draft *draft = passage->about;
    if (!draft->line.dose.unit || !(delivery & (SAYS(LATER) | SAYS(INFUSED))))
        return false;
    Amount amount = supply_first_amount(passage, text);
    if (amount_ml(&amount) > 0 && !amounts_alike(&amount, &draft->line.dose))
        return false;
    return delivery & SAYS(LATER) || draft->supply.delivery & SAYS(AT_ONCE) ||
           (!amount.per_seconds && exceeds(&amount, &draft->line.dose));
}

void phases_inherit(Drafts *drafts, size_t first, Draft *medicine)
{
    for (size_t i = first; i < drafts->count; i++) {
        Draft *phase = &drafts->at[i];
        OrderLine *line = &phase->line;
        if (!phase->follows || line->written)
            continue;
        phase->dropped |= medicine->dropped;
        supply_complete(&phase->supply, &(Supply){medicine->supply.concentration});
        if (phase->bag_ml > 0 && !line->rate.unit) {
            line->rate = medicine->line.rate;
            medicine->line.rate = (Amount){0};
        }
        line->kind = medicine->line.kind;
        line->written = medicine->line.written;
        line->route = line->route == ROUTE_NONE ? medicine->line.route : line->route;
        line->as_needed |= medicine->line.as_needed;
        if (medicine->line.act != ACT_DO) {
            line->act = medicine->line.act;
            line->condition = medicine->line.condition;
        }
    }
}

bool phase_joins(OrderLines *lines, const OrderLine *phase)
{
    OrderLine *bolus = lines->count ? &lines->at[lines->count - 1] : NULL;
    if (!bolus || phase->dose.unit || bolus->rate.unit || bolus->item != phase->item ||
        bolus->act != phase->act || (bolus->route != ROUTE_NONE && bolus->route != phase->route))
        return false;
    bolus->rate = phase->rate;
    bolus->route = phase->route;
    return true;
}
