// What the keys of an order's fields say about their values.
#ifndef RESUS_CLINICAL_ORDER_KEYS_H
#define RESUS_CLINICAL_ORDER_KEYS_H

#include "clinical/order_clauses.h"

// data/vocabulary/keys.yaml explains each, under these names in lower case.
typedef enum {
    KEY_SUBJECT,
    KEY_MEDICINE,
    KEY_LAB,
    KEY_IMAGING,
    KEY_PROCEDURE,
    KEY_SERVICE,
    KEY_EXTRA,
    KEY_HOLD,
    KEY_STOP,
    KEY_STANDBY,
    KEY_DETAIL,
    KEY_CONTRAST,
    KEY_DOSE,
    KEY_COUNT,
    KEY_UNIT,
    KEY_ROUTE,
    KEY_SIDE,
    KEY_FREQUENCY,
    KEY_AS_NEEDED,
    KEY_CONDITION,
    KEY_STATUS,
    KEY_NOTE,
    KEY_DILUENT,
    KEY_CONTEXT,
    KEY_UNKNOWN,
} FieldKey;

typedef struct {
    FieldKey use;
    const char *key;
    const char *tag;  // What pairs "paralytic_dose" with "paralytic", or NULL.
    const char *unit; // The one in "dose_mg", or NULL.
    const Value *value;
    unsigned delivery; // What the key's words say.
    bool of_product;   // An amount here is a strength.
    size_t first, end; // A subject's drafts.
} Field;
typedef VEC(Field) Fields;

const char *passage_text(const Passage *passage, const Value *value);
Field field_of(const Passage *passage, const char *key, const Value *value);
// Whether the value names something to order, hold or stop.
bool key_is_subject(FieldKey use);

#endif
