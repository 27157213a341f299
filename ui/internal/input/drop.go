package input

import (
	"errors"
	"io"
	"io/fs"
	"strings"
)

const largestFile = 100 << 20

// Why a dropped file was not taken.
var (
	ErrFileTooLarge = errors.New("the file is larger than 100 MB")
	ErrFolder       = errors.New("it is a folder")
	ErrUnknownFile  = errors.New("not a picture, music, a replay or a backup")
)

// Drop lists the files that were dropped on the window together. It may block.
type Drop func() ([]File, error)

// File is one dropped file.
type File struct {
	Name string
	Read func() ([]byte, error) // may block
}

// DropOf offers the entries at the top of a file system.
func DropOf(folder fs.FS) Drop {
	return func() (files []File, err error) {
		entries, err := fs.ReadDir(folder, ".")
		for _, entry := range entries {
			files = append(files, File{entry.Name(), func() ([]byte, error) { return readLimited(folder, entry.Name()) }})
		}
		return files, err
	}
}

func readLimited(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, ErrFolder
	case info.Size() > largestFile:
		return nil, ErrFileTooLarge
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// withDots lets extensions be given with or without their dot.
func withDots(extensions []string) (dotted []string) {
	for _, extension := range extensions {
		dotted = append(dotted, "."+strings.TrimPrefix(extension, "."))
	}
	return dotted
}
