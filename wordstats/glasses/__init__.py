"""A game of Hangman or Apples as a bitmap for smart glasses."""
