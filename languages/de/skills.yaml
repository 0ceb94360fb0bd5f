# ../en/skills.yaml explains the keys.
version: 1
remarks:
  agree: >-
    ja | jawohl | klar | na klar | sicher | okay | ok | natürlich | gerne | gern | genau | richtig | stimmt | mach das | los
    | los gehts | in ordnung | einverstanden | auf jeden fall | nur zu | genau das | das meine ich | sehr (gern | gerne)
    | (das | alles) [ist] (richtig | korrekt) | korrekt | das stimmt | [das] passt | stimmt so
  decline: nein | nee | nö | [aber] [lieber | jetzt | noch | heute] nicht | lass (es | das) | auf keinen fall
  unsure: vielleicht
  wait: (warte | wartet | warten sie) [auf (mich | uns)] | [einen] (moment | augenblick) | [eine] sekunde
  progress: >-
    wie (weit | lange) [ist es | ist das | dauert es | dauert das] [denn] [noch] | ist es noch weit
    | sind wir [schon | bald | gleich] da | bist du [schon | bald] fertig
articles: der die das den dem des ein eine einen einem einer zum zur zu ins im
negations: nicht kein keine keinen keinem keiner nie niemals nein ohne hasse
numbers:
  minus: minus
  below_zero: unter null | minus
  one: ein | eine | einen | einem | einer
  plus: und
  fractions: {2: halb | halbe | halben | halber | halbes | hälfte, 3: drittel, 4: viertel}
  before: etwa | ungefähr | circa | genau | plus
  after: prozent | % | grad | °
  compounds: {anderthalb: ein und ein halb, undeinhalb: und ein halb, einhalb: und ein halb, dreiviertel: und drei viertel, einviertel: und ein viertel}
opposites: [an aus, ein aus, auf zu, öffne schließe, öffnen schließen, hoch runter, mehr weniger, heller dunkler]
switch: {"true": [an, ein, ja], "false": [aus, nein]}
place_requests:
  - Bring mich zu {choice}.
  - Kannst du mich zu {choice} führen?
  - Fahr zu {choice}.
  - Zeig mir den Weg zu {choice}.
  - Ich möchte {choice} sehen.
  - Zeig mir {choice}.
  - Ich will {choice} besuchen.
  - Ich suche {choice}.
other_talk:
  - Erzähl mir etwas über {choice}.
  - Was ist {choice}?
  - Was weißt du über {choice}?
  - Wie alt ist {choice}?
  - Wie groß ist {choice}?
  - Warum gibt es {choice}?
  - Wann ist {choice} geöffnet?
  - Was kostet {choice}?
  - Wo ist {choice}?
  - Ich habe {choice} schon gesehen.
  - Mir hat {choice} gefallen.
  - Magst du {choice}?
answers:
  wordings:
    padding: >-
      also | na | naja | ja | klar | natürlich | sicher | gut | nur | dann | und | auch | so | hallo | hi | moin | guten (morgen | tag | abend) | freut mich | hier
      | nennen | ist mein name | heiße ich | bin ich | wohl | wahrscheinlich | ich (glaube | denke | schätze | sagte) | (glaube | denke) ich | ich würde sagen | sagen wir | ich (gebe | vergebe)
      | von der firma | von firma
    wish: ich (hätte | möchte | will | nehme | brauche) | wir (hätten | möchten | nehmen) | (kann | könnte | darf) ich (bitte | mal) | wie wäre es mit
    it_is: (das | es) (ist | wäre | sind) | (mein | meine | unser | unsere | der | die | das) {argument} (ist | lautet)
    my_name: (mein | der) (name | vorname | nachname) (ist | lautet) | ich (heiße | heiß) | (nenn | nennen sie | man nennt) mich | auf den namen | (sie können | du kannst) mich
    i_am: ich bin [die | der] | hier (ist | spricht) | wir sind
    to_see: >-
      [ich (möchte | will | wollte | muss | komme) | wir (möchten | wollen)] [gern | gerne] (zu | zum | zur) | [ich habe | ich hab | wir haben] einen termin (bei | mit)
      | ich bin (mit | wegen | hier für) | ich (besuche | suche | treffe) | (kann | könnte | darf) ich (zu | mit) | bei | für | (er | sie) heißt
    correction: >-
      nein | nee | ne | nö | entschuldigung | sorry | pardon | quatsch | moment | warte | halt | ach | ich (meine | meinte) | [doch | oder] lieber | oder besser | eigentlich
      | sondern | aber | stattdessen
    negation: nicht | kein | keine | keinen | statt | anstatt | ohne | außer
    question: >-
      warum | wieso | was | wer | wen | wo | woher | wohin | wann | wie | wieviel | welche | welcher | welches | ist | sind | hat | gibt es | gibts
      | (haben | können | könnten | wissen) sie | (hast | kannst | weißt) du | habt ihr | (kann | darf | muss) (ich | man) | (sag | sagen sie | zeig | erzähl) mir
    out_of: (von | /) {number} | auf einer skala von {number} bis {number}
    give_up: >-
      (vergiss | vergessen sie) (es | das) | (lass | lassen sie | lassen wir) (es | das | mal) [gut sein | sein] | abbrechen | abbruch | [ist] egal | schon gut | nein danke
      | [doch | lieber | jetzt | heute] nicht | ich (habe | hab) (es mir | mir das) anders überlegt | [vielleicht] später | ein andermal | ich (will | möchte) [das] [doch] nicht [mehr] | hat sich erledigt
    skip: >-
      überspringen | nächste frage | nichts [weiter] | keine angabe | kein kommentar | das (wars | ist alles)
      | [das] (möchte | will) ich [lieber] nicht sagen | [das] (sage | sag) ich [lieber] nicht | das geht (dich | sie) nichts an
    unsure: "[das] weiß ich nicht [mehr] | [ich] weiß [es] nicht [mehr] | keine ahnung | ich bin [mir] nicht sicher | [habe ich | hab ich] vergessen"
    wrong: "[das ist | (der | mein) name ist] (falsch | nicht richtig) | [das] stimmt nicht | so heiße ich nicht"
    choices: (was | wen) gibt es [denn] [alles] | (was | wer) steht zur (wahl | auswahl) | welche (möglichkeiten | optionen) (gibt es | habe ich)
  positions:
    {1: "[der | die | das | den] (erste | ersten)", 2: "[der | die | das | den] (zweite | zweiten)", 3: "[der | die | das | den] (dritte | dritten)",
     -1: "[der | die | das | den] (letzte | letzten)"}
  own_name: (ihr | dein | ihren | deinen) (name | namen | vorname | nachname) | heißen sie | heißt du | wer (sind sie | bist du)
  other_name: wen | wem | wessen | besuchen | gastgeber
  titles: herr herrn frau dr doktor prof professor professorin
  particles: von van vom der den de del di da la le al el ter
  after_name: aus vom von mit
  not_names: >-
    müde neu spät früh fertig bereit krank hungrig durstig allein zurück verabredet angemeldet besucher besucherin gast kunde kundin student studentin mitglied
    niemand nichts jemand toilette toiletten klo hilfe roboter tschüss blabla hä buch bücher ausweis sprechen sehen hunger durst
