# en/knowledge.yaml explains each list.
version: 1

question_labels: frage fragen f
answer_labels: antwort antworten a
language_labels: sprache
sheet_names: tabelle blatt
page_words: seite s
value_words: geschlossen frei kostenlos gratis ruhetag
tick_and_cross: [ja, nein]
events:
  every: {daily: jeden Tag, weekly: jede Woche, monthly: jeden Monat, yearly: jedes Jahr}
  every_few: {daily: "alle {count} Tage", weekly: "alle {count} Wochen", monthly: "alle {count} Monate", yearly: "alle {count} Jahre"}
  irregular: an mehreren Terminen
  ordinals: [erster, zweiter, dritter, vierter, fünfter, letzter]
  day_of_month: am {number}. Tag
  since: ab dem {date}
  until: bis zum {date}
  times: "{count} Termine"
  also: Auch am {dates}
  but_not: Nicht am {dates}
  cancelled: abgesagt

stop_words: >-
  der die das den dem des ein eine einen einem einer eines und oder aber wenn ob dass dann so von vom zu zum zur in im ins
  an am auf für mit aus bei beim nach über um als ist sind war waren bin bist seid sein gewesen wird werden wurde wurden
  hat haben habe hab habt hast hatte hatten kann können könnt kannst könnte könnten darf dürfen muss müssen soll sollen
  will wollen möchte möchten würde ich du er sie es wir ihr man mich mir dich dir uns euch sich ihn ihm ihnen mein meine
  meinen meinem meiner dein deine euer eure unser unsere seine seinen seiner ihre ihren ihrer dies diese dieser dieses
  diesen diesem da dort hier was welche welcher welches welchen welchem wer wen wem wessen warum wieso wie wann wo woher
  wohin gibt gibts geht etwas irgendwo bitte sag sagen wissen entschuldigung hallo okay äh ähm denn mal doch auch noch
  eigentlich nur schon gern gerne s nicht kein keine nein ja möglich erlaubt finde viel viele komme

interjections: [super, gut, sehr gut, prima, toll, schön, perfekt, klasse, ok, okay, alles klar, ja, nein, also, ach, ach ja, ach so,
  oh, äh, ähm, hallo, guten tag, danke, danke schön, vielen dank, entschuldigung, entschuldigen sie, bitte, übrigens, sag mal,
  sagen sie, sagen sie mal, noch etwas, noch was, eine frage, noch eine frage, eine frage noch, kurze frage, ich habe eine frage]
question_frames: [können sie mir sagen, könnten sie mir sagen, können sie mir bitte sagen, können sie mir noch sagen,
  können sie mir auch sagen, kannst du mir sagen, könntest du mir sagen, kannst du mir bitte sagen, kannst du mir noch sagen,
  wissen sie, wissen sie zufällig, weißt du, darf ich fragen, ich wollte fragen, ich wollte wissen, ich möchte wissen,
  ich möchte gern wissen, ich möchte gerne wissen, ich würde gern wissen, ich würde gerne wissen, ich wüsste gern]
whether: [ob]
joiners: [und außerdem, und, außerdem]
question_openers: was wann wo wohin welche welcher welches wer warum wie wieviel ist sind gibt kann können darf muss haben hat
chat_examples: [Ich heiße Lena., Erzähl mir einen Witz., Schönes Wetter heute., "Wie alt bist du?", Mir ist langweilig.]
fact_examples: ["Haben Sie heute auf?", "Gibt es hier einen Garten?", Ich habe einen Termin bei Frau Müller.]

follow_up_openers: [und was ist mit, und wie ist es mit, was ist mit, wie ist es mit, wie siehts aus mit, und, auch, aber]
pronouns: er es ihn ihm dort dafür davon damit dazu dahin dorthin
final_pronouns: das der die den sie da
phrases_without_reference: [gibt es, es gibt, geht es, ist es möglich, ist es erlaubt, spät ist es]
referring_words: er es sie ihn ihm ihr ihre sein seine dies diese dieser dieses dort dabei dadurch daher deshalb aber allerdings jedoch

contrasts:
  - [Check-in | einchecken, Check-out | auschecken]
  - [Frühstück, Mittagessen, Abendessen]

yes_and_no: ja nein doch klar natürlich leider gern gerne selbstverständlich nie nicht

the_first: erste ersten erstes erster erstere ersteres
the_second: zweite zweiten zweites zweiter letzte letztere letzteres andere
choice_fillers: frage meinte gemeint
