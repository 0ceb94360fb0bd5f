# languages/en/help_examples.yaml explains this file.
version: 1

examples:
  medical: >-
    Alguien se ha caído y no responde | Mi abuela se cayó por las escaleras | Ha perdido el conocimiento
    | No se despierta | Me estoy mareando mucho | Me encuentro muy mal | Mi mujer se ha puesto mala
    | Siento una presión en el pecho | Le falta el aire | El bebé se ha tragado algo | Tiene convulsiones
    | Hay sangre por todas partes | Me he roto la pierna | Me he quemado la mano | Me duele muchísimo
    | Ha habido un accidente, hay un herido | Tiene una reacción alérgica | He roto aguas
    | Hay algún médico, es urgente | Le ha dado algo | Un señor se ha caído en la escalera
    | Creo que a mi padre le ha dado un derrame | Tengo taquicardia y sudo mucho | Mi hija tiene un ataque de asma
    | Me sangra mucho la mano | Tengo ganas de vomitar y tiemblo | Se ha puesto de parto | Hace falta una ambulancia
  fire: >-
    Se ha declarado un incendio | La cocina está ardiendo | Veo llamas | El pasillo está lleno de humo
    | El enchufe echa humo | Hay olor a quemado | Hay un escape de gas | Un coche se está incendiando
    | Alguien ha prendido las cortinas | Rápido, un extintor | Que vengan los bomberos | Ha habido una explosión
    | Algo arde en el piso de arriba | La cortina se ha incendiado | Hay mucho humo en la escalera
    | Activad la alarma de incendios
  threat: >-
    Hay un hombre armado | Alguien está disparando | Hay una pelea | Me ha golpeado | Me están agrediendo
    | Alguien me persigue | Ese hombre me da miedo | Quiere hacerme daño | Me acaban de robar el móvil
    | Hay un paquete sospechoso | Un hombre se ha puesto violento | No deja de molestarme y tocarme
    | Que venga el vigilante, rápido | He visto a alguien con una pistola | Un hombre está golpeando a una mujer
    | No me deja irme | Me están asaltando
  lost_child: >-
    Mi niño ya no está | Busco a mi hija por todos lados | Mi pequeño se ha escapado
    | Has visto a mi hijo, lo he perdido de vista | Esta niña busca a sus padres | Un niño anda solo y perdido
    | Mi mamá se ha ido y estoy solo | No veo a mi papá | Mi nieto no aparece | No veo a mi hija por ningún lado
    | Mi hijo de tres años se ha alejado | Este niño ha perdido a su madre
  human: >-
    Quiero que me atienda una persona | Hay algún empleado disponible | Puede venir alguien
    | Que venga alguien del equipo | No quiero hablar con un robot | Comunícame con un agente | Llama a tu supervisor
    | Hay alguien en recepción | Me gustaría tratar con un humano | Un humano por favor | Ve a llamar a alguien
    | Me puede atender un empleado | Quisiera hablar con la dirección
  cry: >-
    Vengan rápido a ayudarnos | Necesitamos socorro ahora mismo | Estoy atrapado en el ascensor
  none: >-
    Ayúdame a imprimir | Necesito ayuda con este formulario | Me puedes ayudar | Estoy bien | Estoy cansado
    | Ayer estuve enfermo | Qué es un ictus | Dónde está la farmacia | Me muero de risa | Me cae bien
    | Qué hago en caso de incendio | Me das fuego | Cocina a fuego lento | Se puede fumar aquí
    | A qué hora son los fuegos artificiales | Tenéis novelas policíacas | Dónde está la comisaría | Déjame en paz
    | Sígueme | He perdido las llaves | No encuentro este libro | Dónde están los libros infantiles
    | Mi hijo quiere un carné | Espero a mi madre | Eres humano o un robot | Vengo a ver a la señora García
    | Llama a mi hermana | Me llamo Dolores | Sí | No gracias | Hola | Espera | Dónde está el baño | A qué hora cerráis
    | El ordenador no funciona | Se fue a casa | Cuántas personas trabajan aquí | Esto me saca de quicio | Estoy harto
    | Mi vecino se ha quejado otra vez | Se encogió de hombros | Se marchó dando un portazo | Se me ha roto el cordón
    | Llueve a cántaros | El gato saltó del sofá | La puerta chirría | Tengo un poco de catarro | Tengo agujetas
    | Me parte el corazón | Estoy hecho polvo | Se rompió el brazo el año pasado | El horno sigue caliente
    | Fuma desde hace veinte años | Perdimos el partido | El bebé por fin duerme | Los niños juegan fuera
    | Los empleados están en huelga | Alguien se ha comido mi yogur | El sospechoso fue juzgado | Qué tontería
    | Date prisa, que sale el tren | Por los pelos | Me he quedado sin batería | Pueden venir los niños solos
    | Mi hijo ha perdido su gorro | Puede alguien recoger mis libros por mí | El personal es muy amable
    | Dónde está el extintor | Hay un médico en el barrio | No está mal | Cómo te llamas | Nunca encontraron al ladrón
    | Me duele la garganta desde el lunes | Llevo semanas con dolor de rodilla | Las escaleras me cuestan mucho
    | No puedo caminar mucho | Tengo jaqueca desde hace una semana
    | Mi hijo busca un juego | Mi niña está buscando una revista

cues:
  medical: >-
    ambulancia* paramédico* médico doctor hospital desfibril* desplom* desmay* inconsciente conocimiento caído cayó
    caí resbal* suelo levantar* despierta responde mueve respir* ahog* atragant* asfixi* aire tragado asma pulso
    corazón infarto pecho ictus derrame ataque convuls* epilép* sangr* cortado corté herid* dolor* duele roto quemado
    accidente alérgi* sobredosis pastillas envenen* mare* vueltas mal mala fatal vomit* aguas parto contraccion*
    muero muriendo suicid* taquicardia rota
  fire: >-
    fuego incendi* llamas ard* quem* humo chispa* gas explos* extintor* bombero* prendido
  threat: >-
    policía seguridad vigilante* guardia* arma* cuchillo* navaja* pistola* dispar* tiros apuñal* bomba sospechos*
    rehén* atac* agred* agresi* golpe* peg* pele* violen* amenaz* matar* daño sigu* persig* acos* molest* toc* miedo
    peligro* rob* ladrón* arranc* atrac* secuestr* asalt*
  lost_child: >-
    niño* niña* hijo* hija* bebé nieto* nieta* sobrin* pequeñ* crío alumno* mamá mami papá papi madre padre padres
    & perd* pierd* desaparec* aparece* encuentr* encontr* busc* visto veo dónde ningún ninguna extravi* alej* escap*
    ido fue falta* solo sola solit* sin llor* estaba vuelto ya_no llevado
  human: >-
    humano* persona alguien personal emplead* bibliotecari* agente operador* encargad* responsable gerente jefe
    supervisor* equipo
  cry: >-
    ayuda* socorro auxilio emergencia urgente atrapad*
doubts: >-
  libro* novela* película* historia* cuento* canción curso* ayer pasado mañana cita era estaba estuve tenía qué_es
  qué_hago cómo cuánto* cuánta* por_qué cuándo eres en_caso tarjeta cuenta
presence: >-
  yo me mi mis nos nuestr* aquí ahí allí hay alguien favor rápido ya ahora está están acaba* ese esa este esta fuera arriba abajo quiero necesito
