package store

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"linefall/internal/replay"
)

const (
	manifestName  = "linefall-backup.json"
	backupVersion = 1
	manifestLimit = 64 << 10

	largestWritten = 100_000_000 // 100 MB, however a megabyte is counted
	largestRead    = 100 << 20   // packed or unpacked
	mostFiles      = 20_000
)

// manifest is the file that makes a zip a backup.
type manifest struct {
	Version  int      `json:"version"`
	Sections []string `json:"sections"`
	Omitted  Omitted  `json:"omitted,omitzero"`
}

type packedFile struct {
	name string
	data []byte
}

// packer collects a backup's files. Nothing is compressed, so it knows what fits.
type packer struct {
	manifest manifest
	files    []packedFile
	room     int
}

func newPacker() *packer {
	return &packer{manifest: manifest{Version: backupVersion}, room: largestWritten - manifestLimit}
}

// add takes all of the files, or none if they do not fit.
func (p *packer) add(files ...packedFile) bool {
	const headers = 128
	size := 0
	for _, f := range files {
		size += headers + 2*len(f.name) + len(f.data)
	}
	if size > p.room || len(p.files)+len(files) >= mostFiles {
		return false
	}
	p.files, p.room = append(p.files, files...), p.room-size
	return true
}

// require is add for what a backup cannot do without.
func (p *packer) require(files ...packedFile) error {
	if !p.add(files...) {
		return ErrBackupTooBig
	}
	return nil
}

func (p *packer) finish() ([]byte, error) {
	text, err := json.Marshal(p.manifest)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(make([]byte, 0, largestWritten-p.room))
	w, now := zip.NewWriter(out), time.Now()
	// With the manifest first, a backup that was cut short is still known for one.
	for _, f := range slices.Insert(p.files, 0, packedFile{manifestName, append(text, '\n')}) {
		to, err := w.CreateHeader(&zip.FileHeader{Name: f.name, Method: zip.Store, Modified: now})
		if err == nil {
			_, err = to.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return out.Bytes(), err
}

// archive is a backup whose limits have been checked, and of which only the manifest has been unpacked.
type archive struct {
	manifest manifest
	files    map[string]*zip.File // by their paths from the manifest's folder
}

func openArchive(data []byte) (*archive, error) {
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) || !bytes.Contains(data, []byte(manifestName)) {
		return nil, ErrNotBackup
	}
	if len(data) > largestRead {
		return nil, ErrBackupTooBig
	}
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%w: it was cut short or changed", ErrBackupDamaged)
	}
	a := new(archive)
	if a.files, err = besideManifest(z); err != nil {
		return nil, err
	}
	room := uint64(largestRead)
	for _, f := range a.files {
		if f.UncompressedSize64 > room || len(a.files) > mostFiles {
			return nil, ErrBackupTooBig
		}
		room -= f.UncompressedSize64
	}
	return a, a.decode(manifestName, manifestLimit, a.decodeManifest)
}

// besideManifest sees through what zipping again adds: enclosing folders, hidden files, and Windows' backslashes.
func besideManifest(z *zip.Reader) (map[string]*zip.File, error) {
	visible, folders := map[string]*zip.File{}, []string(nil)
	for _, f := range z.File {
		name := strings.ReplaceAll(f.Name, `\`, "/")
		if folder, base := path.Split(name); base != "" && base[0] != '.' {
			if visible[name] = f; base == manifestName {
				folders = append(folders, folder)
			}
		}
	}
	switch {
	case len(folders) == 0:
		return nil, ErrNotBackup
	case len(folders) > 1:
		return nil, fmt.Errorf("%w: it holds %d backups, not one", ErrBackupDamaged, len(folders))
	}
	files := map[string]*zip.File{}
	for name, f := range visible {
		if inner, ok := strings.CutPrefix(name, folders[0]); ok {
			files[inner] = f
		}
	}
	return files, nil
}

func (a *archive) decodeManifest(data []byte) error {
	text, err := editedText(data)
	if err != nil {
		return err
	}
	fields, err := parseObject(text)
	switch {
	case err != nil:
		return err
	case fields.isNewerThan(backupVersion):
		return errNewer
	}
	if err := json.Unmarshal(text, &a.manifest); err != nil || a.manifest.Version == backupVersion {
		return err
	}
	return errors.New("it has no version")
}

func (a *archive) has(name string) bool { return a.files[name] != nil }

// list returns the paths of a folder's replays, in order.
func (a *archive) list(folder string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.files)), func(name string) bool {
		return path.Dir(name) != folder || !strings.EqualFold(path.Ext(name), replaySuffix)
	})
}

// decode unpacks a file and hands it over. It names the file and the cause of any error.
func (a *archive) decode(name string, limit int, decode func([]byte) error) error {
	data, err := a.read(name, limit)
	if err == nil {
		err = decode(data)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNewer), errors.Is(err, replay.ErrNewer):
		return fmt.Errorf("%w: %.100s", ErrBackupNewer, name)
	}
	// The cause is not wrapped, lest a backup pass for a bad replay.
	return fmt.Errorf("%w: %.100s: %v", ErrBackupDamaged, name, err)
}

// read relies on package zip to refuse a file that unpacks to more than it states.
func (a *archive) read(name string, limit int) ([]byte, error) {
	f := a.files[name]
	switch {
	case f == nil:
		return nil, errors.New("it is missing")
	case f.UncompressedSize64 > uint64(limit):
		return nil, tooLarge(limit)
	}
	in, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer in.Close()
	out := bytes.NewBuffer(make([]byte, 0, f.UncompressedSize64+bytes.MinRead))
	_, err = io.Copy(out, in)
	return out.Bytes(), err
}
