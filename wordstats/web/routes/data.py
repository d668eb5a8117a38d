"""The owner's backups, exports and imports."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/data", tags=["data"])
