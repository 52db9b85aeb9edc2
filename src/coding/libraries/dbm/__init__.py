"""Where `shelve` keeps its values, which Pyodide leaves out: one pickled dictionary."""

import pickle
from collections.abc import Iterator, MutableMapping
from pathlib import Path

error = (OSError,)


def _as_bytes(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else bytes(text)


class _Database(MutableMapping[bytes, bytes]):
    def __init__(self, path: Path, flag: str) -> None:
        fresh = flag == "n" or (flag == "c" and not path.exists())
        self._path, self._writable = path.absolute(), flag != "r"
        self._items: dict[bytes, bytes] = {} if fresh else pickle.loads(path.read_bytes())
        if fresh:
            self._store(self._items)

    def _store(self, items: dict[bytes, bytes]) -> None:
        if not self._writable:
            raise OSError("The database is opened for reading only")
        self._path.write_bytes(pickle.dumps(items))
        self._items = items

    def __getitem__(self, key: str | bytes) -> bytes:
        return self._items[_as_bytes(key)]

    def __setitem__(self, key: str | bytes, value: str | bytes) -> None:
        self._store(self._items | {_as_bytes(key): _as_bytes(value)})

    def __delitem__(self, key: str | bytes) -> None:
        items = dict(self._items)
        del items[_as_bytes(key)]
        self._store(items)

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def close(self) -> None:
        """Every change is stored already."""

    def __enter__(self) -> "_Database":
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()


def open(file: str | Path, flag: str = "r", mode: int = 0o666) -> _Database:
    return _Database(Path(file), flag[0])
