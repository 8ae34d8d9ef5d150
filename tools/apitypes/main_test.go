package main

import (
	"os"
	"testing"
)

func TestThePagesTypesAreUpToDate(t *testing.T) {
	if written, err := os.ReadFile("../../" + output); err != nil || string(written) != generate() {
		t.Errorf("%s is out of date (%v): run go run ./tools/apitypes", output, err)
	}
}
