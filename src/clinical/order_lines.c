// Decides whether a clause asks for what it names, and makes the line.
#include "clinical/order_prose.h"
#include "clinical/order_supply.h"

static bool is_lab(const Draft *draft)
{
    return draft && draft->line.kind == KIND_LAB;
}

// "Acetaminophen and salicylate levels"
static bool level_follows(const Prose *prose)
{
    for (size_t i = 1; i < LOOK_AHEAD; i++) {
        const Clause *next = clause_ahead(prose, i);
        if ((next->link != LINK_AND && next->link != LINK_COMMA) || !next->name ||
            clause_dosed(next) || next->before & VERBS)
            return false;
        const char *word = prose->scan.tokens.at[next->last->to - 1].text;
        const Phrase *last = phrase_find(prose->scan.reader, word);
        if (last && last->roles & AS(LEVEL) && text_ends(word, "s"))
            return true;
    }
    return false;
}

static bool in_list(const Clause *clause)
{
    return clause->link == LINK_COMMA || clause->link == LINK_AND;
}

static Setting setting_of(const Prose *prose, const Clause *clause)
{
    const Passage *passage = prose->passage;
    const Clause *next = clause_ahead(prose, 1);
    // "Potassium: 40 mEq", "magnesium (2 g IV)"
    bool dose_next = next->link != LINK_SENTENCE && next->link < LINK_NOTE && !next->name &&
                     !clause_unknowns(next) && (clause_dosed(next) || next->route != ROUTE_NONE);
    return (Setting){
        .expected = passage->expected,
        .verbs = prose->flow.verbs | (next->after & AS(CONSULT) && in_list(next) ? AS(CONSULT) : 0),
        .dosed = (passage->dosed && passage->voice == VOICE_ORDER) || dose_next,
        .among_tests =
            (prose->ordered && is_lab(prose_draft(prose)) && clause->link != LINK_THEN) ||
            level_follows(prose),
        .stopping = prose->flow.mood == MOOD_HOLD || prose->flow.mood == MOOD_STOP,
        .first = !prose_draft(prose) || prose_draft(prose)->line.kind == KIND_SERVICE,
    };
}

// "AV nodal blockers (adenosine, diltiazem) are contraindicated"
static bool bracket_is_commented_on(const Prose *prose)
{
    for (size_t i = 1; i < LOOK_AHEAD; i++)
        if (clause_ahead(prose, i)->link == LINK_CLOSE)
            return clause_roles(clause_ahead(prose, i)) & (AS(DONE) | AS(STATEMENT) | AS(NEVER));
    return false;
}

// In a note or in brackets, only a medicine with its own dose is ordered.
static bool counts_in_aside(const Prose *prose, const Clause *clause, const Subject *subject)
{
    const Draft *draft = prose_draft(prose);
    Voice voice = prose->passage->voice;
    if (prose->flow.mood > MOOD_STANDBY)
        return false;
    if ((voice == VOICE_CONTEXT || clause_roles(clause) & AS(ELSEWHERE)) &&
        !(prose->flow.verbs & (AS(GIVE) | AS(START))))
        return false;
    if (subject->kind <= KIND_BLOOD && clause_dosed(clause))
        return clause->unknown_before < 3 || clause->route != ROUTE_NONE;
    if (voice >= VOICE_NOTE || !draft || !subject->item || clause_unknowns(clause) ||
        bracket_is_commented_on(prose))
        return false;
    if (phrase_narrows_to(draft->phrase, subject->item))
        return true;
    // "Labs (CBC, lipase)", or an unknown brand with its generic name.
    return prose->depth && voice == VOICE_ORDER && !prose->flow.verbs == !prose->outer.verbs &&
           ((is_lab(draft) && subject->kind == KIND_LAB) ||
            (!draft->line.item && clause->link == LINK_OPEN));
}

// Whether a known name is what the clause asks for, rather than a word in a remark.
static bool is_asked_for(const Prose *prose, const Clause *clause, const Subject *subject)
{
    const Draft *draft = prose_draft(prose);
    Roles roles = clause_roles(clause);
    bool medicine = subject->kind <= KIND_BLOOD;
    if (draft && draft->line.item && !draft->dropped) {
        if (clause->link == LINK_ADJACENT && is_lab(draft) && subject->kind == KIND_BLOOD &&
            !(roles & VERBS))
            return false; // "Crossmatch 4 units PRBC"
        if (clause->link == LINK_WITH && subject->kind == KIND_FLUID && !draft_is_medicine(draft))
            return clause_dosed(clause) && clause->route != ROUTE_NONE; // "Irrigate with saline"
        if (prose->flow.verbs & AS(MONITOR) && draft_is_medicine(draft) && !clause_dosed(clause))
            return false;
    }
    if (medicine && (clause_dosed(clause) || clause->route != ROUTE_NONE))
        return true;
    if (prose->passage->expected == KIND_SERVICE && subject->kind != KIND_SERVICE && draft &&
        !(roles & VERBS))
        return false;
    if (subject->kind == KIND_SERVICE && clause_ahead(prose, 1)->link == LINK_COLON &&
        clause_dosed(clause_ahead(prose, 1)) && !(prose->flow.verbs & AS(CONSULT)))
        return false; // "Pharmacy: vancomycin 1 g"
    if (prose->flow.reasoned && clause_unknowns(clause) && !(roles & VERBS))
        return false;
    if (roles & (VERBS | AS(HOLD) | AS(STOP) | AS(FORM)))
        return clause->unknown_before <= (medicine ? 2 : 4);
    if (!draft || draft->doubtful)
        return clause->unknown_before <= 3;
    return !clause->name || clause_unknowns(clause) <= (medicine ? 0 : prose->ordered ? 2 : 1);
}

// Unknown words with an amount are a drug, unless they only describe the line before.
static bool is_unknown_drug(const Prose *prose, const Clause *clause, const Draft *draft)
{
    const Amount *amount = clause->dose.unit ? &clause->dose : &clause->rate;
    Voice voice = prose->passage->voice;
    int words = clause->unknown_before ? clause->unknown_before : clause->unknown_after;
    bool routed = clause->route != ROUTE_NONE;
    bool bulk = amount->unit->measure == MEASURE_VOLUME || amount->unit->measure == MEASURE_ENERGY;
    if (!draft || draft->doubtful)
        return routed || !prose->flow.aside;
    if (clause->name)
        return true;
    if ((bulk && !routed) || (voice == VOICE_DOSE && !prose->at) ||
        (!clause->unknown_before && (!clause->unknown_at_dose || !draft_has_amount(draft))))
        return false;
    if (!prose->flow.aside)
        return words <= 4 || routed;
    return words <= 2 && clause->unknown_at_dose &&
           (routed || clause->before & (AS(GIVE) | AS(START)) ||
            (clause->unknown_before == 1 && clause->link != LINK_OPEN && voice != VOICE_DOSE));
}

// Unknown words without an amount, after a line: another entry of the list, or a remark?
static bool is_unknown_entry(const Prose *prose, const Clause *clause, const Draft *draft,
                             bool asked)
{
    Roles roles = clause_roles(clause);
    int words = clause_unknowns(clause);
    if (roles & (AS(ADJUST) | AS(MONITOR)) || clause->number || words > 4 ||
        clause_ahead(prose, 1)->link == LINK_COLON)
        return false;
    if (roles & AS(CONSULT))
        return prose->ordered && draft->line.kind == KIND_SERVICE;
    if (clause->link == LINK_ADJACENT ||
        (clause->link == LINK_WITH && !(roles & AS(LEVEL)) && !clause->name))
        return false;
    if (asked && words <= 2)
        return true;
    if (!in_list(clause) || !prose->ordered || !prose->flow.described || prose->flow.reasoned)
        return false;
    if (!draft_is_medicine(draft))
        return is_lab(draft) || clause->link == LINK_AND;
    return words == 1 && !(roles & VERBS) &&
           (clause->route != ROUTE_NONE ? draft->line.route != ROUTE_NONE
                                        : clause->link == LINK_AND);
}

// Whether words that name nothing known are an order. `doubtful` is set when only their place
// suggests it.
static bool is_unknown_order(const Prose *prose, const Clause *clause, bool *doubtful)
{
    const Draft *draft = prose_draft(prose);
    const Clause *next = clause_ahead(prose, 1);
    Roles roles = clause_roles(clause);
    if (clause_dosed(clause))
        return is_unknown_drug(prose, clause, draft);
    // The words may be whom a statement is about: "the crew gave aspirin".
    if (prose->flow.aside || (next->link == LINK_ADJACENT &&
                              next->before & (AS(HISTORY) | AS(STATEMENT)) && !(roles & VERBS)))
        return false;
    if (!draft && (prose->passage->dosed || clause->route != ROUTE_NONE))
        return true;
    bool asked = roles & (AS(GIVE) | AS(CONSULT) | AS(LEVEL) | AS(TEST) | AS(HOLD) | AS(STOP)) ||
                 (clause->name && clause->name->kind == SPAN_STUDY) ||
                 clause_names_medicine(clause);
    if (draft && !draft->doubtful)
        return is_unknown_entry(prose, clause, draft, asked);
    bool heads_list =
        next->link == LINK_AND || (next->link == LINK_COMMA && clause_unknowns(clause) == 1 &&
                                   !clause_dosed(next) && !(next->before & VERBS));
    *doubtful = next->link == LINK_COLON || !(asked || heads_list || roles & VERBS);
    return true;
}

static const char *written_of(const Prose *prose, const Clause *clause, const Subject *subject)
{
    const Span *name = clause->name ? clause->name : clause->hint;
    if (subject->item)
        return spans_text(&prose->scan, name, name);
    const Span *first = clause->first_unknown ? clause->first_unknown : clause->name;
    const Span *last = clause->last_unknown ? clause->last_unknown : clause->name;
    first = clause->name && clause->name < first ? clause->name : first;
    last = clause->name && clause->name > last ? clause->name : last;
    if (!first || !last)
        return "";
    Roles naming = AS(LEVEL) | AS(TEST) | AS(QUALIFIER) | AS(SALT);
    if (subject->kind != KIND_DRUG)
        naming |= AS(FILLER) | AS(TOPIC) | AS(FORM);
    while (first > clause->first && (first[-1].roles & naming || first[-1].kind == SPAN_PERCENT))
        first--;
    while (last < clause->last && (last[1].roles & naming || last[1].kind == SPAN_PERCENT))
        last++;
    const Clause *next = clause_ahead(prose, 1);
    if (subject->kind != KIND_DRUG && last == clause->last && next->link == LINK_TO && next->last)
        last = next->last; // "Admit to ICU"
    return spans_text(&prose->scan, first, last);
}

static OrderAct act_of(const Prose *prose, const Clause *clause, const Subject *subject)
{
    const Flow *flow = &prose->flow;
    const Clause *next = clause_ahead(prose, 1);
    // "Replace morphine with fentanyl", but not "replace potassium with KCl".
    bool replaced = next->link == LINK_TO
                        ? next->name || clause_unknowns(next)
                        : next->link == LINK_WITH && clause_names_medicine(next) && clause->name &&
                              !(clause->name->roles & AS(TEST_FIRST));
    if (flow->mood != MOOD_DO)
        return (OrderAct)flow->mood;
    if (clause->before & AS(SWITCH) && replaced && subject->kind <= KIND_BLOOD)
        return ACT_STOP;
    bool alternative = clause->link == LINK_OR && prose->ordered;
    bool ready = clause_roles(clause) & AS(READY) && subject->kind <= KIND_BLOOD;
    return alternative || ready ? ACT_STANDBY : ACT_DO;
}

// Lets a coded draft bear on the one before. True when it then needs no line of its own.
static bool is_absorbed(const Prose *prose, const Clause *clause, Draft *earlier,
                        const Draft *draft)
{
    const Item *known = earlier->line.item;
    const Item *item = draft->line.item;
    if (!known) {
        // An unknown brand, with its generic name in brackets.
        earlier->doubtful |= clause->link == LINK_OPEN && !draft_has_amount(earlier) &&
                             !phrase_narrows_to(earlier->phrase, item);
        return false;
    }
    if (prose->depth && is_lab(earlier) && item_covers(known, item))
        return true; // A member of the panel.
    if (earlier == prose->passage->about && item == known &&
        prose->passage->voice <= VOICE_DETAIL) {
        draft_complete(earlier, draft);
        return true;
    }
    // "Aspirin 300 mg and ticagrelor 180 mg orally"
    if ((clause->link == LINK_AND || clause->link == LINK_DILUENT) && draft_is_medicine(earlier) &&
        earlier->line.route == ROUTE_NONE && known->usual_route == clause->route)
        earlier->line.route = clause->route;
    return false;
}

static void add_line(Prose *prose, const Clause *clause, const Subject *subject, bool doubtful)
{
    const Passage *passage = prose->passage;
    Draft *earlier = prose_draft(prose);
    Draft draft = {.phrase = clause->name ? clause->name->phrase : NULL, .doubtful = doubtful};
    draft.line = (OrderLine){act_of(prose, clause, subject), subject->item, subject->kind,
                             written_of(prose, clause, subject), .route = ROUTE_NONE};
    draft.additive =
        subject->kind == KIND_DRUG && (clause->link == LINK_WITH || clause->link == LINK_AND);
    draft_take_amounts(&draft, clause);
    draft_take_number(&draft, clause);
    supply_take_pace(&draft, clause);
    draft_take_manner(&prose->scan, &draft, clause);
    if (prose->condition)
        draft_put_on_standby(&draft, prose->condition);
    if (earlier && draft.line.item && is_absorbed(prose, clause, earlier, &draft))
        return;
    bool remark = passage->voice != VOICE_ORDER;
    size_t count = passage->drafts->count;
    prose->current = drafts_add(passage->arena, passage->drafts, passage->first, &draft, remark);
    prose->ordered |= !doubtful;
    prose->flow.described = !remark || prose->current >= count;
    prose->flow.mention = prose->flow.reasoned = false;
}

// "Start an IV" asks for the line itself; after a drug, "IV" is how it is given.
static bool is_route_of_drug(const Prose *prose, const Clause *clause)
{
    const Draft *draft = prose_draft(prose);
    if (clause->hint->route == ROUTE_NONE || !draft || !draft_is_medicine(draft))
        return false;
    return !(clause->before & AS(START)) && (draft->line.route == ROUTE_NONE || !in_list(clause));
}

bool read_subject(Prose *prose, const Clause *clause)
{
    if (clause->mentioned || prose->flow.mood >= MOOD_NEGATED ||
        (clause->question && (prose->flow.aside || !(prose->flow.verbs || clause_dosed(clause)))))
        return false;
    Setting setting = setting_of(prose, clause);
    Subject subject = clause->name ? subject_of(&prose->scan, clause, &setting)
                                   : (Subject){true, NULL, unknown_kind(clause, &setting)};
    const Item *hinted = clause->hint ? clause->hint->phrase->alone : NULL;
    if (hinted && (hinted->kind == KIND_SERVICE ? subject.kind != KIND_SERVICE
                                                : is_route_of_drug(prose, clause)))
        hinted = NULL;
    if (hinted)
        subject = (Subject){true, hinted, hinted->kind};
    else if (!clause->name && !clause_unknowns(clause))
        return false;
    bool doubtful = false;
    if (!subject.found || (prose->flow.aside && !counts_in_aside(prose, clause, &subject)))
        return false;
    if (subject.item ? !is_asked_for(prose, clause, &subject)
                     : !is_unknown_order(prose, clause, &doubtful))
        return false;
    add_line(prose, clause, &subject, doubtful);
    return true;
}
