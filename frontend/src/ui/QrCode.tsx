import { useMemo } from "preact/hooks";
import { encode } from "uqr";

interface QrCodeProps {
  text: string;
  /** Says where the code leads, for those who cannot see it. */
  label: string;
  class?: string;
}

/** The blank margin that scanners need, in modules. */
const quietZone = 4;

/** One rectangle for each run of dark modules in a row. */
function outline(rows: boolean[][]): string {
  return rows
    .flatMap((row, y) =>
      [...row.map(Number).join("").matchAll(/1+/g)].map(
        (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
      ),
    )
    .join("");
}

/** A square QR code as wide as its class makes it. It is black on white in every theme, as scanners expect. */
export function QrCode({ text, label, class: className }: QrCodeProps) {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: quietZone });
    return { size: code.size, path: outline(code.data) };
  }, [text]);
  return (
    <svg
      class={className}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
