"""Classes and other groups."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["class"])
