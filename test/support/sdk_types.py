"""What the installed openai package says about its own requests and models."""

import inspect
import typing

from pydantic import TypeAdapter


def check_request(body, params_type):
    """Each field of `body` is one of the SDK's type for the request, and has a value that it allows."""
    fields = typing.get_type_hints(params_type)
    assert body.keys() <= fields.keys()
    for name, value in body.items():
        adapter = TypeAdapter(fields[name])
        adapter.dump_python(adapter.validate_python(value), mode="json", warnings=False)  # lists are checked lazily


def is_current(model, module):
    """Whether a module of model names, such as openai.types.audio_model, has it and announces no end for it."""
    names, _, deprecated = inspect.getsource(module).partition("Deprecated values:")
    return f'"{model}"' in names and f'"{model}"' not in deprecated
