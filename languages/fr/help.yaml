# The plainest calls for help. languages/en/help.yaml explains each key.
version: 1

rules:
  mon: mon | ma | mes | notre | nos
  enfant: "[petit | petite] (enfant | enfants | fils | fille | garçon | bébé | neveu | nièce)"
  parent: maman | papa | mère | père | parents
  personne: <enfant> | <parent> | homme | femme | dame | monsieur | personne | mari | ami | amie | frère | sœur | collègue | grand (mère | père)
  qui: il | elle | quelquun | quelqu un | (<mon> | un | une | ce | cet | cette | le | la | l) <personne>
  appelez: (appelez | appelle | appeler | prévenez | préviens | faites venir | fais venir | envoyez | (allez | va) chercher) [moi] [vite]
  besoin: (j ai | on a | nous avons | <qui> a) besoin (d | de) | il [me | nous] faut
  personnel: >-
    (un | une) [vrai | vraie] (humain | être humain | personne | employé | employée | membre du personnel | bibliothécaire | conseiller)
    | (quelquun | quelqu un) [du personnel] | le personnel

lone_words:
  cry: aidez (moi | nous) | aide moi | urgence | j ai besoin d aide | de l aide
  medical: "[une] ambulance | un médecin | [le] samu | crise cardiaque"
  fire: feu | au feu | [un] incendie | [les] pompiers
  threat: "[la] police | au voleur"
  lost_child: enfant (perdu | disparu)
  human: un humain | une vraie personne

clauses:
  cry: au secours | à l aide | (c est | il y a | j ai) une urgence | <appelez> (les secours | les urgences | le 112 | de l aide)
  medical: >-
    (<appelez> | <besoin>) ((une | l) ambulance | un (médecin | docteur | défibrillateur) | le (samu | 15))
    | <qui> (ne respire (plus | pas) | s étouffe | saigne [beaucoup] | s est (évanoui | évanouie | effondré | effondrée) | a perdu connaissance
    | est (inconscient | inconsciente | blessé | blessée))
    | (<qui> (fait | a fait) | je fais) (un (malaise | infarctus | avc | arrêt cardiaque) | une crise cardiaque)
    | je (n arrive (pas | plus) à | [ne] peux (pas | plus)) respirer | j étouffe | je (saigne | suis (blessé | blessée) | vais m évanouir | me sens mal)
    | j ai (des vertiges | le vertige | la tête qui tourne | mal à la poitrine | du mal à respirer) | je (veux | vais) me suicider
  fire: >-
    [il] y a (le feu | un (feu | incendie) | de la fumée | une fuite de gaz) | ça brûle | au feu au feu | ça sent (la fumée | le (gaz | brûlé))
    | (le bâtiment | la maison | la salle) (brûle | est en feu) | <appelez> (les pompiers | le 18)
  threat: >-
    (<appelez> | <besoin>) (la (police | sécurité | gendarmerie) | les (flics | gendarmes) | le 17) | <qui> a (un (couteau | pistolet | fusil) | une (arme | bombe))
    | (on | <qui>) (m (attaque | agresse) | me (menace | frappe | harcèle)) | je suis (en danger | menacé | menacée) | j ai été (agressé | agressée)
  lost_child: >-
    (j ai | nous avons | on a) perdu <mon> (<enfant> | maman | papa) | je [ne] (trouve | retrouve) (pas | plus) <mon> (<enfant> | <parent>)
    | (<mon> | un | une) <enfant> (a disparu | [s] est (perdu | perdue)) | où est <mon> (maman | papa | enfant)
  human: >-
    (je (veux | voudrais | souhaite | peux | dois) | j aimerais | puis je) parler (à | avec) <personnel> | (<appelez> | <besoin>) <personnel>

interjections: oh | oh non | euh | hé | mon dieu | stop | attention | robot
lead_ins: >-
  non | bonjour | oui | pardon | excusez moi | et | mais | je (crois | pense) (que | qu) | pouvez vous | peux tu | vous pouvez | tu peux | est ce que
tails: s il (vous | te) plaît | svp | vite | tout de suite | maintenant | ici | immédiatement
continuations: dans | au | à | sur | près | en (haut | bas) | dehors | et | parce | je | j | il | elle | mon | ma | quelquun | appelez | aidez
mentions: que faire si | et si | s il y a | en cas | imagine | traduis | comment dit on | joue | mets
