package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"os"
	"slices"

	"linefall/internal/tools/release"
)

func (p packager) macOS() ([]file, error) {
	intel, err := p.compile(release.Target{OS: "darwin", Arch: "amd64"})
	if err != nil {
		return nil, err
	}
	apple, err := p.compile(release.Target{OS: "darwin", Arch: "arm64"})
	if err != nil {
		return nil, err
	}
	icon, err := icns()
	if err != nil {
		return nil, err
	}
	resources := []file{{name: "Resources/LICENSES.txt", data: apple.licences}, {name: "Resources/linefall.icns", data: icon}}
	resources = append(resources, p.siteIn("Resources/web")...)
	plist, codeResources := p.text("Info.plist"), seal(resources)
	halves, err := signed(plist, codeResources, intel.binary, apple.binary)
	if err != nil {
		return nil, err
	}
	both, err := universal(halves...)
	if err != nil {
		return nil, err
	}
	bundle := append(resources,
		file{name: "Info.plist", data: plist},
		file{name: "MacOS/linefall", data: both, executable: true},
		file{name: "_CodeSignature/CodeResources", data: codeResources})
	for i := range bundle {
		bundle[i].name = "Linefall.app/Contents/" + bundle[i].name
	}
	return p.zip("macos", append(bundle, file{name: "README.txt", data: p.text("macos.txt")}))
}

// universal joins Mach-O programs for different processors into one file. Each
// goes in unchanged, which keeps its signature valid.
func universal(programs ...[]byte) ([]byte, error) {
	const alignBits = 14 // Apple silicon has 16 KiB pages
	const align = 1 << alignBits
	header := []uint32{macho.MagicFat, uint32(len(programs))}
	out := make([]byte, align)
	for _, program := range programs {
		f, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		out = append(out, make([]byte, -len(out)&(align-1))...)
		header = append(header, uint32(f.Cpu), f.SubCpu, uint32(len(out)), uint32(len(program)), alignBits)
		out = append(out, program...)
	}
	_, err := binary.Encode(out, binary.BigEndian, header)
	return out, err
}

// icns returns the app's icon. macOS scales the large picture, which has the
// margin that its icons all have, and uses the small one in lists.
func icns() ([]byte, error) {
	block := func(kind string, body []byte) []byte {
		return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(body))), body)
	}
	small, err := os.ReadFile(iconPath("32"))
	if err != nil {
		return nil, err
	}
	large, err := os.ReadFile(iconPath("mac"))
	return block("icns", slices.Concat(block("ic11", small), block("ic10", large))), err
}
