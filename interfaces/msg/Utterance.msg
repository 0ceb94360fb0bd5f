# What the listener knows of one stretch of speech. Each id begins with started and ends with final or dropped.
#   started  speech is detected; no words yet
#   partial  the words so far, while the person is still speaking
#   paused   all the words so far, in a pause that may yet be the end
#   resumed  the person went on after paused
#   final    all the words, after the full end-of-turn silence
#   dropped  it was no speech after all; see reason
builtin_interfaces/Time stamp  # when it was sent; like start and end, on the clock of audio/mic
string id
string state
string text
string language
builtin_interfaces/Time start  # of the speech
builtin_interfaces/Time end    # of the speech so far
float32 confidence             # 0 to 1
float32 level_db               # dBFS of the speech
float64 recognition_s          # what the recogniser took for this text
string reason

string COMPLETE="complete"
string UNFINISHED="unfinished"
string DOUBTFUL="doubtful"     # the words make a whole sentence, but the voice suggests more
string ending                  # paused: how the turn sounds. Empty if the listener is unsure
bool unintelligible            # dropped: someone spoke clearly and from near by, and the words could not be made out

string speaker                 # paused, final: the remembered person whose voice it is. Empty in doubt
bool new_speaker               # paused, final: it is clearly not the person who was last named in this conversation
