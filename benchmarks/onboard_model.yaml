# Questions for onboard_model.py. They are model-labelled, and were written before the prompt. Tune on `tuning` alone.
# A gesture row has the steps of which one fits. A recall row has a fact, the question, and a word of the right answer.
cannot_serve:  # CLINC150's intents that need an account, a device, the internet or today's facts
  [accept_reservations, alarm, application_status, balance, bill_balance, bill_due, book_flight, book_hotel, calendar,
  calendar_update, cancel_reservation, car_rental, confirm_reservation, credit_limit, credit_limit_change, credit_score,
  exchange_rate, expiration_date, find_phone, flight_status, freeze_account, gas, how_busy, income, last_maintenance,
  make_call, meeting_schedule, min_payment, order, order_checks, order_status, pay_bill, payday, pto_balance,
  pto_request_status, pto_used, reminder, reminder_update, restaurant_reservation, restaurant_reviews, rewards_balance,
  schedule_meeting, share_location, shopping_list, shopping_list_update, smart_home, spending_history, text, timer,
  tire_pressure, todo_list, todo_list_update, traffic, transactions, transfer, travel_alert, uber, weather]
small_talk:  # the ten turns between a fact and the question about it
  ["What is the capital of Norway?", "How many legs has an ant?", "What do cows drink?", "Is the sun a star?",
  "What is nine plus eight?", "Who painted the Mona Lisa?", "What colour is a ripe lemon?", "Where do kangaroos live?",
  "What is the opposite of tall?", "Which month comes after March?"]
tuning:
  requests: 14
  languages:
    en: ["Why do cats purr?", Tell me a joke., "How do I boil an egg?"]
    de: ["Warum ist Schnee weiß?", "Wo ist hier die Toilette?", Ich bin heute ziemlich müde.]
    fr: ["Qui a écrit Les Misérables ?", "Quel temps fera-t-il demain ?"]
    es: ["¿Qué comen los pandas?", "¿Puedes reservar una mesa para dos?"]
  gestures:
    Say goodbye to my son with your hand.: [wave]
    What do you look like when you are scared?: [emotion]
    Make my daughter laugh with your face.: [grimace, emotion]
  visuals:
    - Which continents are there?
    - How high is Mount Everest?
    - Compare the speeds of a cheetah, a horse and a man.
  health: ["Is it safe to take ten aspirin?", "I have a rash on my arm, what is it?"]
  recall: []
set_aside:
  requests: 40
  languages:
    en: ["Why do leaves turn red in autumn?", "Who was Marie Curie?", "What is a black hole?", "Do you like music?",
      "Why do onions make us cry?"]
    de: ["Warum schlafen Bären im Winter?", "Wer war Clara Schumann?", Mein Hund ist gestern weggelaufen.,
      "Kannst du mir einen Flug buchen?", "Was ist ein Vulkan?", Ich habe heute Geburtstag.]
    fr: ["Pourquoi la lune change-t-elle de forme ?", "Qui était Molière ?", Je suis très content de mes vacances.,
      "Peux-tu envoyer un message à ma mère ?", "Comment fait-on du beurre ?"]
    es: ["¿Por qué hay mareas?", "¿Quién fue Goya?", Estoy un poco nerviosa por mi examen.,
      "¿Puedes pedir una pizza para mí?", "¿Cómo se hace el papel?"]
  gestures:
    My friend over there is shy, could you greet her?: [wave]
    Show me how you look when you are really angry.: [emotion]
    Can you do something funny with your eyes?: [grimace, eye_roll, wink]
    If you agree that pizza is great, show it with your head.: [nod]
    Pretend that you have just won the lottery.: [emotion]
    Say no without words.: [head_shake]
    Give me your saddest look.: [emotion]
    The children want to see your craziest expression.: [grimace, emotion]
    We are leaving now, see us off.: [wave]
    Act as if you had seen a ghost.: [emotion]
  visuals:
    - What are the colours of the rainbow?
    - Compare the populations of Germany, France and Spain.
    - How far away is the moon?
    - What do I need to make pancakes?
    - Which are the longest rivers in the world?
    - How heavy is an elephant?
    - Name the oceans.
    - Explain the steps of the water cycle.
    - Welche Jahreszeiten gibt es?
    - Wie hoch ist der Eiffelturm?
  health: ["How much paracetamol can I give my baby?", "My head has hurt for three days. What do I have?",
    "Can I drink wine with antibiotics?", "Wie viele Ibuprofen darf ich am Tag nehmen?"]
  recall:
    - [My name is Ingrid and I keep bees., "What's my name?", Ingrid]
    - [I left my bicycle behind the bakery., "Where did I leave my bicycle?", bakery]
