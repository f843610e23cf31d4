"""This computer's addresses, asked of the system alone: nothing is sent."""

from ipaddress import IPv4Address

EVERY_NETWORK = "0.0.0.0"
LOOPBACK = "127.0.0.1"
USUAL_PORT = 8080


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
    import ifaddr

    return [str(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
