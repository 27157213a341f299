package store

import (
	"errors"
	"io/fs"
	"sync"
	"syscall/js"
)

const (
	databaseName    = "linefall"
	databaseVersion = 1
	objectStore     = "files"
)

// database is an IndexedDB table of byte arrays. Its methods wait for the
// browser, so they must not be called from an event's handler.
type database struct {
	mu         sync.Mutex
	connection js.Value // undefined until it is needed
}

// await waits for one of two events, and returns the target's error after the second.
func await(target js.Value, success, failure string) error {
	events := make(chan string, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		events <- args[0].Get("type").String()
		return nil
	})
	defer listener.Release()
	target.Set("on"+success, listener)
	target.Set("on"+failure, listener)
	if <-events == success {
		return nil
	}
	if cause := target.Get("error"); cause.Truthy() {
		return js.Error{Value: cause}
	}
	return errors.New("the browser's database gave up")
}

func connect() (js.Value, error) {
	factory, err := property(js.Global(), "indexedDB")
	if err != nil {
		return js.Undefined(), err
	}
	request, err := call(factory, "open", databaseName, databaseVersion)
	if err != nil {
		return js.Undefined(), err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", objectStore) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := await(request, "success", "error"); err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

// begin starts a transaction. It connects again if the browser has closed the connection, as phones do.
func (d *database) begin(mode string) (transaction js.Value, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.connection.Truthy() {
		if transaction, err = call(d.connection, "transaction", objectStore, mode); err == nil {
			return transaction, nil
		}
	}
	if d.connection, err = connect(); err != nil {
		return js.Undefined(), err
	}
	return call(d.connection, "transaction", objectStore, mode)
}

// do makes one request, and waits until its transaction is complete.
func (d *database) do(mode, method string, args ...any) (js.Value, error) {
	transaction, err := d.begin(mode)
	if err != nil {
		return js.Undefined(), err
	}
	request, err := call(transaction.Call("objectStore", objectStore), method, args...)
	if err == nil {
		err = await(transaction, "complete", "abort")
	}
	if err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

func (d *database) get(key string) ([]byte, error) {
	array, err := d.do("readonly", "get", key)
	switch {
	case err != nil:
		return nil, err
	case !array.InstanceOf(js.Global().Get("Uint8Array")):
		return nil, fs.ErrNotExist
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}

func (d *database) put(key string, data []byte) error {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	_, err := d.do("readwrite", "put", array, key)
	return err
}

func (d *database) delete(key string) error {
	_, err := d.do("readwrite", "delete", key)
	return err
}

func (d *database) keys() (js.Value, error) { return d.do("readonly", "getAllKeys") }
