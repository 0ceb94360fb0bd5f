# What became of one step of a goal.
uint32 index    # its place in the goal
Step step       # after clamping
string state    # started, finished, cancelled, rejected
string[] notes  # what was clamped or rejected, and why
string cause    # as in Cause.msg
