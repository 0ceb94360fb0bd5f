# en/knowledge.yaml explains each list.
version: 1

question_labels: pregunta preguntas p
answer_labels: respuesta respuestas r
language_labels: idioma
sheet_names: hoja
page_words: página pág
value_words: cerrado gratis gratuito
tick_and_cross: [sí, "no"]
events:
  every: {daily: cada día, weekly: cada semana, monthly: cada mes, yearly: cada año}
  every_few: {daily: "cada {count} días", weekly: "cada {count} semanas", monthly: "cada {count} meses", yearly: "cada {count} años"}
  irregular: en varias fechas
  ordinals: [primer, segundo, tercer, cuarto, quinto, último]
  day_of_month: el día {number}
  since: desde el {date}
  until: hasta el {date}
  times: "{count} veces"
  also: También el {dates}
  but_not: Excepto el {dates}
  cancelled: cancelado

stop_words: >-
  el la los las lo un una unos unas y o pero si de del a al en con por para sobre es son era fue fueron ser está están
  estar hay ha han he tiene tienen tengo puede puedo pueden podemos debo yo tú él ella usted ustedes nosotros me te se le
  les nos mi mis tu tus su sus este esta estos estas ese esa eso esto que qué quién cuál cuáles dónde cuándo cómo cuánto
  cuánta cuántos cuántas aquí allí favor perdón hola no sí posible

interjections: [genial, bien, muy bien, perfecto, estupendo, vale, de acuerdo, ok, sí, "no", bueno, pues, hola, gracias,
  muchas gracias, perdón, perdone, disculpe, oiga, por favor, por cierto, una pregunta, otra pregunta]
question_frames: [puede decirme, podría decirme, puedes decirme, me puede decir, me podría decir, me puedes decir, sabe,
  sabes, quisiera saber, quería saber, me gustaría saber]
whether: [si]
joiners: [y también, "y"]
question_openers: qué cuándo dónde cuál cuáles quién cómo cuánto cuánta cuántos cuántas hay puedo tienen

follow_up_openers: [y qué hay de, qué hay de, y, pero]
pronouns: él ella ellos ellas
final_pronouns: eso esto allí
referring_words: él ella ellos ellas su sus este esta estos estas eso pero

contrasts:
  - [check-in, check-out]
  - [desayuno | desayunar, almuerzo | almorzar, cena | cenar]

yes_and_no: sí no claro lamentablemente nunca

the_first: primero primera
the_second: segundo segunda último última otro otra
choice_fillers: pregunta
