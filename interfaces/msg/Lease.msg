# The gate's leave for one run of a skill. Its holder repeats it four times a second, and the gate answers each one.
GoalInfo info
string skill
string[] lanes            # none for a skill that moves nothing
float64 cancel_timeout_s  # how soon it must be returned once it is revoked
string state              # from the holder: wanted, held, returned, out_of_control
                          # from the gate: lent, refused, revoked, locked
string reason
string cause              # refused: as in Cause.msg
