# Insulins and other drugs for diabetes, and thyroid and bone drugs. Model-written, from memory, except for these,
# checked against excerpts of the pages named:
# - high-dose insulin: the quick treatment tips of the poison control centre at chop.edu, and
#   ficm.ac.uk/index.php/documents/hyperinsulinaemic-euglycaemia-hie
classes:
  - {id: insulin, name: insulin, aliases: [insulins]}
  - {id: rapid_insulin, name: short- or rapid-acting insulin, classes: [insulin]}
  - {id: basal_insulin, name: basal insulin, classes: [insulin], duplicate: true}
  - {id: sulfonylurea, name: sulfonylurea, classes: [nonantibiotic_sulfonamide], aliases: [sulfonylureas, sulphonylurea], duplicate: true}
  - {id: sglt2_inhibitor, name: SGLT2 inhibitor, aliases: [SGLT-2 inhibitors, gliflozin], duplicate: true}
  - {id: glp1_agonist, name: GLP-1 agonist, duplicate: true}
  - {id: dpp4_inhibitor, name: DPP-4 inhibitor, duplicate: true}
  - {id: thionamide, name: thionamide, aliases: [antithyroid drug], duplicate: true}
  - {id: thyroid_hormone, name: thyroid hormone}
  - {id: iodide, name: iodide}
  - {id: bisphosphonate, name: bisphosphonate, aliases: [bisphosphonates], duplicate: true}

items:
  - id: insulin_regular
    kind: drug
    name: insulin regular
    aliases: [insulin, regular insulin, Humulin R, Novolin R, Actrapid, soluble insulin, human insulin,
      regular human insulin, Humulin S]
    classes: [rapid_insulin]
    routes: [iv, sc]
    doses:
      - {for: dka, route: iv, age: any, usual: 0.05-0.14 units/kg/h, max: 0.3 units/kg/h, note: Start once potassium is at least 3.3 to 3.5 mmol/L. A child has no bolus.}
      - {for: dka, route: iv, usual: 2-15 units/h, max: 30 units/h}
      - {for: dka, route: iv, usual: 0.1-0.15 units/kg}
      - {for: dka, route: iv, usual: 5-10 units}
      - {for: hhs, route: iv, age: any, usual: 0.05-0.14 units/kg/h, max: 0.3 units/kg/h, note: Start once potassium is at least 3.3 to 3.5 mmol/L. A child has no bolus.}
      - {for: hhs, route: iv, usual: 2-15 units/h, max: 30 units/h}
      - {for: hhs, route: iv, usual: 0.1-0.15 units/kg}
      - {for: hhs, route: iv, usual: 5-10 units}
      - {for: hyperkalemia, route: iv, usual: 5-10 units, note: With dextrose}
      - {for: hyperkalemia, route: iv, age: any, usual: 0.1 units/kg, max: 10 units}
      - {for: hyperglycemia, route: [sc, iv], usual: 1-20 units}
      - {for: hyperglycemia, route: [sc, iv], age: any, usual: 0.05-0.2 units/kg, max: 20 units}
      - {for: hyperglycemia, route: iv, usual: 0.5-15 units/h}
      - {for: hyperglycemia, route: iv, age: any, usual: 0.02-0.1 units/kg/h}
      - {for: hypertriglyceridemia, route: iv, usual: 0.1-0.3 units/kg/h}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: any, usual: 0.5-1 units/kg, max: 2 units/kg, note: "With dextrose, and frequent checks of glucose and potassium"}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: any, usual: 0.5-10 units/kg/h}
      - {for: beta_blocker_poisoning, route: iv, age: any, usual: 0.5-1 units/kg, max: 2 units/kg, note: "With dextrose, and frequent checks of glucose and potassium"}
      - {for: beta_blocker_poisoning, route: iv, age: any, usual: 0.5-10 units/kg/h}
    about: Short-acting insulin, the one given intravenously.
    cautions: [Hypoglycaemia, Check potassium first]
  - id: insulin_lispro
    kind: drug
    name: insulin lispro
    aliases: [lispro, Humalog, Admelog, Lyumjev]
    classes: [rapid_insulin]
    routes: [sc, iv]
    doses:
      - {for: hyperglycemia, route: sc, usual: 1-30 units, max: 60 units}
      - {for: hyperglycemia, route: sc, age: any, usual: 0.05-0.3 units/kg}
      - {for: dka, route: sc, age: any, usual: 0.1-0.3 units/kg, every: 1 to 2 hours, note: For mild ketoacidosis}
      - {for: dka, route: iv, age: any, usual: 0.05-0.14 units/kg/h}
      - {for: hyperkalemia, route: iv, usual: 5-10 units}
    about: Rapid-acting insulin for meals, corrections and pumps.
    cautions: [Hypoglycaemia]
  - id: insulin_aspart
    kind: drug
    name: insulin aspart
    aliases: [aspart, NovoLog, NovoRapid, Fiasp]
    classes: [rapid_insulin]
    routes: [sc, iv]
    doses:
      - {for: hyperglycemia, route: sc, usual: 1-30 units, max: 60 units}
      - {for: hyperglycemia, route: sc, age: any, usual: 0.05-0.3 units/kg}
      - {for: dka, route: sc, age: any, usual: 0.1-0.3 units/kg, every: 1 to 2 hours, note: For mild ketoacidosis}
      - {for: dka, route: iv, age: any, usual: 0.05-0.14 units/kg/h}
      - {for: hyperkalemia, route: iv, usual: 5-10 units}
    about: Rapid-acting insulin for meals, corrections and pumps.
    cautions: [Hypoglycaemia]
  - id: insulin_glargine
    kind: drug
    name: insulin glargine
    aliases: [glargine, Lantus, Basaglar, Toujeo, Semglee]
    classes: [basal_insulin]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 2-80 units, max: 160 units}
      - {for: diabetes, route: sc, age: any, usual: 0.1-0.5 units/kg, max: 1 units/kg}
    about: Basal insulin.
    cautions: [Prolonged hypoglycaemia, Never intravenous]
  - id: insulin_detemir
    kind: drug
    name: insulin detemir
    aliases: [detemir, Levemir]
    classes: [basal_insulin]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 2-80 units, max: 160 units}
      - {for: diabetes, route: sc, age: any, usual: 0.1-0.5 units/kg, max: 1 units/kg}
    about: Basal insulin.
    cautions: [Prolonged hypoglycaemia, Never intravenous]
  - id: insulin_degludec
    kind: drug
    name: insulin degludec
    aliases: [degludec, Tresiba]
    classes: [basal_insulin]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 2-80 units, max: 160 units}
      - {for: diabetes, route: sc, age: any, usual: 0.1-0.5 units/kg, max: 1 units/kg}
    about: Basal insulin.
    cautions: [Prolonged hypoglycaemia, Never intravenous]
  - id: insulin_nph
    kind: drug
    name: insulin NPH
    aliases: [NPH insulin, isophane insulin, Humulin N, Novolin N, Insulatard, NPH]
    classes: [basal_insulin]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 2-80 units, max: 160 units}
      - {for: diabetes, route: sc, age: any, usual: 0.1-0.5 units/kg, max: 1 units/kg}
    about: Basal insulin.
    cautions: [Prolonged hypoglycaemia, Never intravenous]
  - id: insulin_premixed
    kind: drug
    name: insulin premixed
    aliases: [premixed insulin, biphasic insulin, insulin 70/30, insulin 75/25, 70/30 insulin, Humulin 70/30, Novolin 70/30,
      NovoLog Mix, Humalog Mix, NovoMix, Humulin M3]
    classes: [basal_insulin]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 2-80 units, max: 160 units}
      - {for: diabetes, route: sc, age: any, usual: 0.1-0.5 units/kg, max: 1 units/kg}
    about: An intermediate-acting insulin mixed with a short-acting one, given before a meal.
    cautions: [Prolonged hypoglycaemia, Never intravenous]
  - id: glucagon
    kind: drug
    name: glucagon
    aliases: [GlucaGen, Baqsimi, Gvoke]
    classes: [antidote]
    routes: [im, sc, iv, in]
    doses:
      - {for: hypoglycemia, route: [im, sc, iv], usual: 1 mg, max: 2 mg}
      - {for: hypoglycemia, route: [im, sc, iv], age: child, usual: 0.5-1 mg}
      - {for: hypoglycemia, route: [im, sc, iv], age: child, usual: 0.02-0.03 mg/kg, max: 1 mg}
      - {for: hypoglycemia, route: in, age: any, usual: 3 mg}
      - {for: beta_blocker_poisoning, route: iv, usual: 2-10 mg}
      - {for: beta_blocker_poisoning, route: iv, age: any, usual: 0.03-0.15 mg/kg, max: 10 mg}
      - {for: beta_blocker_poisoning, route: iv, usual: 1-15 mg/h}
      - {for: beta_blocker_poisoning, route: iv, age: any, usual: 0.05-0.2 mg/kg/h}
      - {for: calcium_channel_blocker_poisoning, route: iv, usual: 2-10 mg}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: any, usual: 0.03-0.15 mg/kg, max: 10 mg}
      - {for: calcium_channel_blocker_poisoning, route: iv, usual: 1-15 mg/h}
      - {for: calcium_channel_blocker_poisoning, route: iv, age: any, usual: 0.05-0.2 mg/kg/h}
      - {for: anaphylaxis, route: [iv, im], usual: 1-5 mg, note: When a beta blocker blunts epinephrine}
      - {for: anaphylaxis, route: [iv, im], age: child, usual: 0.02-0.03 mg/kg, max: 1 mg}
      - {for: anaphylaxis, route: iv, usual: 5-15 mcg/min}
      - {for: food_impaction, route: iv, usual: 0.5-2 mg}
    about: Releases liver glycogen, and at high doses stimulates the heart despite beta blockade.
    cautions: [Vomiting, Fails when glycogen is depleted]
  - id: metformin
    kind: drug
    name: metformin
    aliases: [Glucophage, metformin hydrochloride]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 250-1000 mg, max: 2000 mg}
    renal: {below: 30, avoid: true, advice: Accumulates and causes lactic acidosis.}
    about: First oral drug for type 2 diabetes.
    cautions: [Hold in shock or acute kidney injury, Hold after contrast if kidney function is poor]
  - id: glipizide
    kind: drug
    name: glipizide
    aliases: [Glucotrol]
    classes: [sulfonylurea]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 2.5-20 mg}
    about: Releases insulin. Its hypoglycaemia recurs for a day or more, and responds to octreotide.
    cautions: [Kidney failure, One tablet can harm a toddler]
  - id: glyburide
    kind: drug
    name: glyburide
    aliases: [glibenclamide, DiaBeta, Glynase]
    classes: [sulfonylurea]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 1.25-20 mg}
    renal: {below: 60, avoid: true, advice: Causes prolonged hypoglycaemia.}
    about: Releases insulin. Its hypoglycaemia recurs for a day or more, and responds to octreotide.
    cautions: [Kidney failure, One tablet can harm a toddler]
  - id: glimepiride
    kind: drug
    name: glimepiride
    aliases: [Amaryl]
    classes: [sulfonylurea]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 1-8 mg}
    about: Releases insulin. Its hypoglycaemia recurs for a day or more, and responds to octreotide.
    cautions: [Kidney failure, One tablet can harm a toddler]
  - id: gliclazide
    kind: drug
    name: gliclazide
    aliases: [Diamicron]
    classes: [sulfonylurea]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 30-160 mg}
    about: Releases insulin. Its hypoglycaemia recurs for a day or more, and responds to octreotide.
    cautions: [Kidney failure, One tablet can harm a toddler]
  - id: empagliflozin
    kind: drug
    name: empagliflozin
    aliases: [Jardiance]
    classes: [sglt2_inhibitor]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 10-25 mg}
      - {for: heart_failure, route: po, usual: 10-25 mg}
    about: Makes the kidney excrete glucose.
    cautions: [Ketoacidosis with a near-normal glucose, Genital infection, Hold in acute illness]
  - id: dapagliflozin
    kind: drug
    name: dapagliflozin
    aliases: [Farxiga, Forxiga]
    classes: [sglt2_inhibitor]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 5-10 mg}
      - {for: heart_failure, route: po, usual: 5-10 mg}
    about: Makes the kidney excrete glucose.
    cautions: [Ketoacidosis with a near-normal glucose, Genital infection, Hold in acute illness]
  - id: canagliflozin
    kind: drug
    name: canagliflozin
    aliases: [Invokana]
    classes: [sglt2_inhibitor]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 100-300 mg}
    about: Makes the kidney excrete glucose.
    cautions: [Ketoacidosis with a near-normal glucose, Genital infection, Hold in acute illness]
  - id: sitagliptin
    kind: drug
    name: sitagliptin
    aliases: [Januvia]
    classes: [dpp4_inhibitor]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 25-100 mg}
    renal: {below: 45, advice: Reduce the dose.}
    about: Prolongs the action of incretins.
    cautions: [Pancreatitis, Angioedema]
  - id: linagliptin
    kind: drug
    name: linagliptin
    aliases: [Tradjenta, Trajenta]
    classes: [dpp4_inhibitor]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 5 mg}
    about: Prolongs the action of incretins.
    cautions: [Pancreatitis, Angioedema]
  - id: semaglutide
    kind: drug
    name: semaglutide
    aliases: [Ozempic, Wegovy, Rybelsus]
    classes: [glp1_agonist]
    routes: [sc, po]
    doses:
      - {for: diabetes, route: sc, usual: 0.25-2.4 mg, every: 7 days}
      - {for: diabetes, route: po, usual: 1.5-25 mg, every: 24 hours}
    pregnancy: avoid
    about: Incretin drug for diabetes and weight loss.
    cautions: [A full stomach despite fasting, Pancreatitis and gallstones]
  - id: liraglutide
    kind: drug
    name: liraglutide
    aliases: [Victoza, Saxenda]
    classes: [glp1_agonist]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 0.6-3 mg, every: 24 hours}
    pregnancy: avoid
    about: Incretin drug for diabetes and weight loss.
    cautions: [A full stomach despite fasting, Pancreatitis and gallstones]
  - id: dulaglutide
    kind: drug
    name: dulaglutide
    aliases: [Trulicity]
    classes: [glp1_agonist]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 0.75-4.5 mg, every: 7 days}
    pregnancy: avoid
    about: Incretin drug for diabetes and weight loss.
    cautions: [A full stomach despite fasting, Pancreatitis and gallstones]
  - id: tirzepatide
    kind: drug
    name: tirzepatide
    aliases: [Mounjaro, Zepbound]
    classes: [glp1_agonist]
    routes: [sc]
    doses:
      - {for: diabetes, route: sc, usual: 2.5-15 mg, every: 7 days}
    pregnancy: avoid
    about: Incretin drug for diabetes and weight loss.
    cautions: [A full stomach despite fasting, Pancreatitis and gallstones]
  - id: pioglitazone
    kind: drug
    name: pioglitazone
    aliases: [Actos]
    routes: [po]
    doses:
      - {for: diabetes, route: po, usual: 15-45 mg}
    about: Increases sensitivity to insulin.
    cautions: [Heart failure]
  - id: levothyroxine
    kind: drug
    name: levothyroxine
    aliases: [Synthroid, Levoxyl, thyroxine, L-thyroxine, Euthyrox, Eltroxin]
    classes: [thyroid_hormone]
    routes: [po, iv]
    doses:
      - {for: hypothyroidism, route: po, usual: 12.5-300 mcg, every: 24 hours}
      - {for: hypothyroidism, route: po, age: child, usual: 1-15 mcg/kg, max: 200 mcg}
      - {for: myxedema_coma, route: [iv, po], usual: 100-500 mcg, note: "Load with 200 to 400 mcg, less in the frail; give hydrocortisone first"}
      - {for: hypothyroidism, route: iv, usual: 25-200 mcg}
    about: Thyroid hormone replacement.
    cautions: [Untreated adrenal insufficiency, Coronary disease]
  - id: liothyronine
    kind: drug
    name: liothyronine
    aliases: [Cytomel, Triostat]
    classes: [thyroid_hormone]
    routes: [iv, po]
    doses:
      - {for: myxedema_coma, route: [iv, po], usual: 2.5-25 mcg, max: 50 mcg}
      - {for: hypothyroidism, route: po, usual: 5-75 mcg}
    about: The fast-acting thyroid hormone.
    cautions: [Arrhythmia and ischaemia]
  - id: propylthiouracil
    kind: drug
    name: propylthiouracil
    aliases: [PTU]
    classes: [thionamide]
    routes: [po, pr]
    doses:
      - {for: thyroid_storm, route: [po, pr], usual: 200-1000 mg, note: "Load with 500 to 1000 mg, then 250 mg every 4 hours"}
      - {for: hyperthyroidism, route: po, usual: 50-300 mg}
    about: Blocks thyroid hormone synthesis and its conversion. Preferred in storm and in the first trimester.
    cautions: [Liver failure, Agranulocytosis]
  - id: methimazole
    kind: drug
    name: methimazole
    aliases: [thiamazole, Tapazole]
    classes: [thionamide]
    routes: [po, pr]
    doses:
      - {for: thyroid_storm, route: [po, pr], usual: 20-80 mg}
      - {for: thyroid_storm, route: [po, pr], age: child, usual: 0.2-1 mg/kg, max: 30 mg}
      - {for: hyperthyroidism, route: po, usual: 2.5-40 mg}
    pregnancy: caution
    about: Blocks thyroid hormone synthesis.
    cautions: [Agranulocytosis, First trimester]
  - id: carbimazole
    kind: drug
    name: carbimazole
    aliases: [Neo-Mercazole]
    classes: [thionamide]
    routes: [po]
    doses:
      - {for: hyperthyroidism, route: po, usual: 5-60 mg}
      - {for: thyroid_storm, route: po, usual: 5-60 mg}
    pregnancy: caution
    about: Is converted to methimazole.
    cautions: [Agranulocytosis, First trimester]
  - id: potassium_iodide
    kind: drug
    name: potassium iodide
    aliases: [SSKI, saturated solution of potassium iodide, ThyroSafe, Iosat]
    classes: [iodide]
    routes: [po]
    strength: [50 mg/drops, 1000 mg/mL]
    doses:
      - {for: thyroid_storm, route: po, usual: 3-10 drops, every: 6 hours, note: At least an hour after a thionamide}
      - {for: thyroid_storm, route: po, age: child, usual: 1-5 drops}
      - {for: radiation, route: po, usual: 130 mg}
      - {for: radiation, route: po, age: child, usual: 16-130 mg}
    about: Stops the release of thyroid hormone and blocks the uptake of radioiodine.
    cautions: [Worsens thyrotoxicosis if given before a thionamide]
  - id: lugols_solution
    kind: drug
    name: Lugol's solution
    aliases: [Lugol, Lugol's, Lugol's iodine, Lugol solution, Lugol iodine, strong iodine solution]
    classes: [iodide]
    routes: [po]
    doses:
      - {for: thyroid_storm, route: po, usual: 4-10 drops, max: 20 drops, every: 6 to 8 hours, note: At least an hour after a thionamide}
      - {for: thyroid_storm, route: po, usual: 0.1-1 mL}
    about: Iodine solution that stops the release of thyroid hormone.
    cautions: [Worsens thyrotoxicosis if given before a thionamide]
  - id: calcitonin
    kind: drug
    name: calcitonin
    aliases: [Miacalcin, salmon calcitonin]
    routes: [sc, im]
    doses:
      - {for: hypercalcemia, route: [sc, im], age: any, usual: 4-8 units/kg, every: 12 hours}
      - {for: hypercalcemia, route: [sc, im], usual: 100-400 units}
    about: Lowers calcium within hours, for about two days.
    cautions: [Salmon allergy]
  - id: zoledronic_acid
    kind: drug
    name: zoledronic acid
    aliases: [zoledronate, Zometa, Reclast]
    classes: [bisphosphonate]
    routes: [iv]
    doses:
      - {for: hypercalcemia, route: iv, usual: 3-4 mg, max: 8 mg}
      - {for: osteoporosis, route: iv, usual: 5 mg}
    renal: {below: 30, advice: Nephrotoxic; consider denosumab.}
    pregnancy: avoid
    about: Lowers calcium over two to four days.
    cautions: [Rehydrate first]
  - id: pamidronate
    kind: drug
    name: pamidronate
    aliases: [Aredia]
    classes: [bisphosphonate]
    routes: [iv]
    doses:
      - {for: hypercalcemia, route: iv, usual: 30-90 mg}
      - {for: hypercalcemia, route: iv, age: child, usual: 0.5-2 mg/kg, max: 90 mg}
    renal: {below: 30, advice: Reduce the dose and infuse more slowly.}
    pregnancy: avoid
    about: Lowers calcium over two to four days.
    cautions: [Rehydrate first]
  - id: alendronate
    kind: drug
    name: alendronate
    aliases: [Fosamax, alendronic acid]
    classes: [bisphosphonate]
    routes: [po]
    doses:
      - {for: osteoporosis, route: po, usual: 5-70 mg, note: 70 mg is a weekly dose}
    renal: {below: 35, avoid: true, advice: Not recommended.}
    about: Oral drug for osteoporosis.
    cautions: [Oesophagitis]
  - id: denosumab
    kind: drug
    name: denosumab
    aliases: [Xgeva, Prolia]
    routes: [sc]
    doses:
      - {for: hypercalcemia, route: sc, usual: 60-120 mg}
      - {for: osteoporosis, route: sc, usual: 60-120 mg}
    pregnancy: avoid
    about: Antibody that stops bone resorption.
    cautions: [Severe hypocalcaemia in kidney failure]
