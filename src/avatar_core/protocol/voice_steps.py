"""What the director and the speaker agree on about "louder" and "slower"."""

MOST_STEPS = 2  # each way from the owner's setting; the last step reaches the owner's bound
VOLUME_STEPS_TOPIC = "speaker/volume_steps"
SPEED_STEPS_TOPIC = "speaker/speed_steps"
