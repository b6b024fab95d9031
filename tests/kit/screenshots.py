"""Discord-like pictures of replies, at a phone's width. Needs the `screenshots` extra and Chromium."""

import shutil
from functools import partialmethod
from unittest.mock import patch

PHONE = (390, 1400)


async def screenshot(server, answer, path, viewer=None, channel=None):
    """Draw an Answer's last message, or its form, as `viewer` sees it."""
    from playwright.async_api import BrowserType

    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
    ]
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"), args=quiet)
    width, height = PHONE
    viewers = [viewer or server.gm]
    preview = server.env.preview(channel or server.channel, viewers=viewers, width=width, height=height)
    with patch.object(BrowserType, "launch", launch):
        async with preview:
            target = answer.result if answer.form else answer.messages[-1]
            await preview.screenshot(path, target=target, allow_incomplete=True)
