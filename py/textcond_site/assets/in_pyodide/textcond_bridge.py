"""The Python half of `widgets/runtime/worker.ts`: holds the open calls and advances them."""

import gc
from collections.abc import Generator

import textcond
from textcond.views import frames

DATA = f"{textcond.__path__[0]}/data/"

# Collection has been off since Python started. What the imports made need never be searched.
gc.freeze()
gc.enable()

calls: dict[int, Generator[str, None, None]] = {}


def open_call(number: int, view: str, params: str) -> None:
    calls[number] = _turns(view, params)


def take_turn(number: int) -> str:
    """An outcome, a space and a text, as `protocol.ts` describes them."""
    return next(calls[number])


def close_call(number: int) -> None:
    if number in calls:
        calls.pop(number).close()


def _turns(view: str, params: str) -> Generator[str, None, None]:
    try:
        for frame in frames(view, params):
            yield f"frame {frame}"
    except textcond.InputError as error:
        yield f"refused {error}"
    except Exception as error:
        if isinstance(error, FileNotFoundError) and str(error.filename).startswith(DATA):
            yield f"missing {str(error.filename).removeprefix(DATA)}"
        else:
            import traceback  # slow to import, and seldom needed

            yield f"raised {traceback.format_exc()}"
    else:
        yield "done "
