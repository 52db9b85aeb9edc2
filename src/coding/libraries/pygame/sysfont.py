"""The fonts that programs count on under Windows or macOS. A device may have only a likeness."""

import re
from collections.abc import Iterable

SANS = "recess-plain, Arimo, Arial, Helvetica, sans-serif"
LIKENESSES = {
    SANS: """Arial, Helvetica, Helvetica Neue, Calibri, Verdana, Tahoma, Trebuchet MS, Segoe UI,
        Comic Sans MS, Impact, Arial Black, Arial Narrow, Corbel, Candara, Bahnschrift, Futura,
        Century Gothic, Franklin Gothic Medium, Lucida Sans, Microsoft Sans Serif, Gill Sans, Sans,
        Sans Serif, Segoe Print, Segoe Script, Ink Free, Chalkboard, Chalkduster, Bauhaus 93,
        Showcard Gothic, Berlin Sans FB, Agency FB, Stencil, Algerian, Jokerman, Chiller, Broadway,
        Segoe UI Emoji, Segoe UI Symbol, DejaVu Sans, FreeSans, Liberation Sans, Noto Sans, Roboto,
        SimHei, Microsoft YaHei, Microsoft JhengHei, PingFang SC, Meiryo, Yu Gothic, MS Gothic,
        Malgun Gothic, NanumGothic, Arial Unicode MS, Ubuntu""",
    'Tinos, "Times New Roman", serif': """Times New Roman, Times, Georgia, Cambria, Garamond, Serif,
        Constantia, Palatino Linotype, Book Antiqua, Rockwell, Gabriola, Papyrus, Cooper Black,
        SimSun, KaiTi, FangSong, MS Mincho""",
    'Cousine, "Courier New", monospace': """Courier New, Courier, Consolas, Lucida Console, Monaco,
        Menlo, Monospace, Mono, FreeMono, DejaVu Sans Mono, OCR A Extended, Cascadia Code""",
}
# A font that is found has such a path, which `Font` takes.
FOLDER = "/fonts/"


def _simple(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


FAMILIES = {
    _simple(name): f'"{name}", {likeness}'
    for likeness, names in LIKENESSES.items()
    for name in re.split(r",\s+", names)
}
FAMILIES["comicsans"] = FAMILIES["comicsansms"]


def get_fonts() -> list[str]:
    return [*FAMILIES]


def match_font(name: str | Iterable[str] | None, bold: int = 0, italic: int = 0) -> str | None:
    names = name.split(",") if isinstance(name, str) else name or ()
    found = next((each for each in map(_simple, names) if each in FAMILIES), None)
    return found and f"{FOLDER}{found}{'-bold' * bool(bold)}{'-italic' * bool(italic)}.ttf"


def described(path: str) -> tuple[str, bool, bool] | None:
    """The CSS family of a system font's file, and whether it is bold and italic."""
    if not re.search(r"(^|Windows|Library|share)/fonts/", path.replace("\\", "/"), re.IGNORECASE):
        return None
    name, *manner = re.split(r"[\\/]", path)[-1].rpartition(".")[0].split("-")
    return FAMILIES.get(_simple(name), SANS), "bold" in manner, "italic" in manner
