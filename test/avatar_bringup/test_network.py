import os
from argparse import Namespace

import pytest

from avatar_bringup.terminal.remote import chosen_network


@pytest.mark.parametrize("discovery", ["localhost", "subnet"])
def test_a_command_puts_the_variables_of_its_network_back(discovery):
    before = dict(os.environ)
    with chosen_network(Namespace(discovery=discovery)):
        assert os.environ != before
    assert os.environ == before
