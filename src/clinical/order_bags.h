// Works out what reaches the patient from a bag, a vial or a number of ampoules.
#ifndef RESUS_CLINICAL_ORDER_BAGS_H
#define RESUS_CLINICAL_ORDER_BAGS_H

#include "clinical/order_clauses.h"

// Whether the item is infused, and `amount` is more than any one dose of it by vein.
bool exceeds_any_dose(const Item *item, const Amount *amount);
bool line_is_titrated(const OrderLine *line);
// Leaves the draft's finished line with the dose and the rate that reach the patient.
void bags_settle(OrderLine *line, const Draft *written);

#endif
