"""A picture in memory, which a notebook shows."""

from __future__ import annotations

_SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8": "image/jpeg", b"GIF8": "image/gif"}


class Picture(bytes):
    """The bytes of a picture's file. A notebook shows a PNG, a JPEG, a GIF or an SVG."""

    def __repr__(self) -> str:
        return f"<mazekit.Picture of {len(self)} bytes>"

    __str__ = __repr__

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        import base64

        if self.startswith((b"<?xml", b"<svg")):
            return {"image/svg+xml": self.decode()}
        kinds = [kind for signature, kind in _SIGNATURES.items() if self.startswith(signature)]
        return {kind: base64.b64encode(self).decode() for kind in kinds}
