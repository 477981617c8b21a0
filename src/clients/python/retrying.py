"""Makes a command safe against lost answers."""

import time
from collections.abc import Callable
from typing import TypeVar

from guerdon import ApiException
from urllib3.exceptions import HTTPError

MAX_ATTEMPTS = 6
# A proxy answers 502 or 504 when it loses the service's answer, so the command may have been applied.
RETRIED_STATUSES = (429, 502, 503, 504)

Answer = TypeVar("Answer")


def retrying(send: Callable[[], Answer]) -> Answer:
    """Sends again after a failed connection, or a 429, 502, 503 or 504. Any other answer is final."""
    for attempt in range(1, MAX_ATTEMPTS):
        retry_after = ""
        try:
            return send()
        except HTTPError:
            pass
        except ApiException as failure:
            if failure.status not in RETRIED_STATUSES:
                raise
            retry_after = (failure.headers or {}).get("Retry-After", "")
        time.sleep(max(0.1 * 2**attempt, int(retry_after) if retry_after.isdecimal() else 0))
    return send()
