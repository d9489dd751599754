// CodeMirror, set up for a bot's code. The build bundles it with its packages as js/code-editor.js.

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { MakeEditor } from "../js/views/bots/editor.js" */
/** @import { Field } from "../js/views/bots/fields.js" */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { forceLinting, linter, lintGutter } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { FUNCTIONS, fieldsAfter } from "../js/views/bots/fields.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#ff9ddb" },
  { tag: [tags.string, tags.regexp], color: "#8fe8a0" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ffab45" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#ffd93b" },
  { tag: tags.propertyName, color: "#7fdcf0" },
]);

const LOOKS = EditorView.theme(
  {
    "&": { flex: "1", minWidth: "0", fontSize: "13px", colorScheme: "dark" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "20px" },
    ".cm-gutters": {
      color: "var(--soft)",
      background: "var(--panel)",
      border: "0",
      borderRadius: "10px 0 0 10px",
    },
    ".cm-activeLine": { background: "#ffffff0d" },
    ".cm-tooltip, .cm-panels": { background: "var(--raised)", border: "1px solid var(--line)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#3552d880" },
    // CodeMirror's own marks are pictures in its style sheet, which the page's policy forbids.
    ".cm-lintRange-error": { backgroundImage: "none", textDecoration: "underline wavy var(--red)" },
    ".cm-lint-marker-error": {
      content: "normal",
      borderRadius: "50%",
      background: "var(--red)",
      scale: "0.7",
    },
    // A phone zooms in on any smaller field.
    "@media (pointer: coarse)": { ".cm-scroller": { fontSize: "16px", lineHeight: "22px" } },
  },
  { dark: true },
);

/** @type {(fields: Record<string, Field>, type: string) => import("@codemirror/autocomplete").Completion[]} */
const optionsOf = (fields, type) =>
  Object.entries(fields).map(([label, { about }]) => ({ label, type, info: about.replaceAll("`", "") }));

/** @param {CompletionContext} context */
function completeWakka(context) {
  if (/Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const [, path, begun = ""] =
    context.matchBefore(/\bgame(\.\w+(\[[^\]]*\])?)*\.\w*/)?.text.match(/^game(.*)\.(\w*)$/) ?? [];
  const fields = path !== undefined && fieldsAfter(path);
  if (fields)
    return { from: context.pos - begun.length, options: optionsOf(fields, "property"), validFor: /^\w*$/ };
  const word = context.matchBefore(/\.?\w+/);
  return word && !word.text.startsWith(".")
    ? { from: word.from, options: optionsOf(FUNCTIONS, "function") }
    : null;
}

/** @type {import("@codemirror/state").StateEffectType<Diagnostic[]>} */
const setFault = StateEffect.define();

/** Where the bot's last run went wrong. It follows its line while the code is edited. */
const faultOfRun = StateField.define({
  create: () => /** @type {Diagnostic[]} */ ([]),
  update: (faults, { effects, changes }) =>
    effects.find((effect) => effect.is(setFault))?.value ??
    faults
      .filter(({ from, to }) => !changes.touchesRange(from, to))
      .map((fault) => ({ ...fault, from: changes.mapPos(fault.from), to: changes.mapPos(fault.to) })),
});

/** @param {EditorView} view the first slip in the syntax, as those after it mostly follow from it */
function problemsOf({ state }) {
  const cursor = syntaxTree(state).cursor();
  while (cursor.next()) {
    if (!cursor.type.isError) continue;
    const message = "JavaScript cannot read this. Is a bracket, a comma or a quote missing?";
    return [
      ...state.field(faultOfRun),
      { from: cursor.from, to: cursor.to, severity: /** @type {const} */ ("error"), message },
    ];
  }
  return state.field(faultOfRun);
}

/** @type {MakeEditor} */
export function codeMirror(room, label, onEdit) {
  const extensions = [
    [lineNumbers(), lintGutter(), highlightActiveLine(), highlightSelectionMatches(), drawSelection(), LOOKS],
    [
      javascript(),
      syntaxHighlighting(COLOURS),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      history(),
    ],
    [autocompletion({ icons: false }), javascriptLanguage.data.of({ autocomplete: completeWakka })],
    // A beginner who copies a function line by line would end with one brace too many.
    Prec.high(javascriptLanguage.data.of({ closeBrackets: { brackets: ["(", "[", "'", '"', "`"] } })),
    faultOfRun,
    linter(problemsOf, {
      needsRefresh: (update) => update.state.field(faultOfRun) !== update.startState.field(faultOfRun),
    }),
    // The screen has Ctrl+Enter for Run.
    keymap.of([{ key: "Mod-Enter", run: () => true }, { key: "Tab", run: acceptCompletion }, indentWithTab]),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
  ];
  // The page's policy forbids the style element that CodeMirror would add to a document, but not the
  // sheet that it gives a shadow root.
  const root = room.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root, extensions });
  return {
    show(doc) {
      if (doc !== view.state.doc.toString()) view.setState(EditorState.create({ doc, extensions }));
    },
    pointTo(fault) {
      if (!fault) return view.dispatch({ effects: setFault.of([]) });
      const { from, to, text } = view.state.doc.line(Math.min(fault.line, view.state.doc.lines));
      const start = from + text.length - text.trimStart().length;
      view.dispatch({
        effects: setFault.of([{ from: start, to, severity: "error", message: fault.message }]),
      });
      if (!view.hasFocus)
        view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "nearest", yMargin: 40 }) });
      forceLinting(view);
    },
  };
}
