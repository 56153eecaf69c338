"""Long work in the background, which the page can watch and cancel. It lives in memory alone."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from penname.errors import InputError, PennameError

Progress = Callable[[float], None]
_MOST_TASKS = 8
MODELS_IN_USE = threading.Lock()  # the parser is not safe to share between threads


class _CancelledError(Exception):
    pass


@dataclass
class Task:
    progress: float = 0
    result: object = field(default=None, repr=False)
    error: str = ""
    cancelled: bool = False

    def run(self, work: Callable[[Progress], object]) -> None:
        try:
            with MODELS_IN_USE:
                self._advance(0)
                self.result = work(self._advance)
        except _CancelledError:
            pass
        except PennameError as error:
            self.error = str(error)
        except Exception as error:  # its message could quote the draft
            self.error = f"penname failed ({type(error).__name__}). Your text is unchanged."

    def _advance(self, share: float) -> None:
        if self.cancelled:
            raise _CancelledError
        self.progress = max(self.progress, share)


class Tasks:
    def __init__(self) -> None:
        self._tasks: dict[str, Task] = {}

    def start(self, work: Callable[[Progress], object]) -> str:
        for oldest in list(self._tasks)[: 1 - _MOST_TASKS]:
            self.forget(oldest)
        name, task = secrets.token_urlsafe(12), Task()
        self._tasks[name] = task
        threading.Thread(target=task.run, args=[work], daemon=True).start()
        return name

    def __getitem__(self, name: str) -> Task:
        if not (task := self._tasks.pop(name, None)):
            raise InputError("The editor no longer holds this draft. Mask it again.")
        self._tasks[name] = task  # now the most recently used
        return task

    def forget(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancelled = True
