# French wordings. ../en/wordings.yaml explains the keys. A word such as l' or d' is written without its apostrophe.
version: 1

fillers: euh heu hum hmm ben bah ah oh stp svp maintenant vite lentement doucement ok okay
number_links: et virgule
ordinal_endings: er re ère e ème
endings: [e, s, es]
greetings: salut | bonjour | bonsoir | coucou | hé | hey | eh | dis | ok | euh | alors | pardon | excuse moi | excusez moi
closing: <please> | merci [beaucoup | bien] | pour (moi | nous) | maintenant
same: [peux tu | tu peux | pouvez vous | pourrais tu | pourriez vous, docteur | dr, monsieur | m, madame | mme, pour cent | pourcent | pourcents | %, et | &, degré | degrés | °]

rules:
  all_about_me: tout ce que (tu sais | vous savez) (de | sur) moi
  please: s il (te | vous) (plaît | plait)
  about: (environ | d environ | à peu près | encore | de | d | sur | à | pendant | juste | exactement) [environ | encore]
  count: "{number} [ou {or=yes} {number}] | (un | une) {number=1} | un demi {number=0.5}"
  distance: >-
    [<about>] (<count> ((mètre | mètres | m) {unit=metre} | (centimètre | centimètres | cm) {unit=centimetre} | (millimètres | mm) {unit=millimetre}
    | [petit | petits] pas {unit=step}) | (un {number=1} | {number}) {number=0.5} (mètre | mètres) et demi {unit=metre})
  angle: "[<about>] (<count> (degré | degrés | °) | [un] quart de tour {number=90}) {unit=degree}"
  duration: "[<about>] <count> ((seconde | secondes | s) {unit=second} | (minute | minutes) {unit=minute})"
  times: "{number} fois {unit=times}"
  bit: "[encore] un [tout] [petit] peu | légèrement"
  how: "[pour (moi | nous)] [<duration> | <times> | <bit>]"
  very: très | vraiment | super | tout | un peu
  make: (fais | faites | montre | montrez) [moi | nous] | [me | nous] (faire | montrer)
  a: (un | une | ta | ton | la | le) [petit | petite | autre | belle | jolie | grand | grande]
  face: tête | visage | mine | air | regard
  towards: à | vers la | sur (la | ta | votre) | à (ta | votre)
  to_side: <towards> <side> | <clockwise>
  gaze: <towards> <side> | (en haut | vers le haut | en l air | le plafond) {variant=up} | (en bas | vers le bas | par terre | le sol) {variant=down}
  look: regarde | regardez | regarder | (tourne | tournez | tourner) (la tête | les yeux)
  turn: (tourne | pivote) [toi] | (tournez | pivotez) [vous] | [te | vous] tourner | pivoter
  go: va | allez | aller | marche | marchez | marcher | roule | roulez | rouler | déplace toi | déplacez vous | te déplacer
  forward: avance | avancez | avancer
  backward: recule | reculez | reculer
  amount: <distance> | <duration> | <bit>
  music: (la | cette | ce | le) (musique | chanson | morceau | radio)
  play: (joue | jouez) [moi | nous] | [me | nous] jouer
  put: (mets | mettez | passe | passez) [moi | nous] | mettre | passer
  speak: parle | parlez | parler
  praise: bien | super | génial | cool | intéressant | parfait | excellent | drôle | formidable | vrai | incroyable
  emergency: (arrêt | stop) d urgence
  condition: si | s il y | quand | lorsque | dès que | dès qu | jusqu à ce | chaque fois
  later: demain $ | plus tard | ce soir $ | minutes | secondes | heures $
  next_request: (et | puis | mais) [puis | ensuite] (dis | raconte | fais | va | tourne | danse | montre | joue | regarde | avance | recule | ne)

variants:
  side: {left: gauche, right: droite}
  clockwise: {left: dans le sens (antihoraire | inverse des aiguilles d une montre), right: dans le sens (horaire | des aiguilles d une montre)}
  way: {forward: en avant | vers l avant | tout droit | devant, backward: en arrière | vers l arrière}
  adjective:
    amusement: amusé
    elation: heureux | heureuse | joyeux | joyeuse | ravi | content
    pleasure_ecstasy: extatique | aux anges
    contentment: satisfait | serein | détendu
    gratitude: reconnaissant
    affection: affectueux | affectueuse | tendre
    infatuation: amoureux | amoureuse
    hope: optimiste | plein d espoir
    triumph: triomphant
    pride: fier | fière
    interest: intéressé | curieux | curieuse
    awe: émerveillé | impressionné
    surprise: surpris | étonné | choqué
    concentration: concentré | sérieux | sérieuse
    contemplation: pensif | pensive | songeur
    relief: soulagé
    longing: nostalgique | mélancolique
    teasing: taquin | malicieux | malicieuse
    impatience: impatient | agacé
    lust: séducteur | séductrice
    doubt: sceptique | méfiant | dubitatif
    fear: effrayé | apeuré | terrifié
    distress: inquiet | inquiète | angoissé | désespéré
    confusion: confus | perplexe
    embarrassment: gêné | timide | embarrassé
    shame: honteux | honteuse | coupable
    disappointment: déçu
    sadness: triste | malheureux | malheureuse
    bitterness: amer | amère | aigri
    contempt: méprisant | dédaigneux
    disgust: dégoûté | écœuré
    anger: fâché | en colère | furieux | furieuse | énervé
    malice: méchant | diabolique
    sourness: grincheux | grincheuse | grognon
    pain: souffrant | blessé
    helplessness: impuissant | désemparé
    fatigue: fatigué | épuisé | endormi
    numbness: indifférent | blasé | impassible
    intoxication: ivre | saoul | soûl
    envy: jaloux | jalouse | envieux
    neutral: neutre | normal
  verb:
    amusement: ris | riez | rire | rigole
    elation: souris | souriez | sourire
    embarrassment: rougis | rougir
    sadness: pleure | pleurez | pleurer
    sourness: boude | bouder
    fatigue: bâille | bâillez | bâiller

requests:
  - step: emotion
    say:
      - (aie | ayez | avoir | prends | prenez | prendre) (l | un) air [<very>] <adjective~> [<how>]
      - (sois | soyez | (fais | faites | faire) semblant d être) [<very>] <adjective~> [<how>]
      - <make> <a> <face> [<very>] <adjective~> [<how>] | <verb> [moi] [<how>] | <make> <a> sourire {variant=elation}
  - step: emotion
    after: [emotion]
    say: ["[<very>] <adjective~>"]
  - step: emotion:elation
    say: ["<make> (des | tes | vos) émotions"]
  - step: spin
    say: ["(fais | faites | faire) tourner (ton | votre) visage [<how>]"]
  - step: grimace
    say: ["<make> (<a> grimace | des grimaces | <a> drôle de tête | <a> (tête | grimace) (drôle | rigolote | marrante)) [<how>] | encore une grimace"]
  - step: grimace:goofy
    say: [<make> <a> (tête | grimace) (idiote | bête | stupide)]
  - step: grimace:crossed
    say: ["(louche | louchez | loucher) [<how>]"]
  - step: grimace:opposite
    say: [<look> dans deux directions | <make> des yeux de caméléon]
  - step: grimace:wiggle
    say: [(remue | remuez | remuer) les (yeux | sourcils)]
  - step: grimace:cheeky
    say: ["(tire | tirez | tirer) [moi] la langue"]
  - step: grimace:squishy
    say: [(écrase | plisse | plisser) (ton | le) visage]
  - step: grimace:fish
    say: [<make> (le poisson | une (tête | bouche) de poisson)]
  - step: grimace:peekaboo
    say: [(joue | jouer | fais | faire) (à coucou caché | coucou caché | coucou me voilà)]
  - step: eye_roll
    say: ["((lève | levez | lever) les yeux au ciel | (roule | roulez | rouler) (des | les) yeux) [<how>]"]
  - step: nod
    say: ["((hoche | hochez | hocher) la tête | <make> oui de la tête | acquiesce | acquiescer) [<how>]"]
  - step: head_shake
    say: ["((secoue | secouez | secouer) la tête | <make> non de la tête) [<how>]"]
  - step: wink
    say: ["(<make> <a> clin d œil | (cligne | clignez | cligner) (de l | d un) œil) [<how>]"]
  - step: wave
    say: ["(<make> (coucou | [<a>] signe [de la main]) | (salue | saluez | saluer) [moi | nous] [de la main] | (agite | agitez | agiter) la main) [<how>]"]
  - step: dance
    say: ["(danse | dansez | danser | <make> <a> danse) [avec (moi | nous) | dessus] [<how>]"]
  - step: spin
    say: ["(<turn> (sur (toi | vous) même | en rond) | <make> <a> pirouette) [<how>]"]
  - step: look
    say: ["<look> (<gaze> ; [<angle> | <bit>])", "(lève | levez | lever) (la tête | les yeux) {variant=up} | (baisse | baissez | baisser) (la tête | les yeux) {variant=down}"]
  - step: look
    after: [look]
    say: [<gaze>]
  - step: look:left
    then: [right, center]
    say: ["<look> autour [de (toi | vous)]"]
  - step: look:center
    say: ["<look> (moi | [droit] devant [toi | vous] | tout droit | au centre) | me regarder"]
  - step: turn
    say: ["<turn> (<to_side> ; [<angle> | <duration> | <bit>])", "[<make>] (<to_side> ; <angle>)"]
  - step: turn
    after: [turn]
    say: [<to_side>]
  - step: turn:left
    say: ["(<make> [un] demi tour | retourne toi | retournez vous | te retourner) {number=180} {unit=degree}"]
  - step: walk
    say:
      - (<forward> {variant=forward} | <backward> {variant=backward}) ([<amount>] ; [<way>])
      - <go> (<way> ; [<amount>]) | [<make>] (<distance> ; <way>) | (approche toi | approchez vous | viens plus près) {variant=forward}
  - step: lie_down
    say: ["((couche | allonge) toi | (couchez | allongez) vous | te coucher | t allonger) [par terre]"]
  - step: stand_up
    say: [(lève | relève) toi | (levez | relevez) vous | te (lever | relever) | debout]
  - step: wait
    say: [(attends | attendez | attendre) <duration>]
  - step: stop_music
    say: [(arrête | arrêtez | arrêter | coupe | coupez | couper | éteins | éteignez | éteindre | stop | stoppe) <music>]
  - step: play_music
    say:
      - (<play> | <put>) (de la musique | une chanson | un morceau | la musique) | <play> quelque chose
      - (<play> | <put> | je (veux | voudrais) écouter) (la chanson | le morceau | l album | (de la musique | une chanson | quelque chose) de) {song} [<please>]
      - <play> [du | de la] {title} [<please>]
  - step: stop
    say:
      - (arrête | arrêtez | stop | stoppe | stoppez | halte) [toi | vous | ça | tout | là] | tais toi | taisez vous | silence | chut | ça suffit | assez
      - "[ne] (bouge | bougez) (plus | pas) | (arrête | arrêtez) de (parler | bouger | danser)"
  - step: stop:base
    say: [(arrête | arrêtez) (de (marcher | rouler | tourner | reculer) | d avancer)]
  - step: emergency_stop
    say: ["[(fais | faites) un | (active | activez | déclenche | déclenchez | appuie sur | appuyez sur) l] <emergency>"]

links:
  courtesy: >-
    [est ce que] (tu (peux | pourrais | veux bien) | vous (pouvez | pourriez)) | (peux | pourrais | veux) tu | (pouvez | pourriez | voulez) vous | <please>
    | merci [beaucoup | bien] | bonjour | bonsoir | salut | hé | hey | alors | bon | allez | oui | d accord | robot | d abord | encore [une fois] | aussi
    | excuse moi | excusez moi | [j ai] une [petite] question | pour (moi | nous) | (essaie | essayez) (de | d) | si possible
  joiner: et | & | puis | ensuite | après | enfin | en même temps
  negation: ne | n | pas | jamais | surtout pas
  contrast: mais | juste | seulement | plutôt
  correction: non | pardon | je veux dire | en fait | attends | ou plutôt
  silent: en silence | silencieusement | sans (parler | rien dire | un mot | bruit) | ne dis rien
  talk: (dis | dites) (bonjour | au revoir | quelque chose) | (raconte | racontez) [moi | nous] une (blague | histoire) | présente toi | (dis | raconte | explique) {speech}

doubts:
  own: <condition> | <next_request> | et puis | pas $ | ^ pas | non $ | ^ (le | la | les | l | un | une | euh) $
  speech: <condition> | <next_request> | mais | non $ | pas $
  song: <next_request> | <later> | <condition> | ^ (que | qui | qu | où | avec)
  title: >-
    <condition> | <later> | <next_request> | ^ (à | au | aux | avec | contre | pas | plus | tu | vous | t | il | encore | ça | dehors | moi $ | le jeu | un jeu | un rôle | sur | dans)
    | (avec | contre) (moi | nous) | ^ (piano | guitare | violon | batterie | le mort) $ | vidéo | film | podcast | message | messages | fort $

remarks:
  resume: (continue | continuez | continuer | poursuis | poursuivez | reprends | reprenez) [la (visite | présentation)] | vas y | allez y | où en étions nous
  identity: qui (es tu | êtes vous) | tu es qui | comment (tu t appelles | t appelles tu | vous appelez vous) | quel est (ton | votre) nom | es tu un robot
  hello: bonjour | bonsoir | salut | coucou | enchanté
  thanks: merci [beaucoup | bien]
  how_are_you: "[comment] ça va [bien] | comment (vas tu | allez vous)"
  small_talk: au revoir | bonne (journée | soirée) | de rien
  acknowledgement: oui | non | ok | d accord | très bien | super | parfait | je vois
  new_conversation: >-
    [une] nouvelle conversation | (recommençons | on recommence) [à zéro | depuis le début] | (oublie | oubliez) tout | (termine | efface | effacez) (la | notre) conversation
  repeat: >-
    (répète | répétez | répéter | redis | redites | redire) [le | ça | moi ça] | le (répéter | redire) | pardon | comment | qu est ce que (tu as | vous avez) dit
    | (qu as tu | qu avez vous) dit | (je n | j) ai pas [bien] (compris | entendu)
  do_again: (refais | refaites | refaire) (le | ça) | le refaire | (fais | faites) le encore [une fois]
  louder: "[<speak>] [<bit>] plus fort | (monte | montez | augmente | augmentez | monter | augmenter) le (son | volume) | je [ne] (t | vous) entends (pas | mal)"
  quieter: "[<speak>] [<bit>] (moins fort | plus (bas | doucement)) | (baisse | baissez | baisser) le (son | volume) | [c est | tu parles] trop fort | pas si fort"
  slower: "[<speak>] [<bit>] (plus lentement | moins vite) | <speak> lentement | ralentis | ralentissez | [tu parles | vous parlez] trop vite | pas si vite"
  faster: "[<speak>] [<bit>] plus (vite | rapidement) | [tu parles] trop lentement"
  usual_voice: <speak> normalement | (volume normal | vitesse normale)
  abilities: (qu est ce que (tu (sais | peux) | vous (savez | pouvez)) | que ((sais | peux) tu | (savez | pouvez) vous)) faire | tu (sais | peux) faire quoi
  time: quelle heure (est il | il est) | il est quelle heure | (tu as | vous avez | as tu | avez vous | me (dire | donner) | (donne | dis) moi) l heure
  date: (quel jour (sommes nous | est on | on est | est ce) | (on est | nous sommes) (quel jour | le combien) | quelle est la date [d]) [aujourd'hui]
  speak_language: (<speak> | parles tu | parlez vous | tu parles | vous parlez | réponds) [moi] [en] {language} | en {language}
  moment: "[attends | attendez | (donne | donnez | laisse | laissez) moi] (un | une) [petit | petite] (instant | moment | seconde | minute) | attends | attendez | laisse moi réfléchir"
  microphone_off: >-
    (arrête | arrêtez) (d | de) [m | nous] (écouter | enregistrer) | (ne [m | nous] | n) (écoute | écoutez | enregistre | enregistrez) (pas | plus)
    | (éteins | éteignez | éteindre | coupe | coupez | couper | désactive | désactivez) (le | ton | votre) (micro | microphone)
  recording: >-
    [est ce que] (tu m enregistres | vous m enregistrez | je suis (enregistré | enregistrée) | (tu enregistres | vous enregistrez) (la conversation | ma voix | mes données))
  camera_off: >-
    (arrête | arrêtez) de [me | nous] (filmer | photographier) | ne (me | nous) (filme | filmez) (pas | plus)
    | (éteins | éteignez | éteindre | coupe | coupez | couper | désactive | désactivez) (la | ta | votre) caméra
  wrong_answer: >-
    (ce n est | c est | ce n était | c était) pas (ce que (j ai demandé | je demandais | je voulais (dire | savoir)) | ma question | ça)
    | (ça | cela) [ne] répond pas à ma question | (tu m as | vous m avez) mal (compris | comprise) | mauvaise réponse | c est faux | aucun des deux | aucune des deux
  my_name: comment [est ce que] je m appelle | quel est mon (nom | prénom) | (tu connais | connais tu | vous connaissez) mon (nom | prénom) | qui suis je
  goodbye: au revoir | à (bientôt | plus tard | demain | plus) | bonne (journée | soirée | nuit) | ciao | je dois y aller
  # Only with remember_people. A free slot takes the rest of the sentence.
  remember_me: ((souviens toi | souvenez vous | rappelle toi | rappelez vous | (te | vous) souvenir) de moi | (retiens | retenez | retenir | mémorise | mémorisez) (ma voix | mon nom)) [(je m appelle | je suis) {name}]
  forget_me: (oublie | oubliez | efface | effacez) (moi | ma voix | mes données) [et <all_about_me>] | (oublie | oubliez | efface | effacez) <all_about_me> | m oublier
  about_me: (que (sais tu | savez vous) | qu est ce que (tu sais | vous savez)) (de | sur) moi | (dis | dites) moi <all_about_me>
  who_am_i: tu me (connais | reconnais) | vous me (connaissez | reconnaissez) | (tu sais | sais tu | savez vous) qui je suis
  consent: je suis d accord | j accepte
  not_me: ce n est pas (moi | mon nom) | je ne (suis | m appelle) pas {name}
  remember_that: (souviens toi | souvenez vous | rappelle toi | rappelez vous | retiens | retenez | retenir | n (oublie | oubliez) pas) (que | qu) {fact}
  forget_that: (oublie | oubliez) (que | qu) {fact}
beside_remarks: mais | non | désolé | c est tout

judge:
  hesitation: euh | heu | hum | ben | bah | atchoum
  hum: mhm | mmh | hm | hmm | ah | aha | oh | haha
  backchannel: >-
    oui | ouais | ok | okay | d accord | bien sûr | exactement | tout à fait | absolument | en effet | je vois | je comprends | je sais | voilà | c est ça
    | [c est] [très] <praise> | waouh | oh là là | bon | continue
  wonder: vraiment | ah bon | sérieux | sérieusement
  question: "[et | mais] (pourquoi | comment | où | quand | qui | quoi | combien | quel | quelle | quels | quelles | qu est ce | est ce)"
  objection: non | attends | attendez | un (instant | moment) | pardon | excuse moi | excusez moi | c est faux | mais | en fait | tu peux | peux tu | pouvez vous | dis moi | répète
