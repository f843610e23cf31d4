"""This computer's addresses, asked of the system alone: nothing is sent."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address

EVERY_NETWORK = "0.0.0.0"
LOOPBACK = "127.0.0.1"
USUAL_PORT = 8080
_SIOCGIFADDR = 0x8915


def own_addresses() -> list[str]:
    """The likeliest for a hall's Wi-Fi first. With no network, only the loopback."""
    found = [IPv4Address(address) for address in dict.fromkeys(_interface_addresses())]
    usable = sorted((each for each in found if not each.is_loopback), key=_unlikeliness)
    return [str(address) for address in usable] or [LOOPBACK]


def web_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _unlikeliness(address: IPv4Address) -> tuple[bool, ...]:
    # Routers and hotspots mostly give out 192.168.x.x; virtual machines and VPNs take the other private ranges.
    return address.is_link_local, not address.is_private, not str(address).startswith("192.168.")


def _interface_addresses() -> list[str]:
    found: list[str] = []
    if sys.platform == "linux":  # where the computer's own name often leads only to the loopback
        import fcntl

        with socket.socket(type=socket.SOCK_DGRAM) as handle:
            for _index, name in socket.if_nameindex():
                with suppress(OSError):  # an interface with no address
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found
