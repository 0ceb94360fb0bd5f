# Words for answers and for the owner's skills. docs/skills.md describes this file.
version: 1
remarks:
  agree: >-
    yes | yeah | yep | yup | sure | okay | ok | of course | certainly | correct | right | exactly | do it | do that
    | lets go | (thats | that is) right | id like that | yes i do
    | absolutely | definitely | alright | all right | go ahead | please do | (thats | that is) fine | sounds good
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
