# en/dates.yaml explains each list.
version: 1

words:
  weekday 0: lundis
  weekday 1: mardis
  weekday 2: mercredis
  weekday 3: jeudis
  weekday 4: vendredis
  weekday 5: samedis
  weekday 6: dimanches
  daily: tous les jours, chaque jour, tlj, 7 j / 7
  workdays: en semaine, jours ouvrés
  weekend: week end, week ends, weekend, weekends
  holiday: jours fériés, jour férié, fériés, férié
  named 12-24: veille de noël, réveillon de noël
  named 12-25: noël, jour de noël
  named 12-31: saint sylvestre
  named 1-1: jour de l'an, nouvel an
  named 5-1: fête du travail
  named 8-15: assomption
  named 11-1: toussaint
  easter -2: vendredi saint
  easter 0: pâques, dimanche de pâques
  easter 1: lundi de pâques
  easter 39: ascension, jeudi de l'ascension
  easter 49: pentecôte
  easter 50: lundi de pentecôte
  season summer: été, saison estivale
  season winter: hiver, saison hivernale
  season spring: printemps
  season autumn: automne
  season high: haute saison
  season low: basse saison, hors saison
  season term: période scolaire, hors vacances, hors vacances scolaires
  season vacation: vacances, vacances scolaires
  part morning: matin, matins, matinée
  part afternoon: après midi
  part evening: soir, soirs, nuit
  time 720: midi
  time 1440: minuit
  oclock: h, heures, heure
  to: jusqu'à, jusqu'au, jusque
  to range: à, au
  from: du, à partir de, à partir du, dès, début
  between: entre
  at: vers
  and: et, ou
  of: de, d
  the: le, les, l, ce, cet, cette
  "no": non, pas, jamais
  open: ouvert, ouverte, ouverts, ouvertes, ouvre, ouvrez, ouvrent, ouverture, ouvrir, rouvre, rouvrez
  closed: fermés, fermée, fermées, fermetures, fermeture exceptionnelle, fermeture annuelle, relâche
  hours: horaires, horaire, heures d'ouverture, horaires d'ouverture
  admission: dernière entrée, dernier accès, dernière admission
  cost: prix, tarif, tarifs, coûte, coûtent, combien
  free: gratuit, gratuite, gratuits
  phone: téléphone, tél, poste, appeler
  email: courriel, e mail, email
  venue site: bâtiment, établissement, site, centre
  venue museum: musée
  venue library: bibliothèque, médiathèque
  venue pool: piscine
  venue gallery: galerie
  venue zoo: zoo
  venue park: parc
  venue garden: jardin, jardins
  venue castle: château
  venue theatre: théâtre
  venue townhall: mairie, hôtel de ville
  venue hotel: hôtel
  venue clinic: clinique, cabinet
  place cafe: café, cafétéria, salon de thé
  place restaurant: restaurant, cantine
  place shop: boutique, magasin
  place sauna: sauna
  place gym: salle de sport
  place parking: parking
  place reception: accueil, réception
  place tickets: billetterie
  place archive: archives
  place lift: ascenseur
  place toilets: toilettes
  thing ticket: billet, billets, entrée, entrées
  audience children: enfants, enfant, famille, familles
  audience adults: adultes, adulte
  audience seniors: seniors, senior, retraités, retraité
  audience students: étudiants, étudiant, étudiante
  event: événement, événements, animation, animations, activité, activités, programme, agenda
  event tour: visite guidée, visites guidées
  event class: cours, séance, séances
  event workshop: atelier, ateliers
  event concert: concert, concerts
  event talk: conférence, conférences
  event film: film, films, projection

in_documents:
  weekday 0: lu
  weekday 1: ma
  weekday 2: me
  weekday 3: je
  weekday 4: ve
  weekday 5: sa
  weekday 6: di
  month 1: jan
  month 2: fév
  nth 1: premier
  nth 2: deuxième
  nth 3: troisième
  nth 4: quatrième
  nth -1: dernier
  always: 24 h / 24, 24 heures sur 24
  except: sauf, hors, excepté
  closed: fermé, fermeture
  closes: ferme à, fermeture à, heure de fermeture
  pause: pause, pause déjeuner
  unsure: sur rendez vous, sur rdv, sur demande, sur réservation, tombée de la nuit
  indefinitely: jusqu'à nouvel ordre, temporairement
  cancelled: annulé, annulée, reporté, reportée
  to: fin, jusqu'à, jusqu'au
  clock: heure, heures
  person: fonction, employé, médecin
  title: titre, intitulé
  where: où, lieu, salle, exposition, espace, service, bureau, étage, adresse, équipement
  note: remarque, remarques, motif, raison, note, commentaire, observations
  column: >-
    jour, jours, date, dates, quand, semaine, mois, période, saison, habituels, exceptions, exceptionnels, exceptionnelle,
    exceptionnelles, infos, informations, pratiques, toute l'année, chaque, tous, inclus, nom, feuille, sera, public

in_questions:
  now: maintenant, encore, en ce moment, actuellement, déjà, toujours
  day 0: aujourd'hui
  day 1: demain
  day 2: après demain
  days: jour, jours
  week: semaine, semaines
  months: mois
  in: dans, en
  next: prochain, prochaine, prochains, prochaines
  after: après
  before: avant
  again: à nouveau, de nouveau
  closes: ferme, fermez, ferment, fermer, fermeture
  when: quand, quelle heure, quels jours, quel jour
  you: vous, tu, vos, votre
  whether: si, parce que, mais
  can: peux, puis, peut, pouvons, pouvez, possible
  visit: venir, passer, visiter
  "on": se passe, prévu, prévus, à faire
  any: quelque chose, qu'y a t il, qu'est ce qu'il y a, quoi
  past: était, a été, a ouvert, depuis quand
  other: pourquoi, réserver, inscrire, météo, quel temps, quel âge, dure, où est, où sont, où se
  filler: bonsoir, merci, super, êtes, serez, sera, restez, reste, a lieu, ont lieu, aura lieu, commence, commencent, dire, savoir, voudrais, pourriez, tard, bien

say:
  "yes": oui
  "no": non
  now: en ce moment
  today: aujourd'hui
  tomorrow: demain
  rest_of_today: pour le reste de la journée
  at_that_time: "{when} à ce moment-là"
  on_date: le {date}
  after_weekday: " "
  date_range: du {first} au {last}
  until_date: jusqu'au {date}
  daily: tous les jours
  weekday_range: du {first} au {last}
  each_weekday: le {day}
  plural_weekdays: lundi mardi mercredi jeudi vendredi samedi dimanche
  on_holidays: les jours fériés
  other_days: d'autres jours
  time: "{hour}:{minute}"
  full_hour: "{hour}:00"
  midnight: minuit
  at: à {time}
  span: de {start} à {end}
  all_day: jour et nuit
  open: nous sommes ouverts {when} {hours}{reason}
  open_place: "{place} : c'est ouvert {when} {hours}{reason}"
  open_only: "{when}, nous sommes ouverts seulement {hours}{reason}"
  open_only_place: "{place} : {when}, c'est ouvert seulement {hours}{reason}"
  closed: nous sommes fermés {when}{reason}
  closed_place: "{place} : c'est fermé {when}{reason}"
  open_now: nous sommes ouverts jusqu'à {time}
  open_now_place: "{place} : c'est ouvert jusqu'à {time}"
  later: plus tard aujourd'hui, c'est ouvert {hours}
  closed_now: nous sommes fermés en ce moment
  closed_now_place: "{place} : c'est fermé en ce moment"
  over: aujourd'hui, nous avons fermé à {time}
  over_place: "{place} : c'est fermé depuis {time}"
  opens_next: nous ouvrons {when} à {time}
  opens_next_place: "{place} ouvre {when} à {time}"
  unsure: je ne connais pas avec certitude les horaires {when}
  maybe_holiday: je ne connais pas avec certitude les horaires {when}, car c'est peut-être un jour férié
  usually: les horaires habituels sont {hours}
  usually_place: "{place} : les horaires habituels sont {hours}"
  quote: "mes documents indiquent : {text}"
  ask_staff: veuillez demander au personnel
  more_changes: il y a d'autres changements, demandez-moi un jour précis
  more_places: pour un autre lieu, dites-moi son nom
  hours_title: Horaires
  day_column: Jour
  hours_column: Heures
  closed_cell: fermé
  event: "{title} a lieu {when}{location}"
  next_event: "ensuite : {title}, {when}{location}"
  running: en ce moment, jusqu'à {time}
  nothing_on: je n'ai aucun événement prévu {when}
  nothing_coming: je n'ai aucun événement à venir
  not_on: "{title} n'est pas au programme {when}"
  no_date: je n'ai pas de date à venir pour {title}
  more_events: il y en a d'autres, demandez-moi un jour ou un événement
  events_title: Événements
  row: pour {label}, {facts}
  bare_row: "{label} : {facts}"
  fact: "{name} : {value}"
  plural_fact: "{name} : {value}"
  price: le prix est de {value}
  named_price: le prix « {name} » est de {value}
  free: c'est {value}
  named_free: "{name} : c'est {value}"
  no_cell: pour {label}, rien n'est indiqué sous {name}
  lower_case_names: "yes"
