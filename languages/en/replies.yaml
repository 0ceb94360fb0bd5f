# How text is cut into sentences and read aloud. Words are in lower case, without a final dot.
# Whether a number with a dot is usually an ordinal, as in "17. Versuch".
ordinal_dot: false
# Whether "1,500" is one and a half.
decimal_comma: false
# Their dot never ends a sentence.
titles: [mr, mrs, dr, prof, rev, capt, lt, sgt, gov, sen, mt, vs, e.g, i.e, cf, approx]
# Their dot ends a sentence only before one of the openers. Initials and forms such as "p.m." need no entry.
abbreviations: [etc, ms, st, jr, sr, inc, ltd, co, corp, dept, ave, blvd, rd, ft, lb, lbs, oz, al, ph.d, est]
# Their dot ends a sentence unless a number follows.
before_numbers: ["no", fig, vol, pp, ch, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
# After these words, a number with a dot is an ordinal.
before_ordinals: []
# A line that starts with a number and a dot is a date before these, and not an item of a list.
months: []
# Words that have a capital only at the start of a sentence.
openers: [a, after, also, an, and, any, anything, are, as, at, because, before, but, can, could, did, do, does, enjoy,
  for, he, her, here, his, how, however, i, if, in, is, it, its, just, let, maybe, my, "no", not, now, of, "on", our,
  please, see, shall, she, should, so, some, that, the, their, then, there, these, they, this, those, to, want, was, we,
  well, what, when, where, which, who, why, will, with, would, "yes", you, your]
# Small words that begin a phrase. While a slow model is still writing, the words before one may be spoken.
phrase_openers: [a, about, after, an, and, are, as, at, because, before, between, but, by, during, for, from, has, have,
  if, in, into, is, of, "on", or, so, than, the, through, to, under, was, were, when, where, which, while, who,
  with]
# After these, words in asterisks are part of the sentence, as in "light travels in *waves*".
before_emphasis: [a, an, as, by, called, he, in, into, of, she, the, to, with, word]
# A few words in asterisks or parentheses that start with one of these are a stage note.
stage_verbs: [beams, beeps, blinks, blushes, bounces, bows, chuckles, chuckling, claps, clears, coughs, cries, dances,
  dancing, frowns, gasps, gestures, giggles, giggling, grimace, grimaces, grinning, grins, groans, hugs, hums, jumps,
  laughing, laughs, laughter, leans, looks, makes, nod, nodding, nods, pause, pauses, points, pouts, pulls, raises,
  rolls, scratches, shakes, shrug, shrugs, sigh, sighing, sighs, sings, smiles, smiling, smirks, spins, sticks, thinks,
  tilts, turns, twirls, walks, waves, waving, whirs, whirrs, whispering, whispers, wiggles, wink, winking, winks, yawns]
# How the signs of a LaTeX formula are said. A command that is not listed is said by its name, as \pi is.
formula: {plus: plus, minus: minus, times: times, div: divided by, frac: over, equals: equals, approx: is about,
  neq: is not, lt: is less than, gt: is greater than, leq: is at most, geq: is at least, pm: plus or minus,
  squared: squared, cubed: cubed, power: to the power of, sqrt: the square root of, root: root of, degrees: degrees,
  infty: infinity, sum: the sum of, int: the integral of, to: to, sin: sine, cos: cosine, tan: tangent}
