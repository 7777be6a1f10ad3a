"""The page behind the table's code and behind each team's link."""

from functools import partial
from html import escape

from aiohttp import web

from firmware_host.engine.view.text import phrase
from firmware_host.phone.server.site import STATIC, Site, behind_secret
from firmware_host.support.i18n import say

_SCAN_AGAIN = phrase("This link is out of date. Scan the code on the screen again.")


def install(site: Site) -> None:
    pad, lost = ((STATIC / name).read_text("utf-8") for name in ("pad.html", "lost.html"))

    async def page(request: web.Request) -> web.Response:
        token, language = request.match_info["token"], site.state.language
        if site.is_table(token) or behind_secret(site.state.teams, token) is not None:
            return web.Response(text=pad, content_type="text/html")
        text = lost.format(advice=escape(say(_SCAN_AGAIN, language)))
        text = text.replace('lang="en"', f'lang="{language}"')
        return web.Response(text=text, content_type="text/html", status=404)

    add_get = partial(site.app.router.add_get, allow_head=False)
    add_get("/{token}", page)
    add_get("/{token}/", page)
