# Latched: what this rig can do.
string rig
string[] kinds             # step kinds that a person can ask for
string[] model_kinds       # those that a language model may start
string[] unprompted_kinds  # those that the source "autonomy" may start
string[] gestures          # names of the user's own gestures
string[] denied            # what the deny-list forbids, as kind or kind:variant
bool screen                # it has a screen face
Refusal[] refusals         # the steps and skills that the rig could do, but a source may never start
float64 longest_walk_m     # of one step
