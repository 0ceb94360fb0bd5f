# ../en/skills.yaml explains the keys.
version: 1
remarks:
  agree: oui | ouais | d accord | bien sûr | volontiers | exactement | vas y | allez y | allons y | bien entendu | voilà | c est ça | okay | ok
  decline: non | [mais] pas (maintenant | encore) | plutôt pas | surtout pas | laisse tomber
  unsure: peut être
  wait: (attends | attendez) [moi | nous | un (instant | moment)] | un (instant | moment) | une seconde
  progress: c est [encore] loin | est ce [que c est] [encore] loin | [encore] combien de temps | on est [bientôt] (arrivé | arrivés)
articles: le la les l un une au aux à du des
negations: ne n pas non jamais aucun aucune sans déteste
numbers:
  minus: moins
  below_zero: (en dessous de | sous) zéro
  one: un | une
  plus: et
  fractions: {2: demi | demie, 3: "tiers [de]", 4: "(quart | quarts) [de]"}
  before: environ | exactement | plus
  after: pour cent | pourcent | pourcents | % | degré | degrés | °
opposites: [allume éteins, allumer éteindre, ouvre ferme, ouvrir fermer, monte baisse, plus moins]
place_requests:
  - Emmène-moi à {choice}.
  - Pouvez-vous me conduire à {choice} ?
  - Va à {choice}.
  - Montre-moi le chemin vers {choice}.
  - Je voudrais voir {choice}.
  - Montre-moi {choice}.
  - Je veux visiter {choice}.
  - Je cherche {choice}.
other_talk:
  - Parle-moi de {choice}.
  - Qu'est-ce que {choice} ?
  - Que sais-tu sur {choice} ?
  - Quel âge a {choice} ?
  - Quelle est la taille de {choice} ?
  - Pourquoi {choice} existe ?
  - Quand ouvre {choice} ?
  - Combien coûte {choice} ?
  - Où est {choice} ?
  - J'ai déjà vu {choice}.
  - J'ai aimé {choice}.
  - Aimes-tu {choice} ?
