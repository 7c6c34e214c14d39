"""Convex decomposition and mass properties."""

import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _core
from ._arrays import Doubles, TriangleMesh
from .errors import ModelWarning

_MOST_HULLS = 1024


class Hull(NamedTuple):
    """A closed convex mesh, wound anticlockwise from outside."""

    vertices: Doubles
    faces: NDArray[np.int64]


class Hulls(list[Hull]):
    """A list of hulls that also says how well they fit."""

    gap = 0.0
    """The most that one of them stands off the mesh."""


class MassProperties(NamedTuple):
    """Of a solid of even density, in SI units."""

    volume: float
    mass: float
    centre: Doubles
    inertia: Doubles
    """The 3 by 3 tensor around the centre."""


def check_budget(max_hulls: int | None, gap: float | None, max_vertices: int | None, thickness: float | None) -> None:
    _arrays.within(max_hulls, "max_hulls", 1, _MOST_HULLS)
    _arrays.within(gap, "gap", 1e-5, 1000)
    _arrays.within(max_vertices, "max_vertices", 8, 256)
    _arrays.within(thickness, "thickness", 1e-5, 1000)


def decompose(
    vertices: TriangleMesh | ArrayLike,
    faces: ArrayLike | None = None,
    *,
    max_hulls: int | None = None,
    gap: float | None = None,
    max_vertices: int = 32,
    thickness: float | None = None,
) -> Hulls:
    """Cuts a mesh into solid convex hulls that together enclose it.

    They overlap little, unless the mesh's own parts do.

    It stops at `max_hulls`, or once no hull stands off by more than `gap`. Without `gap`, that is 0.5 % of the
    mesh's length; with neither, there are at most 16 hulls. A ModelWarning says if a gap that was given is not
    reached. No hull is thinner than `thickness`, which is by default half the gap and at most 0.25 % of the length.
    """
    check_budget(max_hulls, gap, max_vertices, thickness)
    points, corners, origin = _arrays.mesh(vertices, faces)
    most = max_hulls or (16 if gap is None else _MOST_HULLS)
    hulls = Hulls()
    for own_points, own_corners, own_gap in _core.decompose((points, corners), most, gap, max_vertices, thickness):
        hulls.append(Hull(origin + own_points, own_corners.astype(np.int64)))
        hulls.gap = max(hulls.gap, own_gap)
    if gap is not None and hulls.gap > gap:
        warnings.warn(f"the gap of {gap:g} m was not reached; the widest is {hulls.gap:.3g} m", ModelWarning, 2)
    return hulls


def mass_properties(
    vertices: TriangleMesh | ArrayLike, faces: ArrayLike | None = None, *, density: float = 1000.0
) -> MassProperties:
    """Weighs a closed or nearly closed mesh, at a density in kg/m³. Parts that overlap count once."""
    points, corners, origin = _arrays.mesh(vertices, faces)
    volume, mass, centre, inertia = _core.mass_properties((points, corners), density)
    return MassProperties(volume, mass, origin + np.array(centre), np.array(inertia))
