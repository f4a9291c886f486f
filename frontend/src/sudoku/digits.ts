/** A set of digits as a bit mask: bit 0 is the digit 1. */
export type Digits = number;

export function digitBit(digit: number): Digits {
  return digit > 0 ? 1 << (digit - 1) : 0;
}

export function hasDigit(digits: Digits | undefined, digit: number): boolean {
  return ((digits ?? 0) & digitBit(digit)) !== 0;
}

export function allDigits(size: number): Digits {
  return (1 << size) - 1;
}

export function listDigits(digits: Digits | undefined): number[] {
  const list: number[] = [];
  for (let rest = digits ?? 0, digit = 1; rest !== 0; rest >>>= 1, digit++) {
    if (rest & 1) list.push(digit);
  }
  return list;
}

/** The numbers from 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
