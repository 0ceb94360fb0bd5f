# One line in the story of a run. docs/interfaces.md says which fields each type fills.
builtin_interfaces/Time stamp
string type
string node  # who tells it
string turn
string id    # of the goal, utterance or body event that it is about
string state
string text
string language
string source
string kind
string verdict
string reason
Step step
StageTime[] times
string cause  # as in Cause.msg. A notice has one if it only repeats a refusal or a stop in words
string speaker  # the remembered person whose voice it is
