package platform

import (
	"errors"
	"strings"
	"testing"
)

func TestExplainDisplay(t *testing.T) {
	const noWindowSystem = "ui: no window system is available: fbdev: failed to open /dev/fb0: no such file or directory"
	for _, c := range []struct {
		message, system string
		wayland         bool
		cause, cure     string
	}{
		{noWindowSystem, "linux", false, "no display found", "DISPLAY"},
		{noWindowSystem, "linux", true, "no display found", "XWayland"},
		{"glfw: x11: failed to open display :73: a platform-specific error occurred", "linux", false, "no display found", "running X server"},
		{"glfw: failed to load any of [libX11.so.6 libX11.so]: libX11.so.6: file too short", "linux", false, "X11 library", "libx11-6"},
		{"gl: failed to load libGL.so and libGLESv2.so: \ngl: Dlopen failed: name: libGLESv2.so", "linux", false, "OpenGL", "libgl1"},
		{"glfw: egl: failed to get EGL display: Success: the requested API is unavailable", "linux", false, "OpenGL", "libgl1-mesa-dri"},
		{"glfw: egl: failed to create context: Arguments are inconsistent: the requested API version is unavailable", "linux", false, "OpenGL", "update"},
		{"ui: failed to choose graphics drivers: DirectX: none, OpenGL: none", "windows", false, "graphics driver", "graphics card"},
		{"opengl: getContext for webgl2 failed", "js", false, "WebGL 2", "browser"},
	} {
		sentence, ok := explainDisplay(c.message, c.system, c.wayland)
		cause, cure, _ := strings.Cut(sentence, ": ")
		if !ok || !strings.Contains(cause, c.cause) || !strings.Contains(cure, c.cure) {
			t.Errorf("%q gives %q, want the cause %q and the cure %q", c.message, sentence, c.cause, c.cure)
		}
	}
	for _, err := range []error{nil, errors.New("audio: audio error: oto: ALSA error at snd_pcm_open")} {
		if sentence, ok := ExplainDisplay(err); ok {
			t.Errorf("%v gives %q", err, sentence)
		}
	}
}
