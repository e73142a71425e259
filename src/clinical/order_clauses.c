// Groups spans into clauses, each with at most one name and the amounts that belong to it.
#include "clinical/order_supply.h"

#include <string.h>

#define MOODS (AS(HOLD) | AS(STOP) | AS(STANDBY) | AS(NO) | AS(NEVER) | AS(HISTORY) | AS(STATEMENT))

typedef struct {
    const Scan *scan;
    Clauses clauses;
    Clause clause;
    size_t sentence;        // Its first clause.
    const Span *since_dose; // The first unknown word after the clause's last amount.
    int unknown_since_dose;
} Splitter;

void dose_restate(Amount *dose, const Amount *again)
{
    if (!again->unit)
        return;
    if (!dose->unit || (amount_is_count(dose) && !amount_is_count(again)) ||
        (dose->per_kg && !again->per_kg && dose->unit->measure == again->unit->measure))
        *dose = *again;
}

bool dose_multiply(Amount *strength, const Amount *count)
{
    if (!strength->unit || !count->unit || !amount_is_count(count) ||
        count->unit->measure == MEASURE_VIALS || strength->per_kg || amount_is_count(strength))
        return false;
    strength->low *= count->low;
    strength->high *= count->high;
    return true;
}

static const Span *span_after(const Splitter *splitter, const Span *span)
{
    static const Span end = {SPAN_MARK, '.', .route = ROUTE_NONE};
    const Spans *spans = &splitter->scan->spans;
    return span != &end && span + 1 < spans->at + spans->count ? span + 1 : &end;
}

static bool has_content(const Clause *clause)
{
    return clause->name || clause_dosed(clause) || clause_unknowns(clause) || clause->number;
}

static bool is_gauge(const Amount *amount)
{
    return text_equal(amount->unit->name, "g") && !amount->per_kg && amount->low >= 14 &&
           amount->low <= 24;
}

// Whether a word such as "IV" or "blood" is itself what the clause asks for.
static bool hint_holds(const Clause *clause)
{
    const Amount *dose = &clause->dose;
    Roles roles = clause_roles(clause);
    if (clause->name || clause_unknowns(clause) >
                            (clause->hint->phrase->route == ROUTE_NONE && !clause->hint->roles))
        return false;
    if (item_is_medicine(clause->hint->phrase->alone))
        return dose->unit || roles & (AS(GIVE) | AS(FORM) | AS(HOLD) | AS(STOP));
    if (clause->hint->route == ROUTE_NONE)
        return !clause_dosed(clause);
    // The only amount that a cannula has is its gauge, which reads as grams.
    return !clause->rate.unit && !(roles & (AS(FORM) | AS(GIVE) | AS(FREQUENCY) | AS(AS_NEEDED))) &&
           (!dose->unit || is_gauge(dose));
}

static void open_clause(Splitter *splitter, Link link, const Span *opener)
{
    Clause *clause = &splitter->clause;
    bool kept = clause->first || clause->link == LINK_OPEN || clause->link == LINK_CLOSE ||
                clause->link == LINK_NOTE || link == LINK_OPEN || link == LINK_CLOSE ||
                (link >= LINK_NOTE && clause->link < LINK_NOTE);
    // Of two links in a row the stronger counts: ", and", "for:", "note:".
    if (!kept && link != LINK_SENTENCE &&
        (clause->link == LINK_SENTENCE || (clause->link >= LINK_REASON && link < LINK_REASON) ||
         clause->link >= LINK_IF))
        return;
    if (clause->hint && !hint_holds(clause))
        clause->hint = NULL;
    if (kept)
        VEC_PUSH(splitter->scan->arena, splitter->clauses, *clause);
    *clause = (Clause){.link = link, .opener = opener, .route = ROUTE_NONE};
    splitter->since_dose = NULL;
    splitter->unknown_since_dose = 0;
    if (link == LINK_SENTENCE)
        splitter->sentence = splitter->clauses.count;
}

static void take_mark(Splitter *splitter, const Span *span)
{
    // The point in "incl." or "max." ends no sentence. The one after "pending" does.
    enum { LONGEST_ABBREVIATION = 6 };
    const Span *opener = splitter->clause.opener;
    if (span->mark == '.' && opener && opener == span - 1 &&
        strlen(splitter->scan->tokens.at[opener->to - 1].text) <= LONGEST_ABBREVIATION &&
        opener->roles & (AS(WITH) | AS(LIMIT) | AS(OR) | AS(REASON)))
        return;
    if (span->mark == '?') {
        splitter->clause.question = true;
        for (size_t i = splitter->sentence; i < splitter->clauses.count; i++)
            splitter->clauses.at[i].question = true;
    }
    Link link = span->mark == ','                        ? LINK_COMMA
                : span->mark == '/'                      ? LINK_AND
                : span->mark == '('                      ? LINK_OPEN
                : span->mark == ')'                      ? LINK_CLOSE
                : span->mark == ':' || span->mark == '-' ? LINK_COLON
                                                         : LINK_SENTENCE;
    open_clause(splitter, link, span);
}

static bool link_of(Roles roles, Link *link)
{
    static const struct {
        Roles roles;
        Link link;
    } links[] = {
        {AS(AND), LINK_AND},          {AS(OR), LINK_OR},         {AS(THEN), LINK_THEN},
        {AS(WITH), LINK_WITH},        {AS(NOTE), LINK_NOTE},     {AS(BEFORE), LINK_BEFORE},
        {AS(DILUENT), LINK_DILUENT},  {AS(MEANS), LINK_MEANS},   {AS(TO), LINK_TO},
        {AS(INSTEAD), LINK_INSTEAD},  {AS(LIMIT), LINK_LIMIT},   {AS(FROM), LINK_INSTEAD},
        {AS(COMPARISON), LINK_LIMIT}, {AS(IF), LINK_IF},         {AS(UNTIL), LINK_UNTIL},
        {AS(WHEN), LINK_WHEN},        {AS(REASON), LINK_REASON},
    };
    for (size_t i = 0; i < COUNT_OF(links); i++)
        if (roles & links[i].roles) {
            *link = links[i].link;
            return true;
        }
    return false;
}

static void extend(Clause *clause, const Span *span)
{
    clause->first = clause->first ? clause->first : span;
    clause->last = span;
}

static void note_word(Clause *clause, const Span *span, Roles roles)
{
    extend(clause, span);
    if (clause->name || clause_dosed(clause))
        clause->after |= roles;
    else
        clause->before |= roles;
    if (clause->route == ROUTE_NONE)
        clause->route = span->route;
    clause->side = sides_join(clause->side, span->side);
    if (span->times > 1 && (clause->dose.unit || clause->ampoule.unit))
        clause->times = span->times;

    if (roles & AS(FREQUENCY) && (!clause->last_frequency || clause->last_frequency == span - 1)) {
        clause->first_frequency = clause->first_frequency ? clause->first_frequency : span;
        clause->last_frequency = span;
    }
}

static bool ends_clause(const Span *span)
{
    Link link;
    return span->kind == SPAN_MARK || link_of(span->roles, &link);
}

// Whether the word speaks of the name before it: "heparin allergy", "aspirin was given".
static bool comments_on_name(const Splitter *splitter, const Span *span)
{
    const Clause *clause = &splitter->clause;
    const Span *next = span_after(splitter, span);
    bool beside = clause->name && clause->name + 1 == span;
    if (span->roles & AS(FLUSH))
        return clause->name && clause->name->phrase && clause->name->phrase->medicine &&
               clause->name->phrase->medicine->kind == KIND_FLUID;
    // "Preservative-free morphine" says nothing against the morphine.
    bool qualifies_next = !ends_clause(next) && !(span->roles & AS(HISTORY));
    if (span->roles & AS(TOPIC))
        return beside ||
               (!clause->name && !clause_dosed(clause) && clause_unknowns(clause) &&
                !qualifies_next) ||
               (clause->name && !clause_dosed(clause) && clause->unknown_after == 1 &&
                span[-1].kind == SPAN_UNKNOWN);
    if (span->roles & AS(RESULT))
        return clause->name && (!clause->name->phrase || !clause->name->phrase->medicine) &&
               !(clause->before & VERBS) && next->kind != SPAN_UNKNOWN;
    if (span->roles & AS(DONE))
        return !(clause->before & VERBS) &&
               !(clause->after & (AS(TEST) | AS(LEVEL)) && clause_dosed(clause)) &&
               (!(span->roles & AS(REASON)) || next->kind == SPAN_MARK) &&
               next->kind != SPAN_NAME && next->kind != SPAN_STUDY && next->kind != SPAN_AMOUNT &&
               (!clause->unknown_after || !clause_dosed(clause));
    return span->roles & AS(STATEMENT) && has_content(clause) && !clause_dosed(clause) &&
           clause->route == ROUTE_NONE && !(clause->before & VERBS);
}

// Whether a verb or a word of mood starts a clause of its own.
static bool starts_clause(const Splitter *splitter, const Span *span)
{
    const Clause *clause = &splitter->clause;
    const Span *next = span_after(splitter, span);
    if (clause->link >= LINK_REASON && !(span->roles & (VERBS | AS(NEVER) | AS(HOLD) | AS(STOP))))
        return false;
    if (span->roles & (VERBS | AS(ADJUST)) && !(span->roles & MOODS)) {
        if (clause->before & AS(NEVER) && !(clause->before & (VERBS | AS(DELAY))) && !clause->name)
            return false;
        bool noun = ends_clause(next) ||
                    next->roles & (AS(FREQUENCY) | AS(AS_NEEDED) | AS(FILLER)) ||
                    span->roles & (AS(FORM) | AS(CONSULT));
        bool object_follows = next->kind == SPAN_NAME || next->kind == SPAN_STUDY ||
                              span_after(splitter, next)->kind == SPAN_NAME;
        bool adjusts = span->roles & AS(ADJUST) && clause_dosed(clause);
        if (noun && !adjusts && clause->link < LINK_IF &&
            (!object_follows || ends_clause(next) || span->roles & AS(FORM)))
            return span->roles & AS(CONSULT) && clause_dosed(clause);
    }
    return has_content(clause) || clause->mentioned ||
           (clause->link >= LINK_REASON && span->roles & AS(NEVER));
}

static bool continues_clause(const Splitter *splitter, const Span *span, Link link)
{
    const Clause *clause = &splitter->clause;
    const Span *next = span_after(splitter, span);
    if (span->roles & AS(COMPARISON))
        return clause->link >= LINK_REASON;
    if (span->roles & AS(FREQUENCY)) // "Once" is a frequency unless something happens after it.
        return next->kind != SPAN_UNKNOWN && next->kind != SPAN_NAME && next->kind != SPAN_STUDY &&
               !(next->roles & (AS(TEST) | AS(LEVEL) | AS(HISTORY)));
    // "Nurse to give heparin", "refer to cardiology", "do not want to give heparin".
    return link == LINK_TO && !clause->name && !clause_dosed(clause) &&
           (next->roles & VERBS || clause->before & AS(CONSULT));
}

static void take_word(Splitter *splitter, const Span *span)
{
    Link link = LINK_ADJACENT;
    if (comments_on_name(splitter, span)) {
        splitter->clause.mentioned = true;
        note_word(&splitter->clause, span, span->roles & (AS(DONE) | AS(TOPIC) | AS(OUTCOME)));
        return;
    }
    if (link_of(span->roles, &link) && !continues_clause(splitter, span, link)) {
        if (span->roles & AS(COMPARISON) && !clause_dosed(&splitter->clause))
            splitter->clause.mentioned |= splitter->clause.last == splitter->clause.name;
        if (span->roles & AS(AS_NEEDED))
            splitter->clause.after |= AS(AS_NEEDED);
        open_clause(splitter, link, span);
        splitter->clause.before |= span->roles & (AS(COMPARISON) | AS(OUTCOME));
        return;
    }
    if (span->roles & (VERBS | MOODS | AS(ADJUST)) && starts_clause(splitter, span))
        open_clause(splitter, LINK_ADJACENT, NULL);
    note_word(&splitter->clause, span, span->roles);
}

static void take_unknown(Splitter *splitter, const Span *span)
{
    Clause *clause = &splitter->clause;
    extend(clause, span);
    if (clause->name || clause_dosed(clause))
        clause->unknown_after++;
    else
        clause->unknown_before++;
    clause->first_unknown = clause->first_unknown ? clause->first_unknown : span;
    clause->unknown_at_dose |=
        clause_dosed(clause) &&
        (span[-1].kind == SPAN_AMOUNT ||
         (span - 1 > clause->first && span[-2].kind == SPAN_AMOUNT && span[-1].roles & AS(FILLER)));
    // An unknown name ends where its dose starts.
    if (!clause_dosed(clause) || !clause->unknown_before)
        clause->last_unknown = span;
    if (clause_dosed(clause) && !splitter->unknown_since_dose++)
        splitter->since_dose = span;
}

// "Aspirin 325 mg zorblax 5 mg": unknown words between two doses are another drug.
static void split_at_unknown_drug(Splitter *splitter, const Span *amount)
{
    const Span *from = splitter->since_dose;
    splitter->clause.unknown_after -= splitter->unknown_since_dose;
    splitter->clause.last = from - 1;
    open_clause(splitter, LINK_ADJACENT, NULL);
    for (; from < amount; from++)
        if (from->kind == SPAN_UNKNOWN)
            take_unknown(splitter, from);
}

// The "two" of "two 90 mg tablets", or 1.
static double count_before(const Splitter *splitter, const Span *span)
{
    const Tokens *tokens = &splitter->scan->tokens;
    if (!span->from || span->to >= tokens->count)
        return 1;
    const Phrase *word = phrase_find(splitter->scan->reader, tokens->at[span->from - 1].text);
    bool counts = word && word->number > 1 && word->number <= MOST_SCHEDULED_TABLETS &&
                  amount_is_count(&(Amount){unit_find(tokens->at[span->to].text)});
    return counts ? word->number : 1;
}

static void take_amount(Splitter *splitter, const Span *span)
{
    Clause *clause = &splitter->clause;
    Amount whole = span->amount;
    const Amount *amount = &whole;
    double count_of_it = count_before(splitter, span);
    whole.low *= count_of_it;
    whole.high *= count_of_it;
    const Span *next = span_after(splitter, span);
    bool named_next = next->kind == SPAN_NAME && next->phrase->medicine;
    if (clause->link < LINK_REASON && splitter->since_dose && span[-1].kind == SPAN_UNKNOWN &&
        !clause->amount_first)
        split_at_unknown_drug(splitter, span);
    else if (clause->name && named_next &&
             (clause->amount_first || !clause->name->phrase || !clause->name->phrase->medicine) &&
             span_after(splitter, next)->kind != SPAN_AMOUNT)
        open_clause(splitter, LINK_ADJACENT, NULL); // "325 mg aspirin 5000 units heparin"
    bool beside_strength =
        clause->dose.unit && (span[-1].kind == SPAN_AMOUNT ||
                              (span[-1].roles & AS(FORM) && amount->high <= MOST_TABLETS));
    // "3 vials of 1 g"
    bool of_each = amount_is_count(&clause->dose) && amount_is_substance(amount) &&
                   !amount->per_kg && phrase_delivery(span[-1].phrase) & SAYS(OF) &&
                   span[-2].kind == SPAN_AMOUNT;
    beside_strength |= of_each && clause->dose.high <= MOST_SCHEDULED_TABLETS;
    clause->amount_first |= !has_content(clause);
    clause->unknown_at_dose |=
        clause->last_unknown &&
        (clause->last_unknown == span - 1 ||
         (clause->last_unknown == span - 2 && !(span[-1].roles & AS(FILLER))));
    if (amount->per_seconds) {
        dose_restate(&clause->rate, amount);
    } else if (!clause->first_frequency &&
               supply_gives_way(&clause->supply, &clause->dose, amount)) {
        clause->dose = *amount; // "50 mg kit 0.25 mg/kg"
        clause->supply.delivery &= ~SAYS(CONTAINER);
    } else if (of_each && clause->dose.unit->measure == MEASURE_VIALS) {
        clause->ampoule = *amount;
    } else if (beside_strength && clause->dose.unit->measure == MEASURE_TABLETS &&
               !amount_is_count(amount)) {
        Amount count = clause->dose; // "2 tabs 500 mg"
        clause->dose = *amount;
        dose_multiply(&clause->dose, &count);
    } else if (!beside_strength || !dose_multiply(&clause->dose, amount)) {
        dose_restate(&clause->dose, amount);
    }
    extend(clause, span);
    splitter->since_dose = NULL;
    splitter->unknown_since_dose = 0;
}

static Roles roles_of_word(const Scan *scan, const char *word)
{
    const Phrase *phrase = phrase_find(scan->reader, word);
    return phrase ? phrase->roles : 0;
}

// In "C. diff stool PCR" the second name only says how the first is tested for.
static bool describes_test(const Scan *scan, const Span *name, const Span *next)
{
    const Item *test = name->phrase ? name->phrase->test : NULL;
    const char *last_word = test ? strrchr(test->name, ' ') : NULL;
    bool describes = last_word && roles_of_word(scan, last_word + 1) & AS(TEST);
    for (size_t i = next->from; describes && i < next->to; i++)
        describes = roles_of_word(scan, scan->tokens.at[i].text) & (AS(QUALIFIER) | AS(TEST));
    return describes;
}

// The saline of "4 mg/250 mL saline". The span is not the first.
static bool is_fluid_of_bag(const Span *span)
{
    const Item *medicine = span->phrase ? span->phrase->medicine : NULL;
    return medicine && medicine->kind == KIND_FLUID && span[-1].supply.ml >= SMALLEST_BAG_ML;
}

static void take_name(Splitter *splitter, const Span *span)
{
    Clause *clause = &splitter->clause;
    bool dose_follows = span_after(splitter, span)->kind == SPAN_AMOUNT;
    // "Push fast", "nifedipine MR"
    bool ordinary_word = (span->roles & AS(SHORT) && !dose_follows && clause_dosed(clause)) ||
                         (span->kind == SPAN_STUDY && !span->study && span->to == span->from + 1);
    if (clause->name && (ordinary_word || describes_test(splitter->scan, clause->name, span))) {
        note_word(clause, span, 0);
        return;
    }
    if (clause->name && span->phrase && span->phrase->procedure && clause_dosed(clause)) {
        // The route in "1 g IV line" or "50 g NG tube".
        const Phrase *word =
            phrase_find(splitter->scan->reader, splitter->scan->tokens.at[span->from].text);
        if (word && word->route != ROUTE_NONE) {
            clause->route = clause->route == ROUTE_NONE ? word->route : clause->route;
            return;
        }
    }
    if (clause->name && is_fluid_of_bag(span))
        open_clause(splitter, LINK_DILUENT, NULL);
    else if (clause->name || (clause_dosed(clause) && clause->unknown_before && dose_follows))
        open_clause(splitter, LINK_ADJACENT, NULL);
    clause->name = span;
    clause->unknown_before += clause->unknown_after;
    clause->unknown_after = 0;
    clause->before |= clause->after;
    clause->after = 0;
    clause->number = NULL;
    splitter->since_dose = NULL;
    splitter->unknown_since_dose = 0;
    note_word(clause, span, 0);
}

static void take_span(Splitter *splitter, const Span *span)
{
    Clause *clause = &splitter->clause;
    switch (span->kind) {
    case SPAN_MARK:
        take_mark(splitter, span);
        return;
    case SPAN_WORD:
    case SPAN_UNKNOWN:
        if (span->kind == SPAN_UNKNOWN && phrase_delivery(span->phrase) & SAYS(CONTAINER) &&
            clause->last && clause->last->kind >= SPAN_AMOUNT)
            break;
        // A part of the body is an unknown word outside a study.
        if (span->kind == SPAN_WORD && (span->roles || span->route != ROUTE_NONE || span->side))
            take_word(splitter, span);
        else
            take_unknown(splitter, span);
        if (span->phrase && span->phrase->alone && (!clause->hint || span->route == ROUTE_NONE))
            clause->hint = span;
        return;
    case SPAN_NAME:
    case SPAN_STUDY:
        take_name(splitter, span);
        return;
    case SPAN_AMOUNT:
        take_amount(splitter, span);
        return;
    case SPAN_NUMBER:
        if (!clause->first || span - 1 == clause->name || span - 1 == clause->last_unknown ||
            phrase_delivery(span[-1].phrase) & SAYS(TAKEN))
            clause->number = span;
        break;
    case SPAN_PERCENT:
        clause->percent = clause->percent ? clause->percent : span;
        break;
    case SPAN_CONCENTRATION:
        clause->concentration = true;
        *(span->per_litre ? &clause->per_litre : &clause->ampoule) = span->amount;
        break;
    }
    extend(clause, span);
}

// "Take" and "over" count only right before a figure, and "vial" only right after one.
static void note_supply(Clause *clause, const Span *span, const Span *before)
{
    Supply more = span->supply;
    more.delivery = phrase_delivery(span->phrase) & ~SAYS(TAKEN);
    if (before && (span->kind == SPAN_AMOUNT || span->kind == SPAN_NUMBER))
        more.delivery |= phrase_delivery(before->phrase) & SAYS(TAKEN);
    if (!before || !(phrase_delivery(before->phrase) & SAYS(OVER)))
        more.seconds = 0;
    if (!before || before->kind != SPAN_AMOUNT)
        more.delivery &= ~(SAYS(CONTAINER) | SAYS(EACH));
    if (before && before->kind != SPAN_AMOUNT && before->route == ROUTE_NONE) // "First dose now"
        more.delivery &= ~SAYS(NOW);
    if (span->kind != SPAN_AMOUNT && span->kind != SPAN_CONCENTRATION)
        more.second_part = 0;
    supply_complete(&clause->supply, &more);
}

// "Penicillin and sulfa allergy", "aspirin and heparin already given".
static void share_comments(Clauses *clauses)
{
    for (size_t i = clauses->count; i-- > 1;) {
        const Clause *next = &clauses->at[i];
        Clause *clause = &clauses->at[i - 1];
        Roles comment = next->after & (AS(TOPIC) | AS(DONE));
        if (next->link == LINK_AND && !clause_dosed(clause) && !(clause->before & AS(GIVE)))
            clause->after |= next->after & AS(READY); // "Have atropine and pads ready"
        if (next->mentioned && comment && (next->link == LINK_AND || next->link == LINK_OR) &&
            next->name && clause->name && clause_dosed(clause) == clause_dosed(next) &&
            clause->route == next->route && !(clause_roles(clause) & VERBS)) {
            clause->mentioned = true;
            clause->after |= comment;
        }
    }
}

Clauses clauses_of(const Scan *scan)
{
    Splitter splitter = {.scan = scan, .clause = {.route = ROUTE_NONE}};
    for (size_t i = 0; i < scan->spans.count; i++) {
        const Span *span = &scan->spans.at[i];
        take_span(&splitter, span);
        note_supply(&splitter.clause, span, i ? span - 1 : NULL);
    }
    open_clause(&splitter, LINK_SENTENCE, NULL);
    share_comments(&splitter.clauses);
    return splitter.clauses;
}
