# Spanish wordings. ../en/wordings.yaml explains the keys.
version: 1

fillers: eh em ehm mm hmm ah oh pues porfa ahora rápido lentamente ok okay vale
number_links: y coma
ordinal_endings: º ª o a er
greetings: hola | oye | oiga | hey | eh | ok | vale | bueno | perdona | perdone | disculpa | disculpe | buenos días | buenas (tardes | noches)
closing: por favor | porfa | [muchas] gracias | para (mí | nosotros) | ahora
same: [puedes | puede | podrías | podría, doctor | dr, señor | sr, señora | sra, por ciento | porciento | %, y | &, grado | grados | °, al | a el, del | de el]

rules:
  all_about_me: todo lo que (sabes | sabe) (de | sobre) mí
  about: (unos | unas | como | aproximadamente | otros | otro | durante | por | solo | exactamente) [unos | unas]
  count: "{number} [o {or=yes} {number}] | (un | una) {number=1} | medio {number=0.5}"
  distance: >-
    [<about>] (<count> ((metro | metros | m) {unit=metre} | (centímetro | centímetros | cm) {unit=centimetre} | (milímetros | mm) {unit=millimetre}
    | (paso | pasos | pasito) {unit=step}) | ([un] {number=1} | {number}) {number=0.5} (metro | metros) y medio {unit=metre}) [más]
  angle: "[<about>] (<count> (grado | grados | °) | un cuarto de vuelta {number=90}) {unit=degree} [más]"
  duration: "[<about>] <count> ((segundo | segundos | s) {unit=second} | (minuto | minutos) {unit=minute})"
  times: "{number} veces {unit=times}"
  bit: un (poco | poquito) [más] | ligeramente
  how: "[para (mí | nosotros)] [<duration> | <times> | <bit>]"
  very: muy | bien | un poco
  make: haz | hazme | haznos | haga | hacer | hacerme | pon | ponme | ponga | poner | muestra | muéstrame | mostrar | mostrarme
  a: un | una | otra | otro | tu | la
  towards: (a | hacia) (la | tu | su)
  to_side: <towards> <side> | <clockwise>
  gaze: <towards> <side> | ([hacia | para] arriba | al techo) {variant=up} | ([hacia | para] abajo | al suelo) {variant=down}
  look: mira | mire | mirar | (gira | gire | girar) la cabeza
  turn: gira | gire | girar | gírate | gírese | girarte | voltea | voltear | dobla | tuerce
  go: ve | vaya | ir | camina | camine | caminar | anda | andar | muévete | muévase | moverte | sigue | siga
  forward: avanza | avance | avanzar
  backward: retrocede | retroceda | retroceder
  amount: <distance> | <duration> | <bit>
  music: (la | esa | esta) (música | canción | radio)
  play: (reproduce | reproduzca | reproducir | toca | toque | tocar)
  put: pon | ponme | ponnos | ponga | poner | ponerme
  speak: habla | hable | hablar | háblame | hablarme
  praise: bien | bueno | genial | interesante | perfecto | excelente | gracioso | increíble | estupendo | cierto | verdad
  emergency: (parada | paro) de emergencia
  condition: si | cuando | en cuanto | hasta que | cada vez
  later: mañana $ | más tarde | luego $ | minutos | segundos
  next_request: (y | luego | pero) [luego | después] (di | dime | cuenta | haz | ve | gira | baila | muestra | pon | mira | avanza | no)

variants:
  side: {left: izquierda, right: derecha}
  clockwise: {left: en sentido antihorario, right: en sentido horario}
  way: {forward: "[hacia | para] (adelante | delante) | recto | derecho | al frente", backward: "[hacia | para] atrás"}
  adjective:
    amusement: divertido
    elation: feliz | alegre | contento | contenta | emocionado | emocionada
    pleasure_ecstasy: extasiado | extasiada | eufórico | eufórica
    contentment: satisfecho | satisfecha | tranquilo | tranquila | relajado
    gratitude: agradecido | agradecida
    affection: cariñoso | cariñosa | tierno | tierna
    infatuation: enamorado | enamorada
    hope: esperanzado | esperanzada | optimista
    triumph: triunfante | victorioso | victoriosa
    pride: orgulloso | orgullosa
    interest: interesado | interesada | curioso | curiosa
    awe: maravillado | maravillada | asombrado | asombrada
    surprise: sorprendido | sorprendida | sorpresa
    concentration: concentrado | concentrada | serio | seria
    contemplation: pensativo | pensativa
    relief: aliviado | aliviada | alivio
    longing: nostálgico | nostálgica
    teasing: pícaro | pícara | travieso | traviesa
    impatience: impaciente | molesto | molesta
    lust: seductor | seductora
    doubt: escéptico | escéptica | desconfiado | desconfiada | duda
    fear: asustado | asustada | miedo | susto
    distress: preocupado | preocupada | angustiado | angustiada
    confusion: confundido | confundida | perplejo | perpleja
    embarrassment: tímido | tímida
    shame: avergonzado | avergonzada | culpable
    disappointment: decepcionado | decepcionada
    sadness: triste | tristeza
    bitterness: amargado | amargada
    contempt: despectivo | despectiva | desprecio
    disgust: asqueado | asqueada | asco
    anger: enfadado | enfadada | enojado | enojada | furioso | furiosa | enfado | enojo
    malice: malvado | malvada | malo
    sourness: gruñón | gruñona | malhumorado
    pain: dolorido | dolorida | dolor
    helplessness: indefenso | indefensa | impotente
    fatigue: cansado | cansada | sueño
    numbness: indiferente | aburrido | aburrida | póquer
    intoxication: borracho | borracha | mareado | mareada
    envy: celoso | celosa | envidioso | envidia
    neutral: neutral | neutra | normal
  verb:
    amusement: ríete | ríase | reírte
    elation: sonríe | sonría | sonreír | sonríeme
    embarrassment: sonrójate
    sadness: llora | llore | llorar
    anger: enfádate | enójate
    fatigue: bosteza | bostece | bostezar

requests:
  - step: emotion
    say:
      - <make> [<a>] (cara | mirada | expresión) [de] [<very>] <adjective> [<how>]
      - (ponte | póngase | ponerte | muéstrate | hazte el | (finge | fingir) (estar | que estás)) [<very>] <adjective> [<how>]
      - <verb> [<how>] | <make> <a> sonrisa {variant=elation}
  - step: emotion
    after: [emotion]
    say: ["[<very>] <adjective>"]
  - step: emotion:elation
    say: ["(muestra | muéstrame | muestre | mostrar | mostrarme) [tus | sus] emociones"]
  - step: spin
    say: ["(haz | haga | hacer) girar (tu | su | la) cara [<how>]"]
  - step: grimace
    say: ["<make> (<a> mueca | muecas | caras | [<a>] (cara | mueca) (graciosa | divertida | rara | chistosa)) [<how>] | otra mueca"]
  - step: grimace:goofy
    say: ["<make> [<a>] cara (tonta | de tonto | boba)"]
  - step: grimace:crossed
    say: [(ponte | ponerte) bizco | (cruza | cruzar) los ojos | <make> los ojos bizcos]
  - step: grimace:opposite
    say: [<look> en dos direcciones | <make> ojos de camaleón]
  - step: grimace:wiggle
    say: [(mueve | menea | mover) (las cejas | los ojos)]
  - step: grimace:cheeky
    say: [(saca | sácame | saque | sacar) la lengua]
  - step: grimace:squishy
    say: [(arruga | aplasta | arrugar) la cara]
  - step: grimace:fish
    say: ["<make> [<a>] (cara | boca) de pez"]
  - step: grimace:peekaboo
    say: ["(juega | jugar | haz) [al | a] cucú [tras]"]
  - step: eye_roll
    say: ["(<put> los ojos en blanco | (rueda | voltea | gira) los ojos) [<how>]"]
  - step: nod
    say: ["((asiente | asienta | asentir) [con la cabeza] | (di | diga | decir) que sí con la cabeza) [<how>]"]
  - step: head_shake
    say: ["((niega | niegue | negar | (di | diga | decir) que no) con la cabeza | (sacude | sacuda | sacudir) la cabeza) [<how>]"]
  - step: wink
    say: ["((guiña | guíñame | guiñe | guiñar | guiñarme) [un | el] [ojo] | <make> un guiño) [<how>]"]
  - step: wave
    say: ["((saluda | salúdame | salúdanos | salude | saludar) [con la mano] | (agita | mueve) la mano) [<how>]"]
  - step: dance
    say: ["(baila | baile | bailar | <make> un (baile | bailecito)) [conmigo | con nosotros] [<how>]"]
  - step: spin
    say: ["((da | dé | dar) una vuelta [completa] | <turn> (sobre ti mismo | en círculo) | <make> una pirueta) [<how>]"]
  - step: look
    say: ["<look> (<gaze> ; [<angle> | <bit>])", "(levanta | levante | levantar) la (cabeza | mirada) {variant=up} | (baja | baje | bajar) la (cabeza | mirada) {variant=down}"]
  - step: look
    after: [look]
    say: [<gaze>]
  - step: look:left
    then: [right, center]
    say: ["<look> [a (tu | su)] alrededor"]
  - step: look:center
    say: [mírame | míreme | mirarme | <look> (al (frente | centro) | hacia (adelante | delante) | aquí)]
  - step: turn
    say: ["<turn> (<to_side> ; [<angle> | <duration> | <bit>])", "[da | dé | dar] (<to_side> ; <angle>)"]
  - step: turn
    after: [turn]
    say: [<to_side>]
  - step: turn:left
    say: ["((date | dese | darte) la vuelta | (da | dé | dar | date) media vuelta) {number=180} {unit=degree}"]
  - step: walk
    say:
      - (<forward> {variant=forward} | <backward> {variant=backward}) ([<amount>] ; [<way>])
      - <go> (<way> ; <amount>) | [da | dé | dar] (<distance> ; <way>) | (acércate | acérquese | acercarte) [<bit>] {variant=forward}
      - (ve | vaya | ir | camina | camine | caminar | muévete | muévase | moverte) <way>
  - step: lie_down
    say: ["(túmbate | acuéstate | échate | túmbese | acuéstese | tumbarte | acostarte) [en el suelo]"]
  - step: stand_up
    say: [levántate | levántese | levantarte | (ponte | póngase | ponerte) de pie]
  - step: wait
    say: ["(espera | espere | esperar) [<about>] {number} segundos {unit=second}"]
  - step: stop_music
    say: [(para | pare | parar | apaga | apague | apagar | quita | quite | quitar | detén | detener) <music>]
  - step: play_music
    say:
      - (<play> | <put>) ([algo de | un poco de | la] música | una canción) | <play> algo
      - (<play> | <put> | quiero (escuchar | oír)) (la canción | el (tema | álbum | disco) | (música | una canción | algo) de) {song} [por favor]
      - (reproduce | reproduzca | reproducir) {title} [por favor]
  - step: stop
    doubtful: true
    say: [para | alto]
  - step: stop
    say: ["(para | alto) (ya | ahí) | (pare | detente | deténgase | párate | párese | basta | stop | quieto) [ya | ahí] | cállate | cállese | silencio | no (te muevas | se mueva)"]
  - step: stop:base
    say: [(deja | deje | para | pare) de (caminar | andar | avanzar | girar)]
  - step: emergency_stop
    say: ["[(haz | haga) una | (activa | active | pulsa | pulse) (la | el)] <emergency>"]

links:
  courtesy: >-
    [me | nos | te] (puedes | puede | podrías | podría | quieres) | por favor | [muchas] gracias | hola | oye | oiga | bueno | venga | vamos | a ver | sí | robot | primero
    | otra vez | de nuevo | también | disculpa | disculpe | perdona | perdone | [tengo] una pregunta | buenos días | buenas (tardes | noches) | intenta | si es posible
  joiner: y | e | & | luego | después | entonces | al mismo tiempo | por último
  negation: no | nunca | jamás
  contrast: pero | solo | sino | mejor
  correction: perdón | digo | quiero decir | mejor dicho | espera
  silent: en silencio | sin (hablar | decir nada | ruido | palabras) | no digas nada
  talk: (di | diga) (hola | adiós | algo) | (cuenta | cuéntame | cuéntanos) (un chiste | una historia) | preséntate | (di | dime | cuéntame | explica | explícame) {speech}

doubts:
  own: <condition> | <next_request> | y luego | no $ | ^ no | ^ (el | la | los | las | un | una | eh) $
  speech: <condition> | <next_request> | pero | no $
  song: <next_request> | <later> | <condition> | ^ (que | donde | con | de antes | anterior | siguiente | otra vez)
  title: <condition> | <later> | <next_request> | ^ (eso | esto | otra vez | de nuevo | lo) | vídeo | película | podcast | mensaje | mensajes | grabación

remarks:
  resume: (continúa | continúe | continuar | sigue | siga | seguir | prosigue) [hablando | adelante | con la (visita | presentación)] | adelante | por dónde íbamos
  identity: quién (eres [tú] | es usted) | qué eres | cómo (te llamas | se llama usted) | cuál es tu nombre | eres un robot
  hello: hola | buenos días | buenas [tardes | noches] | mucho gusto | encantado
  thanks: "[muchas] gracias"
  how_are_you: cómo (estás | está) | qué tal
  small_talk: adiós | hasta luego | de nada
  acknowledgement: sí | no | ok | vale | de acuerdo | muy bien | genial | perfecto | entiendo
  new_conversation: >-
    [una] nueva conversación | (empecemos | empezar | empieza) (de nuevo | de cero | desde el principio) | (olvida | olvídalo | olvide) todo | (termina | borra) (la | nuestra) conversación
  repeat: >-
    [lo] (repite | repita | repetir) [eso] | repítelo | repítalo | repetirlo | (dilo | dígalo | decirlo) (otra vez | de nuevo) | perdón | cómo [dices | dice] | qué (has dicho | dijiste | ha dicho)
    | no [te | le | lo] (he entendido | entendí | he oído) [bien]
  do_again: (hazlo | hágalo | hacerlo | haz eso) (otra vez | de nuevo) | (vuelve | volver) a hacerlo
  louder: "[<speak>] [un poco] más (alto | fuerte) | (sube | suba | subir) (el volumen | la voz) | no (te | le) (oigo | escucho) [bien]"
  quieter: "[<speak>] [un poco] más (bajo | bajito) | (baja | baje | bajar) (el volumen | la voz) | [hablas | está] (muy | demasiado) (alto | fuerte) | no grites"
  slower: "[<speak>] [un poco] más (despacio | lento) | <speak> despacio | [hablas] (muy | demasiado) rápido | no tan rápido"
  faster: "[<speak>] [un poco] más (rápido | deprisa) | [hablas] (muy | demasiado) (lento | despacio)"
  usual_voice: <speak> normal | (volumen | velocidad) normal
  abilities: qué [cosas | más] (puedes | puede | sabes | sabe) hacer | en qué (me puedes ayudar | puedes ayudarme)
  time: "[sabes | dime] qué hora es | (tienes | tiene) [la] hora | (dime | me dices | decirme | decir) la hora"
  date: qué (día | fecha) es [hoy] | a qué (día | fecha) estamos [hoy] | cuál es la fecha [de hoy]
  speak_language: (<speak> | hablas | responde) [en] {language} | en {language}
  moment: "[espera | espere | dame | deme] un (momento | momentito | segundo | minuto) | espera | espere | déjame pensar"
  microphone_off: >-
    (deja | deje) de (escuchar | escucharme | escucharnos | grabar | grabarme) | no (me | nos) (escuches | escuche | grabes | grabe)
    | (apaga | apague | apagar | desactiva | desactive | silencia) (el | tu | su) (micrófono | micro)
  recording: >-
    (me | nos) (estás | está | están) grabando | (estás | está) grabando [esto | la conversación] | (guardas | guarda) (mis datos | mi voz | la conversación)
  camera_off: >-
    (deja | deje) de (filmar | filmarme | vigilarme) | no (me | nos) (filmes | filme)
    | (apaga | apague | apagar | desactiva | desactive) (la | tu | su) cámara
  wrong_answer: >-
    [eso] no es [eso] lo que ([te | le] (he preguntado | pregunté | preguntaba) | quería (decir | saber)) | [esa] no (es | era) mi pregunta | no (he preguntado | pregunté) eso
    | eso no responde [a] mi pregunta | me (has | ha) entendido mal | respuesta (incorrecta | equivocada) | (ninguna de las | ninguno de los) dos
  my_name: "[sabes | recuerdas] cómo me llamo | cuál es mi nombre | (sabes | recuerdas) mi nombre | quién soy [yo]"
  goodbye: adiós | hasta (luego | pronto | mañana | la vista) | chao | nos vemos | me tengo que ir
  # Only with remember_people. A free slot takes the rest of the sentence.
  remember_me: (recuérdame | recuérdeme | recordarme | (acuérdate | acuérdese | acordarte) de mí | (recuerda | recuerde | recordar | aprende | guarda) mi (voz | nombre)) [(me llamo | soy) {name}]
  forget_me: (olvídame | olvídeme | olvidarme | bórrame | (olvídate | olvídese) de mí | (olvida | olvide | borra | borre) (mi voz | mis datos)) [y [olvida] <all_about_me>] | (olvida | olvide | borra | borre) <all_about_me>
  about_me: qué (sabes | sabe | recuerdas | recuerda) (de | sobre) mí | (dime | dígame | cuéntame) <all_about_me>
  who_am_i: me (conoces | conoce | reconoces | recuerdas) | (sabes | sabe) quién soy
  consent: estoy de acuerdo | acepto
  not_me: (ese | esa) no soy yo | ese no es mi nombre | [yo] no (soy | me llamo) {name}
  remember_that: (recuerda | recuerde | recordar | no olvides | (acuérdate | acuérdese) de) que {fact}
  forget_that: (olvida | olvide) que {fact}
beside_remarks: pero | lo siento | eso es todo

judge:
  hesitation: eh | em | ehm | este | achís
  hum: mhm | mm | hmm | ajá | ah | oh | jaja | uy
  backchannel: >-
    sí | ya | vale | ok | okay | claro | de acuerdo | exacto | por supuesto | entiendo | ya veo | lo sé | eso es | así es | [muy | qué | es] <praise> | guau | vaya | sigue
  wonder: de verdad | en serio | ah sí
  question: "[y | pero] (por qué | qué | quién | dónde | cuándo | cómo | cuál | cuánto | cuánta | cuántos | cuántas)"
  objection: no | espera | espere | un momento | perdón | perdona | disculpa | pero | en realidad | eso no | puedes | puede | dime | repite
