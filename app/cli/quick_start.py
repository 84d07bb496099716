"""Spare a command that scores a library what Python and SciPy would spend around it."""

import atexit
import gc
import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

_SELDOM_USED = ("f2py", "ma", "polynomial", "testing")


def start_quickly() -> None:
    """For a process with one thread, since only then is a lazy module safe."""
    gc.set_threshold(200_000)  # MeSH and the labels are many objects, and none of them garbage.
    atexit.register(gc.freeze)

    import numpy

    # SciPy copies every name out of NumPy, which would load even its Fortran compiler.
    for name in _SELDOM_USED:
        if f"numpy.{name}" not in sys.modules and (spec := find_spec(f"numpy.{name}")):
            assert spec.loader
            spec.loader = LazyLoader(spec.loader)
            sys.modules[spec.name] = module = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(numpy, name, module)
