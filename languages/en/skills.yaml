# Words for answers and for the owner's skills. docs/skills.md describes this file.
version: 1
remarks:
  agree: >-
    yes | yeah | yep | yup | sure | okay | ok | of course | certainly | correct | right | exactly | do it | do that
    | lets go | (thats | that is) right | id like that | yes i do
    | absolutely | definitely | alright | all right | go ahead | please do | (thats | that is) fine | sounds good
    | (thats | that is | its | all | thats all) (correct | good) | all right then | thats me | perfect
    | that one | (thats | that is) (it | the one | what i (mean | meant))
  decline: >-
    no | nope | nah | [but] not [now | really | that | yet | today] | (dont | do not) [do (it | that)] | never mind | rather not
  # Beside one of these, a yes is none.
  unsure: maybe | perhaps
  wait: wait [a (moment | minute | second | sec | bit) | for (me | us)] | hold on | hang on | (one | just a) (moment | minute | second)
  progress: >-
    how (far | much (further | farther | longer) | long) [is it | is that | do we have | will it take | does it take] [to go | still | left | yet]
    | (are we | is it) [nearly | almost] (there | done | finished) [yet] | is it [still] far | how (is it | is that) going
articles: the a an your our to
negations: not no never dont doesnt didnt wont wouldnt cant shouldnt without hate
# Numbers for a skill's arguments, beyond digits and number words.
numbers:
  minus: minus | negative
  below_zero: below (zero | freezing)
  one: a | an
  plus: and  # between a number and a fraction
  fractions: {2: "(half | halves) [[of] (a | an)]", 3: "(third | thirds) [of (a | an)]", 4: "(quarter | quarters) [of (a | an)]"}
  before: (about | around | roughly | exactly) [a] | a | plus
  after: percent | per cent | % | degree | degrees | °
  compounds: {}  # parts of a word, each with the words that it stands for. See ../de/skills.yaml
opposites: [on off, open close, open shut, up down, start stop, start end, lock unlock, more less, raise lower, brighter darker]
switch: {"true": [on, yes], "false": [off, no]}  # what people call the values of an MCP tool's boolean
place_requests:
  - Take me to {choice}.
  - Can you lead me to {choice}?
  - Go to {choice}.
  - Show me the way to {choice}.
  - I would like to see {choice}.
  - Show me {choice}.
  - I want to visit {choice}.
  - I am looking for {choice}.
other_talk:
  - Tell me about {choice}.
  - What is {choice}?
  - What do you know about {choice}?
  - How old is {choice}?
  - How big is {choice}?
  - Why does {choice} exist?
  - When is {choice} open?
  - How much does {choice} cost?
  - Where is {choice}?
  - I have already seen {choice}.
  - I liked {choice}.
  - Do you like {choice}?
# How people answer when the robot asks for an argument. Of two wordings that begin at one word, the longer counts.
answers:
  wordings:
    # Says nothing by itself.
    padding: >-
      well | so | yes | yeah | yep | sure | of course | certainly | right | all right | just | only | then | and | also | too | hello | hi | hey
      | good (morning | afternoon | evening) | (nice | pleased) to meet you | thanks | thank you | here | speaking | is my name | probably | definitely
      | i (think | guess | believe | suppose | said) | (id | i would | ill | i will | lets) (say | give [it | you | that] | go (with | for) | rate [it | you])
      | there (are | will be) | no one | (that | this) one | one of | of us
    # The same, but a name seldom follows it.
    wish: >-
      (id | wed | i would | we would) (like | love | prefer) | (i | we) (want | need | prefer | choose) | (ill | i will) (have | take) | give (me | it)
      | (can | could | may) (i | we) (have | get) | how about | what about
    # Stands before the value. {argument} is the name of an argument.
    it_is: its | it is | itll be | (that | it) (would | will) be | thatd be | thats | (my | our | the) {argument} (is | would be)
    my_name: >-
      (my | the) [first | last | full] (name is | names) | my surname is | [you can | just | they | people | everyone] (call | calls) me
      | (im | i am | to be) called | calling me | (refer to | address) me as | (can | could | would) you call me | i go by [the name [of]] | put me down as | just (put | write) [down] | under the name [of]
    i_am: im | i am | this is | we are
    # Stands before somebody else's name.
    to_see: >-
      [im | i am | we are | were] [here | ive come | i came] (to (see | meet | visit) [with] | for) | [im | i am | we are] (visiting | seeing | meeting [with] | looking for | with)
      | [i have | ive got | we have] [a | an] (meeting | appointment | interview) with | (id like | i would like | i want | i need) to (see | meet | visit | (speak | talk) (to | with))
      | (can | could | may) i (see | meet | (speak | talk) (to | with)) | (can | could | would) you (tell | let | call) | (his | her) name is
    correction: >-
      no | nope | [im | i am] sorry | oops | wait | actually | i (mean | meant) [to say] | make (that | it) | change (that | it) to | [or] rather | instead | but
      | scratch that | correction | my mistake
    negation: not | isnt | instead of | rather than | (dont | do not) (want | need) [to see] | anyone but | without | except
    question: >-
      why | what | whats | who | whos | where | wheres | when | how | which | is | are | does | did | has | (do | have | can | could | will | would | may | should) (you | i | we)
      | (tell | show) me | (can | could | would) you (tell | show) (me | us) | i was wondering | (id like | i want) to know
    out_of: (out of | of | /) {number} | on a scale (of | from) {number} to {number}
    # The rest count only as the whole answer.
    give_up: >-
      never mind | nevermind | forget (it | that | about it) | (cancel | abort | quit) [it | that] | leave it | dont bother | [it] doesnt matter | no (thanks | thank you)
      | (i | ive | i have) changed my mind | i give up | not (now | today) | [maybe] (later | another time) | ill (come back | do (it | this | that)) later
      | i (dont | do not) (want | need) (to | this | that | it) [do (this | that | it) | sign in | check in] [anymore | any more | after all]
    skip: >-
      skip [it | that | this] [one | question] | next question | nothing [else] | none | no comment | not really | (thats | that is) (all | it)
      | [id | i would] (rather not | prefer not to) [say | tell you | answer] | i (dont | do not) want to (say | tell you | answer) | i (wont | will not) (say | tell you) | none of your business
    unsure: >-
      [i] (dont | do not | cant) (know | remember) [the name | (his | her | their) name] | [i have] no idea | dunno | [im | i am] not sure | i (forgot | forget)
    wrong: "[thats | that is | its | (my | the) name is] (wrong | incorrect | not (right | correct | quite)) | (thats | that is) not (my name | me | it)"
    choices: (what | which | who) (are (the | my) (choices | options) | (is | are) there | can i (choose | pick) [from]) | what do you have | what have you got
  positions: {1: "[the] first [one]", 2: "[the] second [one]", 3: "[the] third [one]", -1: "[the] (last | latter) [one]"}
  # In an `ask` line, these tell whose name is meant.
  own_name: your [first | last | full] name | call you
  other_name: see | meet | meeting | visit | visiting | host | whose | whom | their name | for
  titles: mr mister mrs ms miss mx dr doctor prof professor sir madam dame rev
  particles: van von der den de del della di da la le du bin ibn al el ter
  after_name: from with of at
  # No name, beside the common words of language.yaml and the stop words of knowledge.yaml.
  not_names: >-
    im ive id ill its dont cant wont didnt isnt youre thats fine great bad nice new late early lost back ready done tired hungry thirsty cold hot ill sick busy afraid
    confused happy sad bored angry alone still already waiting looking trying leaving coming asking thinking kidding visitor guest customer student member
    nobody nothing someone somebody anyone everyone whatever toilet toilets help robot stupid blah huh eh wow bye card book books
  also_names: will may
