// Finds the names, vocabulary and quantities among an order's tokens, longest first.
#include "clinical/order_words.h"

#include <string.h>

enum { MAX_KEY = 160 };

typedef struct {
    char text[MAX_KEY + 1];
    size_t length;
} Key;

const Phrase *phrase_find(const OrderReader *reader, const char *key)
{
    return index_find(&reader->phrases, key);
}

bool phrase_is_name(const Phrase *phrase)
{
    return phrase && (phrase->medicine || phrase->test || phrase->procedure || phrase->service ||
                      phrase->family);
}

bool items_cover(const Items *list, const Item *item)
{
    for (size_t i = 0; list && i < list->count; i++)
        if (item_covers(item, list->at[i]))
            return true;
    return false;
}

Side sides_join(Side a, Side b)
{
    return a == SIDE_NONE || a == b ? b : b == SIDE_NONE ? a : SIDE_BOTH;
}

// Whether some phrase is the key or starts with its words. `whole` gets the one that is.
static bool key_leads_on(const OrderReader *reader, const Key *key, const Phrase **whole)
{
    size_t at = index_seek(&reader->phrases, key->text);
    if (at == reader->phrases.count)
        return false;
    const IndexEntry *entry = &reader->phrases.at[at];
    if (strncmp(entry->key, key->text, key->length) != 0)
        return false;
    *whole = entry->key[key->length] ? NULL : entry->object;
    return *whole || entry->key[key->length] == ' ';
}

// Adds a word as written, or else in its other grammatical number.
static bool key_extend(const OrderReader *reader, Key *key, const Token *token,
                       const Phrase **whole)
{
    size_t size = strlen(token->text);
    bool first = !key->length;
    if (key->length + size + 2 > MAX_KEY)
        return false;
    if (!first)
        key->text[key->length++] = ' ';
    memcpy(key->text + key->length, token->text, size + 1);
    key->length += size;
    if (key_leads_on(reader, key, whole))
        return true;
    if (token->kind != TOKEN_WORD || size < (first ? 4 : 2))
        return false;
    if (size > 4 && text_ends(token->text, "ies")) {
        key->length -= 2;
        key->text[key->length - 1] = 'y';
    } else if (token->text[size - 1] == 's')
        key->length--;
    else if (first)
        return false;
    else
        key->text[key->length++] = 's';
    key->text[key->length] = '\0';
    return key_leads_on(reader, key, whole);
}

static bool is_mark(const Tokens *tokens, size_t at, char mark)
{
    return at < tokens->count && tokens->at[at].kind == TOKEN_MARK && *tokens->at[at].text == mark;
}

// "CaCl 2 g" is not CaCl2: a number that stands apart and has a unit is a dose.
static bool ends_in_dose(const Tokens *tokens, size_t to)
{
    const Token *last = &tokens->at[to - 1];
    return last->kind == TOKEN_NUMBER && last->gap == GAP_SPACE && to < tokens->count &&
           unit_find(tokens->at[to].text);
}

// How many tokens a name may pass over: "lidocaine 1% with epinephrine", "secure the airway".
static size_t interruption(const OrderReader *reader, const Tokens *tokens, size_t at,
                           const Phrase *so_far)
{
    if (tokens->at[at].kind == TOKEN_WORD) {
        const Phrase *word = phrase_find(reader, tokens->at[at].text);
        return word && word->roles & AS(ARTICLE);
    }
    bool percent = tokens->at[at].kind == TOKEN_NUMBER && at + 1 < tokens->count &&
                   *tokens->at[at + 1].text == '%';
    return percent && so_far && so_far->medicine && !(so_far->roles & AS(BY_STRENGTH)) ? 2 : 0;
}

const Phrase *phrase_at(const OrderReader *reader, const Tokens *tokens, size_t from, size_t *to)
{
    Key key;
    key.length = 0;
    const Phrase *best = NULL;
    int interruptions = 0;
    bool list_of_tests = false; // "K/Phos" is two tests, not K-Phos.
    for (size_t at = from; at < tokens->count; at++) {
        const Token *token = &tokens->at[at];
        if (at > from && is_mark(tokens, at, '.') && key.length == 1 && is_letter(*key.text))
            continue; // "C. diff"
        const Phrase *whole = NULL;
        size_t length = key.length;
        if (!key_extend(reader, &key, token, &whole)) {
            size_t skipped =
                at > from ? interruption(reader, tokens, at, best && *to == at ? best : NULL) : 0;
            if (!skipped || ++interruptions > 2)
                break;
            key.length = length;
            at += skipped - 1;
            continue;
        }
        list_of_tests |= token->gap == GAP_SLASH && best && best->test &&
                         (!best->medicine || best->roles & AS(TEST_FIRST));
        if (whole && !ends_in_dose(tokens, at + 1) && (!whole->medicine || !list_of_tests)) {
            best = whole;
            *to = at + 1;
        }
    }
    return best;
}

const char *spans_text(const Scan *scan, const Span *first, const Span *last)
{
    const char *start = scan->tokens.at[first->from].start;
    const char *end = scan->tokens.at[last->to - 1].end;
    return text_slice(scan->arena, start, end > start ? (size_t)(end - start) : 0);
}

static const Phrase *name_of_pair(const Scan *scan, const char *first, const char *second)
{
    const Phrase *phrase =
        phrase_find(scan->reader, text_format(scan->arena, "%s %s", first, second));
    return phrase && (phrase->medicine || phrase->test) ? phrase : NULL;
}

// Catalogues turn names round: "calcium, ionized", "hCG (quantitative)", "potassium (chloride)".
static void join_modifier(const Scan *scan, Span *span)
{
    const Tokens *tokens = &scan->tokens;
    bool bracket = is_mark(tokens, span->to, '(') && is_mark(tokens, span->to + 2, ')');
    size_t at = span->to + (bracket || is_mark(tokens, span->to, ','));
    if (at >= tokens->count || tokens->at[at].kind != TOKEN_WORD)
        return;
    size_t to = at + 1;
    const Phrase *word = phrase_at(scan->reader, tokens, at, &to);
    if (to != at + 1 || (phrase_is_name(word) && !bracket) || (word && word->route != ROUTE_NONE))
        return;
    const Phrase *joined = name_of_pair(scan, tokens->at[at].text, span->phrase->key);
    if (!joined && at > span->to)
        joined = name_of_pair(scan, span->phrase->key, tokens->at[at].text);
    if (joined) {
        span->phrase = joined;
        span->roles = joined->roles;
        span->to = at + 1 + bracket;
    }
}

// The test that a word names together with the tokens from `at`, or NULL.
static const Phrase *test_with(const Scan *scan, const Token *word, size_t at, size_t *to)
{
    Token borrowed[5] = {*word, *word, *word, *word, *word};
    Tokens tokens = {borrowed, 1};
    while (tokens.count < COUNT_OF(borrowed) && at + tokens.count <= scan->tokens.count) {
        borrowed[tokens.count] = scan->tokens.at[at + tokens.count - 1];
        tokens.count++;
    }
    borrowed[1].gap = GAP_SPACE;
    size_t end = 0;
    const Phrase *phrase = phrase_at(scan->reader, &tokens, 0, &end);
    if (!phrase || !phrase->test || phrase->test->kind != KIND_LAB || end < 2)
        return NULL;
    *to = at + end - 1;
    return phrase;
}

static void name_span(Span *span, const Phrase *phrase)
{
    *span = (Span){SPAN_NAME, 0, span->from, span->to, phrase->roles, phrase, .route = ROUTE_NONE};
}

// "Blood and urine cultures": the first word shares the last of the next name.
static void borrow_head(const Scan *scan, Span *span)
{
    const Tokens *tokens = &scan->tokens;
    if (span->to != span->from + 1 || span->to + 2 > tokens->count)
        return;
    const Token *next = &tokens->at[span->to];
    const Phrase *joiner = next->gap == GAP_SLASH ? NULL : phrase_find(scan->reader, next->text);
    if (next->gap != GAP_SLASH && *next->text != ',' && !(joiner && joiner->roles & AS(AND)))
        return;
    size_t to = 0;
    size_t head = span->to + (next->gap == GAP_SLASH ? 1 : 2);
    const Phrase *test = head < tokens->count ? test_with(scan, next - 1, head, &to) : NULL;
    if (test)
        name_span(span, test);
}

// "CSF cell count, glucose and protein": a specimen holds for the tests listed after it.
// Returns the specimen that is still in force.
static const Token *carry_specimen(const Scan *scan, const Token *specimen, Span *span)
{
    if (span->mark == '.')
        return NULL;
    if (span->kind == SPAN_MARK || span->roles & (AS(AND) | AS(FILLER) | AS(WITH) | AS(REASON)))
        return specimen;
    size_t to = 0;
    const Phrase *test = specimen ? test_with(scan, specimen, span->from, &to) : NULL;
    if (test && to >= span->to) {
        span->to = to;
        name_span(span, test);
        return specimen;
    }
    if (span->kind != SPAN_NAME || !span->phrase->test)
        return NULL;
    // Urine tests are listed among blood tests, so only its chemistry passes "urine" on.
    const Token *first = &scan->tokens.at[span->from];
    const Phrase *word =
        span->to > span->from + 1 ? phrase_find(scan->reader, first->text) : span->phrase;
    Roles roles = word ? word->roles : 0;
    return roles & AS(SPECIMEN) || (roles & AS(QUALIFIER) && span->phrase->test->unit) ? first
                                                                                       : NULL;
}

// The route inside an alias: "Zofran ODT", "oral glucose".
static Route route_within(const Scan *scan, const Span *span)
{
    const size_t ends[] = {span->from, span->to - 1};
    for (size_t i = 0; i < COUNT_OF(ends) && span->to > span->from + 1; i++) {
        const Phrase *word = phrase_find(scan->reader, scan->tokens.at[ends[i]].text);
        if (word && word->route != ROUTE_NONE &&
            span->phrase->medicine->routes & (1U << word->route))
            return word->route;
    }
    return ROUTE_NONE;
}

static Span span_at(const Scan *scan, size_t at)
{
    const Token *token = &scan->tokens.at[at];
    Span span = {.from = at, .to = at + 1, .route = ROUTE_NONE};
    Span quantity = span;
    if (token->kind == TOKEN_MARK) {
        bool bracketed = *token->text == '(' && quantity_at(scan, at + 1, &quantity) &&
                         quantity.kind == SPAN_PERCENT && is_mark(&scan->tokens, quantity.to, ')');
        quantity.to++;
        span.kind = SPAN_MARK;
        span.mark = *token->text;
        return bracketed ? quantity : span;
    }
    if (*token->text == '?')
        return (Span){SPAN_WORD, 0, at, at + 1, AS(REASON), .route = ROUTE_NONE};
    span.phrase = phrase_at(scan->reader, &scan->tokens, at, &span.to);
    const Phrase *phrase = span.phrase;
    bool counts = token->kind == TOKEN_NUMBER ||
                  (phrase && (phrase->number > 0 || phrase->roles & (AS(EVERY) | AS(TIMES))));
    if (counts && quantity_at(scan, at, &quantity) &&
        (!phrase || quantity.to > span.to || (quantity.to == span.to && phrase->number > 0)))
        return quantity;
    if (!phrase)
        return span;
    span.kind = phrase_is_name(phrase) ? SPAN_NAME : SPAN_WORD;
    span.roles = phrase->roles;
    span.route = phrase->route;
    span.side = phrase->side;
    // In an order, a symptom or a word such as "pain" is as unknown as any other.
    if (span.kind == SPAN_WORD && !phrase->term && !phrase->side && phrase->route == ROUTE_NONE &&
        !(phrase->roles & ~(AS(REACTION) | AS(TOLERATED) | AS(SHORT))))
        span.kind = SPAN_UNKNOWN;
    if (phrase->medicine || phrase->test)
        join_modifier(scan, &span);
    if (span.phrase->medicine)
        span.route = route_within(scan, &span);
    return span;
}

static void make_filler(Span *span)
{
    *span = (Span){SPAN_WORD, 0, span->from, span->to, AS(FILLER), .route = ROUTE_NONE};
}

// "In" is the nasal route only where nothing follows that it could introduce: "2 mL IN lidocaine",
// but not "ceftriaxone 1 g in lidocaine", where the amount has its own drug.
static void settle_route(const Span *before, Span *span, const Span *after, bool named)
{
    const Roles closers = AS(FREQUENCY) | AS(AS_NEEDED) | AS(REASON) | AS(IF) | AS(THEN) |
                          AS(MEANS) | AS(AND) | AS(OR) | AS(BEFORE) | AS(TIMES) | AS(WITH);
    bool opens = !before || before->kind == SPAN_MARK || before->roles & VERBS;
    bool drug_next = after && after->kind == SPAN_NAME && after->phrase->medicine &&
                     after->phrase->medicine->kind == KIND_DRUG &&
                     after->phrase->medicine->routes & (1U << span->route);
    if (!after || after->kind == SPAN_MARK || after->roles & closers ||
        (drug_next && (opens || (before->kind == SPAN_AMOUNT && !named))))
        span->roles = 0;
    else
        span->route = ROUTE_NONE;
}

// Settles the spans whose meaning depends on their neighbours.
static void settle(Spans *spans, size_t at)
{
    const Roles grammar = AS(TOPIC) | AS(HISTORY) | AS(REASON) | AS(FILLER) | AS(OR) | VERBS;
    Span *span = &spans->at[at];
    const Span *before = at ? span - 1 : NULL;
    Span *after = at + 1 < spans->count ? span + 1 : NULL;
    if (span->route != ROUTE_NONE && span->roles & AS(DILUENT))
        settle_route(before, span, after, at > 1 && span[-2].kind == SPAN_NAME);
    if (span->kind == SPAN_NAME && span->roles & grammar &&
        (before || (after && after->mark != '.')) && !(before && before->roles & AS(CONSULT)) &&
        !(after && after->roles & AS(CONSULT)))
        span->kind = SPAN_WORD;
    // "With" and "without" speak of contrast only when nothing follows: "CT abdomen w/o".
    if (span->roles & (AS(WITH) | AS(NO)) && after && after->kind != SPAN_MARK &&
        !(after->roles & AS(REASON)))
        span->phrase = NULL;
    if (span->roles & AS(COMPARISON) && after && after->kind <= SPAN_NAME &&
        after->kind != SPAN_MARK && !(after->roles & (AS(FILLER) | AS(LIMIT))) &&
        !(before && before->kind == SPAN_NAME))
        make_filler(span); // "Below-knee splint"
    if (span->roles & AS(SALT) && before && before->kind == SPAN_NAME && before->phrase->medicine &&
        !(before->roles & AS(STEM)) && !before->phrase->test)
        make_filler(span);
    if (span->roles & AS(PREFIX) && after && (after->kind <= SPAN_WORD || after->kind == SPAN_NAME))
        make_filler(after);
}

Scan order_scan(Arena *arena, const OrderReader *reader, const char *text)
{
    Scan scan = {arena, reader, order_tokens(arena, reader, text)};
    bool has_terms = false;
    const Token *specimen = NULL;
    for (size_t at = 0; at < scan.tokens.count;) {
        Gap gap = scan.tokens.at[at].gap;
        bool after_with = at && scan.spans.at[scan.spans.count - 1].roles & (AS(WITH) | AS(PREFIX));
        if (at && (gap == GAP_SLASH || gap == GAP_DASH) && !after_with) // As in "w/ food".
            VEC_PUSH(arena, scan.spans,
                     (Span){SPAN_MARK, gap == GAP_SLASH ? '/' : '-', at, at, .route = ROUTE_NONE});
        Span span = span_at(&scan, at);
        if (span.kind <= SPAN_WORD && !(span.roles & ~(AS(QUALIFIER) | AS(LEVEL) | AS(SPECIMEN))) &&
            span.route == ROUTE_NONE)
            borrow_head(&scan, &span);
        specimen = carry_specimen(&scan, specimen, &span);
        VEC_PUSH(arena, scan.spans, span);
        has_terms |=
            span.phrase &&
            (span.phrase->term || (span.phrase->test && span.phrase->test->kind == KIND_IMAGING));
        at = span.to;
    }
    for (size_t i = 0; i < scan.spans.count; i++)
        settle(&scan.spans, i);
    if (has_terms)
        studies_find(&scan);
    return scan;
}
