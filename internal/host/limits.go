//go:build !js

package host

import "time"

// The limits that docs/server.md states. Those on a message's size and rate are the protocol's.
const (
	fewRooms      = 8 // in a player's window; see also ManyRooms
	mostSockets   = 4000
	mostDownloads = 2000
	mostConns     = 2 * mostSockets // of TCP: sockets, downloads and requests yet to be made

	// For one address, or one /64 of IPv6.
	socketsEach       = 64
	downloadsEach     = 2 * socketsEach
	connsEach         = 4 * socketsEach
	roomsEach         = 8
	wrongCodesAtOnce  = 20
	wrongCodesASecond = 1

	// For one socket.
	mostBacklog     = 2 << 20 // bytes waiting to be sent
	controlsAtOnce  = 20      // the WebSocket's own pings and pongs
	controlsASecond = 5

	mostHeaderBytes  = 8 << 10
	requestPatience  = 5 * time.Second
	helloPatience    = 5 * time.Second
	writePatience    = 10 * time.Second
	goodbyePatience  = time.Second
	idlePatience     = 30 * time.Second
	downloadPatience = 10 * time.Minute
)
