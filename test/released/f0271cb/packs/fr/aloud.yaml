# ../en/aloud.yaml explains the keys.
version: 1
numbers: {alone: numbering, year: numbering, ordinal: ordinal-masculine, before_noun: cardinal-masculine, before_feminine: cardinal-feminine}
nouns: "[a-zà-ÿ]{4,}"
feminine: (?:heure|minute|seconde|personne|place|entrée|semaine|année|journée|tonne|livre|salle|œuvre|visite|nuit|page|\w+tion|\w+ette)s?|fois
decimals_as_number: true
ordinal_endings:
  {er: ordinal-masculine, ᵉʳ: ordinal-masculine, re: ordinal-feminine, ère: ordinal-feminine, e: ordinal-masculine, ᵉ: ordinal-masculine, ème: ordinal-masculine, eme: ordinal-masculine}
words: {point: virgule, minus: moins, plus: plus, to: à, to_score: à, dot: point, at: arobase, slash: slash, per: par, and: et}
fractions: {1/2: demi, ½: demi, 1/3: un tiers, 2/3: deux tiers, 1/4: un quart, ¼: un quart, 3/4: trois quarts, ¾: trois quarts, 24h/24: vingt-quatre heures sur vingt-quatre, 7j/7: sept jours sur sept}

currencies:
  - {signs: [€, EUR, euro, euros], one: euro, other: euros, cent: centime, cents: centimes}
  - {signs: [$, USD, CAD], one: dollar, other: dollars, cent: cent, cents: cents}
  - {signs: [£, GBP], one: livre, other: livres, cent: penny, cents: pence}
  - {signs: [CHF], one: franc suisse, other: francs suisses, cent: centime, cents: centimes}
scales: {M: million|millions, million: million, millions: millions, Md: milliard|milliards, Mds: milliards, milliard: milliard, milliards: milliards}
scaled_money: "{amount} {scale} de {name}"
units: {L: volume-liter, mn: duration-minute, Mo: digital-megabyte, Go: digital-gigabyte}

clock:
  marker: h|heures?
  hour: {0-1: "{n:cardinal-feminine} heure", other: "{n:cardinal-feminine} heures"}
  minutes: {"0": "{hour}", other: "{hour} {n:cardinal-feminine}"}
dates:
  day: {"1": premier, other: "{n}"}
romans:
  numbered: (?i:chapitre|acte|tome|partie|salle|type|phase|niveau|article)|Vatican|Apollo
  kings: Louis|Henri|Charles|François|Philippe|Napoléon|Jean|Paul|Pie|Léon|Benoît|Guillaume|Georges|Édouard|Richard|Pierre|Nicolas|Alexandre|Ramsès|Albert|Léopold|Frédéric
  queens: Élisabeth|Elisabeth|Elizabeth|Catherine|Marie|Isabelle|Cléopâtre
  king: {"1": premier, other: "{n}"}
  queen: {"1": première, other: "{n}"}
phone_in_pairs: true

abbreviations:
  M\.(?= [A-ZÀ-Ý]): Monsieur
  MM\.: Messieurs
  Mme\.?: Madame
  Mlle\.?: Mademoiselle
  Dr\.?(?= [A-ZÀ-Ý]): Docteur
  Pr\.?(?= [A-ZÀ-Ý]): Professeur
  St(?=[ -][A-ZÀ-Ý]): Saint
  Ste(?=[ -][A-ZÀ-Ý]): Sainte
  av\. J\.-C\.: avant Jésus-Christ
  apr?\. J\.-C\.: après Jésus-Christ
  av\.: avenue
  bd\.?: boulevard
  '[Nn][°º]': numéro
  '[Tt]él\.': téléphone
  p\. ?ex\.: par exemple
  c\.-à-d\.: c'est-à-dire
  env\.: environ
  etc\.: et cetera.
  RDC: rez-de-chaussée
  RDV: rendez-vous
  (?<=\s)&(?=\s): et
  (?<=\d )[x×](?= \d): fois
  (?<=\s)\+(?=\s): plus
  (?<=\s)=(?=\s): égale
contractions: {"\\bde e": "d'e"}
