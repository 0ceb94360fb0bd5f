# ../en/skills.yaml explains the keys.
version: 1
remarks:
  agree: sí | claro | vale | de acuerdo | por supuesto | exacto | hazlo | vamos | claro que sí | eso es | adelante | okay | ok
  decline: no | [pero] (ahora | todavía | mejor) no | déjalo
  unsure: quizá | quizás | tal vez
  wait: (espera | espere | espérame | espéranos) [un (momento | segundo)] | un (momento | segundo)
  progress: cuánto (falta | queda) | (falta | queda) mucho | está lejos | [ya] (llegamos | hemos llegado)
articles: el la los las un una al a del
negations: "no nunca jamás ningún ninguna sin odio"
numbers:
  minus: menos
  below_zero: bajo cero
  one: un | una
  plus: y
  fractions: {2: medio | media, 3: "(tercio | tercios) [de]", 4: "(cuarto | cuartos) [de]"}
  before: unos | unas | exactamente | el | al | más
  after: por ciento | porciento | % | grado | grados | °
opposites: [enciende apaga, encender apagar, abre cierra, abrir cerrar, sube baja, más menos]
place_requests:
  - Llévame a {choice}.
  - ¿Puedes guiarme hasta {choice}?
  - Ve a {choice}.
  - Enséñame el camino a {choice}.
  - Me gustaría ver {choice}.
  - Enséñame {choice}.
  - Quiero visitar {choice}.
  - Busco {choice}.
other_talk:
  - Háblame de {choice}.
  - ¿Qué es {choice}?
  - ¿Qué sabes de {choice}?
  - ¿Cuántos años tiene {choice}?
  - ¿Qué tamaño tiene {choice}?
  - ¿Por qué existe {choice}?
  - ¿Cuándo abre {choice}?
  - ¿Cuánto cuesta {choice}?
  - ¿Dónde está {choice}?
  - Ya he visto {choice}.
  - Me ha gustado {choice}.
  - ¿Te gusta {choice}?
