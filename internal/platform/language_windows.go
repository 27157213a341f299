package platform

import "golang.org/x/sys/windows"

// preferredLanguages asks for the display language; go-locale would give the format of dates and numbers.
func preferredLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // on failure there are none, which means English
	return tags
}
