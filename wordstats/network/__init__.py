"""How other devices reach a server on this computer. Nothing here sends a packet."""
