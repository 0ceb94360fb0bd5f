# The plainest calls for help. languages/en/help.yaml explains each key.
version: 1

rules:
  mi: mi | mis | nuestro | nuestra
  nino: (hijo | hija | hijos | niño | niña | bebé | nieto | nieta | sobrino | sobrina) [pequeño | pequeña]
  padre: mamá | mami | papá | papi | madre | padre | padres
  persona: <nino> | <padre> | hombre | mujer | señor | señora | persona | marido | esposo | esposa | amigo | amiga | hermano | hermana | abuelo | abuela
  quien: "[él | ella | alguien | (<mi> | un | una | el | la | este | esta | ese | esa) <persona>]"
  llama: (llama | llame | llamen | llamad | llamar | avisa | avise | avisen | pide | pida | pidan | trae | traigan) [a]
  necesito: necesito | necesitamos | <quien> necesita
  personal: >-
    (un | una) (humano | ser humano | persona [real | de verdad] | empleado | empleada | miembro del personal | bibliotecario | bibliotecaria)
    | alguien [del personal] | (el | al) personal

lone_words:
  cry: ayuda | ayúdame | ayúdenme | ayudadme | ayúdeme | emergencia | necesito ayuda | necesitamos ayuda
  medical: "[una] ambulancia | un médico | [un] infarto"
  fire: fuego | [un] incendio | bomberos
  threat: policía | [al] ladrón
  lost_child: niño perdido | niña perdida
  human: un humano | una persona real

clauses:
  cry: socorro | auxilio | ayuda ayuda | (es | hay | tengo | tenemos | esto es) una emergencia | <llama> (al (112 | 911) | emergencias | urgencias | ayuda)
  medical: >-
    (<llama> | <necesito>) ((una | la) ambulancia | un (médico | doctor | desfibrilador))
    | <quien> (no respira | no puede respirar | se (ha desmayado | desmayó | está ahogando | ahoga) | está (inconsciente | sangrando | herido | herida))
    | (<quien> (tiene | está teniendo) | tengo | (me | le) está dando) un (infarto | ataque al corazón | ictus)
    | no puedo respirar | me (ahogo | mareo | voy a desmayar | siento mal | duele el pecho) | (estoy | me siento) [muy] (mareado | mareada)
    | estoy (sangrando | herido | herida) | (quiero | voy a) suicidarme
  fire: >-
    hay (fuego | un (incendio | fuego) | humo | una fuga de gas) | fuego fuego | [algo] se (quema | está quemando) | huele a (humo | gas | quemado)
    | (el edificio | la casa | la sala) (está en llamas | se quema) | (<llama> | <necesito> [a]) los bomberos
  threat: >-
    (<llama> | <necesito> [a]) (la policía | seguridad) | <quien> (tiene | lleva) (un (cuchillo | arma) | una (pistola | navaja | bomba))
    | <quien> me (está | están) (atacando | amenazando | pegando | acosando | robando) | <quien> me (ataca | amenaza | atacan) | estoy en peligro | me han (atracado | agredido)
  lost_child: >-
    (he perdido | perdí | hemos perdido) a <mi> (<nino> | mamá | mami | papá) | no (encuentro | encontramos | puedo encontrar) a <mi> (<nino> | <padre>)
    | (<mi> | un | una) <nino> (ha desaparecido | desapareció | se (ha perdido | perdió)) | se (ha perdido | perdió) (<mi> | un | una) <nino> | dónde está mi (mamá | mami | papá)
  human: >-
    (quiero | quisiera | necesito | puedo | me gustaría) hablar con <personal> | (<llama> | <necesito> [a]) <personal>

interjections: ay | oh | oh no | eh | oye | oiga | dios mío | cuidado | robot
lead_ins: >-
  no no | hola | sí | perdón | para | y | pero | creo que | puedes | puede | que alguien
tails: por favor | rápido | ya | ahora [mismo] | aquí | urgente | enseguida
continuations: en | cerca | arriba | abajo | fuera | y | porque | por | mi | alguien | llama | llamen | ayuda
mentions: qué (hago | pasa) si | y si | si hay | en caso | imagina | traduce | cómo se dice | pon
