# For opening hours, closures, events and the rows of tables. The names of weekdays and months come from CLDR.
# Each list has words and phrases with commas between them. Case, accents, hyphens and apostrophes make no difference.
# A list's name is a kind, and may have a value after a space. A phrase has one meaning, and the longest phrase wins.
version: 1

words:
  # Days. Monday is 0. A named day has its month and day, or its distance from Easter Sunday. Two values are a period.
  weekday 0: mondays
  weekday 1: tuesdays
  weekday 2: wednesdays
  weekday 3: thursdays
  weekday 4: fridays
  weekday 5: saturdays
  weekday 6: sundays
  daily: daily, every day, everyday, all week, 7 days a week, seven days a week
  workdays: weekdays, weekday, working days, during the week
  weekend: weekend, weekends, week end
  holiday: public holiday, public holidays, bank holiday, bank holidays, holiday, holidays, federal holidays
  named 12-24: christmas eve
  named 12-25: christmas day
  named 12-25 12-26: christmas, xmas
  named 12-26: boxing day
  named 12-31: new year's eve, new years eve
  named 1-1: new year's day, new years day, new year
  named 5-1: may day
  easter -2: good friday
  easter -1: easter saturday
  easter 0: easter sunday, easter day
  easter -2 1: easter, easter weekend
  easter 1: easter monday
  easter 39: ascension day
  easter 49: whit sunday, pentecost
  easter 50: whit monday
  # A season counts only if the documents give its dates.
  season summer: summer, summer season, summer time
  season winter: winter, winter season, winter time
  season spring: spring
  season autumn: autumn, fall
  season high: high season, peak season, main season, peak
  season low: low season, off season, off peak
  season term: term time, term, semester, school term
  season vacation: school holidays, school holiday, summer holidays, vacation, vacations, half term, christmas holidays, easter holidays
  part morning: morning, mornings
  part afternoon: afternoon, afternoons
  part evening: evening, evenings, night, nights
  time 720: noon, midday, 12 noon
  time 1440: midnight, 12 midnight
  half 0: am
  half 720: pm
  oclock: o'clock, hrs, h
  # Small words.
  to: to, until, till, til, through, thru
  from: from, since, start, starts, begins, start date, starting
  between: between
  at: at, around
  and: and, or
  of: of
  the: the, this
  "no": "no, not, never, aren't, isn't"
  # What is said of a place.
  open: open, opens, opening, reopen, reopens
  closed: closed, closure, closures, closing days, closed days, closing day
  closes: close, closes, closing, shut, shuts
  hours: hours, opening hours, opening times, open hours, business hours, hours of operation, opening time
  admission: last entry, last admission, last entrance, last orders
  cost: price, prices, cost, costs, fee, fees, charge, rate, fare, how much, what do i pay, what do we pay
  free: free, free of charge, no charge
  phone: phone, telephone, tel, extension, phone number, call
  email: email, e mail
  # The whole site may be called a venue. A place is a part of it. Each has the same value in every language.
  venue site: building, place, site, venue, centre, center, premises
  venue museum: museum
  venue library: library, libraries
  venue pool: pool, pools, baths, swimming pool
  venue gallery: gallery
  venue zoo: zoo
  venue park: park
  venue garden: garden, gardens
  venue castle: castle, palace
  venue theatre: theatre, theater
  venue townhall: town hall, city hall
  venue hotel: hotel
  venue clinic: clinic, practice, surgery
  place cafe: café, cafeteria, coffee shop, tea room, tearoom
  place restaurant: restaurant, canteen
  place shop: shop, gift shop, store, museum shop
  place sauna: sauna
  place gym: gym, fitness room
  place parking: car park, parking, parking lot
  place reception: reception, front desk
  place tickets: ticket office, box office, ticket desk
  place archive: archive, archives
  place lift: lift, elevator
  place toilets: toilet, toilets, restroom, restrooms
  thing ticket: ticket, tickets, admission, entry, entrance fee
  audience children: kids, kid, children, child, family, families, toddlers, junior
  audience adults: adults, adult
  audience seniors: seniors, senior, pensioners, pensioner
  audience students: students, student
  # Any event, and sorts of event.
  event: event, events, activity, activities, programme, program, what's on
  event tour: tour, tours, guided tour, guided tours
  event class: class, classes, course, courses, lesson, lessons, session, sessions
  event workshop: workshop, workshops
  event concert: concert, concerts
  event talk: talk, talks, lecture, lectures
  event film: film, films, movie, movies, screening

in_documents:
  weekday 0: mo
  weekday 1: tu, tues
  weekday 2: weds
  weekday 3: th, thur, thurs
  weekday 4: fr, f
  weekday 5: sa
  weekday 6: su
  month 9: sept
  nth 1: first
  nth 2: second
  nth 3: third
  nth 4: fourth
  nth -1: last
  always: 24 hours, 24 h, 24 hrs, around the clock
  except: except, excluding, but not, apart from, not on
  closed: not open, not be open, shut
  pause: lunch, lunch break, break
  unsure: by appointment, appointment only, on request, by arrangement, varies, tbc, tba, dusk, sunset, alternate, every other
  indefinitely: until further notice, temporarily, for the time being
  cancelled: cancelled, canceled, postponed
  to: end, ends, end date
  # The names of columns, and other words that name no place.
  clock: time, times
  person: staff member, role, job, employee, doctor
  title: title, what
  where: where, location, room, hall, wing, entrance, exhibition, area, facility, branch, department, service, office, floor, address
  note: note, notes, reason, remark, remarks, comment, comments, occasion, details, conditions
  column: >-
    day, days, date, dates, when, week, month, months, period, season, regular, normal, usual, standard, general, special,
    exceptions, exception, changes, status, schedule, timetable, info, information, visit, visitor, visitors, year, all year,
    early, late, only, every, please, public, am pm, sheet, name, weekly, main, all, whole, entire

in_questions:
  now: now, right now, still, currently, at the moment, yet, already
  day 0: today, to day  # as a recogniser may write it
  day 1: tomorrow, to morrow
  day 2: day after tomorrow
  tonight evening: tonight
  part evening: late
  time 750: lunchtime, lunch time
  days: day, days
  week: week, weeks
  months: month, months
  in: in, during
  next: next, upcoming
  after: after, later than
  before: before, earlier than
  again: again
  when: when, what time, how late, how early, which days, what days, which day, what day
  when duration: how long, how much longer
  where: where
  you: you, your, u
  whether: whether, if, because, but
  can: can, could, may i, may we, possible
  visit: come, visit, come in, drop by, come back, get in, come by, pop in
  "on": what is on, going on, happening, coming up, anything on, something on, planned, things to do
  any: anything, something
  past: did, was, were, opened
  # With these, a question is about something else than the time.
  other: why, who, to book, i book, we book, register, sign up, weather, close to, close by, how close, how many, how old, how do, how can, does it take, last
  filler: >-
    good morning, good afternoon, good evening, good night, great, thanks, thank you, guys, stay, staying,
    early, usually, normally, exactly, doors, time, times, start, starts, begin, begins, take place, takes place, held, meet, meets, run, running,
    special, over, coming, later, all, up, down, long, longer, public, visitors, wanted, ask, regular, normal, usual, interesting, fun, main

say:
  "yes": "yes"
  "no": "no"
  now: right now
  today: today
  tomorrow: tomorrow
  rest_of_today: for the rest of today
  at_that_time: "{when} at that time"
  on_date: on {date}
  after_weekday: ", "
  date_range: from {first} to {last}
  until_date: until {date}
  daily: every day
  weekday_range: from {first} to {last}
  each_weekday: on {day}
  plural_weekdays: Mondays Tuesdays Wednesdays Thursdays Fridays Saturdays Sundays
  on_holidays: on public holidays
  other_days: on other days
  time: "{hour}:{minute}"
  full_hour: "{hour}:00"
  midnight: midnight
  at: at {time}
  span: from {start} to {end}
  all_day: around the clock
  # A line whose name ends in _place is about one part of the site.
  open: we are open {when} {hours}{reason}
  open_place: "{place} is open {when} {hours}{reason}"
  open_only: "{when}, we are only open {hours}{reason}"
  open_only_place: "{when}, {place} is only open {hours}{reason}"
  closed: we are closed {when}{reason}
  closed_place: "{place} is closed {when}{reason}"
  open_now: we are open until {time}
  open_now_place: "{place} is open until {time}"
  later: later today, the hours are {hours}
  closed_now: we are closed at the moment
  closed_now_place: "{place} is closed at the moment"
  over: today we closed at {time}
  over_place: "{place} closed at {time} today"
  opens_next: we next open {when} at {time}
  opens_next_place: "{place} next opens {when} at {time}"
  unsure: I am not sure about the hours {when}
  maybe_holiday: I am not sure about the hours {when}, because it may be a public holiday
  usually: the usual hours are {hours}
  usually_place: the usual hours for {place} are {hours}
  quote: "my information says: {text}"
  ask_staff: please ask a member of staff
  more_changes: there are more changes, so please ask me about a day
  more_places: for another place, please ask me by its name
  hours_title: Opening hours
  day_column: Day
  hours_column: Hours
  closed_cell: closed
  event: "{title} is {when}{location}"
  next_event: "next is {title}, {when}{location}"
  running: on now, until {time}
  nothing_on: I have no event listed {when}
  nothing_coming: I have no coming events listed
  not_on: "{title} is not listed {when}"
  no_date: I have no coming date for {title}
  more_events: there is more, so please ask me about a day or an event
  events_title: Events
  row: for {label}, {facts}
  bare_row: "{label}: {facts}"
  fact: the {name} is {value}
  plural_fact: the {name} are {value}  # for a name that ends in s
  price: the price is {value}
  named_price: the price for {name} is {value}
  free: it is {value}
  named_free: "{name} is {value}"
  no_cell: for {label}, I have nothing listed under {name}
  lower_case_names: "yes"  # empty for a language that writes its nouns with a capital
