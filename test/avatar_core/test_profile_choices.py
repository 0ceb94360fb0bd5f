import pytest

from avatar_core.errors import UserError
from avatar_core.profile.choices import load_choices, offered


def test_a_listed_profile_changes_only_what_it_names_and_offers_the_way_back(tmp_path):
    (tmp_path / "lab.yaml").write_text("place: Halle\nprofiles: [pirate.yaml, guide]")
    (tmp_path / "pirate.yaml").write_text("name: Hook")
    choices = load_choices(str(tmp_path / "lab.yaml"))
    assert (choices["pirate"].name, choices["pirate"].place) == ("Hook", "Halle")
    assert offered(choices, "pirate") == ("lab", "pirate")  # the guide would lack its documents


def test_a_profile_that_would_only_look_safer_is_refused(tmp_path):
    (tmp_path / "lab.yaml").write_text("profiles: [public]")
    with pytest.raises(UserError, match="--config public"):
        load_choices(str(tmp_path / "lab.yaml"))
