"""Ids and tokens. A token is too random to be searched for, so a plain hash keeps it safe."""

import base64
import hashlib
import hmac
import re
import secrets


def new_id() -> str:
    """96 bits, in hexadecimal: a chat app may cut a link short at a final - or _."""
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{24}", text))


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def token_for(key: str, salt: str) -> str:
    """The same key gives the same token again, though neither is stored."""
    signature = hmac.digest(salt.encode(), key.encode(), "sha256")
    return base64.urlsafe_b64encode(signature).decode().rstrip("=")


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def short_digest_of(address: str) -> str:
    """Addresses are few enough to be searched for, so only 16 bits of the hash are kept. Each value
    stands for 65,536 IPv4 addresses, and two visitors still seldom share one."""
    return digest_of(address)[:4]
