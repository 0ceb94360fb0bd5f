# German wordings. ../en/wordings.yaml explains the keys.
version: 1

fillers: >-
  äh ähm ähh öh öhm eh ehm hm hmm mm ah oh uh um bitte mal doch jetzt nun kurz schnell langsam vorsichtig vielleicht
  einfach eben gerne gern ruhig okay ok einmal nochmal nochmals wieder sofort
# These follow the verb in German, so they must be skipped inside a phrase too.
fragments: dann danach anschließend dabei zuerst erst
number_links: und komma
endings: [e, es, en, er, em, s, n]
greetings: hey | hei | he | hi | hallo | okay | ok | äh | ähm | also | na | du | bitte | guten (morgen | tag) | lieber | liebe
closing: bitte | danke [schön | sehr] | dankeschön | vielen dank | wenn möglich | wenn (es geht | das geht | du kannst) | für (mich | uns) | jetzt | okay | ok
same: [doktor | dr, professor | prof, nummer | nr, straße | str, prozent | %, grad | °, gramm | g, milliliter | ml, und | &,
  gehts | geht es, gibts | gibt es, zur | zu der, zum | zu dem, ins | in das, im | in dem, kannst du | könntest du, okay | ok]

rules:
  all_about_me: alles (über mich | was (du über mich weißt | sie über mich wissen))
  speak: sprich | rede | red | (sprechen | reden) sie
  to_speak: sprechen | reden
  about: etwa | ungefähr | circa | ca | zirka | rund | so | genau | noch | weitere | nur | mindestens | um | für
  abouts: <about> [<about>] [<about>]
  count: >-
    {number} [(einhalb | ein halb | und ein halb) {number=0.5} | (oder | bis) {or=yes} {number}] | (ein | eine | einen | nen) {number=1}
    | [ein | eine | einen | nen] (halbe | halben | halber) {number=0.5} | (anderthalb | eineinhalb) {number=1.5}
    | zweieinhalb {number=2.5} | dreieinhalb {number=3.5} | [ein | eine | einen] viertel {number=0.25}
  distance: >-
    [<abouts>] <count> ((meter | metern | m) {unit=metre} | (zentimeter | zentimetern | centimeter | cm) {unit=centimetre}
    | (millimeter | mm) {unit=millimetre} | (fuß | fuss) {unit=foot} | zoll {unit=inch}
    | [kleinen | kleine] (schritt | schritte) {unit=step}) [weit | weiter]
  angle: >-
    [<abouts>] (<count> (grad | ° | grat | gerad) | [eine] (vierteldrehung | viertel drehung) {number=90}
    | eine halbe drehung {number=180}) {unit=degree} [weiter]
  duration: >-
    [<abouts>] <count> ((sekunde | sekunden | s | sek) {unit=second} | (millisekunden | ms) {unit=millisecond}
    | (minute | minuten) {unit=minute}) [lang]
  times: (zweimal {number=2} | dreimal {number=3} | viermal {number=4} | fünfmal {number=5} | {number} mal) {unit=times}
  bit: "[noch] ([ein] [kleines] bisschen | ein wenig | etwas | ein [kleines] stück | ein stückchen | leicht) [weiter | mehr]"
  me: mir | uns
  mute: (leise | still | stumm | lautlos | wortlos | schweigend) {silent=yes}
  how: "[noch] [<mute>] ([für (mich | uns)] ; [<duration> | <times> | <bit>])"
  a: "[noch] [so] (ein | eine | einen | ne | n | nen | dein | deine | deinen | die | das | den) [<quality~>]"
  quality: klein | schön | neu | ander | weiter | best | nächst | groß
  very: ganz | sehr | richtig | total | so | echt | extrem | [ein] bisschen | ein wenig | etwas | ganz doll | [so] richtig [schön]
  funny: lustig | lustigst | witzig | komisch | verrückt | ulkig | doof
  face: gesicht | gesichtsausdruck | miene | blick | augen
  # A verb comes first as an order, and last after "kannst du".
  make: schenk | mach | mache | machen sie | machst du | zeig | zeige | zeigen sie | zeigst du | zieh | ziehe | schneid | schneide | schneidest du
  to_make: machen | zeigen | ziehen | schneiden | aufsetzen
  look: guck | gucke | kuck | schau | schaue | sieh | blick | blicke | (schauen | gucken | sehen) sie | (guckst | schaust) du
  to_look: gucken | kucken | schauen | sehen | blicken
  turn: (dreh | drehe | wende | drehst du) [dich] | drehen sie sich | rotiere
  go: geh | gehe | lauf | laufe | fahr | fahre | roll | rolle | komm | tritt | (beweg | bewege) dich | (gehen | fahren | laufen | treten) sie | (gehst | fährst | läufst) du
  to_go: gehen | laufen | fahren | rollen | kommen | treten | bewegen
  head: "[dem | den | deinem | deinen] kopf"
  eyes: "[mit] [den | die | deinen | deine] augen"
  to_side: "[nach | zur | auf die] <side> [seite | herum | rum] | <clockwise>"
  gaze: >-
    [nach | zur] <side> [seite | rüber] | (nach oben | hoch | rauf | hinauf | zur decke | an die decke) {variant=up}
    | (nach unten | runter | herunter | hinunter | zu boden | auf den boden) {variant=down}
  ahead: geradeaus | gerade aus | nach (vorne | vorn) | (in die | zur) mitte
  grimace: >-
    [<a>] [<very>] ([<funny~>] (grimasse | grimassen | fratze | fratzen) | <funny~> gesicht
    | <grimace_like~> (grimasse | gesicht | fratze | augen) | <grimace_word>)
  expression: "[<a>] [<very>] <adjective~> <face>"
  music: musik | lied | song | stück | titel | wiedergabe | radio | mucke
  the_music: "[die | das | den | der | dem | diese | dieses | diesen] <music>"
  any_music: "[etwas | ein bisschen | ein wenig | die | meine] musik | (ein | irgendein) lied | einen song | was | etwas | irgendwas | irgendetwas"
  softly: "[mir | uns | für mich] [doch] [bitte] [jetzt] [mal | einmal] [bitte]"
  play: (spiel | spiele | spielen sie | spielst du (mir | uns | bitte | mal)) <softly>
  by: "(das lied | den song | den titel | das stück | das album | (etwas | was | musik | ein lied | einen song | lieder) von)"
  can_you: (kannst | könntest | würdest) du | (können | könnten | würden) sie
  stop: stopp | stop | stoppe | stoppen
  emergency: notaus | not aus | nothalt | not halt | notstopp | notstop | not (stopp | stop) | notfall (stopp | stop) | notfallstopp | notabschaltung
  stop_music: >-
    (stopp | stop | stoppe | beende | pausiere) <the_music> | (mach | mache | schalt | schalte | stell) <softly> <the_music> [bitte] [wieder] (aus | ab)
    | <the_music> [bitte] (aus | ausmachen | ausschalten | abstellen | stopp | stop | stoppen | anhalten | beenden) | (halt | halte) <the_music> an
    | keine musik mehr | schluss mit <the_music> | (hör | höre) (auf ; mit <the_music>) | (hör | höre) auf [musik] zu spielen
  praise: gut | schön | toll | super | prima | klasse | cool | interessant | spannend | lustig | witzig | krass | wahr | richtig | perfekt | wunderbar | stark
  condition: wenn | falls | sobald | sofern | nachdem | bevor | solange | jedes mal
  later: morgen $ | später | nachher | minuten | sekunden | uhr $
  next_request: >-
    (und | dann | aber) [dann | danach | bitte] (sag | erzähl | erzähle | mach | mache | geh | fahr | dreh | tanz | tanze | zeig | stell
    | ruf | bring | spiel | spiele | nicht | wie | was | warum | schau | guck | nick | wink | winke)

variants:
  side: {left: links | linken | linke | linksherum | linksrum, right: rechts | rechten | rechte | rechtsherum | rechtsrum}
  clockwise: {left: (gegen den | entgegen dem) uhrzeigersinn, right: im uhrzeigersinn}
  way:
    forward: vorwärts | vor | nach (vorne | vorn) | geradeaus | gerade aus | voran
    backward: rückwärts | zurück | nach hinten
  way_walked:
    forward: vorwärtsgehen | vorwärtsfahren | vorwärtslaufen | vorfahren | vortreten
    backward: rückwärtsgehen | rückwärtsfahren | rückwärtslaufen | zurückgehen | zurückfahren | zurücktreten | zurücksetzen
  grimace_like:
    crossed: schielend
    opposite: chamäleon | entgegengesetzt
    wiggle: wackelig | wacklig | wackel
    cheeky: frech
    goofy: albern | bekloppt | trottelig
    squishy: zerknautscht | knautschig | zerquetscht | knautsch
    fish: fisch
    peekaboo: kuckuck | guck
  grimace_word:
    crossed: schielaugen | schielgesicht
    opposite: chamäleonaugen | chamäleonblick
    wiggle: wackelaugen | wackelgesicht
    goofy: quatschgesicht
    squishy: knautschgesicht | quetschgesicht
    fish: fischgesicht | fischmund | fischmaul | fischgrimasse
  adjective:
    amusement: amüsiert | belustigt | vergnügt | erheitert
    elation: glücklich | fröhlich | froh | begeistert | freudig | überglücklich | erfreut | aufgeregt
    pleasure_ecstasy: ekstatisch | verzückt | selig | glückselig | euphorisch | genüsslich | entzückt
    contentment: zufrieden | entspannt | gelassen
    gratitude: dankbar
    affection: liebevoll | zärtlich | lieb | herzlich | freundlich
    infatuation: verliebt | verknallt | schwärmerisch
    hope: hoffnungsvoll | zuversichtlich | optimistisch
    triumph: triumphierend | siegreich | siegessicher
    pride: stolz
    interest: interessiert | neugierig | gespannt | fasziniert
    awe: ehrfürchtig | beeindruckt | staunend | überwältigt
    surprise: überrascht | erstaunt | verblüfft | schockiert | erschrocken
    concentration: konzentriert | ernst | fokussiert | entschlossen
    contemplation: nachdenklich | grüblerisch | versonnen
    relief: erleichtert
    longing: sehnsüchtig | sehnsuchtsvoll | wehmütig
    teasing: neckisch | verschmitzt | schelmisch | verspielt | neckend
    impatience: ungeduldig | genervt | gereizt
    lust: lüstern | verführerisch | lustvoll | begierig
    doubt: skeptisch | zweifelnd | misstrauisch | unsicher | ungläubig
    fear: ängstlich | verängstigt | furchtsam | panisch
    distress: verzweifelt | besorgt | gestresst | bekümmert | nervös
    confusion: verwirrt | ratlos | irritiert | verdutzt | durcheinander
    embarrassment: verlegen | peinlich berührt | schüchtern
    shame: beschämt | schuldbewusst
    disappointment: enttäuscht
    sadness: traurig | betrübt | unglücklich | niedergeschlagen
    bitterness: verbittert | bitter
    contempt: verächtlich | herablassend | abschätzig | geringschätzig
    disgust: angeekelt | angewidert
    anger: wütend | grimmig | zornig | böse | verärgert | ärgerlich | sauer
    malice: boshaft | gemein | fies | hämisch | schadenfroh | bösartig | hinterhältig
    sourness: säuerlich | mürrisch | griesgrämig | grantig | beleidigt
    pain: schmerzverzerrt | gequält | schmerzerfüllt | verletzt | leidend
    helplessness: hilflos | machtlos
    fatigue: müde | erschöpft | schläfrig | verschlafen
    numbness: gefühllos | abgestumpft | teilnahmslos | gleichgültig | apathisch | leer | gelangweilt | ausdruckslos
    intoxication: betrunken | beschwipst | besoffen | berauscht | benommen
    envy: neidisch | eifersüchtig
    neutral: neutral | normal
  noun:
    amusement: belustigung | heiterkeit | vergnügen
    elation: freude | begeisterung | glück | hochstimmung
    pleasure_ecstasy: ekstase | genuss | verzückung
    contentment: zufriedenheit
    gratitude: dankbarkeit
    affection: zuneigung | liebe
    infatuation: verliebtheit | schwärmerei
    hope: hoffnung | zuversicht
    triumph: triumph
    pride: stolz
    interest: interesse | neugier | neugierde
    awe: ehrfurcht | staunen
    surprise: überraschung | erstaunen
    concentration: konzentration
    contemplation: nachdenklichkeit
    relief: erleichterung
    longing: sehnsucht
    teasing: neckerei
    impatience: ungeduld
    lust: lust | begierde | verlangen
    doubt: zweifel | skepsis | misstrauen
    fear: angst | furcht
    distress: verzweiflung | kummer | sorge
    confusion: verwirrung
    embarrassment: verlegenheit
    shame: scham
    disappointment: enttäuschung
    sadness: trauer | traurigkeit
    bitterness: verbitterung | bitterkeit
    contempt: verachtung
    disgust: ekel | abscheu
    anger: wut | zorn | ärger
    malice: bosheit | boshaftigkeit | schadenfreude
    sourness: missmut | säuerlichkeit
    pain: schmerz | schmerzen
    helplessness: hilflosigkeit
    fatigue: müdigkeit | erschöpfung
    numbness: taubheit | gefühllosigkeit | gleichgültigkeit
    intoxication: rausch | trunkenheit
    envy: neid | eifersucht
  verb:
    amusement: lach | lache | lachen | grins | grinse | grinsen | kicher | kichere | kichern
    elation: (lächle | lächel | lächele) [(mich | uns) an] | lächeln | (freu | freue) dich
    awe: staun | staune | staunen
    fear: (fürchte dich | hab angst)
    shame: (schäm | schäme) dich
    embarrassment: (werd | werde) rot | erröte
    sadness: wein (mal | doch | bitte) | weine | weinen
    disgust: (ekel | ekle) dich
    sourness: schmoll | schmolle | schmollen
    fatigue: gähn | gähne | gähnen

requests:
  - step: emotion
    say:
      - (<look> [mich | uns] | wirke | werd | werde | tu | grins | grinse) [<how>] [<very>] <adjective> [aus | drein | an] [<duration>]
      - "[mich | uns] [<how>] [<very>] <adjective> (<to_look> | aussehen | ausschauen | dreinschauen | anschauen | angucken | ansehen | sein)"
      - (tu | tue | <look>) so als ((wärst | wärest | seist) du [<very>] <adjective> | ob du [<very>] <adjective> (wärst | wärest | bist))
      - <make> [<me>] [<how>] <expression> [<duration>] | [<me>] [<how>] <expression> <to_make> | <adjective~> gesicht
      - (setz | setze) <expression> auf
      - (tu | tue) so als (hättest du (angst {variant=fear} | schmerzen {variant=pain}) | ob du (angst {variant=fear} | schmerzen {variant=pain}) hättest)
      - <make> [<me>] (<a> lächeln {variant=elation} | herzchenaugen {variant=infatuation} | wie du dich freust {variant=elation})
      - (zeig | zeige) [<me>] wie du (aussiehst | guckst | schaust) wenn du <adjective> bist
      # "Sei froh" and "sei lieb" are figures of speech.
      - sei mal [<very>] <adjective> [<duration>]
      - sei [<very>] ((wütend | zornig | böse | sauer) {variant=anger} | traurig {variant=sadness} | stolz {variant=pride}
        | (glücklich | fröhlich) {variant=elation} | überrascht {variant=surprise} | müde {variant=fatigue}) [<duration>]
      - (zeig | zeige | zeigen sie) [<me>] [etwas | deine | deinen | dein] <noun> [<duration>] | [<me>] [etwas | deine | deinen] <noun> zeigen
      - (zeig | zeige) [<me>] (dich <adjective> | wie du <adjective> (guckst | schaust | aussiehst | bist))
      - (<verb> ; [<how>])
  - step: emotion
    after: [emotion]
    say: ["[<very>] <adjective>"]
  - step: emotion:neutral
    say: [(entspann | entspanne) dein gesicht]
  - step: emotion:elation
    say: ["(zeig | zeige | zeigen sie) [<me>] [deine | ihre] (gefühle | emotionen) | [<me>] (gefühle | emotionen) zeigen"]
  - step: lie_down
    say: [(geh | gehe) zu boden | zu boden gehen]
  - step: spin
    say: [dein gesicht (kreisen | rotieren) lassen]
  - step: grimace
    say:
      - <make> [<me>] [<how>] <grimace> [<how>] | [<me>] [<how>] <grimace> [<how>] <to_make> | <grimace>
      - ich (will | möchte) <grimace> sehen | wie (wäre es | wärs) mit einer grimasse | <make> faxen | (verzieh | verziehe) (das | dein) gesicht
      - <look> (doof | blöd | dumm) {variant=goofy}
      - (<look> | sei) [<very>] (frech {variant=cheeky} | albern {variant=goofy}) | (frech {variant=cheeky} | albern {variant=goofy}) <to_look>
  - step: grimace:crossed
    say: ["(schiel | schiele | schielen [sie] | schielst du) [<eyes>] [<how>] | [<how>] [<eyes>] schielen"]
  - step: grimace:opposite
    say: ["(<look> | <to_look>) ; [<eyes>] in (entgegengesetzte | verschiedene | zwei | beide) richtungen"]
  - step: grimace:wiggle
    say: ["(wackel | wackle | wackele) [<how>] (<eyes> | mit den augenbrauen) | [<how>] <eyes> wackeln"]
  - step: grimace:cheeky
    say: ["(streck | strecke) [<me>] (die | deine) zunge (raus | heraus) | zunge raus | (zeig | zeige) <me> (die | deine) zunge | [<me>] (die | deine) zunge (rausstrecken | herausstrecken | raus strecken)"]
  - step: grimace:squishy
    say: ["(knautsch | knautsche | zerknautsche | quetsch) (dein | das) gesicht [zusammen]"]
  - step: grimace:fish
    say: ["(<look> | <make> ein gesicht) wie ein fisch | wie ein fisch <to_look>"]
  - step: grimace:peekaboo
    say: ["(<make> | spiel | spiele) (kuckuck | guckguck | guck) [mit <me>] | (kuckuck | guckguck) [machen | spielen]"]
  - step: eye_roll
    say:
      - (roll | rolle | rollen sie | rollst du | verdreh | verdrehe) [<how>] <eyes> [<how>]
      - "[<how>] (<eyes> (rollen | verdrehen) | augenrollen)"
  - step: nod
    say: ["(nick | nicke | nicken sie | nickst du) [<me>] ([<how>] ; [mit <head>]) [zustimmend] [zu] | [<me>] [<how>] [mit <head>] (nicken | zunicken | zu nicken) | ich (will | möchte) dass du nickst"]
  - step: head_shake
    say:
      - (schüttel | schüttle | schüttele | schütteln sie | schüttelst du) [<how>] [mit] <head> [<how>]
      - "[<how>] ([mit] <head> schütteln | kopfschütteln)"
  - step: wink
    say: ["(zwinker | zwinkere | zwinkre | zwinkern sie | zwinkerst du | blinzel | blinzle) [<me>] [<how>] [mit (dem [linken | rechten] | einem) auge] [zu] | [<me>] [<how>] [mit (dem | einem) auge] (zwinkern | zuzwinkern | zu zwinkern)"]
  - step: wave
    say:
      - (wink | winke | winken sie | winkst du) [<me> | allen | den (kindern | leuten) | dem publikum] [<how>] [mit (der | dem) [linken | rechten] (hand | arm) | zum abschied | in die kamera] [zu | zurück]
      - ich (will | möchte) dass du winkst
      - "[<me> | allen] [<how>] [mit (der hand | dem arm) | zum abschied] (winken | zuwinken | zu winken) | mach winke"
  - step: dance
    say:
      - (tanz | tanze | tanzen sie) [<me> (was | etwas) vor] [<how>] [dazu | mit | mit <me> | zur musik | los | weiter | eine runde] [<duration>]
      - tanzt du für (mich | uns) | ich (will | möchte) (dich tanzen sehen | dass du tanzt) | (führ | führe) <a> tanz auf | (leg | lege) <a> tanz hin
      - (zeig | zeige) [<me>] (wie du tanzt | deine moves)
      - "[dazu | mit <me> | zur musik] [<how>] tanzen | lass uns tanzen | (fang | fange) an zu tanzen"
      - <make> [<me>] <a> (tanz | tänzchen) | <a> (tanz | tänzchen) <to_make>
  - step: spin
    say:
      - <turn> [<how>] (im kreis | um dich selbst | um (die | deine) eigene achse) | (dreh | drehe) dich | [dich] [<how>] im kreis drehen | (wirbel | wirble) (herum | rum) | herumwirbeln
      - <make> <a> pirouette | <a> pirouette (machen | drehen) | (dreh | drehe) (dein gesicht | <a> pirouette) | lass dein gesicht (kreisen | rotieren)
  - step: look
    say:
      - (<look> | (dreh | drehe | beweg | bewege) (<head> | <eyes>)) (<gaze> ; [<angle> | <bit>])
      - (<gaze> ; [<angle> | <bit>]) <to_look> | (<head> | <eyes>) (<gaze> ; [<angle> | <bit>]) [drehen | bewegen]
      - (hochschauen | hochgucken | (heb | hebe) <head>) {variant=up} | (runterschauen | runtergucken | (senk | senke) (<head> | den blick)) {variant=down}
  - step: look
    after: [look]
    say: ["(<gaze> ; [<angle>])"]
  - step: look:left
    then: [right, center]
    say: ["<look> (umher | herum | dich um) | [dich] (umherschauen | umschauen | umsehen | herumschauen) | (schauen | sehen) sie sich um"]
  - step: look:center
    say: ["<look> (<ahead> | mich an | zu mir | her | hierher) | <ahead> <to_look> | mich (anschauen | angucken | ansehen) | augen <ahead>"]
  - step: turn
    say:
      - <turn> (<to_side> ; [<angle> | <duration> | <bit> | <times>])
      - "[dich] (<to_side> ; [<angle> | <duration> | <bit>]) (drehen | wenden | abbiegen)"
      - "[<go>] (<to_side> ; <angle>) | (bieg | biege) <to_side> ab | (fahr | fahre | geh | gehe) nach <side> | <side> um"
      - <make> ([eine] <angle> [drehung] | eine drehung) <to_side> | <make> eine drehung (<to_side> ; <angle>)
      - <make> eine (linksdrehung {variant=left} | rechtsdrehung {variant=right}) [<angle>]
      - <turn> <to_side> um {number=180} {unit=degree}
  - step: turn
    after: [turn]
    say: ["<to_side> [<duration>]"]
  - step: turn:left
    say: ["(<turn> (um | herum | [um] (180 | hundertachtzig | einhundertachtzig) (grad | °)) | [dich] umdrehen | <make> (kehrt | eine halbe drehung)) {number=180} {unit=degree}"]
  - step: walk
    say:
      - (<go> | mach | mache | setz | setze) (<way> ; <distance>) | <go> (<way> ; (<duration> | <bit> | ein paar schritte))
      - (lauf | laufe | geh | gehe | fahr | fahre) <distance> {variant=forward} | (lauf | fahr) los {variant=forward}
      - "[<bit>] näher kommen {variant=forward}"
      - "[dich] (<way> ; (<distance> | <duration> | <bit>)) (<to_go> | machen) | (<way> ; <distance>)"
      - <go> ((vorwärts | nach (vorne | vorn) | geradeaus | gerade aus) {variant=forward} | (rückwärts | nach hinten) {variant=backward})
      - "[dich] ((vorwärts | nach (vorne | vorn) | geradeaus) {variant=forward} | (rückwärts | nach hinten) {variant=backward}) <to_go>"
      - "[<distance> | <duration> | <bit>] <way_walked> | komm [<bit>] näher {variant=forward}"
  - step: walk
    doubtful: true
    say: ["(geh | gehe | fahr | fahre | lauf | laufe | tritt | setz | setze) zurück {variant=backward} | (fahr | fahre | tritt) vor {variant=forward}"]
  - step: walk
    after: [walk]
    say: [<way>]
  - step: lie_down
    say: ["((leg | lege | legst du) dich | legen sie sich) [flach] (hin | nieder | auf den boden) | [dich] (hinlegen | hin legen | auf den boden legen)"]
  - step: stand_up
    say: ["(steh | stehe | stehen sie | stehst du) auf | aufstehen | auf stehen | (stell | stelle) dich hin | (richte dich auf | dich hinstellen) | (erheb | erhebe) dich"]
  - step: wait
    say: ["(warte | wart | warten sie | pausiere) <duration> | [mach | mache] <duration> (warten | pause)"]
  - step: wait
    after: [emotion, grimace, eye_roll, nod, head_shake, wink, wave, look, turn, walk, dance, spin, lie_down, stand_up]
    say: ["warte (einen moment | einen augenblick) {number=1} {unit=second}"]
  - step: stop_music
    say: [<stop_music>]
  - step: play_music
    say:
      - <play> <any_music> [ab | vor] | <any_music> (spielen | abspielen | anmachen) | musik (an | ab | bitte | machen) | (leg | lege) musik auf | (mach | mache) [etwas | die] musik [an]
      - ich (möchte | will) [etwas] musik hören
      - <play> [etwas] {title} [ab | vor] [für (mich | uns)] [bitte | danke]
      - <play> <by> {song} [ab | vor] [für (mich | uns)] [bitte | danke]
      - <can_you> <softly> ({title} | <by> {song}) [für (mich | uns)] (spielen | abspielen | vorspielen) [bitte]
      - bitte {title} abspielen
      - (mach | mache | leg | lege) <softly> <by> {song} (an | auf) | ich (möchte | will) [gern | gerne] <by> {song} hören
  - step: stop
    say:
      - (<stop> | halt | anhalten | aufhören | abbrechen | abbruch | stehenbleiben | stehen bleiben | stillgestanden) [alles | das]
      - (halt | halte | halten sie) (an | still | den mund | die klappe) | (bleib | bleibe | bleiben sie) stehen | (steh | stehe) still
      - (hör | höre | hören sie) [damit] auf [damit | zu (reden | sprechen | tanzen | winken | nicken | quatschen)]
      - (sei | seien sie) (still | ruhig | leise) | ruhe | nicht weiter | schluss [damit] | genug | (es | das) reicht | nicht bewegen | (beweg | bewege) dich nicht
  - step: stop:base
    say: [(hör | höre) auf (zu (laufen | gehen | fahren) | dich zu drehen)]
  - step: emergency_stop
    say: ["<emergency> [auslösen | aktivieren | drücken] | (mach | drück | drücke | drückt | drücken sie | aktiviere | betätige | ich brauche) [einen | den] <emergency> | (löse | lös) [den] <emergency> aus"]

links:
  courtesy: >-
    <can_you> | (magst | willst | möchtest) du | du (sollst | darfst | kannst) | sei so (lieb | nett | gut) | (versuch | versuche)
    | hey | hi | hallo | na | also | so | ja | gut | super | los | komm | roboter | zuerst | erst | erstmal | danke | dankeschön
    | danke schön | bitte schön | für (mich | uns) | noch (einmal | mal) | auch | entschuldigen sie | entschuldige | verzeihung | [ich (habe | hab | hätte)] eine [kurze] frage
    | kurze frage | (vielen | besten) dank | danke sehr | guten (morgen | tag | abend) | wenn möglich | wenn (es geht | das geht | du kannst)
  joiner: und | & | dann | danach | anschließend | außerdem | dabei | gleichzeitig | zum schluss | als nächstes
  negation: nicht | nie | niemals | bloß nicht | auf keinen fall
  contrast: nur | sondern | aber | lieber | stattdessen
  correction: nein | nee | ne | ich meine | ich meinte | sorry | entschuldigung | quatsch | warte | moment | oder besser | oder lieber
  silent: >-
    leise | still | stumm | lautlos | wortlos | schweigend | ohne (worte | ein wort | ton | kommentar | [dabei] zu (sprechen | reden)
    | [dabei] (was | etwas | ein wort | irgendwas) [dazu] zu sagen) | (sag | sage) [aber] [dabei] (nichts | nix | kein wort) [dazu | dabei]
    | (sprich | rede) [dabei] nicht | nicht (sprechen | reden) | nichts sagen
  talk: >-
    (sag | sage) (hallo | tschüss | (etwas | was) [lustiges | nettes] [dazu]) | (erzähl | erzähle) [<me>] (einen witz | eine geschichte)
    | (hallo | (etwas | was) [lustiges | nettes] [dazu]) sagen | [<me>] einen witz erzählen | (stell | stelle) dich vor
    | (sag | sage | erzähl | erzähle | erklär | erkläre | beschreib | beschreibe) {speech}

doubts:
  own: <condition> | <next_request> | und dann | nein | nicht $ | ^ nicht | ich meine | ^ (der | die | das | den | dem | bitte | äh | ähm) $
  speech: <condition> | <next_request> | aber | stattdessen | nein $ | nicht $
  song: <next_request> | <later> | <condition> | nicht $ | ^ (das | der | den | wo | mit dem)
  title: >-
    <condition> | <later> | <next_request> | (mit | gegen) (mir | uns | mich | dir | ihm | ihr | dem | den | der | meinem | meiner)
    | ^ (nicht | nichts | kein | keine | keinen | nie | mit | gegen | es | ist | war | sind | waren | hier | und | oder | für (mich | uns | den | die | das) | um | dich | dein | deine | satz | auf zeit | gern | gerne | auch | eigentlich | oft)
    | ^ (das | den | die | weiter | nochmal | noch mal | noch einmal | das nochmal | ab | vor | bitte | mal | mir | uns | doch | fair | tot | ball | gut | schön | draußen) $
    | (noch | nochmal) $ | (nochmal | noch mal) ab | nicht (den | die | so) | ^ (das | den) (nächste | nächsten | letzte | letzten | vorherige) | nicht $ | nein $ | lauter $ | leiser $
    | spiel $ | spiele $ | ein spiel | eine (runde | partie) | schach | ^ (dame | mühle | karten | skat | poker | memory | fangen | verstecken | theater)
    | schere stein papier | schnick schnack schnuck | ich sehe was | tic tac toe | stadt land fluss | galgenmännchen | quiz | minecraft
    | fußball | tennis | basketball | handball | volleyball | golf | tischtennis | rolle | streich | video | film | podcast | hörbuch
    | hologramm | aufnahme | aufzeichnung | nachricht | nachrichten | instrument | ^ (klavier | gitarre | geige | schlagzeug | flöte | trompete) $

remarks:
  resume: >-
    [(mach | mache | erzähl | erzähle | sprich | red | rede | (machen | erzählen | sprechen) (sie | wir)) [bitte | ruhig | doch | mal]] weiter
    [gehts | geht es | im text | mit (der | dem) (tour | führung | präsentation | vortrag)] | weitermachen | weiter machen | weitererzählen
    | (fahr | fahre | fahren sie) [bitte] fort | fortfahren | fortsetzen | wo waren wir [stehen geblieben | stehengeblieben]
  identity: >-
    (wer | was) (bist du | sind sie) [denn | eigentlich] | wie (heißt du | heißen sie) [denn | eigentlich] | wie ist (dein | ihr) name | hast du einen namen
    | (bist du | sind sie) (ein roboter | ein mensch | echt) | stell dich vor | mit wem spreche ich
  hello: >-
    (hallo | hi | hey) [roboter] | moin | servus | grüß (dich | gott) | guten (morgen | tag | abend) | freut mich
    | (schön | freut mich) (dich | sie) (kennenzulernen | kennen zu lernen | zu sehen)
  thanks: (danke [schön | sehr | dir | ihnen] | dankeschön | (vielen | besten | herzlichen) dank) [für (die | deine | ihre) (hilfe | auskunft)]
  how_are_you: wie (geht es | gehts) [dir | ihnen] [heute]
  small_talk: >-
    gute nacht | tschüss | tschüs | ciao | auf wiedersehen | bis (bald | später | dann | morgen) | schönen (tag | abend) [noch]
    | mir (geht es | gehts) gut [und dir]
  acknowledgement: ja | nein | ok | okay | alles klar | aha | ach so | verstehe | egal | [sehr] (gut | schön | interessant) | super | toll | prima | cool
  new_conversation: >-
    [starte | beginne] [ein | eine] (neues gespräch | neue unterhaltung | neuer chat | neuen chat) [starten | beginnen | anfangen]
    | (vergiss | vergessen sie) [bitte] (alles | das alles | (unser | das | dieses) [ganze | ganzes] gespräch) [was (ich | wir) [dir] (gesagt | erzählt | besprochen) (habe | hab | haben)]
    | (beende | lösche | lösch) [bitte] (das | unser | dieses | die | unsere | den) (gespräch | unterhaltung | verlauf) | [das | unser] gespräch (beenden | löschen | zurücksetzen)
    | (fang | fangen wir) [nochmal | noch mal] (von vorne | von vorn | neu) an | [lass uns] (von vorne | von vorn | neu) anfangen
  repeat: >-
    (wiederhol | wiederhole | wiederholen sie | wiederholst du) [das | es | dich | den letzten satz] | [das | es] wiederholen | wie bitte | wie war das
    | (sag | sage | sagen sie) (das | es) [noch] | (das | es) [noch] sagen | was (hast du | haben sie) [gerade] gesagt
    | [das] [ich] (habe | hab) [ich] [dich | das | sie] nicht verstanden
  do_again: (mach | mache | machen sie) (das | es | dasselbe) (nochmal | nochmals | noch (mal | einmal)) | das (nochmal | noch (mal | einmal)) machen | zugabe | dasselbe nochmal
  louder: >-
    [<speak> | mach] [<bit> | viel | noch] lauter [<to_speak> | machen] | [du bist | das ist] zu leise | ich (höre | hör) dich (nicht | kaum | schlecht)
    | ich kann dich (nicht | kaum) hören | lautstärke (hoch | erhöhen)
  quieter: "[<speak> | mach | sei] [<bit> | viel | noch] leiser [<to_speak> | machen | sein] | [du bist | das ist] zu laut | [<speak>] nicht so laut | lautstärke (runter | verringern)"
  slower: "[<speak>] [<bit> | viel | noch] langsamer [<to_speak>] | <speak> langsam | [du (sprichst | redest) | das ist] zu schnell | [<speak>] nicht so schnell [<to_speak>]"
  faster: "[<speak>] [<bit> | viel | noch] schneller [<to_speak>] | [du (sprichst | redest) | das ist] zu langsam"
  usual_voice: <speak> normal | normal <to_speak> | (normale lautstärke | normales tempo)
  abilities: >-
    was (kannst du | können sie) [denn] [so] [noch] [alles] [machen | tun] | was kann ich (dich | sie) fragen | (zeig | sag) [mir] was du [alles] kannst
    | (wobei | wie) (kannst du | können sie) [mir] helfen
  time: >-
    (wie spät | wie viel uhr | wieviel uhr) (ist es | haben wir [es]) [denn] [gerade] | (weißt du | sag mir) wie spät es ist | (sag mir | hast du) die uhrzeit
    | mir (die uhrzeit sagen | sagen wie spät es ist)
  date: (welcher [tag | wochentag] | welches datum | was für ein tag | der wievielte) ist [denn] heute | (welchen tag | welches datum | den wievielten) haben wir [heute]
  speak_language: (<speak> | antworte) [mit mir] [auf] {language} | (sprichst du | kannst du) {language} | [auf] {language} <to_speak> | auf {language}
  moment: "[warte | gib mir | ich brauche] (einen | ein | eine) [kleinen] (moment | augenblick | sekunde | minute) | moment | augenblick | warte | lass mich (überlegen | nachdenken)"
  microphone_off: >-
    (hör | höre | hören sie) auf [mir | uns | mich] (zuzuhören | zu lauschen | aufzunehmen) | (hör | höre | hören sie) [mir | uns] nicht [mehr] zu | nicht [mehr] (zuhören | aufnehmen)
    | [schalt | schalte | schalten sie | mach | machen sie] [das | dein | ihr] (mikrofon | mikro) (aus | ab | stumm) | [kannst du | könntest du | können sie] [das | dein | ihr] (mikrofon | mikro) (ausschalten | abschalten | ausmachen | stummschalten)
  recording: >-
    (nimmst du | nehmen sie | zeichnest du | zeichnen sie) (mich | uns | das | das gespräch | meine stimme) auf
    | (speicherst du | speichern sie) (das | das gespräch | meine daten | meine stimme | was ich sage)
    | (werde ich | werden wir | wird das | wird das gespräch | werden meine daten) (aufgenommen | aufgezeichnet | gespeichert)
  camera_off: >-
    (hör | höre | hören sie) auf [mich | uns] zu (filmen | beobachten | fotografieren) | (film | filme | filmen sie | beobachte | fotografiere) (mich | uns) nicht | nicht (filmen | fotografieren)
    | [schalt | schalte | schalten sie | mach | machen sie] [die | deine | ihre] kamera (aus | ab) | [kannst du | könntest du | können sie] [die | deine | ihre] kamera (ausschalten | abschalten | ausmachen)
  wrong_answer: >-
    (das | danach) (habe | hab | hatte) ich [gar | doch] nicht (gefragt | gemeint) | das (war | ist) nicht (meine frage | was ich (gefragt habe | wissen wollte | meinte))
    | das (meinte | meine) ich nicht | das wollte ich nicht wissen | das beantwortet (meine frage nicht | nicht meine frage)
    | (du hast | sie haben) mich falsch verstanden | [das ist die] falsche antwort | das (ist falsch | stimmt nicht) | weder noch | keins von beiden
  my_name: wie (heiße | heiß | hieß) ich [noch mal | nochmal] | wie (ist | war | lautet) mein name | weißt du [noch] (wie ich heiße | meinen namen) | wissen sie [noch] (wie ich heiße | meinen namen) | wer bin ich
  goodbye: tschüss | tschüs | tschau | ciao | auf wiedersehen | bis (bald | später | dann | morgen) | gute nacht | machs gut | ich muss (los | gehen) | schönen (tag | abend) [noch]
  # Only with remember_people. A free slot takes the rest of the sentence.
  remember_me: >-
    ((merk | merke) dir | merken sie sich | (speicher | speichere | lern | lerne)) (mich | meine stimme | meinen namen) [(ich heiße | ich bin | mein name ist) {name}]
    | ((erinner | erinnere) dich | erinnern sie sich) an mich | (dir | sich) (mich | meine stimme) merken | mich (dir | sich) merken | dich an mich erinnern | (vergiss | vergessen sie) mich nicht
  forget_me: >-
    (vergiss | vergessen sie | lösch | lösche | löschen sie) (mich | meine (stimme | daten)) [wieder] [und <all_about_me>] | (vergiss | vergessen sie | lösch | lösche | löschen sie) <all_about_me>
    | (mich | meine (stimme | daten)) (vergessen | löschen)
  about_me: >-
    was (weißt du | wissen sie) [alles] (über mich | von mir) | was hast du (dir [über mich] gemerkt | über mich gespeichert)
    | ((sag | sage | erzähl | erzähle) mir | sagen sie mir) (<all_about_me> | was (du über mich weißt | sie über mich wissen))
  who_am_i: (kennst du | kennen sie | erkennst du | erkennen sie) (mich | meine stimme) | (weißt du | wissen sie) wer ich bin | erinnerst du dich an mich
  consent: (ich bin | bin ich) [damit] einverstanden | bin ich | ich stimme zu
  not_me: das bin ich nicht | das ist nicht mein name | so heiße ich nicht | ich (bin | heiße) nicht {name}
  remember_that: ((merk | merke) dir | merken sie sich | (dir | sich) merken | (vergiss | vergessen sie) nicht) {fact}
  forget_that: (vergiss | vergessen sie) dass {fact}
beside_remarks: entschuldigung | aber | nein | noch | das wars

judge:
  hesitation: äh | ähh | ähm | ähmm | öh | öhm | ehm | hatschi
  hum: mhm | mh | mmh | mmhm | hm | hmm | hmhm | aha | ahaa | ah | oh | oha | ach | ui | hihi | haha
  backchannel: >-
    ja | jaa | jaja | jo | joa | jep | jup | jawohl | okay | ok | okey | genau | [das] stimmt | [alles | na | schon] klar | sicher | natürlich | eben | logisch
    | [das ist | das klingt | klingt | ist] [ja] [sehr | echt | wie | ganz] <praise> | [ich] (verstehe | versteh) | verstanden | ich weiß | ach so | achso | soso | so
    | na (ja | gut | sowas) | naja | tja | in ordnung | absolut | auf jeden fall | allerdings | tatsächlich | wahnsinn | wow | boah | oje | oh (je | nein | gott | mann)
    | gut zu wissen | [das] (macht | ergibt) sinn | [erzähl | red | sprich | mach] weiter | du hast recht | sag bloß | was du nicht sagst
  wonder: echt [jetzt] | wirklich | ehrlich | ernsthaft | ach (ja | was)
  question: >-
    [und | aber] (warum | wieso | weshalb | was | wer | wen | wem | wessen | wo | woher | wohin | wozu | wann | wie | wieviel | welche | welcher | welches)
  objection: >-
    nein | nee | nö | warte | wart | moment | (einen | ein) (moment | augenblick) | augenblick | sekunde | halt | entschuldigung | hä
    | ich (meine | meinte | sagte) | falsch | das (ist falsch | stimmt nicht) | nicht | aber | doch | egal | (kannst | könntest) du | sag
    | wiederhole | wiederhol | nochmal | noch mal | langsamer | lauter | hilfe
