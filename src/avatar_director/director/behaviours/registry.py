"""The behaviours that every director runs. Where two claim the same words, the earlier one answers."""

from avatar_director.director.behaviours.agents import Agents
from avatar_director.director.behaviours.asking_again import AskingAgain
from avatar_director.director.behaviours.base_hold import BaseHold
from avatar_director.director.behaviours.basics import Basics
from avatar_director.director.behaviours.behaviour import Behaviour
from avatar_director.director.behaviours.being_stroked import BeingStroked
from avatar_director.director.behaviours.coming_back import ComingBack
from avatar_director.director.behaviours.documents import Documents
from avatar_director.director.behaviours.eye_contact import EyeContact
from avatar_director.director.behaviours.greeting import Greeting
from avatar_director.director.behaviours.idling import Idling
from avatar_director.director.behaviours.people import People
from avatar_director.director.behaviours.reactions import Reactions
from avatar_director.director.behaviours.schedule import Schedule
from avatar_director.director.behaviours.seeing import Seeing
from avatar_director.director.behaviours.skills import Skills
from avatar_director.director.behaviours.small_talk import SmallTalk
from avatar_director.director.behaviours.strangers import Strangers
from avatar_director.director.behaviours.visits import Visits

BEHAVIOURS: list[type[Behaviour]] = [
    BaseHold,
    People,
    Basics,
    Skills,
    Agents,
    ComingBack,
    Schedule,
    Idling,
    Greeting,
    Reactions,
    Visits,
    Strangers,
    EyeContact,
    BeingStroked,
    Seeing,
    AskingAgain,
    Documents,  # it claims all words, if the profile has documents
    SmallTalk,
]
