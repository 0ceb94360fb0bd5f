version: 1
name: Français
english_name: French
review: Model-written, and not yet read by a native speaker.
voice: fr_FR-siwis-medium
music_words: le la les l un une du de des d ma mon mes quelque chose chanson chansons morceau titre musique album par
unfinished_words: euh et ou mais car du des au aux mon ma mes
spelling: {œ: oe}
elisions: [l, d, j, m, t, s, n, c, qu, jusqu]

common_words: >-
  le la les un une des du de et ou mais à au aux en dans sur avec pour par sans est sont suis es êtes était ai as avez ont
  je tu il elle on nous vous ils moi toi me te se mon ma mes ton ta tes votre vos ce cette ces ça qui que quoi quel quelle
  quels quelles où quand comment pourquoi combien ne pas oui non merci bonjour bonsoir salut plaît ici là très bien plus
  peux peut pouvez veux voudrais fais fait dis y aussi tout heure heures blague raconte temps demain
telltale_spellings: "[àâçèêëîïôùûœ] ^[cdjlmnst]' ^qu' eau aux$ eux$ oi[rstx]?$ ez$ ée?s?$ ais$ ait$ ette ique$ ou[rv][aeiq]"
