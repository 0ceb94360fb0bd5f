# What the gate's rules never let one source start.
string source
string step    # a kind, or skill:NAME
string cause   # as in Cause.msg
string reason
