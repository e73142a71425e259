# Antiemetics, acid suppression and other drugs for the gut and liver.
# Model-written from memory and not reviewed by a clinician. No entry was checked against a source.
classes:
  - {id: antiemetic, name: antiemetic, aliases: [antiemetics, anti-emetic]}
  - {id: setron, name: "5-HT3 antagonist", classes: [antiemetic, qt_prolonging], duplicate: true}
  - {id: ppi, name: proton pump inhibitor, aliases: [PPIs, proton pump inhibitors], duplicate: true}
  - {id: h2_blocker, name: H2 blocker, aliases: [H2 blockers, H2 antagonist, H2RA], duplicate: true}
  - {id: laxative, name: laxative, aliases: [laxatives]}

items:
  - id: ondansetron
    kind: drug
    name: ondansetron
    aliases: [Zofran, Zofran ODT, ondansetron ODT, ondansetron hydrochloride]
    classes: [setron]
    routes: [iv, im, po, sl]
    doses:
      - {for: nausea, route: [iv, im, po, sl], usual: 4-8 mg, max: 16 mg, every: 6 to 8 hours}
      - {for: nausea, route: [iv, im, po, sl], age: child, usual: 0.1-0.2 mg/kg, max: 8 mg, every: 8 hours}
      - {for: nausea, route: [po, sl], age: child, usual: 2-8 mg, note: "From 8 kg, by weight band"}
      - {for: chemotherapy, route: po, usual: 8-24 mg}
    about: First-choice antiemetic.
    cautions: [Long QT]
  - id: granisetron
    kind: drug
    name: granisetron
    aliases: [Kytril]
    classes: [setron]
    routes: [iv, po]
    doses:
      - {for: nausea, route: [iv, po], usual: 1-3 mg}
      - {for: nausea, route: iv, age: child, usual: 10-40 mcg/kg, max: 3 mg}
    about: Longer-acting relative of ondansetron.
    cautions: [Long QT]
  - id: metoclopramide
    kind: drug
    name: metoclopramide
    aliases: [Reglan, Maxolon]
    classes: [antiemetic, dopamine_antagonist]
    routes: [iv, im, po]
    doses:
      - {for: nausea, route: [iv, im, po], usual: 5-20 mg, every: 6 to 8 hours}
      - {for: migraine, route: [iv, im, po], usual: 5-20 mg, every: 6 to 8 hours}
      - {for: nausea, route: [iv, im, po], age: child, usual: 0.1-0.2 mg/kg, max: 10 mg, every: 6 to 8 hours}
      - {for: migraine, route: [iv, im, po], age: child, usual: 0.1-0.2 mg/kg, max: 10 mg, every: 6 to 8 hours}
    renal: {below: 40, advice: "Give the usual first dose, then reduce the dose or lengthen the interval."}
    about: Antiemetic and prokinetic that also treats migraine.
    cautions: [Akathisia and dystonia, Parkinson's disease, Bowel obstruction, Phaeochromocytoma]
  - id: prochlorperazine
    kind: drug
    name: prochlorperazine
    aliases: [Compazine, Stemetil, Buccastem, Compro]
    classes: [antiemetic, phenothiazine]
    routes: [iv, im, po, pr, sl]
    doses:
      - {for: nausea, route: [iv, im, po], usual: 2.5-12.5 mg, max: 20 mg, every: 6 hours}
      - {for: migraine, route: [iv, im, po], usual: 2.5-12.5 mg, max: 20 mg, every: 6 hours}
      - {for: nausea, route: pr, usual: 25 mg, every: 12 hours}
      - {for: nausea, route: sl, usual: 3-6 mg, every: 12 hours}
      - {for: nausea, route: [iv, im, po], age: child, usual: 0.1-0.15 mg/kg, max: 10 mg}
      - {for: migraine, route: [iv, im, po], age: child, usual: 0.1-0.15 mg/kg, max: 10 mg}
    min_age: 2 years
    about: "For nausea, vertigo and migraine."
    cautions: [Akathisia and dystonia, Parkinson's disease]
  - id: trimethobenzamide
    kind: drug
    name: trimethobenzamide
    aliases: [Tigan]
    classes: [antiemetic]
    routes: [im, po]
    doses:
      - {for: nausea, route: [im, po], usual: 200-300 mg, every: 6 to 8 hours}
    about: Antiemetic with little effect on the QT interval.
  - id: domperidone
    kind: drug
    name: domperidone
    aliases: [Motilium]
    classes: [antiemetic, qt_prolonging]
    routes: [po]
    doses:
      - {for: nausea, route: po, usual: 10 mg, max: 20 mg, every: 8 hours}
    about: UK antiemetic that is tolerated in Parkinson's disease.
    cautions: [Long QT]
  - id: scopolamine
    kind: drug
    name: scopolamine
    aliases: [hyoscine hydrobromide, Transderm Scop, Scopoderm]
    classes: [antiemetic, anticholinergic]
    routes: [transdermal, sc, iv, po]
    doses:
      - {for: nausea, route: transdermal, usual: 1-1.5 mg, every: 72 hours}
      - {for: secretions, route: [sc, iv, po], usual: 0.15-0.6 mg}
    about: For motion sickness and secretions.
    cautions: [Delirium, Glaucoma, A dilated pupil from touching the patch]
  - id: doxylamine_pyridoxine
    kind: drug
    name: doxylamine-pyridoxine
    aliases: [Diclegis, Bonjesta, Xonvea]
    classes: [antiemetic]
    routes: [po]
    doses:
      - {for: nausea, route: po, usual: 1-2 tablets}
      - {for: nausea, route: po, usual: 10-25 mg}
    about: First choice for nausea in pregnancy.
    cautions: [Drowsiness]
  - id: pantoprazole
    kind: drug
    name: pantoprazole
    aliases: [Protonix, Protium, pantoprazole sodium]
    classes: [ppi]
    routes: [iv, po]
    doses:
      - {for: gi_bleed, route: iv, usual: 40-80 mg, every: 12 hours}
      - {for: gi_bleed, route: iv, usual: 8 mg/h}
      - {for: dyspepsia, route: [po, iv], usual: 20-40 mg, max: 80 mg}
      - {for: gi_bleed, route: [iv, po], age: child, usual: 0.5-2 mg/kg, max: 80 mg}
      - {for: dyspepsia, route: [iv, po], age: child, usual: 0.5-2 mg/kg, max: 80 mg}
      - {for: gi_bleed, route: iv, age: child, usual: 0.1-0.2 mg/kg/h, max: 8 mg/h}
    about: Acid suppression for ulcer bleeding and reflux.
  - id: omeprazole
    kind: drug
    name: omeprazole
    aliases: [Prilosec, Losec]
    classes: [ppi]
    routes: [po, iv]
    doses:
      - {for: dyspepsia, route: po, usual: 10-40 mg, max: 80 mg, every: 24 hours}
      - {for: gi_bleed, route: iv, usual: 40-80 mg}
      - {for: gi_bleed, route: iv, usual: 8 mg/h}
      - {for: dyspepsia, route: [po, iv], age: child, usual: 0.5-3 mg/kg, max: 40 mg}
    about: Acid suppression.
    cautions: [Weakens clopidogrel]
  - id: esomeprazole
    kind: drug
    name: esomeprazole
    aliases: [Nexium]
    classes: [ppi]
    routes: [po, iv]
    doses:
      - {for: dyspepsia, route: [po, iv], usual: 20-40 mg, every: 24 hours}
      - {for: gi_bleed, route: iv, usual: 40-80 mg}
      - {for: gi_bleed, route: iv, usual: 8 mg/h}
      - {for: dyspepsia, route: [po, iv], age: child, usual: 0.5-1 mg/kg, max: 40 mg}
    about: Acid suppression.
    cautions: [Weakens clopidogrel]
  - id: lansoprazole
    kind: drug
    name: lansoprazole
    aliases: [Prevacid, Zoton]
    classes: [ppi]
    routes: [po]
    doses:
      - {for: dyspepsia, route: po, age: any, usual: 7.5-30 mg, max: 60 mg, every: 24 hours}
    about: Acid suppression.
  - id: famotidine
    kind: drug
    name: famotidine
    aliases: [Pepcid]
    classes: [h2_blocker]
    routes: [iv, po]
    doses:
      - {for: dyspepsia, route: [iv, po], usual: 10-40 mg, every: 12 hours}
      - {for: allergic_reaction, route: [iv, po], usual: 10-40 mg, every: 12 hours}
      - {for: anaphylaxis, route: [iv, po], usual: 10-40 mg, every: 12 hours}
      - {for: dyspepsia, route: [iv, po], age: child, usual: 0.25-1 mg/kg, max: 40 mg, every: 12 hours}
      - {for: allergic_reaction, route: [iv, po], age: child, usual: 0.25-1 mg/kg, max: 40 mg, every: 12 hours}
      - {for: anaphylaxis, route: [iv, po], age: child, usual: 0.25-1 mg/kg, max: 40 mg, every: 12 hours}
    renal: {below: 50, advice: "Give the usual first dose, then reduce the dose or lengthen the interval."}
    about: "Reduces acid, and adds to an H1 blocker for hives. It does not replace epinephrine."
  - id: ranitidine
    kind: drug
    name: ranitidine
    aliases: [ranitidine hydrochloride]
    classes: [h2_blocker]
    routes: [po, iv, im]
    doses:
      - {for: dyspepsia, route: po, usual: 75-300 mg}
      - {for: dyspepsia, route: [iv, im], usual: 50 mg, every: 8 hours}
      - {for: allergic_reaction, route: [iv, im], usual: 50 mg, every: 8 hours}
      - {for: allergic_reaction, route: iv, age: child, usual: 1-2 mg/kg, max: 50 mg}
    renal: {below: 50, advice: "Give the usual first dose, then reduce the dose or lengthen the interval."}
    about: H2 blocker that was withdrawn from most markets in 2020.
  - id: cimetidine
    kind: drug
    name: cimetidine
    aliases: [Tagamet]
    classes: [h2_blocker]
    routes: [po, iv]
    doses:
      - {for: dyspepsia, route: [po, iv], usual: 200-800 mg}
    renal: {below: 50, advice: "Give the usual first dose, then reduce the dose or lengthen the interval."}
    about: H2 blocker that slows the clearance of many drugs.
  - id: aluminum_hydroxide_magnesium_hydroxide
    kind: drug
    name: aluminum hydroxide-magnesium hydroxide
    aliases: [Maalox, Mylanta, co-magaldrox, antacid, GI cocktail, aluminum-magnesium hydroxide-simethicone]
    routes: [po]
    doses:
      - {for: dyspepsia, route: po, usual: 10-30 mL, max: 60 mL, every: 4 to 6 hours}
    renal: {below: 30, advice: Avoid repeated doses.}
    about: Antacid. Relief does not rule out a coronary syndrome.
  - id: sodium_alginate
    kind: drug
    name: sodium alginate
    aliases: [Gaviscon, Peptac]
    routes: [po]
    doses:
      - {for: dyspepsia, route: po, usual: 5-20 mL, every: 6 hours}
    about: Forms a raft against reflux.
  - id: honey
    kind: drug
    name: honey
    routes: [po]
    doses:
      - {for: button_battery, route: po, age: any, usual: 5-10 mL, max: 20 mL, every: 10 minutes, note: Up to six doses}
    about: Coats a battery in the oesophagus while removal is awaited, within 12 hours of the ingestion.
    cautions: [Age under 1 year, Suspected perforation]
  - id: sucralfate
    kind: drug
    name: sucralfate
    aliases: [Carafate]
    routes: [po]
    doses:
      - {for: dyspepsia, route: po, age: any, usual: 0.5-1 g, max: 2 g, every: 6 hours}
      - {for: button_battery, route: po, age: any, usual: 0.5-1 g, max: 2 g, every: 6 hours}
    strength: 100 mg/mL
    about: Coats injured mucosa.
    cautions: [Binds other drugs]
  - id: octreotide
    kind: drug
    name: octreotide
    aliases: [Sandostatin, octreotide acetate]
    classes: [antidote]
    routes: [iv, sc]
    doses:
      - {for: variceal_bleed, route: iv, usual: 25-100 mcg}
      - {for: variceal_bleed, route: iv, usual: 25-50 mcg/h, max: 100 mcg/h}
      - {for: sulfonylurea_poisoning, route: [sc, iv], usual: 50-100 mcg, max: 150 mcg, every: 6 to 12 hours}
      - {for: variceal_bleed, route: [iv, sc], age: child, usual: 1-2 mcg/kg, max: 100 mcg}
      - {for: sulfonylurea_poisoning, route: [iv, sc], age: child, usual: 1-2 mcg/kg, max: 100 mcg}
      - {for: variceal_bleed, route: iv, age: child, usual: 1-2 mcg/kg/h, max: 50 mcg/h}
      - {for: carcinoid_crisis, route: iv, usual: 100-1000 mcg}
      - {for: carcinoid_crisis, route: iv, usual: 50-200 mcg/h}
    about: "Lowers portal pressure, and stops insulin release in sulfonylurea poisoning."
    cautions: [Bradycardia]
  - id: terlipressin
    kind: drug
    name: terlipressin
    aliases: [Glypressin, Terlivaz]
    routes: [iv]
    doses:
      - {for: variceal_bleed, route: iv, usual: 1-2 mg, every: 4 hours}
      - {for: hepatorenal_syndrome, route: iv, usual: 0.5-2 mg, every: 6 hours}
    pregnancy: caution
    about: Splanchnic vasoconstrictor.
    cautions: [Ischaemia, Hyponatraemia, Respiratory failure]
  - id: lactulose
    kind: drug
    name: lactulose
    aliases: [Enulose, Duphalac, Kristalose, Generlac]
    classes: [laxative]
    routes: [po, pr]
    doses:
      - {for: hepatic_encephalopathy, route: po, usual: 10-45 mL, max: 60 mL}
      - {for: constipation, route: po, usual: 10-45 mL, max: 60 mL}
      - {for: hepatic_encephalopathy, route: po, usual: 10-30 g, max: 40 g}
      - {for: constipation, route: po, usual: 10-30 g, max: 40 g}
      - {for: hepatic_encephalopathy, route: pr, usual: 300 mL, max: 1000 mL, note: "300 mL in 700 mL of water"}
      - {for: constipation, route: po, age: child, usual: 0.5-2 mL/kg, max: 60 mL}
    strength: 667 mg/mL
    about: Laxative that lowers ammonia. Aim for three soft stools a day.
    cautions: [Bowel obstruction]
  - id: polyethylene_glycol
    kind: drug
    name: polyethylene glycol
    aliases: [MiraLAX, macrogol, Movicol, PEG 3350, polyethylene glycol 3350, GoLYTELY, Klean-Prep]
    classes: [laxative]
    routes: [po]
    doses:
      - {for: constipation, route: po, usual: 13-34 g, max: 255 g, note: The top dose is a bowel clean-out}
      - {for: constipation, route: po, age: child, usual: 0.4-1.5 g/kg, max: 100 g}
      - {for: whole_bowel_irrigation, route: po, usual: 1-2 L/h, note: With electrolytes}
      - {for: whole_bowel_irrigation, route: po, age: child, usual: 20-40 mL/kg/h, max: 2 L/h}
      - {for: bowel_preparation, route: po, usual: 1-4 L, max: 6 L}
    about: "Osmotic laxative, also used for whole-bowel irrigation."
    cautions: [Obstruction or perforation, Unprotected airway]
  - id: senna
    kind: drug
    name: senna
    aliases: [Senokot, sennosides]
    classes: [laxative]
    routes: [po]
    doses:
      - {for: constipation, route: po, age: any, usual: 4.3-34.4 mg}
      - {for: constipation, route: po, usual: 1-4 tablets}
    about: Stimulant laxative.
    cautions: [Bowel obstruction]
  - id: bisacodyl
    kind: drug
    name: bisacodyl
    aliases: [Dulcolax]
    classes: [laxative]
    routes: [po, pr]
    doses:
      - {for: constipation, route: [po, pr], age: any, usual: 5-15 mg, max: 20 mg}
    about: Stimulant laxative.
    cautions: [Bowel obstruction]
  - id: docusate
    kind: drug
    name: docusate
    aliases: [Colace, docusate sodium]
    classes: [laxative]
    routes: [po, otic]
    doses:
      - {for: constipation, route: po, usual: 50-300 mg}
    about: Stool softener.
  - id: magnesium_citrate
    kind: drug
    name: magnesium citrate
    aliases: [Citroma, mag citrate]
    classes: [laxative]
    routes: [po]
    doses:
      - {for: constipation, route: po, usual: 150-300 mL}
    renal: {below: 30, avoid: true, advice: Causes hypermagnesaemia.}
    about: Strong osmotic laxative.
    cautions: [Bowel obstruction]
  - id: sodium_phosphate_enema
    kind: drug
    name: sodium phosphate enema
    aliases: [Fleet enema, phosphate enema]
    classes: [laxative]
    routes: [pr]
    doses:
      - {for: constipation, route: pr, usual: 118-133 mL}
      - {for: constipation, route: pr, age: child, usual: 30-133 mL}
    renal: {below: 30, avoid: true, advice: Causes hyperphosphataemia and hypocalcaemia.}
    min_age: 2 years
    about: Osmotic enema.
    cautions: [Frail older people, Neutropenia]
  - id: glycerin
    kind: drug
    name: glycerin
    aliases: [glycerin suppository, glycerol suppository]
    classes: [laxative]
    routes: [pr]
    doses:
      - {for: constipation, route: pr, age: any, usual: 1-4 g}
    about: Gentle rectal laxative.
  - id: loperamide
    kind: drug
    name: loperamide
    aliases: [Imodium]
    routes: [po]
    doses:
      - {for: diarrhea, route: po, age: any, usual: 1-4 mg, note: At most 16 mg a day}
    min_age: 2 years
    about: Slows the gut.
    cautions: [Bloody diarrhoea or C. difficile, Arrhythmia in overdose]
  - id: diphenoxylate_atropine
    kind: drug
    name: diphenoxylate-atropine
    aliases: [Lomotil, co-phenotrope, diphenoxylate]
    routes: [po]
    doses:
      - {for: diarrhea, route: po, usual: 1-2 tablets, every: 6 hours}
      - {for: diarrhea, route: po, usual: 2.5-5 mg, every: 6 hours, note: As diphenoxylate. At most 20 mg a day.}
    min_age: 6 years
    about: Slows the gut. The trace of atropine only deters misuse.
    cautions: [Bloody diarrhoea or C. difficile, Respiratory depression in children]
  - id: dicyclomine
    kind: drug
    name: dicyclomine
    aliases: [Bentyl, dicycloverine]
    classes: [anticholinergic]
    routes: [po, im]
    doses:
      - {for: cramps, route: [po, im], usual: 10-20 mg, max: 40 mg, every: 6 hours}
    min_age: 6 months
    about: Antispasmodic.
    cautions: [Never give intravenously, Bowel obstruction]
  - id: hyoscine_butylbromide
    kind: drug
    name: hyoscine butylbromide
    aliases: [Buscopan, scopolamine butylbromide, butylscopolamine]
    classes: [anticholinergic]
    routes: [po, iv, im, sc]
    doses:
      - {for: cramps, route: [po, iv, im, sc], usual: 10-20 mg, max: 40 mg}
      - {for: secretions, route: [po, iv, im, sc], usual: 10-20 mg, max: 40 mg}
    about: UK antispasmodic.
    cautions: [Tachycardia, Glaucoma]
  - id: simethicone
    kind: drug
    name: simethicone
    aliases: [simeticone, Gas-X, Mylicon]
    routes: [po]
    doses:
      - {for: bloating, route: po, age: any, usual: 20-250 mg, every: 6 hours}
    about: Breaks up gas.
  - id: mesalamine
    kind: drug
    name: mesalamine
    aliases: [mesalazine, Asacol, Pentasa, Lialda]
    routes: [po, pr]
    doses:
      - {for: colitis, route: [po, pr], usual: 0.4-4.8 g}
    about: Aminosalicylate for ulcerative colitis.
    cautions: [Nephritis]
