"""The club's logo, at the size that a print needs."""

import io

from PIL import Image

from tournament.errors import Refused
from tournament.language import _


def scaled_logo(png: bytes, width: int, height: int) -> Image.Image:
    """No larger than that many pixels."""
    try:
        with Image.open(io.BytesIO(png)) as original:
            logo = original.convert("RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        raise Refused(_("The club's logo cannot be read. Choose it again, or remove it.")) from error
    logo.thumbnail((width, height))
    return logo
