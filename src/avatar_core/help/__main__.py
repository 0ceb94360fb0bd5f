"""Prepares the model for the folders of languages that are given. What went wrong goes to standard output."""

import sys

from avatar_core.errors import UserError
from avatar_core.help.models import fetch

try:
    fetch(tuple(sys.argv[1:]))
except UserError as error:
    print(error)
    sys.exit(1)
