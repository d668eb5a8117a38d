"""How the foot of a page names the keys of an alphabet."""


def letter_keys(letters: str) -> str:
    """As in "a-z"."""
    return f"{letters[0]}-{letters[-1]}"
