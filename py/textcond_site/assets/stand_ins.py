"""Modules that every start would import, and that the widgets have no use for.

Each is replaced by the few names that a start touches. The playground's Python has the real ones.
"""

_POLYNOMIALS = "poly poly1d polyadd polyder polydiv polyfit polyint polymul polysub polyval roots"

STAND_INS = {
    # Importing makes many objects and little garbage. The bridge turns collection on again.
    "stdlib/sitecustomize.py": "import gc; gc.disable()",
    # Help texts.
    "packages/numpy/_core/_add_newdocs.py": "",
    "packages/numpy/_core/_add_newdocs_scalars.py": "",
    "stdlib/_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    # Pyodide's event loop, its package installer, and its hook for printing tracebacks.
    "stdlib/asyncio/__init__.py": "get_event_loop = None",
    "stdlib/pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "stdlib/pyodide/_package_loader.py": (
        "from pathlib import Path\n"
        "SITE_PACKAGES = DSO_DIR = Path('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    "stdlib/_pyodide/__init__.py": "from . import _base, _importhook\ndef set_excepthook(): pass",
    # numpy's links to C, to its own file format and to the operating system.
    "stdlib/ctypes/__init__.py": "raise ImportError",
    "stdlib/pickle.py": "",
    "stdlib/platform.py": "",
    # Without these two, LAPACK is linked only when `np.linalg` is first used.
    "packages/numpy/matrixlib/defmatrix.py": (
        "__all__ = ['matrix', 'bmat', 'asmatrix']\nclass matrix: pass\nbmat = asmatrix = None"
    ),
    "packages/numpy/lib/_polynomial_impl.py": "__all__ = []\n"
    + " = ".join([*_POLYNOMIALS.split(), "None"]),
}
