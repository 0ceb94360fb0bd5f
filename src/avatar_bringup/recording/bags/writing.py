"""Writes rosbag2 bags in MCAP that are complete, with index and metadata.yaml, after every flush."""

import io
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from mcap.writer import Writer

from avatar_bringup.recording.bags.reading import BagMessage, Topic

FORMAT_KEY, FORMAT = "avatar_format", 1
FILE_NS = 300 * 10**9  # each flush writes the file's index again, so a file must not grow without end


class BagWriter:
    """Its methods raise OSError, after which the bag is as the last flush left it."""

    def __init__(self, folder: Path) -> None:
        """In a folder that holds a bag, it goes on with that one."""
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._metadata = folder, folder / "metadata.yaml"
        earlier = _load(self._metadata.read_bytes())["rosbag2_bagfile_information"] if self._metadata.exists() else {}
        self._files: list[dict[str, Any]] = earlier.get("files", [])
        listed = {entry["topic_metadata"]["name"]: entry for entry in earlier.get("topics_with_message_count", [])}
        self._topics = {name: entry["topic_metadata"] for name, entry in listed.items()}
        self._counts = Counter({name: entry["message_count"] for name, entry in listed.items()})
        self._file: _McapFile | None = None

    def write(self, messages: Iterable[BagMessage]) -> None:
        """Adds messages, which must be in the order of their times, and flushes."""
        for message in messages:
            if not self._file or not 0 <= message.t_ns - self._file.start_ns < FILE_NS:
                self.close()
                number = len(list(self._folder.glob("*.mcap")))
                self._file = _McapFile(self._folder / f"{self._folder.name}_{number}.mcap", message.t_ns)
                self._files.append(self._file.entry)
            self._file.add(message)
            self._counts[message.topic.name] += 1
            if message.topic.name not in self._topics:
                self._topics[message.topic.name] = _topic_entry(message.topic)
        self._flush()

    def close(self) -> None:
        if self._file:
            self._flush()
            self._file.close()
            self._file = None

    def _flush(self) -> None:
        if not self._file or not self._file.flush():
            return
        starts = [file["starting_time"]["nanoseconds_since_epoch"] for file in self._files]
        end = max(start + file["duration"]["nanoseconds"] for start, file in zip(starts, self._files, strict=True))
        information = {
            "version": 9,  # Jazzy's
            "storage_identifier": "mcap",
            "duration": {"nanoseconds": end - min(starts)},
            "starting_time": {"nanoseconds_since_epoch": min(starts)},
            "message_count": self._counts.total(),
            "topics_with_message_count": [
                {"topic_metadata": topic, "message_count": self._counts[name]} for name, topic in self._topics.items()
            ],
            "compression_format": "",
            "compression_mode": "",
            "relative_file_paths": [file["path"] for file in self._files],
            "files": self._files,
            "custom_data": {FORMAT_KEY: str(FORMAT)},
            "ros_distro": os.environ.get("ROS_DISTRO", "jazzy"),
        }
        draft = self._folder / ".metadata.yaml"
        try:
            text = yaml.dump({"rosbag2_bagfile_information": information}, Dumper=yaml.CSafeDumper, sort_keys=False)
            draft.write_text(text, encoding="utf-8")
            draft.replace(self._metadata)
        finally:
            draft.unlink(missing_ok=True)


class _McapFile:
    """Every flush ends the file with its index and footer, and the next one writes over them."""

    def __init__(self, path: Path, start_ns: int) -> None:
        self.start_ns = start_ns
        self.entry: dict[str, Any] = {
            "path": path.name,
            "starting_time": {"nanoseconds_since_epoch": start_ns},
            "duration": {"nanoseconds": 0},
            "message_count": 0,
        }
        self._path, self._file = path, path.open("xb", buffering=0)
        self._pending, self._ending, self._flushed = _Pending(), b"", 0
        # Summary offsets are optional, and the only thing that `finish` cannot do twice.
        self._writer = Writer(self._pending, use_summary_offsets=False)
        self._writer.start(profile="ros2")
        self._writer.add_metadata("avatar", {FORMAT_KEY: str(FORMAT)})
        self._schemas: dict[str, int] = {}
        self._channels: dict[str, int] = {}

    def add(self, message: BagMessage) -> None:
        topic, writer = message.topic, self._writer
        if topic.type not in self._schemas:
            self._schemas[topic.type] = writer.register_schema(topic.type, topic.encoding, topic.definition.encode())
        if topic.name not in self._channels:
            details = {"offered_qos_profiles": topic.qos, "topic_type_hash": topic.type_hash}
            self._channels[topic.name] = writer.register_channel(topic.name, "cdr", self._schemas[topic.type], details)
        writer.add_message(self._channels[topic.name], message.t_ns, message.data, message.t_ns)
        self.entry["duration"]["nanoseconds"] = message.t_ns - self.start_ns
        self.entry["message_count"] += 1

    def flush(self) -> bool:
        """False if there was nothing new."""
        if self._flushed == self.entry["message_count"]:
            return False
        offset = self._pending.offset
        self._writer.flush()
        data = self._pending.take()
        self._writer.finish()
        ending = self._pending.take()
        self._pending.offset = offset + len(data)
        try:
            self._write_at(offset, data + ending)
        except OSError:
            if offset:  # a full disk still has the room that the old ending had
                self._file.truncate(offset + len(self._ending))
                self._write_at(offset, self._ending)
            else:
                self._path.unlink()
            self.close()
            raise
        self._ending = ending
        self._flushed = self.entry["message_count"]
        return True

    def close(self) -> None:
        self._file.close()

    def _write_at(self, offset: int, data: bytes) -> None:
        self._file.seek(offset)
        while data:
            data = data[self._file.write(data) :]


class _Pending(io.BytesIO):
    """Bytes that belong at `offset` in a file."""

    offset = 0

    def tell(self) -> int:
        return self.offset + super().tell()

    def take(self) -> bytes:
        data = self.getvalue()
        self.offset += len(data)
        self.seek(0)
        self.truncate()
        return data


def _topic_entry(topic: Topic) -> dict[str, Any]:
    return {
        "name": topic.name,
        "type": topic.type,
        "serialization_format": "cdr",
        "offered_qos_profiles": _load(topic.qos) or [],
        "type_description_hash": topic.type_hash,
    }


def _load(text: str | bytes) -> Any:
    return yaml.load(text, yaml.CSafeLoader)
