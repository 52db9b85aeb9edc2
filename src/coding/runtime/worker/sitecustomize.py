"""Python runs this first, before Pyodide imports over a hundred modules from the library's zip.

`zipimport` compiles each module once to learn its file's name, and again to run it. The zip holds
only sources, so the name is known without that.
"""

import zipimport


def _source_path(self: zipimport.zipimporter, fullname: str) -> str:
    path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.py" if self.is_package(fullname) else f"{path}.py"


zipimport.zipimporter.get_filename = _source_path
