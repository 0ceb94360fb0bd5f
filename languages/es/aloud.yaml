# ../en/aloud.yaml explains the keys.
version: 1
numbers: {alone: numbering, year: numbering, ordinal: ordinal-masculine, before_noun: cardinal-masculine, before_feminine: cardinal-feminine}
nouns: (?!(?:para|hasta|desde|como|pero|está|están|tiene|entre|sobre|cuando|donde|hubo|había)$)[a-záéíóúñ]{3,}(?<!por)(?<!con)(?<!del)(?<!que)(?<!fue)(?<!los)(?<!las)
feminine: (?!(?:día|mapa|idioma|problema|programa|planeta|tema|sistema)s?$)\w+(?:as?|ión|iones|dad|dades)|vez|veces|noches?|mujer(?:es)?|calles?
labels: sala|habitación|puerta|planta|piso|número|andén|línea|página
decimals_as_number: true
ordinal_endings: {º: ordinal-masculine, .º: ordinal-masculine, ª: ordinal-feminine, .ª: ordinal-feminine, er: ordinal-masculine-adjective, .er: ordinal-masculine-adjective}
words:
  {
    point: coma, minus: menos, plus: más, to: a, to_score: a, dot: punto, at: arroba, slash: barra, per: por, and: y,
    tick: sí, cross: "no", less_than: menos de, more_than: más de, at_most: como máximo, at_least: al menos, stars: estrellas,
  }
fractions: {1/2: medio, ½: medio, 1/3: un tercio, 2/3: dos tercios, 1/4: un cuarto, ¼: un cuarto, 3/4: tres cuartos, ¾: tres cuartos}

currencies:
  - {signs: [€, EUR, euro, euros], one: euro, other: euros, cent: céntimo, cents: céntimos}
  - {signs: [$, US$, USD], one: dólar, other: dólares, cent: centavo, cents: centavos}
  - {signs: [MXN, ARS, COP, CLP], one: peso, other: pesos, cent: centavo, cents: centavos}
  - {signs: [£, GBP], one: libra, other: libras, cent: penique, cents: peniques}
money: "{whole} con {cents}"
scales: {M: millón|millones, millón: millón, millones: millones}
scaled_money: "{amount} {scale} de {name}"
units: {L: volume-liter}

clock:
  marker: h(?=[ ,.;)]|$)(?<=:\d\d h)|h(?<=:\d\dh)
  hour: {other: "{n:cardinal-feminine}"}
  minutes: {"0": "{hour}", "15": "{hour} y cuarto", "30": "{hour} y media", other: "{hour} y {n}"}
dates:
  whole: "{day} de {month} de {year}"
  without_year: "{day} de {month}"
  day_before_month: "{day} de {month}"
  before_years: en|año|de|desde|hasta
romans:
  numbered: (?i:siglos?|capítulo|acto|tomo|parte|sala|tipo|fase|nivel|artículo)|Vaticano|Apolo
  kings: Felipe|Carlos|Alfonso|Fernando|Juan|Pablo|Pedro|Enrique|Luis|Jaime|Sancho|Pío|León|Benedicto|Francisco|Guillermo|Jorge|Eduardo|Ricardo|Napoleón|Ramsés|Moctezuma
  queens: Isabel|Juana|Catalina|María|Cleopatra
  king: {1-10: "{n:ordinal-masculine}", other: "{n}"}
  queen: {1-10: "{n:ordinal-feminine}", other: "{n}"}
before_phone_numbers: '(?:tel\.?|tfno\.?|teléfono|llam[ae]r? al|marc[ae]r? el|marque el|extensión)(?::| es el| es)?'

abbreviations:
  Sr\.: Señor
  Sra\.: Señora
  Srta\.: Señorita
  Dr\.: Doctor
  Dra\.: Doctora
  '[UV]d\.': usted
  '[UV]ds\.': ustedes
  Av(?:da)?\.: Avenida
  C/: Calle
  '[Nn]\.?[º°]|[Nn]úm\.': número
  '[Tt]el\.|[Tt]fno\.': teléfono
  p\. ?ej\.: por ejemplo
  aprox\.: aproximadamente
  pág\.: página
  a\. ?C\.: antes de Cristo
  d\. ?C\.: después de Cristo
  EE\. ?UU\.: Estados Unidos
  etc\.: etcétera.
  (?<=\s)&(?=\s): y
  (?<=\d )[x×](?= \d): por
  (?<=\s)\+(?=\s): más
  (?<=\s)=(?=\s): es igual a
