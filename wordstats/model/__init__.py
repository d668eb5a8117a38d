"""What is stored: SQLAlchemy classes that carry their own behaviour."""

from wordstats.model.base import Base
from wordstats.model.board import Board
from wordstats.model.game import Game
from wordstats.model.player import Player
from wordstats.model.words import PlayedWord, WordTally, WordTotal

__all__ = ["Base", "Board", "Game", "PlayedWord", "Player", "WordTally", "WordTotal"]
