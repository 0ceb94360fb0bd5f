# English wordings. docs/languages.md explains the templates. Case, accents, apostrophes and hyphens make no difference.
version: 1

# Skipped wherever they stand.
fillers: >-
  uh uhh uhhh uhhhh um umm ummm uhm er err erm eh ehh ah ahh oh ooh hm hmm mm mmm please kindly maybe perhaps okay ok kay mkay
  now quickly quick briefly slowly gently carefully
# Broken-off words. Lone letters, words with no vowel and the start of the next word are skipped without being listed.
fragments: >-
  fi fif fo thi thir twe twen si se sev ei eigh ni nin ri righ le lef ba bac backw forw mo mov tu tur ro rota de deg degr
  fe fee tw thr ab abou thirt fift fort sixt sevent eigh ninet twent hun hund forwa backwa stra strai rot rotat degre pl ple
# What recognisers write for a request of one word. It is put right only if it is all that follows the wake word.
misheard: {not: nod, knot: nod, naught: nod, nought: nod}
number_links: and point
ordinal_endings: st nd rd th
# May stand before the wake word.
greetings: hey | hay | pay | hi | hello | okay | ok | yo | oh | uh | um | so | well | please | excuse me | good morning | dear
# May follow a free slot of a user's phrase, and is then no part of it.
closing: please | <thanks> | for (me | us) | [right] now | okay | ok | if you (can | could | dont mind | would) | if possible
# A recogniser may lose these at the start of a user's phrase.
faint_openers: can could may would
# In a user's phrase, each of these stands for the others.
same:
  [
    whats | what is, wheres | where is, whos | who is, hows | how is, whens | when is, thats | that is, theres | there is,
    its | it is, im | i am, youre | you are, id | i would, id like | i like, ill | i will, lets | let us, dont | do not, cant | cannot | can not,
    can you | could you | would you, thanks | thank you, okay | ok, and | &, goodbye | good bye,
    a | an, ounce | ounces | oz, pound | pounds | lb | lbs, gram | grams | g, litre | liter | litres | liters,
    millilitre | milliliter | millilitres | milliliters | ml, metre | meter | metres | meters, percent | per cent | %,
    degree | degrees | °, doctor | dr, mister | mr, missus | mrs, professor | prof, saint | st, street | st, centre | center,
  ]

rules:
  all_about_me: (everything | all) [[that] you (know | remember | have [stored | saved])] about me
  thanks: (thanks | thank you) [a lot | (so | very) much] | many thanks | cheers
  about: >-
    about | around | approximately | roughly | like | at least | just | only | exactly | another | an additional
    | a further | say | lets say | by | for | some | a total of | up to | at | an extra | a full | a good | approx | i guess | i think
    | again | a little over | a little under | almost | nearly | well say | oh say | something like
  abouts: <about> [<about>] [<about>]
  count: >-
    [a | an] {number} [and (a | one) half {number=0.5} | or {or=yes} {number} | or so | ish] [more | additional] | [a] half [of] [a | an] {number=0.5}
    | [a] quarter [of] [a | an] {number=0.25} | nine ty {number=90}
    | [a] (one twenty {number=120} | one thirty five {number=135} | one eighty {number=180} | two seventy {number=270}
    | three sixty {number=360}) | point five {number=0.5}
  one: (a | an | another | one more) {number=1}
  length_unit: >-
    (meter | meters | metre | metres | m) {unit=metre} | (foot | feet | foots | feets | ft) {unit=foot}
    | (centimeter | centimeters | centimetre | centimetres | cm) {unit=centimetre} | (inch | inches) {unit=inch}
    | (millimeter | millimeters | millimetre | millimetres | mm) {unit=millimetre} | (yard | yards) {unit=yard}
    | [small | little] (step | steps | pace | paces) {unit=step}
  distance: >-
    [<abouts>] ((<count> | <one> | a couple [of] {number=2}) <length_unit>
    | (a {number=1} | {number}) {number=0.5} ((meter | meters | metre | metres) {unit=metre}
    | (foot | feet) {unit=foot}) and a half) [more | further | farther | or so | again]
  angle: >-
    [<abouts>] (<count> ((degree | degrees | deg | °) {unit=degree} | (radian | radians | rad) {unit=radian})
    | [a] (quarter turn {number=90} | half [a] turn {number=180}) {unit=degree}
    | (one {number=100} | two {number=200}) {number} degrees {unit=degree}) [more | further | or so | again]
  seconds: (second | seconds | sec | secs | s) {unit=second}
  duration: >-
    [<abouts>] (<count> (<seconds> | (millisecond | milliseconds | ms) {unit=millisecond})
    | (<count> | <one>) (minute | minutes) {unit=minute} | for <one> <seconds>) [long]
  times: (once {number=1} | twice {number=2} | thrice {number=3} | {number} (times | time)) {unit=times}
  bit: "[just] (a [little | tiny] bit | a little | a tad | slightly) [more | further]"
  for_me: (for | at | to) (me | us | him | her | them | everyone | everybody | the (camera | audience | crowd | people | kids | children))
  how: ([<for_me>] ; [<duration> | <times> | <bit> | for a (bit | moment | while) | some more])
  give: >-
    do | (make | give | show | throw) [me | us] | lets see | let me see | (can | could) i (get | have | see) | perform
    | (i want to | i wanna | id like to) see | how about
  a: (a | an | another | one more | your [best] | the | some) [little | big | nice | small | new | different]
  very: very [very] | really [really | very] | so | super | extremely | totally | all | a [little] bit | a little | slightly | more | kind of
  make_face: (<give> | pull | put on)
  face: face | expression | look | eyes
  funny: funny | funniest | weird | weirdest | crazy | craziest | strange | wacky | ugly
  towards: "[to | towards | toward | on | over to] [the | your] | to you | (to | towards) (its | the robots)"
  to_side: "[back | more | further] ([<towards>] <side> [[hand] side] | in (the | a) <side> direction | <clockwise>)"
  in_place: in place | on the spot | from (here | there | where you are | your (current | present) (position | location)) | in (that | this | the same) direction
  # Only beside an amount, where it adds nothing that the robot would have to find.
  landmark: >-
    (to | towards | toward | through | into | down | up | along | across | past | out of | away from) (the | that | this) [open | next | first]
    (door | doorway | wall | room | hall | hallway | corridor | lobby | entrance | exit | opening | corner | window | table | desk | object)
    [ahead [of you] | in front of you]
  turn: >-
    [slightly] (turn | rotate | pivot | swivel | veer) [yourself | your body | the robot | it | to face | and face | over | again | if you can | back]
    | (keep | continue | start | (start | begin) [off] by) (turning | rotating) | continue to (turn | rotate)
  wish: (i want | id like | i would like) to | wanna
  again: again | once more | one more time | another time
  last_words: what you [just] (said | asked) [earlier | before] | (the | your | that) [last] (sentence | part | bit | answer | question)
  speak: (speak | talk) [to me | with me]
  notch: <bit> | much | even | way | a lot | a notch
  volume: "[the | your] [speaker | speaking] (volume | voice | sound)"
  pace: "[the | your] ([speaking | talking | speech] (speed | pace | rate) | speech | speaking | talking | voice)"
  you_are: youre | you are | its | thats | <volume> is | you (talk | speak) | (youre | you are) (talking | speaking)
  tell: tell me | give me | do you know | (i (want | need) | id like) to know | let me know
  the_time: the [current | exact] time
  day: day | date | day of the (week | month)
  aside: again | if you (can | could) | if possible | for me | a bit | just
  go: >-
    go | move [yourself | the robot | it] | shift | walk | pull | creep | advance | drive | roll | step | proceed | head | travel | scoot | come | continue
    | (keep [on] | continue | start | (start | begin) [off] by) (going | moving | walking | driving) | continue to (go | move | walk | drive)
  gaze: >-
    [<towards> | at your] <side> [side] | (up | upward | upwards | [up] at the (ceiling | sky)) {variant=up}
    | (down | downward | downwards | [down] at (the (floor | ground) | your feet)) {variant=down}
  look: look | glance | gaze | (turn | move | point | tilt) your (head | eyes | gaze)
  music: music | song | track | tune | tunes | playback | playlist | radio
  any_music: "[some | a | any | the | my | a little] (music | song | songs | tune | tunes | track) | something | anything"
  play: (play | start playing) [please] [me | us | for me | for us]
  closing: "[for me | for us] [please | thanks | thank you]"
  stop: stop | stopp | halt
  praise: good | great | nice | cool | fine | true | interesting | amazing | awesome | excellent | perfect | super | funny | neat | lovely | wonderful | fascinating | crazy
  emergency: emergency (stop | stopp | halt | off | shutdown | brake) | e stop | estop
  stop_music: >-
    (stop | pause | end | kill | cut | quit | cancel | mute) [playing] [the | this | that | your] <music>
    | (turn | switch | shut) (off ; [the | this | that] <music>) | music (off | stop) | (no more | enough) music
    | (stop | quit) playing
  # Free text with one of these is more than a title, or more than something to say.
  condition: if | unless | whenever | when (i | we | you | it | someone | the) | as soon as | until | every time | in case
  later: >-
    tomorrow $ | later $ | tonight $ | (in | after | for) (a | an | one | two | five | ten) (minute | minutes | hour)
    | minutes | seconds | oclock | pm $
  next_request: >-
    (and | then | but) [then | also | please] (tell | set | turn | call | show | go | bring | make | do | dont | not | walk
    | dance | move | look | say | play | stop | what | how | why | remind | give | find | nod | wave | wink | i want)

# A rule for each, which captures the variant.
variants:
  side: {left: left | leftward | leftwards, right: right | rightward | rightwards}
  clockwise: {left: counterclockwise | counter clockwise | anticlockwise | anti clockwise, right: clockwise}
  way:
    forward: "[straight | directly] (forward | forwards | ahead) [straight] | straight [on | forward] | to the front | (ahead | in front) of you"
    backward: "[straight] (back [up] | backward | backwards | in reverse)"
  grimace_like:
    crossed: cross eyed | crosseyed
    opposite: wall eyed | walleyed | chameleon | opposite
    wiggle: wiggle | wiggly | wobbly | googly
    cheeky: cheeky | sassy
    goofy: goofy | goofiest | silly | silliest | derpy | dopey
    squishy: squishy | squished | squashed | scrunched [up] | scrunchy
    fish: fish | fishy | duck
    peekaboo: peekaboo | peek a boo
  adjective:
    amusement: amused | entertained | tickled
    elation: happy | happiest | happily | elated | excited | joyful | thrilled | overjoyed | cheerful | delighted | glad
    pleasure_ecstasy: ecstatic | blissful | euphoric | rapturous
    contentment: content | contented | satisfied | pleased | relaxed | calm | peaceful | serene
    gratitude: grateful | thankful | appreciative
    affection: affectionate | loving | tender | caring | fond | friendly
    infatuation: infatuated | in love | heart | smitten | lovestruck | love struck | enamored | enamoured
    hope: hopeful | optimistic
    triumph: triumphant | victorious
    pride: proud [of yourself]
    interest: interested | curious | intrigued | fascinated
    awe: awed | awestruck | awe struck | in awe | amazed | impressed
    surprise: surprised | astonished | shocked | startled | stunned
    concentration: concentrated | concentrating | serious | focused | focussed | determined
    contemplation: thoughtful | thinking | pensive | contemplative | reflective | lost in thought
    relief: relieved
    longing: longing | wistful | yearning | nostalgic | homesick
    teasing: teasing | playful | mischievous
    impatience: impatient | annoyed | frustrated | irritated | restless
    lust: lustful | seductive | flirty | flirtatious | sultry
    doubt: doubtful | skeptical | sceptical | suspicious | unsure | dubious | distrustful
    fear: afraid | scared | frightened | fearful | terrified
    distress: distressed | worried | anxious | stressed [out] | desperate | nervous | upset
    confusion: confused | puzzled | baffled | bewildered | perplexed
    embarrassment: embarrassed | shy | awkward | sheepish | bashful
    shame: ashamed | guilty | remorseful
    disappointment: disappointed | let down
    sadness: sad | saddest | sadly | unhappy | sorrowful | miserable | gloomy | heartbroken
    bitterness: bitter | resentful | embittered
    contempt: contemptuous | scornful | disdainful | condescending
    disgust: disgusted | grossed out | revolted | repulsed
    anger: angry | angriest | angrily | mad | furious | enraged | cross
    malice: malicious | evil | wicked | villainous | mean | spiteful | sinister
    sourness: sour | grumpy | sulky | cranky
    pain: pained | in pain | hurt | agonized | agonised
    helplessness: helpless | powerless
    fatigue: tired | sleepy | exhausted | fatigued | weary | drowsy
    numbness: numb | poker | blank | emotionless | indifferent | apathetic | bored
    intoxication: drunk | drunken | tipsy | intoxicated | dizzy | woozy
    envy: envious | jealous
    neutral: neutral | normal
  noun:
    amusement: amusement
    elation: elation | joy | happiness | excitement
    pleasure_ecstasy: pleasure | ecstasy | bliss | pleasure ecstasy
    contentment: contentment | satisfaction
    gratitude: gratitude | thankfulness
    affection: affection | love | tenderness
    infatuation: infatuation
    hope: hope | optimism
    triumph: triumph
    pride: pride
    interest: interest | curiosity
    awe: awe | amazement | wonder
    surprise: surprise | astonishment | shock
    concentration: concentration | focus
    contemplation: contemplation | thoughtfulness
    relief: relief
    longing: longing | yearning
    teasing: teasing | playfulness
    impatience: impatience | annoyance
    lust: lust | desire
    doubt: doubt | skepticism | scepticism | suspicion
    fear: fear | terror
    distress: distress | worry | anxiety | despair
    confusion: confusion
    embarrassment: embarrassment
    shame: shame | guilt
    disappointment: disappointment
    sadness: sadness | sorrow | grief
    bitterness: bitterness | resentment
    contempt: contempt | scorn | disdain
    disgust: disgust
    anger: anger | rage | fury
    malice: malice | spite
    sourness: sourness
    pain: pain | agony
    helplessness: helplessness
    fatigue: fatigue | tiredness | exhaustion
    numbness: numbness | indifference
    intoxication: intoxication | drunkenness
    envy: envy | jealousy
  verb:
    amusement: laugh | giggle | grin | chuckle
    elation: smile | cheer up
    surprise: gasp
    teasing: smirk
    contemplation: ponder
    embarrassment: blush
    sadness: cry | frown
    contempt: sneer
    anger: scowl | glare
    sourness: pout | sulk
    pain: wince
    fatigue: yawn

requests:
  - step: emotion
    say:
      - (look [at (me | us)] | try looking | act | be | seem | appear | do | show (me | us)) [<very>] <adjective> [<how>]
      - look like you [just] won {variant=triumph} | show (me | us) what <adjective> looks like
      - (look | act) (like | as if | as though) (youre | you are | you were) [<very>] <adjective> [<how>]
      - pretend (to be | [that] (youre | you are)) [<very>] <adjective> [<how>]
      - (get | become) [<very>] (angry | mad) {variant=anger}
      - "[<make_face>] [<a>] [<very>] <adjective> (face | expression) [<how>]"
      - <make_face> [<a>] [<very>] <adjective> (look | eyes | grin | smile) [<how>]
      - (show [me | us] | express | display) [some | your | the emotion] <noun> [<how>]
      - <make_face> <a> (<noun> <face> | <face> of <noun>) [<how>]
      - show (me | us) (how you look | what you look like) when (youre | you are) <adjective>
      - ([pretend to] <verb> | <give> <a> <verb>) [<how>]
  - step: emotion
    after: [emotion]
    say: ["[<very>] <adjective> [<duration>]"]
  - step: emotion:neutral
    say: [(relax | reset | clear) your (face | expression), "[go] back to (neutral | normal | your normal face)"]
  - step: emotion:elation
    say: ["(show [me | us] | express) [some | your] (feelings | emotions | an emotion | a feeling)"]
  - step: grimace
    say:
      - <make_face> [<a>] [<very>] [<funny>] (grimace | grimaces) [<how>]
      - <make_face> (<a> [<very>] [<funny>] face | [some] [<funny>] faces | <funny> face | (one | another one) of your faces) [<how>]
      - "[another | one more | next] (grimace | funny face) [<how>] | (another | one more | next) face"
      - "[<make_face>] [<a>] [<very>] [funny] <grimace_like> (face | grimace | eyes | lips | mouth) [<how>]"
      - (look | act | be | go) (goofy | silly) {variant=goofy} [<how>]
      - do something (goofy | silly) {variant=goofy} with your face
      - (look | be) cheeky {variant=cheeky} [<how>]
  - step: grimace:crossed
    say: ["(cross your eyes | make your eyes cross | (go | look) (cross eyed | crosseyed) | squint | <give> crossed eyes) [<how>]"]
  - step: grimace:opposite
    say: ["(look | (move | point) your eyes) in (opposite | different | two | both) directions [at once]"]
  - step: grimace:wiggle
    say: ["(wiggle | wobble | jiggle) [with] your (eyes | eyebrows | face) [<how>]"]
  - step: grimace:cheeky
    say: ["((stick | poke) (out ; your tongue) | show (me | us) your tongue) [<how>]"]
  - step: grimace:squishy
    say: ["(squish | squash | scrunch) [up] your face [up] [<how>]"]
  - step: grimace:fish
    say: ["(<make_face> a face | look) like a fish [<how>]"]
  - step: grimace:peekaboo
    say: ["[[lets] play | do [a]] (peekaboo | peek a boo) [with (me | us)]"]
  - step: eye_roll
    say: ["(roll [with] (your | the | those) (eyes | eye) | roll eyes | [<give> <a>] (eye roll | eyeroll)) [<how>]"]
  - step: nod
    say: ["(nod [[with] your head] [yes | up and down | in agreement] | <give> <a> [head] nod | would you mind nodding) [<how>]"]
  - step: head_shake
    say: ["(shake [your | the] head [no | [from] side to side] | [<give> <a>] (head shake | headshake)) [<how>]"]
  - step: wink
    say: ["(wink [[with] (an | one | your [left | right]) eye] | <give> <a> wink) [<how>]"]
  - step: wave
    say: ["(wave [[with] your [left | right] (hand | hands | arm | arms)] [hello | hi | goodbye | bye | back] | <give> <a> wave | would you mind waving) [<how>]"]
  - step: dance
    say:
      - (dance [around] | boogie | (start | keep) dancing | <give> <a> [funny | happy | robot] dance | bust a move) [<how>]
      - <give> <duration> dance | shake your (booty | hips) | would you like to dance
      - dance [<bit>] (along | with (me | us) | [along] to (it | that | this | the (music | beat | song))) [<how>]
      - show (me | us) (your | some) [best] (dance moves | moves) | show (me | us) how you dance | lets dance
  - step: spin
    say: ["(spin [your (face | screen)] [around | round | in a circle] | twirl [around] | <give> <a> (spin | twirl | pirouette | barrel roll)) [<how>]"]
  - step: look
    say: ["<look> (<gaze> ; [<angle> | <bit>])", "(eyes | head) <gaze>", "(take | have) a look <towards> <side>"]
  - step: look
    after: [look]
    say: ["(<gaze> ; [<angle>])"]
  - step: look:up
    say: [(raise | lift) your (head | eyes | gaze), chin up]
  - step: look:down
    say: [lower your (head | eyes | gaze)]
  - step: look:left
    then: [right, center]
    say: ["(look | (have | take) a look) (around | round | about) [you | the room]"]
  - step: look:center
    say:
      - <look> [back] (straight [ahead | on] | ahead | forward | forwards | [to | at | in] [the] (center | centre | middle | front))
      - look [straight | back] at me | look [over] here | face (forward | front) | (center | centre) your (eyes | gaze | head) | eyes (front | forward | center | centre)
  - step: turn
    say:
      - <turn> [[all the way] around] (<to_side> ; [<angle> [turn | angle] | <duration> | <bit> | <times>]) [<in_place>]
      - <turn> <to_side> [<abouts>] {number} {unit=degree} | <turn> [<abouts>] {number} {unit=degree} <to_side>
      - <turn> <to_side> around {number=180} {unit=degree} | <turn> around <to_side> {number=180} {unit=degree}
      - "[<go> | spin | face | shift | swing | pan | adjust | angle | do | make | take] (<to_side> ; <angle> [turn | angle | rotation]) [<in_place>]"
      - (do | make | take) <angle> <side> turn | (do | make | take | hang) (a | another) [slight] (<side> [turn] | turn <to_side>) [<angle>]
      - (do | make | take) (a | another) <side> <angle> turn | <side> turn [<angle>]
      - (face | go | spin) [<towards>] <side>
      - (to | towards | toward | on) (the | your) <side> [[hand] side] (<turn> | <go> | spin | make) <angle> [turn]
      - ([<wish>] (<turn> | <go>) | spin | face | bear | shift | swing | pan | (make | take | do) (a | another)) [around] (<to_side> [turn] [<aside> | and] ; [to | at [an angle of] | at an] <angle> [angle] [<aside>]) [<to_side>] [<in_place> | <landmark>]
      - "[do | make | take] [a | another] [slight | sharp | hard] (turn <to_side> | <side> (turn | rotation) | rotation <to_side>) [of] <angle>"
      - (turned | turning | rotating) (<to_side> ; <angle>)
  - step: turn
    after: [turn]
    say: ["<to_side> [<duration>]"]
  - step: turn:left
    say: ["(<turn> (around | round) [[a] (180 | one eighty) [degrees]] | <turn> [a] (180 | one eighty | [one] hundred [and] eighty) (degrees | °) | do a (180 | one eighty) | (do | make) a u turn | about face) {number=180} {unit=degree}"]
  - step: walk
    say:
      - <go> [up | on] (<way> ; (<distance> | <duration> | <bit> | a few steps)) [<way>] [<in_place>]
      - (move | walk | drive | roll | step | scoot | proceed | inch) <way>
      - (go | come | head | continue) ([straight] (forward | forwards) | straight [ahead | on]) {variant=forward}
      - go (backward | backwards | in reverse) {variant=backward}
      - "[take | do | make | take a step] (<way> ; <distance>) | <go> (<way> ; <distance>) <landmark>"
      - ([go] back up | backup | back off | back away | [go in] reverse | retreat) {variant=backward} (<distance> | <duration> | <bit>) [<way>]
      - (advance | walk | move [up] | go [up] | drive | proceed | continue | keep going) {variant=forward} <distance> [<in_place>]
      - (advance | walk) {variant=forward} for <duration>
      - ([<wish>] <go> | give me | moved | moving | going | keep | stay) [<aside> | further | on | up | in | out] (<way> [<aside> | and] ; <distance> [<aside>]) [<way>] [<in_place> | <landmark>]
      - <go> (closer | further | on | in) <distance> {variant=forward} | <go> <distance> closer {variant=forward}
      - (keep | go | continue) straight [and] <go> <distance> [<way>] {variant=forward} | <way> <go> <distance>
      - (come [<bit>] closer | start walking) {variant=forward}
  - step: walk
    doubtful: true
    say: ["(go back | back up | back away) {variant=backward}"]
  - step: walk
    after: [walk]
    say: ["[go] (forward | forwards) {variant=forward} | [go] (back | backward | backwards) {variant=backward}"]
  - step: lie_down
    say: ["[go] (lie | lay) ([yourself | back] down | flat) [on the (floor | ground)] | (lie | lay | get down) on the (floor | ground)"]
  - step: stand_up
    say: ["(stand | get) [back] up [straight] | get [back | up] (on | to) your feet"]
  - step: wait
    say: [(wait | pause) <duration>]
  - step: wait
    after: &body [emotion, grimace, eye_roll, nod, head_shake, wink, wave, look, turn, walk, dance, spin, lie_down, stand_up]
    say: ["(wait | pause) (a second | [for] a (moment | bit)) {number=1} {unit=second}"]
  - step: stop_music
    say: [<stop_music>]
  - step: play_music
    say:
      - (<play> | put on | turn on | start | (i want to | id like to | let me | can i | lets) (hear | listen to)) (music | some music | a song | some tunes)
      - (i want to | id like to) (hear | listen to) some {title} music <closing>
      - <play> <any_music> | (put | turn | switch) [some | the | my] music on | (put | turn | switch) on (the | my) music | music (on | please)
      - <play> [some | something (by | from)] {title} <closing>
      - (<play> | put on | (i want to | id like to | let me | can i) (hear | listen to)) ((the | that) (song | track | album) [called | named] | [some | a] (music | song | songs) (by | from)) {song} <closing>
      - (<play> | put on) [some] {title} music <closing>
  - step: stop
    say:
      - <stop> [it | that | this | everything | there | here | right there | right now | already | immediately | at once] [for (a (second | moment) | now)]
      - (stop | quit) (looking at me | talking | speaking | moving | dancing | waving | nodding | spinning | doing (that | this) | what (youre | you are) doing) [for a (second | moment)]
      - be (quiet | silent | still) | quiet | silence | hush | shush | shh | shhh | whoa <stop> | shut up | freeze | (stand | hold | stay) still | dont move
      - "[thats] enough | abort [it | that]"
  - step: stop
    doubtful: true
    say: ["cancel [it | that]"]
  - step: stop:base
    say: [stop (walking | driving | turning | rolling)]
  - step: emergency_stop
    say: ["[(do | make | perform | execute | initiate | (i | we) (need | want)) [an] | (hit | press | push | use | activate | trigger | engage) [the]] <emergency> [immediately | right now]"]

# What may stand between and around requests.
links:
  courtesy: >-
    (can | could | would | will) (you | u) [possibly] | i (want | need | would like) you to | id (like | love) you to
    | (you can | you should | you need to) | why dont you | how about you | lets | time to | real quick
    | do you think you (can | could) | (i want to | i wanna | id like to | let me | lets) see you | good (morning | afternoon | evening) | go ahead and | try (to | and) | be so kind (and | as to)
    | hey | hi | hello | yo | well | so | alright | all right | yes | yeah | good | great | come on | robot | buddy | first
    | thanks | thank you | for (me | us) | again | once more | one more time | right now | too | as well | if you can | like
    | excuse me | pardon [me] | <thanks> | if you (could | would | dont mind) | if possible | i was wondering [if you could] | i wonder
    | [i have] (a | one) [quick] question | quick question | sorry to (bother | trouble | interrupt) [you] | (hi | hello | hey) there | sir | madam
    | (i (want | need | would like) | id like) for you to | (im | i am) (gonna | going to) (have you | need you to | ask you to) | lets have you
    | (youre | you are | were | we are) (gonna | going to) | (can | could | shall) we | (is it | would it be) possible (to | for you to) | are you able to
    | you know | lets see | let me (see | think) | i (think | guess) | from (here | there) | once again | alrighty | perfect | cool
  joiner: and | & | then | also | next | after that | afterwards | finally | at the same time
  negation: dont | do not | never | not
  contrast: just | only | but | instead | rather | simply
  correction: "no | nope | sorry | i mean | i meant | actually | wait | oops | make that | or rather | scratch that | correction"
  silent: >-
    silently | quietly | wordlessly | in silence | without (a (word | sound) | words | sound | comment | talking | speaking
    | saying (anything | a word) | making a sound) | (dont | do not) (say (anything | a word) | talk | speak) | say nothing
    | no (talking | words | comment) | (stay | keep) (quiet | silent) | be quiet and
  talk: >-
    say (hello | hi | goodbye | bye | something [funny | nice]) | tell (me | us) a (joke | story) | introduce yourself
    | (say | tell (me | us) | explain | describe | while (saying | telling | you (say | tell))) {speech}

# By slot: words that leave a sentence to the model if its free text has them. ^ is the text's start, and $ its end.
doubts:
  own: >-
    <condition> | <next_request> | and then | not $ | ^ not | no (the | a | to | $) | i mean
    | ^ (the | a | an | my | please | uh | um) $
  speech: <condition> | <next_request> | but | instead | no $ | not $
  song: <next_request> | <later> | ^ (that | which | with | where | i | we | you) (goes | go | sounds | starts | has | the | like | heard | played)
  title: >-
    <condition> | <later> | <next_request> | ^ (the | that | a | this) (song | one) (that | which | with | where | i | we | you)
    | ^ (it | that | this | them | again | along | around | with | against | as | like (a | an) (cat | dog | robot) | by | outside
    | back | on | in | for | no | not | nothing | next | another | the next | the previous | the last (song | one) | your | is | was | time)
    ($ | it | me | us | the | a | an | my | your | again | song | track | one | music | back | fair | safe | cool | by ear | louder)
    | ^ (with | against | your | is | was | as | not | nothing | it | me $ | us $ | please $ | some $ | the $ | a $)
    | ^ (dice | dead | fair | nice | dumb | pretend | ball | house | catch | fetch | tag | go | pool | bridge | doctor | store | button) $
    | (with | against) (me | us | you | him | her | them | my) | game $ | games $ | a game | game (of | with) | chess | checkers | poker
    | ^ cards | dice | hide and seek | tic tac toe | rock paper scissors | (twenty | 20) questions | i spy | simon says | charades | hangman
    | trivia | quiz | bingo | monopoly | scrabble | blackjack | sudoku | truth or dare | would you rather | minecraft | fortnite
    | football | soccer | tennis | basketball | baseball | golf | volleyball | hockey | ping pong | sports | role | part of | a part
    | devils advocate | a (trick | prank | joke) | (video | videos | movie | film | podcast | audiobook | episode | news | voicemail
    | voicemails | message | messages | recording | instrument | instruments) ($ | of | about | from)
    | ^ [the | a | an] (piano | guitar | drums | violin | flute | trumpet) $ | louder $ | quieter $ | no $

# Utterances that steer the conversation, when nothing but politeness stands beside them.
remarks:
  resume: >-
    [lets | you (can | may)] (go on | carry on | continue | keep (going | talking) | resume | proceed | go ahead)
    [[with] (the | your | our) (tour | talk | presentation | story | show)] | where were (we | you)
    | [go | get] back to (the | your) (tour | talk | presentation) | (continue | pick up) where (you | we) left off
  identity: >-
    (who | what) are you [exactly | then] | (whats | what is) your name | what are you called | (do you have | have you got) a name
    | are you [a] (robot | human | person | real | alive) | who am i (talking | speaking) (to | with) | introduce yourself | tell me (about yourself | your name | who you are)
  hello: (hello | hi | hey | hiya | howdy) [there | robot] | good (morning | afternoon | evening | day) | (nice | pleased | good | glad) to (meet | see) you
  thanks: >-
    cheers | [many] thanks [a lot | (so | very) much] [for (that | (the | your) help)] | thank you [(so | very) much] [for (that | (the | your) help)]
    | (that was | thats | youve been) [very | really] (helpful | kind)
  how_are_you: how are (you | things) [doing] [today] | hows it going | how do you (do | feel) | whats up
  small_talk: >-
    good night | goodbye | bye | see you [later | soon | tomorrow] | have a (nice | good | great) (day | evening)
    | (im | i am) (fine | good | well) [and you] | youre welcome
  acknowledgement: >-
    yes | yeah | no | nope | ok | okay | alright | all right | i see | got it | never mind | wow
    | [thats] [very] (good | great | nice | cool | perfect | interesting | amazing)
  new_conversation: >-
    [lets] [start | begin | have] [a] (new | fresh) (conversation | chat | session) | [lets] start (over | afresh | from scratch)
    | forget (everything | it all | all of (this | that) | (this | our | the) [whole] (conversation | chat)) [[that] (i | we) [have | just] (said | told you | talked about)]
    | (end | finish | close | reset | clear | restart | erase | delete) [this | our | the | your] (conversation | chat | chat history | conversation history)
  # The basics of talking, which need no model.
  repeat: >-
    (say | tell me | (i (want | need) | id like) to hear | (can | could | may) i hear | let me hear) (that | it | this | <last_words>) <again> | say (that | it) | (say | tell me) <again> | come again
    | repeat [that | it | this | yourself | <last_words>] [back] [to me] | pardon [me] | i beg your pardon | would you mind repeating (that | it | yourself)
    | what (did you [just] (say | ask | tell me) | was (that | <last_words>) [[that] you [just] said]) | sorry what
    | i (didnt | did not | couldnt | could not) [quite] (catch | get | hear | understand) [that | you | it | <last_words>] | i missed (that | <last_words>)
  do_again: do (that | it | this | the same [thing]) <again> | same again | encore | repeat (that | the | your) [last] (move | movement | dance)
  louder: >-
    [<speak> | be | go | make (it | <volume>)] [<notch>] (louder | more loudly) | (speak | talk) up [<notch>] | volume up | more volume
    | (increase | raise | boost | (turn | bring | crank) up) <volume> [<notch>] | (turn | bring | crank | set) (it | yourself | <volume>) [<notch>] (up | higher) [<notch>]
    | i (cant | cannot | can (barely | hardly)) hear [you] [[very] well] | [<you_are>] [<notch>] too (quiet | soft | quietly | softly)
  quieter: >-
    [<speak> | be | make (it | <volume>)] [<notch>] (quieter | softer | more (quietly | softly) | less (loud | loudly)) | <speak> (quietly | softly) | volume down | less volume
    | (decrease | lower | reduce | (turn | bring) down) <volume> [<notch>] | (turn | bring | keep | set) (it | yourself | <volume>) [<notch>] (down | lower) [<notch>]
    | [<you_are>] [<notch>] too (loud | loudly) | (dont | do not) shout | (not | dont | do not) [<speak> | be] so (loud | loudly)
  slower: >-
    [<speak> | go] [<notch>] (slower | more slowly) | (<speak> | say (it | that) [again]) slowly | slow (down ; [it | <pace>]) [<notch>] | (reduce | decrease | lower) <pace>
    | [<you_are>] [<notch>] too (fast | quickly) | (not [<speak>] | (dont | do not) <speak> | stop (talking | speaking)) so (fast | quickly)
  faster: >-
    [<speak>] [<notch>] (faster | quicker | more (quickly | rapidly)) | speed (up ; [it | <pace>]) [<notch>] | (increase | raise) <pace>
    | [<you_are>] [<notch>] too (slow | slowly) | (not | dont | do not) <speak> so (slow | slowly)
  usual_voice: <speak> normally | [[go] back to] [your] (normal | usual) (volume | speed | pace | voice) | reset (<volume> | <pace>)
  abilities: >-
    what [else | [(kind | kinds | sort | sorts | type | types) of] (things | stuff | tricks | moves | questions)]
    ((can | could) you (do [for me] | (help | assist) [me] with) | are you (able to do | capable of | good at) | (can | should | may) i (ask [you] [about] | say [to you]))
    | (tell | show) me what (you can (do | help [me] with) | i can ask [you]) | what are your (skills | abilities | capabilities) | how can you (help | assist) [me]
  time: >-
    what time is it [exactly | here] | (whats | what is) <the_time> [here] | <tell> (<the_time> | what time it is | what the time is) | (do you have | have you got) <the_time>
    | <the_time> | how late is it
  date: >-
    what <day> is (it [today] | today) | (whats | what is | <tell>) (the [current] <day> [[of | for] today] | todays date)
    | <tell> what (<day> (it is [today] | today is) | the date is [today] | todays date is) | (whats | what is) today
  speak_language: >-
    (<speak> | answer [me] | (reply | respond) [to me] | continue) [in] {language} [to me | with me] | do you (speak | know | understand) {language}
    | (switch | change | set) [[the | your] language [setting | settings]] to {language} | in {language}
  moment: >-
    (give me | just | wait | hang on | hold on) [just] (a | one) (moment | second | sec | minute) | one (moment | second | sec | minute) | let me think
    | hold on | hang on | wait | i need a (moment | second | minute) | bear with me
  microphone_off: >-
    (stop | quit | dont | do not | you (can | may) stop | i dont want you) [to] (listening | listen | recording | record | eavesdropping) [[in] (to | on) (me | us) | me | us | my voice]
    | ((turn | switch | shut) off | disable | mute | deactivate) [the | your | that] (microphone | microphones | mic) | (turn | switch | shut) [the | your | that] (microphone | microphones | mic) off
    | (microphone | mic) off
  recording: >-
    (are you | is this robot) (recording | storing | saving) [me | us | this | this conversation | my voice | what i say | my data]
    | (do | will) you (record | store | save | keep) (me | us | this | this conversation | conversations | my voice | what i say | my data | my questions)
    | (am i | are we | is this | is this conversation | is my voice | is my data) [being] (recorded | stored | saved)
  camera_off: >-
    (stop | quit | dont | do not | i dont want you) [to] ((filming | film | photographing | photograph) [me | us] | (watching | watch) (me | us) | (taking | take) (pictures | photos) [of (me | us)])
    | ((turn | switch | shut) off | disable | deactivate | cover | stop) [the | your | that] (camera | cameras | webcam) | (turn | switch | shut) [the | your | that] (camera | cameras | webcam) off
    | camera off
  wrong_answer: >-
    (thats | that is | this is | its | it is) not (what i ([just] asked [you] [for | about] | was asking [about] | meant | mean | wanted [to know]) | my question | the answer)
    | (that | this) (isnt | wasnt | was not) (what i (asked [you] [for | about] | meant | wanted [to know]) | my question) | not what i (asked [for] | meant)
    | i (didnt | did not) (ask [you] [for | about] | mean) that | (that | this) (doesnt | does not | didnt | did not) answer my question
    | you (didnt | did not | havent | have not) (answer | answered | understand | understood) (me | my question) | you [have] misunderstood [me | my question]
    | [thats | that is | that was] [the] wrong answer | (thats | that is) (wrong | not right) | neither [of (them | those)] | none of (them | those | these)
  my_name: (whats | what is | what was | <tell> | do you [still] remember | say) my name [again] | what am i called | what did i say my name (is | was) | who am i
  goodbye: >-
    [[it was] (nice | good | great | lovely) (talking | chatting | speaking | to (talk | chat | speak)) [(to | with) you]] (goodbye | good bye | bye) [for now]
    | it was (nice | good | great | lovely) (talking | chatting | speaking | to (talk | chat | speak)) (to | with) you
    | (see | talk to | catch) you (later | soon | tomorrow | next time | around) | see you | farewell | good night | goodnight | take care
    | i (have | need) to (go | leave) | [i] gotta go | im (leaving | off) | have a (nice | good | great) (day | evening)
  # Only with remember_people. A free slot takes the rest of the sentence.
  remember_me: >-
    (remember | memorise | memorize | learn | save | store) (me | my (voice | name | name and voice | voice and name)) [[for] next time]
    [(my name is | im | i am | as | im called) {name}] | remember [that] my name is {name} | (enrol | enroll | register) (me | my voice) | (id like | i want) to be remembered | dont forget me
  forget_me: >-
    (forget | erase | delete) (me | about me | my (voice | voiceprint | data) | who i am) [and <all_about_me>] [completely | for good] | (forget | erase | delete) <all_about_me> | stop remembering me
  about_me: >-
    what [else] (do you (know | remember) | have you (stored | saved | kept | remembered)) (about | of | for) me | (<tell> | read [me] [back]) (<all_about_me> | what you (know | remember) about me)
    | what (did i ask | have i asked | did i tell) you to remember | do you (know | remember) anything about me
  who_am_i: do you (know | remember | recognise | recognize) (me | my voice | who i am) | (<tell> | guess) who i am | who do you think i am
  consent: i (agree | consent | accept | do) [to (that | this)] | agreed
  not_me: (thats | that is) not (me | my name) | (im | i am | my name is) not {name} | (youve | you have) got the wrong person
  remember_that: (remember | keep in mind | (dont | do not) forget) [that | this] {fact}
  forget_that: forget (that | about | what i (said | told you) about) {fact}
# May stand beside a remark, as courtesy may.
beside_remarks: instead | from now on | my friend | sorry | but | just | no | a bit | thats all

# For the interruption judge. An utterance made of the first four kinds alone lets the robot talk on.
judge:
  hesitation: uh | uhh | um | umm | uhm | er | err | erm | eh | ehh | ahem | hh | nn | ww | pff | pfft | ugh | achoo
  hum: >-
    mhm | mmh | mhmm | mmhm | mmhmm | mm | hm | hmm | m | uh huh | uhhuh | uhuh | huh | aha | ah | ahh | oh | ohh | ooh | oo | aw | aww
    | ha | hah | haha | hahaha | hehe | heh
  backchannel: >-
    yeah | yea | yeh | yah | yes | yep | yup | ya | right | alright | all right | okay | ok | kay | sure | [very | so | how | pretty] <praise>
    | (thats | that is | thatd be | sounds | that sounds) [very | so | really | pretty] (<praise> | right | okay | it) | youre right
    | i see | i know | i understand | i agree | i get it | i bet | im sure | got it | gotcha | understood | agreed | you know
    | exactly | indeed | absolutely | definitely | totally | certainly | of course | for sure | correct | fair enough | [that] makes sense
    | good (point | to know) | wow | whoa | woah | oh (my | my god | my gosh | dear | boy | no) | gosh | well | so | but yeah | and yeah
    | go on | carry on | keep (going | talking) | no way | no kidding
  wonder: really | seriously | oh yeah
  # The next two interrupt for sure when they open what is left.
  question: >-
    [and | but] (why | what | whats | who | whos | whose | where | wheres | when | how | hows | which)
  objection: >-
    no | nope | wait | hold on | hang on | (one | just a) (moment | second | sec | minute) | sorry | excuse me | pardon
    | actually | i (mean | meant | said) | thats (not | wrong) | wrong | not (that | what | really) | never mind | nevermind | listen
    | but | (can | could | would) you | tell me | repeat | say (that | it) again | slower | louder | skip | help
