"""The cameras of both versions."""

from . import grips
from ._base import DefaultCamera, Projector
from .camera_2d import Camera2D, CameraData
from .simple import Camera, SimpleCamera

__all__ = [
    "Camera",
    "Camera2D",
    "CameraData",
    "DefaultCamera",
    "Projector",
    "SimpleCamera",
    "grips",
]
