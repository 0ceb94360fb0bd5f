"""Reads rosbag2 bags: MCAP and sqlite3, whole or cut off.

It goes by the storage files alone. metadata.yaml is missing after a crash, and often wrong in bags that were moved.
"""

import io
import re
import shutil
import sqlite3
import struct
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import IO, Any, NamedTuple

import lz4.frame
import zstandard
from mcap import records
from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from rosbags.serde import SerdeError
from rosbags.typesys import Stores, TypesysError, get_types_from_idl, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from avatar_core.errors import UserError

MAX_BYTES = 8 * 10**9

_MCAP, _SQLITE, _ZSTD, _ROS1 = b"\x89MCAP0\r\n", b"SQLite format 3\0", b"\x28\xb5\x2f\xfd", b"#ROSBAG"
_SUFFIXES = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")
_RECORD_HEAD = struct.Struct("<BQ")
_CHUNK_HEAD = struct.Struct("<QQQII")  # two times, size, checksum, and the length of the compression's name
_MAX_RECORD_BYTES = 2**30
_DAMAGE = (EOFError, McapError, struct.error, ValueError, KeyError, RuntimeError, zstandard.ZstdError, sqlite3.Error)


@dataclass(frozen=True)
class Topic:
    name: str
    type: str
    encoding: str = ""  # of the definition: ros2msg or ros2idl; empty where the bag has none
    definition: str = ""
    qos: str = ""  # as rosbag2 writes it, in YAML
    type_hash: str = ""


class BagMessage(NamedTuple):
    topic: Topic
    t_ns: int  # when it was recorded
    data: bytes  # CDR

    def decode(self) -> Any:
        """An object with the message's fields, by the bag's own definition or else by Jazzy's."""
        topic = self.topic
        types = _types(topic.type, topic.encoding, topic.definition)
        if topic.type not in types.types:
            raise UserError(f"{topic.name} has the type {topic.type}, which the bag does not define.")
        try:
            return types.deserialize_cdr(self.data, topic.type)
        except (SerdeError, struct.error, ValueError, IndexError, KeyError, AssertionError) as error:
            raise UserError(f"A message on {topic.name} is not a {topic.type}: {error}") from error


class Survey(NamedTuple):
    counts: Counter[str]  # by topic
    first_ns: int
    last_ns: int


def is_bag(path: Path) -> bool:
    return path.is_dir() or path.name == "metadata.yaml" or _start_of(path).startswith((_MCAP, _SQLITE, _ZSTD, _ROS1))


class Bag:
    """A bag's folder, or one file of it. `topics` and `notes` fill as it is read."""

    def __init__(self, path: Path) -> None:
        self.topics: dict[str, Topic] = {}
        self.notes: list[str] = []  # what was lost to damage
        self._path = path.parent if path.name == "metadata.yaml" else path
        self.name = self._path.resolve().name.partition(".mcap")[0].partition(".db3")[0]
        self._files = _storage_files(self._path)
        if (size := sum(file.stat().st_size for file in self._files)) > MAX_BYTES:
            raise UserError(
                f"{path} has {size / 1e9:.1f} GB, and the limit is {MAX_BYTES / 1e9:g} GB. Name one file of it, or "
                "leave out its large topics with `ros2 bag convert`."
            )

    @cached_property
    def survey(self) -> Survey:
        """Reads the whole bag, the first time."""
        counts, first_ns, last_ns = Counter[str](), 2**64, 0
        for topic, t_ns, _ in self.messages():
            counts[topic.name] += 1
            first_ns, last_ns = min(first_ns, t_ns), max(last_ns, t_ns)
        if not counts:
            raise UserError(" ".join([f"{self._path} holds no message.", *self.notes]))
        return Survey(counts, first_ns, last_ns)

    @property
    def summary(self) -> str:
        return f"{self._path} holds {self.survey.counts.total():,} messages on {', '.join(sorted(self.survey.counts))}"

    def messages(self, wanted: Callable[[Topic], bool] = lambda _: True) -> Iterator[BagMessage]:
        """In the order of recording, with little memory however large the bag is."""
        self.notes = []
        for file in self._files:
            count = 0
            try:
                for message in self._read(file):
                    count += 1
                    if wanted(message.topic):
                        compressed = message.data.startswith(_ZSTD)
                        yield message._replace(data=_unzstd(message.data)) if compressed else message
            except _DAMAGE:
                self.notes.append(f"{file} is cut off or damaged. Its first {count:,} messages are read.")
            except OSError as error:
                raise UserError(f"{file} cannot be read: {error.strerror}.") from error

    def _read(self, file: Path) -> Iterator[BagMessage]:
        start = _start_of(file)
        if start.startswith(_ZSTD):
            with tempfile.TemporaryDirectory() as folder:
                plain = Path(folder) / file.stem
                with zstandard.open(file, "rb") as source, plain.open("wb") as target:
                    shutil.copyfileobj(source, target)
                yield from self._read(plain)
        elif start.startswith(_MCAP):
            yield from self._read_mcap(file)
        elif start.startswith(_SQLITE):
            yield from self._read_sqlite(file)
        elif start.startswith(_ROS1):
            raise UserError(f"{file} is a ROS 1 bag. Convert it with: rosbags-convert --src {file} --dst FOLDER")
        elif _MCAP.startswith(start) or _SQLITE.startswith(start):
            raise EOFError
        else:
            raise UserError(f"{file} is neither MCAP nor sqlite3.")

    def _read_mcap(self, file: Path) -> Iterator[BagMessage]:
        schemas: dict[int, tuple[str, str, str]] = {0: ("", "", "")}
        topics: dict[int, Topic] = {}
        with file.open("rb") as stream:
            stream.seek(len(_MCAP))
            for opcode, content in _mcap_records(stream):
                fields = ReadDataStream(io.BytesIO(content))
                if opcode == Opcode.MESSAGE:
                    message = records.Message.read(fields, len(content))
                    yield BagMessage(topics[message.channel_id], message.log_time, message.data)
                elif opcode == Opcode.SCHEMA:
                    schema = records.Schema.read(fields)
                    schemas[schema.id] = (schema.name, schema.encoding, schema.data.decode(errors="replace"))
                elif opcode == Opcode.CHANNEL:
                    channel = records.Channel.read(fields)
                    qos = channel.metadata.get("offered_qos_profiles", "")
                    topic = Topic(
                        channel.topic, *schemas[channel.schema_id], qos, channel.metadata.get("topic_type_hash", "")
                    )
                    self.topics[topic.name] = topics[channel.id] = topic
                elif opcode == Opcode.FOOTER:
                    return
        raise EOFError

    def _read_sqlite(self, file: Path) -> Iterator[BagMessage]:
        # Immutable works in a folder that is read-only, but would overlook the log that a killed recorder leaves.
        mode = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?{mode}", uri=True)) as db:
            db.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is shorter than its header says
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            if tables and "topics" not in tables:
                raise UserError(f"{file} is a sqlite3 database, but not a bag.")
            query = "SELECT topic_type, encoding, encoded_message_definition FROM message_definitions"
            defined = {type: rest for type, *rest in db.execute(query)} if "message_definitions" in tables else {}
            topics = {}
            db.row_factory = sqlite3.Row
            for row in map(dict, db.execute("SELECT * FROM topics")):
                encoding, definition = defined.get(row["type"], ("", ""))
                topic = Topic(row["name"], row["type"], encoding, definition, row.get("offered_qos_profiles", ""))
                self.topics[topic.name] = topics[row["id"]] = topic
            for topic_id, t_ns, data in db.execute("SELECT topic_id, timestamp, data FROM messages ORDER BY id"):
                yield BagMessage(topics[topic_id], t_ns, data)


def _storage_files(path: Path) -> list[Path]:
    if not path.is_dir():
        _start_of(path)
        return [path]
    files = [file for file in path.glob("[!.]*") if file.name.endswith(_SUFFIXES) and file.is_file()]
    if not files:
        inner = sorted(file.parent.name for file in path.glob("*/metadata.yaml"))
        hint = f" Name one of the bags in it: {', '.join(inner)}." if inner else ""
        raise UserError(f"{path} is not a bag: it holds no .mcap or .db3 file.{hint}")
    # A recorder that is killed while it compresses a file leaves both.
    files = [file for file in files if file.with_suffix("") not in files]
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(20), file.name))


def _start_of(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(16)
    except OSError as error:
        raise UserError(f"{file} cannot be read: {error.strerror}.") from error


def _mcap_records(stream: IO[bytes], *, in_chunk: bool = False) -> Iterator[tuple[int, bytes]]:
    """Every whole record, also those in a chunk that is cut off, which the mcap library's readers would lose."""
    while head := stream.read(_RECORD_HEAD.size):
        opcode, length = _RECORD_HEAD.unpack(head)
        if not opcode or length > _MAX_RECORD_BYTES:
            raise EOFError
        content = stream.read(length)
        if opcode == Opcode.CHUNK and not in_chunk:
            name_ends = _CHUNK_HEAD.size + _CHUNK_HEAD.unpack_from(content)[-1]
            unpack = _CHUNK_COMPRESSIONS[content[_CHUNK_HEAD.size : name_ends]]
            yield from _mcap_records(io.BytesIO(unpack(content[name_ends + 8 :])), in_chunk=True)
        if len(content) < length:
            raise EOFError
        yield opcode, content


def _unzstd(data: bytes) -> bytes:
    return zstandard.ZstdDecompressor().decompressobj().decompress(data)


_CHUNK_COMPRESSIONS: dict[bytes, Callable[[bytes], bytes]] = {
    b"": bytes,
    b"zstd": _unzstd,
    b"lz4": lambda data: lz4.frame.LZ4FrameDecompressor().decompress(data),
}


@cache
def _types(name: str, encoding: str, definition: str) -> Typestore:
    types = get_typestore(Stores.EMPTY)
    try:
        if encoding == "ros2msg" and definition:
            types.register(get_types_from_msg(definition, name))
        elif encoding == "ros2idl":
            for part in re.split(r"^=+\nIDL: .*\n", definition, flags=re.MULTILINE)[1:]:
                types.register(get_types_from_idl(part))
        types.get_msgdef(name)  # fails unless the types within it are defined too
    except (TypesysError, KeyError):
        return _jazzy_types()
    return types


@cache
def _jazzy_types() -> Typestore:
    return get_typestore(Stores.ROS2_JAZZY)
