# languages/en/help_examples.yaml explains this file.
version: 1

examples:
  medical: >-
    Hier ist jemand zusammengeklappt | Ein Mann liegt am Boden und reagiert nicht
    | Meine Oma ist hingefallen und kann nicht aufstehen | Er ist die Treppe runtergestürzt | Sie wacht nicht mehr auf
    | Mein Kollege ist einfach umgefallen | Ich kippe gleich um | Mir ist ganz schummrig | Mir ist furchtbar übel
    | Mein Kreislauf macht schlapp | Alles dreht sich | Ich fühle mich sehr schlecht | Meiner Frau geht es nicht gut
    | Ich habe ein Stechen in der Brust | Mein Vater hat was am Herzen, schnell | Er ringt nach Luft
    | Das Kind hat etwas im Hals stecken | Sie krampft und hat Schaum vor dem Mund | Da ist überall Blut
    | Er hat eine Platzwunde am Kopf | Ich habe mir das Bein gebrochen | Ich habe mich verbrüht
    | Ich habe schreckliche Schmerzen | Es gab einen Unfall, jemand ist verletzt | Ich bin unterzuckert
    | Sie hat einen allergischen Schock | Er hat Tabletten geschluckt | Die Fruchtblase ist geplatzt
    | Ist ein Arzt in der Nähe, es eilt | Schnell, einen Rettungswagen | Wir brauchen einen Ersthelfer
    | Er kann plötzlich nicht mehr sprechen | Ich will nicht mehr leben | Ich habe mir wehgetan
    | Eine ältere Dame ist vor der Tür gestürzt | Er hat das Bewusstsein verloren
    | Mein Mann ist nicht mehr ansprechbar | Ich glaube, sie hat einen Schlaganfall
    | Ich habe Herzrasen und Schweißausbrüche | Ich bekomme schlecht Luft | Mein Sohn hat einen Asthmaanfall
    | Meine Hand blutet stark | Ich bin umgeknickt und kann nicht laufen | Mein Kind hat Putzmittel getrunken
    | Ich glaube, ich falle gleich in Ohnmacht | Ich muss mich übergeben, mir ist elend
    | Jemandem ist schlecht geworden | Das Baby kommt | Wir brauchen den Defibrillator | Kannst du einen Arzt holen
    | Sie zuckt am ganzen Körper | Jemand wurde angefahren
  fire: >-
    In der Küche ist ein Feuer ausgebrochen | Der Mülleimer brennt | Das Dach brennt lichterloh
    | Es qualmt aus der Steckdose | Da raucht etwas | Es riecht angebrannt | Hier stinkt es nach Gas
    | Der Flur ist verraucht | Ich sehe Flammen | Da kokelt was | Ein Kabel schmort | Der Rauchmelder piept
    | Ich möchte einen Brand melden | Die Feuerwehr muss kommen | Ich brauche sofort einen Feuerlöscher
    | Es hat eine Explosion gegeben | Jemand hat ein Regal angezündet | Im zweiten Stock brennt etwas
    | Aus dem Kopierer steigt Rauch auf | Ich glaube, da hinten brennt's | Der Vorhang hat sich entzündet
    | Es riecht verschmort | Draußen steht ein Auto in Flammen | Löst den Feueralarm aus | Hier ist alles verqualmt
  threat: >-
    Da ist ein bewaffneter Mann | Jemand schießt | Er fuchtelt mit einem Messer herum | Da ist eine Schlägerei
    | Ein Betrunkener randaliert | Er hat mich geschlagen | Jemand läuft mir die ganze Zeit nach
    | Ich fühle mich bedroht | Er will mir etwas antun | Ich habe Angst vor diesem Mann | Er hat mich angefasst
    | Ich wurde gerade beklaut | Jemand hat mein Handy geklaut | Da bricht jemand ein
    | Da steht ein verdächtiger Koffer | Es gibt eine Bombendrohung | Der Wachdienst soll schnell kommen
    | Die gehen aufeinander los | Ich habe jemanden mit einer Pistole gesehen | Ein Mann geht auf eine Frau los
    | Er würgt sie | Der Kerl lässt mich nicht gehen | Ich werde von einem Fremden bedrängt
    | Jemand schreit herum und wirft mit Stühlen | Er hat gesagt, er sticht mich ab
    | Mein Geldbeutel wurde gerade gestohlen | Wir brauchen hier sofort die Polizei
  lost_child: >-
    Mein Sohn ist nicht mehr da | Ich suche meine Tochter, sie ist verschwunden | Meine Kleine ist weggelaufen
    | Ich habe mein Kind aus den Augen verloren | Hast du meinen Jungen gesehen, er ist weg
    | Ich vermisse meine Enkelin seit zehn Minuten | Hier ist ein Kind, das seine Eltern sucht
    | Ein kleiner Junge hat sich verlaufen | Ein Kleinkind irrt allein herum | Meine Mama ist weg
    | Ich finde meinen Papa nicht | Uns fehlt ein Schüler | Ich kann meinen kleinen Bruder nirgendwo finden
    | Ich sehe meine Tochter nirgendwo | Mein Dreijähriger ist abgehauen
    | Wo ist mein Sohn, er stand gerade noch neben mir | Wir suchen unser Kind schon überall
    | Das Mädchen hier findet seine Mutter nicht | Ich habe meine Eltern verloren
    | Ein Kind steht allein im Foyer und weint
  human: >-
    Ich möchte mit jemandem sprechen | Kann ich einen Mitarbeiter sprechen | Ist jemand vom Personal da
    | Hol mir bitte einen Menschen | Ruf bitte eine Bibliothekarin | Kann mal jemand kommen
    | Gibt es hier auch echte Menschen, die mir helfen | Ich will nicht mit einem Roboter reden
    | Ich hätte gern einen Ansprechpartner | Ich möchte den Vorgesetzten sprechen | Stell mich zu einem Berater durch
    | Sag bitte einem Kollegen, dass er kommen soll | Ich brauche jemanden aus Fleisch und Blut
    | Können Sie eine Aufsicht rufen | Ist jemand an der Information | Ich brauche einen echten Ansprechpartner
    | Holst du mir bitte jemanden | Ich will keine Maschine, ich will einen Menschen | Kann mir ein Mitarbeiter helfen
    | Ich möchte mit der Leitung reden | Gibt es hier Personal, ich brauche jemanden | Einen Menschen bitte
  cry: >-
    Bitte helft uns doch | Wir brauchen ganz schnell Hilfe | Es ist etwas Schlimmes passiert, kommt schnell
    | Ich stecke im Aufzug fest
  none: >-
    Hilf mir bitte beim Drucken | Ich brauche Hilfe mit dem Automaten | Können Sie mir helfen | Wobei kannst du helfen
    | Mir geht es gut | Ich bin müde | Mir ist langweilig | Mir ist kalt | Es ist nichts passiert
    | Ich war letzte Woche krank | Was ist ein Schlaganfall | Ich suche ein Buch über Medizin
    | Wo ist die nächste Apotheke | Ich muss morgen zum Arzt | Ich lach mich tot | Das ist mir eingefallen
    | Das gefällt mir | Was mache ich bei einem Brand | Wann ist die Brandschutzübung | Die Kerze brennt
    | Die Lampe brennt nicht | Hast du mal Feuer | Wo ist der Raucherbereich | Ich brenne für Musik | Die Sonne brennt
    | Habt ihr Krimis | Wo ist die Polizeiwache | Ich brauche Messer und Gabel | Er hat ein Tor geschossen
    | Lass mich in Ruhe | Hau ab | Ich habe Angst vor der Prüfung | Das ist der Hammer | Folge mir
    | Mein Schlüssel ist weg | Ich finde das Buch nicht | Wo ist das Fundbüro | Wo sind die Kinderbücher
    | Meine Tochter braucht einen Ausweis | Mein Sohn geht in die Schule | Ich warte auf meine Mutter
    | Die Kinder spielen draußen | Bist du ein echter Mensch oder ein Roboter | Wie viele Mitarbeiter habt ihr
    | Ich möchte zu Herrn Meier | Ich bin mit Frau Schulz verabredet | Ruf meine Schwester an | Sprich bitte Deutsch
    | Ich möchte mich anmelden | Ich heiße Jonas | Petra Brandt | Ja | Nein danke | Guten Tag | Tschüss | Moment mal
    | Pass auf | Komm her | Wann habt ihr geöffnet | Wo ist die Toilette | Was kostet das | Das geht nicht
    | Der Rechner ist abgestürzt | Er ging langsam nach Hause | Sie hat nichts gesagt | Da ist niemand
    | Was ist denn hier los | Das darf doch nicht wahr sein | Er liegt noch im Bett | Sie ist schon weg
    | Jemand hat angerufen | Mir reicht es | Bei dem Unglück kamen damals viele Menschen ums Leben
    | Die Polizei ermittelt noch | Der Täter wurde verurteilt | Die Feuerwehr feiert ihr Jubiläum
    | Der Patient wurde entlassen | Das kann gefährlich werden | Das geht mir auf die Nerven
    | Mein Nachbar hat schon wieder gemeckert | Jetzt ist mir der Knopf abgerissen | Der Wecker hat nicht geklingelt
    | Da hat er sich aber geschnitten | Sie verdrehte nur die Augen | Der Trainer war mit dem Spiel zufrieden
    | In der zweiten Halbzeit fiel das Tor | Die Nudeln müssen zehn Minuten kochen
    | Den Teig gut durchkneten und ruhen lassen | Der Ofen ist noch heiß | Wir grillen heute Abend
    | Draußen schüttet es wie aus Eimern | Die Tür quietscht fürchterlich | Der Reißverschluss klemmt
    | Das Ding ist schon wieder kaputt | Mein Akku ist gleich leer | Der Bus ist mir vor der Nase weggefahren
    | Opa schnarcht im Sessel | Lena kichert die ganze Zeit | Paul kratzte sich verlegen am Kopf
    | Herr Krause sieht heute müde aus | Sie stapfte wütend davon | Er zuckte mit den Schultern | Plötzlich klopfte es
    | Ich habe Muskelkater | Ich habe ein bisschen Schnupfen | Mein Rücken ist verspannt | Das liegt mir am Herzen
    | Ich habe die Nase voll | Mir fällt ein Stein vom Herzen | Da platzt mir der Kragen | Ich bin fix und fertig
    | Das ist doch Quatsch | So ein Mist | Na, das kann ja heiter werden | Darauf kannst du Gift nehmen
    | Jetzt mach mal halblang | Stell dich nicht so an | Das hätte ins Auge gehen können | Du spinnst wohl
    | Ach du meine Güte | Der Chef hat schlechte Laune | Die Kollegen sind alle im Urlaub
    | Die Mitarbeiter streiken morgen | Der Kellner war unfreundlich | Irgendjemand hat meinen Joghurt gegessen
    | Da drüben steht einer und winkt | Die Katze ist vom Sofa gesprungen | Eine Mücke summt im Zimmer
    | Der Hund hat den Schuh zerkaut | Im Garten wuchert das Unkraut | Das Laub raschelt im Wind
    | Der Motor stottert beim Anlassen | Die Schraube sitzt locker | Die Regierung plant ein neues Gesetz
    | Die Kurse sind eingebrochen | Der Vorschlag wurde abgelehnt | Die Zellen teilen sich schnell
    | Der Ritter zog in die Schlacht | Der Angeklagte schweigt | Die Firma steht unter Druck
    | Er hat sich letztes Jahr den Arm gebrochen | Sie raucht seit zwanzig Jahren | Im Kamin knistert das Holz
    | Die Wunde ist gut verheilt | Die Ärztin hat mir Ruhe verordnet | Gestern wurde im Dorf eingebrochen
    | Wir haben das Spiel verloren | Ich habe den Überblick verloren | Die Kinder toben im Hof
    | Das Baby schläft endlich | Meine Tochter hat Geburtstag | Der Kleine will ein Eis | Mama hat Kuchen gebacken
    | Bitte einmal fest drücken | Halt mal kurz still | Schnell, der Zug fährt gleich | Mach das Fenster zu
    | Wer hat denn hier gekleckert | Woher soll ich das wissen | Hat das wehgetan | Wie riecht denn das
    | Das werden wir ja sehen | Irgendwie kommt mir das komisch vor | Daran führt kein Weg vorbei | Er tut nur so
    | Sie lässt sich nichts anmerken | Keiner will es gewesen sein | Es wurde höchste Zeit | Das war knapp
    | Dürfen Kinder allein kommen | Mein Sohn hat seine Mütze verloren | Gibt es einen Wickelraum
    | Meine Tochter möchte ein Bilderbuch | Kann jemand anderes meine Bücher abholen | Hat jemand einen Stift
    | Ist sonntags jemand da | Das Personal ist sehr nett | Wer ist hier der Chef | Hilf deiner Schwester
    | Wo finde ich einen Kinderarzt | Wo hängt der Feuerlöscher | Das Herz pumpt Blut durch den Körper
    | Rauchen schadet der Lunge | Alkohol wirkt auf das Nervensystem | Tief durchatmen | Die Luft ist stickig
    | Das Essen ist leider angebrannt gewesen | Ein Brand kann viele Ursachen haben | Das ist ein schlechter Witz
    | Der Dieb entkam unerkannt | Die Feuerwehr rückte mit drei Wagen aus | Die Art ist vom Aussterben bedroht
    | Der Verletzte wurde in eine Klinik gebracht | Menschen machen Fehler | Er benimmt sich wie ein kleines Kind
    | Die Ärztin hat eine Grippe festgestellt | Ein Soldat trägt eine Waffe | Mach das Licht aus
    | Hat jemand ein Taschentuch | Die Hose ist mir zu eng | Ich war gestern völlig erledigt
    | Das wird ihm nicht gefallen | Ich will niemanden stören | Ich wette, dass er gleich kommt
    | Ich habe seit Montag Halsschmerzen | Mein Knie tut seit Wochen weh | Ich habe öfter Migräne
    | Treppen schaffe ich nicht | Ich kann nicht weit laufen | Ich gehe am Stock | Meine Mutter kommt keine Stufen hoch
    | Ist Rauchen hier erlaubt | Wo kann ich eine rauchen | Mein Kind sucht ein Hörspiel

cues:
  medical: >-
    krankenwagen* rettung* notarzt* arzt ärztin sanitäter* ersthelfer* erste_hilfe krankenhaus defi* zusammengebr*
    zusammengekl* umgekippt umgefallen kippe kippt kollab* ohnm* bewusst* ansprechbar reagiert rührt bewegt gestürzt
    hingefallen runtergefallen gefallen ausgerutscht boden aufstehen wacht atme* atem* luft erstick* verschluckt
    geschluckt asthma* blau puls herz* brust* schlaganfall* gelähmt taub anfall krampf* epilep* blut* geschnitten
    platzwunde verletz* schmerz* weh wehgetan gebrochen verbrüht verbrannt unfall allergi* schock schwillt
    unterzucker* überdosis tabletten vergift* schwindel* schwindlig schummrig übel schlecht nicht_gut kreislauf
    schwarz_vor dreht blass erbr* wehen fruchtblase panik* sterbe stirbt leben umgeknickt übergeben elend zuckt
    angefahren
  fire: >-
    feuer* brenn* brand flamme* rauch* verraucht qualm* verbrannt angebrannt kokel* schmor* funken gas* explo*
    angezündet entzündet verschmort verqualmt
  threat: >-
    polizei sicherheitsdienst wachdienst security waffe* bewaffnet* messer pistole* gewehr* schieß* schüsse
    geschossen erstochen bombe* verdächtig* geisel* angriff angegriffen greift schlägt geschlagen schlägerei prügel*
    verprügel* randal* gewalt* aggressiv* droh* bedroh* umbringen umzubringen töten antun verfolg* belästig*
    angefasst begrapsch* vergewaltig* angst gefahr überfall* ausgeraubt beklaut geklaut gestohlen entrissen dieb*
    einbrecher* entführ* würg* bedräng* sticht amok*
  lost_child: >-
    kind* kleinkind sohn tochter junge jungen mädchen baby enkel* nichte neffe* kleine* schüler* mama mami mutter
    papa papi vater eltern
    & verlor* verlier* vermiss* verschw* weg* fort fehl* find* such* gesehen sehe wo nirgend* überall verlauf* verirrt
    irrt abgehauen davon* ausgebüxt allein* ohne weint* war waren stand zurück* nicht_mehr mitgenommen
  human: >-
    mensch menschen person jemand* irgendwer irgendjemand* personal mitarbeiter* angestellte* bibliothekar* aufsicht
    ansprechpartner* berater* kolleg* chef* vorgesetzte* leitung team roboter maschine
  cry: >-
    hilfe helft notfall notruf
doubts: >-
  buch bücher* roman* krimi* film* geschichte* lied* kurs* gestern damals letzte* früher morgen termin* waren hatte
  hatten sagte meinte fragte rief kam ging schien was_ist was_sind was_mache wie_viel* wie_lange warum wann bist_du
  falls wenn karte konto wollte kannte flüsterte trat darf dürfen erlaubt
presence: >-
  ich mir mich mein* wir uns unser* hier da dort jemand* irgendwer bitte schnell sofort gerade hilfe draußen oben unten kannst
