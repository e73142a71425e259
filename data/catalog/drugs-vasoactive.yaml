# Vasopressors, inotropes, nitrates and other vasodilators. Model-written, from memory, except for these, checked
# against excerpts of the pages named:
# - nitroglycerin bolus and infusion for pulmonary oedema:
#   aliem.com/high-dose-nitroglycerin-sympathetic-crashing-acute-pulmonary-edema and
#   pharmacyacute.com/high-dose-nitroglycerin-for-sympathetic-crashing-acute-pulmonary-edema
classes:
  - {id: vasopressor, name: vasopressor, aliases: [pressor, pressors, vasopressors]}
  - {id: inotrope, name: inotrope}
  - {id: nitrate, name: nitrate, classes: [vasodilator], aliases: [nitrates]}
  - {id: pde5_inhibitor, name: PDE5 inhibitor, aliases: [phosphodiesterase-5 inhibitor, PDE-5 inhibitors], duplicate: true}
  - {id: alpha_blocker, name: alpha blocker, aliases: [alpha blockers]}
  - {id: pulmonary_vasodilator, name: pulmonary vasodilator}

items:
  - id: epinephrine
    kind: drug
    name: epinephrine
    aliases: [adrenaline, epi, Adrenalin, EpiPen, EpiPen Jr, Auvi-Q, Jext, neffy]
    classes: [vasopressor, inotrope]
    routes: [im, iv, topical, local, sc, in, ett, neb]
    titrated: true
    doses:
      - {for: anaphylaxis, route: [im, sc], usual: 0.3-0.5 mg, every: 5 minutes, note: "The 1 mg/mL solution, into the outer thigh"}
      - {for: anaphylaxis, route: [im, sc], usual: 0.01 mg/kg, max: 0.5 mg}
      - {for: anaphylaxis, route: [im, sc], age: child, usual: 0.01 mg/kg, max: 0.5 mg}
      - {for: anaphylaxis, route: [im, sc], age: child, usual: 0.1-0.3 mg, max: 0.5 mg}
      - {for: asthma, route: [im, sc], usual: 0.3-0.5 mg, every: 5 minutes, note: "The 1 mg/mL solution, into the outer thigh"}
      - {for: asthma, route: [im, sc], usual: 0.01 mg/kg, max: 0.5 mg}
      - {for: asthma, route: [im, sc], age: child, usual: 0.01 mg/kg, max: 0.5 mg}
      - {for: asthma, route: [im, sc], age: child, usual: 0.1-0.3 mg, max: 0.5 mg}
      - {for: anaphylaxis, route: iv, usual: 5-100 mcg, note: Only for shock that persists after intramuscular doses}
      - {for: anaphylaxis, route: iv, usual: 1-30 mcg/min}
      - {for: anaphylaxis, route: iv, age: any, usual: 0.05-1 mcg/kg/min}
      - {for: anaphylaxis, route: iv, age: child, usual: 1-10 mcg/kg, max: 100 mcg}
      - {for: anaphylaxis, route: in, age: any, usual: 1-2 mg}
      - {for: cardiac_arrest, route: iv, usual: 1 mg, every: 3 to 5 minutes, note: The 0.1 mg/mL solution. A child has 0.01 mg/kg; only a newborn has more.}
      - {for: cardiac_arrest, route: iv, age: child, usual: 0.01-0.03 mg/kg, max: 1 mg}
      - {for: cardiac_arrest, route: ett, usual: 2-2.5 mg}
      - {for: cardiac_arrest, route: ett, age: child, usual: 0.05-0.1 mg/kg, max: 2.5 mg}
      - {for: shock, route: iv, usual: 0.01-1 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: shock, route: iv, usual: 1-60 mcg/min, max: 150 mcg/min}
      - {for: shock, route: iv, age: child, usual: 0.02-1 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: push_dose, route: iv, usual: 5-50 mcg, max: 100 mcg, every: 1 to 5 minutes}
      - {for: push_dose, route: iv, age: child, usual: 0.5-2 mcg/kg, max: 20 mcg}
      - {for: bradycardia, route: iv, usual: 2-10 mcg/min, max: 20 mcg/min}
      - {for: bradycardia, route: iv, usual: 0.02-0.5 mcg/kg/min}
      - {for: bradycardia, route: iv, age: child, usual: 0.01 mg/kg, max: 1 mg}
      - {for: croup, route: neb, age: child, usual: 0.4-0.5 mg/kg, max: 5 mg}
      - {for: croup, route: neb, age: any, usual: 1-5 mg}
    effects: {hr: 15, sbp: 20, dbp: 8, onset: 3 min, lasts: 20 min}
    about: Alpha and beta agonist, first in anaphylaxis and cardiac arrest.
    cautions: [The arrest dose given intravenously to a patient with a pulse can kill,
      "Order in mg, since two strengths exist"]
  - id: norepinephrine
    kind: drug
    name: norepinephrine
    aliases: [noradrenaline, Levophed, norepi, norad, norepinephrine bitartrate]
    classes: [vasopressor]
    routes: [iv]
    titrated: true
    doses:
      - {for: shock, route: iv, usual: 0.01-1 mcg/kg/min, max: 3 mcg/kg/min}
      - {for: shock, route: iv, usual: 1-80 mcg/min, max: 200 mcg/min}
      - {for: shock, route: iv, age: child, usual: 0.02-1 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: sepsis, route: iv, usual: 0.01-1 mcg/kg/min, max: 3 mcg/kg/min}
      - {for: sepsis, route: iv, usual: 1-80 mcg/min, max: 200 mcg/min}
      - {for: sepsis, route: iv, age: child, usual: 0.02-1 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: push_dose, route: iv, usual: 4-20 mcg}
    effects: {sbp: 22, dbp: 12, onset: 2 min, lasts: 60 min}
    about: First vasopressor for most shock. It may start in a good peripheral vein.
    cautions: [Extravasation, Does not replace blood in haemorrhage]
  - id: vasopressin
    kind: drug
    name: vasopressin
    aliases: [Vasostrict, Pitressin, argipressin, arginine vasopressin]
    classes: [vasopressor]
    routes: [iv, sc, im]
    titrated: true
    doses:
      - {for: shock, route: iv, usual: 0.01-0.06 units/min, max: 0.1 units/min}
      - {for: shock, route: iv, age: child, usual: 0.0002-0.002 units/kg/min, max: 0.008 units/kg/min}
      - {for: sepsis, route: iv, usual: 0.01-0.06 units/min, max: 0.1 units/min}
      - {for: sepsis, route: iv, age: child, usual: 0.0002-0.002 units/kg/min, max: 0.008 units/kg/min}
      - {for: cardiac_arrest, route: iv, usual: 20-40 units}
      - {for: variceal_bleeding, route: iv, usual: 0.2-0.8 units/min}
      - {for: push_dose, route: iv, usual: 0.4-4 units}
      - {for: diabetes_insipidus, route: [sc, im], usual: 5-10 units}
    effects: {sbp: 12, dbp: 8, onset: 5 min, lasts: 60 min}
    about: Non-adrenergic vasoconstrictor, added to norepinephrine.
    cautions: [Digital and gut ischaemia]
  - id: phenylephrine
    kind: drug
    name: phenylephrine
    aliases: [Neo-Synephrine, Vazculep, Biorphen]
    classes: [vasopressor]
    routes: [iv, in, ophthalmic, topical, local, po]
    titrated: true
    doses:
      - {for: push_dose, route: iv, usual: 40-200 mcg, max: 500 mcg, every: 2 to 5 minutes}
      - {for: push_dose, route: iv, age: child, usual: 2-20 mcg/kg, max: 500 mcg}
      - {for: shock, route: iv, usual: 0.1-6 mcg/kg/min, max: 9 mcg/kg/min}
      - {for: shock, route: iv, usual: 10-360 mcg/min}
      - {for: shock, route: iv, age: child, usual: 0.1-2 mcg/kg/min, max: 5 mcg/kg/min}
      - {for: tet_spell, route: iv, age: child, usual: 5-20 mcg/kg, max: 500 mcg}
      - {for: priapism, route: local, usual: 100-500 mcg, max: 1000 mcg, every: 3 to 5 minutes}
      - {for: congestion, route: po, usual: 10 mg}
    effects: {sbp: 18, dbp: 10, hr: -6, onset: 1 min, lasts: 20 min}
    about: Pure alpha agonist.
    cautions: [Reflex bradycardia, Low cardiac output]
  - id: dopamine
    kind: drug
    name: dopamine
    aliases: [Intropin]
    classes: [vasopressor, inotrope]
    routes: [iv]
    titrated: true
    doses:
      - {for: shock, route: iv, age: any, usual: 2-20 mcg/kg/min, max: 50 mcg/kg/min}
      - {for: bradycardia, route: iv, age: any, usual: 2-20 mcg/kg/min, max: 50 mcg/kg/min}
    effects: {sbp: 15, dbp: 6, hr: 15, onset: 5 min, lasts: 60 min}
    about: Raises heart rate and blood pressure, with more arrhythmia than norepinephrine.
    cautions: [Tachyarrhythmia, Extravasation]
  - id: dobutamine
    kind: drug
    name: dobutamine
    aliases: [Dobutrex]
    classes: [inotrope]
    routes: [iv]
    titrated: true
    doses:
      - {for: shock, route: iv, age: any, usual: 1-20 mcg/kg/min, max: 40 mcg/kg/min}
      - {for: heart_failure, route: iv, age: any, usual: 1-20 mcg/kg/min, max: 40 mcg/kg/min}
    effects: {hr: 10, sbp: 5, onset: 5 min, lasts: 60 min}
    about: Beta-1 inotrope for low cardiac output.
    cautions: [May lower blood pressure, Outflow tract obstruction]
  - id: milrinone
    kind: drug
    name: milrinone
    aliases: [Primacor]
    classes: [inotrope]
    routes: [iv]
    titrated: true
    doses:
      - {for: shock, route: iv, age: any, usual: 0.125-0.75 mcg/kg/min, max: 1 mcg/kg/min}
      - {for: shock, route: iv, age: any, usual: 25-75 mcg/kg}
      - {for: heart_failure, route: iv, age: any, usual: 0.125-0.75 mcg/kg/min, max: 1 mcg/kg/min}
      - {for: heart_failure, route: iv, age: any, usual: 25-75 mcg/kg}
    renal: {below: 50, advice: Reduce the rate.}
    effects: {sbp: -6, hr: 5, onset: 15 min, lasts: 180 min}
    about: Inotrope and vasodilator that works despite beta blockade.
    cautions: [Hypotension]
  - id: isoproterenol
    kind: drug
    name: isoproterenol
    aliases: [isoprenaline, Isuprel]
    classes: [inotrope]
    routes: [iv]
    titrated: true
    doses:
      - {for: bradycardia, route: iv, usual: 1-20 mcg/min}
      - {for: bradycardia, route: iv, age: any, usual: 0.02-1 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: bradycardia, route: iv, usual: 10-60 mcg}
      - {for: torsades, route: iv, usual: 1-20 mcg/min}
      - {for: torsades, route: iv, age: any, usual: 0.02-1 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: torsades, route: iv, usual: 10-60 mcg}
    effects: {hr: 25, onset: 2 min, lasts: 30 min}
    about: Pure beta agonist for bradycardia and pause-dependent torsades de pointes.
    cautions: [Ischaemia, Congenital long QT syndrome]
  - id: ephedrine
    kind: drug
    name: ephedrine
    aliases: [Akovaz, ephedrine sulfate]
    classes: [vasopressor]
    routes: [iv, im]
    doses:
      - {for: push_dose, route: iv, usual: 3-25 mg}
      - {for: push_dose, route: iv, age: child, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: push_dose, route: im, usual: 25-50 mg}
    effects: {sbp: 15, hr: 8, onset: 2 min, lasts: 40 min}
    about: Indirect sympathomimetic for brief hypotension.
    cautions: [Monoamine oxidase inhibitors]
  - id: metaraminol
    kind: drug
    name: metaraminol
    aliases: [Aramine]
    classes: [vasopressor]
    routes: [iv]
    titrated: true
    doses:
      - {for: push_dose, route: iv, usual: 0.25-2 mg, max: 5 mg}
      - {for: push_dose, route: iv, age: child, usual: 0.01 mg/kg, max: 1 mg}
      - {for: shock, route: iv, usual: 0.5-10 mg/h}
    effects: {sbp: 18, dbp: 10, hr: -4, onset: 2 min, lasts: 25 min}
    about: Alpha agonist suited to a peripheral vein.
    cautions: [Reflex bradycardia]
  - id: angiotensin_ii
    kind: drug
    name: angiotensin II
    aliases: [Giapreza, angiotensin 2]
    classes: [vasopressor]
    routes: [iv]
    titrated: true
    doses:
      - {for: shock, route: iv, usual: 1.25-80 ng/kg/min}
    about: For vasodilatory shock that resists other vasopressors.
    cautions: [Thrombosis]
  - id: midodrine
    kind: drug
    name: midodrine
    aliases: [ProAmatine]
    routes: [po]
    doses:
      - {for: orthostatic_hypotension, route: po, usual: 2.5-20 mg, every: 8 hours}
    about: Oral alpha agonist.
    cautions: [Supine hypertension, Urinary retention]
  - id: alprostadil
    kind: drug
    name: alprostadil
    aliases: [prostaglandin E1, PGE1, Prostin VR, PGE]
    routes: [iv]
    doses:
      - {for: ductal_dependent_lesion, route: iv, age: child, usual: 0.005-0.1 mcg/kg/min, max: 0.4 mcg/kg/min}
    about: Keeps the ductus arteriosus open in a newborn with duct-dependent heart disease.
    cautions: [Apnoea, Hypotension]
  - id: nitroglycerin
    kind: drug
    name: nitroglycerin
    aliases: [glyceryl trinitrate, GTN, NTG, nitro, nitroglycerine, Nitrostat, Nitrolingual, Nitro-Bid, Nitro-Dur,
      nitropaste, Tridil]
    classes: [nitrate, antihypertensive]
    routes: [sl, iv, topical, transdermal]
    strength: [0.4 mg/tablets, 0.4 mg/puffs]
    titrated: true
    doses:
      - {for: acs, route: sl, usual: 0.3-0.8 mg, every: 5 minutes}
      - {for: pulmonary_edema, route: sl, usual: 0.4-1.6 mg, max: 2 mg}
      - {for: acs, route: iv, usual: 5-200 mcg/min, max: 400 mcg/min}
      - {for: hypertensive_emergency, route: iv, usual: 5-200 mcg/min, max: 400 mcg/min}
      - {for: pulmonary_edema, route: iv, usual: 5-400 mcg/min, max: 800 mcg/min}
      - {for: pulmonary_edema, route: iv, usual: 200-2000 mcg, max: 3000 mcg}
      - {for: pulmonary_edema, route: iv, age: any, usual: 0.25-5 mcg/kg/min, max: 10 mcg/kg/min}
      - {for: uterine_relaxation, route: iv, usual: 50-250 mcg, max: 500 mcg}
      - {for: acs, route: [topical, transdermal], usual: 7.5-30 mg, note: An inch of 2% ointment holds 15 mg}
      - {for: acs, route: [topical, transdermal], usual: 0.1-0.8 mg/h}
      - {for: pulmonary_edema, route: [topical, transdermal], usual: 7.5-30 mg, note: An inch of 2% ointment holds 15 mg}
      - {for: pulmonary_edema, route: [topical, transdermal], usual: 0.1-0.8 mg/h}
    effects: {sbp: -15, dbp: -8, hr: 4, pain: -2, onset: 2 min, lasts: 30 min}
    about: Dilates veins, and at high doses arteries, for ischaemic pain and pulmonary oedema.
    cautions: [Sildenafil within 24 hours or tadalafil within 48, Right ventricular infarction, Hypotension,
      Severe aortic stenosis]
  - id: isosorbide_mononitrate
    kind: drug
    name: isosorbide mononitrate
    aliases: [Imdur, ISMN, Monoket]
    classes: [nitrate]
    routes: [po]
    doses:
      - {for: angina, route: po, usual: 10-120 mg, max: 240 mg}
    about: Long-acting nitrate that prevents angina.
    cautions: [PDE5 inhibitors]
  - id: isosorbide_dinitrate
    kind: drug
    name: isosorbide dinitrate
    aliases: [Isordil, ISDN, Isoket]
    classes: [nitrate]
    routes: [po, sl, iv]
    doses:
      - {for: angina, route: [po, sl], usual: 2.5-40 mg, max: 80 mg}
      - {for: pulmonary_edema, route: iv, usual: 1-10 mg/h, max: 20 mg/h}
      - {for: pulmonary_edema, route: iv, usual: 1-4 mg}
    about: Nitrate for angina and heart failure.
    cautions: [PDE5 inhibitors]
  - id: nitroprusside
    kind: drug
    name: nitroprusside
    aliases: [sodium nitroprusside, Nipride, Nitropress]
    classes: [vasodilator, antihypertensive]
    routes: [iv]
    titrated: true
    doses:
      - {for: hypertensive_emergency, route: iv, age: any, usual: 0.1-10 mcg/kg/min}
      - {for: aortic_dissection, route: iv, age: any, usual: 0.1-10 mcg/kg/min}
    renal: {below: 30, advice: Thiocyanate accumulates; keep the dose low and brief.}
    pregnancy: caution
    effects: {sbp: -30, dbp: -15, hr: 8, onset: 1 min, lasts: 10 min}
    about: Immediate arterial and venous dilator.
    cautions: [Cyanide toxicity, Raised intracranial pressure, "In aortic dissection, control the heart rate first"]
  - id: hydralazine
    kind: drug
    name: hydralazine
    aliases: [Apresoline]
    classes: [vasodilator, antihypertensive]
    routes: [iv, im, po]
    doses:
      - {for: hypertensive_emergency, route: [iv, im], usual: 5-20 mg, max: 40 mg}
      - {for: hypertensive_emergency, route: [iv, im], age: child, usual: 0.1-0.5 mg/kg, max: 20 mg}
      - {for: preeclampsia, route: [iv, im], usual: 5-20 mg, max: 40 mg}
      - {for: preeclampsia, route: [iv, im], age: child, usual: 0.1-0.5 mg/kg, max: 20 mg}
      - {for: hypertension, route: po, usual: 10-100 mg}
    effects: {sbp: -20, dbp: -12, hr: 10, onset: 15 min, lasts: 240 min}
    about: Arterial dilator with a long and unpredictable effect.
    cautions: [Aortic dissection, Myocardial ischaemia]
  - id: fenoldopam
    kind: drug
    name: fenoldopam
    aliases: [Corlopam]
    classes: [vasodilator, antihypertensive]
    routes: [iv]
    titrated: true
    doses:
      - {for: hypertensive_emergency, route: iv, usual: 0.03-1.6 mcg/kg/min}
      - {for: hypertensive_emergency, route: iv, age: child, usual: 0.2-0.8 mcg/kg/min}
    about: Dopamine-1 agonist that dilates arteries.
    cautions: [Glaucoma]
  - id: phentolamine
    kind: drug
    name: phentolamine
    aliases: [Regitine, Rogitine]
    classes: [alpha_blocker, vasodilator, antihypertensive]
    routes: [iv, im, local, sc]
    doses:
      - {for: hypertensive_emergency, route: [iv, im], usual: 1-15 mg}
      - {for: hypertensive_emergency, route: [iv, im], usual: 1-40 mg/h}
      - {for: hypertensive_emergency, route: [iv, im], age: child, usual: 0.05-0.1 mg/kg, max: 5 mg}
      - {for: extravasation, route: [local, sc], usual: 0.5-10 mg}
      - {for: extravasation, route: [local, sc], age: child, usual: 0.1-0.2 mg/kg, max: 10 mg}
    effects: {sbp: -25, dbp: -15, hr: 10, onset: 2 min, lasts: 20 min}
    about: Alpha blocker for catecholamine crises and vasopressor extravasation.
    cautions: [Reflex tachycardia]
  - id: minoxidil
    kind: drug
    name: minoxidil
    aliases: [Loniten]
    classes: [vasodilator, antihypertensive]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 1.25-40 mg}
    about: Potent oral arterial dilator.
    cautions: [Pericardial effusion]
  - id: nicorandil
    kind: drug
    name: nicorandil
    aliases: [Ikorel]
    classes: [nitrate]
    routes: [po]
    doses:
      - {for: angina, route: po, usual: 5-40 mg, every: 12 hours}
    about: Potassium channel opener with a nitrate group.
    cautions: [PDE5 inhibitors, Mucosal ulcers]
  - id: ranolazine
    kind: drug
    name: ranolazine
    aliases: [Ranexa]
    classes: [qt_prolonging]
    routes: [po]
    doses:
      - {for: angina, route: po, usual: 375-1000 mg, every: 12 hours}
    about: Prevents angina with little effect on heart rate or blood pressure.
    cautions: [Cirrhosis]
  - id: sildenafil
    kind: drug
    name: sildenafil
    aliases: [Viagra, Revatio]
    classes: [pde5_inhibitor]
    routes: [po]
    doses:
      - {for: erectile_dysfunction, route: po, usual: 25-100 mg}
      - {for: pulmonary_hypertension, route: po, usual: 20-80 mg, every: 8 hours}
      - {for: pulmonary_hypertension, route: po, age: child, usual: 0.25-2 mg/kg, max: 20 mg}
    about: For erectile dysfunction and pulmonary arterial hypertension.
    cautions: [No nitrate for 24 hours]
  - id: tadalafil
    kind: drug
    name: tadalafil
    aliases: [Cialis, Adcirca]
    classes: [pde5_inhibitor]
    routes: [po]
    doses:
      - {for: erectile_dysfunction, route: po, usual: 2.5-20 mg}
      - {for: pulmonary_hypertension, route: po, usual: 20-40 mg}
    about: Long-acting PDE5 inhibitor, also taken daily for prostatic symptoms.
    cautions: [No nitrate for 48 hours]
  - id: vardenafil
    kind: drug
    name: vardenafil
    aliases: [Levitra, Staxyn]
    classes: [pde5_inhibitor, qt_prolonging]
    routes: [po]
    doses:
      - {for: erectile_dysfunction, route: po, usual: 2.5-20 mg}
    about: For erectile dysfunction.
    cautions: [No nitrate for 24 hours]
  - id: avanafil
    kind: drug
    name: avanafil
    aliases: [Stendra, Spedra]
    classes: [pde5_inhibitor]
    routes: [po]
    doses:
      - {for: erectile_dysfunction, route: po, usual: 50-200 mg}
    about: Short-acting PDE5 inhibitor.
    cautions: [No nitrate for at least 12 hours]
  - id: epoprostenol
    kind: drug
    name: epoprostenol
    aliases: [Flolan, Veletri, prostacyclin]
    classes: [pulmonary_vasodilator]
    routes: [iv, inh, neb]
    doses:
      - {for: pulmonary_hypertension, route: iv, age: any, usual: 1-80 ng/kg/min, max: 200 ng/kg/min}
      - {for: pulmonary_hypertension, route: [inh, neb], age: any, usual: 10-50 ng/kg/min}
    about: Continuous prostacyclin for pulmonary arterial hypertension.
    cautions: [An interruption of minutes can be fatal]
  - id: iloprost
    kind: drug
    name: iloprost
    aliases: [Aurlumyn, Ilomedin, Ventavis]
    classes: [pulmonary_vasodilator]
    routes: [iv, inh, neb]
    doses:
      - {for: frostbite, route: iv, usual: 0.5-2 ng/kg/min, note: For 6 hours a day}
      - {for: pulmonary_hypertension, route: [inh, neb], usual: 2.5-5 mcg, max: 20 mcg}
    about: A prostacyclin analogue, for deep frostbite within 72 hours of thawing and for pulmonary hypertension.
    cautions: [Hypotension]
  - id: treprostinil
    kind: drug
    name: treprostinil
    aliases: [Remodulin, Tyvaso]
    classes: [pulmonary_vasodilator]
    routes: [iv, inh, po, sc]
    doses:
      - {for: pulmonary_hypertension, route: [iv, sc], age: any, usual: 0.625-100 ng/kg/min, max: 300 ng/kg/min}
    about: Prostacyclin analogue given by a home pump.
    cautions: [Never stop the pump or flush its line]
  - id: bosentan
    kind: drug
    name: bosentan
    aliases: [Tracleer]
    classes: [pulmonary_vasodilator]
    routes: [po]
    doses:
      - {for: pulmonary_hypertension, route: po, usual: 62.5-125 mg, every: 12 hours}
    pregnancy: avoid
    about: Endothelin antagonist for pulmonary arterial hypertension.
    cautions: [Liver injury]
