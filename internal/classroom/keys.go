package classroom

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"strings"
)

const (
	// codeSymbols has no vowels, which could spell something rude, and no 0, 1 or L, which get misread.
	codeSymbols = "BCDFGHJKMNPQRSTVWXZ23456789"
	codeLength  = 6
)

func newCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeSymbols)))) // rand.Reader never fails
		code[i] = codeSymbols[n.Int64()]
	}
	return string(code)
}

var codeSeparators = strings.NewReplacer(" ", "", "-", "")

// readCode forgives small letters, spaces and hyphens. What it accepts is safe in a NATS subject.
func readCode(typed string) (string, bool) {
	code := strings.ToUpper(codeSeparators.Replace(typed))
	return code, len(code) == codeLength && strings.Trim(code, codeSymbols) == ""
}

// fingerprint is stored in place of a key, so that the stored data admits nobody.
// A key has 128 random bits, which is why a plain hash is enough.
func fingerprint(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:16])
}
