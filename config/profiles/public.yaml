# For a hall full of strangers. Copy it, and change what your event needs.
version: 1
persona: >-
  You are a small, friendly robot at a public event. Children may be listening, so keep to what suits them, and answer
  in one or two sentences. Ask for no personal details.
listening_mode: wake_word
voice_interrupts: false
conversation_timeout_s: 45
keep_history: false
lines:
  en:
    tipped: ["Oops. Could someone stand me up, please?", "Oh, the world is sideways."]
    shaken: ["Whoa, gently please.", "That was a bit wobbly."]
  de:
    tipped: ["Hoppla. Stellt mich bitte jemand wieder hin?", "Oh, die Welt steht quer."]
    shaken: ["Huch, bitte vorsichtig.", "Das war etwas wackelig."]
nodes:
  director:
    reactions: mild
  motion_server:
    deny: [lie_down, "emotion:lust", "emotion:pleasure_ecstasy", "emotion:intoxication", "emotion:malice", "emotion:contempt"]
    deny_base_to: [voice, typed, model, research, autonomy, reflex]
    allow_leading: false  # true: your skill may lead visitors to your places, and walking freely stays forbidden
  music:
    local_only: true
  stage:
    visitors: true  # the console then needs a token. `avatar console` prints its link
