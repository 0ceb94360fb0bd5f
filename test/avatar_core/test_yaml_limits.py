"""Aliases can make a small file stand for a huge or a deep one. Each runs in a process, which a timeout can end."""

import subprocess
import sys

import pytest

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import read_yaml


def levels(count, first, template, width):
    later = (f"a{n}: &a{n} " + template.format(", ".join([f"*a{n - 1}"] * width)) for n in range(1, count))
    return "\n".join([f"a0: &a0 {first}", *later, f"name: *a{count - 1}\n"])


BOMB = levels(10, "[x]", "[{}]", 9)
CHAIN = levels(3000, "[x]", "[{}]", 1)
REFUSED = {
    "lists": (BOMB, "aliases"),
    "merges": (levels(10, "{x: 1}", "{{<<: [{}]}}", 9), "aliases"),
    "long text": (levels(2, "x" * 500_000, "[{}]", 1000), "aliases"),
    "chain": (CHAIN, "nested"),
    "chain of merges": (levels(3000, "{x: 1}", "{{<<: {}}}", 1), "nested"),
    "loop": ("name: &a [*a]", "itself"),
    "brackets in what is skipped": ("phrases: " + "[" * 400_000, "nested"),
    "wrong tag": ("name: !!float tall", "tall"),
    "endless number": ("follow_up_s: 1" + ":1" * 400 + ".5", "1:1"),
}
READ = """
import sys
from pathlib import Path
from avatar_core.files.yaml_files import read_yaml
from avatar_core.errors import UserError
try:
    read_yaml(Path(sys.argv[1]), without="phrases")
except UserError as error:
    print(error)
"""


def run(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, timeout=30)


@pytest.mark.parametrize("kind", REFUSED)
def test_it_is_refused_with_its_line_and_cause(tmp_path, kind):
    text, cause = REFUSED[kind]
    (tmp_path / "file.yaml").write_text(text)
    result = run(tmp_path, "-c", READ, "file.yaml")
    assert result.stdout.startswith("file.yaml, line ") and cause in result.stdout, result.stderr[-500:]


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("file.yaml", ["run", "--config", "file.yaml"]),
        ("file.yaml", ["service", "--params-file", "file.yaml"]),
        ("file.yaml", ["rig", "check", "file.yaml"]),
        ("it/language.yaml", ["languages", "./it"]),
        ("limits.yaml", ["rig", "init", "robot.xacro"]),
    ],
    ids=["profile", "parameters", "rig", "language pack", "read by xacro"],
)
def test_every_kind_of_file_has_the_limit(tmp_path, file, command):
    (tmp_path / "it").mkdir()
    (tmp_path / file).write_text(BOMB)
    (tmp_path / "robot.xacro").write_text("""<robot><link name="${xacro.load_yaml('limits.yaml')['name']}"/></robot>""")
    result = run(tmp_path, "-m", "avatar_bringup", *command)
    assert result.returncode and "aliases" in result.stdout + result.stderr and "Traceback" not in result.stderr


def test_thousands_of_ordinary_aliases_are_read(tmp_path):
    entries = "".join(f"  - {{<<: *usual, n: {n}}}\n" for n in range(4000))
    (file := tmp_path / "file.yaml").write_text(f"usual: &usual {{do: [nod, wave], reply: Hello.}}\nall:\n{entries}")
    assert read_yaml(file)["all"][-1] == {"do": ["nod", "wave"], "reply": "Hello.", "n": 3999}


def test_an_alias_may_name_a_value_in_what_is_skipped(tmp_path):
    (file := tmp_path / "file.yaml").write_text("phrases: [&a Pip]\nname: *a\nother: *b")
    with pytest.raises(UserError, match="line 3"):
        read_yaml(file, without="phrases")
    file.write_text("phrases: [&a Pip]\nname: *a")
    assert read_yaml(file, without="phrases")["name"] == "Pip"
