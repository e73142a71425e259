# Dextrose, electrolytes and vitamins. Model-written, from memory; no entry was checked against a source.
classes:
  - {id: dextrose, name: dextrose}
  - {id: concentrated_dextrose, name: dextrose for hypoglycaemia, classes: [dextrose]}
  - {id: calcium_salt, name: intravenous calcium salt}
  - {id: potassium_salt, name: potassium salt, classes: [raises_potassium]}
  - {id: phosphate_salt, name: phosphate salt}
  - {id: potassium_binder, name: potassium binder}
  - {id: vitamin, name: vitamin}

items:
  - id: dextrose_50
    kind: drug
    name: dextrose 50%
    aliases: [D50, D50W, 50% dextrose, glucose 50%, 50% glucose, dextrose 50% in water]
    classes: [concentrated_dextrose]
    routes: [iv]
    strength: [500 mg/mL, 25 g/vials]
    doses:
      - {for: hypoglycemia, route: iv, usual: 10-50 g, note: An ampoule is 25 g in 50 mL}
      - {for: hypoglycemia, route: iv, age: child, usual: 0.5-1 g/kg, max: 25 g}
      - {for: hyperkalemia, route: iv, usual: 10-50 g, note: An ampoule is 25 g in 50 mL}
      - {for: hyperkalemia, route: iv, age: child, usual: 0.5-1 g/kg, max: 25 g}
      - {for: high_dose_insulin, route: iv, usual: 0.25-1 g/kg/h}
    about: Corrects hypoglycaemia within minutes.
    cautions: [Injures tissue if it leaks, Use a weaker solution in young children]
  - id: dextrose_25
    kind: drug
    name: dextrose 25%
    aliases: [D25, D25W, 25% dextrose, 25% glucose]
    classes: [concentrated_dextrose]
    routes: [iv]
    strength: 250 mg/mL
    doses:
      - {for: hypoglycemia, route: iv, usual: 10-50 g, note: A child has 2 to 4 mL/kg}
      - {for: hypoglycemia, route: iv, age: child, usual: 0.25-1 g/kg, max: 25 g}
      - {for: hyperkalemia, route: iv, usual: 10-50 g, note: A child has 2 to 4 mL/kg}
      - {for: hyperkalemia, route: iv, age: child, usual: 0.25-1 g/kg, max: 25 g}
      - {for: high_dose_insulin, route: iv, age: any, usual: 0.25-1 g/kg/h}
    about: Corrects hypoglycaemia in children.
    cautions: [Too concentrated for a newborn]
  - id: dextrose_20
    kind: drug
    name: dextrose 20%
    aliases: [D20, D20W, 20% dextrose, glucose 20%, 20% glucose]
    classes: [concentrated_dextrose]
    routes: [iv]
    strength: 200 mg/mL
    doses:
      - {for: hypoglycemia, route: iv, usual: 10-50 g}
      - {for: hypoglycemia, route: iv, age: child, usual: 0.2-1 g/kg, max: 25 g}
      - {for: hyperkalemia, route: iv, usual: 10-50 g}
      - {for: hyperkalemia, route: iv, age: child, usual: 0.2-1 g/kg, max: 25 g}
      - {for: high_dose_insulin, route: iv, age: any, usual: 0.1-1 g/kg/h}
    about: Corrects hypoglycaemia.
    cautions: [Irritates veins]
  - id: dextrose_10
    kind: drug
    name: dextrose 10%
    aliases: [D10, D10W, 10% dextrose, glucose 10%, 10% glucose, dextrose 10% in water]
    classes: [concentrated_dextrose]
    routes: [iv]
    strength: 100 mg/mL
    doses:
      - {for: hypoglycemia, route: iv, usual: 50-500 mL, note: "A newborn has 2 mL/kg, a child 2 to 5 mL/kg"}
      - {for: hypoglycemia, route: iv, age: child, usual: 2-10 mL/kg, max: 500 mL}
      - {for: hyperkalemia, route: iv, usual: 50-500 mL, note: "A newborn has 2 mL/kg, a child 2 to 5 mL/kg"}
      - {for: hyperkalemia, route: iv, age: child, usual: 2-10 mL/kg, max: 500 mL}
      - {for: hypoglycemia, route: iv, usual: 25-250 mL/h}
      - {for: hypoglycemia, route: iv, age: child, usual: 1-8 mL/kg/h}
      - {for: hypoglycemia, route: iv, usual: 250-1000 mL}
      - {for: maintenance, route: iv, usual: 25-250 mL/h}
      - {for: maintenance, route: iv, age: child, usual: 1-8 mL/kg/h}
      - {for: maintenance, route: iv, usual: 250-1000 mL}
      - {for: high_dose_insulin, route: iv, age: any, usual: 0.25-1 g/kg/h}
    about: Corrects or prevents hypoglycaemia at any age.
    cautions: [Hyponatraemia with large volumes]
  - id: dextrose_unspecified
    kind: drug
    name: dextrose, strength unspecified
    aliases: [dextrose, glucose]
    classes: [concentrated_dextrose]
    routes: [iv, po]
    doses:
      - {for: hypoglycemia, route: [iv, po], usual: 10-50 g}
      - {for: hypoglycemia, route: [iv, po], age: child, usual: 0.2-1 g/kg, max: 25 g}
      - {for: hyperkalemia, route: [iv, po], usual: 10-50 g}
      - {for: hyperkalemia, route: [iv, po], age: child, usual: 0.2-1 g/kg, max: 25 g}
      - {for: high_dose_insulin, route: iv, age: any, usual: 0.1-1 g/kg/h}
    about: Dextrose ordered by weight of sugar, with the solution left to the nurse.
  - id: oral_glucose
    kind: drug
    name: oral glucose
    aliases: [glucose gel, dextrose gel, glucose tablets, Glutose, GlucoGel, oral dextrose]
    classes: [concentrated_dextrose]
    routes: [po, sl]
    strength: 4 g/tablets
    doses:
      - {for: hypoglycemia, route: [po, sl], usual: 15-30 g, max: 45 g, every: 15 minutes}
      - {for: hypoglycemia, route: [po, sl], age: child, usual: 0.2-0.5 g/kg, max: 20 g}
    about: Treats hypoglycaemia in a patient who can swallow.
    cautions: [Reduced consciousness]
  - id: sucrose
    kind: drug
    name: sucrose
    aliases: [oral sucrose, Sweet-Ease]
    routes: [po]
    doses:
      - {for: procedural_pain, route: po, age: child, usual: 0.1-2 mL, note: Of the 24% solution}
    about: Eases an infant's pain during a brief procedure.
  - id: calcium_gluconate
    kind: drug
    name: calcium gluconate
    aliases: [Ca gluconate, calcium gluc]
    classes: [calcium_salt]
    routes: [iv, topical, neb, local, sc, po]
    strength: [100 mg/mL, 1 g/vials]
    doses:
      - {for: hyperkalemia, route: iv, usual: 1-3 g, max: 4 g, note: 30 mL of the 10% solution is 3 g}
      - {for: hyperkalemia, route: iv, age: child, usual: 50-100 mg/kg, max: 3 g}
      - {for: hypocalcemia, route: iv, usual: 1-3 g, max: 4 g, note: 30 mL of the 10% solution is 3 g}
      - {for: hypocalcemia, route: iv, age: child, usual: 50-100 mg/kg, max: 3 g}
      - {for: cardiac_arrest, route: iv, usual: 1-3 g, max: 4 g, note: 30 mL of the 10% solution is 3 g}
      - {for: cardiac_arrest, route: iv, age: child, usual: 50-100 mg/kg, max: 3 g}
      - {for: magnesium_toxicity, route: iv, usual: 1-3 g, max: 4 g, note: 30 mL of the 10% solution is 3 g}
      - {for: magnesium_toxicity, route: iv, age: child, usual: 50-100 mg/kg, max: 3 g}
      - {for: calcium_channel_blocker_poisoning, route: iv, usual: 3-6 g, max: 9 g}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: child, usual: 60-100 mg/kg, max: 3 g}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: any, usual: 60-150 mg/kg/h}
      - {for: beta_blocker_poisoning, route: iv, usual: 3-6 g, max: 9 g}
      - {for: beta_blocker_poisoning, route: iv, age: child, usual: 60-100 mg/kg, max: 3 g}
      - {for: beta_blocker_poisoning, route: iv, age: any, usual: 60-150 mg/kg/h}
      - {for: hypocalcemia, route: iv, age: any, usual: 5-20 mg/kg/h, note: The larger amount is the content of an infusion that runs for hours}
      - {for: hypocalcemia, route: iv, usual: 5-12 g}
    about: Steadies the myocardium in hyperkalaemia and replaces calcium. Suits a peripheral vein.
    cautions: ["Precipitates with bicarbonate, and with ceftriaxone in a newborn"]
  - id: calcium_chloride
    kind: drug
    name: calcium chloride
    aliases: [CaCl2, CaCl, Ca chloride]
    classes: [calcium_salt]
    routes: [iv]
    strength: [100 mg/mL, 1 g/vials]
    doses:
      - {for: hyperkalemia, route: iv, usual: 0.5-2 g}
      - {for: hyperkalemia, route: iv, age: child, usual: 10-20 mg/kg, max: 2 g}
      - {for: hypocalcemia, route: iv, usual: 0.5-2 g}
      - {for: hypocalcemia, route: iv, age: child, usual: 10-20 mg/kg, max: 2 g}
      - {for: cardiac_arrest, route: iv, usual: 0.5-2 g}
      - {for: cardiac_arrest, route: iv, age: child, usual: 10-20 mg/kg, max: 2 g}
      - {for: magnesium_toxicity, route: iv, usual: 0.5-2 g}
      - {for: magnesium_toxicity, route: iv, age: child, usual: 10-20 mg/kg, max: 2 g}
      - {for: calcium_channel_blocker_poisoning, route: iv, usual: 1-3 g}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: child, usual: 20 mg/kg, max: 2 g}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: any, usual: 20-50 mg/kg/h}
      - {for: beta_blocker_poisoning, route: iv, usual: 1-3 g}
      - {for: beta_blocker_poisoning, route: iv, age: child, usual: 20 mg/kg, max: 2 g}
      - {for: beta_blocker_poisoning, route: iv, age: any, usual: 20-50 mg/kg/h}
    about: Holds three times the calcium of the gluconate.
    cautions: [Necrosis if it leaks, Precipitates with bicarbonate]
  - id: calcium_carbonate
    kind: drug
    name: calcium carbonate
    aliases: [Tums, Os-Cal, Calcichew]
    routes: [po]
    doses:
      - {for: hypocalcemia, route: po, usual: 500-3000 mg}
      - {for: dyspepsia, route: po, usual: 500-3000 mg}
    about: Oral calcium and antacid.
    cautions: [Hypercalcaemia]
  - id: potassium_chloride
    kind: drug
    name: potassium chloride
    aliases: [KCl, potassium, K-Dur, Klor-Con, Sando-K, K]
    classes: [potassium_salt]
    routes: [iv, po]
    strength: 74.5 mg/mEq
    doses:
      - {for: hypokalemia, route: iv, usual: 10-40 mEq, max: 80 mEq, note: "Always infused; 10 mEq/h by a peripheral vein, and faster only with a monitor"}
      - {for: hypokalemia, route: iv, usual: 5-40 mEq/h}
      - {for: hypokalemia, route: iv, age: child, usual: 0.25-1 mEq/kg, max: 40 mEq}
      - {for: hypokalemia, route: iv, age: child, usual: 0.1-0.5 mEq/kg/h, max: 1 mEq/kg/h}
      - {for: dka, route: iv, usual: 10-40 mEq, max: 80 mEq, note: "Always infused; 10 mEq/h by a peripheral vein, and faster only with a monitor"}
      - {for: dka, route: iv, usual: 5-40 mEq/h}
      - {for: dka, route: iv, age: child, usual: 0.25-1 mEq/kg, max: 40 mEq}
      - {for: dka, route: iv, age: child, usual: 0.1-0.5 mEq/kg/h, max: 1 mEq/kg/h}
      - {for: dka, route: iv, age: child, usual: 10-40 mEq, note: Added to each litre of fluid}
      - {for: hypokalemia, route: po, usual: 10-80 mEq, max: 100 mEq}
      - {for: hypokalemia, route: po, age: child, usual: 0.5-2 mEq/kg, max: 40 mEq}
      - {for: dka, route: po, usual: 10-80 mEq, max: 100 mEq}
      - {for: dka, route: po, age: child, usual: 0.5-2 mEq/kg, max: 40 mEq}
      - {for: hypokalemia, route: iv, usual: 10-40 mmol, max: 80 mmol}
      - {for: hypokalemia, route: iv, usual: 5-40 mmol/h}
      - {for: hypokalemia, route: iv, age: child, usual: 0.25-1 mmol/kg, max: 40 mmol}
      - {for: hypokalemia, route: iv, age: child, usual: 0.1-0.5 mmol/kg/h}
      - {for: dka, route: iv, usual: 10-40 mmol, max: 80 mmol}
      - {for: dka, route: iv, usual: 5-40 mmol/h}
      - {for: dka, route: iv, age: child, usual: 0.25-1 mmol/kg, max: 40 mmol}
      - {for: dka, route: iv, age: child, usual: 0.1-0.5 mmol/kg/h}
      - {for: dka, route: iv, age: child, usual: 10-40 mmol}
      - {for: hypokalemia, route: po, usual: 10-80 mmol}
      - {for: hypokalemia, route: po, age: child, usual: 0.5-2 mmol/kg, max: 40 mmol}
    renal: {below: 30, advice: Give less and recheck early.}
    about: Replaces potassium. Correct magnesium as well.
    cautions: [An intravenous push stops the heart]
  - id: potassium_phosphate
    kind: drug
    name: potassium phosphate
    aliases: [KPhos, K-Phos]
    classes: [potassium_salt, phosphate_salt]
    routes: [iv, po]
    doses:
      - {for: hypophosphatemia, route: iv, usual: 7.5-45 mmol}
      - {for: hypophosphatemia, route: iv, usual: 10-66 mEq}
      - {for: hypophosphatemia, route: iv, age: any, usual: 0.08-0.64 mmol/kg, max: 1 mmol/kg}
      - {for: hypophosphatemia, route: iv, usual: 2-15 mmol/h}
      - {for: dka, route: iv, usual: 7.5-45 mmol}
      - {for: dka, route: iv, usual: 10-66 mEq}
      - {for: dka, route: iv, age: any, usual: 0.08-0.64 mmol/kg, max: 1 mmol/kg}
      - {for: dka, route: iv, usual: 2-15 mmol/h}
      - {for: hypophosphatemia, route: po, usual: 250-1000 mg}
    renal: {below: 30, advice: Halve the dose.}
    about: Replaces phosphate, with about 1.5 mEq of potassium in each mmol.
    cautions: [Hyperkalaemia, Hypocalcaemia]
  - id: sodium_phosphate
    kind: drug
    name: sodium phosphate
    aliases: [NaPhos, sodium glycerophosphate]
    classes: [phosphate_salt]
    routes: [iv]
    doses:
      - {for: hypophosphatemia, route: iv, usual: 7.5-45 mmol}
      - {for: hypophosphatemia, route: iv, age: any, usual: 0.08-0.64 mmol/kg, max: 1 mmol/kg}
    renal: {below: 30, advice: Halve the dose.}
    about: Replaces phosphate when potassium is normal or high.
    cautions: [Hypocalcaemia]
  - id: magnesium_sulfate
    kind: drug
    name: magnesium sulfate
    aliases: [magnesium sulphate, MgSO4, magnesium, mag sulfate, mag, Mg]
    routes: [iv, neb, im]
    doses:
      - {for: hypomagnesemia, route: iv, usual: 1-4 g, max: 8 g}
      - {for: hypomagnesemia, route: iv, usual: 0.5-2 g/h}
      - {for: hypomagnesemia, route: iv, age: child, usual: 25-50 mg/kg, max: 2 g}
      - {for: torsades, route: iv, usual: 1-4 g}
      - {for: torsades, route: iv, usual: 0.2-4 g/h}
      - {for: torsades, route: iv, age: child, usual: 25-50 mg/kg, max: 2 g}
      - {for: cardiac_arrest, route: iv, usual: 1-4 g}
      - {for: cardiac_arrest, route: iv, usual: 0.2-4 g/h}
      - {for: cardiac_arrest, route: iv, age: child, usual: 25-50 mg/kg, max: 2 g}
      - {for: asthma, route: iv, usual: 1.2-2 g, max: 4 g}
      - {for: asthma, route: iv, age: child, usual: 25-75 mg/kg, max: 2.5 g}
      - {for: copd, route: iv, usual: 1.2-2 g, max: 4 g}
      - {for: copd, route: iv, age: child, usual: 25-75 mg/kg, max: 2.5 g}
      - {for: eclampsia, route: iv, usual: 4-6 g, note: Load over 15 to 20 minutes}
      - {for: eclampsia, route: iv, usual: 1-3 g/h}
      - {for: preeclampsia, route: iv, usual: 4-6 g, note: Load over 15 to 20 minutes}
      - {for: preeclampsia, route: iv, usual: 1-3 g/h}
      - {for: recurrent_eclampsia, route: iv, usual: 2-4 g}
      - {for: eclampsia, route: im, usual: 5-10 g, note: 5 g into each buttock}
      - {for: preeclampsia, route: im, usual: 5-10 g, note: 5 g into each buttock}
      - {for: atrial_fibrillation, route: iv, usual: 1-4.5 g}
      - {for: migraine, route: iv, usual: 1-4.5 g}
      - {for: hypomagnesemia, route: iv, usual: 4-20 mmol, max: 40 mmol, note: "A gram is about 4 mmol, or 8 mEq"}
      - {for: hypomagnesemia, route: iv, usual: 8-32 mEq, max: 64 mEq}
      - {for: hypomagnesemia, route: iv, age: child, usual: 0.1-0.2 mmol/kg, max: 8 mmol}
      - {for: torsades, route: iv, usual: 5-8 mmol, max: 16 mmol}
      - {for: asthma, route: iv, usual: 5-8 mmol, max: 16 mmol}
    renal: {below: 30, advice: "Give the usual load, reduce the infusion and follow levels."}
    about: First drug for eclampsia and torsades de pointes; also used in severe asthma. Calcium reverses it.
    cautions: [Myasthenia gravis, Lost reflexes warn of respiratory depression]
  - id: magnesium_oxide
    kind: drug
    name: magnesium oxide
    aliases: [Mag-Ox]
    routes: [po]
    doses:
      - {for: hypomagnesemia, route: po, usual: 200-800 mg}
    renal: {below: 30, advice: Magnesium accumulates.}
    about: Oral magnesium.
    cautions: [Diarrhoea]
  - id: sodium_bicarbonate
    kind: drug
    name: sodium bicarbonate
    aliases: [bicarb, bicarbonate, NaHCO3, sodium bicarb, sodium hydrogen carbonate]
    classes: [antidote]
    routes: [iv, po]
    strength: [1 mEq/mL, 50 mEq/vials, 84 mg/mEq]
    doses:
      - {for: sodium_channel_blocker_poisoning, route: iv, usual: 50-150 mEq, max: 300 mEq, note: Repeat until the QRS narrows or the pH nears 7.55. An ampoule of 8.4% is 50 mEq.}
      - {for: sodium_channel_blocker_poisoning, route: iv, age: any, usual: 1-3 mEq/kg}
      - {for: sodium_channel_blocker_poisoning, route: iv, usual: 15-50 mEq/h}
      - {for: sodium_channel_blocker_poisoning, route: iv, age: child, usual: 0.15-0.6 mEq/kg/h}
      - {for: salicylate_poisoning, route: iv, usual: 50-150 mEq, max: 300 mEq, note: Repeat until the QRS narrows or the pH nears 7.55. An ampoule of 8.4% is 50 mEq.}
      - {for: salicylate_poisoning, route: iv, age: any, usual: 1-3 mEq/kg}
      - {for: salicylate_poisoning, route: iv, usual: 15-50 mEq/h}
      - {for: salicylate_poisoning, route: iv, age: child, usual: 0.15-0.6 mEq/kg/h}
      - {for: acidosis, route: iv, usual: 50-150 mEq}
      - {for: acidosis, route: iv, age: any, usual: 0.5-2 mEq/kg}
      - {for: hyperkalemia, route: iv, usual: 50-150 mEq}
      - {for: hyperkalemia, route: iv, age: any, usual: 0.5-2 mEq/kg}
      - {for: cardiac_arrest, route: iv, usual: 50-150 mEq}
      - {for: cardiac_arrest, route: iv, age: any, usual: 0.5-2 mEq/kg}
      - {for: infusion, route: iv, usual: 50-300 mL/h, note: Volumes of the dilute solution of 150 mEq in a litre}
      - {for: infusion, route: iv, usual: 500-1000 mL}
      - {for: acidosis, route: iv, usual: 50-150 mmol, max: 300 mmol}
      - {for: acidosis, route: iv, age: any, usual: 1-2 mmol/kg}
      - {for: hyperkalemia, route: iv, usual: 50-150 mmol, max: 300 mmol}
      - {for: hyperkalemia, route: iv, age: any, usual: 1-2 mmol/kg}
      - {for: cardiac_arrest, route: iv, usual: 50-150 mmol, max: 300 mmol}
      - {for: cardiac_arrest, route: iv, age: any, usual: 1-2 mmol/kg}
      - {for: sodium_channel_blocker_poisoning, route: iv, usual: 50-150 mmol, max: 300 mmol}
      - {for: sodium_channel_blocker_poisoning, route: iv, age: any, usual: 1-2 mmol/kg}
      - {for: salicylate_poisoning, route: iv, usual: 50-150 mmol, max: 300 mmol}
      - {for: salicylate_poisoning, route: iv, age: any, usual: 1-2 mmol/kg}
      - {for: acidosis, route: po, usual: 325-2000 mg}
    about: Alkalinises blood and urine, and overcomes sodium channel blockade.
    cautions: [Lowers potassium and ionised calcium, Needs adequate ventilation]
  - id: sodium_zirconium_cyclosilicate
    kind: drug
    name: sodium zirconium cyclosilicate
    aliases: [Lokelma, SZC, zirconium cyclosilicate]
    classes: [potassium_binder]
    routes: [po]
    doses:
      - {for: hyperkalemia, route: po, usual: 5-15 g, every: 8 hours}
    about: Binds potassium in the gut over hours.
    cautions: [Too slow to be the only treatment]
  - id: patiromer
    kind: drug
    name: patiromer
    aliases: [Veltassa]
    classes: [potassium_binder]
    routes: [po]
    doses:
      - {for: hyperkalemia, route: po, usual: 8.4-25.2 g}
    about: Binds potassium in the gut over many hours.
    cautions: [Too slow to be the only treatment]
  - id: sodium_polystyrene_sulfonate
    kind: drug
    name: sodium polystyrene sulfonate
    aliases: [Kayexalate, SPS, Kionex, polystyrene sulfonate]
    classes: [potassium_binder]
    routes: [po, pr]
    doses:
      - {for: hyperkalemia, route: [po, pr], usual: 15-60 g}
      - {for: hyperkalemia, route: [po, pr], age: child, usual: 0.5-1 g/kg, max: 30 g}
    about: Slow and unreliable potassium binder.
    cautions: [Bowel necrosis]
  - id: calcium_polystyrene_sulfonate
    kind: drug
    name: calcium polystyrene sulfonate
    aliases: [Calcium Resonium]
    classes: [potassium_binder]
    routes: [po, pr]
    doses:
      - {for: hyperkalemia, route: [po, pr], usual: 15-30 g}
    about: Slow potassium binder.
    cautions: [Bowel obstruction]
  - id: sevelamer
    kind: drug
    name: sevelamer
    aliases: [Renvela, Renagel]
    routes: [po]
    doses:
      - {for: hyperphosphatemia, route: po, usual: 800-2400 mg}
    about: Binds dietary phosphate.
    cautions: [Bowel obstruction]
  - id: tolvaptan
    kind: drug
    name: tolvaptan
    aliases: [Samsca, Jynarque]
    routes: [po]
    doses:
      - {for: hyponatremia, route: po, usual: 7.5-60 mg, max: 90 mg}
    about: Vasopressin antagonist, not for emergency correction of sodium.
    cautions: [Over-rapid correction, Liver injury]
  - id: oral_rehydration_solution
    kind: drug
    name: oral rehydration solution
    aliases: [ORS, Pedialyte, Dioralyte, oral rehydration salts, oral rehydration therapy, oral rehydration]
    routes: [po]
    doses:
      - {for: dehydration, route: po, age: any, usual: 5-2000 mL, max: 4000 mL}
      - {for: dehydration, route: po, age: child, usual: 2-100 mL/kg}
    about: Glucose and salts for mild or moderate dehydration, in frequent sips.
    cautions: [Shock or ileus]
  - id: thiamine
    kind: drug
    name: thiamine
    aliases: [vitamin B1, thiamin, thiamine hydrochloride]
    classes: [vitamin]
    routes: [iv, im, po]
    doses:
      - {for: deficiency, route: [iv, im, po], usual: 50-300 mg}
      - {for: deficiency, route: [iv, im, po], age: child, usual: 10-100 mg}
      - {for: wernicke, route: [iv, im], usual: 200-500 mg, every: 8 hours}
      - {for: wernicke, route: [iv, im], age: child, usual: 50-500 mg}
    about: Prevents and treats Wernicke encephalopathy.
    cautions: [Never delay dextrose for it]
  - id: pabrinex
    kind: drug
    name: high-potency vitamins B and C
    aliases: [Pabrinex]
    classes: [vitamin]
    includes: [thiamine]
    routes: [iv, im]
    doses:
      - {for: wernicke, route: [iv, im], usual: 2-6 vials, every: 8 hours, note: One to three pairs of ampoules}
    about: Injectable vitamins with 250 mg of thiamine in each pair of ampoules.
    cautions: [Rare anaphylaxis]
  - id: folic_acid
    kind: drug
    name: folic acid
    aliases: [folate, vitamin B9]
    classes: [vitamin]
    routes: [po, iv, im]
    doses:
      - {for: deficiency, route: [po, iv, im], age: any, usual: 0.4-5 mg}
      - {for: methanol_poisoning, route: iv, usual: 50-75 mg, every: 4 to 6 hours}
      - {for: methanol_poisoning, route: iv, age: any, usual: 1 mg/kg, max: 75 mg}
    about: Treats folate deficiency and speeds the clearance of formate.
    cautions: [Is no rescue for methotrexate]
  - id: cyanocobalamin
    kind: drug
    name: cyanocobalamin
    aliases: [vitamin B12, B12]
    classes: [vitamin]
    routes: [im, sc, po]
    doses:
      - {for: deficiency, route: [im, sc, po], age: any, usual: 100-2000 mcg}
    about: Treats vitamin B12 deficiency.
    cautions: [Is no antidote for cyanide]
  - id: multivitamin
    kind: drug
    name: multivitamin
    aliases: [MVI, multivitamins, prenatal vitamin, prenatal vitamins]
    classes: [vitamin]
    routes: [po, iv]
    doses:
      - {for: deficiency, route: po, age: any, usual: 1-2 tablets}
      - {for: deficiency, route: iv, usual: 10 mL}
    about: Mixed vitamins.
    cautions: [Those with iron are toxic in overdose]
  - id: cholecalciferol
    kind: drug
    name: cholecalciferol
    aliases: [vitamin D, vitamin D3, colecalciferol]
    classes: [vitamin]
    routes: [po]
    doses:
      - {for: deficiency, route: po, age: any, usual: 400-50000 units, max: 300000 units}
    about: Treats vitamin D deficiency.
    cautions: [Hypercalcaemia]
  - id: calcitriol
    kind: drug
    name: calcitriol
    aliases: [Rocaltrol]
    classes: [vitamin]
    routes: [po, iv]
    doses:
      - {for: hypocalcemia, route: [po, iv], usual: 0.25-2 mcg}
    about: Active vitamin D.
    cautions: [Hypercalcaemia]
  - id: ascorbic_acid
    kind: drug
    name: ascorbic acid
    aliases: [vitamin C]
    classes: [vitamin]
    routes: [po, iv]
    doses:
      - {for: deficiency, route: [po, iv], usual: 100-2000 mg}
      - {for: methemoglobinemia, route: iv, usual: 1-10 g}
    about: Treats scurvy, and methaemoglobinaemia when methylene blue can't be used.
    cautions: [Oxalate nephropathy]
  - id: ferrous_sulfate
    kind: drug
    name: ferrous sulfate
    aliases: [ferrous sulphate, iron sulfate, Feosol, FeSO4]
    routes: [po]
    doses:
      - {for: anemia, route: po, usual: 65-325 mg}
      - {for: anemia, route: po, age: child, usual: 3-6 mg/kg, max: 325 mg}
    about: Oral iron; a 325 mg tablet holds 65 mg of the element.
    cautions: [Dangerous to children in overdose]
  - id: ferric_carboxymaltose
    kind: drug
    name: ferric carboxymaltose
    aliases: [Injectafer, Ferinject]
    routes: [iv]
    doses:
      - {for: anemia, route: iv, usual: 500-1000 mg}
      - {for: anemia, route: iv, usual: 15 mg/kg, max: 1000 mg}
    about: Intravenous iron, in one or two large doses.
    cautions: [Infusion reactions, Low phosphate]
  - id: iron_sucrose
    kind: drug
    name: iron sucrose
    aliases: [Venofer]
    routes: [iv]
    doses:
      - {for: anemia, route: iv, usual: 100-300 mg, max: 500 mg}
    about: Intravenous iron.
    cautions: [Infusion reactions]
