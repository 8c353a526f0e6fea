"""Discord's rate limits, for the tests' stand-in for Discord.

Discord does not publish the sizes of its buckets, so these are what developers report.
"""

import re
import time
from collections import defaultdict, deque

# Each pattern captures a channel, a token or an application. The calls for each of
# those are counted separately.
ROUTES_BY_BUCKET = {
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
_PATTERNS = {bucket: re.compile(route) for bucket, route in ROUTES_BY_BUCKET.items()}
_TOO_MANY_EDITS_OF_OLD_MESSAGES = 30046


class Refusal(Exception):
    """Raising this makes the stand-in answer with that HTTP status and error code."""

    def __init__(self, status, code=0, **extra):
        self.status = status
        self.body = {"message": "refused", "code": code, **extra}


class RateLimits:
    def __init__(self):
        self.sizes = dict.fromkeys(ROUTES_BY_BUCKET, (5, 5)) | {
            "threads": (50, 300),
            "webhook": (5, 2),
            "emojis": (300, 300),
            "commands": (2, 60),
        }
        """For each bucket, how many calls it allows, and in how many seconds."""
        self._fixed_windows = {}
        self._recent_calls = defaultdict(deque)

    def spend(self, method, path, headers):
        """Count a call and add its bucket's headers, or raise `Refusal` for a 429."""
        is_for_an_interaction = path.startswith(("/interactions", "/webhooks"))
        if not is_for_an_interaction:
            self._spend_in_sliding_window(
                "global", allowed=50, seconds=1, refusal_body={"global": True}
            )

        for bucket, pattern in _PATTERNS.items():
            match = pattern.fullmatch(f"{method} {path}")
            if match:
                self._spend_in_bucket(bucket, match[1], headers)
                return

    def edit_old_message(self, channel):
        """Count an edit of a message over an hour old. No header tells this limit."""
        body = {"code": _TOO_MANY_EDITS_OF_OLD_MESSAGES}
        self._spend_in_sliding_window(channel, allowed=3, seconds=6, refusal_body=body)

    def _spend_in_bucket(self, bucket, owner_id, headers):
        allowed, seconds = self.sizes[bucket]
        now = time.monotonic()
        window_end, used = self._fixed_windows.get((bucket, owner_id), (0, 0))
        if now >= window_end:
            window_end = now + seconds
            used = 0
        used += 1
        self._fixed_windows[bucket, owner_id] = (window_end, used)

        seconds_left = window_end - now
        headers["X-RateLimit-Bucket"] = bucket
        headers["X-RateLimit-Limit"] = str(allowed)
        headers["X-RateLimit-Remaining"] = str(max(0, allowed - used))
        headers["X-RateLimit-Reset"] = f"{time.time() + seconds_left:.3f}"
        # This is rounded up, so that a bot which waits for it is never early.
        headers["X-RateLimit-Reset-After"] = f"{seconds_left + 0.0005:.3f}"
        if used > allowed:
            raise Refusal(429, retry_after=seconds_left, **{"global": False})

    def _spend_in_sliding_window(self, key, allowed, seconds, refusal_body):
        call_times = self._recent_calls[key]
        now = time.monotonic()
        while call_times and call_times[0] <= now - seconds:
            call_times.popleft()
        if len(call_times) >= allowed:
            seconds_left = call_times[0] + seconds - now
            raise Refusal(429, retry_after=seconds_left, **refusal_body)
        call_times.append(now)
