# Words for the owner's skills. docs/skills.md describes this file.
version: 1
remarks:
  agree: oui | ouais | daccord | bien sûr | volontiers | exactement | vas y | allez y | allons y | oui merci | okay | ok
  decline: non | non merci | pas (maintenant | encore) | plutôt pas | laisse tomber
  wait: (attends | attendez) [moi | nous | un (instant | moment)] | un (instant | moment) | une seconde
  progress: cest [encore] loin | est ce [que cest] [encore] loin | [encore] combien de temps | on est [bientôt] (arrivé | arrivés)
articles: le la les l un une au aux à du des
negations: ne n pas non jamais aucun aucune sans déteste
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
