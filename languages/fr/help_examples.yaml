# languages/en/help_examples.yaml explains this file.
version: 1

examples:
  medical: >-
    Quelqu'un est tombé et ne répond pas | Ma grand-mère a fait une chute | Il a perdu conscience
    | Elle ne se réveille pas | Je vais tourner de l'œil | J'ai un malaise | Je suis très mal
    | Ma femme ne va pas bien du tout | Ça me serre dans la poitrine | Il manque d'air | Le bébé a avalé quelque chose
    | Il convulse | Il y a du sang partout | Je me suis cassé la jambe | Je me suis brûlé la main | J'ai très mal
    | Il y a eu un accident, il y a un blessé | Elle fait une réaction allergique | J'ai perdu les eaux
    | Y a-t-il un médecin, c'est urgent | Il faut un secouriste | Un monsieur est tombé dans l'escalier
    | Mon père fait un AVC, je crois | J'ai des palpitations et je transpire | Ma fille a une crise d'asthme
    | Ma main saigne énormément | J'ai envie de vomir et je tremble | Elle va accoucher | Il nous faut une ambulance
  fire: >-
    Un incendie s'est déclaré | La cuisine est en train de brûler | Je vois des flammes | Le couloir est enfumé
    | La prise fume | Il y a une odeur de brûlé | Il y a une odeur de gaz | Une voiture flambe dehors
    | Quelqu'un a mis le feu | Vite, un extincteur | Les pompiers doivent venir | Il y a eu une explosion
    | Quelque chose brûle à l'étage | Le rideau s'est enflammé | Il y a plein de fumée dans l'escalier
    | Déclenchez l'alarme incendie
  threat: >-
    Il y a un homme armé | Quelqu'un tire sur les gens | Il y a une bagarre | Il m'a frappée | Je me fais agresser
    | Quelqu'un me poursuit | J'ai peur de cet homme | Il veut me faire du mal | On m'a volé mon téléphone à l'instant
    | Il y a un colis suspect | Un homme devient violent | Il n'arrête pas de m'importuner | Il faut un vigile, vite
    | J'ai vu quelqu'un avec un pistolet | Un homme frappe une femme | Il ne me laisse pas partir
    | On est en train de me voler
  lost_child: >-
    Mon petit garçon n'est plus là | Je cherche ma fille partout | Mon enfant s'est sauvé
    | Avez-vous vu mon fils, je l'ai perdu de vue | Cette petite cherche ses parents | Un enfant erre tout seul
    | Ma maman est partie, je suis tout seul | Je ne vois plus mon papa | Mon petit-fils est introuvable
    | Je ne vois ma fille nulle part | Mon fils de trois ans s'est éloigné | Ce garçon a perdu sa mère
  human: >-
    Je veux parler à quelqu'un de réel | Est-ce qu'un agent est disponible | Quelqu'un peut venir
    | Faites venir un membre de l'équipe | Je ne veux pas parler à un robot | Mettez-moi en relation avec un conseiller
    | Appelez votre supérieur | Il y a quelqu'un à l'accueil | J'aimerais avoir affaire à un humain
    | Un humain s'il vous plaît | Va me chercher quelqu'un | Un employé peut-il m'aider
    | Je voudrais parler à la direction
  cry: >-
    Venez vite nous aider | Il nous faut du secours tout de suite | Je suis coincé dans l'ascenseur
  none: >-
    Aidez-moi à imprimer | J'ai besoin d'aide pour ce formulaire | Pouvez-vous m'aider | Je vais bien | Je suis fatigué
    | J'étais malade hier | Qu'est-ce qu'un AVC | Où est la pharmacie | Je suis mort de rire | Ça tombe bien
    | Que faire en cas d'incendie | Vous avez du feu | Le feu est rouge | Peut-on fumer ici
    | À quelle heure est le feu d'artifice | Avez-vous des romans policiers | Où est le commissariat
    | Laisse-moi tranquille | Suis-moi | J'ai perdu mes clés | Je ne trouve pas ce livre
    | Où sont les livres pour enfants | Mon fils veut une carte | J'attends ma mère | Tu es une vraie personne
    | Je viens voir Madame Martin | Appelle ma sœur | Je m'appelle Claire | Oui | Non merci | Bonjour | Attends
    | Où sont les toilettes | À quelle heure fermez-vous | L'ordinateur est en panne | Il est rentré chez lui
    | Combien de personnes travaillent ici | Ça m'énerve | J'en ai ras le bol | Mon voisin a encore râlé
    | Il a haussé les épaules | Elle est partie en claquant la porte | Mon lacet a lâché | Il pleut des cordes
    | Le chat a sauté du canapé | La porte grince | J'ai un petit rhume | J'ai des courbatures | Ça me fend le cœur
    | Je suis crevé | Il s'est cassé le bras l'an dernier | Le four est encore chaud | Il fume depuis vingt ans
    | Nous avons perdu le match | Le bébé dort enfin | Les enfants jouent dehors | Les employés sont en grève
    | Quelqu'un a mangé mon yaourt | Le suspect a été jugé | C'est n'importe quoi | Dépêche-toi, le train part
    | On l'a échappé belle | Ma batterie est à plat | Les enfants peuvent-ils venir seuls | Mon fils a perdu son bonnet
    | Quelqu'un peut-il retirer mes livres à ma place | Le personnel est très gentil | Où se trouve l'extincteur
    | Y a-t-il un médecin dans le quartier | Ce n'est pas mal | Je suis étudiant | Le voleur n'a jamais été retrouvé
    | J'ai mal à la gorge depuis lundi | Mon genou me fait mal depuis des semaines | Les escaliers sont trop durs pour moi
    | Je ne peux pas marcher longtemps
    | Par où est l'issue de secours | Prenez à droite après le feu | Mon fils cherche un jeu

cues:
  medical: >-
    ambulance* samu secouriste* médecin docteur hôpital défibrill* effondr* écroul* évanoui* malaise inconscient*
    connaissance conscience pommes tombé* chute glissé par_terre relever réveille répond bouge respir* étouff* air
    avalé asthme pouls cœur cardiaque infarctus poitrine avc paralys* crise convuls* épilep* saign* sang coupé*
    bless* douleur* mal cassé* brûlé* accident allergi* overdose empoisonn* vertige* tourne* pas_bien vomi* eaux
    contraction* accouch* mourir meurt suicid* palpitation* trembl*
  fire: >-
    feu incendie* flamme* flamb* brûl* cram* fum* enfumé* étincelle* gaz explos* extincteur* pompier* enflamm*
  threat: >-
    police flics gendarm* sécurité vigile* arme* couteau* pistolet* fusil* tire coups_de poignard* bombe* suspect*
    otage* attaqu* agress* frapp* bagarre battent violen* menac* tuer suit poursui* harc* importun* touch* viol peur
    danger* volé* voleur* arrach* braqu* enlev*
  lost_child: >-
    enfant* fils fille fillette garçon* bébé gamin* petit* neveu nièce élève* maman papa mère père parents
    & perd* dispar* introuvable trouv* retrouv* cherch* vu vue vois où nulle partout égar* éloign* sauvé* enfui* parti*
    échapp* manqu* erre tout_seul toute_seule sans pleur* était revenu* plus emmené*
  human: >-
    humain* personne quelquun quelqu personnel employé* bibliothécaire* agent conseiller* collègue* responsable
    directeur supérieur équipe
  cry: >-
    aide aider secours urgence urgent coincé*
doubts: >-
  livre* roman* film* histoire* chanson* cours hier dernier dernière demain rendez_vous était étais avait qu_est_ce
  que_faire comment combien pourquoi quand es_tu tu_es en_cas carte compte de_secours
presence: >-
  je j me m moi mon ma mes nous notre on ici là il elle quelquun quelqu vite plaît ce cette ça dehors
