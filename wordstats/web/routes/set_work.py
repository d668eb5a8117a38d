"""For the owner: which list is set for whom, and from which day."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["class"])
