# ../en/skills.yaml explains the keys.
version: 1
remarks:
  agree: >-
    ja | jawohl | klar | na klar | sicher | okay | ok | natürlich | gerne | gern | genau | richtig | stimmt | mach das | los
    | los gehts | in ordnung | einverstanden | auf jeden fall | nur zu | genau das | das meine ich | sehr (gern | gerne)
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
