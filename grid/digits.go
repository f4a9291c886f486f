package grid

import (
	"iter"
	"math/bits"
)

// Digit is a value from 1 to the board's size. Zero stands for an empty cell.
type Digit int

// Digits is a set of digits: bit d is set when digit d is in it.
type Digits uint32

// DigitsOf returns the set of the given digits.
func DigitsOf(digits ...Digit) Digits {
	var set Digits
	for _, d := range digits {
		set |= 1 << d
	}
	return set
}

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s&(1<<d) != 0 }

// With returns the set with d added.
func (s Digits) With(d Digit) Digits { return s | 1<<d }

// Without returns the set with d removed.
func (s Digits) Without(d Digit) Digits { return s &^ (1 << d) }

// Len returns how many digits the set holds.
func (s Digits) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the smallest digit of the set, or zero when it is empty.
func (s Digits) First() Digit { return Digit(bits.TrailingZeros32(uint32(s)) & 31) }

// All yields the digits in rising order.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
