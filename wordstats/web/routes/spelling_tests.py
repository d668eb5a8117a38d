"""A list's test: one try at each word, which is never shown."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["class"])
