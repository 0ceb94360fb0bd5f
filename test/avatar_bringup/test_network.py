import os
import subprocess
import sys
from argparse import Namespace
from xml.etree import ElementTree

import pytest

from avatar_bringup.terminal.remote import chosen_network
from avatar_core.files.paths import share_dir

PRINTS_ITS_ADDRESSES = """
import argparse, psutil
from avatar_bringup.terminal.remote import connect
with connect(argparse.Namespace(namespace="", discovery="localhost")):
    print(*{each.laddr.ip for each in psutil.Process().net_connections()})
"""


@pytest.mark.parametrize("discovery", ["localhost", "subnet"])
def test_a_command_puts_the_variables_of_its_network_back(discovery):
    before = dict(os.environ)
    with chosen_network(Namespace(discovery=discovery)):
        assert os.environ != before
    assert os.environ == before


def test_a_command_listens_on_loopback_alone(live):
    command = [sys.executable, "-c", PRINTS_ITS_ADDRESSES]
    assert subprocess.check_output(command, env=live.env, text=True, timeout=60).split() == ["127.0.0.1"]


def test_a_command_has_the_transport_of_the_nodes():
    def settings(name):
        elements = ElementTree.parse(share_dir() / "config" / name).iter()
        return [(it.tag.rpartition("}")[2], it.attrib, (it.text or "").strip()) for it in elements]

    own = ("throughputController", "bytesPerPeriod", "periodMillisecs")
    assert [it for it in settings("dds_command.xml") if it[0] not in own] == settings("dds.xml")
