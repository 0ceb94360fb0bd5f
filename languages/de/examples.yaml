# ../en/examples.yaml explains the keys. Model-labelled.
version: 1

requests:
  - "grimace": >-
      Kannst du bitte eine lustige Grimasse schneiden? | Mach noch eine Grimasse! | Zieh mal 'ne Grimasse | Mach ein lustiges Gesicht | Schneid eine Fratze | Noch eine Grimasse bitte | Zeig mir deine beste Grimasse | Kannst du Grimassen schneiden? | Mach mal Faxen | Ich will eine Grimasse sehen | Mach bitte nochmal so eine Grimasse | Zeig mir dein lustigstes Gesicht | Wie wäre es mit einer Grimasse? | Mach eine andere Grimasse | Machst du mir eine Grimasse? | Verzieh mal das Gesicht
  - "grimace:goofy": >-
      Mach ein albernes Gesicht | guck mal albern | Guck mal doof
  - "grimace:crossed": >-
      Schiel mal | Kannst du schielen? | schiele bitte mit den Augen
  - "grimace:opposite": >-
      Schau in zwei Richtungen | mach Chamäleonaugen | Guck mit den Augen in verschiedene Richtungen
  - "grimace:wiggle": >-
      Wackel mit den Augen | kannst du mit den Augen wackeln | Wackel mit den Augenbrauen
  - "grimace:cheeky": >-
      Streck die Zunge raus | mach ein freches Gesicht | Zeig mir die Zunge | Zunge raus!
  - "grimace:squishy": >-
      Mach ein Knautschgesicht | Knautsch dein Gesicht zusammen
  - "grimace:fish": >-
      Mach ein Fischgesicht | guck wie ein Fisch | Mach mal einen Fischmund
  - "grimace:peekaboo": >-
      Mach Kuckuck | Spiel Guck-guck mit mir
  - "look:left, look:right, look:center": Schau dich um | Kannst du umherschauen?
  - "eye_roll": >-
      Roll mit den Augen | Verdreh mal die Augen | Kannst du die Augen verdrehen? | Augen rollen bitte | roll doch mal bitte mit deinen Augen
  - "nod": >-
      Nick mal | Nicke bitte mit dem Kopf | Kannst du nicken? | Bitte nicken | Würden Sie bitte nicken | Nick mir zu | Einmal nicken bitte | Nicht tanzen, nur nicken. | nicht tanzen nur nicken | Nick mal zustimmend | Ich möchte, dass du nickst | Vision, nick mal | Versuch mal zu nicken | Du kannst jetzt nicken
  - "head_shake": >-
      Schüttel den Kopf | schuettle bitte den Kopf | Kannst du mal mit dem Kopf schütteln? | Kopf schütteln | Schüttel mal deinen Kopf
  - "wink": >-
      Zwinker mal | Zwinker mir zu | Kannst du mir zuzwinkern? | Blinzel mir zu | Zwinker mit dem linken Auge
  - "wave": >-
      Winke bitte | Wink mal | wink mir zu | Kannst du mal winken? | Mach winke winke | Wink den Kindern zu | Winken Sie bitte | Wink mal in die Kamera | Wink doch mal dem Publikum | Wink mit der rechten Hand | Kannst du uns zum Abschied winken? | Hallo Roboter, wink mal | Ich will, dass du winkst | Winkst du mir mal? | Könntest du vielleicht kurz winken | Wink zurück | Sei so nett und winke
  - "dance": >-
      Tanz! | tanz mal für mich | Kannst du tanzen? | Tanze bitte | Zeig mir einen Tanz | Lass uns tanzen | Tanz uns was vor | Tanz doch mal ein bisschen | Mach ein Tänzchen | Zeig mal, wie du tanzt | Ich will dich tanzen sehen | Tanz weiter | Tanzt du für mich? | Kannst du für uns tanzen | Zeig deine Moves | Führ einen Tanz auf | Leg einen Tanz hin | Tanz eine Runde
  - "dance:5s": >-
      Tanz fünf Sekunden | tanze fuenf Sekunden lang | Kannst du 5 Sekunden tanzen | Tanz für fünf Sekunden
  - "spin": >-
      Dreh dich im Kreis | Mach eine Pirouette | Kannst du dich im Kreis drehen? | Dreh dich einmal um dich selbst | Dreh dich um die eigene Achse | Dreh dich!
  - "look:left": >-
      Schau nach links | guck mal links | Kannst du nach links schauen? | Dreh den Kopf nach links | Augen nach links | Schau mal nach links rüber | Sieh bitte nach links | Blick nach links
  - "look:right:30deg": >-
      Schau dreißig Grad nach rechts | guck um 30 Grad nach rechts | schau dreissig grad nach rechts
  - "look:up": >-
      Schau nach oben | guck hoch | Heb den Kopf | Schau an die Decke | Kannst du hochgucken
  - "look:down": >-
      Schau nach unten | guck runter | Senk den Blick | Schau auf den Boden
  - "look:center": >-
      Schau mich an | guck geradeaus | Schau wieder nach vorne | Schau her | Sieh mich bitte an | Guck mal zu mir | Schau in die Mitte
  - "turn:left": >-
      Dreh dich nach links | dreh dich links herum | Kannst du dich nach links drehen? | Bieg links ab | Nach links drehen | Dreh dich ein bisschen nach links | Dreh nach links | Fahr nach links | Drehen Sie sich bitte nach links | Dreh dich gegen den Uhrzeigersinn | Links um!
  - "turn:right:90deg": >-
      Dreh dich um 90 Grad nach rechts | drehe dich neunzig Grad nach rechts | Dreh dich nach rechts um neunzig Grad | Mach eine Vierteldrehung nach rechts | 90 Grad nach rechts | Kannst du dich bitte um 90° nach rechts drehen? | Dreh dich ähm neunzig Grad im Uhrzeigersinn | Mach eine 90-Grad-Drehung nach rechts
  - "turn:left:45deg": >-
      Dreh dich fünfundvierzig Grad nach links | dreh dich fuenfundvierzig grad nach links | dreh dich fünf und vierzig Grad nach links
  - "turn:left:180deg": >-
      Dreh dich um | Kannst du dich umdrehen? | Dreh dich um 180 Grad | Mach kehrt | Mach eine halbe Drehung
  - "walk:forward": >-
      Geh vorwärts | Fahr nach vorne | lauf geradeaus | Komm näher | Geh ein Stück vor | Kannst du vorwärts fahren? | Komm ein bisschen näher | Beweg dich nach vorn | Lauf los | Geh ein paar Schritte nach vorne | Kannst du näher kommen
  - "walk:backward": >-
      Geh zurück | Fahr rückwärts | Geh ein bisschen zurück | Kannst du rückwärts gehen? | Setz zurück | Fahr ein Stück nach hinten
  - "walk:forward:1m": >-
      Geh einen Meter vorwärts | fahr 1 Meter nach vorne | Kannst du einen Meter vorfahren? | Fahr hundert Zentimeter geradeaus | Lauf einen Meter | Fahre vorwärts, einen Meter | Geh bitte etwa einen Meter weit nach vorn | fahr ein Meter vor
  - "walk:forward:0.5m": >-
      Geh einen halben Meter vor | fahr 0,5 Meter vorwärts | Mach zwei Schritte nach vorne | fahr null Komma fünf Meter vor
  - "walk:backward:1.5m": >-
      Fahr anderthalb Meter zurück | geh eineinhalb Meter rückwärts | Fahr 1,5 m zurück
  - "walk:backward:0.6096m": >-
      Geh zwei Fuß zurück
  - "walk:backward:0.25m": >-
      Geh einen Schritt zurück | Tritt einen Schritt zurück | Einen Schritt zurück bitte
  - "walk:forward:3s": >-
      Fahr drei Sekunden vorwärts | Geh für 3 Sekunden nach vorne
  - "lie_down": >-
      Leg dich hin | Kannst du dich hinlegen? | Hinlegen! | leg dich bitte auf den Boden | Leg dich flach hin
  - "stand_up": >-
      Steh auf | Aufstehen! | Steh bitte wieder auf | Kannst du aufstehen | Stell dich wieder hin | Erheb dich
  - "wait:2s": >-
      Warte zwei Sekunden | Mach zwei Sekunden Pause
  - "nod, wait:1s, wave": >-
      Nick, warte eine Sekunde und winke dann | nicke dann warte eine Sekunde und dann winke
  - "nod, nod": >-
      Nick zweimal | Nicke 2 mal | Kannst du zwei Mal nicken
  - "grimace:crossed, eye_roll": >-
      Schiele bitte und rolle dann mit den Augen.
  - "emotion:anger, grimace": >-
      Guck bitte wütend und mach dann eine lustige Grimasse. | guck wuetend und schneide danach eine grimasse
  - "nod, wave": >-
      Nick und winke | erst nicken, dann winken | Kannst du nicken und winken? | Nicke zuerst und winke anschließend | Nick mal und wink dann mit der Hand
  - "look:left, look:right": >-
      Schau nach links und dann nach rechts | Guck erst nach links, dann nach rechts | schau links und rechts
  - "turn:left, walk:forward:1m": >-
      Dreh dich nach links und fahr dann einen Meter vor | Dreh dich zuerst nach links und geh anschließend einen Meter geradeaus
  - "wave, emotion:sadness": >-
      Winke und guck dabei traurig | wink und schau dann traurig
  - "turn:right": >-
      Dreh dich nach links, nein, nach rechts
  - "nod (silent)": >-
      Nick mal, ohne was zu sagen | nick mal ohne was zu sagen | Nicke stumm | Nick, aber sag nichts | Nicke ohne zu sprechen | Sag nichts, nick nur | Nick einfach nur, ohne etwas zu sagen | Nicke leise mit dem Kopf
  - "grimace (silent)": >-
      Mach lautlos eine Grimasse | Mach eine Grimasse, ohne dabei zu reden
  - "grimace (talk)": >-
      Mach bitte eine lustige Grimasse und sag etwas Lustiges dazu.
  - "wave (talk)": >-
      Wink und sag hallo | Winke und erzähl mir einen Witz | Kannst du winken und hallo sagen
  - "emotion:amusement": >-
      Guck amüsiert | Lach mal
  - "emotion:elation": >-
      Schau glücklich | Lächle bitte | Freu dich! | Mach ein fröhliches Gesicht | Kannst du mal lächeln? | Lächle mich an | Schenk mir ein Lächeln | Zeig mir dein Lächeln | Zeig mal, wie du dich freust
  - "emotion:pleasure_ecstasy": >-
      Schau verzückt | Zeig Ekstase
  - "emotion:contentment": >-
      Guck zufrieden
  - "emotion:gratitude": >-
      Schau dankbar | Zeig Dankbarkeit
  - "emotion:affection": >-
      Schau mich liebevoll an
  - "emotion:infatuation": >-
      Guck verliebt | Mach Herzchenaugen
  - "emotion:hope": >-
      Schau hoffnungsvoll
  - "emotion:triumph": >-
      Guck triumphierend
  - "emotion:pride": >-
      Sei stolz | guck mal ganz stolz
  - "emotion:interest": >-
      Schau neugierig
  - "emotion:awe": >-
      Schau ehrfürchtig | Staun mal
  - "emotion:surprise": >-
      Guck überrascht | schau ueberrascht | Tu so, als wärst du überrascht | Tu mal überrascht
  - "emotion:concentration": >-
      Schau konzentriert | Guck ernst
  - "emotion:contemplation": >-
      Guck nachdenklich
  - "emotion:relief": >-
      Schau erleichtert
  - "emotion:longing": >-
      Schau sehnsüchtig
  - "emotion:teasing": >-
      Guck verschmitzt
  - "emotion:impatience": >-
      Schau ungeduldig | guck genervt
  - "emotion:lust": >-
      Schau verführerisch
  - "emotion:doubt": >-
      Guck skeptisch
  - "emotion:fear": >-
      Schau ängstlich | Tu so, als hättest du Angst | Zeig Angst
  - "emotion:distress": >-
      Guck verzweifelt | Schau besorgt
  - "emotion:confusion": >-
      Schau verwirrt
  - "emotion:embarrassment": >-
      Guck verlegen | Werd rot
  - "emotion:shame": >-
      Schäm dich | schau beschämt
  - "emotion:disappointment": >-
      Guck enttäuscht
  - "emotion:sadness": >-
      Schau traurig | Mach ein trauriges Gesicht | Kannst du traurig gucken? | Wein mal | Sei mal traurig | Zeig mir, wie du aussiehst, wenn du traurig bist | Kannst du ein trauriges Gesicht machen
  - "emotion:bitterness": >-
      Schau verbittert
  - "emotion:contempt": >-
      Guck verächtlich
  - "emotion:disgust": >-
      Schau angeekelt | Zeig Ekel
  - "emotion:anger": >-
      Guck böse | Schau mal richtig wütend | Zeig mir dein wütendes Gesicht | Sei wütend! | Kannst du auch böse gucken? | Guck mich böse an | Wütend gucken bitte | Guck mal so richtig schön sauer | Schau grimmig
  - "emotion:malice": >-
      Guck fies | Grins mal hämisch
  - "emotion:sourness": >-
      Schau mürrisch | Schmoll mal
  - "emotion:pain": >-
      Guck gequält | Tu so, als hättest du Schmerzen
  - "emotion:helplessness": >-
      Schau hilflos
  - "emotion:fatigue": >-
      Guck müde | Gähn mal
  - "emotion:numbness": >-
      Schau gelangweilt | guck teilnahmslos
  - "emotion:intoxication": >-
      Guck betrunken | Tu so, als ob du betrunken wärst
  - "emotion:envy": >-
      Schau neidisch
  - "emotion:neutral": >-
      Guck wieder normal | Mach ein neutrales Gesicht
  - "emotion:anger:5s": >-
      Guck fünf Sekunden lang wütend
  - "play_music:Atemlos, dance": >-
      Spiel Atemlos und tanz dazu | Spiele bitte Atemlos und tanze
  - "play_music:99 Luftballons": >-
      Spiel 99 Luftballons | Spiel mal bitte 99 Luftballons ab | Kannst du 99 Luftballons spielen? | Spiel das Lied 99 Luftballons | Spiel mir 99 Luftballons vor | Bitte 99 Luftballons abspielen
  - "play_music:F\u00fcr Elise": >-
      Spiel Für Elise
  - "play_music:Atemlos von Helene Fischer": >-
      Spiele Atemlos von Helene Fischer
  - "play_music:Nena": >-
      Spiel was von Nena | Ich möchte Musik von Nena hören | Mach Musik von Nena an
  - "play_music": >-
      Spiel Musik | Mach mal Musik an | Spiel ein Lied | Kannst du Musik spielen? | Kannst du Musik machen | Leg Musik auf
  - "stop_music": >-
      Musik aus | Mach die Musik aus | Stopp die Musik | Kannst du die Musik ausmachen? | Musik stoppen bitte
  - "stop": >-
      Stopp | Halt | Halt, stopp! | Vision, stopp | Hör auf | Bleib stehen! | Sei still | Ähm, okay, stopp | Aufhören! | Hör auf zu tanzen | Hör bitte auf damit | Ruhe bitte | Das reicht jetzt | Nein, stopp | Sei leise | Nicht weiter! | Stop mal kurz
  - "stop:base": >-
      Hör auf zu fahren
  - "emergency_stop": >-
      Notaus | Not-Aus! | Vision, Notaus | Nothalt | Notstopp bitte
  - "-": >-
      Er sagte „tanz“ | Sie hat gesagt, ich soll winken | Sag mal Grimasse | Sag tanzen | Was heißt nicken auf Englisch? | Schreib "wink mal"
  - "-": >-
      Wenn ich klatsche, mach eine Grimasse | Tanz, wenn du glücklich bist | Nick, falls du mich verstehst | Wink in fünf Minuten | Tanz morgen | Sobald ich pfeife, dreh dich nach links | Spiel Atemlos, wenn ich wiederkomme
  - "-": >-
      Warum rollen Menschen mit den Augen? | Wie tanzt man Walzer? | Was bedeutet Nicken? | Hast du gerade gewinkt? | Tanzt du gern? | Soll ich tanzen? | Was ist ein Notaus? | Können Roboter tanzen? | Warum guckst du so traurig? | Spielst du gern Schach? | Spielst du ein Instrument? | Spielst du eigentlich Poker | Spielst du etwa Computerspiele?
  - "-": >-
      Nicht tanzen | Tanz nicht | Dreh dich nicht nach links | Bitte keine Grimasse | Mach keine Grimassen | Du sollst nicht winken | Guck nicht so traurig | Sei nicht böse | Hör nicht auf | Spiel keine Musik | Spiel hier nicht den Helden | Tanzen? Nein.
  - "-": >-
      Mein Hund kann tanzen | Ich tanze | Wir winken | Du guckst traurig | Die Kinder tanzen | Ich bin müde | Sie nicken | Nick ist mein Bruder | Schöne Grimasse! | Tanzen macht Spaß | Das war ein lustiges Gesicht | Sei froh | Seien Sie zufrieden | Sei lieb
  - "-": >-
      Geh in die Küche | Fahr zur Tür | Bring mir einen Kaffee | Folge mir | Geh nach Hause | Bieg an der Ampel links ab | Schau aus dem Fenster | Fahr vorwärts bis zur Wand | Dreh dich zum Fenster
  - "-": >-
      Dreh die Lautstärke auf | Wo ist der nächste Halt? | Das ist halt so | Schau mal nach dem Wetter | Spiel Schach mit mir | Mach das Licht an | Stell dir vor | Komm schon | Geh weg | Links | Rechts | Schau mal | Guck mal da | Spiel ein Spiel | Spiel das noch mal ab | Spiel das Video ab | Mach weiter | Warte | Steh dazu | Leg los | Dreh durch | Lach nicht | Ein Wink mit dem Zaunpfahl | Spiel und Spaß | Spiele sind toll | Spiel mit | Halt mal kurz meine Tasche | Komm zurück zum Thema | Spiel dich nicht so auf
  - "-": >-
      Vorwärts! | Rückwärts bitte | Dreh dich nicht nach links, sondern nach rechts | Spiel die Aufnahme ab | Spielst du Klavier?

stops:
  always: Stopp! | Kannst du nicht aufhören? | Hör bitte auf
  emergency: Notaus | Ich hab gesagt Notaus
  only_while_moving: Warte | Vorsicht! | Wir müssen an der Tankstelle anhalten
  never: Wie spät ist es? | Wo ist die Haltestelle?

remarks:
  repeat: Sag das noch mal | Wie bitte? | Kannst du das bitte wiederholen? | Ich habe dich nicht verstanden | Was hast du gesagt?
  repeat, slower: Wiederhole das bitte langsamer | Sag das nochmal, aber langsamer
  wrong_answer: Das habe ich nicht gefragt | Nein, das war nicht meine Frage | Weder noch
  do_again: Mach das nochmal | Kannst du das noch einmal machen?
  louder: Lauter | Sprich bitte etwas lauter | Kannst du lauter sprechen? | Ich höre dich nicht
  quieter: Leiser bitte | Nicht so laut
  slower: Langsamer | Sprich bitte langsam | Du sprichst zu schnell
  faster: Sprich schneller
  usual_voice: Sprich wieder normal
  abilities: Was kannst du? | Was kannst du denn alles?
  time: Wie spät ist es? | Wie viel Uhr ist es?
  date: Welcher Tag ist heute? | Den Wievielten haben wir heute?
  speak_language: Sprich Englisch | Kannst du Englisch sprechen? | Auf Englisch bitte
  moment: Einen Moment bitte | Gib mir eine Sekunde
  goodbye: Tschüss | Danke, auf Wiedersehen
  "-": Wie spät öffnet das Museum? | Was kannst du empfehlen?

aloud:
  Es kostet 12,50 €.: Es kostet zwölf Euro fünfzig.
  Nur 1 €, 0,99 € oder 1.200,- Euro, nicht 3 Mio. €.: Nur ein Euro, neunundneunzig Cent oder eintausendzweihundert Euro, nicht drei Millionen Euro.
  Wir öffnen um 8:00 Uhr.: Wir öffnen um acht Uhr.
  Um 1 Uhr, 8.30 Uhr oder 14:05.: Um ein Uhr, acht Uhr dreißig oder vierzehn Uhr fünf.
  Von 9–17 Uhr.: Von neun bis siebzehn Uhr.
  Mo–Fr 8:00–12:30 Uhr.: Montag bis Freitag acht Uhr bis zwölf Uhr dreißig.
  Am 3. Juni 1945.: Am dritten Juni neunzehnhundertfünfundvierzig.
  Heute ist der 05.03.2026.: Heute ist der fünfte März zweitausendsechsundzwanzig.
  Vom 3. bis 5. Mai, also ab dem 3.5. geöffnet.: Vom dritten bis fünften Mai, also ab dem dritten Mai geöffnet.
  Ludwig XIV. lebte lange.: Ludwig der Vierzehnte lebte lange.
  Es wurde von König Ludwig II. gebaut.: Es wurde von König Ludwig dem Zweiten gebaut.
  Das ist z. B. im 2. Stock.: Das ist zum Beispiel im zweiten Stock.
  Die 2. Tür in der 1. Etage.: Die zweite Tür in der ersten Etage.
  Es sind 12. Danach kommt Raum 1.: Es sind zwölf. Danach kommt Raum eins.
  Es dauert 1 Stunde für 2 km bei 3,5 °C.: Es dauert eine Stunde für zwei Kilometer bei drei Komma fünf Grad Celsius.
  Tel. 030 123456, Hauptstr. 5.: Telefon null drei null, eins zwei drei vier fünf sechs, Hauptstraße fünf.
  In den 1980er Jahren kamen 1500 Gäste.: In den neunzehnhundertachtziger Jahren kamen eintausendfünfhundert Gäste.
  Von 10.00–12.30 Uhr.: Von zehn Uhr bis zwölf Uhr dreißig.
  Ein Foto vom II. Weltkrieg, Haus B 3. Stock.: Ein Foto vom zweiten Weltkrieg, Haus B dritter Stock.

second_person: {mein: dein, mich: dich}
