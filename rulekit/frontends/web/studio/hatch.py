"""Files that pass between the studio and its page: pictures and downloads go out, art and sheets come in."""

from __future__ import annotations

import asyncio
import contextlib
import mimetypes
from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from rulekit.editor.desk import errands
from rulekit.frontends.web.network.patches import encoded
from rulekit.frontends.web.network.server import Page
from rulekit.frontends.web.studio import feedback
from rulekit.frontends.web.studio.print_room import Order
from rulekit.frontends.web.studio.requests import Wish
from rulekit.frontends.web.studio.shown import Showcase
from rulekit.frontends.web.studio.studio import Studio
from rulekit.problems import RulekitError, limits
from rulekit.workshop.cards.card_list import kinds_with_text
from rulekit.workshop.cards.spreadsheet import card_rows, sheet_content


def page_of(studio: Studio) -> Page:
    async def files(request: Request) -> Response:
        shown = studio.showcases.get(request.query_params.get("language", ""))
        name = PurePosixPath(request.path_params["name"])
        if shown and request.method == "POST":
            try:
                return _json(answer=await _take(studio, shown, name, request))
            except RulekitError as error:
                return _json(refusal=str(feedback.in_words(error, shown.words)))
            except ClientDisconnect:
                return Response(status_code=400)
        data = None
        # A studio that is closed in the middle of a long job cancels what waits for it.
        with contextlib.suppress(RulekitError, msgspec.ValidationError, asyncio.CancelledError):
            data = shown and await _give(studio, name, request.query_params)
        if data is None:
            return Response(status_code=404)
        headers = {} if name.suffix == ".png" else {"Content-Disposition": "attachment"}
        return Response(
            data, headers=headers, media_type=mimetypes.guess_type(name)[0] or "application/octet-stream"
        )

    return Page("studio", "studio", studio.admits, studio.talk, files, has_styles=True)


async def _give(studio: Studio, name: PurePosixPath, query: Mapping[str, str]) -> bytes | None:
    if name.stem in ("cards", "printed"):  # A download has all that was typed.
        await studio.at_desk(studio.desk.settle)
    shown, card, room = studio.showcases[query["language"]], query.get("card", ""), studio.print_room
    rules, words = shown.rules, shown.words
    if name.name in ("printed.pdf", "printed.zip"):
        order = Order(rules, shown.original.bundle, words, msgspec.convert({**query}, Wish, strict=False))
        return await studio.on(
            "printer", partial(room.pdf if name.suffix == ".pdf" else room.zipped_pictures, order)
        )
    if name.name == "card.png" and (stamp := shown.stamp(card)):
        return await studio.on("printer", lambda: room.card(rules, words, card, stamp))
    if name.name in ("cards.csv", "cards.xlsx"):
        own = [str(each.kind) for each in rules.definition.components.values() if each.is_card]
        kinds = [*dict.fromkeys([*own, *kinds_with_text(rules.definition)])]
        return await asyncio.to_thread(
            lambda: sheet_content(card_rows(rules, rules.words, kinds), name.suffix)
        )
    if name.suffix == ".html":
        return studio.judges.pages.get(name.stem)
    return studio.easel.file(name.name) or room.file(name.name)


async def _take(studio: Studio, shown: Showcase, name: PurePosixPath, request: Request) -> object:
    desk, file, card = studio.desk, request.query_params.get("file", ""), request.query_params.get("card", "")
    most, data = limits.PICTURE_BYTES if name.name == "art" else limits.FILE_BYTES, bytearray()
    async for piece in request.stream():
        data += piece
        if len(data) > most:
            raise RulekitError(
                shown.words.say("That file is larger than {count} MB.", count=most // 1_000_000)
            )
    if name.name == "art":
        await studio.at_desk(lambda: errands.give_art(desk, card, file, bytes(data)))
        return True
    count, notices = await studio.at_desk(lambda: errands.bring_in(desk, file, bytes(data)))
    return {"cards": count, "complaints": feedback.complaints(notices, shown.words)}


def _json(**message: object) -> Response:
    return Response(encoded(**message), media_type="application/json")
