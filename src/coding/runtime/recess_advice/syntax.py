"""Advice on a line that Python cannot read. It is given only if following it mends the line."""

import builtins
import keyword
import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from .advice import Advice, because
from .spelling import closest, closest_or_last_word
from .trees import UNREADABLE, parse

LONGEST_LINE = 200
WORD = r"(?<![\w\0])[^\W\d]\w*"
TEXT = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
FIRST_KEYWORDS = """and or not in if elif else for while def return class import from global break
continue try except with pass""".split()
"""The rest are more often near a beginner's own word than meant by it."""

BORROWED = (
    (r"^(?:>>>|\.\.\.) ?", ""),
    (r"^//\s*", "# "),
    (r"(?i)^repeat\s+until\s+(.+?):?$", r"while not \1:"),
    (r"(?i)^(?:repeat\s+)?forever:?$", "while True:"),
    (r"(?i)^repeat\s*\(?\s*(\w+)\s*\)?(?:\s+times)?:?$", r"for i in range(\1):"),
    (r"^for\s+(\w+)\s+(?:in\s+)?range\s*\(?([^():]+)\)?:?$", r"for \1 in range(\2):"),
    (r"^for\s+(\d+)(?:\s+times)?:?$", r"for i in range(\1):"),
    (r"^P(?i:rint)\s*(\0.*)", r"print(\1)"),
    (r"^change\s+([\w.]+)\s+by\s+", r"\1 += "),
    (r"(?i)^(?:function|define)\b", "def"),
    (r"^(?:let|var|const)\s+", ""),
    (r"^set\s+(\w+)\s+to\s+", r"\1 = "),
    (r"\s*(?:\bthen:?|\bdo:?|\{|;)$", ":"),
    (r"^([\w.]+)\s*([-+])\2$", r"\1 \2= 1"),
    (r"\s*&&\s*", " and "),
    (r"\s*\|\|\s*", " or "),
    (r"(?<![\w)])!(?=[\w(])", "not "),
    (r"(\w+)( *[<>=!]=? *[\w\0]+ (?:and|or) )(?=[<>=!])", r"\1\2\1 "),
    (r"([{,] *\0) *=(?!=)", r"\1:"),
    (r"= ?>|> =", ">="),
    (r"= ?<|< =", "<="),
    (r"<>|= ?!|! =|!==", "!="),
    (r"===|= =", "=="),
    (r"([-+*/]) =", r"\1="),
    (r"(?<=[\w)]) x (?=[\w(])", " * "),
)
"""Ways of writing from Scratch, other languages and sums, and Python's own."""


class Line:
    """The line at fault. In `code`, each piece of text is a \\0, so no pattern looks inside."""

    def __init__(self, source: str, number: int) -> None:
        self.source = source
        self._lines = source.split("\n")
        self._number = number
        whole = self._lines[number - 1]
        self._indent = whole[: len(whole) - len(whole.lstrip())]
        self.text = whole.strip()
        below = (each for each in self._lines[number:] if each.partition("#")[0].strip())
        self.opens_block = bool(re.match(rf"{self._indent}\s", next(below, "")))
        self._texts = re.findall(TEXT, self.text)
        self.code = re.sub(TEXT, "\0", self.text).partition("#")[0].rstrip()

    def written(self, code: str) -> str:
        texts = iter(self._texts)
        return re.sub("\0", lambda _: next(texts, '""'), code)

    def is_mended_by(self, code: str) -> bool:
        """Python gets past the line. It may find fault with a later one."""
        if code == self.code:
            return False
        lines = list(self._lines)
        lines[self._number - 1] = self._indent + self.written(code)
        try:
            parse("\n".join(lines))
        except SyntaxError as error:
            return (error.lineno or 0) > self._number or "expected an indented" in error.msg
        except UNREADABLE:
            return False
        return True

    def mends_with(self, span: tuple[int, int], word: str) -> bool:
        """Whether or not the colon has been forgotten as well."""
        code = self.code[: span[0]] + word + self.code[span[1] :]
        return self.is_mended_by(code) or self.is_mended_by(f"{code}:")

    def binds(self, name: str) -> bool:
        """By the look of it, since the program cannot be read."""
        given = rf"^\s*{name}\s*=|\b(import|as|def|for|class)\s+{name}\b|\bdef .*[(,]\s*{name}\b"
        return bool(re.search(given, self.source, re.MULTILINE))


def _missing_test(line: Line) -> Iterator[Advice]:
    if empty := re.match(r"(if|elif|while)\s*(:|$)", line.code):
        yield because("emptyElif") if empty[1] == "elif" else because("emptyTest", name=empty[1])


def _missing_colon(line: Line) -> Iterator[Advice]:
    if line.is_mended_by(f"{line.code}:"):
        yield because("colon")


def _missing_first_word(line: Line, given: Collection[str]) -> Iterator[Advice]:
    """The colon is right, since lines are moved in beneath it."""
    if not (line.opens_block and line.code.endswith(":")):
        return
    call = re.fullmatch(rf"({WORD})\(.*\):", line.code)
    is_new = call and call[1] not in {*given, *dir(builtins)} and not line.binds(call[1])
    first = "def" if is_new else "if" if re.search(r"[=!]=|[<>]", line.code) else ""
    if first and line.is_mended_by(f"{first} {line.code}"):
        yield because("syntax", line.written(f"{first} {line.code}"))


def _misplaced_else(line: Line) -> Iterator[Advice]:
    if first := re.match(r"(else|elif)\b", line.code):
        alone = Line(f"if 1: pass\n{line.text}\n pass", 2)
        if alone.is_mended_by(f"{alone.code} "):
            yield because("loneElse", name=first[1])
        elif first[1] == "else" and re.match(r"else(\s+|\s*\()[^:\s]", line.code):
            yield because("elseIf")


def _signs(line: Line) -> Iterator[Advice]:
    compared = re.sub(r"(?<![=!<>])=(?!=)", "==", line.code)
    if re.match(r"(if|elif|while)\b", line.code) and line.mends_with((0, LONGEST_LINE), compared):
        if compared != line.code:
            yield because("equals")
    if line.code.endswith(":") and re.search(r"[=(]", line.code) and not line.opens_block:
        if "repeat" not in line.code and line.is_mended_by(line.code[:-1]):
            yield because("extraColon")
    if line.text.count("'") % 2 and re.search(r"'[^'\"]*\w'\w[^'\"]*'", line.text):
        yield because("apostrophe")


def _borrowed(line: Line) -> Iterator[Advice]:
    code = line.code
    for pattern, python in BORROWED:
        code = re.sub(pattern, python, code)
    if line.is_mended_by(code):
        yield because("syntax", line.written(code))


def _keywords(line: Line) -> Iterator[Advice]:
    for word in re.finditer(WORD, line.code):
        if not keyword.iskeyword(word[0]):
            meant = {"elseif": "elif"}.get(word[0]) or closest(word[0], FIRST_KEYWORDS)
            if meant and not line.binds(word[0]) and line.mends_with(word.span(), meant):
                yield because("syntax", meant)
            continue
        before, after = line.code[: word.start()], line.code[word.end() :]
        is_a_name = re.search(r"(\.|\bdef |\bfor )$", before) or re.match(r"\s*=(?!=)", after)
        if is_a_name and line.is_mended_by(f"{before}{word[0]}_{after}"):
            yield because("keyword", name=word[0])


def _loose_words(line: Line) -> Iterator[re.Match[str]]:
    """Runs of names with only spaces between them."""
    name = rf"(?!(?:{'|'.join(keyword.kwlist)})\b){WORD}"
    return re.finditer(rf"{name}(?: +{name})+", line.code)


def _spaces(line: Line, given: Collection[str]) -> Iterator[Advice]:
    for run in _loose_words(line):
        words = run[0].split()
        joined, dotted = "_".join(words), ".".join(words)
        before, after = line.code[: run.start()], line.code[run.end() :]
        if words[0] == "print" or not line.mends_with(run.span(), joined):
            continue
        is_called = after.startswith("(") and not before.endswith("def ")
        if meant := joined if joined in given else closest_or_last_word(joined, given):
            yield because("spaceInName", meant)
        elif line.binds(joined):
            yield because("spaceInName", joined)
        elif is_called and len(words) == 2 and line.binds(words[0]):
            yield because("syntax", dotted)
        elif is_called or before.endswith("def ") or re.match(r"\s*[-+]?=(?!=)", after):
            yield because("spaceInName", "" if given and is_called else joined)


def _brackets_and_quotes(line: Line) -> Iterator[Advice]:
    if said := re.fullmatch(r"(.*\b(?:print|input)\()([^()\0=]+)(\)+)", line.code):
        words = list(re.finditer(WORD, said[2]))
        is_prose = any(not said[2][a.end() : b.start()].strip() for a, b in pairwise(words))
        is_prose |= bool(words) and said[2].rstrip()[-1] in "!?"
        if is_prose and not line.binds(words[0][0]):
            if line.is_mended_by(f'{said[1]}""{said[3]}'):
                yield because("needsQuotes")
    if bare := re.fullmatch(rf"((?:\w+ *= *)?({WORD})[\w.]*) +(-?[\d\0][^=]*)", line.code):
        called = f"{bare[1]}({bare[3]})"
        if bare[2] not in (*keyword.kwlist, "print") and line.is_mended_by(called):
            if "." in bare[1] or not re.search(rf"(?m)^\s*{bare[2]}\s*=", line.source):
                yield because("syntax", line.written(called))


def advice_on_syntax(error: SyntaxError, source: str, given: Collection[str]) -> Advice:
    """`given` are the functions that the page gives the program."""
    number = error.lineno or 0
    if not 0 < number <= source.count("\n") + 1 or isinstance(error, IndentationError):
        return {}
    line = Line(source, number)
    if len(line.text) > LONGEST_LINE or error.msg.startswith("invalid character"):
        return {}
    tries = (
        _missing_test(line),
        _missing_colon(line),
        _borrowed(line),
        _missing_first_word(line, given),
        _signs(line),
        _misplaced_else(line),
        _keywords(line),
        _brackets_and_quotes(line),
        _spaces(line, given),
    )
    return next((advice for each in tries for advice in each), {})
