# en/dates.yaml explains each list.
version: 1

words:
  weekday 5: sábados
  weekday 6: domingos
  daily: todos los días, cada día, diario, a diario
  workdays: entre semana, laborables, días laborables
  weekend: fin de semana, fines de semana, finde
  holiday: festivo, festivos, días festivos, feriado, feriados
  named 12-24: nochebuena
  named 12-25: navidad, día de navidad
  named 12-31: nochevieja, fin de año
  named 1-1: año nuevo
  named 1-6: reyes, día de reyes
  named 5-1: día del trabajo
  named 11-1: todos los santos
  easter -3: jueves santo
  easter -2: viernes santo
  easter -1: sábado santo
  easter 0: domingo de pascua, domingo de resurrección, pascua
  easter 1: lunes de pascua
  season summer: verano
  season winter: invierno
  season spring: primavera
  season autumn: otoño
  season high: temporada alta
  season low: temporada baja
  season term: periodo lectivo, curso escolar
  season vacation: vacaciones escolares, semana santa
  part morning: por la mañana, de la mañana, mañanas
  part afternoon: tarde, tardes, por la tarde, de la tarde
  part evening: noche, noches, por la noche, de la noche
  time 720: mediodía
  time 1440: medianoche
  oclock: h, horas, hrs
  to: hasta, hasta las, hasta el
  to range: a, al
  from: desde, del, a partir de, a partir del, a partir de las, inicio
  between: entre
  and: y, o, e
  of: de
  the: el, los, este, esta
  "no": "no, nunca"
  open: abierto, abierta, abiertos, abiertas, abre, abren, abrís, abres, abrir, apertura, abrimos, abrirá, abrirán
  closed: cerrado, cerrada, cerrados, cerradas, cierres, días de cierre
  closes: cierra, cierran, cerráis, cierras, cerrar, cerramos, hora de cierre
  hours: horario, horarios, horario de apertura, horario de atención
  admission: última entrada, último acceso
  cost: precio, precios, tarifa, tarifas, cuesta, cuestan, cuánto, importe
  free: gratis, gratuito, gratuita
  phone: teléfono, tel, extensión, llamar
  email: correo, email
  venue site: edificio, centro, sitio, recinto
  venue museum: museo
  venue library: biblioteca
  venue pool: piscina
  venue gallery: galería
  venue zoo: zoo, zoológico
  venue park: parque
  venue garden: jardín, jardines
  venue castle: castillo, palacio
  venue theatre: teatro
  venue townhall: ayuntamiento
  venue hotel: hotel
  venue clinic: clínica
  place cafe: café, cafetería
  place restaurant: restaurante, comedor
  place shop: tienda
  place sauna: sauna
  place gym: gimnasio
  place parking: aparcamiento, estacionamiento, parking
  place reception: recepción
  place tickets: taquilla
  place archive: archivo
  place lift: ascensor
  place toilets: aseos, baños
  thing ticket: entrada, entradas, billete
  audience children: niños, niño, niñas, infantil, familia, familias
  audience adults: adultos, adulto
  audience seniors: jubilados, jubilado, pensionistas
  audience students: estudiantes, estudiante
  event: evento, eventos, actividad, actividades, programa, programación, agenda
  event tour: visita guiada, visitas guiadas
  event class: clase, clases, curso, cursos, sesión
  event workshop: taller, talleres
  event concert: concierto, conciertos
  event talk: charla, charlas, conferencia
  event film: película, películas, proyección

in_documents:
  weekday 0: l, lu
  weekday 1: m, ma
  weekday 2: x, mi
  weekday 3: j, ju
  weekday 4: v, vi
  weekday 5: s, sá
  weekday 6: d, do
  month 9: sep
  part morning: mañana
  nth 1: primer
  nth 2: segundo
  nth 3: tercer
  nth 4: cuarto
  nth -1: último
  always: 24 horas, 24 h
  except: excepto, salvo, menos
  closed: cierre
  closes: cierre a las
  pause: descanso, pausa
  unsure: cita previa, con cita, a consultar, consultar, puesta de sol
  indefinitely: hasta nuevo aviso, temporalmente
  cancelled: cancelado, cancelada, suspendido, suspendida, aplazado
  to: fin, hasta, hasta las, hasta el
  clock: hora
  person: cargo, empleado, médico
  title: título
  where: dónde, lugar, sala, exposición, espacio, servicio, instalación, sede, despacho, oficina, planta, dirección
  note: nota, notas, motivo, observaciones, comentario
  column: >-
    día, días, fecha, fechas, cuándo, semana, mes, meses, periodo, temporada, general, habitual, especial, especiales, excepciones,
    información, todo el año, cada, solo, nombre, hoja, permanecerá, público

in_questions:
  now: ahora, ahora mismo, todavía, aún, en este momento, ya, siguen, sigue
  day 0: hoy
  day 1: mañana
  day 2: pasado mañana
  tonight morning: esta mañana
  days: día, días
  week: semana, semanas
  months: mes, meses
  in: en, dentro de
  at: a las, a la, sobre las
  next: próximo, próxima, próximos, próximas, que viene, siguiente
  after: después de, después del, después de las
  before: antes de, antes del, antes de las
  again: otra vez, de nuevo, vuelven a, vuelve a
  when: cuándo, qué hora, qué días, qué día
  where: dónde
  you: ustedes, usted, vosotros, están, estáis, tienen, tenéis
  whether: si, porque, pero
  can: puedo, podemos, puede, puedes
  visit: venir, ir, visitar, pasar
  "on": qué pasa, previsto, programado, que hacer
  any: algo, qué hay
  past: abrió, fue, desde cuándo
  other: por qué, quién, reservar, inscribir, apuntarme, qué tiempo, cuántos, dura
  filler: alguna, algún, algunos, algunas, buenos días, buenas tardes, buenas noches, gracias, genial, estará, estarán, será, empieza, empiezan, comienza, tiene lugar, decir, decirme, saber, quería, podría

say:
  "yes": sí
  "no": "no"
  now: ahora mismo
  today: hoy
  tomorrow: mañana
  rest_of_today: para el resto del día
  at_that_time: "{when} a esa hora"
  on_date: el {date}
  after_weekday: " "
  date_range: del {first} al {last}
  until_date: hasta el {date}
  daily: todos los días
  weekday_range: de {first} a {last}
  each_weekday: los {day}
  plural_weekdays: lunes martes miércoles jueves viernes sábados domingos
  on_holidays: los festivos
  other_days: otros días
  time: "{hour}:{minute}"
  full_hour: "{hour}:00"
  midnight: "24:00"
  at: a las {time}
  span: de {start} a {end}
  all_day: las 24 horas
  open: abrimos {when} {hours}{reason}
  open_place: "{place} abre {when} {hours}{reason}"
  open_only: "{when} solo abrimos {hours}{reason}"
  open_only_place: "{place} solo abre {when} {hours}{reason}"
  closed: "{when} está cerrado{reason}"
  closed_place: "{place}: {when} está cerrado{reason}"
  open_now: está abierto hasta las {time}
  open_now_place: "{place} abre hasta las {time}"
  later: más tarde, hoy abre {hours}
  closed_now: ahora mismo está cerrado
  closed_now_place: "{place}: ahora mismo está cerrado"
  over: hoy hemos cerrado a las {time}
  over_place: "{place} ha cerrado hoy a las {time}"
  opens_next: abrimos {when} a las {time}
  opens_next_place: "{place} abre {when} a las {time}"
  unsure: no sé con seguridad qué horario hay {when}
  maybe_holiday: no sé con seguridad qué horario hay {when}, porque puede ser festivo
  usually: el horario habitual es {hours}
  usually_place: el horario habitual de {place} es {hours}
  quote: "mis documentos dicen: {text}"
  ask_staff: pregunte al personal, por favor
  more_changes: hay más cambios, pregúnteme por un día concreto
  more_places: para otro lugar, dígame su nombre
  hours_title: Horario
  day_column: Día
  hours_column: Horas
  closed_cell: cerrado
  event: "{title} es {when}{location}"
  next_event: "lo próximo es {title}, {when}{location}"
  running: ahora, hasta las {time}
  nothing_on: no tengo ninguna actividad anotada {when}
  nothing_coming: no tengo anotada ninguna actividad próxima
  not_on: "{title} no está en el programa {when}"
  no_date: no tengo ninguna fecha próxima para {title}
  more_events: hay más, pregúnteme por un día o una actividad
  events_title: Actividades
  row: para {label}, {facts}
  bare_row: "{label}: {facts}"
  fact: "{name}: {value}"
  plural_fact: "{name}: {value}"
  price: el precio es {value}
  named_price: el precio de {name} es {value}
  free: es {value}
  named_free: "{name} es {value}"
  no_cell: para {label}, no consta nada en {name}
  lower_case_names: "yes"
