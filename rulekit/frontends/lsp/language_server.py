"""Turns an editor's messages into questions for the workbench, and its answers into the protocol's terms."""

from __future__ import annotations

import asyncio
import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from rulekit.definition.files.sources import read_source
from rulekit.editor.workbench import Finding, Workbench
from rulekit.problems import DefinitionError, Span

Answer = TypeVar("Answer")

_PAUSE = 0.25
"""Seconds without a keystroke before the files are checked."""
_KIND = lsp.CompletionItemKind
_KINDS = {
    **dict.fromkeys(("rules", "functions"), _KIND.Function),
    **dict.fromkeys(("variables", "locals", "zones"), _KIND.Variable),
    **dict.fromkeys(("tables", "options", "cards", "components"), _KIND.Constant),
    "keys": _KIND.Property,
    "fields": _KIND.Field,
    "kinds": _KIND.Class,
    "keywords": _KIND.Keyword,
}


class EditorServer(LanguageServer):
    """One thread does all the checking, so that keystrokes are taken in meanwhile."""

    def __init__(self) -> None:
        super().__init__("rulekit", "1", text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
        self.bench, self._worker = Workbench(), ThreadPoolExecutor(1)
        self._checking: asyncio.Task[None] | None = None
        self._published: set[str] = set()

    async def ask(self, question: Callable[[], Answer]) -> Answer:
        """Of the files as they are now."""
        held = {
            path: doc.source for doc in self.workspace.text_documents.values() if (path := _path(doc.uri))
        }
        roots = [*self.workspace.folders, self.workspace.root_uri or ""]

        def answer() -> Answer:
            self.bench.open, self.bench.folders = held, [*filter(None, map(_path, roots))]
            return question()

        return await asyncio.get_running_loop().run_in_executor(self._worker, answer)

    def check_soon(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        await asyncio.sleep(_PAUSE)
        found = await self.ask(
            lambda: {path: self.diagnostics(path, each) for path, each in self.bench.findings().items()}
        )
        by_uri = {self.uri(path): diagnostics for path, diagnostics in found.items()}
        versions = {doc.uri: doc.version for doc in self.workspace.text_documents.values()}
        for uri in {*by_uri, *self._published}:
            self.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(uri, by_uri.get(uri, []), versions.get(uri))
            )
        self._published = {uri for uri, diagnostics in by_uri.items() if diagnostics}

    def diagnostics(self, path: Path, findings: Sequence[Finding]) -> list[lsp.Diagnostic]:
        lines = self.lines(path)
        return [
            lsp.Diagnostic(
                self.range(lines, each.span),
                "\n".join(filter(None, [each.problem.message, each.problem.hint])),
                severity=lsp.DiagnosticSeverity.Warning
                if each.problem.notice
                else lsp.DiagnosticSeverity.Error,
                code=each.problem.code,
                source="rulekit",
            )
            for each in findings
        ]

    def uri(self, path: Path) -> str:
        """As the editor spells it, if the file is open."""
        uris = (doc.uri for doc in [*self.workspace.text_documents.values()] if _path(doc.uri) == path)
        return next(uris, None) or str(from_fs_path(str(path)))

    def lines(self, path: Path) -> list[str]:
        try:
            text = self.bench.open[path] if path in self.bench.open else read_source(path, path.name).text
        except DefinitionError:
            return []
        return re.split(r"\r\n|\r|\n", text)

    def range(self, lines: Sequence[str], span: Span) -> lsp.Range:
        def position(line: int, column: int) -> lsp.Position:
            before = "".join(lines[line - 1 : line])[: column - 1]
            return lsp.Position(line - 1, self.workspace.position_codec.client_num_units(before))

        return lsp.Range(position(span.line, span.column), position(span.end_line, span.end_column))

    def cursor(self, params: Any) -> tuple[Path, int, int]:
        path = _path(params.text_document.uri) or Path()
        at = self.workspace.position_codec.position_from_client_units(self.lines(path), params.position)
        return path, at.line + 1, at.character + 1


def language_server() -> EditorServer:
    server = EditorServer()
    for change in (
        *(lsp.TEXT_DOCUMENT_DID_OPEN, lsp.TEXT_DOCUMENT_DID_CHANGE, lsp.TEXT_DOCUMENT_DID_SAVE),
        *(lsp.TEXT_DOCUMENT_DID_CLOSE, lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES),
    ):
        server.feature(change)(lambda params: server.check_soon())

    def answers(method: str, answer: Callable[[EditorServer, Any], Any], options: Any = None) -> None:
        async def handle(params: Any) -> Any:
            return await server.ask(lambda: answer(server, params))

        server.feature(method, options)(handle)

    answers(lsp.TEXT_DOCUMENT_COMPLETION, _completion, lsp.CompletionOptions(trigger_characters=["."]))
    answers(lsp.TEXT_DOCUMENT_HOVER, _hover)
    answers(lsp.TEXT_DOCUMENT_DEFINITION, _definition)
    answers(lsp.TEXT_DOCUMENT_CODE_ACTION, _fixes, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
    return server


def _completion(server: EditorServer, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    path, line, column = server.cursor(params)
    lines = server.lines(path)
    return [
        lsp.CompletionItem(
            each.entry.name,
            kind=_KINDS.get(each.entry.section, _KIND.Value),
            detail=each.entry.heading if each.entry.heading != each.entry.name else None,
            documentation=each.entry.about or None,
            sort_text=f"{0 if each.entry.section == 'locals' else 1}{order:05}",
            text_edit=lsp.TextEdit(
                server.range(lines, Span(line, column - each.typed, line, column)), each.text
            ),
        )
        for order, each in enumerate(server.bench.complete(path, line, column))
    ]


def _hover(server: EditorServer, params: lsp.HoverParams) -> lsp.Hover | None:
    entry = server.bench.explain(*server.cursor(params))
    if not entry:
        return None
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, f"{entry.heading}\n\n{entry.about}".strip()))


def _definition(server: EditorServer, params: lsp.DefinitionParams) -> lsp.Location | None:
    entry = server.bench.explain(*server.cursor(params))
    if not (entry and entry.place and (path := entry.place.source.path)):
        return None
    return lsp.Location(server.uri(path), server.range(server.lines(path), server.bench.span(entry.place)))


def _fixes(server: EditorServer, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    """Those of the problems on the lines that are asked about, in the text as it is now."""
    path, first, last = (
        _path(params.text_document.uri) or Path(),
        params.range.start.line,
        params.range.end.line,
    )
    lines, actions = server.lines(path), []
    for finding in server.bench.findings().get(path, ()):
        if finding.span.line - 1 <= last and first <= finding.span.end_line - 1:
            for title, edits in finding.fixes:
                changes = [lsp.TextEdit(server.range(lines, span), text) for span, text in edits]
                edit = lsp.WorkspaceEdit(changes={params.text_document.uri: changes})
                mended = server.diagnostics(path, [finding])
                actions.append(
                    lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, diagnostics=mended, edit=edit)
                )
    return actions


def _path(uri: str) -> Path | None:
    path = to_fs_path(uri)
    return Path(os.path.abspath(path)) if path else None
