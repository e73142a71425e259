// Cuts an order's text into folded words, numbers and marks.
#include "base/number.h"
#include "clinical/order_words.h"

#include <string.h>
#include <utf8proc.h>

// The text in folded form, with the place that each byte came from.
typedef struct {
    Buffer bytes;
    VEC(const char *) origins;
} Folded;

typedef struct {
    Arena *arena;
    const OrderReader *reader;
    const char *text;
    const char *const *origins; // NULL when folding moved nothing.
    const char *original;
    size_t at;
    Gap gap;
    Tokens tokens;
} Cutter;

// The ASCII sign that a character stands for, or 0.
static char plain_sign(utf8proc_int32_t character)
{
    switch (character) {
    case 0x2018: // Curly apostrophes.
    case 0x2019:
    case 0x02BC:
        return '\'';
    case 0x2044: // The slash in a fraction.
    case 0x2215:
        return '/';
    case 0x2212:
        return '-';
    case 0x00D7:
        return '*';
    case 0x2264:
        return '<';
    case 0x2265:
        return '>';
    case 0x2022: // A bullet, an arrow and the ideographic full stop.
    case 0x2192:
    case 0x3002:
        return ';';
    case 0x3001:
        return ',';
    default:
        return utf8proc_category(character) == UTF8PROC_CATEGORY_PD ? '-' : '\0';
    }
}

static void add_folded(Buffer *out, utf8proc_int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    if (plain_sign(character)) {
        buffer_add_char(out, plain_sign(character));
    } else if (character < 0x80 ||
               (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)) {
        utf8proc_uint8_t bytes[4];
        buffer_add_bytes(out, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
    } else {
        buffer_add_char(out, ' ');
    }
}

static void fold_character(Buffer *out, utf8proc_int32_t character)
{
    utf8proc_int32_t parts[18]; // The longest decomposition in Unicode.
    int boundary = 0;
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_SO && !plain_sign(character) && character < 0x2460) {
        buffer_add_char(out, ' '); // A trade mark sign would become letters.
        return;
    }
    if (character >= 0xBC && character <= 0xBE)
        buffer_add_char(out, ' '); // "1½" is not 11/2.
    if (character == 0x2013 || character == 0x2014)
        buffer_add_char(out, ' '); // A dash parts words as " - " does.
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, COUNT_OF(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                    UTF8PROC_STRIPMARK | UTF8PROC_IGNORE,
                                &boundary);
    for (utf8proc_ssize_t i = 0; i < count && (size_t)i < COUNT_OF(parts); i++)
        add_folded(out, parts[i]);
}

static Folded fold(Arena *arena, const char *text)
{
    Folded folded = {.bytes = {.arena = arena}};
    const char *end = text + strlen(text);
    folded.origins.room = (size_t)(end - text) + 1;
    folded.origins.at = arena_take(arena, folded.origins.room * sizeof text);
    while (text < end) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = 1;
        if (*text & 0x80) {
            size = utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &character);
            fold_character(&folded.bytes, size > 0 ? character : ' ');
        } else {
            buffer_add_char(&folded.bytes, to_lower(*text));
        }
        while (folded.origins.count < folded.bytes.length)
            VEC_PUSH(arena, folded.origins, text);
        text += size > 0 ? size : 1;
    }
    VEC_PUSH(arena, folded.origins, end);
    return folded;
}

static bool is_ascii(const char *text)
{
    return !text[text_ascii_span(text, strlen(text))];
}

static bool in_word(char c)
{
    return is_letter(c) || (c & 0x80);
}

static size_t digits_at(const char *text)
{
    size_t count = 0;
    while (is_digit(text[count]))
        count++;
    return count;
}

// Adds the token that runs from the cutter's place to `end`.
static void emit(Cutter *cutter, TokenKind kind, const char *text, size_t end)
{
    Token token = {.text = text, .kind = kind, .gap = cutter->gap};
    token.start = cutter->origins ? cutter->origins[cutter->at] : cutter->original + cutter->at;
    token.end = cutter->origins ? cutter->origins[end] : cutter->original + end;
    if (kind == TOKEN_NUMBER && !number_parse(text, &token.number))
        token.kind = TOKEN_WORD;
    VEC_PUSH(cutter->arena, cutter->tokens, token);
    cutter->at = end;
    cutter->gap = GAP_NONE;
}

// The length of the separator before a group of thousands at `text`, or 0.
static size_t group_separator(const char *text)
{
    if (*text == ',')
        return digits_at(text + 1) == 3;
    size_t spaces = strspn(text, " \t");
    return digits_at(text + spaces) == 3 && text_starts(text + spaces, "000") ? spaces : 0;
}

// "5,000" and "10 000" group thousands; "1,5" and "0,125" have a decimal comma.
static void cut_number(Cutter *cutter)
{
    const char *start = cutter->text + cutter->at;
    const char *at = start + digits_at(start);
    bool in_name = cutter->at && in_word(start[-1]); // "D5,100 mL" is no 5,100.
    bool grouped = at > start && at - start <= 3 && *start != '0' && !in_name;
    for (size_t size = 0; grouped && (size = group_separator(at));)
        at += size + 3;
    const char *point = at;
    if ((*at == '.' || (*at == ',' && !in_name)) && is_digit(at[1]))
        at += 1 + digits_at(at + 1);
    char *plain = arena_alloc(cutter->arena, (size_t)(at - start) + 2, 1);
    char *out = plain;
    if (point == start)
        *out++ = '0';
    for (const char *from = start; from < at; from++)
        if (is_digit(*from) || from == point)
            *out++ = (char)(from == point ? '.' : *from);
    emit(cutter, TOKEN_NUMBER, plain, (size_t)(at - cutter->text));
}

uint64_t letter_marks(const char *text)
{
    uint64_t marks = 0;
    for (const unsigned char *at = (const unsigned char *)text; at[0] && at[1]; at++)
        marks |= UINT64_C(1) << (at[0] * 11U + at[1]) % 64;
    return marks;
}

static const char *respelt(const Cutter *cutter, const char *word, size_t length)
{
    if (length < 5 && is_ascii(word))
        return word;
    uint64_t marks = letter_marks(word);
    for (size_t i = 0; i < cutter->reader->spellings.count; i++) {
        const Spelling *spelling = &cutter->reader->spellings.at[i];
        if (spelling->marks & ~marks || !strstr(word, spelling->written))
            continue;
        word = text_replace(cutter->arena, word, spelling->written, spelling->read);
        marks = letter_marks(word);
    }
    return word;
}

// Apostrophes vanish, and so do the points of "i.v." and "b.i.d.".
static void cut_word(Cutter *cutter)
{
    const char *start = cutter->text + cutter->at;
    const char *at = start;
    while (is_letter(at[0]) && at[1] == '.' && is_letter(at[2]) && !in_word(at[3]))
        at += 2;
    bool dotted = at > start;
    while (in_word(*at) || (*at == '\'' && in_word(at[1])))
        at++;
    at += dotted && *at == '.';
    char *word = arena_take(cutter->arena, (size_t)(at - start) + 1);
    size_t length = 0;
    for (const char *from = start; from < at; from++)
        if (in_word(*from))
            word[length++] = *from;
    word[length] = '\0';
    emit(cutter, TOKEN_WORD, respelt(cutter, word, length), (size_t)(at - cutter->text));
}

// The charge in "K+" and "Ca2+" is not an "and".
static bool is_charge(const Cutter *cutter)
{
    const Tokens *tokens = &cutter->tokens;
    if (!tokens->count || cutter->gap != GAP_NONE || in_word(cutter->text[cutter->at + 1]))
        return false;
    const Token *last = &tokens->at[tokens->count - 1];
    return last->kind == TOKEN_WORD && strlen(last->text) <= 2;
}

static void cut_sign(Cutter *cutter)
{
    static const char *const marks[][2] = {
        {",", ","}, {".;!|\n\r", "."}, {"([{", "("}, {")]}", ")"}, {":", ":"}, {"?", "?"},
    };
    static const char *const signs[] = {"%", "&", "+", "<", ">", "@", "*", "=", "#"};
    const char *at = cutter->text + cutter->at;
    if (*at == ':' && cutter->at && is_digit(at[-1]) && is_digit(at[1])) {
        emit(cutter, TOKEN_WORD, "::", cutter->at + 1); // A ratio or a time of day.
        return;
    }
    if (*at == '?' && in_word(at[1])) {
        emit(cutter, TOKEN_WORD, "??", cutter->at + 1); // "?PE" is a suspected diagnosis.
        return;
    }
    if (*at == '-' && at[1] == '>') {
        emit(cutter, TOKEN_MARK, ".", cutter->at + 2); // An arrow.
        return;
    }
    for (size_t i = 0; i < COUNT_OF(marks) && *at != ' '; i++)
        if (strchr(marks[i][0], *at)) {
            emit(cutter, TOKEN_MARK, marks[i][1], cutter->at + 1);
            return;
        }
    for (size_t i = 0; i < COUNT_OF(signs) && *at != ' '; i++)
        if (*at == signs[i][0] && !(*at == '+' && is_charge(cutter))) {
            emit(cutter, TOKEN_WORD, *at == '&' ? "+" : signs[i], cutter->at + 1);
            return;
        }
    if (*at == '/' || *at == '\\')
        cutter->gap = GAP_SLASH;
    else if (*at == '-')
        cutter->gap = cutter->gap == GAP_NONE ? GAP_HYPHEN : GAP_DASH;
    else if (cutter->gap == GAP_HYPHEN)
        cutter->gap = GAP_DASH;
    else if (cutter->gap == GAP_NONE && *at != '+')
        cutter->gap = GAP_SPACE;
    cutter->at++;
}

Tokens order_tokens(Arena *arena, const OrderReader *reader, const char *text)
{
    Cutter cutter = {.arena = arena, .reader = reader, .original = text, .gap = GAP_SPACE};
    if (is_ascii(text)) {
        cutter.text = text_lower(arena, text);
    } else {
        Folded folded = fold(arena, text);
        cutter.text = buffer_text(&folded.bytes);
        cutter.origins = folded.origins.at;
    }
    while (cutter.text[cutter.at]) {
        const char *at = cutter.text + cutter.at;
        bool apart = !cutter.at || !(in_word(at[-1]) || is_digit(at[-1]) || at[-1] == '.');
        if (is_digit(*at) || (*at == '.' && is_digit(at[1]) && apart))
            cut_number(&cutter);
        else if (in_word(*at))
            cut_word(&cutter);
        else
            cut_sign(&cutter);
    }
    return cutter.tokens;
}

const char *tokens_key(Arena *arena, const Tokens *tokens)
{
    Buffer key = {.arena = arena};
    for (size_t i = 0; i < tokens->count; i++)
        buffer_add_item(&key, " ", tokens->at[i].text);
    return buffer_text(&key);
}
