package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

// codeDirectory is the start of CS_CodeDirectory, from the kernel's cs_blobs.h.
type codeDirectory struct {
	Magic, Length, Version, Flags          uint32
	HashOffset, IdentifierOffset           uint32
	SpecialSlots, CodeSlots, CodeLimit     uint32
	HashSize, HashType, Platform, PageBits uint8
}

// signatureOf returns where a program's signature starts, and its blobs by slot.
func signatureOf(t *testing.T, program []byte) (start uint32, blobs map[uint32][]byte) {
	const codeSignatureCommand, superBlobMagic = 0x1d, 0xfade0cc0
	f, err := macho.NewFile(bytes.NewReader(program))
	check(t, err)
	command := f.Loads[len(f.Loads)-1].Raw()
	if f.ByteOrder.Uint32(command) != codeSignatureCommand {
		t.Fatal("the last load command is not a signature")
	}
	start, size := f.ByteOrder.Uint32(command[8:]), f.ByteOrder.Uint32(command[12:])
	link := f.Segment("__LINKEDIT")
	if end := uint64(len(program)); start%16 != 0 || uint64(start+size) != end || link.Offset+link.Filesz != end || link.Memsz < link.Filesz {
		t.Errorf("a signature of %d bytes at %d, in %+v, does not end the %d bytes", size, start, link.SegmentHeader, end)
	}
	word := func(at uint32) uint32 { return binary.BigEndian.Uint32(program[start+at:]) }
	if word(0) != superBlobMagic {
		t.Fatalf("the signature starts with %#x", word(0))
	}
	blobs = map[uint32][]byte{}
	for i := range word(8) {
		at := word(16 + 8*i)
		blobs[word(12+8*i)] = program[start+at:][:word(at+4)]
	}
	return start, blobs
}

// expectSigned checks every hash of a signature, without the library that wrote it.
func expectSigned(t *testing.T, program, plist, seal []byte) {
	t.Helper()
	const directoryMagic, adHoc, sha256Type, requirementsSlot = 0xfade0c02, 2, 2, 2
	start, blobs := signatureOf(t, program)
	var d codeDirectory
	_, err := binary.Decode(blobs[0], binary.BigEndian, &d)
	check(t, err)
	pages := slices.Collect(slices.Chunk(program[:start], 1<<d.PageBits))
	if d.Magic != directoryMagic || d.Flags != adHoc || d.HashType != sha256Type || d.CodeLimit != start || int(d.CodeSlots) != len(pages) || d.SpecialSlots != 3 {
		t.Fatalf("the code directory for %d bytes is %+v", start, d)
	}
	id, _, _ := strings.Cut(string(blobs[0][d.IdentifierOffset:]), "\x00")
	expectIn(t, string(plist), "CFBundleIdentifier</key><string>"+id+"<")
	for i, covered := range append([][]byte{seal, blobs[requirementsSlot], plist}, pages...) {
		slot := i - int(d.SpecialSlots)
		if hash := sha256.Sum256(covered); !bytes.HasPrefix(blobs[0][int(d.HashOffset)+slot*sha256.Size:], hash[:]) {
			t.Fatalf("the hash in slot %d is wrong", slot)
		}
	}
}

// expectSameProgram checks that signing has changed no more than it must.
func expectSameProgram(t *testing.T, signed, original []byte) {
	t.Helper()
	before, err := macho.NewFile(bytes.NewReader(original))
	check(t, err)
	after, err := macho.NewFile(bytes.NewReader(signed))
	check(t, err)
	const codeSignatureCommand = 0x1d
	end := len(original)
	for i, load := range before.Loads {
		if before.ByteOrder.Uint32(load.Raw()) == codeSignatureCommand {
			end = int(before.ByteOrder.Uint32(load.Raw()[8:]))
		} else if segment, _ := load.(*macho.Segment); (segment == nil || segment.Name != "__LINKEDIT") && !bytes.Equal(load.Raw(), after.Loads[i].Raw()) {
			t.Errorf("load command %d was %x, and is %x", i, load.Raw(), after.Loads[i].Raw())
		}
	}
	if code := before.Section("__text").Offset; !bytes.Equal(signed[code:end], original[code:end]) {
		t.Error("the code or its data has changed")
	}
}

// expectSealed checks that the seal has every file of a bundle's contents that the signature does not cover itself.
func expectSealed(t *testing.T, contents fs.FS, seal string) {
	t.Helper()
	resources := 0
	check(t, fs.WalkDir(contents, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains([]string{"Info.plist", "MacOS/linefall", "_CodeSignature/CodeResources"}, name) {
			return err
		}
		data, err := fs.ReadFile(contents, name)
		hash := sha256.Sum256(data)
		expectIn(t, seal, "<key>"+name+"</key><dict><key>hash2</key><data>"+base64.StdEncoding.EncodeToString(hash[:])+"<")
		resources++
		return err
	}))
	if listed := strings.Count(seal, "hash2"); listed != resources || listed == 0 {
		t.Errorf("the seal lists %d files of %d", listed, resources)
	}
}
