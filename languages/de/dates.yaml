# en/dates.yaml explains each list.
version: 1

words:
  weekday 0: montags, montagen
  weekday 1: dienstags, dienstagen
  weekday 2: mittwochs
  weekday 3: donnerstags, donnerstagen
  weekday 4: freitags, freitagen
  weekday 5: samstags, samstagen, sonnabend, sonnabends
  weekday 6: sonntags, sonntagen, sonn
  daily: täglich, jeden tag, tägl, tgl
  workdays: werktags, wochentags, unter der woche, werktage, werktagen, wochentage, wochentagen
  weekend: wochenende, wochenenden
  holiday: feiertag, feiertage, feiertagen, feiertags, gesetzliche feiertage, gesetzlichen feiertagen
  named 12-24: heiligabend, heiliger abend, heilig abend
  named 12-24 12-26: weihnachten
  named 12-25: 1. weihnachtstag, 1. weihnachtsfeiertag, erster weihnachtstag, erster weihnachtsfeiertag, ersten weihnachtstag, ersten weihnachtsfeiertag
  named 12-26: 2. weihnachtstag, 2. weihnachtsfeiertag, zweiter weihnachtstag, zweiter weihnachtsfeiertag, zweiten weihnachtstag, zweiten weihnachtsfeiertag
  named 12-31: silvester
  named 1-1: neujahr, neujahrstag
  named 1-6: heilige drei könige
  named 5-1: tag der arbeit, maifeiertag
  named 10-3: tag der deutschen einheit
  named 11-1: allerheiligen
  easter -48: rosenmontag
  easter -3: gründonnerstag
  easter -2: karfreitag
  easter -1: karsamstag, ostersamstag
  easter 0: ostersonntag
  easter -2 1: ostern, osterwochenende, osterfeiertage
  easter 1: ostermontag
  easter 39: christi himmelfahrt, himmelfahrt
  easter 49: pfingstsonntag
  easter 49 50: pfingsten
  easter 50: pfingstmontag
  easter 60: fronleichnam
  season summer: sommer, sommersaison, sommerzeit, sommerhalbjahr, sommeröffnungszeiten
  season winter: winter, wintersaison, winterzeit, winterhalbjahr, winteröffnungszeiten
  season spring: frühling, frühjahr
  season autumn: herbst
  season high: hauptsaison, hochsaison
  season low: nebensaison
  season term: schulzeit, semester, vorlesungszeit
  season vacation: ferien, schulferien, sommerferien, semesterferien, vorlesungsfreie zeit
  part morning: vormittag, vormittags, morgens, früh
  part afternoon: nachmittag, nachmittags
  part evening: abend, abends, nacht, nachts
  time 1440: mitternacht
  oclock: uhr, h
  to: bis, bis zum, bis einschließlich
  from: von, vom, ab, ab dem, beginn
  between: zwischen
  at: um, gegen
  and: und, oder, sowie
  the: der, den, dem, am, diesen, dieses, diese, diesem, dieser
  "no": nein, nicht, kein, keine, nie
  open: geöffnet, offen, öffnet, öffnen, öffnung, aufmachen, aufhaben
  closed: geschlossen, ruhetag, ruhetage, schließtag, schließtage, schließung, schließungen, schließzeit, schließzeiten, betriebsferien, betriebsruhe
  closes: schließt, schließen, zumachen, schluss
  hours: öffnungszeiten, öffnungszeit, sprechzeiten, servicezeiten, geschäftszeiten, sonderöffnungszeiten
  admission: letzter einlass, einlassschluss, kassenschluss
  cost: preis, preise, kostet, kosten, gebühr, gebühren, wie viel, wieviel, was zahlen, was zahle, was zahlt, tarif
  free: frei, kostenlos, gratis, kostenfrei
  phone: telefon, tel, durchwahl, telefonnummer, anrufen
  email: e mail, email
  venue site: haus, gebäude, einrichtung, zentrum
  venue museum: museum, museums
  venue library: bibliothek, bücherei, stadtbibliothek, stadtbücherei
  venue pool: bad, schwimmbad
  venue gallery: galerie
  venue zoo: zoo, tierpark
  venue park: park
  venue garden: garten
  venue castle: schloss, burg
  venue theatre: theater
  venue townhall: rathaus
  venue hotel: hotel
  venue clinic: praxis, klinik
  place cafe: café, cafés, cafeteria, museumscafé
  place restaurant: restaurant, kantine, mensa
  place shop: laden, shop, museumsladen, museumsshop
  place sauna: sauna
  place gym: fitnessraum, fitnessstudio
  place parking: parkplatz, parkhaus, tiefgarage
  place reception: empfang, rezeption
  place tickets: kasse
  place archive: archiv
  place lift: aufzug, fahrstuhl
  place toilets: toilette, toiletten, wc
  thing ticket: eintritt, eintrittskarte, eintrittspreise, karte, karten, ticket, tickets
  audience children: kinder, kindern, kind, familie, familien
  audience adults: erwachsene, erwachsener, erwachsenen
  audience seniors: senioren, rentner, rentnerin
  audience students: studenten, studierende, student, studentin
  event: veranstaltung, veranstaltungen, programm, termine, aktivitäten, event, events
  event tour: führung, führungen, rundgang
  event class: kurs, kurse
  event workshop: workshop, workshops
  event concert: konzert, konzerte
  event talk: vortrag, vorträge
  event film: film, filme

in_documents:
  weekday 0: mon
  month 3: mär, mrz
  month 6: jun
  month 7: jul
  month 9: sep
  nth 1: erster, ersten
  nth 2: zweiter, zweiten
  nth 3: dritter, dritten
  nth 4: vierter, vierten
  nth -1: letzter, letzten
  always: 24 stunden, rund um die uhr, durchgehend geöffnet
  except: außer, ausgenommen, nicht an, nicht am
  closed: geschl, nicht geöffnet
  pause: mittagspause, pause
  unsure: nach vereinbarung, nach absprache, auf anfrage, n. v., nur mit termin, einbruch der dunkelheit, tägig
  indefinitely: bis auf weiteres, vorübergehend, derzeit
  cancelled: abgesagt, entfällt, fällt aus, verschoben
  to: ende
  clock: uhrzeit, zeit, zeiten
  person: mitarbeiter, mitarbeiterin, funktion, ansprechpartner, arzt
  title: titel, was, angebot
  where: wo, ort, raum, saal, eingang, ausstellung, bereich, standort, zweigstelle, abteilung, büro, zimmer, etage, adresse, treffpunkt
  note: hinweis, hinweise, grund, bemerkung, bemerkungen, anmerkung, anlass
  column: >-
    tag, tage, wochentag, datum, termin, wann, woche, monat, zeitraum, saison, regulär, reguläre, allgemeine, ausnahmen, ausnahme,
    abweichende, abweichungen, besondere, status, info, informationen, besuch, ganzjährig, nur, jeden, jeder, bleibt, bleiben,
    gesamtes, gesamte, ganzes, alle, bitte, tabelle, name, früher, wegen, monats

in_questions:
  now: jetzt, gerade, noch, im moment, momentan, zurzeit, schon
  day 0: heute, heut
  day 1: morgen
  day 2: übermorgen
  tonight morning: heute morgen
  time 720: mittag, mittags
  part morning: am morgen
  days: tag, tagen
  week: woche, wochen
  months: monat, monaten
  in: in, im
  next: nächste, nächsten, nächster, nächstes, kommende, kommenden, kommendes
  after: nach
  before: vor
  again: wieder
  when: wann, wie spät, wie viel uhr, wieviel uhr, welche uhrzeit, welchen tagen
  when duration: wie lange
  where: wo
  you: sie, ihr, du, euch, ihre, eure
  whether: ob, weil, aber
  can: kann, können, kannst, darf, dürfen
  visit: kommen, vorbeikommen, besuchen
  particle open: auf
  particle closed: zu
  "on": los, geboten, was läuft, was steht an, geplant, demnächst
  any: etwas, irgendwas, irgendetwas, was gibt es, was gibt's, was findet, gibt es was
  past: wurde, war, waren, eröffnet, seit wann
  other: warum, wer, buchen, anmelden, wetter, wie viele, wie alt, dauert
  filler: >-
    irgendwelche, trifft, guten morgen, guten abend, guten tag, danke, super, macht, machen, machst, habt, seid, findet, finden, statt, beginnt, beginnen,
    fängt, startet, eigentlich, denn, normalerweise, genau, über, sagen, wissen, mal, überhaupt, länger, lange, später, besonderes

say:
  "yes": ja
  "no": nein
  now: im Moment
  today: heute
  tomorrow: morgen
  rest_of_today: für den Rest des Tages
  at_that_time: "{when} zu dieser Zeit"
  on_date: am {date}
  after_weekday: ", "
  date_range: vom {first} bis zum {last}
  until_date: bis {date}
  daily: täglich
  weekday_range: von {first} bis {last}
  each_weekday: "{day}"
  plural_weekdays: montags dienstags mittwochs donnerstags freitags samstags sonntags
  on_holidays: an Feiertagen
  other_days: an weiteren Tagen
  time: "{hour}:{minute} Uhr"
  full_hour: "{hour}:00 Uhr"
  midnight: Mitternacht
  at: um {time}
  span: von {start} bis {end}
  all_day: rund um die Uhr
  open: wir haben {when} {hours} geöffnet{reason}
  open_place: "{place} hat {when} {hours} geöffnet{reason}"
  open_only: wir haben {when} nur {hours} geöffnet{reason}
  open_only_place: "{place} hat {when} nur {hours} geöffnet{reason}"
  closed: wir haben {when} geschlossen{reason}
  closed_place: "{place} hat {when} geschlossen{reason}"
  open_now: wir haben bis {time} geöffnet
  open_now_place: "{place} hat bis {time} geöffnet"
  later: später ist heute {hours} geöffnet
  closed_now: wir haben im Moment geschlossen
  closed_now_place: "{place} hat im Moment geschlossen"
  over: wir haben heute seit {time} geschlossen
  over_place: "{place} hat heute seit {time} geschlossen"
  opens_next: wir öffnen {when} um {time}
  opens_next_place: "{place} öffnet {when} um {time}"
  unsure: ich weiß nicht sicher, welche Zeiten {when} gelten
  maybe_holiday: ich weiß nicht sicher, welche Zeiten {when} gelten, denn es könnte ein Feiertag sein
  usually: die üblichen Zeiten sind {hours}
  usually_place: die üblichen Zeiten für {place} sind {hours}
  quote: "in meinen Unterlagen steht: {text}"
  ask_staff: bitte fragen Sie das Personal
  more_changes: es gibt weitere Änderungen, fragen Sie mich gern nach einem Tag
  more_places: nach einem anderen Bereich fragen Sie mich bitte mit seinem Namen
  hours_title: Öffnungszeiten
  day_column: Tag
  hours_column: Zeiten
  closed_cell: geschlossen
  event: "{title} ist {when}{location}"
  next_event: "als Nächstes: {title}, {when}{location}"
  running: gerade im Gange, bis {time}
  nothing_on: "{when} ist bei mir keine Veranstaltung eingetragen"
  nothing_coming: bei mir ist keine kommende Veranstaltung eingetragen
  not_on: "{title} ist {when} nicht eingetragen"
  no_date: für {title} kenne ich keinen kommenden Termin
  more_events: es gibt noch mehr, fragen Sie mich gern nach einem Tag oder einer Veranstaltung
  events_title: Veranstaltungen
  row: "für {label} gilt: {facts}"
  bare_row: "{label}: {facts}"
  fact: "{name} ist {value}"
  plural_fact: "{name} ist {value}"
  price: Der Preis ist {value}
  named_price: Der Preis für {name} ist {value}
  free: Es ist {value}
  named_free: "{name} ist {value}"
  no_cell: für {label} ist unter {name} nichts eingetragen
  lower_case_names: ""
