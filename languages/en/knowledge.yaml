# For reading the owner's documents, and the questions that visitors put to them. All in lower case.
version: 1

# The names of an FAQ's columns, which may also stand before a colon in a text.
question_labels: question questions q wording wordings variants alternatives
answer_labels: answer answers a response reply
language_labels: language lang

# What a program calls a sheet that has no name yet, and what stands before a page's number.
sheet_names: sheet worksheet table
page_words: page p
# Words that stand in a table among times or prices.
value_words: closed free
tick_and_cross: ["yes", "no"]
# For an event of a calendar. Weekdays, months and dates come from CLDR.
events:
  every: {daily: every day, weekly: every week, monthly: every month, yearly: every year}
  every_few: {daily: "every {count} days", weekly: "every {count} weeks", monthly: "every {count} months", yearly: "every {count} years"}
  irregular: on several dates
  ordinals: [first, second, third, fourth, fifth, last]
  day_of_month: day {number}
  since: from {date}
  until: until {date}
  times: "{count} times"
  also: Also on {dates}
  but_not: Not on {dates}
  cancelled: cancelled

# Words that say nothing of what a question is about.
stop_words: >-
  a an the and or but if then so of to in on at for with from by about as into than is are was were be been being am do
  does did done have has had can could will would shall should may might must i you he she it we they me us him them my
  your our their his her its this that these those there here what which who whom whose why how when where some any
  anything something anywhere somewhere please tell know like want need wondering excuse sorry hello hi hey ok okay well um
  uh oh just also too really actually get got go going s t m d re ll ve don doesn isn aren not no yes possible allowed
  much many

# Padding before a question. An interjection counts only before a comma or a full stop. A space also matches ' and -.
interjections: [great, good, fine, perfect, nice, cool, wonderful, excellent, awesome, lovely, sounds good, that sounds good,
  that s great, ok, okay, alright, all right, right, "yes", yeah, "no", sure, well, so, oh, um, uh, hmm, hi, hey, hello,
  thanks, thank you, sorry, excuse me, please, actually, first, also, by the way, one more thing, one more question,
  another question, one last thing, quick question, i have a question, i have another question, before i go, before i forget]
question_frames: [can you tell me, could you tell me, can you please tell me, could you please tell me, would you tell me,
  can you also tell me, could you also tell me, please tell me, can you let me know, could you let me know, can you check,
  could you check, can you find out, do you know, do you happen to know, would you know, may i ask, can i ask, i wonder,
  i was wondering, i m wondering, i am wondering, i was just wondering, i want to know, i wanted to know, i need to know,
  i d like to know, i would like to know, i d also like to know, i also need to know, i wanted to ask]
whether: [whether or not, whether, if]
# A question has two parts where a joiner stands before an opener: "Where is it and how much is it?"
joiners: [and also, and, also]
question_openers: what when where which who why how is are do does can could may will

# Words that the documents do not answer get a friendly reply if they are more like the first examples than the second.
# These serve every language. A pack may add its own.
chat_examples: [My name is Alex., "I'm Maria.", You can call me Sam., "What's your name?", Nice to meet you., Tell me a joke.,
  Say something funny., "Do you know a riddle?", Sing me a song., Tell me a story., What a lovely sunny day.,
  "It's so cold and rainy outside.", "Terrible weather, isn't it?", I feel sad and alone., I am so happy today.,
  "I'm tired.", This is boring., "It's my birthday.", I am eight years old., I come from Spain., I love animals.,
  This is my first time here., I like this place., You are cute., You are stupid., I love you., "That's funny, haha.",
  "How old are you?", "Are you a real person?", "Do you have feelings?", "What is your favourite colour?",
  "Do you like music?", "Who made you?", "Where do you come from?", "Will you be my friend?", "Do you ever sleep?",
  "What do you do for fun?", "Do you enjoy your work?", "How was your day?", My sister plays football., "Thanks, you were a great help.",
  I have to go now., Let me think.]
fact_examples: ["Where is the entrance?", "How do I get to the station?", "When does it start?", "Are you open today?",
  "How much does it cost?", "Is it free?", "Do you have a room for children?", "Is there a garden here?", "Do you sell drinks?",
  "Do you serve food?", "Can I bring an animal?", "Can I borrow one?", "May I smoke here?", "Can I pay later?",
  "Do you offer lessons?", "Do you have live music?", "Is there an age limit?", "Who is in charge here?",
  "What is your phone number?", "What is the name of this building?", "How old is this building?", "How big is it?",
  "What is on this evening?", "What will the weather be tomorrow?", "Who won the election?", "What is the capital of Peru?",
  "Can I book for a birthday party?", I am here to see Mrs Miller., I have a meeting at three., I am looking for a book.,
  I need to print something., I want to become a member., I have lost my keys., I forgot my card., I am hungry.,
  "My father can't walk far.", I have an allergy., I feel sick., I need a restroom., The machine is broken., I want to make a complaint.,
  Tell me about the exhibition., "What do you recommend?", Show me the way., Toilets]

# "And for children?" and "How old is it?" need the question before them.
follow_up_openers: [and what about, and how about, what about, how about, and, also, even, but]
pronouns: it its they them he she him
final_pronouns: that this those these there  # only as the last word
phrases_without_reference: [is it possible, is it ok, is it okay, is it allowed, time is it, it take to]

# A sentence that has one of these among its first two words is said with the sentence before it.
referring_words: it its they their them he his she her this these those such but however

# An entry whose question has one of a group is no answer to a question about another. A bar separates synonyms.
contrasts:
  - [check in | check into | checkin, check out | checkout]
  - [breakfast, lunch, dinner | supper]

# An answer that begins with one of these is only true of its own question, so the robot says that question first.
yes_and_no: yes no nope sure certainly absolutely course unfortunately sadly never not

# Answers to "Do you mean this, or that?"
the_first: first former 1st
the_second: second latter last other 2nd
choice_fillers: one question thing mean meant
