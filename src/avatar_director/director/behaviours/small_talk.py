"""Says who the robot is, and answers greetings and thanks, where no model would do that well."""

from avatar_director.director.behaviours.behaviour import Behaviour
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.parser.direct import Parsed


class SmallTalk(Behaviour):
    def claims(self, text: str, parsed: Parsed) -> bool:
        """An embedded model can greet, but it makes things up about itself."""
        model = self.context.situation.talk_model
        if model.kind == "server" or not (remark := self.context.situation.parser.small_talk_in(text)):
            return False
        return "identity" in remark.kinds or not model.speaks(remark.language or self.context.conversation.language)

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        remark = self.context.situation.parser.small_talk_in(exchange.text)
        assert remark
        exchange.turn.say_line(f"reply_to_{remark.kinds[0]}", remembered=True)
