"""Writes the test files of MAT version 7.3 into the current folder with h5py, laid out as MATLAB does."""
from contextlib import contextmanager

import h5py
import numpy as np


@contextmanager
def mat(name):
    with h5py.File(name, "w", userblock_size=512) as file:
        yield file
    with open(name, "r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")


def marked(node, kind):
    node.attrs["MATLAB_class"] = np.bytes_(kind)
    return node


def put(group, name, value, **options):
    if isinstance(value, str):
        codes = np.frombuffer(value.encode("utf-16-le"), "<u2")
        return marked(group.create_dataset(name, data=codes[:, None]), "char")
    value = np.atleast_2d(value)
    kind = {"float64": "double", "float32": "single", "bool": "logical"}.get(value.dtype.name, value.dtype.name)
    return marked(group.create_dataset(name, data=(value.view("u1") if kind == "logical" else value).T, **options), kind)


def references(group, name, values):
    refs = group.file.require_group("#refs#")
    nodes = [v if isinstance(v, h5py.Dataset) else put(refs, str(len(refs)), v) for v in values]
    return group.create_dataset(name, data=[[node.ref] for node in nodes], dtype=h5py.ref_dtype)


with mat("version73.mat") as file:
    packed = dict(compression="gzip", shuffle=True)
    y, x, i = np.indices((2, 3, 4))
    put(file, "faces", (20 * i + 5 * y + x).astype("u1"), chunks=(3, 2, 2), **packed)
    put(file, "plain", np.array([[1, 2, 3], [4, 5, 60000]], ">u2"))
    empty = marked(file.require_group("#refs#").create_dataset("a", data=np.zeros(2, "u8")), "canonical empty")
    empty.attrs["MATLAB_empty"] = np.uint8(1)
    columns = marked(file.create_group("columns"), "struct")
    put(columns, "level", np.array([0.1, -2, 3], "f4"), chunks=(2, 1), **packed)
    put(columns, "correct", [True, False, True])
    put(columns, "subject", "Zo\u00eb \U0001F600")
    marked(references(columns, "key", ["left", empty, empty]), "cell")
    trials = marked(file.create_group("trials"), "struct")
    references(trials, "rt", [0.5, np.int16(-7)])
    references(trials, "said", ["yes", "no"])
    marked(file.create_dataset("results", data=np.zeros((1, 6), "u4")), "table")

with mat("vast73.mat") as file:
    marked(file.create_dataset("x", (40000, 40000), "f8", chunks=(100, 100)), "double")

with mat("endless73.mat") as file:
    inner = marked(file.require_group("#refs#").create_dataset("a", (1, 1), h5py.ref_dtype), "cell")
    inner[0, 0] = inner.ref
    marked(references(file, "x", [inner]), "cell")
