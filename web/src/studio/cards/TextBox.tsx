// CodeMirror, for a card's text. It stands in a shadow root, where its styles need no exception to the page's policy.
import { acceptCompletion, autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Annotation, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Completion, Remark } from "../shapes";

interface Props {
  label: string;
  placeholder: string;
  text: string;
  /** Null while those at hand are for an earlier text. */
  remarks: Remark[] | null;
  view: RefObject<EditorView | null>;
  complete(text: string, index: number): Promise<Completion[]>;
  onChange(text: string): void;
  onCursor(index: number): void;
}

const MOST_CHARACTERS = 10_000;

/** The server counts characters, and a browser counts some of them twice. */
export const inCharacters = (text: string, index: number) => [...text.slice(0, index)].length;
export const inUnits = (text: string, index: number) => [...text].slice(0, index).join("").length;

const fromOutside = Annotation.define<true>();
const underline = StateEffect.define<Remark[]>();
const underlines = StateField.define({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(marks, change) {
    const remarks = change.effects.find((effect) => effect.is(underline))?.value as Remark[] | undefined;
    if (!remarks) return marks.map(change.changes);
    const text = change.newDoc.toString();
    const ranges = remarks.flatMap(({ start, end, notice }) => {
      const [from, to] = [inUnits(text, start), inUnits(text, end)];
      return from < to ? Decoration.mark({ class: notice ? "doubt" : "slip" }).range(from, to) : [];
    });
    return Decoration.set(ranges, true);
  },
});

const theme = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { minHeight: "4.4em", padding: "10px 6px", caretColor: "var(--ink)" },
  ".cm-placeholder": { color: "var(--faint)" },
  ".slip": {
    textDecoration: "underline wavy var(--danger) 1.5px",
    textUnderlineOffset: "4px",
    background: "#d23f3f1c",
  },
  ".doubt": { textDecoration: "underline dotted var(--lit) 2px", textUnderlineOffset: "4px" },
  ".cm-tooltip.cm-tooltip-autocomplete": {
    border: "1px solid var(--rule)",
    borderRadius: "8px",
    background: "var(--raised)",
    boxShadow: "0 8px 24px #0003",
    overflow: "hidden",
    "& > ul": { font: "inherit", fontSize: "0.9em", minWidth: "160px" },
    "& > ul > li": { padding: "4px 10px" },
    "& > ul > li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  },
});

export function TextBox(props: Props) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    async function offer(context: CompletionContext) {
      if (!context.explicit && !context.matchBefore(/\p{L}+/u)) return null;
      const text = context.state.doc.toString();
      const found = await latest.current.complete(text, inCharacters(text, context.pos)).catch(() => []);
      const from = Math.min(context.pos, ...found.map((each) => inUnits(text, each.start)));
      const options = found.map(({ words, start }) => ({
        label: words,
        apply: `${text.slice(from, inUnits(text, start))}${words}`,
      }));
      return {
        from,
        filter: false,
        options: options.filter((each) => each.apply !== text.slice(from, context.pos)),
      };
    }
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const view = new EditorView({
      root,
      parent: root,
      doc: props.text,
      selection: { anchor: props.text.length },
      extensions: [
        ...[theme, underlines, history(), EditorView.lineWrapping, placeholder(props.placeholder)],
        autocompletion({ override: [offer], icons: false }),
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": props.label }),
        EditorState.changeFilter.of(
          (it) => it.newDoc.length <= Math.max(MOST_CHARACTERS, it.startState.doc.length),
        ),
        EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
          const isTyped = docChanged && !transactions.some((each) => each.annotation(fromOutside));
          if (isTyped) latest.current.onChange(state.doc.toString());
          if (docChanged || selectionSet) latest.current.onCursor(state.selection.main.head);
        }),
      ],
    });
    props.view.current = view;
    if (!props.text) view.focus();
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = props.view.current;
    if (view && view.state.doc.toString() !== props.text) {
      const changes = { from: 0, to: view.state.doc.length, insert: props.text };
      view.dispatch({ changes, annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)] });
    }
  }, [props.text]);

  useLayoutEffect(() => {
    if (props.remarks) props.view.current?.dispatch({ effects: underline.of(props.remarks) });
  }, [JSON.stringify(props.remarks)]);

  return <div class="text-box" ref={host} />;
}
