// Package bundletest makes folders and archives for tests.
package bundletest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/mholt/archives"
)

// Files has each one's content by its path with slashes.
type Files map[string]string

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

// Must stops a test at an error that it does not expect.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Write puts the files in a folder, and returns that.
func (f Files) Write(folder string) string {
	for name, content := range f {
		path := filepath.Join(folder, name)
		Must(0, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(0, os.WriteFile(path, []byte(content), 0o644))
	}
	return folder
}

// Under returns the files inside one more folder.
func (f Files) Under(folder string) Files {
	moved := Files{}
	for name, content := range f {
		moved[folder+"/"+name] = content
	}
	return moved
}

// Zip is the content of a zip of the files.
func (f Files) Zip() string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range f.names() {
		Must(Must(archive.Create(name)).Write([]byte(f[name])))
	}
	Must(0, archive.Close())
	return data.String()
}

// Tar is the content of a compressed tar archive.
func (f Files) Tar(compression archives.Compressor) string {
	var data bytes.Buffer
	compressed := Must(compression.OpenWriter(&data))
	archive := tar.NewWriter(compressed)
	for _, name := range f.names() {
		Must(0, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(f[name])), Mode: 0o644}))
		Must(archive.Write([]byte(f[name])))
	}
	Must(0, archive.Close())
	Must(0, compressed.Close())
	return data.String()
}

// Rar is the content of a RAR 5 archive with no compression, which no free tool writes.
func (f Files) Rar() string {
	const mainHeader, fileHeader, endHeader, hasData, hasChecksum, onUnix = 1, 2, 5, 2, 4, 1
	data := append([]byte("Rar!\x1a\x07\x01\x00"), rarBlock([]byte{mainHeader, 0, 0})...)
	for _, name := range f.names() {
		content := []byte(f[name])
		header := binary.AppendUvarint([]byte{fileHeader, hasData}, uint64(len(content)))
		header = binary.AppendUvarint(append(header, hasChecksum), uint64(len(content)))
		header = binary.AppendUvarint(header, 0o100644)
		header = binary.LittleEndian.AppendUint32(header, crc32.ChecksumIEEE(content))
		header = binary.AppendUvarint(append(header, 0, onUnix), uint64(len(name)))
		data = slices.Concat(data, rarBlock(append(header, name...)), content)
	}
	return string(append(data, rarBlock([]byte{endHeader, 0, 0})...))
}

func rarBlock(header []byte) []byte {
	sized := append(binary.AppendUvarint(nil, uint64(len(header))), header...)
	return append(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(sized)), sized...)
}
