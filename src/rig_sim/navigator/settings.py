"""The parameters of navigator."""

from avatar_core.process.settings import NodeSettings


class NavigatorSettings(NodeSettings):
    pass
