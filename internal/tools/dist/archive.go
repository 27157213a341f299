package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"strings"
	"time"
)

// A file is a package, or an entry in one. A folder's name ends in a slash.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	switch {
	case strings.HasSuffix(f.name, "/"):
		return fs.ModeDir | 0o755
	case f.executable:
		return 0o755
	}
	return 0o644
}

// withFolders lists each folder before the first file in it, so that it is unpacked with the right mode.
func withFolders(files []file) []file {
	var all []file
	listed := map[string]bool{}
	for _, f := range files {
		for i, c := range f.name {
			if c == '/' && !listed[f.name[:i+1]] {
				listed[f.name[:i+1]] = true
				all = append(all, file{name: f.name[:i+1]})
			}
		}
		all = append(all, f)
	}
	return all
}

func zipOf(files []file, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range withFolders(files) {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode())
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func tarGzOf(files []file, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, f := range withFolders(files) {
		// The writer tells a folder by its final slash.
		header := &tar.Header{
			Name: f.name, Size: int64(len(f.data)), Mode: int64(f.mode().Perm()), ModTime: modified,
			Uname: "root", Gname: "root", Format: tar.FormatGNU,
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressed.Close())
	return out.Bytes(), err
}
