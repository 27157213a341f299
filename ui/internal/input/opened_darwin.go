package input

import (
	"encoding/binary"

	"github.com/ebitengine/purego/objc"
)

// hearOpenedFiles delivers the files that Finder asks the program to open, which it does by
// an Apple event and not on the command line. It must be called before the window opens.
func hearOpenedFiles() <-chan Drop {
	opened := make(chan Drop, 1)
	willLaunch, open := objc.RegisterName("willLaunch:"), objc.RegisterName("open:reply:")
	class, err := objc.RegisterClass("LinefallDocuments", objc.GetClass("NSObject"), nil, nil, []objc.MethodDef{
		// Any earlier, AppKit's own handler would replace this one. Any later, the first event would have gone by.
		{Cmd: willLaunch, Fn: func(self objc.ID, _ objc.SEL, _ objc.ID) {
			ask[objc.ID](objc.ID(objc.GetClass("NSAppleEventManager")), "sharedAppleEventManager").Send(
				objc.RegisterName("setEventHandler:andSelector:forEventClass:andEventID:"), self, open, fourCharacters("aevt"), fourCharacters("odoc"))
		}},
		{Cmd: open, Fn: func(_ objc.ID, _ objc.SEL, event, _ objc.ID) {
			files := filesAt(pathsIn(event)...)
			select {
			case opened <- func() ([]File, error) { return files, nil }:
			default:
			}
		}},
	})
	if err != nil {
		return nil // a second game in one process
	}
	name := ask[objc.ID](objc.ID(objc.GetClass("NSString")), "alloc").Send(
		objc.RegisterName("initWithUTF8String:"), "NSApplicationWillFinishLaunchingNotification")
	ask[objc.ID](objc.ID(objc.GetClass("NSNotificationCenter")), "defaultCenter").Send(
		objc.RegisterName("addObserver:selector:name:object:"), ask[objc.ID](objc.ID(class), "new"), willLaunch, name, objc.ID(0))
	return opened
}

func fourCharacters(code string) uint32 { return binary.BigEndian.Uint32([]byte(code)) }

func pathsIn(event objc.ID) (paths []string) {
	list := event.Send(objc.RegisterName("paramDescriptorForKeyword:"), fourCharacters("----")).
		Send(objc.RegisterName("coerceToDescriptorType:"), fourCharacters("list"))
	for i := range ask[int](list, "numberOfItems") {
		address := ask[objc.ID](list.Send(objc.RegisterName("descriptorAtIndex:"), i+1), "fileURLValue")
		if path := ask[objc.ID](address, "path"); path != 0 {
			paths = append(paths, ask[string](path, "UTF8String"))
		}
	}
	return paths
}
