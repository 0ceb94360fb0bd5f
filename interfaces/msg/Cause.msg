# Why a step or a skill was refused or has failed. Each field named cause holds one of these, or one that its file lists.
string EMERGENCY_STOP="emergency_stop"
string TIPPED="tipped"
string NOT_ALLOWED="not_allowed"        # the rig file or the profile forbids it
string UNABLE="unable"                  # the rig has no part for it
string INVALID="invalid"                # it is no step, or it is over a limit
string HANDED_OVER="handed_over"        # another controller or skill has its lane
string ANIMATIONS_OFF="animations_off"
string DEAF="deaf"                      # a spoken stop would go unheard
string UNWATCHED="unwatched"            # a fall would go unnoticed
string NO_FEEDBACK="no_feedback"        # joint_states is stale or cannot be true
string STUCK="stuck"                    # the joints or the base did not follow their commands
string NO_LOCK="no_lock"                # nothing listens to emergency_stop/locked
string BASE_HELD="base_held"
string UNAVAILABLE="unavailable"        # any other reason that will pass, such as a node that is down
