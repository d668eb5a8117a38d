"""Opening the owner's link on this computer."""

import os
import sys
import threading
import webbrowser


def open_in_browser(link: str) -> bool:
    """False with no desktop, where Python would start a text browser over what is on screen."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        return False
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    return True
