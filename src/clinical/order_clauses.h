// The order reader's upper half: from spans to clauses, and from clauses to lines.
#ifndef RESUS_CLINICAL_ORDER_CLAUSES_H
#define RESUS_CLINICAL_ORDER_CLAUSES_H

#include "clinical/order_words.h"

// How a clause hangs on what came before. From LINK_REASON on, its names are only mentioned.
typedef enum {
    LINK_SENTENCE,
    LINK_COMMA,
    LINK_AND,
    LINK_OR,
    LINK_THEN,
    LINK_WITH,
    LINK_COLON,
    LINK_OPEN,
    LINK_CLOSE,
    LINK_ADJACENT,
    LINK_NOTE,
    LINK_REASON,
    LINK_BEFORE,
    LINK_DILUENT,
    LINK_MEANS,
    LINK_TO,
    LINK_INSTEAD,
    LINK_LIMIT,
    LINK_IF,
    LINK_UNTIL,
    LINK_WHEN,
} Link;

// A run of spans with at most one name.
typedef struct {
    Link link;
    const Span *opener;       // The word or mark of the link, or NULL.
    const Span *first, *last; // NULL in an empty clause.
    const Span *name;
    const Span *hint; // A word that is a name only when it stands alone: "IV", "blood".
    const Span *first_unknown, *last_unknown;
    bool unknown_at_dose;              // An unknown word stands right beside an amount.
    int unknown_before, unknown_after; // Words on each side of the name, or else of the amount.
    Roles before, after;               // Likewise.
    bool mentioned;                    // "Heparin allergy", "aspirin was given".
    bool question;
    Amount dose, rate;
    Amount ampoule;   // The top of "2.5 mg/3 mL".
    Amount per_litre; // The top of "40 mEq/L".
    Supply supply;
    int times;
    bool amount_first;
    const Span *number; // One without a unit, right after the name or alone.
    const Span *percent;
    bool concentration;
    Route route;
    Side side;
    const Span *first_frequency, *last_frequency;
} Clause;
typedef VEC(Clause) Clauses;

Clauses clauses_of(const Scan *scan);
static inline Roles clause_roles(const Clause *clause)
{
    return clause->before | clause->after;
}
static inline int clause_unknowns(const Clause *clause)
{
    return clause->unknown_before + clause->unknown_after;
}
static inline bool clause_dosed(const Clause *clause)
{
    return clause->dose.unit || clause->rate.unit;
}
// Keeps the better of two statements of one dose: the total rather than the dose per kg or the
// number of ampoules.
void dose_restate(Amount *dose, const Amount *again);
// "500 mg" and "2 tablets" make 1,000 mg. False when they are not a strength and a count.
bool dose_multiply(Amount *strength, const Amount *count);

// What surrounds a name and helps to choose among its meanings.
typedef struct {
    ItemKind expected;
    Roles verbs;      // The clause's own, or those of the list that it is in.
    bool dosed;       // Here or in another field.
    bool among_tests; // In a list of lab tests.
    bool stopping;    // It is to be held or stopped.
    bool first;       // Nothing has been ordered yet.
} Setting;

typedef struct {
    bool found; // False when the name orders nothing here.
    const Item *item;
    ItemKind kind;
} Subject;

Subject subject_of(const Scan *scan, const Clause *clause, const Setting *setting);
// The kind that the words around an unknown name suggest.
ItemKind unknown_kind(const Clause *clause, const Setting *setting);
// Whether `item` says more exactly what the phrase meant: saline for "IV fluids".
bool phrase_narrows_to(const Phrase *phrase, const Item *item);

// A line while the rest of the order may still change it.
typedef struct {
    OrderLine line;
    const Phrase *phrase; // NULL for a study or an unknown name.
    Amount ampoule, per_litre;
    Supply supply;
    double bag_ml; // What the dose is diluted in.
    bool doubtful; // Unknown words with nothing to show that they are an order.
    bool dropped;
    bool follows;  // A later dose of the medicine before.
    bool in_parts; // Its dose is a total, whose parts are written too.
    bool additive; // A drug that comes "with" the line before.
} Draft;
typedef VEC(Draft) Drafts;

typedef enum {
    VOICE_ORDER,   // The order itself.
    VOICE_DOSE,    // A field that gives the dose or rate of the lines from `first`.
    VOICE_DETAIL,  // One that gives their route, side, frequency or status.
    VOICE_NOTE,    // Orders only a medicine with its own dose.
    VOICE_CONTEXT, // The same, and only after a verb such as "give".
} Voice;

typedef struct {
    Arena *arena;
    const OrderReader *reader;
    Drafts *drafts;
    ItemKind expected;
    Voice voice;
    OrderAct act;
    bool leaving; // A discharge list, where what is forbidden is held.
    bool dosed;   // Another field gives a dose or a route.
    bool follows; // The text comes after the dose that `about` has.
    size_t first; // The first draft that the text is about.
    Draft *about; // What a field describes, or NULL.
} Passage;

void prose_read(const Passage *passage, const char *text);

// Fills in what the clause says of the draft and the draft lacks.
void draft_take_amounts(Draft *draft, const Clause *clause);
void draft_take_number(Draft *draft, const Clause *clause);
void draft_take_manner(const Scan *scan, Draft *draft, const Clause *clause);
// Takes what `other` has and the draft lacks.
void draft_complete(Draft *draft, const Draft *other);
// Adds a draft, unless a recent one from `first` on says the same or can take it in. Returns the
// position of the draft that now stands for it.
size_t drafts_add(Arena *arena, Drafts *drafts, size_t first, const Draft *draft, bool restated);
bool drafts_any_certain(const Drafts *drafts, size_t first);
bool draft_is_medicine(const Draft *draft);
bool draft_has_amount(const Draft *draft);
void draft_put_on_standby(Draft *draft, const char *condition);
OrderLines drafts_finish(Arena *arena, const Drafts *drafts);

#endif
