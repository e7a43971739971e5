"""Which names the server answers to.

A page on another site can point its own name at 127.0.0.1, and so reach a server that listens only
there. Such a request comes from this computer, but names a foreign host.
"""

import re

from flask import request

from ..errors import refuse

LOOPBACK = re.compile(r"(.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|\[?::1\]?")


def check(others: list[str]) -> None:
    """`others` are names to answer to besides loopback's own, or "*" for all."""
    name = re.sub(r":\d+$", "", request.host.lower())
    if LOOPBACK.fullmatch(request.remote_addr or "") and not (
        LOOPBACK.fullmatch(name) or {name, "*"} & {*others}
    ):
        raise refuse("foreign_host", host=name)
