"""Lines typed after a run, with the program's variables."""

import codeop

from . import console


class Prompt:
    def __init__(self, names: dict[str, object]) -> None:
        self.lines: list[str] = []
        """Of a statement that is not complete yet."""
        self._names = names

    def take(self, line: str) -> None:
        console.end_line()
        console.write(f"{'...' if self.lines else '>>>'} {line}\n")
        lines, self.lines = [*self.lines, line], []
        code = codeop.compile_command("\n".join(lines), "<prompt>")
        if code:
            exec(code, self._names)
        else:
            self.lines = lines
