# en/knowledge.yaml explains each list.
version: 1

question_labels: question questions q
answer_labels: réponse réponses reponse r
language_labels: langue
sheet_names: feuil feuille
page_words: page p
value_words: fermé gratuit
tick_and_cross: [oui, non]
events:
  every: {daily: chaque jour, weekly: chaque semaine, monthly: chaque mois, yearly: chaque année}
  every_few: {daily: "tous les {count} jours", weekly: "toutes les {count} semaines", monthly: "tous les {count} mois", yearly: "tous les {count} ans"}
  irregular: à plusieurs dates
  ordinals: [premier, deuxième, troisième, quatrième, cinquième, dernier]
  day_of_month: le {number}
  since: à partir du {date}
  until: jusqu'au {date}
  times: "{count} fois"
  also: Aussi le {dates}
  but_not: Sauf le {dates}
  cancelled: annulé

stop_words: >-
  le la les l un une des du de d et ou mais si à au aux en dans sur pour par avec est sont était être suis a ai as avez ont
  avoir peut peux puis pouvez pouvons doit dois faut je j tu il elle on nous vous ils elles me m te se s y t ce c cet cette
  ces ça cela mon ma mes votre vos notre nos son sa ses que qu qui quoi quel quelle quels quelles où quand comment pourquoi
  combien ici là plaît pardon bonjour ne n pas oui non possible trouve trouvent

interjections: [super, bien, très bien, parfait, génial, d accord, ok, oui, non, alors, bon, euh, bonjour, salut, merci,
  merci beaucoup, pardon, excusez moi, s il vous plaît, dites moi, au fait, une question, encore une question]
question_frames: [pouvez vous me dire, pourriez vous me dire, peux tu me dire, savez vous, sais tu, je voudrais savoir,
  j aimerais savoir, je me demandais]
whether: [si]
joiners: [et aussi, et]
question_openers: que qu quand où quel quelle quels quelles qui pourquoi comment combien est y puis peut avez

follow_up_openers: [et, mais]
pronouns: elle ils elles
final_pronouns: il ça cela
phrases_without_reference: [y a t il, il y a, est il possible, faut il]
referring_words: il elle ils elles son sa ses leur leurs ce cet cette ces mais cependant

contrasts:
  - [check-in, check-out]
  - [déjeuner, dîner | souper]

yes_and_no: oui non si malheureusement jamais

the_first: premier première
the_second: second seconde deuxième dernier dernière autre
choice_fillers: question
