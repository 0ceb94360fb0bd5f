# One thing that the robot or its face does. docs/steps.md lists kinds, variants and ranges.
# An amount of 0 means "not given". Angles and distances are magnitudes; the variant gives the direction.
string kind
string variant
float64 duration_s
float64 angle_rad
float64 distance_m
string query
bool absolute  # look only: the angle counts from the centre, not from the present gaze
IntentSlot[] arguments  # skill only
