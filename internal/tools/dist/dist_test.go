package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"io/fs"
	"net/mail"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"linefall/internal/tools/release"
)

// testPackager packages stand-ins for the game, which takes minutes to compile for every target.
func testPackager(t *testing.T) packager {
	t.Chdir("../../..")
	return packager{
		version: version{Name: "1.2.0-3-gabc", Numbers: "1.2.0"},
		time:    time.Unix(1_800_000_000, 0).UTC(),
		site:    []file{{name: "index.html", data: []byte("the page")}},
		compile: func(target release.Target) (game program, err error) {
			game = program{binary: []byte("game for " + target.Arch), licences: []byte("licences for " + target.OS)}
			if target.OS != "linux" {
				game.binary, err = target.Build("./internal/tools/dist/testdata/empty", "")
			}
			return game, err
		},
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectIn(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from %.2000q", phrase, text)
		}
	}
}

// output runs one of the system's own archive tools, as a check that is not ours.
func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
		t.Skipf("%s is not installed", program)
	}
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func openZip(t *testing.T, pack func() ([]file, error), wantName string) (archive *zip.Reader, read func(name string) []byte) {
	t.Helper()
	packages, err := pack()
	check(t, err)
	if packages[0].name != wantName {
		t.Errorf("named %s, want %s", packages[0].name, wantName)
	}
	archive, err = zip.NewReader(bytes.NewReader(packages[0].data), int64(len(packages[0].data)))
	check(t, err)
	return archive, func(name string) []byte {
		data, err := fs.ReadFile(archive, name)
		check(t, err)
		return data
	}
}

func TestVersions(t *testing.T) {
	for name, debian := range map[string]string{
		"1.2.0": "1.2.0", "1.2.0-3-gabc-dirty": "1.2.0+3+gabc+dirty", "1.2.0-rc1": "1.2.0~rc1", "1.2.0-rc1-2-gabc": "1.2.0~rc1+2+gabc",
	} {
		if v, err := parseVersion(name); err != nil || v.Numbers != "1.2.0" || v.Debian() != debian {
			t.Errorf("%s: %+v, %s, %v", name, v, v.Debian(), err)
		}
	}
	for _, name := range []string{"", "v1.2.0", "1.2", "abc1234", "1.2.0-a/b", "1.2.0 x"} {
		if _, err := parseVersion(name); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestLinuxPackages(t *testing.T) {
	packages, err := testPackager(t).linux()
	check(t, err)
	dir := t.TempDir()
	check(t, publish(dir, packages))

	for _, arch := range []string{"amd64", "arm64"} {
		folder := filepath.Join(dir, "linefall-1.2.0-3-gabc-linux-"+arch)
		output(t, "tar", "-xzf", folder+".tar.gz", "-C", dir)
		expectIn(t, output(t, "cat", folder+"/linefall", folder+"/LICENSES.txt"), "game for "+arch, "licences for linux")
		output(t, "test", "-x", folder+"/linefall")
		expectIn(t, output(t, "cat", folder+"/web/index.html", folder+"/server/Caddyfile", folder+"/server/linefall.service"), "the page", "reverse_proxy", "linefall serve")
	}

	deb := filepath.Join(dir, "linefall_1.2.0-3-gabc_amd64.deb")
	expectIn(t, output(t, "dpkg-deb", "--field", deb), "Package: linefall\n", "Version: 1.2.0+3+gabc\n", "Depends: libc6, libx11-6, libgl1\n")
	if _, err := mail.ParseAddress(strings.TrimSpace(output(t, "dpkg-deb", "--field", deb, "Maintainer"))); err != nil {
		t.Errorf("the maintainer: %v", err)
	}
	output(t, "dpkg-deb", "--raw-extract", deb, filepath.Join(dir, "root"))
	output(t, "sh", "-c", `cd "$0" && md5sum --check DEBIAN/md5sums`, filepath.Join(dir, "root"))
	expectIn(t, output(t, "cat", dir+"/root/usr/bin/linefall", dir+"/root/usr/share/doc/linefall/copyright"), "game for amd64", "licences for linux")
	var listing strings.Builder
	for line := range strings.Lines(output(t, "dpkg-deb", "--contents", deb)) {
		fields := strings.Fields(line)
		fmt.Fprintln(&listing, fields[0], fields[1], fields[5])
	}
	expectIn(t, listing.String(),
		"drwxr-xr-x root/root ./usr/bin/\n-rwxr-xr-x root/root ./usr/bin/linefall\n",
		"-rw-r--r-- root/root ./usr/share/applications/linefall.desktop\n",
		"./usr/share/icons/hicolor/48x48/apps/linefall.png\n", "./usr/share/doc/linefall/copyright\n",
		"./usr/share/linefall/web/index.html\n", "./usr/share/linefall/server/Caddyfile\n")

	// The desktop's own tools must find the way from a replay's name to the program.
	share := filepath.Join(dir, "root/usr/share")
	output(t, "desktop-file-validate", share+"/applications/linefall.desktop")
	output(t, "update-mime-database", share+"/mime")
	output(t, "update-desktop-database", share+"/applications")
	expectIn(t, output(t, "cat", share+"/mime/globs2", share+"/applications/mimeinfo.cache", share+"/applications/linefall.desktop"),
		"application/x-linefall-replay:*.lfr\n", "application/x-linefall-replay=linefall.desktop;", "Exec=linefall %f\n")
}

func TestTheDebIsTheSameEachTime(t *testing.T) {
	p, game := testPackager(t), program{binary: []byte("game"), licences: []byte("licences")}
	first, err := p.deb(game)
	check(t, err)
	second, err := p.deb(game)
	check(t, err)
	if !bytes.Equal(first.data, second.data) {
		t.Error("two builds differ")
	}
	dir := t.TempDir()
	check(t, publish(dir, []file{first}))
	t.Setenv("TZ", "UTC")
	for line := range strings.Lines(output(t, "dpkg-deb", "--contents", filepath.Join(dir, first.name))) {
		expectIn(t, line, p.time.Format("2006-01-02 15:04"))
	}
}

func TestMacPackage(t *testing.T) {
	p := testPackager(t)
	archive, read := openZip(t, p.macOS, "linefall-1.2.0-3-gabc-macos.zip")
	const contents = "Linefall.app/Contents/"
	if info, err := fs.Stat(archive, contents+"MacOS/linefall"); err != nil || info.Mode() != 0o755 {
		t.Errorf("the program is %v, %v", info, err)
	}
	both := read(contents + "MacOS/linefall")
	fat, err := macho.NewFatFile(bytes.NewReader(both))
	check(t, err)
	plist, seal := read(contents+"Info.plist"), read(contents+"_CodeSignature/CodeResources")
	if len(fat.Arches) != 2 || fat.Arches[0].FatArchHeader.Cpu != macho.CpuAmd64 || fat.Arches[1].FatArchHeader.Cpu != macho.CpuArm64 {
		t.Fatalf("holds %+v", fat.Arches)
	}
	for i, arch := range []string{"amd64", "arm64"} {
		original, err := p.compile(release.Target{OS: "darwin", Arch: arch})
		check(t, err)
		if fat.Arches[i].Offset%(1<<14) != 0 {
			t.Errorf("%s is at %d, within a page", arch, fat.Arches[i].Offset)
		}
		half := both[fat.Arches[i].Offset:][:fat.Arches[i].Size]
		expectSigned(t, half, plist, seal)
		expectSameProgram(t, half, original.binary)
	}
	folder, err := fs.Sub(archive, "Linefall.app/Contents")
	check(t, err)
	expectSealed(t, folder, string(seal))
	check(t, xml.Unmarshal(seal, new(struct{})))

	expectIn(t, string(plist), "LSItemContentTypes</key><array><string>game.linefall.replay<", "UTTypeIdentifier</key><string>game.linefall.replay<", ">lfr<")
	check(t, xml.Unmarshal(plist, new(struct{})))
	expectIn(t, string(plist), "CFBundleExecutable</key><string>linefall<", "CFBundleIconFile</key><string>linefall.icns<", "CFBundleVersion</key><string>1.2.0<")
	icon := read(contents + "Resources/linefall.icns")
	if string(icon[:4]) != "icns" || int(binary.BigEndian.Uint32(icon[4:])) != len(icon) || string(icon[16:20]) != "\x89PNG" {
		t.Errorf("the icon, of %d bytes, starts %q", len(icon), icon[:20])
	}
	expectIn(t, string(read(contents+"Resources/LICENSES.txt")), "licences for darwin")
	expectIn(t, string(read(contents+"Resources/web/index.html")), "the page")
}

func TestWindowsPackage(t *testing.T) {
	_, read := openZip(t, testPackager(t).windows, "linefall-1.2.0-3-gabc-windows-amd64.zip")
	exe, err := pe.NewFile(bytes.NewReader(read("linefall.exe")))
	check(t, err)
	if subsystem := exe.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("subsystem %d would open a console", subsystem)
	}
	section := exe.Section(".rsrc")
	if section == nil {
		t.Fatal("no resources")
	}
	resources, err := section.Data()
	check(t, err)
	expectIn(t, strings.ReplaceAll(string(resources), "\x00", ""), "permonitorv2", "ProductVersion1.2.0-3-gabc", "\x89PNG")
	expectIn(t, string(read("LICENSES.txt")), "licences for windows")
	expectIn(t, string(read("web/index.html")), "the page")
}

func TestWebPackageHasThePageAtItsTop(t *testing.T) {
	site, p := t.TempDir(), testPackager(t)
	check(t, os.WriteFile(filepath.Join(site, "index.html"), []byte("page"), 0o644))
	var err error
	p.site, err = readSite(site)
	check(t, err)
	_, read := openZip(t, p.web, "linefall-1.2.0-3-gabc-web.zip")
	expectIn(t, string(read("index.html")), "page")
}

func TestPublishReplacesOnlyEarlierPackages(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "notes.zip"), nil, 0o644))
	check(t, publish(dir, []file{{name: "old.zip"}}))
	check(t, publish(dir, []file{{name: "new.zip", data: []byte("abc")}}))
	if names, _ := fs.Glob(os.DirFS(dir), "*"); !slices.Equal(names, []string{"SHA256SUMS", "new.zip", "notes.zip"}) {
		t.Errorf("the folder holds %q", names)
	}
	sums, _ := os.ReadFile(filepath.Join(dir, "SHA256SUMS"))
	if want := "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  new.zip\n"; string(sums) != want {
		t.Errorf("sums %q, want %q", sums, want)
	}
}
