"""Protection against DNS rebinding: which host names the server answers to.

Another site can point its own name at 127.0.0.1, and so let its page reach a server that listens only
there. Such a request comes from this computer, but has the other site's name in its Host header.
"""

import re

from flask import request

from ..errors import refuse

LOOPBACK = re.compile(r"(.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|\[?::1\]?")


def check(allowed: list[str]) -> None:
    """Refuse a request from this computer unless its host is localhost or in `allowed`. "*" allows any."""
    name = re.sub(r":\d+$", "", request.host.lower())
    is_from_this_computer = LOOPBACK.fullmatch(request.remote_addr or "")
    is_allowed = LOOPBACK.fullmatch(name) or name in allowed or "*" in allowed
    if is_from_this_computer and not is_allowed:
        raise refuse("foreign_host", host=name)
