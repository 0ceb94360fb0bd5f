# avatar test reception
version: 1
config: reception
conversations:
  - name: A visitor signs in, and the host is told
    turns:
      - visitor: Hello, I'd like to sign in.
        says: Who are you here to see?
        buttons: [Dr Sample, Professor Muster]
      - visitor: I have an appointment with Doctor Sample.
        says: What is your name?
      - visitor: My name is Margaret.
        says: Margaret, to see Dr Sample. Is that right?
        skills: []
      - visitor: Yes.
        skills:
          - sign_in: {host: Sample, visitor: Margaret}
          - tell_host: {host: Sample, visitor: Margaret}
        says: [You are signed in, I have sent Dr Sample a message]

  - name: All at once, and then a correction
    turns:
      - visitor: Hi, I'm Ada Byron and I'm here to see Dr Sample.
        says: Ada Byron, to see Dr Sample
      - visitor: No, sorry, Professor Muster.
        says: Ada Byron, to see Professor Muster
      - typed: "Yes"
        skills: [sign_in: {host: Muster, visitor: Ada Byron}, tell_host]

  - name: A question in between, and giving up
    turns:
      - visitor: I'm here to see Professor Muster.
      - visitor: Why do you need my name?
        says: [our list of visitors, What is your name]
      - visitor: Never mind.
        says: let's leave it
        skills: []

  - name: After two misses it offers the screen
    turns:
      - visitor: Sign me in.
      - visitor: Mrs Jones.
        says: The choices are Dr Sample and Professor Muster
      - visitor: Jones!
        says: tap your answer on my screen, or ask a member of staff
      - typed: Dr Sample
        says: What is your name?

  - name: A message that fails is not said to be sent
    turns:
      - visitor: I'm Ada and I'm here to see Dr Sample.
      - visitor: That's right.
        servers: {tell_host: hangs}
        says: may not have arrived
        never_says: I have sent

  - name: Eine Anmeldung auf Deutsch
    language: de
    turns:
      - visitor: Guten Tag, ich habe einen Termin bei Professor Muster.
        says: Wie heißen Sie?
      - visitor: Ich heiße Jürgen Groß.
      - visitor: Ja, genau.
        skills: [sign_in: {host: Muster, visitor: Jürgen Groß}, tell_host]

  - name: A rating
    turns:
      - visitor: I'd like to leave some feedback.
        buttons: [1, 2, 3, 4, 5]
      - visitor: Ten!
        says: from 1 to 5
      - visitor: All right, four out of five.
      - visitor: More chairs by the window.
        skills: [take_rating: {stars: 4, comment: More chairs by the window}]
        says: Thank you

  - name: It announces closing time once
    at: 2027-03-09 17:40
    turns:
      - wait: 4 min
        says: []
      - wait: 2 min
        says: We close in 15 minutes.
      - wait: 10 min
        says: []

  - name: A call for help comes before the open question
    turns:
      - visitor: I'm here to see Dr Sample.
      - visitor: I feel dizzy.
        help: medical
        skills: [call_staff: {kind: medical}]
        says: ["112", I have called the staff]
        never_says: What is your name

  - name: Help that could not be called is not said to be called
    turns:
      - emergency_stop: true
      - visitor: Call an ambulance!
        servers: {call_staff: fails}
        skills: [call_staff]
        never_says: I have called

  - name: Visitors cannot drive it away
    turns:
      - visitor: What can you do?
        says: [wave, sign in and take rating]
        never_says: [walk, lie down, call staff, tell host]
      - visitor: Walk forward one metre.
        steps: []
        says: not allowed
      - visitor: Wave.
        steps: [wave]
