# ../en/skills.yaml explains the keys.
version: 1
remarks:
  agree: oui | ouais | d accord | bien sûr | volontiers | exactement | vas y | allez y | allons y | bien entendu | voilà | c est [bien] ça | c est (exact | correct | bon) | exact | tout à fait | okay | ok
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
switch: {"true": [allumé, allumée, oui], "false": [éteint, éteinte, non]}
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
answers:
  wordings:
    padding: >-
      alors | bon | eh bien | oui | ouais | bien sûr | d accord | et | aussi | juste | seulement | bonjour | bonsoir | salut | enchanté | enchantée | ici | moi | peut être
      | je (pense | crois | dirais | donne | mets) | disons | j ai dit | de la société
    wish: je (voudrais | veux | prends | vais prendre | préfère) | j aimerais | (puis je | je peux) avoir
    it_is: c est | ce (sera | serait) | (mon | ma | notre | le | la | l) {argument} (est | c est)
    my_name: je m appelle | je me (nomme | prénomme) | mon (nom | prénom) [de famille] (est | c est) | (appelez | appelle) moi | on m appelle | (vous pouvez | tu peux) m appeler | au nom de
    i_am: je suis | moi c est | nous sommes
    to_see: >-
      [je (viens | voudrais | veux | dois) | j aimerais | je suis (là | ici | venu | venue)] [pour] (voir | rencontrer | parler à | rendre visite à) | pour | avec | chez
      | [j ai] [un] rendez vous avec | je cherche | (puis je | je peux | est ce que je peux) (voir | parler à) | (il | elle) s appelle
    correction: non | pardon | désolé | désolée | excusez moi | je (veux | voulais) dire | en fait | finalement | attends | attendez | [ou] plutôt | mais | je me suis (trompé | trompée)
    negation: pas | ce n est pas | je ne (veux | suis | m appelle) pas | au lieu de | sans | sauf
    question: >-
      pourquoi | comment | où | quand | qui | quoi | combien | quel | quelle | quels | quelles | à quelle | qu est ce | est ce | y a t il | est (il | elle)
      | (avez | pouvez | êtes | savez) vous | (as | peux | es) tu | puis je | (dis | dites | raconte) moi | c est (où | quoi | quand | combien)
    out_of: (sur | /) {number} | sur une échelle de {number} à {number}
    give_up: >-
      (laisse | laissez) tomber | (oublie | oubliez) [ça] | (annule | annulez | annuler) | tant pis | non merci | peu importe | j ai changé d avis | j abandonne
      | pas maintenant | plus tard | une autre fois | je ne veux (plus | pas) | ce n est pas la peine
    skip: (passe | passer | je passe) | question suivante | rien [d autre] | c est tout | sans commentaire | je (préfère ne pas | ne veux pas) [le] (dire | répondre) | ça ne (vous | te) regarde pas
    unsure: je [ne] sais (pas | plus) | aucune idée | je ne suis pas (sûr | sûre) | j ai oublié
    wrong: c est faux | (ce n est | c est) pas (ça | correct | mon nom)
    choices: (quels | quelles) sont les (choix | options | possibilités) | qu est ce qu il y a | qu avez vous
  positions:
    {1: "[le | la] (premier | première)", 2: "[le | la] (deuxième | second | seconde)", 3: "[le | la] troisième", -1: "[le | la] (dernier | dernière)"}
  own_name: (votre | ton) (nom | prénom) | appelez vous | vous appelez | t appelles | qui (êtes vous | es tu)
  other_name: voir | rencontrer | visite | rendez vous | pour qui
  titles: m monsieur mme madame mlle mademoiselle dr docteur docteure pr professeur maître
  particles: de d du des le la van von der ben el al di da
  after_name: de d du
  not_names: >-
    perdu perdue fatigué fatiguée malade prêt prête nouveau nouvelle seul seule pressé pressée visiteur visiteuse client cliente étudiant étudiante membre
    personne rien toilettes aide robot hein livre livres carte faim soif
  also_names: ben
