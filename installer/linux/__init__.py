"""The package for Debian, Ubuntu and their kin."""

from installer.project import VERSION

DEB = f"pozzetto_{VERSION}_amd64.deb"
HOME = "/opt/pozzetto"
