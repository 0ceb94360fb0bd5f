# The plainest calls for help. languages/en/help.yaml explains each key.
version: 1

rules:
  mein: mein | meine | meinen | unser | unsere | unseren
  kind: >-
    [kleiner | kleine | kleines | kleinen] (kind | kinder | sohn | tochter | junge | jungen | mädchen | baby | enkel | enkelin | enkelkind | nichte | neffe | neffen)
  eltern: mama | mami | mutter | papa | papi | vater | eltern
  person: <kind> | <eltern> | mann | frau | dame | herr | person | freund | freundin | oma | opa | bruder | schwester | kollege | kollegin | besucher
  jemand: (er | sie | jemand | (<mein> | ein | eine | der | die | das | dieser | diese) <person>) [hier | da]
  ist: <jemand> ist | (hier | da) ist <jemand>
  hat: <jemand> hat | (hier | da) hat <jemand>
  eile: "[bitte] [mal | doch] [sofort | schnell | dringend] [bitte] [mal | jemand]"
  ruf: (ruf | rufe | ruft | rufen sie | hol | hole | holt | holen sie | schick | schicken sie | alarmiere | alarmieren sie) [mir | uns] <eile>
  brauche: (ich brauche | ich brauch | wir brauchen | <jemand> braucht) <eile>
  arzt: "[einen | den | nen] (krankenwagen | rettungswagen | notarzt | rettungsdienst | sanitäter) | einen arzt | eine ärztin | die rettung | erste hilfe"
  personal: >-
    [ein | einen | einem | eine | einer | das | dem] [echten | richtigen] (menschen | mitarbeiter | mitarbeiterin | person | personal | bibliothekar | bibliothekarin)
    | (jemand | jemanden | jemandem) vom personal

lone_words:
  cry: "[zu] hilfe | hilf mir | helft mir | helfen sie mir | notfall | [ein] notruf | ich brauche hilfe | wir brauchen hilfe | ich brauche dringend hilfe"
  medical: krankenwagen | notarzt | sanitäter | herzinfarkt | einen arzt | medizinischer notfall
  fire: feuer | feuerwehr | feueralarm
  threat: polizei | [ein] überfall | dieb | haltet den dieb
  lost_child: kind (vermisst | verloren)
  human: (einen | ein) mitarbeiter | einen menschen

clauses:
  cry: >-
    (das | es | dies | hier) ist ein notfall | (wir haben | ich habe | es gibt) einen notfall | <ruf> (hilfe | [die] (112 | 110) | den notruf) [an] | hilfe hilfe
    | (wähl | wähle | wählen sie) ([die] (112 | 110) | den notruf)
  medical: >-
    (<ruf> | <brauche>) <arzt> | <arzt> (rufen | holen)
    | (<ist> | ich bin) [gerade] (bewusstlos | ohnmächtig [geworden] | zusammengebrochen | umgekippt | kollabiert | [schwer] verletzt | nicht ansprechbar)
    | <jemand> (atmet nicht [mehr] | erstickt | blutet [stark]) | ich (ersticke | blute [stark] | kann nicht [mehr] atmen | werde ohnmächtig)
    | (ich (bekomme | kriege | krieg) | <jemand> (bekommt | kriegt)) keine luft [mehr]
    | (<hat> | ich (habe | hab)) [starke] (einen (herzinfarkt | schlaganfall | anfall) | brustschmerzen | atemnot | schmerzen in der brust)
    | mir (ist | wird) [so | sehr | ganz] (schwindelig | schwindlig | schlecht) | ich (will | werde) mich umbringen
  fire: >-
    (es | hier | da | etwas | das (haus | gebäude)) brennt [es] | feuer feuer | (es gibt | da ist | hier ist) ([ein] feuer | einen brand | rauch)
    | (es riecht | hier riecht es) nach (rauch | gas) | ich rieche (rauch | gas) | (<ruf> | <brauche>) die feuerwehr | [die] feuerwehr (rufen | holen)
  threat: >-
    (<ruf> | <brauche>) (die polizei | den sicherheitsdienst | die security) | [die] polizei (rufen | holen)
    | <hat> (ein messer | eine (waffe | pistole | bombe)) | <ist> mit (einem messer | einer waffe)
    | ich werde (bedroht | angegriffen | verfolgt | belästigt | überfallen) | ich wurde (überfallen | angegriffen | ausgeraubt) | ich bin in gefahr
    | <jemand> ((bedroht | verfolgt | belästigt | schlägt) (mich | uns) | greift (mich | uns) an)
  lost_child: >-
    (ich (habe | hab) | wir haben) <mein> (<kind> | mama | mami | papa) verloren | (ich finde | wir finden) <mein> (<kind> | <eltern>) nicht [mehr]
    | ich kann <mein> (<kind> | <eltern>) nicht [mehr] finden | (<mein> | ein) <kind> (ist (weg | verschwunden | verloren gegangen) | wird vermisst)
    | wo ist <mein> (mama | mami | papa | kind)
  human: >-
    (ich (will | möchte | muss) | (kann | könnte | darf) ich) [bitte | gern | gerne | lieber] [mit] <personal> (sprechen | reden) | (<ruf> | <brauche>) <personal>

interjections: oh | oh nein | äh | ähm | he | hey | hallo | oh gott | stopp | halt | achtung | roboter
lead_ins: >-
  nein | ja | entschuldigung | und | aber | ich glaube | kannst du | können sie | kann jemand
tails: bitte | schnell | sofort | jetzt | hier | dringend | doch | mal
continuations: im | in | am | an | auf | bei | beim | oben | unten | draußen | hinten | und | weil | ich | er | mein | meine | jemand | hilfe
mentions: was (wenn | ist wenn | mache ich wenn | tun wenn) | wenn es | falls | angenommen | übersetze | wie sagt man | er sagte | sie sagte | spiel | spiele
