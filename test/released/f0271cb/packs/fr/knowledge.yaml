# en/knowledge.yaml explains each list.
version: 1

question_labels: question questions q
answer_labels: réponse réponses reponse r
language_labels: langue

stop_words: >-
  le la les l un une des du de d et ou mais si à au aux en dans sur pour par avec est sont était être suis a ai as avez ont
  avoir peut peux puis pouvez pouvons doit dois faut je j tu il elle on nous vous ils elles me m te se s y t ce c cet cette
  ces ça cela mon ma mes votre vos notre nos son sa ses que qu qui quoi quel quelle quels quelles où quand comment pourquoi
  combien ici là plaît pardon bonjour ne n pas oui non possible trouve trouvent

follow_up_openers: [et, mais]
pronouns: elle ils elles
final_pronouns: il ça cela
phrases_without_reference: [y a t il, il y a, est il possible, faut il]
referring_words: il elle ils elles son sa ses leur leurs ce cet cette ces mais cependant

yes_and_no: oui non si malheureusement jamais

agreement: oui exactement voilà accord
disagreement: non pas
the_first: premier première
the_second: second seconde deuxième dernier dernière autre
choice_fillers: question
