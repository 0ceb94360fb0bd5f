# ../en/replies.yaml explains each key.
ordinal_dot: true
decimal_comma: true
titles: [dr, prof, hr, dipl, ing, bzw, ca, vgl, bspw, sog, ggf, evtl, inkl, exkl, zzgl, bzgl, geb, gest, z.b, d.h]
abbreviations: [usw, etc, st, fr, str, mio, mrd, tsd, jh, jhd, chr, std, min, sek, med, engl, lat, dt, allg, hl]
before_numbers: [nr, abs, abb, art, bd, kap, tel, max, mind, jan, feb, apr, aug, sep, sept, okt, nov, dez]
before_ordinals: [ab, am, beim, bis, das, dem, den, der, des, die, ihr, ihre, ihrem, ihren, im, ins, jede, jeden, jeder,
  mein, meine, meinem, meinen, sein, seine, seinem, seinen, seit, vom, zum, zur]
months: [januar, jänner, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember]
openers: [aber, als, also, am, auch, auf, außerdem, bei, bis, bitte, da, dabei, damit, danach, dann, das, dazu, dein,
  deine, denn, der, deshalb, die, dies, diese, dieser, doch, dort, du, ein, eine, er, es, für, gern, hast, heute, hier,
  ich, ihr, im, in, ist, ja, jetzt, kann, kannst, man, mein, meine, mit, möchtest, nein, nicht, noch, nun, oder, sie,
  so, soll, stimmt, super, toll, und, viel, wann, warum, was, weil, wenn, wer, wie, willst, wir, wo]
before_emphasis: [eine, er, die, der, man, wort]
stage_verbs: [blinzelt, dreht, flüstert, gähnt, grimasse, grins, grinsend, grinst, guckt, hebt, hüpft, hustet, kichert,
  klatscht, kratzt, lach, lächelnd, lächelt, lachend, lacht, macht, nickt, piept, räuspert, rollt, schaut, schielt,
  schmunzelt, schneidet, schüttelt, seufz, seufzt, singt, streckt, summt, tanzt, überlegt, verbeugt, verdreht, wackelt,
  winkt, zieht, zuckt, zwinker, zwinkert]
formula: {plus: plus, minus: minus, times: mal, div: geteilt durch, frac: durch, equals: gleich, approx: ist ungefähr,
  neq: ungleich, lt: kleiner als, gt: größer als, leq: höchstens, geq: mindestens, pm: plus minus, squared: Quadrat,
  cubed: hoch drei, power: hoch, sqrt: Wurzel aus, root: Wurzel aus, degrees: Grad, infty: unendlich, sum: Summe von,
  int: Integral von, to: gegen, sin: Sinus, cos: Kosinus, tan: Tangens}
phrase_openers: [aber, als, am, an, auf, aus, bei, beim, das, dass, dem, den, der, des, die, durch, ein, eine, einem,
  einen, einer, für, hat, haben, im, in, ist, mit, nach, oder, sind, über, um, und, unter, vom, von, vor, war, waren,
  weil, wenn, werden, wie, wird, wurde, zu, zum, zur, zwischen]
