"""Discord's rate limits, for the stand-in. The sizes are those that developers report; Discord gives none."""

import re
import time
from collections import defaultdict, deque


class Refusal(Exception):
    def __init__(self, status, code=0, **extra):
        self.status, self.body = status, {"message": "refused", "code": code, **extra}


ROUTES = {
    "threads": r"POST /channels/(\d+)(?:/messages/\d+)?/threads",
    "send": r"POST /channels/(\d+)/messages",
    "edit": r"PATCH /channels/(\d+)/messages/\d+",
    "delete": r"DELETE /channels/(\d+)/messages/\d+",
    "fetch": r"GET /channels/(\d+)/messages/\d+",
    "channel": r"\w+ /channels/(\d+)",
    "webhook": r"\w+ /webhooks/\d+/(\w+).*",
    "emojis": r"POST /applications/(\d+)/emojis",
    "commands": r"PUT /applications/(\d+)/commands",
}
_ROUTE = re.compile("|".join(ROUTES.values()))
_BUCKETS = [None, *ROUTES]


class RateLimits:
    def __init__(self):
        self.sizes = {
            **dict.fromkeys(ROUTES, (5, 5)),
            **{
                "threads": (50, 300),
                "webhook": (5, 2),
                "emojis": (300, 300),
                "commands": (2, 60),
            },
        }
        """By bucket: so many calls in so many seconds, for each channel, token or application."""
        self._windows = {}
        self._recent = defaultdict(deque)

    def spend(self, method, path, headers):
        """Adds the headers that tell of the call's bucket, and raises if it is over a limit."""
        if not path.startswith(("/interactions", "/webhooks")):
            self._slide("global", 50, 1, **{"global": True})
        if not (route := _ROUTE.fullmatch(f"{method} {path}")):
            return
        bucket, now = _BUCKETS[route.lastindex], time.monotonic()
        key, (calls, seconds) = (bucket, route[route.lastindex]), self.sizes[bucket]
        ends, used = self._windows.get(key, (0, 0))
        ends, used = self._windows[key] = (
            (ends, used + 1) if now < ends else (now + seconds, 1)
        )
        headers |= {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(calls),
            "X-RateLimit-Remaining": str(max(0, calls - used)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.0005:.3f}",
        }
        if used > calls:
            raise Refusal(429, retry_after=ends - now, **{"global": False})

    def edit_old_message(self, channel):
        """No header tells of this one."""
        self._slide(channel, 3, 6, code=30046)

    def _slide(self, key, calls, seconds, **body):
        recent, now = self._recent[key], time.monotonic()
        while recent and recent[0] <= now - seconds:
            recent.popleft()
        if len(recent) >= calls:
            raise Refusal(429, retry_after=recent[0] + seconds - now, **body)
        recent.append(now)
