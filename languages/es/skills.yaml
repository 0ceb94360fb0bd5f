# ../en/skills.yaml explains the keys.
version: 1
remarks:
  agree: sí | claro | vale | de acuerdo | por supuesto | exacto | hazlo | vamos | claro que sí | eso es | así es | [es] correcto | está bien | adelante | okay | ok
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
switch: {"true": [encendido, encendida, sí], "false": [apagado, apagada, no]}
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
answers:
  wordings:
    padding: >-
      bueno | sí | claro | por supuesto | y | también | solo | entonces | hola | buenos días | buenas [tardes | noches] | mucho gusto | encantado | encantada | aquí | yo | quizás | tal vez
      | (creo | supongo | diría) [que] | digamos | he dicho | [le | te] (doy | pongo | daría) | de la empresa
    wish: quiero | quisiera | querría | me gustaría | prefiero | ponme | póngame | dame | deme
    it_is: es | sería | son | (mi | nuestro | nuestra | el | la) {argument} es
    my_name: me llamo | mi (nombre | apellido) es | (llámame | llámeme | me llaman | (puedes | puede) llamarme) | a nombre de
    i_am: soy [el | la] | somos | le habla
    to_see: >-
      [vengo a | he venido a | venimos a | quiero | quisiera | me gustaría | puedo | estoy aquí para] ((ver | visitar) (a | al) | hablar con) | a | al | con | para
      | tengo [una] (cita | reunión) con | busco (a | al) | se llama
    correction: >-
      no no | perdón | perdona | perdone | disculpe | lo siento | digo | (quiero | quería) decir | mejor [dicho] | en realidad | espera | espere | sino | pero | me he equivocado | me equivoqué
    negation: no [es | soy | me llamo | quiero] | en (vez | lugar) de | sin | excepto
    question: >-
      por qué | qué | quién | dónde | cuándo | cómo | cuál | cuánto | cuánta | cuántos | cuántas | a qué | hay | está | están | tienen | tienes | puedes | puede | puedo | dime | dígame | cuéntame
    out_of: (de | sobre | /) {number} | en una escala (de | del) {number} (a | al) {number}
    give_up: >-
      (déjalo | déjelo) | (olvídalo | olvídelo) | (cancela | cancelar | cancele) | da igual | no importa | no gracias | he cambiado de (opinión | idea) | me rindo
      | (ahora | mejor) no | más tarde | otro día | [ya] no quiero
    skip: (paso | saltar | sáltala) | siguiente pregunta | nada [más] | eso es todo | sin comentarios | (prefiero no | no quiero) (decirlo | responder) | no es asunto (tuyo | suyo)
    unsure: no [lo] sé | ni idea | no estoy (seguro | segura) | no me acuerdo
    wrong: está mal | [es] incorrecto | no es (correcto | así | mi nombre)
    choices: (cuáles son las | qué) opciones [hay | tengo] | qué hay | qué tienen
  positions:
    {1: "[el | la] (primero | primera)", 2: "[el | la] (segundo | segunda)", 3: "[el | la] (tercero | tercera)", -1: "[el | la] (último | última)"}
  own_name: (su | tu) (nombre | apellido) | te llamas | se llama usted | quién (es usted | eres)
  other_name: ver | visitar | visita | cita | (a | con | para) quién
  titles: sr señor sra señora srta señorita don doña dr doctor dra doctora profesor profesora
  particles: de del la las los da di van von al el
  after_name: de del
  not_names: >-
    perdido perdida cansado cansada enfermo enferma listo lista nuevo nueva sola visitante cliente estudiante socio socia estoy
    nadie nada alguien baño baños aseos ayuda robot adiós libro libros tarjeta hambre sed
