// Command sign gives Mach-O programs, in place, an ad-hoc signature that covers their bundle.
//
//	sign IDENTIFIER Info.plist CodeResources PROGRAM...
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"log"
	"os"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 5 {
		log.Fatal("usage: sign IDENTIFIER Info.plist CodeResources PROGRAM...")
	}
	plist, plistErr := os.ReadFile(os.Args[2])
	seal, sealErr := os.ReadFile(os.Args[3])
	if err := errors.Join(plistErr, sealErr); err != nil {
		log.Fatal(err)
	}
	sealHash := sha256.Sum256(seal)
	for _, path := range os.Args[4:] {
		if err := sign(path, codesign.Config{ID: os.Args[1], Flags: types.ADHOC, InfoPlist: plist, ResourceDirSlotHash: sealHash[:]}); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

func sign(path string, config codesign.Config) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	program, err := macho.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if err := program.CodeSign(&config); err != nil {
		return err
	}
	var saved bytes.Buffer
	if err := program.SaveBuffer(&saved); err != nil {
		return err
	}
	// The library closes the gaps that Go's linker leaves between segments, which moves them
	// from where it has hashed them. So only its header and its last segment are taken.
	const headerSize = 32
	commandsEnd, link := headerSize+program.SizeCommands, program.Segment("__LINKEDIT")
	if commandsEnd > program.Section("__TEXT", "__text").Offset {
		return errors.New("no room for the signature's load command")
	}
	out := saved.Bytes()
	return os.WriteFile(path, slices.Concat(out[:commandsEnd], data[commandsEnd:link.Offset], out[uint64(len(out))-link.Filesz:]), 0o755)
}
