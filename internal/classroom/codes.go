package classroom

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
)

// codeLetters has no vowels, so that codes spell no words, and no characters that look alike.
const codeLetters = "BCDFGHJKMNPQRTVWX346789"

// A code's length tells its kind.
const (
	deskCodeLength = 4
	roomCodeLength = 5
	cardCodeLength = 12
)

// newCode makes a code for people to type.
func newCode(length int) string {
	code := make([]byte, length)
	_, _ = rand.Read(code) // it never fails
	for i := range code {
		code[i] = codeLetters[int(code[i])%len(codeLetters)]
	}
	return string(code)
}

func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// idFor is the same for a request that is repeated with its key. With no key it is a new one.
func idFor(key string) string { return hashOf(cmp.Or(key, rand.Text()))[:16] }
