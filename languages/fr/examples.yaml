# ../en/examples.yaml explains the keys. Model-labelled.
version: 1

requests:
  - "grimace": Fais une grimace | Tu peux me faire une drôle de tête ?
  - "grimace:goofy": Fais une tête idiote
  - "grimace:crossed": Louche un peu
  - "grimace:opposite": Fais des yeux de caméléon
  - "grimace:wiggle": Remue les sourcils
  - "grimace:cheeky": Tire la langue
  - "grimace:squishy": Plisse ton visage
  - "grimace:fish": Fais le poisson
  - "grimace:peekaboo": Joue à coucou caché
  - "look:left, look:right, look:center": Regarde autour de toi | Pouvez-vous regarder autour de vous ?
  - "eye_roll": Lève les yeux au ciel
  - "nod": Hoche la tête | Pourriez-vous hocher la tête, s'il vous plaît ?
  - "nod, nod": Hoche la tête deux fois
  - "nod (silent)": Hoche la tête sans rien dire
  - "head_shake": Secoue la tête | Fais non de la tête
  - "wink": Fais-moi un clin d'œil | fais un clin d'oeil
  - "wave": Fais coucou | Salue-nous | Est-ce que tu peux faire un signe de la main ?
  - "wave (talk)": Fais coucou et dis bonjour
  - "dance": Danse ! | Tu peux danser pour moi ?
  - "dance:5s": Danse pendant cinq secondes
  - "spin": Tourne sur toi-même
  - "look:left, look:right": Regarde à gauche, puis à droite
  - "look:up": Lève la tête
  - "look:down": Regarde par terre
  - "look:center": Regarde-moi
  - "turn:left": Tourne à gauche
  - "turn:right:90deg": Tourne de quatre-vingt-dix degrés à droite | Fais un quart de tour à droite | Tournez à droite de 90°
  - "turn:left:180deg": Fais demi-tour
  - "turn:right": Tourne à gauche, non, à droite
  - "walk:forward": Avance | Va tout droit | Avance un peu
  - "walk:forward:1m": Avance d'un mètre | Avancez de cent centimètres
  - "walk:backward:1.5m": Recule d'un mètre et demi | Recule de 1,5 m
  - "walk:backward:0.5m": Fais deux pas en arrière
  - "lie_down": Couche-toi
  - "stand_up": Lève-toi | Debout !
  - "wait:2s": Attends deux secondes
  - "emotion:elation": Souris ! | Aie l'air heureux
  - "emotion:sadness": Fais une tête triste | Prends un air très triste
  - "emotion:anger": Sois en colère | Fais une tête fâchée
  - "emotion:surprise": Aie l'air surpris
  - "play_music": Mets de la musique
  - "play_music:La Vie en rose": Joue La Vie en rose | Mets la chanson La Vie en rose, s'il te plaît
  - "stop_music": Arrête la musique | Coupe la musique
  - "stop": Arrête ! | Stop | Tais-toi | Ne bouge plus
  - "stop:base": Arrête d'avancer
  - "emergency_stop": Arrêt d'urgence !
  - "-": >-
      Ne danse pas | N'avance pas | Avance pas | Danse si tu es content | J'aime danser | Il danse bien | Va à la cuisine | Tourne la page
      | Où est l'arrêt de bus ? | Joue aux échecs avec moi | Merci d'avance | J'avance | Pourquoi tu souris ? | Ça marche | Mets la table

stops:
  always: Arrête ! | Tu ne peux pas t'arrêter ? | J'ai dit stop | Arrêtez de parler, s'il vous plaît | Ça suffit !
  emergency: Arrêt d'urgence | J'ai dit arrêt d'urgence ! | Appuyez sur l'arrêt d'urgence
  only_while_moving: >-
    Attends ! | Attention ! | Non non non | Aïe | Le bus s'arrête ici | Je veux m'arrêter au magasin | C'est quoi un arrêt d'urgence ? | N'arrête pas
  never: Où est l'arrêt de bus ? | Quelle heure est-il ?

remarks:
  repeat: Tu peux répéter ? | Pardon ? | Je n'ai pas compris
  repeat, slower: Répétez plus lentement, s'il vous plaît
  wrong_answer: Ce n'est pas ce que j'ai demandé | Non, ce n'est pas ma question
  do_again: Refais-le
  louder: Plus fort | Pouvez-vous parler un peu plus fort ? | Je ne t'entends pas
  quieter: Moins fort | Baisse le son
  slower: Parle moins vite
  faster: Plus vite
  usual_voice: Parle normalement
  abilities: Qu'est-ce que tu sais faire ?
  time: Quelle heure est-il ? | Vous avez l'heure ?
  date: Quel jour sommes-nous ? | On est le combien aujourd'hui ?
  speak_language: Parle anglais | En anglais, s'il vous plaît
  moment: Un instant | Attendez une petite seconde
  goodbye: Merci, au revoir
  "-": À quelle heure ouvre le musée ? | Comment aller à la gare ?

aloud:
  Le billet coûte 12,50 €.: Le billet coûte douze euros cinquante.
  De 1 € à 1 200 €, pas 3 M€.: De un euro à mille deux cents euros, pas trois millions d'euros.
  Ouvert de 9 h à 17h30, ou 21:01.: Ouvert de neuf heures à dix-sept heures trente, ou vingt-et-une heures une.
  Le 1er mai 1945 et le 05/03/2026.: Le premier mai mille neuf cent quarante-cinq et le cinq mars deux mille vingt-six.
  Louis XIV et François Ier, au XVIIe siècle.: Louis Quatorze et François premier, au dix-septième siècle.
  M. Dupont est au 2e étage, 1re porte.: Monsieur Dupont est au deuxième étage, première porte.
  À 3,5 km, soit 10–15 min.: À trois virgule cinq kilomètres, soit dix à quinze minutes.
  Appelez le 01 42 68 53 00.: Appelez le zéro un, quarante-deux, soixante-huit, cinquante-trois, zéro zéro.

second_person: {me: te, moi: toi, mon: ton}
