# The plainest calls for help. They need no model and no wake word, so list only what can hardly mean anything else.
# Other wordings are found by their meaning: see help_examples.yaml.
version: 1

# These templates can use only the rules of this file.
rules:
  child: >-
    [little | baby | young] (child | children | kid | kids | son | daughter | boy | girl | baby | toddler | grandson | granddaughter
    | grandchild | niece | nephew) | little (one | brother | sister)
  parent: mum | mummy | mom | mommy | mama | mother | dad | daddy | papa | father | parents
  person: >-
    <child> | <parent> | [old | young | elderly] (man | woman | lady | guy | gentleman | person) | friend | wife | husband | partner | brother | sister
    | grandma | grandpa | grandmother | grandfather | colleague | visitor | customer | student | boyfriend | girlfriend
  someone: (he | she | they | someone | somebody | (my | our | a | an | the | this | that) <person>) [here | over there]
  is: <someone> (is | are) | hes | shes | theyre | someones | somebodys | my (friends | dads | mums | moms | sons | daughters | husbands | wifes)
  has: <someone> [has | have] [just] | (hes | shes | someones | somebodys) [just]
  i_am: im | i am
  there_is: theres | there is | there are | i [can] see | we have | weve got
  call: (call | get | fetch | send | send for | ring | phone | bring | alert | find | page) [me | us]
  need: (i | we | <someone>) [really | urgently] (need | needs | want)
  staff: >-
    [a | an | the | some] [real | actual | live] (human [being] | person | member of [the] staff | staff [member] | employee | librarian
    | receptionist | attendant) | (someone | somebody) (real | human | who works here | from [the] staff)

# These count only if nothing else is said, apart from interjections and tails.
lone_words:
  cry: help [me | us] [stop] | stop help | emergency | sos | s o s | mayday | i need help | we need help | need help
  medical: "[an] ambulance | medic | paramedic | heart attack | medical emergency"
  fire: fire
  threat: police | [stop] thief | robbery | gun | shooter | intruder
  lost_child: (lost | missing) (child | kid)
  human: human | a human | [a] real person

# These begin a clause, after any lead-ins, interjections and lone words. They end it too, unless a tail or a continuation follows.
clauses:
  cry: >-
    (this is | its | it is | <there_is> | i have | theres been) an emergency | (call | get | fetch | send) [for | some] help | help help
    | <someone> needs (urgent | immediate) help
    | (call | dial | ring | phone) (911 | 9 1 1 | nine one one | 999 | 112 | 1 1 2 | [the] emergency services)
  medical: >-
    (<call> | <need>) ([an | the] ambulance | [a | the] (paramedic | paramedics | medic) | a doctor | [a | the] defibrillator | first aid | a first aider
    | medical (help | attention | assistance))
    | (<i_am> | <is>) ([not] breathing anymore | not breathing | choking | bleeding [badly | heavily | a lot] | unconscious | unresponsive | [badly | seriously] (hurt | injured)
    | in labor | in labour | (going to | gonna | about to) (faint | pass out | collapse)
    | having (a (heart attack | stroke | seizure | fit | panic attack) | an (asthma attack | allergic reaction) | chest (pain | pains) | trouble breathing))
    | (i | <someone>) (cant | cannot | can not) breathe | <someone> (isnt | stopped | has stopped) breathing
    | <has> (collapsed | fainted | passed out | overdosed) | <someone> has no pulse | <is> not (responding | waking up)
    | (i feel | <i_am> [feeling]) [very | so | really | a bit] (dizzy | faint | lightheaded | light headed | unwell)
    | (i have | ive got | <someone> has) [a] [bad | severe] chest (pain | pains) | my chest hurts | (this is | its | it is | <there_is>) a medical emergency
    | i (want to | am going to) kill myself | im going to kill myself
  fire: >-
    <there_is> [a] fire | (something | it | (the | a | my) (building | room | house | library | place | kitchen | roof | bin | car)) is (on fire | burning)
    | (somethings | its) (on fire | burning) | fire fire | i [can] smell (smoke | gas | [something] burning) | <there_is> (smoke | a gas leak)
    | <call> the fire (brigade | department | service)
  threat: >-
    (<call> | <need>) ([the] (police | cops) | security | a (police officer | security guard))
    | (<someone> (has | has got) | (hes | shes) got | <there_is> (someone | somebody | a <person>) with) a (gun | knife | weapon | bomb)
    | <is> (attacking | threatening | hitting | harassing | stalking | robbing | trying to (kill | hurt)) (me | us | him | her | people | someone)
    | (<i_am> | we are | were) (being (attacked | threatened | robbed | followed | harassed | assaulted) | in danger)
    | (ive | i have) [just] been (attacked | robbed | assaulted | mugged) | <there_is> (a (bomb | shooter | gunman) | an (intruder | active shooter))
  lost_child: >-
    (i | we | ive | weve) [have] [just] (lost | cant find | cannot find | can not find) (my | our) <child> | i (cant | cannot) find my <parent>
    | (i | ive | i have) lost my (mummy | mommy | daddy) | where is my (mummy | mommy | daddy | child) | wheres my (mummy | mommy | daddy | child)
    | (my | our | a) <child> ((is | are | has gone | went) (missing | lost) | is gone | [has] disappeared | got lost) | (<there_is> | i found) a lost <child>
  human: >-
    (i (want | need | would like) to | id like to | i wanna | let me | (can | could | may) i [please]) (talk | speak) (to | with) <staff>
    | (talk | speak) (to | with) <staff> | (<call> | <need>) <staff>

interjections: please | oh | oh no | uh | um | hey | hello | oh my god | someone | somebody | anyone | anybody | robot
lead_ins: >-
  no | hi | ok | okay | yes | sorry | excuse me | stop | wait | and | but | just | (can | could | will | would) (you | someone | somebody | anyone | anybody) | i think
  | you (need | have) to
tails: please | now | right (now | away) | quick | quickly | fast | immediately | here | over (here | there) | hurry | urgently | asap | too
continuations: >-
  in | on | at | near | by | outside | upstairs | downstairs | behind | from | coming | and | because | for (me | us | him | her | my) | anywhere | i | im | he | hes | she | shes
  | my | someone | somebody | theres | its | call | help | we | instead | not
# No clause counts after one of these.
mentions: >-
  what if | if (there | theres | someone | somebody | i | my) | in case | in the event | suppose | imagine | pretend | translate | how do (you | i) say
  | (book | song | film | movie | novel) (called | titled) | he said | she said | play
