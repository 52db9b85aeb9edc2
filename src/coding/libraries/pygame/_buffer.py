"""What `Surface.get_buffer` gives."""

from pygame._pixels import Pixels


def _swap_red_and_blue(data: bytearray) -> None:
    data[0::4], data[2::4] = data[2::4], data[0::4]


class BufferProxy:
    """The pixels as a desktop stores them: blue, green, red, and alpha or zero."""

    def __init__(self, parent: Pixels) -> None:
        self.parent = parent

    @property
    def length(self) -> int:
        return 4 * self.parent._w * self.parent._h

    @property
    def raw(self) -> bytes:
        data = bytearray(self.parent._read())
        _swap_red_and_blue(data)
        if self.parent._solid:
            data[3::4] = bytes(len(data) // 4)
        return bytes(data)

    def write(self, buffer: bytes, offset: int = 0) -> None:
        given = bytes(buffer)
        if len(given) > self.length:
            raise ValueError("'buffer' object length is too large")
        if not 0 <= offset <= self.length - len(given):
            raise IndexError("'offset' is out of range")
        data = bytearray(self.raw)
        data[offset : offset + len(given)] = given
        _swap_red_and_blue(data)
        self.parent._write(data)

    def __buffer__(self, _flags: int) -> memoryview:
        return memoryview(self.raw)

    def __repr__(self) -> str:
        return f"<BufferProxy({self.length})>"
