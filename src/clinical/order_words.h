// The order reader's lower half: from text to tokens, and from tokens to spans that mean something.
#ifndef RESUS_CLINICAL_ORDER_WORDS_H
#define RESUS_CLINICAL_ORDER_WORDS_H

#include "clinical/order.h"

// What a phrase does in an order. data/vocabulary/words.yaml explains each and lists its phrases.
// clang-format off
#define ORDER_ROLES(ROLE)                                                                          \
    ROLE(AND) ROLE(OR) ROLE(THEN) ROLE(WITH) ROLE(GIVE) ROLE(START) ROLE(CHECK) ROLE(ADJUST)       \
    ROLE(MONITOR) ROLE(CONSULT) ROLE(HOLD) ROLE(STOP) ROLE(SWITCH) ROLE(STANDBY) ROLE(READY)       \
    ROLE(NO) ROLE(NEVER) ROLE(DELAY) ROLE(HISTORY) ROLE(STATEMENT) ROLE(DONE) ROLE(TOPIC)          \
    ROLE(PREFIX) ROLE(REASON) ROLE(BEFORE) ROLE(DILUENT) ROLE(MEANS) ROLE(TO) ROLE(FROM)           \
    ROLE(INSTEAD) ROLE(LIMIT) ROLE(NOTE) ROLE(IF) ROLE(UNTIL) ROLE(WHEN) ROLE(OUTCOME)             \
    ROLE(COMPARISON) ROLE(AS_NEEDED) ROLE(FREQUENCY) ROLE(EVERY) ROLE(PER) ROLE(WEIGHT)            \
    ROLE(TIMES) ROLE(FORM) ROLE(LEVEL) ROLE(TEST) ROLE(QUALIFIER) ROLE(SALT) ROLE(STEM)            \
    ROLE(BY_STRENGTH) ROLE(SHORT) ROLE(TEST_FIRST) ROLE(FLUSH) ROLE(TOLERATED) ROLE(REACTION)      \
    ROLE(RESULT) ROLE(ARTICLE) ROLE(ELSEWHERE) ROLE(SPECIMEN) ROLE(REMEDY) ROLE(FILLER)
#define ROLE_CONSTANT(name) ROLE_##name,
typedef enum { ORDER_ROLES(ROLE_CONSTANT) ROLE_COUNT } Role;
// clang-format on
typedef uint64_t Roles;
#define AS(role) ((Roles)1 << ROLE_##role)
#define VERBS (AS(GIVE) | AS(START) | AS(CHECK) | AS(MONITOR) | AS(CONSULT) | AS(SWITCH))

// What a phrase says of how a medicine is supplied or run. data/vocabulary/measures.yaml has them.
typedef enum {
    DELIVERY_AT_ONCE,
    DELIVERY_INFUSED,
    DELIVERY_OVER,
    DELIVERY_TAKEN,
    DELIVERY_DILUTED,
    DELIVERY_CONTAINER,
    DELIVERY_OF,
    DELIVERY_EACH,
    DELIVERY_LATER,
    DELIVERY_SUM,
    DELIVERY_NOW
} Delivery;
#define SAYS(delivery) (1U << DELIVERY_##delivery)

enum { TERM_BLOCKS = 4, MAX_TERMS = 64 * TERM_BLOCKS };
typedef struct {
    uint64_t bits[TERM_BLOCKS];
} TermSet;

// Everything that one run of words can mean.
typedef struct {
    const char *key;
    uint64_t marks; // Of the key.
    const Item *medicine, *test, *procedure, *service, *family;
    const Item *alone;     // What it orders when nothing else is named: "IV".
    const Items *narrower; // What a neighbouring name may turn this one into.
    Roles roles;
    unsigned delivery;
    int term; // Its position in the catalog's terms, plus 1; 0 for none.
    Route route;
    Side side;
    int seconds;        // A unit of time.
    double number;      // "two"
    double multiple;    // "million"
    const Amount *unit; // A unit that stands for an amount of another: "MU".
    const Amount *unit_in_rate;
} Phrase;

// `phrase` may be NULL.
static inline unsigned phrase_delivery(const Phrase *phrase)
{
    return phrase ? phrase->delivery : 0;
}

typedef struct {
    const Item *item;
    TermSet terms;
    int count;
} StudyName;

typedef struct {
    const char *written, *read;
    uint64_t marks; // Of what is written.
} Spelling;

struct OrderReader {
    const Catalog *catalog;
    Index phrases; // Of Phrase, each key once.
    VEC(Spelling) spellings;
    VEC(StudyName) studies;
    TermSet modalities, contrasts, actions;
    int enteric_contrast, no_contrast; // As Phrase.term.
    Items read_as_parts;
    Items active_diluents;
    Index keys; // Of FieldKey.
};

typedef enum { TOKEN_WORD, TOKEN_NUMBER, TOKEN_MARK } TokenKind;
typedef enum { GAP_NONE, GAP_SPACE, GAP_HYPHEN, GAP_DASH, GAP_SLASH } Gap;

typedef struct {
    const char *text; // Folded. A mark is one of , . ( ) : ?
    const char *start, *end;
    double number;
    TokenKind kind;
    Gap gap; // What came before it.
} Token;
typedef VEC(Token) Tokens;

// A bit for each pair of neighbouring bytes. A text can hold another only if it has all its marks.
uint64_t letter_marks(const char *text);
// Letters and digits are separate tokens, so "100mg" and "100 mg" read alike.
Tokens order_tokens(Arena *arena, const OrderReader *reader, const char *text);
const char *tokens_key(Arena *arena, const Tokens *tokens);

const Phrase *phrase_find(const OrderReader *reader, const char *key);
// The longest phrase that starts at token `from`, or NULL. `to` gets the token after it.
const Phrase *phrase_at(const OrderReader *reader, const Tokens *tokens, size_t from, size_t *to);
bool phrase_is_name(const Phrase *phrase);

typedef enum {
    SPAN_UNKNOWN,
    SPAN_WORD, // Of the vocabulary.
    SPAN_MARK,
    SPAN_NAME,
    SPAN_STUDY,
    SPAN_NUMBER,
    SPAN_PERCENT,
    SPAN_AMOUNT,
    SPAN_CONCENTRATION,
} SpanKind;

// What an order says of the product and its delivery, beside the dose.
typedef struct {
    Concentration concentration; // "10 mg/mL", "2%", "1:1000"
    double ml;                   // The 250 of "4 mg/250 mL".
    double second_part;          // Of "5/325 mg" or "5-325 mg", as a multiple of the first.
    int seconds;                 // A time; in a clause, the one after "over".
    unsigned delivery;
} Supply;

typedef struct {
    SpanKind kind;
    char mark;       // A token's mark, '/' or '-'.
    size_t from, to; // Tokens.
    Roles roles;
    const Phrase *phrase;
    const Item *study; // NULL for a study that the catalog lacks.
    Amount amount;     // Also holds a number or percentage.
    Route route;
    Side side;
    bool per_litre; // Of a concentration.
    int times;      // "x4"
    Supply supply;
} Span;
typedef VEC(Span) Spans;

typedef struct {
    Arena *arena;
    const OrderReader *reader;
    Tokens tokens;
    Spans spans;
} Scan;

Scan order_scan(Arena *arena, const OrderReader *reader, const char *text);
// The text from one span to the end of another, as written.
const char *spans_text(const Scan *scan, const Span *first, const Span *last);
// Reads a number with whatever belongs to it: a unit, a time, a ratio. False if there is none.
bool quantity_at(const Scan *scan, size_t from, Span *span);
// Replaces the words that name imaging studies with a SPAN_STUDY for each.
void studies_find(Scan *scan);

void terms_add(TermSet *set, int term);
// Whether the item is, or is in, one of the list.
bool items_cover(const Items *list, const Item *item);
Side sides_join(Side a, Side b);

#endif
