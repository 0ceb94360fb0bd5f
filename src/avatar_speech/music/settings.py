from pydantic import Field

from avatar_core.process.settings import NodeSettings


class MusicSettings(NodeSettings):
    folder: str = Field("~/Music", description="Your music. It is searched first, by the names of files and folders")
    local_only: bool = Field(
        False, description="Play only what is in the folder: no downloads, and none from the cache"
    )
    volume: float = Field(0.7, ge=0.0, le=1.0, description="Multiplies the track's samples")
    cache_mb: float = Field(500.0, ge=0.0, description="Downloads are kept up to this size; 0 keeps none")
    max_download_mb: float = Field(50.0, gt=0.0, description="A larger track is refused")
    download_timeout_s: float = Field(60.0, ge=1.0, le=3600.0, description="For the search and the download together")
    search: str = Field("ytsearch", pattern=r"^\w+$", description="One of yt-dlp's search prefixes, such as scsearch")
    yt_dlp_options: tuple[str, ...] = Field((), description="Further arguments of yt-dlp, such as --cookies and a file")
