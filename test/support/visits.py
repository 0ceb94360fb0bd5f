"""What the tests of the pages say, and what they look for."""

MARKUP = "<img src=x onerror=alert(1)>"
LONG = "Many people ask about my arms, and I always talk about them at great length, all day long. " * 10
OPEN_MOUTH, ANGRY, AUDIBLE = 30, 1000, 0.02
PAINTED, PHOTOGRAPHED = (200, 0, 200), (0, 200, 0)


def told(robot, **keys):
    return robot.wait_event(robot.since, **keys)
