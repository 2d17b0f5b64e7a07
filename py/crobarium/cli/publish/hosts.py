"""Where an edition is to be found: on the web, or by its content, as on IPFS."""

import re
from dataclasses import dataclass

from crobarium.core.errors import InputError, quoted

_CID = r"(?:Qm[1-9A-HJ-NP-Za-km-z]{44}|b[a-z2-7]{58,})"
_PATH = r"""(?:/[^\s?#"<>\\]*)?"""
_BARE_CID = re.compile(rf"(?:ipfs:/*)?/?(?:ipfs/)?({_CID}{_PATH})")
_WEB = re.compile(rf"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d+)?{_PATH}", re.IGNORECASE)
_ELSEWHERE = re.compile(rf"(?:ipns|ar)://[\w.-]+{_PATH}")
_GATEWAY = re.compile(rf"/ipfs/{_CID}|//{_CID}\.ipfs\.|//arweave\.net/")
_BARE_HOST = re.compile(r"localhost\b|[\w-]+(\.[\w-]+)+(:\d+)?(/|$)")


@dataclass(frozen=True)
class Host:
    url: str = ""
    """The folder's address, which ends in a slash. With none, links are relative."""
    is_uploaded: bool = False
    """Whether the folder got this address by being uploaded, so that nothing in it can name it."""


def host_at(given: str) -> Host:
    """The host that --base-url names. Raises InputError unless links that begin so could be followed."""
    url = given.strip().rstrip("/") + "/"
    if not given:
        return Host()
    if url.lower().endswith((".html/", "/metadata/")):
        raise InputError(f"--base-url is the address of the whole folder, so leave out {quoted(url.split('/')[-2])}.")
    if cid := _BARE_CID.fullmatch(url):
        return Host(f"ipfs://{cid[1]}", is_uploaded=True)
    if _WEB.fullmatch(url):
        return Host(url, is_uploaded=bool(_GATEWAY.search(url)))
    if _ELSEWHERE.fullmatch(url):
        return Host(url, is_uploaded=True)
    hint = f" Did you mean https://{given}?" if _BARE_HOST.match(url) and _WEB.fullmatch(f"https://{url}") else ""
    raise InputError(
        f"--base-url takes https://HOST/FOLDER with no ?, # or space, or ipfs:// and a whole CID, not {quoted(given)}."
        + hint
    )
