"""One sitting with the real server, in a process of its own, through pygls's client."""

import asyncio
import sys

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

GAME = """\
format: 1
players: 2
variables:
  total: {start: 0, seen_by: everyone}
actions:
  add: {name: "😀 *Add*", do: totl += 1}
endings:
  done: {when: total > 3}
"""


async def sitting(folder):
    client, published = LanguageClient("test", "1"), asyncio.Queue()
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(sys.executable, "-m", "rulekit", "lsp", "--stdio")
    try:
        await client.initialize_async(
            lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=folder.as_uri())
        )
        client.initialized(lsp.InitializedParams())
        uri = (folder / "game.yaml").as_uri()
        file = lsp.TextDocumentIdentifier(uri)

        def type(version, text):
            changes = [lsp.TextDocumentContentChangeWholeDocument(text)]
            client.text_document_did_change(
                lsp.DidChangeTextDocumentParams(lsp.VersionedTextDocumentIdentifier(version, uri), changes)
            )

        client.text_document_did_open(
            lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "yaml", 1, GAME))
        )
        (problem,) = (await published.get()).diagnostics
        word = lsp.Range(lsp.Position(5, 30), lsp.Position(5, 34))  # The face counts as two.
        assert (problem.range, problem.code, problem.severity) == (word, "unknown-name", 1)

        asked = lsp.CodeActionParams(file, word, lsp.CodeActionContext([problem]))
        (action,) = await client.text_document_code_action_async(asked)
        assert list(action.edit.changes[uri]) == [lsp.TextEdit(word, "total")]

        items = await client.text_document_completion_async(lsp.CompletionParams(file, word.end))
        assert lsp.TextEdit(word, "total") in [item.text_edit for item in items]

        type(2, GAME.replace("totl", "tota"))
        type(3, GAME.replace("totl", "total"))
        cleared = await published.get()
        assert (cleared.version, list(cleared.diagnostics)) == (3, [])

        hover = await client.text_document_hover_async(lsp.HoverParams(file, word.start))
        assert hover.contents.value == "variable total\n\nIt starts as 0. It is seen by everyone."
        place = await client.text_document_definition_async(lsp.DefinitionParams(file, word.start))
        assert place == lsp.Location(uri, lsp.Range(lsp.Position(3, 2), lsp.Position(3, 7)))

        type(4, "players: [")
        assert (await published.get()).diagnostics
        client.text_document_did_close(lsp.DidCloseTextDocumentParams(file))
        assert not (await published.get()).diagnostics
    finally:
        await client.shutdown_async(None)
        client.exit(None)
        await client.stop()


def test_an_editor_is_told_of_a_slip_fixes_it_and_looks_around(tmp_path):
    folder = tmp_path / "내 게임"
    folder.mkdir()
    (folder / "game.yaml").write_text("")
    asyncio.run(asyncio.wait_for(sitting(folder), 120))
    assert (folder / "game.yaml").read_text() == ""
