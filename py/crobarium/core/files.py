"""Files as people save them."""

import codecs


def text_of(data: str | bytes) -> str:
    """UTF-8, or the UTF-16 that Windows writes with a byte-order mark."""
    if isinstance(data, str):
        return data
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
