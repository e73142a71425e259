# Bronchodilators, corticosteroids, antihistamines and drugs for angioedema. Model-written, from memory; no entry was
# checked against a source.
classes:
  - {id: bronchodilator, name: bronchodilator}
  - {id: beta_agonist, name: beta agonist, classes: [bronchodilator], aliases: [beta agonists, SABA]}
  - {id: inhaled_anticholinergic, name: inhaled anticholinergic, classes: [bronchodilator]}
  - {id: inhaled_corticosteroid, name: inhaled corticosteroid}
  - {id: corticosteroid, name: systemic corticosteroid, aliases: [steroid, steroids, corticosteroids, glucocorticoid]}
  - {id: antihistamine, name: antihistamine, aliases: [antihistamines, H1 blocker]}
  - {id: sedating_antihistamine, name: sedating antihistamine, classes: [antihistamine, anticholinergic, cns_depressant]}
  - {id: methylxanthine, name: methylxanthine, classes: [bronchodilator]}
  - {id: angioedema_drug, name: drug for hereditary angioedema}

items:
  - id: albuterol
    kind: drug
    name: albuterol
    aliases: [salbutamol, Ventolin, ProAir, Proventil, albuterol sulfate]
    classes: [beta_agonist]
    routes: [neb, inh, iv]
    strength: 90 mcg/puffs
    doses:
      - {for: asthma, route: neb, usual: 2.5-10 mg, max: 20 mg, every: 20 minutes}
      - {for: asthma, route: neb, usual: 5-20 mg/h, max: 30 mg/h}
      - {for: asthma, route: neb, age: child, usual: 1.25-5 mg, max: 20 mg}
      - {for: asthma, route: neb, age: child, usual: 0.15 mg/kg, max: 5 mg}
      - {for: asthma, route: neb, age: child, usual: 5-20 mg/h}
      - {for: copd, route: neb, usual: 2.5-10 mg, max: 20 mg, every: 20 minutes}
      - {for: copd, route: neb, usual: 5-20 mg/h, max: 30 mg/h}
      - {for: copd, route: neb, age: child, usual: 1.25-5 mg, max: 20 mg}
      - {for: copd, route: neb, age: child, usual: 0.15 mg/kg, max: 5 mg}
      - {for: copd, route: neb, age: child, usual: 5-20 mg/h}
      - {for: anaphylaxis, route: neb, usual: 2.5-10 mg, max: 20 mg, every: 20 minutes}
      - {for: anaphylaxis, route: neb, usual: 5-20 mg/h, max: 30 mg/h}
      - {for: anaphylaxis, route: neb, age: child, usual: 1.25-5 mg, max: 20 mg}
      - {for: anaphylaxis, route: neb, age: child, usual: 0.15 mg/kg, max: 5 mg}
      - {for: anaphylaxis, route: neb, age: child, usual: 5-20 mg/h}
      - {for: asthma, route: inh, age: any, usual: 1-10 puffs, max: 12 puffs}
      - {for: copd, route: inh, age: any, usual: 1-10 puffs, max: 12 puffs}
      - {for: hyperkalemia, route: neb, usual: 10-20 mg}
      - {for: hyperkalemia, route: neb, age: child, usual: 2.5-20 mg}
      - {for: asthma, route: iv, usual: 250-500 mcg}
      - {for: asthma, route: iv, usual: 3-20 mcg/min}
      - {for: asthma, route: iv, age: child, usual: 5-15 mcg/kg, max: 250 mcg}
      - {for: asthma, route: iv, age: child, usual: 1-5 mcg/kg/min}
    effects: {hr: 10, rr: -3, spo2: 2, onset: 5 min, lasts: 180 min}
    about: Short-acting bronchodilator that also moves potassium into cells.
    cautions: [Tachycardia, Low potassium, Raises lactate]
  - id: levalbuterol
    kind: drug
    name: levalbuterol
    aliases: [Xopenex, levosalbutamol]
    classes: [beta_agonist]
    routes: [neb, inh]
    strength: 45 mcg/puffs
    doses:
      - {for: asthma, route: neb, age: any, usual: 0.31-2.5 mg, max: 7.5 mg}
      - {for: asthma, route: neb, age: any, usual: 2.5-10 mg/h}
      - {for: copd, route: neb, age: any, usual: 0.31-2.5 mg, max: 7.5 mg}
      - {for: copd, route: neb, age: any, usual: 2.5-10 mg/h}
      - {for: asthma, route: inh, age: any, usual: 1-8 puffs}
      - {for: copd, route: inh, age: any, usual: 1-8 puffs}
    effects: {hr: 8, rr: -3, spo2: 2, onset: 5 min, lasts: 180 min}
    about: The active isomer of albuterol, at half the dose.
    cautions: [Tachycardia]
  - id: ipratropium
    kind: drug
    name: ipratropium
    aliases: [Atrovent, ipratropium bromide]
    classes: [inhaled_anticholinergic]
    routes: [neb, inh]
    strength: 17 mcg/puffs
    doses:
      - {for: asthma, route: neb, usual: 0.5 mg, max: 1.5 mg, every: 20 minutes, note: Three doses may be given together over an hour}
      - {for: asthma, route: neb, age: child, usual: 0.125-0.5 mg, max: 1.5 mg}
      - {for: copd, route: neb, usual: 0.5 mg, max: 1.5 mg, every: 20 minutes, note: Three doses may be given together over an hour}
      - {for: copd, route: neb, age: child, usual: 0.125-0.5 mg, max: 1.5 mg}
      - {for: asthma, route: inh, age: any, usual: 2-8 puffs}
      - {for: copd, route: inh, age: any, usual: 2-8 puffs}
    effects: {rr: -1, spo2: 1, onset: 15 min, lasts: 240 min}
    about: Inhaled muscarinic blocker, added to albuterol.
    cautions: [Dilates the pupil if it reaches the eye]
  - id: ipratropium_albuterol
    kind: drug
    name: ipratropium-albuterol
    aliases: [DuoNeb, DuoNebs, Combivent, albuterol-ipratropium, salbutamol-ipratropium]
    classes: [beta_agonist, inhaled_anticholinergic]
    includes: [albuterol, ipratropium]
    routes: [neb, inh]
    strength: 3 mL/vials
    doses:
      - {for: asthma, route: neb, age: any, usual: 1.5-3 mL, max: 9 mL, every: 20 minutes, note: 3 mL holds 0.5 mg of ipratropium and 2.5 mg of albuterol}
      - {for: asthma, route: neb, age: any, usual: 0.5-3 mg, max: 9 mg}
      - {for: copd, route: neb, age: any, usual: 1.5-3 mL, max: 9 mL, every: 20 minutes, note: 3 mL holds 0.5 mg of ipratropium and 2.5 mg of albuterol}
      - {for: copd, route: neb, age: any, usual: 0.5-3 mg, max: 9 mg}
      - {for: asthma, route: inh, age: any, usual: 1-8 puffs}
      - {for: copd, route: inh, age: any, usual: 1-8 puffs}
    about: Two bronchodilators in one dose.
    cautions: [Tachycardia]
  - id: terbutaline
    kind: drug
    name: terbutaline
    aliases: [Brethine, Bricanyl]
    classes: [beta_agonist]
    routes: [sc, im, iv, neb]
    doses:
      - {for: asthma, route: [sc, im], usual: 0.25-0.5 mg, every: 20 minutes}
      - {for: asthma, route: [sc, im], age: child, usual: 0.005-0.01 mg/kg, max: 0.4 mg}
      - {for: asthma, route: iv, age: child, usual: 2-10 mcg/kg}
      - {for: asthma, route: iv, age: any, usual: 0.1-5 mcg/kg/min, max: 10 mcg/kg/min}
      - {for: asthma, route: neb, age: any, usual: 2.5-10 mg}
      - {for: tocolysis, route: [sc, iv], usual: 0.125-0.25 mg}
    effects: {hr: 15, rr: -2, onset: 10 min, lasts: 120 min}
    about: Injectable beta-2 agonist that also relaxes the uterus.
    cautions: [Tachyarrhythmia]
  - id: racepinephrine
    kind: drug
    name: racepinephrine
    aliases: [racemic epinephrine, racemic epi, racemic adrenaline, Vaponefrin, Asthmanefrin]
    routes: [neb]
    strength: 22.5 mg/mL
    doses:
      - {for: croup, route: neb, age: any, usual: 0.25-0.75 mL, note: The 2.25% solution}
      - {for: croup, route: neb, age: child, usual: 0.05-0.1 mL/kg, max: 0.5 mL}
    effects: {hr: 12, rr: -4, spo2: 1, onset: 5 min, lasts: 90 min}
    about: Shrinks a swollen upper airway. Observe for two hours or more afterwards.
    cautions: [No substitute for intramuscular epinephrine in anaphylaxis]
  - id: salmeterol
    kind: drug
    name: salmeterol
    aliases: [Serevent]
    routes: [inh]
    doses:
      - {for: asthma, route: inh, age: any, usual: 25-100 mcg, every: 12 hours}
      - {for: asthma, route: inh, age: any, usual: 1-2 puffs}
      - {for: copd, route: inh, age: any, usual: 25-100 mcg, every: 12 hours}
      - {for: copd, route: inh, age: any, usual: 1-2 puffs}
    about: Long-acting beta agonist, too slow for an attack.
    cautions: ["In asthma, only with an inhaled corticosteroid"]
  - id: tiotropium
    kind: drug
    name: tiotropium
    aliases: [Spiriva]
    routes: [inh]
    doses:
      - {for: copd, route: inh, usual: 2.5-18 mcg, every: 24 hours}
      - {for: copd, route: inh, usual: 1-2 puffs}
    about: Long-acting inhaled muscarinic blocker, too slow for an attack.
    cautions: [Urinary retention]
  - id: budesonide
    kind: drug
    name: budesonide
    aliases: [Pulmicort]
    classes: [inhaled_corticosteroid]
    routes: [inh, po, in, neb]
    doses:
      - {for: asthma, route: [inh, neb], age: any, usual: 0.09-2 mg}
      - {for: asthma, route: [inh, neb], age: any, usual: 1-4 puffs}
      - {for: croup, route: neb, age: child, usual: 2 mg}
    about: Corticosteroid that acts on the airway, or by mouth on the gut.
    cautions: [Oral thrush]
  - id: fluticasone
    kind: drug
    name: fluticasone
    aliases: [Flovent, Flixotide, Flonase, fluticasone propionate]
    classes: [inhaled_corticosteroid]
    routes: [inh, in]
    doses:
      - {for: asthma, route: [inh, in], age: any, usual: 44-1000 mcg}
      - {for: asthma, route: [inh, in], age: any, usual: 1-4 puffs}
    about: Inhaled or nasal corticosteroid.
    cautions: [Oral thrush]
  - id: beclomethasone
    kind: drug
    name: beclomethasone
    aliases: [beclometasone, Qvar, Clenil]
    classes: [inhaled_corticosteroid]
    routes: [inh]
    doses:
      - {for: asthma, route: inh, age: any, usual: 40-800 mcg}
      - {for: asthma, route: inh, age: any, usual: 1-4 puffs}
    about: Inhaled corticosteroid.
    cautions: [Oral thrush]
  - id: budesonide_formoterol
    kind: drug
    name: budesonide-formoterol
    aliases: [Symbicort, Breyna]
    classes: [inhaled_corticosteroid]
    routes: [inh]
    doses:
      - {for: asthma, route: inh, age: any, usual: 1-2 puffs, max: 6 puffs}
      - {for: copd, route: inh, age: any, usual: 1-2 puffs, max: 6 puffs}
    about: Combined inhaler for both maintenance and relief.
  - id: fluticasone_salmeterol
    kind: drug
    name: fluticasone-salmeterol
    aliases: [Advair, Seretide, Wixela]
    classes: [inhaled_corticosteroid]
    routes: [inh]
    doses:
      - {for: asthma, route: inh, age: any, usual: 1-2 puffs, every: 12 hours}
      - {for: copd, route: inh, age: any, usual: 1-2 puffs, every: 12 hours}
    about: Combined maintenance inhaler, too slow for an attack.
  - id: montelukast
    kind: drug
    name: montelukast
    aliases: [Singulair]
    routes: [po]
    doses:
      - {for: asthma, route: po, age: any, usual: 4-10 mg, every: 24 hours}
    about: Leukotriene antagonist that prevents asthma symptoms.
    cautions: [Mood change]
  - id: aminophylline
    kind: drug
    name: aminophylline
    aliases: [Phyllocontin]
    classes: [methylxanthine]
    routes: [iv]
    doses:
      - {for: asthma, route: iv, age: any, usual: 5-6 mg/kg, max: 500 mg}
      - {for: asthma, route: iv, age: any, usual: 0.3-1.2 mg/kg/h}
    about: Bronchodilator of last resort.
    cautions: [No loading dose if taking theophylline, Arrhythmia and seizures]
  - id: theophylline
    kind: drug
    name: theophylline
    aliases: [Theo-24, Uniphyllin]
    classes: [methylxanthine]
    routes: [po]
    doses:
      - {for: asthma, route: po, usual: 100-600 mg}
      - {for: copd, route: po, usual: 100-600 mg}
    about: Oral bronchodilator with a narrow margin of safety.
    cautions: [Ciprofloxacin and macrolides raise its level]
  - id: benzonatate
    kind: drug
    name: benzonatate
    aliases: [Tessalon, Tessalon Perles]
    routes: [po]
    doses:
      - {for: cough, route: po, usual: 100-200 mg, every: 8 hours}
    min_age: 10 years
    about: Local anaesthetic for cough.
    cautions: [A few capsules can kill a toddler]
  - id: guaifenesin
    kind: drug
    name: guaifenesin
    aliases: [Mucinex]
    routes: [po]
    doses:
      - {for: cough, route: po, usual: 200-1200 mg}
    about: Expectorant.
  - id: guaifenesin_codeine
    kind: drug
    name: guaifenesin-codeine
    aliases: [codeine-guaifenesin, guaifenesin with codeine, Cheratussin AC, Robitussin AC]
    classes: [phenanthrene_opioid]
    routes: [po]
    doses:
      - {for: cough, route: po, usual: 5-15 mL, every: 4 to 6 hours}
      - {for: cough, route: po, usual: 10-20 mg, every: 4 to 6 hours, note: As codeine}
      - {for: cough, route: po, usual: 100-400 mg, every: 4 to 6 hours, note: As guaifenesin}
    includes: [codeine, guaifenesin]
    min_age: 18 years
    about: Opioid cough syrup.
    cautions: [Sedation, Breastfeeding]
  - id: dextromethorphan
    kind: drug
    name: dextromethorphan
    aliases: [Delsym, DXM]
    classes: [serotonergic]
    routes: [po]
    doses:
      - {for: cough, route: po, usual: 10-60 mg}
    min_age: 4 years
    about: Cough suppressant, and a dissociative in overdose.
    cautions: [Monoamine oxidase inhibitors]
  - id: pseudoephedrine
    kind: drug
    name: pseudoephedrine
    aliases: [Sudafed]
    routes: [po]
    doses:
      - {for: congestion, route: po, usual: 30-120 mg, max: 240 mg}
    min_age: 4 years
    about: Oral decongestant.
    cautions: [Hypertension, Monoamine oxidase inhibitors]
  - id: prednisone
    kind: drug
    name: prednisone
    aliases: [Deltasone]
    classes: [corticosteroid]
    routes: [po]
    doses:
      - {for: asthma, route: po, usual: 30-80 mg, every: 24 hours}
      - {for: asthma, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: copd, route: po, usual: 30-80 mg, every: 24 hours}
      - {for: copd, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: anaphylaxis, route: po, usual: 30-80 mg, every: 24 hours}
      - {for: anaphylaxis, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: inflammation, route: po, usual: 1-100 mg}
      - {for: inflammation, route: po, age: any, usual: 0.5-2 mg/kg, max: 120 mg}
      - {for: multiple_sclerosis, route: po, usual: 625-1250 mg}
    about: Systemic corticosteroid. Long-term users need extra cover when ill.
    cautions: [Raises glucose, Masks infection]
  - id: prednisolone
    kind: drug
    name: prednisolone
    aliases: [Orapred, Prelone, Pediapred]
    classes: [corticosteroid]
    routes: [po, ophthalmic]
    doses:
      - {for: asthma, route: po, usual: 30-60 mg, every: 24 hours}
      - {for: asthma, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: copd, route: po, usual: 30-60 mg, every: 24 hours}
      - {for: copd, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: anaphylaxis, route: po, usual: 30-60 mg, every: 24 hours}
      - {for: anaphylaxis, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: croup, route: po, age: child, usual: 1-2 mg/kg, max: 60 mg}
      - {for: inflammation, route: po, usual: 1-100 mg}
      - {for: inflammation, route: po, age: any, usual: 0.5-2 mg/kg, max: 120 mg}
    about: Systemic corticosteroid. Long-term users need extra cover when ill.
    cautions: [Raises glucose, Masks infection]
  - id: methylprednisolone
    kind: drug
    name: methylprednisolone
    aliases: [Solu-Medrol, Medrol, Solu-Medrone, Depo-Medrol, methylpred]
    classes: [corticosteroid]
    routes: [iv, im, po]
    doses:
      - {for: asthma, route: [iv, im], usual: 40-125 mg}
      - {for: asthma, route: [iv, im], age: any, usual: 1-2 mg/kg, max: 125 mg}
      - {for: copd, route: [iv, im], usual: 40-125 mg}
      - {for: copd, route: [iv, im], age: any, usual: 1-2 mg/kg, max: 125 mg}
      - {for: anaphylaxis, route: [iv, im], usual: 40-125 mg}
      - {for: anaphylaxis, route: [iv, im], age: any, usual: 1-2 mg/kg, max: 125 mg}
      - {for: inflammation, route: [po, iv, im], usual: 4-125 mg}
      - {for: pulse_therapy, route: iv, usual: 250-1000 mg}
      - {for: pulse_therapy, route: iv, age: child, usual: 10-30 mg/kg, max: 1000 mg}
      - {for: spinal_cord_injury, route: iv, usual: 30 mg/kg, note: No longer routine}
      - {for: spinal_cord_injury, route: iv, usual: 5.4 mg/kg/h}
    about: Systemic corticosteroid. Long-term users need extra cover when ill.
    cautions: [Raises glucose, Masks infection]
  - id: dexamethasone
    kind: drug
    name: dexamethasone
    aliases: [Decadron, dexamethasone sodium phosphate]
    classes: [corticosteroid]
    routes: [iv, po, im, ophthalmic]
    doses:
      - {for: asthma, route: [iv, po, im, ophthalmic], usual: 6-16 mg}
      - {for: asthma, route: [iv, po, im, ophthalmic], age: child, usual: 0.3-0.6 mg/kg, max: 16 mg}
      - {for: anaphylaxis, route: [iv, po, im, ophthalmic], usual: 6-16 mg}
      - {for: anaphylaxis, route: [iv, po, im, ophthalmic], age: child, usual: 0.3-0.6 mg/kg, max: 16 mg}
      - {for: pharyngitis, route: [iv, po, im, ophthalmic], usual: 6-16 mg}
      - {for: pharyngitis, route: [iv, po, im, ophthalmic], age: child, usual: 0.3-0.6 mg/kg, max: 16 mg}
      - {for: croup, route: [po, im, iv], age: child, usual: 0.15-0.6 mg/kg, max: 16 mg}
      - {for: meningitis, route: iv, usual: 8-12 mg, every: 6 hours, note: Before or with the first antibiotic}
      - {for: meningitis, route: iv, age: any, usual: 0.15 mg/kg, max: 12 mg}
      - {for: cerebral_edema, route: [iv, po, im, ophthalmic], usual: 4-20 mg}
      - {for: cerebral_edema, route: [iv, po, im, ophthalmic], age: child, usual: 0.25-2 mg/kg, max: 16 mg}
      - {for: cord_compression, route: [iv, po], usual: 8-16 mg, max: 100 mg}
      - {for: adrenal_crisis, route: iv, usual: 2-10 mg}
      - {for: thyroid_storm, route: iv, usual: 2-10 mg}
      - {for: covid, route: [iv, po, im, ophthalmic], usual: 2-10 mg, max: 24 mg}
      - {for: migraine, route: [iv, po, im, ophthalmic], usual: 2-10 mg, max: 24 mg}
      - {for: altitude_illness, route: [iv, po, im, ophthalmic], usual: 2-10 mg, max: 24 mg}
      - {for: itp, route: [po, iv], usual: 40 mg}
      - {for: fetal_lung_maturity, route: im, usual: 6-12 mg}
    about: Systemic corticosteroid. Long-term users need extra cover when ill.
    cautions: [Raises glucose, Masks infection]
  - id: hydrocortisone
    kind: drug
    name: hydrocortisone
    aliases: [Solu-Cortef, Cortef, hydrocortisone sodium succinate]
    classes: [corticosteroid]
    routes: [iv, im, po]
    doses:
      - {for: adrenal_crisis, route: [iv, im], usual: 50-100 mg, max: 200 mg, every: 6 hours, note: 100 mg first. A child has 50 to 100 mg per square metre.}
      - {for: adrenal_crisis, route: [iv, im], age: child, usual: 25-100 mg}
      - {for: adrenal_crisis, route: [iv, im], age: child, usual: 1-4 mg/kg, max: 100 mg}
      - {for: adrenal_crisis, route: [iv, im], usual: 8-10 mg/h}
      - {for: sepsis, route: iv, usual: 50-100 mg, max: 200 mg}
      - {for: sepsis, route: iv, age: child, usual: 1-2 mg/kg, max: 100 mg}
      - {for: shock, route: iv, usual: 50-100 mg, max: 200 mg}
      - {for: shock, route: iv, age: child, usual: 1-2 mg/kg, max: 100 mg}
      - {for: thyroid_storm, route: iv, usual: 50-300 mg}
      - {for: myxedema_coma, route: iv, usual: 50-300 mg}
      - {for: asthma, route: [iv, im], usual: 100-200 mg, max: 500 mg}
      - {for: asthma, route: [iv, im], age: child, usual: 2-4 mg/kg, max: 200 mg}
      - {for: copd, route: [iv, im], usual: 100-200 mg, max: 500 mg}
      - {for: copd, route: [iv, im], age: child, usual: 2-4 mg/kg, max: 200 mg}
      - {for: anaphylaxis, route: [iv, im], usual: 100-200 mg, max: 500 mg}
      - {for: anaphylaxis, route: [iv, im], age: child, usual: 2-4 mg/kg, max: 200 mg}
      - {for: replacement, route: po, age: any, usual: 2.5-40 mg, max: 100 mg}
    about: Cortisol, with both glucocorticoid and mineralocorticoid effects. In adrenal crisis give it before any result.
    cautions: [Raises glucose]
  - id: fludrocortisone
    kind: drug
    name: fludrocortisone
    aliases: [Florinef]
    routes: [po]
    doses:
      - {for: replacement, route: po, age: any, usual: 0.05-0.3 mg, every: 24 hours}
    about: Mineralocorticoid. It gives no glucocorticoid cover in adrenal crisis.
    cautions: [Low potassium, Fluid retention]
  - id: diphenhydramine
    kind: drug
    name: diphenhydramine
    aliases: [Benadryl, diphenhydramine hydrochloride]
    classes: [sedating_antihistamine]
    routes: [iv, po, im]
    doses:
      - {for: allergy, route: [iv, po, im], usual: 12.5-50 mg, max: 100 mg, every: 6 hours}
      - {for: allergy, route: [iv, po, im], age: child, usual: 0.5-2 mg/kg, max: 50 mg}
      - {for: anaphylaxis, route: [iv, po, im], usual: 12.5-50 mg, max: 100 mg, every: 6 hours}
      - {for: anaphylaxis, route: [iv, po, im], age: child, usual: 0.5-2 mg/kg, max: 50 mg}
      - {for: dystonia, route: [iv, po, im], usual: 12.5-50 mg, max: 100 mg, every: 6 hours}
      - {for: dystonia, route: [iv, po, im], age: child, usual: 0.5-2 mg/kg, max: 50 mg}
    about: Sedating antihistamine for hives and acute dystonia. It does not treat airway swelling or shock.
    cautions: [Delirium in older people, Widens the QRS in overdose]
  - id: chlorpheniramine
    kind: drug
    name: chlorpheniramine
    aliases: [chlorphenamine, Piriton, Chlor-Trimeton]
    classes: [sedating_antihistamine]
    routes: [po, iv, im]
    doses:
      - {for: allergy, route: [po, iv, im], usual: 4-10 mg, max: 20 mg}
      - {for: allergy, route: [po, iv, im], age: child, usual: 1-10 mg}
      - {for: allergy, route: [po, iv, im], age: child, usual: 0.1-0.25 mg/kg, max: 10 mg}
      - {for: anaphylaxis, route: [po, iv, im], usual: 4-10 mg, max: 20 mg}
      - {for: anaphylaxis, route: [po, iv, im], age: child, usual: 1-10 mg}
      - {for: anaphylaxis, route: [po, iv, im], age: child, usual: 0.1-0.25 mg/kg, max: 10 mg}
    about: Sedating antihistamine.
    cautions: [Delirium in older people]
  - id: hydroxyzine
    kind: drug
    name: hydroxyzine
    aliases: [Atarax, Vistaril]
    classes: [sedating_antihistamine, qt_prolonging]
    routes: [po, im]
    doses:
      - {for: allergy, route: [po, im], usual: 10-100 mg}
      - {for: allergy, route: [po, im], age: child, usual: 0.5-1 mg/kg, max: 50 mg}
      - {for: anxiety, route: [po, im], usual: 10-100 mg}
      - {for: anxiety, route: [po, im], age: child, usual: 0.5-1 mg/kg, max: 50 mg}
    about: Sedating antihistamine for itch and anxiety.
    cautions: [Never intravenous, Delirium in older people]
  - id: promethazine
    kind: drug
    name: promethazine
    aliases: [Phenergan]
    classes: [sedating_antihistamine, dopamine_antagonist, qt_prolonging, phenothiazine, antiemetic]
    routes: [po, im, iv, pr]
    doses:
      - {for: nausea, route: [po, im, iv, pr], usual: 6.25-25 mg, max: 50 mg}
      - {for: nausea, route: [po, im, iv, pr], age: child, usual: 0.25-1 mg/kg, max: 25 mg}
      - {for: allergy, route: [po, im, iv, pr], usual: 6.25-25 mg, max: 50 mg}
      - {for: allergy, route: [po, im, iv, pr], age: child, usual: 0.25-1 mg/kg, max: 25 mg}
    min_age: 2 years
    about: Sedating antihistamine and antiemetic.
    cautions: [Severe tissue injury if it leaks or enters an artery]
  - id: meclizine
    kind: drug
    name: meclizine
    aliases: [Antivert, Bonine, meclozine]
    classes: [sedating_antihistamine, antiemetic]
    routes: [po]
    doses:
      - {for: vertigo, route: po, usual: 12.5-50 mg, max: 100 mg}
      - {for: nausea, route: po, usual: 12.5-50 mg, max: 100 mg}
    about: Antihistamine for vertigo and motion sickness.
    cautions: [Falls in older people]
  - id: dimenhydrinate
    kind: drug
    name: dimenhydrinate
    aliases: [Dramamine, Gravol]
    classes: [sedating_antihistamine, antiemetic]
    routes: [po, iv, im]
    doses:
      - {for: vertigo, route: [po, iv, im], usual: 25-100 mg}
      - {for: vertigo, route: [po, iv, im], age: child, usual: 1-1.5 mg/kg, max: 50 mg}
      - {for: nausea, route: [po, iv, im], usual: 25-100 mg}
      - {for: nausea, route: [po, iv, im], age: child, usual: 1-1.5 mg/kg, max: 50 mg}
    about: Antihistamine for vertigo and nausea.
    cautions: [Delirium in older people]
  - id: cyclizine
    kind: drug
    name: cyclizine
    aliases: [Valoid]
    classes: [sedating_antihistamine, antiemetic]
    routes: [po, iv, im]
    doses:
      - {for: vertigo, route: [po, iv, im], usual: 25-50 mg}
      - {for: vertigo, route: [po, iv, im], age: child, usual: 0.5-1 mg/kg, max: 50 mg}
      - {for: nausea, route: [po, iv, im], usual: 25-50 mg}
      - {for: nausea, route: [po, iv, im], age: child, usual: 0.5-1 mg/kg, max: 50 mg}
    about: Antihistamine for nausea.
    cautions: [Severe heart failure]
  - id: cetirizine
    kind: drug
    name: cetirizine
    aliases: [Zyrtec, Quzyttir]
    classes: [antihistamine]
    routes: [po, iv]
    doses:
      - {for: allergy, route: [po, iv], usual: 5-20 mg, max: 40 mg}
      - {for: allergy, route: [po, iv], age: child, usual: 2.5-10 mg}
      - {for: anaphylaxis, route: [po, iv], usual: 5-20 mg, max: 40 mg}
      - {for: anaphylaxis, route: [po, iv], age: child, usual: 2.5-10 mg}
    about: Antihistamine that causes little sedation.
  - id: loratadine
    kind: drug
    name: loratadine
    aliases: [Claritin, Clarityn]
    classes: [antihistamine]
    routes: [po]
    doses:
      - {for: allergy, route: po, usual: 10-20 mg, max: 40 mg}
      - {for: allergy, route: po, age: child, usual: 5-10 mg}
    about: Non-sedating antihistamine.
  - id: fexofenadine
    kind: drug
    name: fexofenadine
    aliases: [Allegra, Telfast]
    classes: [antihistamine]
    routes: [po]
    doses:
      - {for: allergy, route: po, usual: 60-180 mg, max: 360 mg}
      - {for: allergy, route: po, age: child, usual: 15-180 mg}
    about: Non-sedating antihistamine.
  - id: icatibant
    kind: drug
    name: icatibant
    aliases: [Firazyr, Sajazir]
    classes: [angioedema_drug]
    routes: [sc]
    doses:
      - {for: angioedema, route: sc, usual: 30 mg, every: 6 hours}
      - {for: angioedema, route: sc, age: child, usual: 10-30 mg}
    about: Bradykinin antagonist for hereditary angioedema.
    cautions: [Does not replace securing the airway]
  - id: c1_esterase_inhibitor
    kind: drug
    name: C1 esterase inhibitor
    aliases: [Berinert, Cinryze, Ruconest, C1-INH, C1 inhibitor, C1 inhibitor concentrate, conestat alfa]
    classes: [angioedema_drug]
    routes: [iv]
    doses:
      - {for: angioedema, route: iv, age: any, usual: 20-50 units/kg, max: 4200 units, note: 20 units/kg of the plasma product; 50 units/kg of the recombinant}
      - {for: angioedema, route: iv, age: any, usual: 500-2000 units}
    about: Replaces the protein missing in hereditary angioedema.
    cautions: ["Rabbit allergy, for the recombinant product"]
  - id: ecallantide
    kind: drug
    name: ecallantide
    aliases: [Kalbitor]
    classes: [angioedema_drug]
    routes: [sc]
    doses:
      - {for: angioedema, route: sc, age: any, usual: 30 mg}
    min_age: 12 years
    about: Kallikrein inhibitor for hereditary angioedema.
    cautions: [Anaphylaxis]
