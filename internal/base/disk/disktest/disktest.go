// Package disktest gives a test a small disk of its own, which it can really fill.
package disktest

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// Disk is an empty file system of 64 MiB.
type Disk struct {
	Path string
	t    *testing.T
}

// Filler is the file that fills the disk. A mock program may write it too, to fill the disk at a later step.
func (d Disk) Filler() string { return filepath.Join(d.Path, ".filler") }

// Fill takes all the room that is left.
func (d Disk) Fill() {
	d.t.Helper()
	filler, err := os.OpenFile(d.Filler(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		d.t.Fatal(err)
	}
	defer filler.Close()
	block := bytes.Repeat([]byte{1}, 1<<20)
	for err == nil {
		_, err = filler.Write(block)
	}
	if !errors.Is(err, syscall.ENOSPC) {
		d.t.Fatal(err)
	}
}

// Free undoes Fill.
func (d Disk) Free() {
	d.t.Helper()
	if err := os.RemoveAll(d.Filler()); err != nil {
		d.t.Fatal(err)
	}
}
