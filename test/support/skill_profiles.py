"""A profile with one skill of each kind, on types that every ROS install has."""

PLACES = {
    "dinosaurs": {"x": 0.5, "y": 0.0, "names": {"en": ["the dinosaurs"], "de": ["die Dinosaurier"]}},
    "cafe": {"x": 0.0, "y": -0.5, "yaw_deg": 90, "names": {"en": ["the café", "the coffee shop"]}},
}
SKILLS = {
    "lead": {
        "description": "Leads a visitor to a place",
        "action": "owner/lead",
        "type": "avatar/action/GoToPose",
        "arguments": {"place": {"choices": "places"}},
        "request": {"pose": "{place}"},
        "lanes": ["base"],
    },
    "dim_lights": {
        "description": "Sets the brightness of a room",
        "service": "owner/dim",
        "type": "rcl_interfaces/srv/SetParameters",
        "arguments": {"room": {"choices": ["foyer", "cafe"]}, "percent": {"min": 0, "max": 100}},
        "request": {"parameters": [{"name": "lights.{room}", "value": {"type": 2, "integer_value": "{percent}"}}]},
    },
    "announce": {
        "topic": "owner/announce",
        "type": "std_msgs/msg/String",
        "arguments": {"message": {"max_characters": 80}},
        "request": {"data": "{message}"},
    },
    "open_door": {"service": "owner/door", "type": "std_srvs/srv/Trigger", "confirm": True},
    "water": {"function": True, "arguments": {"litres": {"min": 0, "max": 2, "clamp": True}}, "lanes": ["arms"]},
}
PHRASES = [
    {"hear": {"en": ["take me to {place}"], "de": ["bring mich {place}"]}, "skill": "lead"},
    {"hear": {"en": ["set the {room} to {percent} percent"]}, "skill": "dim_lights"},
    {"hear": {"en": ["announce {message}"]}, "skill": "announce"},
    {"hear": {"en": ["open the door"]}, "skill": "open_door"},
    {"hear": {"en": ["pour {litres} litres"]}, "skill": "water"},
]
PROFILE = {"places": PLACES, "skills": SKILLS, "phrases": PHRASES}
