package platform

import (
	"os"
	"runtime"
	"strings"
)

// ExplainDisplay turns Ebitengine's failure to open a window into one sentence
// that names the cause and the cure. It reports false for any other error.
// Ebitengine has no error types for these, so the words are all there is to go by.
func ExplainDisplay(err error) (sentence string, ok bool) {
	if err == nil {
		return "", false
	}
	return explainDisplay(err.Error(), runtime.GOOS, os.Getenv("WAYLAND_DISPLAY") != "")
}

func explainDisplay(message, system string, wayland bool) (sentence string, ok bool) {
	mentions := func(phrases ...string) bool {
		for _, phrase := range phrases {
			if strings.Contains(message, phrase) {
				return true
			}
		}
		return false
	}
	noDisplay := mentions("no window system is available", "failed to open display", "DISPLAY environment variable is missing", "no monitor was found")
	noGraphics := mentions("gl: failed to", "glfw: egl:", "glfw: glx:", "glfw: wgl:", "the requested API", "no graphics library is available",
		"failed to choose graphics drivers", "getContext for webgl2 failed")
	switch {
	case mentions("[libX11.so"):
		return "no display found, because the X11 library is missing: install it (libx11-6 on Debian and Ubuntu, libX11 elsewhere)", true
	case noDisplay && wayland:
		return "no display found: under Wayland, install and enable XWayland", true
	case noDisplay && system == "linux":
		return "no display found: start Linefall from a graphical desktop, or set DISPLAY to a running X server", true
	case noDisplay:
		return "no display found: connect a screen and start Linefall from the desktop", true
	case noGraphics && system == "linux":
		return "no working OpenGL driver found: install or update your graphics driver (libgl1 and libgl1-mesa-dri on Debian and Ubuntu)", true
	case noGraphics && system == "js":
		return "no WebGL 2 found: turn on graphics acceleration in the browser's settings, or try another browser", true
	case noGraphics:
		return "no working graphics driver found: install or update the driver for your graphics card", true
	}
	return "", false
}
