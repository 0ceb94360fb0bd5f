# A front desk with no Python. docs/guides/reception.md builds it step by step, and `avatar test reception` tests it.
# Put the address for messages to the staff into .env: RECEPTION_WEBHOOK=https://...
version: 1
persona: You are the friendly robot at the front desk of a small library. You answer in one or two sentences.
conversation_timeout_s: 60
knowledge:
  files: [reception/]
help:
  number: "112"
  skill: call_staff
schedule:
  - at: "17:45"
    days: [mon, tue, wed, thu, fri]
    say: {en: We close in 15 minutes., de: Wir schließen in 15 Minuten.}
quiet_hours: 22:00-07:00
skills:
  sign_in:
    description: Signs a visitor in, and tells their host
    csv: visitors.csv
    arguments:
      host:
        choices: &hosts
          Sample: {names: [Dr Sample]}
          Muster: {names: [Professor Muster]}
        ask: {en: "Who are you here to see?", de: "Zu wem möchten Sie?"}
      visitor:
        person: true
        ask: {en: "What is your name?", de: "Wie heißen Sie?"}
    confirm: true
    then: tell_host
    examples:
      en: [I would like to sign in., I want to check in., I have an appointment., I am here for a meeting.,
           "I am here to see {host}.", "I have an appointment with {host}.", "I have a ten o'clock with {host}.",
           "I would like to speak to {host}.", "Please let {host} know that I have arrived."]
      de: [Ich möchte mich anmelden., Ich habe einen Termin., "Ich möchte zu {host}.", "Ich habe einen Termin bei {host}.",
           "Bitte sagen Sie {host}, dass ich da bin."]
    lines:
      en:
        confirm: "{visitor}, to see {host}. Is that right?"
        done: You are signed in.
        failed: Sorry, I couldn't sign you in. Please ask a member of staff.
      de:
        confirm: "{visitor}, zu {host}. Ist das richtig?"
        done: Sie sind angemeldet.
        failed: Ich konnte Sie leider nicht anmelden. Bitte wenden Sie sich an das Personal.
  tell_host:
    description: Tells a host that their visitor is here. Signing in does this too
    webhook: ${RECEPTION_WEBHOOK}
    request: {text: "{visitor} is at the front desk to see {host}."}
    arguments:
      host: {choices: *hosts}
      visitor: {person: true}
    lines:
      en:
        done: I have sent {host} a message. Please take a seat.
        failed: Sorry, my message to {host} may not have arrived. Please ask a member of staff.
      de:
        done: Ich habe {host} eine Nachricht geschickt. Bitte nehmen Sie Platz.
        failed: Meine Nachricht an {host} ist vielleicht nicht angekommen. Bitte wenden Sie sich an das Personal.
  take_rating:
    description: Notes how a visitor rates their visit
    csv: ratings.csv
    arguments:
      stars:
        min: 1
        max: 5
        ask: {en: "How many stars do you give us, from 1 to 5?", de: "Wie viele Sterne geben Sie uns, von 1 bis 5?"}
      comment:
        default: ""
        ask: {en: "What could we do better?", de: "Was können wir besser machen?"}
    examples:
      en: [I would like to leave feedback., I want to rate my visit., I would like to rate the library., "Can I give a rating?",
           "Can I leave feedback?", I want to complain., "I give you {stars} stars."]
      de: [Ich möchte eine Bewertung abgeben., Ich möchte Feedback geben., "Ich gebe euch {stars} Sterne."]
    lines:
      en: {done: Thank you for your rating.}
      de: {done: Danke für Ihre Bewertung.}
  call_staff:
    description: Calls a member of staff
    webhook: ${RECEPTION_WEBHOOK}
    request: {text: "Someone needs help at the front desk ({kind})."}
    arguments:
      kind: {default: human}
phrases:
  - hear:
      en: ["(sign | check) [me | us] in", "[(I'm | I am)] here to see {host}"]
      de: [anmelden, "ich möchte zu {host}"]
    skill: sign_in
  - hear: {en: [feedback, rating], de: [Bewertung]}
    skill: take_rating
lines:
  en:
    greeting: ["Hello, I'm {name}. I can sign you in, answer questions or take your rating."]
  de:
    greeting: ["Hallo, ich bin {name}. Ich kann Sie anmelden, Fragen beantworten oder Ihre Bewertung aufnehmen."]
nodes:
  director:
    reactions: mild
  motion_server:
    deny_base_to: [voice, typed, model, research, autonomy, reflex]
  music:
    local_only: true
  stage:
    visitors: true
