import { useCallback, useMemo, useState } from "preact/hooks";
import { useMessages } from "../../lib/i18n";
import { navigate, type PageProps, route } from "../../lib/router";
import { linkTo } from "../../sudoku/link";
import { Button } from "../../ui/Button";
import { BadLink } from "../../ui/DeadEnd";
import { Notice } from "../../ui/Notice";
import { Editor } from "./Editor";
import { readEntry } from "./entry";
import { ImportDialog, type ImportTask } from "./ImportDialog";
import { type Imported, linkedOf, type Source, usePasteAndDrop } from "./importing";
import { Landing } from "./Landing";
import { editorMessages, importMessages } from "./messages";
import "./home.css";

/** The last import, and the visit that it led to. It is too big for the address. */
let arrival: { visit: number; imported: Imported } | undefined;

function open(imported: Imported): void {
  navigate(linkTo("/", linkedOf(imported.chosen)));
  arrival = { visit: route.get().visit, imported };
}

/** The start page, or the editor when the address has `p` or `enter`. Both take pasted text and dropped files. */
export default function Home({ query }: PageProps) {
  const t = useMessages(importMessages);
  const entry = useMemo(() => (query.has("p") || query.has("enter") ? readEntry(query) : undefined), [query]);
  const [imported] = useState(arrival?.visit === route.get().visit ? arrival.imported : undefined);
  const [task, setTask] = useState<ImportTask>();
  const hovering = usePasteAndDrop(useCallback((source: Source) => setTask({ source, read: true }), []));
  const onPaste = () => setTask({ source: "", read: false });

  if (entry && "problem" in entry) return <BadLink problem={entry.problem} />;
  return (
    <>
      {entry ? (
        <Editor
          first={entry}
          source={imported && <ReaderNotes {...imported} onTask={setTask} />}
          onPaste={onPaste}
        />
      ) : (
        <Landing onPaste={onPaste} />
      )}
      {task && (
        <ImportDialog task={task} onTask={setTask} onImported={open} onClose={() => setTask(undefined)} />
      )}
      {hovering && <p class="drop-zone">{t.drop}</p>}
    </>
  );
}

function ReaderNotes({ source, parsed, chosen, onTask }: Imported & { onTask(task: ImportTask): void }) {
  const t = useMessages(editorMessages);
  const { notes = [], puzzles } = parsed;
  if (!chosen.title && notes.length === 0 && puzzles.length === 1) return null;
  return (
    <Notice>
      {chosen.title && <b>{chosen.title}</b>}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <div class="row">
        {notes.length > 0 && <Button onClick={() => onTask({ source, read: false })}>{t.readAgain}</Button>}
        {puzzles.length > 1 && (
          <Button onClick={() => onTask({ source, read: true })}>{t.chooseAnother}</Button>
        )}
      </div>
    </Notice>
  );
}
