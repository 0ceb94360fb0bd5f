# Ends what is running or queued. It is not latched; the emergency stop is.
builtin_interfaces/Time stamp
string scope   # all (the default): speech, music and movement; or just base, music or speech
string turn    # goals of this turn are spared, so that "stop and wave" waves
string source
string reason
bool emergency  # the gate sends it, because the emergency stop has been latched
