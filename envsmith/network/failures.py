"""The next step after a failed download, from what uv, rattler or requests said of it."""

import re

from envsmith import store

NETWORK_HINT = "Check the connection. A mirror, a proxy or a certificate goes in .condarc or in pip's settings"

_AGAIN = "Run it again; what was downloaded whole is kept"
_DROPPED = f"The connection dropped. {_AGAIN}"
_UNKNOWN = "envsmith does not know this cause. If the message above does not say what to change, report it"
# The first that matches is taken. A status is matched with its phrase, since a version or a port may look like one.
_STEPS = {
    r"outside (the environment|of destination)|entry point command|Script path must|Unknown wheel data": (
        "Do not install this lock: a package in it tries to write outside its own place"
    ),
    r"Permission denied \(publickey|Host key verification": (
        "The server and your ssh key do not know each other. Check that `git ls-remote` works on that address"
    ),
    r"connect error: (Permission denied|Operation not permitted)|forbidden by its access permissions": (
        "This machine does not allow the connection. Check its firewall, or name a proxy in HTTPS_PROXY"
    ),
    r"Permission denied|Access is denied|Operation not permitted|Read-only file system": (
        "Check the permissions of that file and its folder. ENVSMITH_HOME moves envsmith's own folders"
    ),
    r"Too many open files": "Raise the limit on open files, with `ulimit -n 4096`",
    r"407 Proxy|proxy authori[sz]ation": (
        "The proxy wants a login. Put it in the proxy's URL, in HTTPS_PROXY, .condarc or pip's settings"
    ),
    r"peer certificate|CERTIFICATE_VERIFY_FAILED|certificate (verification failed|problem)": (
        "The server's certificate is not trusted. If your institution has its own CA, name that file in pip's `cert` "
        "or .condarc's `ssl_verify`"
    ),
    r"401 Unauthorized|403 Forbidden|returned error: 40[13]|Authentication failed"
    r"|could not read (Username|Password)": (
        "The server refused the login, or wants one. Put it in that server's URL in pip's settings or .condarc, "
        "or in .netrc"
    ),
    r"429 Too Many|50\d (Internal|Bad Gateway|Service|Gateway)": (
        "The server is busy or down. Run it again in a few minutes, or use another mirror"
    ),
    r"404 Not Found|410 Gone": (
        "The server has no such file. Check the mirror's address; for an old lock, "
        "`envsmith lock --upgrade` writes a new one"
    ),
    r"\(Connect\)|ConnectTimeout": NETWORK_HINT,
    r"timed out|network timeout|stalled": f"The connection stalled. {_AGAIN}. PIP_TIMEOUT gives it more seconds",
    r"reading a body|connection (closed|reset)|closed connection|IncompleteRead": _DROPPED,
    r"failed to (parse|extract archive)|decompression|unzip|zip (archive|file)": (
        "The file arrived damaged. Run it again; if it stays so, the mirror's copy is bad, or the network wants you to "
        "sign in"
    ),
    r"No such file or directory|cannot find the (file|path)|[IN](s|ot) a directory|repository .* (not found|not exist)"
    r"|not appear to be a git repo": "Nothing usable is at that path or address. Correct it, or put the file back",
    r"\bconnect(ion|ing)?\b|\bdns\b|resolve (host|proxy)|name resolution|service not known|getaddrinfo|nodename nor"
    r"|unreachable|No route to|error sending request|\b(ssl|tls|proxy|tunnel)\b|No address associated": NETWORK_HINT,
}


def hint_for_failure(said: str) -> str:
    if store.is_full(said):
        return store.ROOM_HINT
    return next((step for signs, step in _STEPS.items() if re.search(signs, said, re.IGNORECASE)), _UNKNOWN)


def was_interrupted(said: str) -> bool:
    return hint_for_failure(said) == _DROPPED
