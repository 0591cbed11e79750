"""Why a request about a match fails."""


class MatchError(Exception):
    """`code` and `reason` are those of the API. A wait of `retry_s` seconds may help."""

    def __init__(
        self, code: str, detail: str = "", *, reason: str | None = None, retry_s: int | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.reason = reason
        self.retry_s = retry_s


class UnavailableError(MatchError):
    """The database cannot be used. `cause` is for the log, and is never sent to a client."""

    def __init__(self, cause: str) -> None:
        super().__init__("database-unavailable", retry_s=2)
        self.cause = " ".join(cause.split())
