// What the keys of an order's fields say about their values.
#ifndef RESUS_CLINICAL_ORDER_FIELDS_H
#define RESUS_CLINICAL_ORDER_FIELDS_H

#include "clinical/order_words.h"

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

#endif
