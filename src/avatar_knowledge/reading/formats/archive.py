"""The parts of an office file, which is a zip archive of XML files."""

import io
import posixpath
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from lxml import etree

from avatar_knowledge.reading.content import Unreadable, check_limit
from avatar_knowledge.reading.markup import Element

MAX_XML_BYTES = 30_000_000
MAX_UNPACKED_BYTES = 500_000_000
_MOST_PARTS = 20_000
_ATTACHMENT = re.compile(r"(?:^|/)(?:media|embeddings|fonts|Pictures|Thumbnails|ObjectReplacements)/")
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"


def parts_of(path: Path) -> dict[str, bytes]:
    """Pictures and other attachments are not unpacked, and are empty here. Strict OOXML gets the usual namespaces."""
    with path.open("rb") as file:
        if file.read(4) == _OLD_CONTAINER:
            raise Unreadable("is protected by a password, or is in an older format. Save a copy without a password.")
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        check_limit(len(members), _MOST_PARTS, "parts")
        wanted = [member for member in members if not _ATTACHMENT.search(member.filename)]
        for counted, limit in ((wanted, MAX_XML_BYTES), (members, MAX_UNPACKED_BYTES)):
            if sum(member.file_size for member in counted) > limit:
                raise Unreadable(f"is larger than the limit of {limit // 1_000_000} MB when it is unpacked.")
        parts = dict.fromkeys(archive.namelist(), b"")
        for member in wanted:
            with archive.open(member) as packed:
                data = packed.read(member.file_size)  # never more than it has declared
            if b"<!ENTITY" in data:
                raise Unreadable("defines XML entities, which no office program does. Save it again.")
            parts[member.filename] = _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", data)
    return parts


def packed(parts: Mapping[str, bytes]) -> io.BytesIO:
    """For a library that wants a file."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file


def parse_xml(data: bytes) -> Element:
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))


def related(parts: Mapping[str, bytes], source: str, kind: str) -> list[str]:
    """The names of the parts of a kind, such as "styles", that belong to the part `source`."""
    folder, name = posixpath.split(source)
    relations = parts.get(posixpath.join(folder, "_rels", f"{name}.rels"))
    targets = (
        [each.get("Target") for each in parse_xml(relations) if each.get("Type").endswith(f"/{kind}")]
        if relations
        else []
    )
    names = (posixpath.normpath(posixpath.join("/", folder, target))[1:] for target in targets)
    return [name for name in names if name in parts]
