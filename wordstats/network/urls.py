"""Writing addresses and links."""

from ipaddress import ip_address

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8417


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def local_url(bind: str, port: int) -> str:
    """How this computer reaches its own server."""
    return url_of(LOOPBACK if ip_address(bind).is_unspecified else bind, port)


def link_to(base_url: str, token: str, path: str = "/") -> str:
    return f"{base_url}{path}?token={token}"
