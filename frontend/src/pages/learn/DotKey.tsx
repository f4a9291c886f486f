import { useMessages } from "../../lib/i18n";
import { allDigits, listDigits } from "../../sudoku/digits";
import { boxShape } from "../../sudoku/geometry";
import { messages } from "./messages";

/** A cell with each digit where its dot would sit. */
export function DotKey({ size }: { size: number }) {
  const t = useMessages(messages);
  const gridTemplateColumns = `repeat(${boxShape(size).columns}, 1fr)`;
  return (
    <p class="learn-dot-key muted small">
      <span aria-hidden="true" style={{ gridTemplateColumns }}>
        {listDigits(allDigits(size)).map((digit) => (
          <b key={digit}>{digit}</b>
        ))}
      </span>
      {t.dotKey}
    </p>
  );
}
