"""The fields of a request that a server may refuse: the tools, and the switch that turns reasoning off."""

import re
from typing import Any

from avatar_director.llm.endpoints import Endpoint

_ABOUT_REASONING = re.compile("reasoning|thinking", re.IGNORECASE)


class OptionalFields:
    """Learns from refusals, so that each is met only once. A field that the profile's options set is left to them."""

    def __init__(self, endpoint: Endpoint) -> None:
        switches, options = endpoint.provider.no_reasoning, endpoint.options
        is_set_by_user = any(name in options for switch in switches for name in switch)
        self._switches = [] if is_set_by_user else list(switches)  # the first one is in use
        self.takes_tools = endpoint.tools and "tools" not in options
        self._tools_need_switch = endpoint.provider.tools_need_no_reasoning

    def choose(self, tools: list[dict[str, Any]], *, reasoning: bool) -> dict[str, Any]:
        fields: dict[str, Any] = {"tools": tools} if tools and self.takes_tools else {}
        if self._switches and (not reasoning or (fields and self._tools_need_switch)):
            fields |= self._switches[0]
        return fields

    def learn(self, sent: dict[str, Any], refusal: str) -> bool:
        """Takes in why a request with these fields was refused. False if they were not the cause."""
        switch = {name: value for name, value in sent.items() if name != "tools"}
        about_reasoning = _ABOUT_REASONING.search(refusal) or any(name in refusal for name in switch)
        if "tools" in sent and "tool" in refusal.lower():
            if about_reasoning and self._switches and not switch:
                self._tools_need_switch = True
            else:
                self.takes_tools = False
            return True
        if switch and about_reasoning:
            self._switches = [other for other in self._switches if other != switch]
            return True
        return False
