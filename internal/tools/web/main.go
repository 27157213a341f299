// Command web writes the game as a static site, and can serve it. It works
// from the root of the repository.
package main

import (
	"flag"
	"log"
	"net"
	"net/http"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist/web", "folder to write to")
	program := flag.String("program", ".", "the main `package`")
	version := flag.String("version", "dev", "the game's version")
	address := flag.String("serve", "", "then serve the folder at this `host:port`")
	flag.Parse()
	err := writeSite(*out, *program, *version)
	if err == nil && *address != "" {
		err = serve(*out, *address)
	}
	if err != nil {
		log.Fatal("web: ", err)
	}
}

func serve(dir, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	log.Printf("Play at http://%s/ and stop with Ctrl+C.", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(dir)))
}
