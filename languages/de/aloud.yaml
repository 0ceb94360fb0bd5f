# ../en/aloud.yaml explains the keys.
version: 1
numbers: {alone: numbering, year: numbering-year, ordinal: ordinal-r, before_noun: cardinal-masculine, before_feminine: cardinal-feminine}
nouns: "[A-ZÄÖÜ][a-zäöüß]+"
feminine: \w+(?:e|ung|heit|keit|ion|schaft|tät|ik|ur|enz|fahrt|zeit)|Person|Nacht|Stadt|Tür|Frau|Uhr
labels: Raum|Zimmer|Saal|Halle|Gleis|Nummer|Nr\.|Platz|Tor|Ebene|Etage|Linie|Seite|Kapitel|Eingang|Haus
ordinal_dot: true
ordinal_after:
  (?:in|an|auf|bei|mit|von|nach|seit|aus|zu|ab|vor|hinter|neben|während) der: ordinal-n
  am|im|vom|zum|zur|beim|dem|den|des|einem|einen|einer|jeden|jedem|[smd]eine[mnr]|ihre[mnr]|unsere[mnr]: ordinal-n
  '(?:vom|am|zum|dem|den) (?:\d+\.\d+\., )*\d+\.(?:\d+\.?\d*)?(?: [A-ZÄÖÜ]\w+)?(?: (?:bis|und|oder)|,| ?[-–])': ordinal-n
  der|die|das|ins|eine|jede|jeder|[smd]eine|ihre|unsere: ordinal
  ab|seit: ordinal-m
after_ordinals: Platz|Stock|Stockwerk|Etage|OG|UG|Obergeschoss|Jahrhundert|Jahrhunderts|Jh|Mal|Klasse|Geburtstag|Weltkrieg|Advent|Reihe|Auflage
words:
  {
    point: Komma, minus: minus, plus: plus, to: bis, to_score: zu, dot: Punkt, at: ät, slash: Schrägstrich, per: pro, and: und,
    tick: ja, cross: nein, less_than: unter, more_than: über, at_most: höchstens, at_least: mindestens, stars: Sterne,
  }
fractions: {1/2: einhalb, ½: einhalb, 1/3: ein Drittel, 2/3: zwei Drittel, 1/4: ein Viertel, ¼: ein Viertel, 3/4: drei Viertel, ¾: drei Viertel, 24/7: rund um die Uhr}

currencies:
  - {signs: [€, EUR, Euro], one: Euro, other: Euro, cent: Cent, cents: Cent}
  - {signs: [$, US$, USD, Dollar], one: Dollar, other: Dollar, cent: Cent, cents: Cent}
  - {signs: [£, GBP], one: Pfund, other: Pfund, cent: Penny, cents: Pence}
  - {signs: [CHF, Franken], one: Franken, other: Franken, cent: Rappen, cents: Rappen}
  - {signs: [¥, JPY], one: Yen, other: Yen}
  - {signs: [ct], one: Cent, other: Cent}
money: "{whole} {cents}"
scales:
  {
    Tsd.: tausend, Mio.: Million|Millionen, Mio: Million|Millionen, Million: Million, Millionen: Millionen,
    Mrd.: Milliarde|Milliarden, Mrd: Milliarde|Milliarden, Milliarde: Milliarde, Milliarden: Milliarden,
  }
units: {Std.: duration-hour, Min.: duration-minute, Sek.: duration-second, qm: area-square-meter}

clock:
  marker: Uhr
  hour: {other: "{n:cardinal-masculine} Uhr"}
dates:
  day: {other: "{n:agreeing}"}
  decade_ending: er
  decade: "{year}er"
  before_years: Jahr|Jahre|Jahres|seit|anno
  before_days: 'Datum:?|am|(?:ab|seit) dem|zum|vom(?: \d+\.\d+ (?:bis|[-–]))?'
  before_times: um|gegen|Version|Punkt|Abschnitt|kostet|Preis:?|[€$£]|EUR|\d\d? bis
romans:
  numbered: Teil|Kapitel|Akt|Band|Typ|Phase|Stufe|Klasse|Saal|Halle|Raum|Weltkrieg|Apollo|Artikel|Abschnitt|Hartz|Sekundarstufe
  kings: Ludwig|Heinrich|Friedrich|Wilhelm|Karl|Otto|Konrad|Georg|Richard|Eduard|Philipp|Franz|Joseph|Josef|Peter|Nikolaus|Alexander|Johannes|Johann|Paul|Pius|Leo|Benedikt|Gregor|Ramses|Napoleon|Ferdinand|Leopold|Maximilian|Rudolf|August|Gustav|Iwan|Charles|Louis|Henry
  queens: Elisabeth|Elizabeth|Katharina|Maria|Isabella|Kleopatra|Margrethe
  king: {other: "der {n:ordinal}"}
  queen: {other: "die {n:ordinal}"}
  after:
    von|mit|unter|bei|nach|seit|zu: ["dem {n:ordinal-n}", "der {n:ordinal-n}"]
    für|gegen|über|durch|an: ["den {n:ordinal-n}", "die {n:ordinal}"]
before_phone_numbers: '(?:Tel\.?|Telefon|Telefonnummer|Rufnummer|Durchwahl|Notruf|Fax|wähle|wählen Sie|PLZ|Postleitzahl|PIN|Code)(?::| ist| lautet)?(?: die)?'

abbreviations:
  '[Zz]\. ?B\.': zum Beispiel
  '[Dd]\. ?h\.': das heißt
  '[Uu]\. ?a\.': unter anderem
  '[Zz]\. ?T\.': zum Teil
  i\. ?d\. ?R\.: in der Regel
  v\. ?Chr\.: vor Christus
  n\. ?Chr\.: nach Christus
  usw\.: und so weiter.
  etc\.: et cetera.
  bzw\.: beziehungsweise
  '[Cc]a\.': circa
  '[Gg]gf\.': gegebenenfalls
  '[Ee]vtl\.': eventuell
  '[Ii]nkl\.': inklusive
  '[Zz]zgl\.': zuzüglich
  bspw\.: beispielsweise
  '[Vv]gl\.': vergleiche
  '[Mm]ax\.(?= \d)': maximal
  mind\.: mindestens
  tägl\.: täglich
  geb\.: geboren
  Nr\.: Nummer
  Tel\.: Telefon
  Dr\.: Doktor
  Prof\.: Professor
  Hr\.: Herr
  St\.(?= [A-ZÄÖÜ]): Sankt
  Str\.: Straße
  (?<=[a-zß])str\.: straße
  Jhd?\.: Jahrhundert
  MwSt\.?: Mehrwertsteuer
  Hbf\.?: Hauptbahnhof
  EG: Erdgeschoss
  OG: Obergeschoss
  UG(?! \(): Untergeschoss
  (?<=\s)&(?=\s): und
  (?<=\d )[x×](?= \d): mal
  (?<=\s)\+(?=\s): plus
  (?<=\s)=(?=\s): gleich
  §: Paragraf
