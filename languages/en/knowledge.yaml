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

# "And for children?" and "How old is it?" need the question before them.
follow_up_openers: [and what about, and how about, what about, how about, and, also, even, but]
pronouns: it its they them he she him
final_pronouns: that this those these there  # only as the last word
phrases_without_reference: [is it possible, is it ok, is it okay, is it allowed, time is it, it take to]

# A sentence that has one of these among its first two words is said with the sentence before it.
referring_words: it its they their them he his she her this these those such but however

# An answer that begins with one of these is only true of its own question, so the robot says that question first.
yes_and_no: yes no nope sure certainly absolutely course unfortunately sadly never not

# Answers to "Do you mean this, or that?"
the_first: first former 1st
the_second: second latter last other 2nd
choice_fillers: one question thing mean meant
