# ../en/replies.yaml explains each key.
decimal_comma: true
titles: [m, mm, mme, mlle, dr, pr, st, ste, cf, ex, env, av, apr, c.-à-d]
abbreviations: [etc, bd, j.-c, min, max]
before_numbers: [p, art, chap, vol, fig, tél, janv, févr, avr, juil, sept, oct, nov, déc]
openers: [alors, après, au, avec, c, ce, cela, ces, cette, dans, de, des, elle, elles, en, ensuite, est, et, il, ils, j, je, l, la, le,
  les, mais, mon, non, nous, "on", oui, par, pour, puis, que, quand, si, tu, un, une, voici, voilà, vous, ça]
before_emphasis: [le, la, les, un, une, de, des, du, en, mot, est]
stage_verbs: [applaudit, bâille, chuchote, cligne, clin, danse, fait, hausse, hoche, lève, regarde, rire, rires, rit, rougit, salue,
  secoue, soupir, soupire, sourire, sourit, tourne, tousse]
formula: {plus: plus, minus: moins, times: fois, div: divisé par, frac: sur, equals: égale, approx: vaut environ,
  neq: est différent de, lt: est inférieur à, gt: est supérieur à, leq: vaut au plus, geq: vaut au moins, pm: plus ou moins,
  squared: au carré, cubed: au cube, power: puissance, sqrt: racine carrée de, root: racine de, degrees: degrés,
  infty: l'infini, sum: la somme de, int: l'intégrale de, to: vers, sin: sinus, cos: cosinus, tan: tangente}
phrase_openers: [à, a, après, au, aux, avant, avec, car, comme, dans, de, des, du, en, entre, est, et, étaient, était,
  la, le, les, mais, ont, ou, où, par, parce, pendant, pour, quand, que, qui, sans, si, sont, sous, sur, un, une]
