# ../en/replies.yaml explains each key.
decimal_comma: true
titles: [sr, sra, srta, dr, dra, prof, lic, ing, sto, sta, av, avda, ej, aprox, ee]
abbreviations: [etc, ud, uds, vd, vds, uu, dcha, izq, min, máx, mín]
before_numbers: [p, pág, núm, art, cap, vol, fig, tel, tfno, ene, feb, abr, ago, sept, oct, nov, dic]
openers: [a, ahora, al, aquí, con, cuando, de, después, el, ella, ellos, en, entonces, es, esa, ese, eso, esta, este, esto, está, hay, la,
  las, lo, los, luego, me, mi, "no", para, pero, por, puedes, qué, se, si, sí, su, también, te, tu, un, una, y, yo, él]
before_emphasis: [el, la, los, las, un, una, de, del, en, palabra, es]
stage_verbs: [aplaude, asiente, baila, bosteza, gira, guiña, guiño, hace, levanta, mira, niega, risa, risas, ríe, sacude, saluda,
  sonríe, sonrisa, suspira, suspiro, susurra, tose]
formula: {plus: más, minus: menos, times: por, div: dividido entre, frac: entre, equals: es igual a, approx: es aproximadamente,
  neq: es distinto de, lt: es menor que, gt: es mayor que, leq: es como máximo, geq: es como mínimo, pm: más o menos,
  squared: al cuadrado, cubed: al cubo, power: elevado a, sqrt: la raíz cuadrada de, root: raíz de, degrees: grados,
  infty: infinito, sum: la suma de, int: la integral de, to: tiende a, sin: seno, cos: coseno, tan: tangente}
phrase_openers: [a, al, como, con, cuando, de, del, desde, donde, durante, el, en, entre, era, es, está, están, fue,
  hasta, la, las, los, o, para, pero, por, porque, que, si, sin, sobre, son, tiene, tienen, un, una, "y"]
