// Package online holds the parts of online play that need no sockets, clocks or window.
//
// Its subpackages are the code: invite, protocol, referee and client. A browser links all but
// the referee. Its own tests join them over a simulated network.
package online
