import { useMessages } from "../../lib/i18n";
import type { Geometry } from "../../sudoku/geometry";
import { messages } from "./messages";

export function useGameTitle({ size, regular }: Geometry): string {
  const t = useMessages(messages);
  return regular ? t.title(`${size}×${size}`) : t.irregular;
}
