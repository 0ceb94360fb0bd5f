# Latched: the state of the gate.
builtin_interfaces/Time stamp
bool emergency_stopped
string emergency_reason
string[] faults        # why base motion is refused at present
string posture         # standing, lying
string[] busy_lanes    # face, head, arms, base
string[] handed_over   # lanes that another controller has

string PRESSED="pressed"
string BY_STEP="step"
string BY_SKILL="skill"      # a skill has not confirmed that it has stopped
string RESTORED="restored"   # it was latched before the gate started
string emergency_cause       # one of these four, while it is latched

bool base_held               # an ordinary stop shuts out the others who drive the base
string STOPPING="stopping"
string STANDING="standing"
string ROLLING="rolling"     # it could not be stopped
string UNKNOWN="unknown"     # there is no odom
string base_motion           # one of these four while the base is held or the emergency stop is latched, by odom
