import pytest


@pytest.fixture
def sheet(wordstats, tmp_path):
    """Runs a command whose last argument is to be a file, and gives what it wrote."""

    def sheet(*arguments):
        file = tmp_path / "sheet.html"
        wordstats(*arguments, file, "--force")
        return file.read_text(encoding="utf-8")

    return sheet
