// Walks through the clauses of a text and follows what governs each: a verb, a negation, a reason.
#include "clinical/order_prose.h"

static void start_sentence(Prose *prose)
{
    Voice voice = prose->passage->voice;
    prose->flow = (Flow){.mood = (Mood)prose->passage->act, .spreads = true};
    prose->flow.aside = voice != VOICE_ORDER;
    prose->flow.described = prose->at == 0 && (voice == VOICE_DOSE || voice == VOICE_DETAIL);
    prose->depth = 0;
    prose->later_sentence |= prose->ordered;
    prose->ordered = false;
    prose->condition = NULL;
}

// Whether the clause goes on with what the last one held, stopped, forbade or recalled.
static bool mood_carries(const Prose *prose, const Clause *clause)
{
    const Flow *flow = &prose->flow;
    const Clause *last = prose->at ? clause - 1 : clause;
    if (clause->link == LINK_OR || clause->link == LINK_OPEN || clause->link >= LINK_NOTE)
        return true;
    if (clause->link == LINK_THEN)
        return flow->mood == MOOD_HISTORY;
    if (clause->link == LINK_COLON)
        return clause_is_bare(last) ||
               (!last->name && flow->mood != MOOD_HISTORY && !clause_dosed(clause));
    if (flow->mood == MOOD_STANDBY)
        return flow->spreads;
    if (clause->link == LINK_WITH || (clause->link == LINK_ADJACENT && !flow->named))
        return true;
    if (clause_dosed(clause) && !flow->dosed)
        return clause->link == LINK_AND && flow->mood == MOOD_HISTORY && flow->spreads;
    bool changes_kind =
        clause->name && last->name && clause_names_medicine(clause) != clause_names_medicine(last);
    return flow->spreads && !(clause->link == LINK_COMMA && changes_kind);
}

static void follow_link(Prose *prose, const Clause *clause)
{
    Flow *flow = &prose->flow;
    if (clause->link == LINK_SENTENCE) {
        start_sentence(prose);
    } else if (clause->link == LINK_OPEN) {
        prose->outer = prose->depth++ ? prose->outer : *flow;
        flow->aside |= prose->ordered || prose->later_sentence;
    } else if (clause->link == LINK_CLOSE) {
        if (prose->depth && !--prose->depth)
            *flow = prose->outer;
    } else if (clause->link == LINK_NOTE) {
        flow->aside |= prose_draft(prose) != NULL;
        flow->mention = false;
    } else if (clause->link >= LINK_REASON) {
        flow->mention = flow->reasoned = true;
        flow->named = false;
    } else {
        if (!mood_carries(prose, clause))
            flow->mood = (Mood)prose->passage->act;
        bool goes_on = clause->link == LINK_OR || clause->link == LINK_ADJACENT ||
                       clause->link == LINK_WITH ||
                       (clause->opener && clause->opener->mark == '/') ||
                       (clause->link == LINK_AND && flow->named) ||
                       (clause->link == LINK_COMMA && flow->named &&
                        clause_names_medicine(clause) && clause_names_medicine(clause - 1));
        bool treats = clause->link == LINK_WITH && !prose->ordered && clause_names_medicine(clause);
        flow->mention &= goes_on && !treats; // "Reverse heparin with protamine"
    }
}

// "Do not take ibuprofen", but not "do not stop apixaban" or "do not take it with warfarin".
static bool forbids_outright(const Prose *prose, const Clause *clause)
{
    const Roles other_acts =
        AS(DELAY) | AS(HOLD) | AS(STOP) | AS(HISTORY) | AS(SWITCH) | AS(ADJUST);
    return clause_names_medicine(clause) && !(clause->before & other_acts) &&
           !clause->unknown_before && clause_ahead(prose, 1)->link != LINK_WITH;
}

static void follow_verbs(Prose *prose, const Clause *clause)
{
    Flow *flow = &prose->flow;
    Roles roles = clause->before;
    Roles verbs = (roles & VERBS) | (clause->after & (AS(CONSULT) | AS(CHECK) | AS(GIVE)));
    bool negated = roles & (AS(NO) | AS(NEVER));
    if (clause->link >= LINK_REASON)
        return;
    if (negated) {
        flow->mood = MOOD_NEGATED;
        flow->spreads = clause->name || (roles & AS(NEVER) && !(roles & AS(DELAY)) &&
                                         clause_unknowns(clause) && !(roles & VERBS));
        // "Do not delay heparin 5,000 units" orders it; without a dose it only mentions it.
        if (roles & (AS(DELAY) | AS(HOLD) | AS(STOP)) && clause_dosed(clause))
            flow->mood = MOOD_DO;
        else if (prose->passage->leaving && forbids_outright(prose, clause))
            flow->mood = MOOD_HOLD;
    } else if (roles & (AS(HISTORY) | AS(STATEMENT))) {
        flow->mood = MOOD_HISTORY;
        flow->spreads = clause->name || clause_is_bare(clause);
    } else if (roles & (AS(HOLD) | AS(STOP))) {
        flow->mood = roles & AS(STANDBY) ? MOOD_NEGATED : roles & AS(HOLD) ? MOOD_HOLD : MOOD_STOP;
        flow->spreads = !clause_is_bare(clause) || clause_ahead(prose, 1)->link == LINK_COLON;
    } else if (roles & AS(STANDBY)) {
        flow->mood = MOOD_STANDBY;
        flow->spreads = true;
    } else if (roles & VERBS) {
        flow->mood = (Mood)prose->passage->act;
    } else {
        flow->spreads |= clause->name != NULL;
        flow->verbs = verbs ? verbs : flow->verbs;
        return;
    }
    flow->verbs = verbs;
    flow->mention = false;
    flow->reasoned &= !(verbs & (AS(GIVE) | AS(CHECK) | AS(CONSULT) | AS(START)));
}

// Whether a clause inside a reason is an order all the same: "for pain morphine 4 mg IV".
static bool escapes_mention(const Prose *prose, const Clause *clause)
{
    const Roles past = AS(NO) | AS(NEVER) | AS(HISTORY) | AS(STATEMENT) | AS(DONE);
    const Phrase *phrase = clause->name ? clause->name->phrase : NULL;
    const Draft *draft = prose_draft(prose);
    if (clause_roles(clause) & past)
        return false;
    if (clause->link == LINK_TO && prose->flow.verbs & AS(SWITCH))
        return clause->name || clause_unknowns(clause);
    if (!phrase)
        return false;
    if (clause->link == LINK_MEANS && draft && prose->flow.described)
        return phrase_narrows_to(draft->phrase, phrase->procedure);
    if (!phrase->medicine || !clause_dosed(clause) || clause->link == LINK_INSTEAD)
        return false;
    if (clause->link == LINK_DILUENT)
        return items_cover(&prose->scan.reader->active_diluents, phrase->medicine);
    if (clause->link < LINK_REASON)
        return clause->link != LINK_OR && (clause->link != LINK_AND || !prose->flow.dosed);
    bool own_start = clause->unknown_before || clause->number;
    return phrase->medicine->kind == KIND_DRUG &&
           (clause->link == LINK_BEFORE ||
            (own_start && (!prose->ordered || clause->route != ROUTE_NONE)));
}

static void read_clause(Prose *prose, const Clause *clause)
{
    Flow *flow = &prose->flow;
    follow_link(prose, clause);
    follow_verbs(prose, clause);
    if (clause->link >= LINK_IF)
        read_condition(prose, clause);
    bool subject = clause->name || clause_unknowns(clause) || clause->hint;
    bool ordered = subject && (!flow->mention || escapes_mention(prose, clause)) &&
                   read_subject(prose, clause);
    Draft *draft = prose_draft(prose);
    if (!ordered && draft && flow->mention)
        read_mention(prose, clause, draft);
    else if (!ordered && draft && !clause->name)
        read_continuation(prose, clause, draft);
    else if (!ordered && !flow->mention && clause->name && clause->link != LINK_ADJACENT)
        flow->described = false;
    flow->reasoned |= clause_roles(clause) & AS(AS_NEEDED) && clause->unknown_after; // "PRN nausea"
    flow->named |= clause->name != NULL;
    flow->dosed = clause->name ? clause_dosed(clause) : flow->dosed;
}

// Words that name nothing and forbid nothing are still a request: "labs", "give 5 mg IV".
static bool is_vague_request(const Clause *clause, bool first)
{
    const Roles plain = VERBS | AS(ARTICLE) | AS(FILLER) | AS(FREQUENCY) | AS(FORM) | AS(TEST) |
                        AS(LEVEL) | AS(QUALIFIER) | AS(ADJUST) | AS(PREFIX) | AS(PER) | AS(TIMES);
    return clause->first && !clause->name && !clause_unknowns(clause) && !clause->question &&
           clause->link < LINK_NOTE && !(clause_roles(clause) & ~plain) &&
           (first || (clause->before & AS(GIVE) && clause_dosed(clause)));
}

static void keep_vague_request(const Prose *prose, const char *text)
{
    const Passage *passage = prose->passage;
    if (passage->voice != VOICE_ORDER || prose->current != NO_DRAFT)
        return;
    for (size_t i = 0; i < prose->clauses.count; i++) {
        const Clause *clause = &prose->clauses.at[i];
        if (!is_vague_request(clause, i == 0))
            continue;
        Draft draft = {.doubtful = true};
        draft.line =
            (OrderLine){passage->act, NULL, clause_dosed(clause) ? KIND_DRUG : passage->expected,
                        text_trim(passage->arena, text), .route = ROUTE_NONE};
        if (i + 1 < prose->clauses.count && clause[1].link == LINK_IF)
            draft_put_on_standby(&draft, NULL);
        VEC_PUSH(passage->arena, *passage->drafts, draft);
        return;
    }
}

void prose_read(const Passage *passage, const char *text)
{
    Prose prose = {.passage = passage, .current = NO_DRAFT};
    prose.scan = order_scan(passage->arena, passage->reader, text);
    prose.clauses = clauses_of(&prose.scan);
    start_sentence(&prose);
    if (passage->follows && prose.clauses.count && prose.clauses.at[0].link == LINK_SENTENCE)
        prose.clauses.at[0].link = LINK_THEN;
    for (; prose.at < prose.clauses.count; prose.at++)
        read_clause(&prose, &prose.clauses.at[prose.at]);
    keep_vague_request(&prose, text);
}
