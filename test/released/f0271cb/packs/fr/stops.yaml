# ../en/stops.yaml explains the keys.
version: 1

stop: arrête | arrêtez | stop | stoppe | stoppez | halte
emergency_stop: (arrêt | stop) d urgence

orders: >-
  (arrête | arrêtez | arrêter) (toi | vous | le | le robot | la (visite | présentation) | (de | d) (parler | bouger | danser | répéter | dire | faire | raconter | crier | me) [{rest}])
  | (t | vous) arrêter | (peux | pourrais | vas | veux) [tu] [pas] (arrêter | te taire) | (pouvez | pourriez) [vous] [pas] (arrêter | vous taire)
  | (fais | faites) le (arrêter | taire) | ça suffit | la ferme | ferme la | tais toi | taisez vous
lead_ins: >-
  j ai dit [de | d] | je (t | vous) ai dit (de | d) | je (te | vous) (dis | demande) (de | d) | tu [ne] [peux pas] | vous [ne] [pouvez pas] | tu (dois | vas) | vous devez | il faut
  | mais | et | non | enfin | bon sang | mon dieu | pardon | merde | assez
tails: >-
  ça | tout | là | ici | tout de suite | immédiatement | un (instant | moment | peu) | une seconde | j ai dit | s il (te | vous) plaît | merci | robot | donc | enfin
next_clause: je | j | tu | vous | c est | il y a | et | sinon | où | pourquoi | qu est ce | dis moi
insistent: (arrête | arrêtez | stop) (ça | s il (te | vous) plaît | tout de suite | arrête | stop) | tais toi | taisez vous
reported: je | j | il | elle | on | qui | s | m | l | n | ne | vous | le | un | au | du | non | dit | mot | en
lookalikes: faire halte [{rest}]

alarms: >-
  arrêter | arrêtes | attention | doucement | non non | attends attends | (oh | ho | ouh) (là | non) | holà | (bouge | bougez) (pas | plus) | (avance | avancez | approche) (pas | plus)
  | (reste | restez) (là | où | immobile) | pas (par là | si vite | si près | plus loin) | trop (près | vite | loin) | fais gaffe | (tu vas | vous allez) (tomber | heurter | cogner | rentrer)
  | aïe | ouille | au secours | à l aide | danger | urgence | freine | freinez | ça suffit | tu me fais mal | va t en | dégage | annule | annulez | tais toi
opening_alarms: attends | attendez | [une] (minute | seconde) | un (instant | moment) | assez | pause | mon pied
lone_alarms: non | nan | oups | hop | top | escalier
mentions: >-
  (l | un | ton | votre | cet | d | sans | dit | mot) <emergency> | <emergency> (est | c est | veut | signifie | fonctionne)
