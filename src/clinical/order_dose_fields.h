// Reads the fields that say how much of the passage's draft to give.
#ifndef RESUS_CLINICAL_ORDER_DOSE_FIELDS_H
#define RESUS_CLINICAL_ORDER_DOSE_FIELDS_H

#include "clinical/order_keys.h"

// `fields` are the field's neighbours, one of which may give its unit.
void read_dose_field(const Passage *passage, const Fields *fields, const Field *field);
// With no other dose, {"vials": 6} is the dose.
void read_count_field(const Passage *passage, const Fields *fields, const Field *field);
// For a field of any other kind, where an amount may be a strength.
void read_describing_field(const Passage *passage, const Field *field);
// Whether the value gives amounts and names nothing: "infusion at 5 mg/h".
bool value_only_doses(const Passage *passage, const Value *value);

#endif
