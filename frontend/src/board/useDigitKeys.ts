import { useEffect, useRef } from "preact/hooks";
import { type Alphabet, digitOf, hasAlphabets } from "../sudoku/alphabet";

export interface Modifiers {
  shift: boolean;
  alt: boolean;
}

/** How long a "1" waits to become "12" on a board written in numbers. */
const secondKeyMs = 700;

/** Shift and Alt change what a key types, so it is then known by its place on the keyboard. */
function typedSymbol(event: KeyboardEvent): string {
  if (/^[0-9a-z]$/i.test(event.key) || !(event.shiftKey || event.altKey)) return event.key;
  return /^(?:Digit|Key)(.)$/.exec(event.code)?.[1] ?? event.key;
}

/**
 * Turns key presses into digits. `press` reports whether it used the key;
 * `flush` enters a number that is still waiting for its second figure.
 */
export function useDigitKeys(size: number, alphabet: Alphabet | undefined) {
  const waiting = useRef<{ symbol: string; enter(): void; timer: ReturnType<typeof setTimeout> } | undefined>(
    undefined,
  );
  useEffect(() => () => clearTimeout(waiting.current?.timer), []);

  function take() {
    const first = waiting.current;
    clearTimeout(first?.timer);
    waiting.current = undefined;
    return first;
  }

  const flush = () => take()?.enter();

  function press(event: KeyboardEvent, enter: (digit: number, modifiers: Modifiers) => void): boolean {
    const symbol = typedSymbol(event);
    const modifiers = { shift: event.shiftKey, alt: event.altKey };
    const joined = waiting.current && digitOf(waiting.current.symbol + symbol, size, alphabet);
    if (joined) {
      take();
      enter(joined, modifiers);
      return true;
    }
    flush();
    const digit = digitOf(symbol, size, alphabet);
    if (!digit) return false;
    if (alphabet === "numbers" && hasAlphabets(size) && digit * 10 <= size) {
      waiting.current = {
        symbol,
        enter: () => enter(digit, modifiers),
        timer: setTimeout(flush, secondKeyMs),
      };
    } else {
      enter(digit, modifiers);
    }
    return true;
  }

  return { press, flush };
}
