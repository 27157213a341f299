//go:build !js

package link

import "linefall/internal/online/invite"

// PageServer reports false: only a page comes from a server.
func PageServer() (server invite.Link, ok bool) { return invite.Link{}, false }

// Visit does nothing: the desktop game can join any room itself.
func Visit(invite.Link) {}
