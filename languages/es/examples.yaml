# ../en/examples.yaml explains the keys. Model-labelled.
version: 1

requests:
  - "grimace": Haz una mueca | ¿Puedes poner una cara graciosa?
  - "grimace:goofy": Pon cara de tonto
  - "grimace:crossed": Ponte bizco
  - "grimace:opposite": Pon ojos de camaleón
  - "grimace:wiggle": Mueve las cejas
  - "grimace:cheeky": Saca la lengua
  - "grimace:squishy": Arruga la cara
  - "grimace:fish": Pon cara de pez
  - "grimace:peekaboo": Juega al cucú
  - "look:left, look:right, look:center": Mira a tu alrededor | Mira alrededor
  - "eye_roll": Pon los ojos en blanco
  - "nod": Asiente | Di que sí con la cabeza, por favor
  - "nod, nod": Asiente dos veces
  - "nod (silent)": Asiente sin decir nada
  - "head_shake": Niega con la cabeza
  - "wink": Guíñame un ojo
  - "wave": Saluda | ¿Podrías saludar con la mano?
  - "wave (talk)": Saluda y di hola
  - "dance": ¡Baila! | ¿Puedes bailar para mí?
  - "dance:5s": Baila durante cinco segundos
  - "spin": Da una vuelta completa
  - "look:left, look:right": Mira a la izquierda y luego a la derecha
  - "look:up": Mira hacia arriba
  - "look:down": Baja la cabeza
  - "look:center": Mírame
  - "turn:left": Gira a la izquierda
  - "turn:right:45deg": Gira cuarenta y cinco grados a la derecha | Gire a su derecha 45°
  - "turn:left:180deg": Date la vuelta
  - "turn:right": Gira a la izquierda, perdón, a la derecha
  - "walk:forward": Avanza | Camina hacia adelante | Acércate un poco
  - "walk:forward:1m": Avanza un metro | Muévete cien centímetros hacia delante
  - "walk:backward:1.5m": Retrocede un metro y medio | Retrocede 1,5 m
  - "walk:backward:0.5m": Da dos pasos atrás | Ve medio metro para atrás
  - "lie_down": Túmbate
  - "stand_up": Levántate | Ponte de pie
  - "wait:2s": Espera dos segundos
  - "emotion:elation": ¡Sonríe! | Pon cara feliz
  - "emotion:sadness": Pon una cara muy triste | Ponte triste
  - "emotion:anger": Pon cara de enfado
  - "emotion:surprise": Pon cara de sorpresa
  - "play_music": Pon música
  - "play_music:Bésame mucho": Reproduce Bésame mucho | Pon la canción Bésame mucho, por favor
  - "stop_music": Para la música | Apaga la música
  - "stop": ¡Para! | Alto | Detente | Cállate | No te muevas
  - "stop:base": Deja de caminar
  - "emergency_stop": ¡Parada de emergencia!
  - "-": >-
      No bailes | No avance | Baila si estás contento | Me gusta bailar | Ella baila bien | Ve a la cocina | Pon la mesa | Para bailar | Sigue adelante
      | ¿Dónde está la parada? | Es para ti | ¿Por qué sonríes? | Para girar a la izquierda | Gira a la izquierda, no, a la derecha

stops:
  always: ¡Para! | Para, por favor | ¿No puedes parar? | Te he dicho que pares | Deja de hablar | ¡Alto ahí! | Basta ya
  emergency: Parada de emergencia | ¡He dicho parada de emergencia! | Pulsa la parada de emergencia
  only_while_moving: ¡Espera! | ¡Cuidado! | No no no | Quiero parar en la tienda | ¿Qué es una parada de emergencia? | Para mañana | No pares
  never: ¿Dónde está la parada? | Esto es para ti | Es muy alto

remarks:
  repeat: ¿Puedes repetirlo? | ¿Cómo? | No te he entendido
  repeat, slower: Repítelo más despacio, por favor
  wrong_answer: No es lo que he preguntado | Esa no era mi pregunta
  do_again: Hazlo otra vez
  louder: Más alto | ¿Puedes hablar un poco más fuerte? | No te oigo
  quieter: Más bajo, por favor | Baja el volumen
  slower: Habla más despacio
  faster: Más rápido
  usual_voice: Habla normal
  abilities: ¿Qué sabes hacer?
  time: ¿Qué hora es? | ¿Me puedes decir la hora?
  date: ¿Qué día es hoy?
  speak_language: Habla inglés | En inglés, por favor
  moment: Un momento | Espera un segundo
  goodbye: Gracias, adiós
  "-": ¿A qué hora abre el museo? | ¿Cómo llego a la estación?

aloud:
  Abrimos a las 9:30.: Abrimos a las nueve y media.
  De la 1:15 a las 18:00 h.: De la una y cuarto a las dieciocho.
  Cuesta 12,50 €, no 21 € ni 3 M€.: Cuesta doce euros con cincuenta, no veintiún euros ni tres millones de euros.
  El 5 de marzo de 1945 y el 12/10/2026.: El cinco de marzo de mil novecientos cuarenta y cinco y el doce de octubre de dos mil veintiséis.
  Felipe II, Isabel I y Alfonso XIII, en el siglo XX.: Felipe Segundo, Isabel Primera y Alfonso Trece, en el siglo Veinte.
  La Dra. Ruiz está en la 2.ª planta.: La Doctora Ruiz está en la segunda planta.
  Hay 200 personas a 3,5 km, a 10–15 min.: Hay doscientas personas a tres coma cinco kilómetros, a diez a quince minutos.
  Llame al 912 345 678.: Llame al nueve uno dos, tres cuatro cinco, seis siete ocho.

second_person: {mi: tu, darme: darte, tumbarme: tumbarte, levantarme: levantarte}
