from pydantic import Field

from avatar_core.process.settings import NodeSettings


class KnowledgeSettings(NodeSettings):
    threads: int = Field(2, ge=1, le=64, description="For the two models that search the documents")
    reader: str = Field("", description="The on-board model that chooses among passages; empty: none")
    check_every_s: float = Field(2.0, ge=0.1, description="How often it looks for edited documents")
