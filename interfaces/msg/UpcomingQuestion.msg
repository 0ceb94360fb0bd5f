# Internal. The start of a question that someone is still speaking. Only an on-board model reads it, and answers nothing.
# The fields are those of Generate. The last message has the words so far, and may be empty.
ChatMessage[] messages
string context
string language
string[] kinds
string profile
