package input

import (
	"syscall/js"

	"linefall/internal/platform"
)

// hearDrop keeps the event from Ebitengine, which panics on a file that is not on disk, such as a picture dragged from another page.
func (d *Devices) hearDrop(e js.Value) {
	e.Call("preventDefault")
	e.Call("stopPropagation")
	var files []File
	items := e.Get("dataTransfer").Get("items")
	for i := range items.Length() {
		file, entry := items.Index(i).Call("getAsFile"), items.Index(i).Call("webkitGetAsEntry")
		if file.Truthy() {
			isFolder := entry.Truthy() && entry.Get("isDirectory").Truthy()
			files = append(files, File{file.Get("name").String(), func() ([]byte, error) { return readBlob(file, isFolder) }})
		}
	}
	if len(files) > 0 {
		d.source.drop = func() ([]File, error) { return files, nil }
	}
}

func (d *Devices) pollDrop() (drop Drop) {
	drop, d.source.drop = d.source.drop, nil
	return drop
}

func readBlob(blob js.Value, isFolder bool) ([]byte, error) {
	switch {
	case isFolder:
		return nil, ErrFolder
	case blob.Get("size").Float() > largestFile:
		return nil, ErrFileTooLarge
	}
	buffer, err := platform.Await(blob.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}
