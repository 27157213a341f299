package store

import (
	"encoding/base64"
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall/js"
)

const inBrowser = true

// browser keeps the top folder's files in localStorage, which is written at once
// and so survives a closing tab. Subfolders, which hold replays and the player's
// own files, would outgrow its few megabytes, and go in IndexedDB.
type browser struct {
	prefix string
	local  js.Value
	bulk   *database
}

// openBackend takes dir as a prefix that keeps one set of data apart from another.
func openBackend(dir string) (b backend, folder string) {
	local, err := property(js.Global(), "localStorage")
	if err != nil {
		return nowhere{err}, ""
	}
	return &browser{path.Join("linefall", dir) + "/", local, new(database)}, ""
}

// call returns what JavaScript throws as an error.
func call(object js.Value, method string, args ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	return object.Call(method, args...), nil
}

// property reads one that may be missing, or that throws where the player has blocked storage.
func property(object js.Value, name string) (js.Value, error) {
	value, err := call(js.Global().Get("Reflect"), "get", object, name)
	if err == nil && !value.Truthy() {
		err = errors.New("this browser has no " + name)
	}
	return value, err
}

func isBulk(name string) bool { return strings.Contains(name, "/") }

// isBinary says which files localStorage, which holds only text, gets as base64.
func isBinary(name string) bool { return strings.Contains(name, replaySuffix) }

func (b *browser) read(name string, limit int) (data []byte, err error) {
	if isBulk(name) {
		data, err = b.bulk.get(b.prefix + name)
	} else {
		data, err = b.readLocal(name)
	}
	if len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, err
}

func (b *browser) readLocal(name string) ([]byte, error) {
	item, err := call(b.local, "getItem", b.prefix+name)
	switch {
	case err != nil:
		return nil, err
	case item.IsNull():
		return nil, fs.ErrNotExist
	case !isBinary(name):
		return []byte(item.String()), nil
	}
	data, err := base64.StdEncoding.DecodeString(item.String())
	if err != nil {
		return nil, errors.Join(errUnreadable, err)
	}
	return data, nil
}

func (b *browser) write(name string, data []byte) (err error) {
	switch {
	case isBulk(name):
		err = b.bulk.put(b.prefix+name, data)
	case isBinary(name):
		_, err = call(b.local, "setItem", b.prefix+name, base64.StdEncoding.EncodeToString(data))
	default:
		_, err = call(b.local, "setItem", b.prefix+name, string(data))
	}
	return err
}

func (b *browser) rename(from, to string) error {
	if isBulk(from) {
		data, err := b.bulk.get(b.prefix + from)
		if err == nil {
			err = b.bulk.put(b.prefix+to, data)
		}
		if err != nil {
			return err
		}
	} else if _, err := call(b.local, "setItem", b.prefix+to, b.local.Call("getItem", b.prefix+from)); err != nil {
		return err
	}
	return b.remove(from)
}

func (b *browser) remove(name string) error {
	if isBulk(name) {
		return b.bulk.delete(b.prefix + name)
	}
	_, err := call(b.local, "removeItem", b.prefix+name)
	return err
}

func (b *browser) list(folder string) (names []string, err error) {
	var keys js.Value
	prefix := b.prefix
	if folder == "." {
		keys, err = call(js.Global().Get("Object"), "keys", b.local)
	} else {
		keys, err = b.bulk.keys()
		prefix += folder + "/"
	}
	if err != nil {
		return nil, err
	}
	for i := range keys.Length() {
		if name, ok := strings.CutPrefix(keys.Index(i).String(), prefix); ok && !isBulk(name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// lock does nothing. Settings and records are read and written back without
// yielding to the browser, and a closing tab could not wait for a lock.
func (b *browser) lock() (unlock func(), err error) { return func() {}, nil }
