"""How the two systems differ. Paths are within a bundle's `runtime` folder, or a conda prefix."""

from dataclasses import dataclass

PYTHON = "3.11"


@dataclass(frozen=True)
class Target:
    conda_platform: str
    wheel_platform: str
    interpreter: tuple[str, ...]
    standard_library: str
    standard_library_zip: str
    extensions: str
    conda_libraries: str
    libraries: str
    qt: str  # within site-packages
    qt_plugins: tuple[str, ...]

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"


_PICTURE_PLUGINS = ("iconengines/*qsvgicon.*", *(f"imageformats/*q{kind}.*" for kind in ("svg", "jpeg", "gif", "ico")))

WINDOWS = Target(
    conda_platform="win-64",
    wheel_platform="x86_64-pc-windows-msvc",
    interpreter=("python311.dll", "python3.dll"),
    standard_library="Lib",
    standard_library_zip="python311.zip",
    extensions="DLLs",
    conda_libraries="Library/bin",
    libraries=".",
    qt="PySide6",
    qt_plugins=(*_PICTURE_PLUGINS, "platforms/qwindows.dll", "platforms/qoffscreen.dll"),
)
LINUX = Target(
    conda_platform="linux-64",
    wheel_platform="x86_64-manylinux_2_34",
    interpreter=("bin/python3.11",),
    standard_library="lib/python3.11",
    standard_library_zip="lib/python311.zip",
    extensions="lib/python3.11/lib-dynload",
    conda_libraries="lib",
    libraries="lib",
    qt="PySide6/Qt",
    qt_plugins=(
        *_PICTURE_PLUGINS,
        *(f"platforms/libq{kind}.so" for kind in ("xcb", "wayland", "offscreen")),
        "platforminputcontexts/libcompose*",  # accents typed with dead keys
        "platforminputcontexts/libibus*",
        "platformthemes/libqxdgdesktopportal.so",
        "printsupport/*",
        "wayland-decoration-client/*",
        "wayland-shell-integration/libxdg-shell.so",
    ),
)
