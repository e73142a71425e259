# Local anaesthetics, sedatives, induction agents and neuromuscular blockers.
# Model-written from memory and not reviewed by a clinician. Only these figures were checked:
# - dantrolene, 1 mg/kg upwards to 10 mg/kg in all: the Dantrium label at globalrph.com/rx-list/dantrium-drug
# - the seizure doses of midazolam, lorazepam and diazepam: the summary of the ESETT trial at
#   umem.org/educational_pearls/3744
# - ketamine for sedation in children, 1 to 1.5 mg/kg IV and 4 to 5 mg/kg IM:
#   pemcincinnati.com/blog/briefs-ketamine
classes:
  - {id: local_anesthetic, name: local anaesthetic, aliases: [local anesthetics, local anaesthetics]}
  - {id: amide_anesthetic, name: amide local anaesthetic, aliases: [amide anesthetics], classes: [local_anesthetic]}
  - {id: ester_anesthetic, name: ester local anaesthetic, aliases: [ester anesthetics], classes: [local_anesthetic]}
  - {id: sedative, name: sedative, aliases: [sedatives], classes: [cns_depressant]}
  - {id: benzodiazepine, name: benzodiazepine, aliases: [benzodiazepines, benzo, benzos], classes: [sedative]}
  - {id: barbiturate, name: barbiturate, aliases: [barbiturates], classes: [sedative]}
  - {id: induction_agent, name: induction agent, classes: [sedative]}
  - {id: neuromuscular_blocker, name: neuromuscular blocker, aliases: [paralytic, paralytics, neuromuscular blocking agents]}
  - {id: nondepolarizing_blocker, name: non-depolarising neuromuscular blocker, classes: [neuromuscular_blocker]}

items:
  - id: lidocaine
    kind: drug
    name: lidocaine
    aliases: [lignocaine, Xylocaine, Lidoderm, lidocaine hydrochloride, viscous lidocaine, LMX, lido]
    classes: [amide_anesthetic, antiarrhythmic]
    routes: [local, sc, iv, ett, io, topical, po, neb, transdermal, in]
    doses:
      - {for: local_anesthesia, route: [local, sc], usual: 5-300 mg, note: "1% is 10 mg/mL"}
      - {for: local_anesthesia, route: [local, sc], age: any, usual: 0.5-4.5 mg/kg, max: 300 mg}
      - {for: local_anesthesia, route: [local, sc], usual: 0.5-30 mL, note: Of 1%}
      - {for: cardiac_arrest, route: iv, age: any, usual: 0.5-1.5 mg/kg, every: 5 to 10 minutes, note: At most 3 mg/kg in all}
      - {for: ventricular_tachycardia, route: iv, age: any, usual: 0.5-1.5 mg/kg, every: 5 to 10 minutes, note: At most 3 mg/kg in all}
      - {for: cardiac_arrest, route: iv, usual: 50-150 mg}
      - {for: ventricular_tachycardia, route: iv, usual: 50-150 mg}
      - {for: cardiac_arrest, route: ett, age: any, usual: 2-4 mg/kg}
      - {for: ventricular_tachycardia, route: iv, usual: 1-4 mg/min}
      - {for: ventricular_tachycardia, route: iv, age: any, usual: 20-50 mcg/kg/min}
      - {for: pain, route: iv, usual: 1-1.5 mg/kg, max: 200 mg}
      - {for: rsi, route: iv, usual: 1-1.5 mg/kg, max: 200 mg}
      - {for: io_analgesia, route: io, usual: 20-40 mg}
      - {for: topical_anesthesia, route: [topical, po, neb], usual: 2-20 mL}
      - {for: topical_anesthesia, route: [topical, po, neb], usual: 20-400 mg}
      - {for: pain, route: [transdermal, topical], usual: 700-2100 mg, every: 24 hours, note: One to three patches}
    about: Local anaesthetic and class Ib antiarrhythmic.
    cautions: ["Tingling, seizures and arrhythmia signal toxicity", Heart block]
  - id: lidocaine_with_epinephrine
    kind: drug
    name: lidocaine with epinephrine
    aliases: [lidocaine-epinephrine, lidocaine with epi, lido with epi, lidocaine with adrenaline, lignocaine with adrenaline, Xylocaine with epinephrine]
    classes: [amide_anesthetic]
    routes: [local, sc]
    doses:
      - {for: local_anesthesia, route: [local, sc], age: any, usual: 0.5-7 mg/kg, max: 500 mg}
      - {for: local_anesthesia, route: [local, sc], usual: 5-500 mg}
      - {for: local_anesthesia, route: [local, sc], usual: 0.5-50 mL, note: Of 1%}
    about: Lasts longer and bleeds less than plain lidocaine.
    cautions: [Never give intravenously]
  - id: bupivacaine
    kind: drug
    name: bupivacaine
    aliases: [Marcaine, Marcain, Sensorcaine]
    classes: [amide_anesthetic]
    routes: [local, sc]
    doses:
      - {for: local_anesthesia, route: [local, sc], age: any, usual: 0.25-2.5 mg/kg, max: 175 mg}
      - {for: nerve_block, route: [local, sc], age: any, usual: 0.25-2.5 mg/kg, max: 175 mg}
      - {for: local_anesthesia, route: [local, sc], usual: 2.5-175 mg}
      - {for: nerve_block, route: [local, sc], usual: 2.5-175 mg}
      - {for: nerve_block, route: [local, sc], usual: 1-60 mL, note: Of 0.25%}
    about: Long-acting local anaesthetic.
    cautions: [Cardiac arrest if injected into a vessel]
  - id: levobupivacaine
    kind: drug
    name: levobupivacaine
    aliases: [Chirocaine]
    classes: [amide_anesthetic]
    routes: [local]
    doses:
      - {for: nerve_block, route: local, age: any, usual: 0.25-2.5 mg/kg, max: 150 mg}
      - {for: nerve_block, route: local, usual: 1-60 mL, note: Of 0.25%}
    about: Long-acting local anaesthetic for fascia iliaca block.
    cautions: [Never give intravenously]
  - id: ropivacaine
    kind: drug
    name: ropivacaine
    aliases: [Naropin]
    classes: [amide_anesthetic]
    routes: [local]
    doses:
      - {for: nerve_block, route: local, age: any, usual: 0.5-3 mg/kg, max: 300 mg}
      - {for: nerve_block, route: local, usual: 1-60 mL, note: Of 0.2% to 0.5%}
    about: "Long-acting local anaesthetic, less cardiotoxic than bupivacaine."
    cautions: [Never give intravenously]
  - id: lidocaine_prilocaine
    kind: drug
    name: lidocaine-prilocaine
    aliases: [EMLA, EMLA cream]
    classes: [amide_anesthetic, oxidant]
    routes: [topical]
    doses:
      - {for: topical_anesthesia, route: topical, age: any, usual: 1-10 g}
    about: Cream that numbs intact skin in an hour.
    cautions: [Methaemoglobinaemia in infants]
  - id: lidocaine_epinephrine_tetracaine
    kind: drug
    name: lidocaine-epinephrine-tetracaine
    aliases: [LET gel, LET solution, LAT gel]
    classes: [amide_anesthetic, ester_anesthetic]
    routes: [topical]
    doses:
      - {for: topical_anesthesia, route: topical, age: any, usual: 1-3 mL, max: 5 mL}
    about: Gel that numbs an open laceration in 20 to 30 minutes.
    cautions: [Mucous membranes]
  - id: benzocaine
    kind: drug
    name: benzocaine
    aliases: [Hurricaine, Orajel]
    classes: [ester_anesthetic, oxidant]
    routes: [topical]
    min_age: 2 years
    about: Mucosal anaesthetic.
    cautions: [Methaemoglobinaemia]
  - id: tetracaine
    kind: drug
    name: tetracaine
    aliases: [amethocaine, Pontocaine, Ametop]
    classes: [ester_anesthetic]
    routes: [ophthalmic, topical]
    doses:
      - {for: eye_anesthesia, route: ophthalmic, age: any, usual: 1-2 drops}
    about: Anaesthetic for the eye or skin.
    cautions: [Prolonged use harms the cornea]
  - id: proparacaine
    kind: drug
    name: proparacaine
    aliases: [proxymetacaine, Alcaine]
    classes: [ester_anesthetic]
    routes: [ophthalmic]
    doses:
      - {for: eye_anesthesia, route: ophthalmic, age: any, usual: 1-2 drops}
    about: Anaesthetic for examining the eye.
    cautions: [Prolonged use harms the cornea]
  - id: ketamine
    kind: drug
    name: ketamine
    aliases: [Ketalar, ketamine hydrochloride]
    classes: [induction_agent, analgesic]
    routes: [iv, im, in]
    doses:
      - {for: rsi, route: iv, age: any, usual: 0.5-2 mg/kg, max: 4.5 mg/kg}
      - {for: sedation, route: iv, age: any, usual: 0.5-2 mg/kg}
      - {for: sedation, route: im, age: any, usual: 2-5 mg/kg, max: 6.5 mg/kg}
      - {for: agitation, route: im, age: any, usual: 2-5 mg/kg, max: 6.5 mg/kg}
      - {for: rsi, route: im, age: any, usual: 2-5 mg/kg, max: 6.5 mg/kg}
      - {for: agitation, route: iv, usual: 0.5-2 mg/kg}
      - {for: pain, route: iv, age: any, usual: 0.1-0.5 mg/kg}
      - {for: pain, route: iv, usual: 10-35 mg}
      - {for: pain, route: [in, im], age: any, usual: 0.5-1.5 mg/kg}
      - {for: pain, route: iv, age: any, usual: 0.1-0.5 mg/kg/h}
      - {for: sedation, route: iv, age: any, usual: 0.3-4 mg/kg/h}
      - {for: status_epilepticus, route: iv, age: any, usual: 1-3 mg/kg, max: 4.5 mg/kg}
      - {for: status_epilepticus, route: iv, age: any, usual: 1-10 mg/kg/h}
    effects: {pain: -4, hr: 8, sbp: 8, onset: 1 min, lasts: 20 min}
    about: Dissociative anaesthetic that usually spares breathing and blood pressure.
    cautions: [Laryngospasm, Emergence reactions, Procedural sedation under 3 months]
  - id: propofol
    kind: drug
    name: propofol
    aliases: [Diprivan]
    classes: [induction_agent]
    routes: [iv]
    titrated: true
    doses:
      - {for: rsi, route: iv, usual: 0.5-2.5 mg/kg}
      - {for: rsi, route: iv, age: child, usual: 1-3.5 mg/kg}
      - {for: sedation, route: iv, age: any, usual: 0.25-2 mg/kg}
      - {for: sedation, route: iv, usual: 10-100 mg}
      - {for: sedation, route: iv, age: any, usual: 5-80 mcg/kg/min, max: 200 mcg/kg/min}
      - {for: status_epilepticus, route: iv, age: any, usual: 1-2 mg/kg, max: 5 mg/kg}
      - {for: status_epilepticus, route: iv, age: any, usual: 20-200 mcg/kg/min}
    strength: 10 mg/mL
    effects: {sbp: -15, dbp: -8, rr: -3, onset: 1 min, lasts: 10 min}
    about: "Fast, short hypnotic with no analgesic effect."
    cautions: [Hypotension, Apnoea, Infusion syndrome]
  - id: etomidate
    kind: drug
    name: etomidate
    aliases: [Amidate, Hypnomidate]
    classes: [induction_agent]
    routes: [iv]
    doses:
      - {for: rsi, route: iv, age: any, usual: 0.15-0.4 mg/kg, max: 0.6 mg/kg}
      - {for: rsi, route: iv, usual: 10-40 mg}
      - {for: sedation, route: iv, age: any, usual: 0.1-0.2 mg/kg}
    strength: 2 mg/mL
    about: Induction agent with little effect on blood pressure.
    cautions: [Myoclonus, Brief adrenal suppression]
  - id: thiopental
    kind: drug
    name: thiopental
    aliases: [thiopentone, Pentothal]
    classes: [induction_agent, barbiturate]
    routes: [iv]
    doses:
      - {for: rsi, route: iv, age: any, usual: 2-7 mg/kg}
      - {for: status_epilepticus, route: iv, age: any, usual: 2-7 mg/kg}
      - {for: status_epilepticus, route: iv, age: any, usual: 0.5-5 mg/kg/h}
    effects: {sbp: -15, dbp: -8, onset: 1 min, lasts: 10 min}
    about: Barbiturate induction agent.
    cautions: [Hypotension, Porphyria]
  - id: pentobarbital
    kind: drug
    name: pentobarbital
    aliases: [Nembutal, pentobarbitone]
    classes: [barbiturate, antiseizure]
    routes: [iv]
    doses:
      - {for: status_epilepticus, route: iv, age: any, usual: 5-15 mg/kg}
      - {for: status_epilepticus, route: iv, age: any, usual: 0.5-5 mg/kg/h, max: 10 mg/kg/h}
    about: Barbiturate coma for refractory seizures.
    cautions: [Needs ventilation, Hypotension]
  - id: dexmedetomidine
    kind: drug
    name: dexmedetomidine
    aliases: [Precedex, Dexdor]
    classes: [sedative]
    routes: [iv, in, sl]
    titrated: true
    doses:
      - {for: sedation, route: iv, age: any, usual: 0.1-1.5 mcg/kg/h, max: 2 mcg/kg/h}
      - {for: sedation, route: iv, age: any, usual: 0.25-1 mcg/kg, max: 2 mcg/kg, note: Over 10 minutes}
      - {for: sedation, route: in, age: child, usual: 1-4 mcg/kg, max: 200 mcg}
      - {for: agitation, route: sl, usual: 60-180 mcg}
    effects: {hr: -10, sbp: -8, onset: 10 min, lasts: 60 min}
    about: Alpha-2 agonist that sedates without suppressing breathing.
    cautions: [Bradycardia, Hypotension]
  - id: midazolam
    kind: drug
    name: midazolam
    aliases: [Versed, Hypnovel, Buccolam, Nayzilam, midazolam hydrochloride]
    classes: [benzodiazepine, antiseizure]
    routes: [iv, im, in, sl, po]
    doses:
      - {for: sedation, route: iv, usual: 0.5-5 mg}
      - {for: sedation, route: iv, age: any, usual: 0.02-0.1 mg/kg, max: 10 mg}
      - {for: agitation, route: [im, iv, in], usual: 1-10 mg}
      - {for: alcohol_withdrawal, route: [im, iv, in], usual: 1-10 mg}
      - {for: seizure, route: [im, iv, in, sl], usual: 5-10 mg}
      - {for: status_epilepticus, route: [im, iv, in, sl], usual: 5-10 mg}
      - {for: seizure, route: [im, iv, in], age: any, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: status_epilepticus, route: [im, iv, in], age: any, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: seizure, route: sl, age: child, usual: 0.3-0.5 mg/kg, max: 10 mg, note: Buccal}
      - {for: status_epilepticus, route: sl, age: child, usual: 0.3-0.5 mg/kg, max: 10 mg, note: Buccal}
      - {for: sedation, route: [in, po], age: child, usual: 0.2-0.75 mg/kg, max: 20 mg}
      - {for: rsi, route: iv, age: any, usual: 0.1-0.3 mg/kg}
      - {for: sedation, route: iv, usual: 0.5-10 mg/h, max: 20 mg/h}
      - {for: sedation, route: iv, age: any, usual: 0.02-0.3 mg/kg/h}
      - {for: status_epilepticus, route: iv, age: any, usual: 0.05-2 mg/kg/h, note: "Ventilated, after a load of 0.2 mg/kg"}
    effects: {sbp: -5, rr: -2, onset: 3 min, lasts: 45 min}
    about: "Short benzodiazepine, and the first choice for a seizure without a line."
    cautions: ["Respiratory depression, more so with opioids"]
  - id: lorazepam
    kind: drug
    name: lorazepam
    aliases: [Ativan]
    classes: [benzodiazepine, antiseizure]
    routes: [iv, im, in, po, sl]
    doses:
      - {for: seizure, route: [iv, im], usual: 2-4 mg, max: 8 mg, every: 5 minutes}
      - {for: status_epilepticus, route: [iv, im], usual: 2-4 mg, max: 8 mg, every: 5 minutes}
      - {for: seizure, route: [iv, im, in], age: any, usual: 0.05-0.1 mg/kg, max: 4 mg, every: 5 minutes}
      - {for: status_epilepticus, route: [iv, im, in], age: any, usual: 0.05-0.1 mg/kg, max: 4 mg, every: 5 minutes}
      - {for: agitation, route: [iv, im, po, sl], usual: 0.25-4 mg}
      - {for: anxiety, route: [iv, im, po, sl], usual: 0.25-4 mg}
      - {for: alcohol_withdrawal, route: [iv, im, po], usual: 1-8 mg, max: 16 mg, every: 10 to 60 minutes, note: Top doses only by escalation}
      - {for: sedation, route: iv, usual: 0.5-10 mg/h}
      - {for: agitation, route: [iv, im, po], age: child, usual: 0.02-0.1 mg/kg, max: 4 mg}
    effects: {hr: -4, sbp: -4, rr: -1, onset: 5 min, lasts: 240 min}
    about: "Benzodiazepine for seizures, agitation and alcohol withdrawal."
    cautions: [Respiratory depression, Delirium in older people]
  - id: diazepam
    kind: drug
    name: diazepam
    aliases: [Valium, Diastat, Diazemuls, Valtoco, Stesolid]
    classes: [benzodiazepine, antiseizure]
    routes: [iv, im, pr, in, po]
    doses:
      - {for: seizure, route: [iv, im], usual: 5-10 mg, max: 20 mg, every: 5 minutes}
      - {for: status_epilepticus, route: [iv, im], usual: 5-10 mg, max: 20 mg, every: 5 minutes}
      - {for: seizure, route: iv, age: any, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: status_epilepticus, route: iv, age: any, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: seizure, route: [pr, in], age: any, usual: 0.2-0.5 mg/kg, max: 20 mg}
      - {for: status_epilepticus, route: [pr, in], age: any, usual: 0.2-0.5 mg/kg, max: 20 mg}
      - {for: alcohol_withdrawal, route: [iv, po], usual: 5-40 mg, max: 80 mg, every: 5 to 60 minutes, note: Top doses only by escalation}
      - {for: anxiety, route: [po, iv, im], usual: 2-10 mg}
      - {for: muscle_spasm, route: [po, iv, im], usual: 2-10 mg}
      - {for: agitation, route: [po, iv, im], usual: 2-10 mg}
      - {for: muscle_spasm, route: po, age: child, usual: 0.05-0.3 mg/kg, max: 10 mg}
    effects: {hr: -4, sbp: -4, rr: -1, onset: 3 min, lasts: 180 min}
    about: Fast benzodiazepine with long-lived metabolites.
    cautions: [Respiratory depression, Liver failure]
  - id: chlordiazepoxide
    kind: drug
    name: chlordiazepoxide
    aliases: [Librium]
    classes: [benzodiazepine]
    routes: [po]
    doses:
      - {for: alcohol_withdrawal, route: po, usual: 10-100 mg, every: 4 to 6 hours}
    about: Long oral benzodiazepine for alcohol withdrawal.
    cautions: [Liver failure]
  - id: alprazolam
    kind: drug
    name: alprazolam
    aliases: [Xanax]
    classes: [benzodiazepine]
    routes: [po]
    doses:
      - {for: anxiety, route: po, usual: 0.25-2 mg, max: 3 mg, every: 8 hours}
    about: Short oral benzodiazepine.
    cautions: [Withdrawal seizures, Opioids]
  - id: clonazepam
    kind: drug
    name: clonazepam
    aliases: [Klonopin, Rivotril]
    classes: [benzodiazepine, antiseizure]
    routes: [po]
    doses:
      - {for: anxiety, route: po, usual: 0.25-2 mg, max: 4 mg, every: 8 to 12 hours}
      - {for: epilepsy, route: po, usual: 0.25-2 mg, max: 4 mg, every: 8 to 12 hours}
      - {for: epilepsy, route: po, age: child, usual: 0.01-0.07 mg/kg}
    about: Long oral benzodiazepine.
    cautions: [Withdrawal seizures, Opioids]
  - id: temazepam
    kind: drug
    name: temazepam
    aliases: [Restoril]
    classes: [benzodiazepine]
    routes: [po]
    doses:
      - {for: insomnia, route: po, usual: 7.5-30 mg, every: 24 hours}
    about: Benzodiazepine hypnotic.
    cautions: [Falls]
  - id: nitrous_oxide
    kind: drug
    name: nitrous oxide
    aliases: [Entonox, Nitronox, N2O]
    classes: [analgesic]
    routes: [inh]
    about: "Inhaled analgesic, mixed with at least 30% oxygen."
    cautions: [Pneumothorax, Bowel obstruction, Recent diving, Vitamin B12 deficiency]
  - id: methoxyflurane
    kind: drug
    name: methoxyflurane
    aliases: [Penthrox]
    classes: [analgesic]
    routes: [inh]
    doses:
      - {for: pain, route: inh, usual: 3 mL, max: 6 mL}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    about: Self-administered inhaled analgesic for injury.
    cautions: [Malignant hyperthermia, Liver injury]
  - id: succinylcholine
    kind: drug
    name: succinylcholine
    aliases: [suxamethonium, sux, Anectine, Quelicin, succinylcholine chloride, succs, succ]
    classes: [neuromuscular_blocker, raises_potassium]
    routes: [iv, im]
    doses:
      - {for: rsi, route: iv, usual: 1-2 mg/kg}
      - {for: rsi, route: iv, usual: 70-200 mg}
      - {for: rsi, route: iv, age: child, usual: 1-2 mg/kg, max: 3 mg/kg}
      - {for: rsi, route: im, age: any, usual: 3-4 mg/kg, max: 5 mg/kg}
      - {for: laryngospasm, route: iv, age: any, usual: 0.1-1 mg/kg}
    about: Depolarising paralytic that acts in 45 seconds and lasts under 10 minutes. It gives no sedation.
    cautions: [Hyperkalaemia, "Burns, crush or denervation older than 3 days", Myopathy, Malignant hyperthermia]
  - id: rocuronium
    kind: drug
    name: rocuronium
    aliases: [Zemuron, Esmeron, roc, rocuronium bromide]
    classes: [nondepolarizing_blocker]
    routes: [iv]
    doses:
      - {for: rsi, route: iv, age: any, usual: 0.6-1.6 mg/kg, max: 2 mg/kg}
      - {for: rsi, route: iv, usual: 50-150 mg}
      - {for: paralysis, route: iv, age: any, usual: 0.1-0.6 mg/kg}
      - {for: paralysis, route: iv, age: any, usual: 4-16 mcg/kg/min}
    strength: 10 mg/mL
    about: Paralyses in a minute for about an hour. Sugammadex reverses it.
    cautions: ["Outlasts the induction agent, so start sedation"]
  - id: vecuronium
    kind: drug
    name: vecuronium
    aliases: [Norcuron, vecuronium bromide, vec]
    classes: [nondepolarizing_blocker]
    routes: [iv]
    doses:
      - {for: rsi, route: iv, age: any, usual: 0.08-0.2 mg/kg, max: 0.3 mg/kg}
      - {for: paralysis, route: iv, age: any, usual: 0.08-0.2 mg/kg, max: 0.3 mg/kg}
      - {for: paralysis, route: iv, age: any, usual: 0.8-1.7 mcg/kg/min}
    about: Paralytic of slower onset.
    cautions: [Needs ventilation and sedation]
  - id: cisatracurium
    kind: drug
    name: cisatracurium
    aliases: [Nimbex]
    classes: [nondepolarizing_blocker]
    routes: [iv]
    doses:
      - {for: paralysis, route: iv, age: any, usual: 0.1-0.2 mg/kg, max: 0.4 mg/kg}
      - {for: paralysis, route: iv, age: any, usual: 0.5-10 mcg/kg/min}
    about: Paralytic cleared without the liver or kidneys.
    cautions: [Needs ventilation and sedation]
  - id: atracurium
    kind: drug
    name: atracurium
    aliases: [Tracrium]
    classes: [nondepolarizing_blocker]
    routes: [iv]
    doses:
      - {for: paralysis, route: iv, age: any, usual: 0.3-0.6 mg/kg}
      - {for: paralysis, route: iv, age: any, usual: 4-20 mcg/kg/min}
    about: Paralytic cleared without the liver or kidneys.
    cautions: [Needs ventilation and sedation, Histamine release]
  - id: sugammadex
    kind: drug
    name: sugammadex
    aliases: [Bridion]
    classes: [antidote]
    routes: [iv]
    doses:
      - {for: reversal, route: iv, age: any, usual: 2-16 mg/kg, note: "16 mg/kg straight after an intubating dose"}
    strength: 100 mg/mL
    about: Binds rocuronium and vecuronium.
    cautions: [Bradycardia, Anaphylaxis, Weakens hormonal contraception]
  - id: neostigmine
    kind: drug
    name: neostigmine
    aliases: [Bloxiverz, Prostigmin]
    routes: [iv, im, sc]
    doses:
      - {for: reversal, route: iv, age: any, usual: 0.02-0.07 mg/kg, max: 5 mg}
      - {for: pseudo_obstruction, route: [iv, im, sc], usual: 0.5-2.5 mg}
      - {for: myasthenia, route: [iv, im, sc], usual: 0.5-2.5 mg}
    effects: {hr: -12, onset: 5 min, lasts: 60 min}
    about: Cholinesterase inhibitor. Give glycopyrrolate with it to reverse paralysis.
    cautions: [Bradycardia, Bowel obstruction]
  - id: glycopyrrolate
    kind: drug
    name: glycopyrrolate
    aliases: [glycopyrronium, Robinul]
    classes: [anticholinergic]
    routes: [iv, im, sc, po]
    doses:
      - {for: secretions, route: [iv, im, sc], usual: 0.1-0.4 mg}
      - {for: reversal, route: iv, usual: 0.2-1 mg}
      - {for: organophosphate_poisoning, route: iv, usual: 1-2 mg}
      - {for: secretions, route: [iv, im], age: child, usual: 4-10 mcg/kg, max: 0.4 mg}
      - {for: secretions, route: po, usual: 1-2 mg}
    effects: {hr: 10, onset: 2 min, lasts: 120 min}
    about: Antimuscarinic that does not enter the brain.
    cautions: [Tachycardia]
  - id: dantrolene
    kind: drug
    name: dantrolene
    aliases: [Dantrium, Ryanodex, Revonto, dantrolene sodium]
    classes: [antidote]
    routes: [iv, po]
    doses:
      - {for: malignant_hyperthermia, route: iv, age: any, usual: 1-3 mg/kg, max: 10 mg/kg, every: 5 to 10 minutes, note: Start with 2.5 mg/kg}
      - {for: nms, route: iv, usual: 1-2.5 mg/kg}
      - {for: spasticity, route: po, usual: 25-100 mg, every: 6 to 24 hours}
    about: Stops calcium release in muscle in malignant hyperthermia.
    cautions: [Verapamil or diltiazem]
