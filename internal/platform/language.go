//go:build !windows

package platform

import "github.com/jeandeaual/go-locale"

func preferredLanguages() []string {
	tags, _ := locale.GetLocales() // on failure there are none, which means English
	return tags
}
