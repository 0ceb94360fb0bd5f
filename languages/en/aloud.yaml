# How written prices, times, dates and the like are said. Number words, months, weekdays and units come from CLDR.
# In a template, {n} is a number in words and {n:FORM} one of CLDR's forms of it. A table has a template for each number
# or range, and one for `other`. What is called a pattern is a regular expression. Every key may be left out.
version: 1
locale: en_GB
numbers: {alone: numbering, year: numbering-year, ordinal: ordinal}
# Patterns for the word after a number: one that is counted, which makes "1500 people" no year; and a feminine one.
nouns: (?!(?:was|is|has|as|its|this|his|us|plus|thus|saw)$)[a-z]+s|people|children|men|women|feet|staff
feminine: (?!)
# A pattern for words after which a number is a name and counts nothing, as in "platform 1".
labels: (?!)
# Whether 3.25 is "three point twenty-five".
decimals_as_number: false
# The form of the number that each ending asks for.
ordinal_endings: {st: ordinal, nd: ordinal, rd: ordinal, th: ordinal}
# Whether a dot makes an ordinal, and its form after the words of each pattern. {n:agreeing} takes that form too.
ordinal_dot: false
ordinal_after: {}
# A pattern for words before which a number with a dot is always an ordinal.
after_ordinals: (?!)
words:
  {
    point: point, minus: minus, plus: plus, to: to, to_score: to, dot: dot, at: at, slash: slash, per: per, and: and,
    tick: "yes", cross: "no", less_than: less than, more_than: more than, at_most: at most, at_least: at least, stars: stars,
  }
fractions:
  {1/2: a half, ½: a half, 1/3: a third, 2/3: two thirds, 1/4: a quarter, ¼: a quarter, 3/4: three quarters, ¾: three quarters, 24/7: twenty-four seven}

currencies:
  - {signs: [$, US$, USD], one: dollar, other: dollars, cent: cent, cents: cents}
  - {signs: [€, EUR], one: euro, other: euros, cent: cent, cents: cents}
  - {signs: [£, GBP], one: pound, other: pounds, cent: penny, cents: pence}
  - {signs: [CHF], one: Swiss franc, other: Swiss francs, cent: centime, cents: centimes}
  - {signs: [¥, JPY], one: yen, other: yen}
  - {signs: [₹, INR], one: rupee, other: rupees, cent: paisa, cents: paise}
  - {signs: [¢], one: cent, other: cents}
money: "{whole} and {cents} {cent_name}"
# As in "$5m". Where the word has a plural, it follows a |.
scales: {k: thousand, K: thousand, thousand: thousand, m: million, M: million, million: million, bn: billion, B: billion, billion: billion, trillion: trillion}
scaled_money: "{amount} {scale} {name}"
# Beside the metric symbols, which all languages have: CLDR's name for each.
units:
  {
    mph: speed-mile-per-hour, kph: speed-kilometer-per-hour, mi: length-mile, ft: length-foot, yd: length-yard,
    lb: mass-pound, lbs: mass-pound, oz: mass-ounce, sq ft: area-square-foot, L: volume-liter, hr: duration-hour,
    hrs: duration-hour, mins: duration-minute, sec: duration-second,
  }

clock:
  # A pattern for the word that follows a time, such as "Uhr".
  marker: o['’]clock
  hour: {other: "{n}"}
  minutes: {"0": "{hour} o'clock", 1-9: "{hour} oh {n}", other: "{hour} {n}"}
  # For a language that counts twelve hours.
  halves: [AM, PM]
  minutes_with_half: {"0": "{hour} {half}", 1-9: "{hour} oh {n} {half}", other: "{hour} {n} {half}"}
dates:
  # Whether 3/5/2026 is in March.
  month_first: true
  day: {other: "{n:ordinal}"}
  whole: "{month} {day}, {year}"
  without_year: "{month} {day}"
  day_before_month: the {day} of {month}
  decade_ending: "['’]?s"
  decade: "{year}+s"
  before_years: in|since|until|year|circa
  # Patterns for the words after which "9.10" is a date even without a last dot, and after which "9.10." is none.
  before_days: (?!)
  before_times: (?!)
romans:
  # Patterns for the word before a Roman numeral.
  numbered: War|Part|Chapter|Act|Scene|Volume|Book|Type|Phase|Stage|Class|Grade|Level|Hall|Room|Gallery|Bowl|Apollo|Saturn|Article|Section|Title|Vatican
  kings: Henry|Edward|George|Richard|Charles|James|William|Louis|Philip|Frederick|Francis|Peter|Nicholas|Alexander|John|Paul|Pius|Leo|Benedict|Gregory|Clement|Innocent|Ramses|Ramesses|Thutmose|Ptolemy|Napoleon|Otto|Ludwig|Wilhelm|Friedrich|Ferdinand|Felipe|Alfonso|Ivan|Gustav|Harald|Darius|Constantine|Maximilian|Leopold|Mehmed
  queens: Elizabeth|Mary|Catherine|Isabella|Cleopatra|Margrethe|Margaret
  king: {other: "the {n:ordinal}"}
  queen: {other: "the {n:ordinal}"}
  # The templates for a king and a queen after the words of each pattern, where those change them.
  after: {}
before_phone_numbers: (?:call|dial|phone|tel\.?|fax|extension|ext\.|phone number|code|PIN)(?::| is| us on| us at)?
phone_in_pairs: false

# Patterns, and what is said. One that is given with a final dot may end a sentence.
abbreviations:
  Mr\.?: Mister
  Mrs\.?: Missus
  Ms\.(?= [A-Z]): Miz
  St\.?(?= [A-Z]): Saint
  St\.: Street
  Dr\.?(?= [A-Z]): Doctor
  Prof\.: Professor
  Mt\.?(?= [A-Z]): Mount
  Ave\.: Avenue.
  Rd\.: Road.
  Blvd\.: Boulevard.
  Jr\.: Junior
  Sr\.: Senior
  Inc\.: Incorporated.
  Ltd\.: Limited.
  '[Dd]ept\.': department
  '[Nn]o\.(?= ?\d)': number
  '#(?=\d)': number
  '[Tt]el\.': telephone
  '[Ee]xt\.(?= ?\d)': extension
  '[Aa]pprox\.': approximately
  ca?\.(?= ?\d): circa
  '[Ii]ncl\.': including
  '[Ee]xcl\.': excluding
  max\.: maximum
  '[Ee]\.g\.': for example
  '[Ii]\.e\.': that is
  etc\.: et cetera.
  vs\.?: versus
  WW ?(?:II|2): World War Two
  WW ?(?:I|1): World War One
  (?<=\s)&(?=\s): and
  (?<=\d )[x×](?= \d): by
  (?<=\d)[x×](?= [a-z]): times
  (?<=[\d ])~(?=\d): about
  (?<=\s)\+(?=\s): plus
  (?<=\d)\+(?!\d): plus
  (?<=\s)=(?=\s): equals
  §: section
# Patterns in what these rules have said, and what replaces them.
contractions: {y\+s: ies, \+s: s}
